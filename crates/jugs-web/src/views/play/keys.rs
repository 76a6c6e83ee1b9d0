//! Playing by keyboard.

use jugs_kit::{Names, Place, Puzzle};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::board::Message;

/// A key for something other than a jug. A jug's letter comes first, so two have a spare.
struct Shortcut {
    keys: &'static [char],
    name: &'static str,
    message: Message,
}

fn shortcuts(puzzle: &Puzzle) -> impl Iterator<Item = Shortcut> {
    let shortcut = |keys, name, message| Shortcut { keys, name, message };
    let tap = puzzle.has_tap().then(|| shortcut(&['T'], "tap", Message::Choose(Place::Tap)));
    let drain =
        puzzle.has_drain().then(|| shortcut(&['D', 'X'], "drain", Message::Choose(Place::Drain)));
    tap.into_iter().chain(drain).chain([
        shortcut(&['U'], "undo", Message::Undo),
        shortcut(&['R'], "restart", Message::Restart),
        shortcut(&['H', '?'], "hint", Message::Hint),
    ])
}

/// The jug that a key names, by its letter or its number.
fn jug(key: char, puzzle: &Puzzle) -> Option<usize> {
    let by_number = || (key.to_digit(10)? as usize).checked_sub(1);
    Names::of(puzzle).find(key).or_else(by_number).filter(|&jug| jug < puzzle.sizes().len())
}

pub fn pressed(event: &KeyboardEvent, puzzle: &Puzzle) -> Option<Message> {
    let is_typed = event.target_dyn_into::<HtmlInputElement>().is_some();
    if is_typed || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    if event.key() == "Escape" {
        return Some(Message::LetGo);
    }
    let key = event.key().parse::<char>().ok()?.to_ascii_uppercase();
    let shortcut = || shortcuts(puzzle).find(|it| it.keys.contains(&key)).map(|it| it.message);
    let message = jug(key, puzzle).map(|jug| Message::Choose(Place::Jug(jug))).or_else(shortcut)?;
    Some(if event.repeat() { message.held() } else { message })
}

/// Says whether Enter is held down on a button. If so, it is kept from making a click, which would
/// pass for a fresh press.
pub fn holds_button(event: &KeyboardEvent) -> bool {
    let is_held = event.repeat() && event.key() == "Enter";
    if is_held {
        event.prevent_default();
    }
    is_held
}

/// The keys that work in this puzzle.
pub fn help(puzzle: &Puzzle) -> String {
    let describe = |it: Shortcut| {
        let key = it.keys.iter().find(|&&key| jug(key, puzzle).is_none())?;
        Some(format!("{key} {}, ", it.name))
    };
    let others: String = shortcuts(puzzle).filter_map(describe).collect();
    format!("Keys: a jug’s letter or number, {others}Esc to let go.")
}
