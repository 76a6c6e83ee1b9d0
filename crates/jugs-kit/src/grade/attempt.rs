//! Finds the plan in a text by its markers, and reads all of it.

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::words::is_decoration;
use super::{Claim, Unreadable, grammar};
use crate::{Puzzle, Statement};

const FENCE: &str = "```";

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

#[derive(Clone, Debug)]
pub(super) enum Reading {
    Plan(Vec<Claim>),
    NoSolution,
    Unreadable(Unreadable),
}

impl Attempt {
    /// Reads a reply. After the last `</think>`, its plan is the last `<answer>` block, or else the
    /// last fenced block, or else the whole text. `docs/grading.md` has the forms of a plan.
    pub fn read(text: &str, puzzle: &Puzzle) -> Self {
        let read = marked_part(text).map(unwrapped).and_then(|plan| {
            if is_denial(plan, puzzle) {
                return Ok(Reading::NoSolution);
            }
            grammar::claims(plan, Some(puzzle)).map(Reading::Plan)
        });
        Self(read.unwrap_or_else(Reading::Unreadable))
    }
}

fn marked_part(text: &str) -> Result<&str, Unreadable> {
    let text = after_last(text, "</think>").unwrap_or(text);
    if after_last(text, "<think>").is_some() {
        return Err(Unreadable::cut_off("<think> block"));
    }
    if let Some(rest) = after_last(text, "<answer>") {
        let end = find(rest, "</answer>");
        return end.map(|end| &rest[..end]).ok_or_else(|| Unreadable::cut_off("<answer> block"));
    }
    match memmem::find_iter(text.as_bytes(), FENCE).collect::<Vec<_>>()[..] {
        ref fences if fences.len() % 2 == 1 => Err(Unreadable::cut_off("fenced block")),
        [.., open, close] => Ok(&text[open..close]),
        _ => Ok(text),
    }
}

fn find(text: &str, marker: &str) -> Option<usize> {
    memmem::find(text.as_bytes(), marker.as_bytes())
}

fn after_last<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    memmem::find_iter(text.as_bytes(), marker).last().map(|at| &text[at + marker.len()..])
}

/// The plan without what may be around it: a fence, the rest of a JSON answer, or the sentences and
/// the heading over our own table.
fn unwrapped(part: &str) -> &str {
    #[derive(Deserialize)]
    struct JsonAnswer<'a> {
        #[serde(borrow)]
        plan: &'a RawValue,
    }
    let mut plan = part.trim_start();
    if let Some((language, rest)) =
        plan.strip_prefix(FENCE).and_then(|it| it.split_once(['\n', '\r']))
        && language.trim_matches(is_decoration).chars().all(char::is_alphanumeric)
    {
        plan = rest;
    }
    plan = plan.trim_matches(is_decoration);
    if plan.starts_with('{') {
        return serde_json::from_str(plan).map_or(plan, |answer: JsonAnswer<'_>| answer.plan.get());
    }
    match find(plan, "#  move ").map(|heading| plan.split_at(heading)) {
        Some((above, table)) if above.is_empty() || above.contains("Given: ") => {
            table.split_once(['\n', '\r']).map_or(table, |(_, rows)| rows)
        }
        _ => plan,
    }
}

/// Whether a plan says that there is no solution, and nothing else. Only our own answer may go on to
/// give a reason: any other could take it back.
fn is_denial(plan: &str, puzzle: &Puzzle) -> bool {
    const DENIALS: [&str; 12] = [
        "no solution",
        "no solution exists",
        "no solution possible",
        "there is no solution",
        "impossible",
        "it is impossible",
        "not possible",
        "unsolvable",
        "no",
        "none",
        "null",
        "-1",
    ];
    let words = plan.trim_matches(|c| is_decoration(c) || matches!(c, '.' | '!' | '[' | ']'));
    let is_our_own = || plan.contains(&format!("Given: {}.", Statement::of(puzzle).given));
    DENIALS.iter().any(|denial| words.eq_ignore_ascii_case(denial))
        || plan.contains("No solution: ") && is_our_own()
}
