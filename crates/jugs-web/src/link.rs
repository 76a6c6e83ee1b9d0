//! What the address holds. `docs/web.md` has the format.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use jugs_kit::{Order, Request};
use serde::{Deserialize, Serialize};

use crate::problem::Start;
use crate::{Playable, Problem};

const VERSION: u32 = 1;

/// Any other key was added on the way, as by a newsletter, and is passed over.
const KEYS: [&str; 6] = ["v", "level", "play", "solve", "worksheet", "judge"];

/// The rule behind a puzzle's start, where that is not the likeliest. No puzzle depends on it.
const START: &str = "start";

/// More would take the page too long to lay out, and a class too long to solve.
pub const MOST_EXERCISES: u64 = 60;
pub const MOST_MOVES: u64 = 40;

/// A view and what it shows. It displays and parses as the fragment of an address, with its `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game.
    Play(Playable),
    /// A puzzle's answer.
    Solve(Problem),
    /// A worksheet.
    Worksheet(Sheet),
    /// A judge, by its name.
    Judge(&'static str),
}

/// A worksheet to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Its exercises.
    pub order: Order,
    /// Whether the answers follow them.
    pub has_key: bool,
}

impl From<Order> for Sheet {
    fn from(order: Order) -> Self {
        Self { order, has_key: true }
    }
}

/// Why an address cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It has a later version of the format.
    #[error("This link was made by a newer version of the page, and opens only there.")]
    Newer,
    /// It is cut short or garbled.
    #[error("Part of this link is missing or has been changed. Copy it again, all of it.")]
    Damaged,
}

/// An [`Order`] as JSON, by the options of `jugs puzzles`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderKeys {
    count: usize,
    jug_count: usize,
    tap: bool,
    moves: [u64; 2],
    max_size: u64,
    seed: u64,
    /// It stands within the JSON, so that no link shows the key by being cut short.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_key: bool,
}

impl From<&Order> for OrderKeys {
    fn from(&Order { count, jug_count, tap, ref moves, max_size, seed, .. }: &Order) -> Self {
        let moves = [*moves.start(), *moves.end()];
        Self { count, jug_count, tap, moves, max_size, seed, no_key: false }
    }
}

impl From<OrderKeys> for Order {
    fn from(keys: OrderKeys) -> Self {
        let OrderKeys { count, jug_count, tap, moves: [least, most], max_size, seed, .. } = keys;
        Self { tap, moves: least..=most, max_size, seed, ..Self::new(count, jug_count) }
    }
}

/// A value as links and storage spell it.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all that the page writes has its JSON")
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, value) = match self {
            Self::Play(Playable::Level(number)) => ("level", number.to_string()),
            Self::Play(Playable::Puzzle(puzzle)) => ("play", json(&**puzzle)),
            Self::Solve(problem) => ("solve", json(&*problem.puzzle)),
            Self::Worksheet(Sheet { order, has_key }) => {
                ("worksheet", json(&OrderKeys { no_key: !has_key, ..order.into() }))
            }
            Self::Judge(name) => ("judge", name.to_string()),
        };
        let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        write!(f, "#v={VERSION}&{key}={value}")?;
        match self {
            Self::Solve(problem) if *problem != Problem::new(problem.puzzle.clone(), None) => {
                write!(f, "&{START}={}", problem.start.name())
            }
            _ => Ok(()),
        }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        // Those who add keys may start them with either mark.
        let fragment = fragment.trim_start_matches('#').replace('?', "&");
        let (pairs, others): (Vec<_>, Vec<_>) = form_urlencoded::parse(fragment.as_bytes())
            .partition(|(key, _)| KEYS.contains(&&**key));
        let start = others.iter().find(|it| it.0 == START).and_then(|it| Start::named(&it.1));
        let version = pairs.first().filter(|it| it.0 == "v").and_then(|it| it.1.parse().ok());
        match (version, &pairs[..]) {
            (Some(VERSION), [_, (key, value)]) => {
                Self::read(key, value, start).ok_or(LinkError::Damaged)
            }
            (Some(version), _) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }
}

impl Link {
    fn read(key: &str, value: &str, start: Option<Start>) -> Option<Self> {
        let puzzle = || Some(value.parse::<Request>().ok()?.puzzle.into());
        match key {
            "level" => Some(Self::Play(Playable::Level(value.parse::<NonZeroU32>().ok()?.get()))),
            "play" => Some(Self::Play(Playable::Puzzle(puzzle()?))),
            "solve" => Some(Self::Solve(Problem::new(puzzle()?, start))),
            "worksheet" => {
                let keys: OrderKeys = serde_json::from_str(value).ok()?;
                let order = Order::from(keys);
                let fits = (1..=MOST_EXERCISES).contains(&(order.count as u64))
                    && *order.moves.end() <= MOST_MOVES;
                let is_valid = fits && order.check().is_ok();
                is_valid.then_some(Self::Worksheet(Sheet { order, has_key: !keys.no_key }))
            }
            "judge" => Some(Self::Judge(jugs_judge::named(value)?.name)),
            _ => None,
        }
    }
}
