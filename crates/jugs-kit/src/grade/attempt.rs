//! Tells what kind of reply a plan came in: a text, a list or a chat.

use serde_json::{Map, Value};

use super::{Grade, Reading, Replay, Result, Unreadable, Verdict, list, printed, text};
use crate::english::cost;
use crate::{Answer, Levels, Puzzle, Solution};

/// A plan as someone wrote it, read but not yet graded.
///
/// ```
/// use jugs_kit::{Attempt, Goal, Puzzle};
///
/// let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(2))?;
/// let attempt = Attempt::read("Easy! <answer>1. Fill B\n2. Pour B into A</answer>", &puzzle);
/// let grade = attempt.grade(&jugs_kit::solve(&puzzle)?);
/// assert_eq!(grade.to_string(), "optimal: 2 moves, which is par");
/// # Ok::<(), jugs_kit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt(Result<Reading>);

impl Attempt {
    /// Reads a reply. After the last `</think>`, its plan is the last `<answer>` block, or else the
    /// last fenced block, or else the whole text. `docs/grading.md` has the forms of a plan.
    pub fn read(reply: &str, puzzle: &Puzzle) -> Self {
        // A chat may have been saved as text. The tags in its other messages must not count.
        if reply.trim_start().starts_with('[')
            && let Ok(objects) = serde_json::from_str::<Vec<Map<String, Value>>>(reply)
        {
            return Self::from_value(&objects.into(), puzzle);
        }
        Self(text::read(reply, puzzle))
    }

    /// Reads a reply that is a text, a list of moves or states, or a chat. Of a chat, only the
    /// `content` of the last message counts, and only if any `role` that it has is `assistant`. If
    /// that content is a list of parts, each with its `type`, the reply is its text parts, end to end.
    pub fn from_value(reply: &Value, puzzle: &Puzzle) -> Self {
        if let Value::String(text) = reply {
            return Self::read(text, puzzle);
        }
        Self(match last_message(reply) {
            Some(last) => message(last, puzzle),
            None => content(reply, puzzle),
        })
    }

    /// Grades the plan against the answer to its puzzle.
    pub fn grade(&self, answer: &Answer) -> Grade {
        let puzzle = answer.puzzle();
        let par = answer.solution().map(Solution::par);
        let without_moves = |verdict, detail| Grade {
            verdict,
            pours: None,
            poured: None,
            par,
            score: f64::from(verdict == Verdict::Optimal),
            levels: (verdict != Verdict::Unreadable).then(|| Levels::new(puzzle.levels())),
            detail,
        };
        match (&self.0, par) {
            (Err(why), _) => without_moves(Verdict::Unreadable, why.to_string()),
            (Ok(Reading::Printed(text)), _) => Self(printed::read(text, answer)).grade(answer),
            (Ok(Reading::Plan(claims)), _) if claims.is_empty() && par != Some(0) => {
                without_moves(Verdict::Unreadable, Unreadable::no_plan().0)
            }
            (Ok(Reading::Plan(claims)), _) => Replay::grade(claims, answer),
            (Ok(Reading::NoSolution), None) => {
                without_moves(Verdict::Optimal, "there is indeed no solution".into())
            }
            (Ok(Reading::NoSolution), Some(par)) => {
                let detail = format!("there is a solution, of {}", cost(par, puzzle));
                without_moves(Verdict::Unsolved, detail)
            }
        }
    }
}

/// `None` if the reply is not a chat.
fn last_message(reply: &Value) -> Option<&Value> {
    let is_message = |item: &Value| item.get("content").or(item.get("role")).is_some();
    reply.as_array().filter(|list| list.iter().all(is_message))?.last()
}

fn message(message: &Value, puzzle: &Puzzle) -> Result<Reading> {
    if !message["role"].is_null() && message["role"] != "assistant" {
        return Err(Unreadable("the chat's last message is not the assistant's".into()));
    }
    match &message["content"] {
        Value::Array(parts) if are_parts(parts) => text::read(&text_of(parts)?, puzzle),
        other => content(other, puzzle),
    }
}

fn are_parts(items: &[Value]) -> bool {
    !items.is_empty() && items.iter().all(|item| item["type"].is_string())
}

/// Pictures and reasoning are passed over. `output_text` is the name in OpenAI's Responses API.
fn text_of(parts: &[Value]) -> Result<String> {
    let texts = parts.iter().filter(|part| part["type"] == "text" || part["type"] == "output_text");
    let text: Option<String> = texts.map(|part| part["text"].as_str()).collect();
    text.ok_or_else(|| Unreadable("a text part of the chat has no text".into()))
}

fn content(value: &Value, puzzle: &Puzzle) -> Result<Reading> {
    match value {
        Value::String(text) => text::read(text, puzzle),
        Value::Array(items) => list::read(items, puzzle),
        Value::Null => Err(Unreadable::no_plan()),
        _ => Err(Unreadable("a reply is a text, a list of moves or states, or a chat".into())),
    }
}
