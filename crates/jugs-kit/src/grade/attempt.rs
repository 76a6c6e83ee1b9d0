//! From a text or a JSON value to its moves. Nothing that could be a move is passed over.

use std::fmt;

use serde::Deserialize;
use serde_json::Value;

use super::phrase::Phrase;
use crate::json::{Whole, place};
use crate::text::OPENINGS;
use crate::words::{quoted, tamed};
use crate::{Action, Place, Puzzle};

/// A plan as someone wrote it: moves, "no solution", or something unreadable.
///
/// ```
/// use jugs_kit::{Attempt, Goal, Puzzle};
///
/// let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(2))?;
/// let attempt = Attempt::read("1. Fill B\n2. Pour B into A", &puzzle);
/// let grade = attempt.grade(&jugs_kit::solve(&puzzle)?)?;
/// assert_eq!(grade.to_string(), "optimal: 2 moves, which is par");
/// # Ok::<(), jugs_kit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt(pub(super) Result<Claim, Unreadable>);

#[derive(Clone, Debug)]
pub(super) enum Claim {
    Moves(Vec<Written>),
    NoSolution,
}

/// A move, and the litres that its writer says it pours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub action: Action,
    pub litres: Option<u64>,
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(String);

impl Unreadable {
    pub(super) fn new(text: &str) -> Self {
        Self(text.trim().into())
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let example = quoted("pour A into B");
        write!(f, "\"{}\" is not a move such as {example}", tamed(&self.0, 80))
    }
}

impl std::error::Error for Unreadable {}

impl Attempt {
    /// Reads moves as people write them, a line each or between commas or semicolons. It also reads
    /// all that `jugs solve` prints, and what [`Self::from_json`] does.
    pub fn read(text: &str, puzzle: &Puzzle) -> Self {
        let lines = lines(text);
        Self(match serde_json::from_str(&lines.join("\n")) {
            Ok(value @ (Value::Null | Value::Array(_))) => from_value(&value, puzzle),
            Ok(Value::Object(answer)) if answer.contains_key("plan") => {
                from_value(&answer["plan"], puzzle)
            }
            _ => from_lines(&lines, puzzle),
        })
    }

    /// Reads a `plan` in JSON: a list of moves or of strings, one text, or `null` for "no solution".
    pub fn from_json(json: &str, puzzle: &Puzzle) -> Self {
        let value = serde_json::from_str(json).map_err(|_| Unreadable::new(json));
        match value {
            Ok(Value::String(text)) => Self::read(&text, puzzle),
            _ => Self(value.and_then(|value| from_value(&value, puzzle))),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    #[serde(with = "place")]
    from: Place,
    #[serde(with = "place")]
    to: Place,
    litres: Option<Whole>,
}

fn from_value(plan: &Value, puzzle: &Puzzle) -> Result<Claim, Unreadable> {
    let unreadable = |value: &Value| Unreadable::new(&value.to_string());
    let items = match plan {
        Value::Null => return Ok(Claim::NoSolution),
        Value::Array(items) => items,
        _ => return Err(unreadable(plan)),
    };
    if let Some(texts) = items.iter().map(Value::as_str).collect::<Option<Vec<_>>>() {
        return from_lines(&lines(&texts.join("\n")), puzzle);
    }
    let mut moves = Vec::new();
    for item in items {
        match (item, Listed::deserialize(item)) {
            (Value::String(line), _) => read_line(line, puzzle, &mut moves)?,
            (Value::Object(_), Ok(Listed { from, to, litres })) => {
                moves.push(Written { action: Action { from, to }, litres: litres.map(|n| n.0) });
            }
            _ => return Err(unreadable(item)),
        }
    }
    Ok(Claim::Moves(moves))
}

/// The lines that say something.
fn lines(text: &str) -> Vec<&str> {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a');
    let is_fence = |line: &str| {
        line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
    lines.filter(|line| !line.is_empty() && !is_fence(line)).collect()
}

fn from_lines(lines: &[&str], puzzle: &Puzzle) -> Result<Claim, Unreadable> {
    let is_ours = |line: &&str| OPENINGS.iter().any(|opening| line.starts_with(opening));
    let sentences = lines.iter().copied().take_while(is_ours).count();
    let lines = match lines[sentences..] {
        [line, ref rest @ ..] if denies(line, puzzle) && rest.iter().all(is_ours) => {
            return Ok(Claim::NoSolution);
        }
        [heading, ref rows @ ..] if is_heading(heading) => rows,
        _ => match *lines {
            // As two of the judges have it: a count of the moves first, or "success" last.
            [count, ref rest @ ..] if count.parse() == Ok(rest.len()) => rest,
            [ref rest @ .., last] if last.eq_ignore_ascii_case("success") => rest,
            ref all => all,
        },
    };
    let mut moves = Vec::new();
    lines.iter().try_for_each(|line| read_line(line, puzzle, &mut moves))?;
    Ok(Claim::Moves(moves))
}

/// Whether a line says that there is no solution, perhaps with a reason after a colon.
fn denies(line: &str, puzzle: &Puzzle) -> bool {
    const DENIALS: &str = "no solution, no solution exists, there is no solution, impossible, \
                           it is impossible, not possible, unsolvable, no, none, -1";
    let (claim, reason) = line.split_once(':').unwrap_or((line, ""));
    let claim = claim.trim_matches(['*', '`', '"', '.', '!']);
    let has_moves = || {
        let mut moves = Vec::new();
        let _ = read_line(reason, puzzle, &mut moves);
        !moves.is_empty()
    };
    DENIALS.split(", ").any(|denial| claim.eq_ignore_ascii_case(denial)) && !has_moves()
}

fn is_heading(line: &str) -> bool {
    line.split_whitespace().take(3).eq(["#", "move", "litres"])
}

fn read_line(line: &str, puzzle: &Puzzle, moves: &mut Vec<Written>) -> Result<(), Unreadable> {
    // A list as Python prints it.
    let list = line.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
    let line = list.filter(|list| !list.contains(']')).unwrap_or(line);
    let mut depth = 0_i64;
    let ends_move = |c: char| {
        depth += i64::from(matches!(c, '(' | '[')) - i64::from(matches!(c, ')' | ']'));
        // The bracket of `1)` closes nothing.
        depth = depth.max(0);
        depth == 0 && matches!(c, ',' | ';' | '，' | '；')
    };
    for part in line.split(ends_move) {
        moves.extend(Phrase::read(part, Some(puzzle))?);
    }
    Ok(())
}
