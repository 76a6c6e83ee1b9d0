//! Tells what kind of reply a plan came in: a text, a list or a chat.

use serde_json::{Map, Value};

use super::{Reading, Unreadable, list, text};
use crate::Puzzle;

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
pub struct Attempt(pub(super) Reading);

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
    /// `content` of the last message counts, and only if any `role` that it has is `assistant`.
    pub fn from_value(reply: &Value, puzzle: &Puzzle) -> Self {
        Self(match reply {
            Value::String(text) => return Self::read(text, puzzle),
            Value::Array(chat) if is_chat(chat) => last_message(chat, puzzle),
            _ => content(reply, puzzle),
        })
    }
}

fn is_chat(list: &[Value]) -> bool {
    let is_message = |item: &Value| item.get("content").or(item.get("role")).is_some();
    !list.is_empty() && list.iter().all(is_message)
}

fn last_message(chat: &[Value], puzzle: &Puzzle) -> Reading {
    let message = &chat[chat.len() - 1];
    if message["role"].is_null() || message["role"] == "assistant" {
        content(&message["content"], puzzle)
    } else {
        Unreadable("the chat's last message is not the assistant's".into()).into()
    }
}

fn content(value: &Value, puzzle: &Puzzle) -> Reading {
    match value {
        Value::String(text) => text::read(text, puzzle),
        Value::Array(items) => list::read(items, puzzle),
        Value::Null => Unreadable::no_plan().into(),
        _ => Unreadable("a reply is a text, a list of moves or states, or a chat".into()).into(),
    }
}
