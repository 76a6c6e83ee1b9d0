//! Finds the plan in a text by its markers, and reads all of it.

use memchr::memmem;

use super::words::is_decoration;
use super::{Reading, Result, Unreadable, grammar};
use crate::Puzzle;

const FENCE: &str = "```";

pub fn read(reply: &str, puzzle: &Puzzle) -> Result<Reading> {
    let part = unfenced(marked_part(reply)?);
    if looks_printed(part) { Ok(Reading::Printed(part.into())) } else { plan(part, puzzle) }
}

/// Whether a text begins as the answers of `jugs` do: as JSON, as a table, or with its sentences,
/// which may have a title.
fn looks_printed(text: &str) -> bool {
    let second_line = text.split_once('\n').map_or("", |(_, rest)| rest);
    ["{", "#  move ", "Given: "].iter().any(|it| text.starts_with(it))
        || second_line.starts_with("Given: ")
}

/// Reads a text that is a plan from its first word to its last.
pub fn plan(text: &str, puzzle: &Puzzle) -> Result<Reading> {
    if text.chars().all(is_decoration) {
        Err(Unreadable::no_plan())
    } else if is_denial(text) {
        Ok(Reading::NoSolution)
    } else {
        grammar::claims(text, Some(puzzle)).map(Reading::Plan)
    }
}

fn marked_part(reply: &str) -> Result<&str> {
    let text = after_thinking(reply)?;
    let blocks: Vec<usize> = ends_of("<answer>", text).collect();
    for &start in blocks.iter().rev() {
        let len = memmem::find(&text.as_bytes()[start..], b"</answer>");
        let block = &text[start..][..len.ok_or_else(|| Unreadable::cut_off("<answer> block"))?];
        if !only_names_the_tags(block) {
            return Ok(block);
        }
    }
    if !blocks.is_empty() {
        return Err(Unreadable::no_plan());
    }
    match memmem::find_iter(text.as_bytes(), FENCE).collect::<Vec<_>>()[..] {
        ref fences if fences.len() % 2 == 1 => Err(Unreadable::cut_off("fenced block")),
        [.., open, close] => Ok(&text[open..close]),
        _ => Ok(text),
    }
}

fn after_thinking(reply: &str) -> Result<&str> {
    let is_tag = |&end: &usize| ["<think>", "</think>"].iter().any(|it| reply[..end].ends_with(it));
    match ends_of("think>", reply).filter(is_tag).last() {
        Some(end) if reply[..end].ends_with("<think>") => Err(Unreadable::cut_off("<think> block")),
        end => Ok(&reply[end.unwrap_or(0)..]),
    }
}

fn ends_of(marker: &str, text: &str) -> impl Iterator<Item = usize> {
    memmem::find_iter(text.as_bytes(), marker).map(|start| start + marker.len())
}

/// `<answer></answer>`, `<answer>...</answer>`, or the prompt's `<answer> and </answer>`.
fn only_names_the_tags(block: &str) -> bool {
    matches!(block.trim_matches(|c| is_decoration(c) || matches!(c, '.' | '…')), "" | "and")
}

/// The text without any fence round it, or the name of the fence's language.
fn unfenced(part: &str) -> &str {
    let fenced = part.trim_start().strip_prefix(FENCE);
    let is_language =
        |line: &str| line.trim_matches(is_decoration).chars().all(char::is_alphanumeric);
    match fenced.and_then(|text| text.split_once(['\n', '\r'])) {
        Some((first_line, rest)) if is_language(first_line) => rest.trim_matches(is_decoration),
        _ => part.trim_matches(is_decoration),
    }
}

/// Whether a text says that there is no solution, and nothing else. `None`, `null` and `-1` do not:
/// they are what a failed call to a model leaves behind.
fn is_denial(text: &str) -> bool {
    const DENIALS: [&str; 9] = [
        "no solution",
        "no solution exists",
        "no solution possible",
        "there is no solution",
        "impossible",
        "it is impossible",
        "not possible",
        "unsolvable",
        "no",
    ];
    let words = text.trim_matches(|c| is_decoration(c) || matches!(c, '.' | '!' | '[' | ']'));
    DENIALS.iter().any(|denial| words.eq_ignore_ascii_case(denial))
}
