//! What the address holds. `docs/web.md` has the format.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use jugs_kit::Request;
use serde::Serialize;

use crate::problem::Start;
use crate::{Playable, Problem, Sheet};

const VERSION: u32 = 1;

/// Any other key was added on the way, as by a newsletter, and is passed over.
const KEYS: [&str; 6] = ["v", "level", "play", "solve", "worksheet", "judge"];

/// The rule behind a puzzle's start, where that is not the likeliest. No puzzle depends on it.
const START: &str = "start";

/// The level that a puzzle to solve came from. No puzzle depends on it either.
const OF_LEVEL: &str = "of_level";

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
            Self::Worksheet(sheet) => ("worksheet", json(sheet)),
            Self::Judge(name) => ("judge", name.to_string()),
        };
        let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        write!(f, "#v={VERSION}&{key}={value}")?;
        let Self::Solve(problem) = self else { return Ok(()) };
        if problem.start != Problem::new(problem.puzzle.clone(), None).start {
            write!(f, "&{START}={}", problem.start)?;
        }
        if let Some(number) = problem.level {
            write!(f, "&{OF_LEVEL}={number}")?;
        }
        Ok(())
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        // Those who add keys may start them with either mark.
        let fragment = fragment.trim_start_matches('#').replace('?', "&");
        let (pairs, others): (Vec<_>, Vec<_>) = form_urlencoded::parse(fragment.as_bytes())
            .partition(|(key, _)| KEYS.contains(&&**key));
        let other = |wanted| others.iter().find(|(key, _)| key == wanted).map(|(_, value)| value);
        let start = other(START).and_then(|rule| rule.parse().ok());
        let level = other(OF_LEVEL).and_then(|number| level_number(number));
        let version = pairs.first().filter(|it| it.0 == "v").and_then(|it| it.1.parse().ok());
        match (version, &pairs[..]) {
            (Some(VERSION), [_, (key, value)]) => {
                Self::read(key, value, start, level).ok_or(LinkError::Damaged)
            }
            (Some(version), _) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }
}

impl Link {
    fn read(key: &str, value: &str, start: Option<Start>, level: Option<u32>) -> Option<Self> {
        let puzzle = || Some(value.parse::<Request>().ok()?.puzzle.into());
        match key {
            "level" => Some(Self::Play(Playable::Level(level_number(value)?))),
            "play" => Some(Self::Play(Playable::Puzzle(puzzle()?))),
            "solve" => {
                let problem = Problem::new(puzzle()?, start);
                let level =
                    level.filter(|&number| jugs_kit::level(number).puzzle == *problem.puzzle);
                Some(Self::Solve(Problem { level, ..problem }))
            }
            "worksheet" => {
                serde_json::from_str(value).ok().filter(Sheet::is_valid).map(Self::Worksheet)
            }
            "judge" => Some(Self::Judge(jugs_judge::named(value)?.name)),
            _ => None,
        }
    }
}

fn level_number(text: &str) -> Option<u32> {
    text.parse().ok().map(NonZeroU32::get)
}
