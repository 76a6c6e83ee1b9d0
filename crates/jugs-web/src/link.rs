//! What the address holds. `docs/web.md` has the format.

use std::fmt;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::str::FromStr;

use jugs_kit::read::Quoted;
use jugs_kit::{Puzzle, Request};

use crate::{Sheet, Stage};

const VERSION: &str = "1";

/// A view and what it shows. It displays and parses as the fragment of an address, with its `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game.
    Play(Stage),
    /// A puzzle's answer.
    Solve(Rc<Puzzle>),
    /// A worksheet.
    Worksheet(Sheet),
    /// A judge, by its name.
    Judge(&'static str),
}

/// Why an address cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It has another version of the format.
    #[error("This link has format version {0}, and this page reads version {VERSION}.")]
    Version(Quoted),
    /// It is cut short or garbled.
    #[error("This link is damaged: {0}.")]
    Damaged(String),
}

impl Default for Link {
    fn default() -> Self {
        Self::Play(Stage::default())
    }
}

/// A puzzle as links and storage spell it.
pub fn json(puzzle: &Puzzle) -> String {
    serde_json::to_string(puzzle).expect("a puzzle has its JSON")
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, value) = match self {
            Self::Play(Stage::Level(number)) => ("level", number.to_string()),
            Self::Play(Stage::Puzzle(puzzle)) => ("play", json(puzzle)),
            Self::Solve(puzzle) => ("solve", json(puzzle)),
            Self::Worksheet(sheet) => {
                ("worksheet", serde_json::to_string(sheet).map_err(|_| fmt::Error)?)
            }
            Self::Judge(name) => ("judge", name.to_string()),
        };
        let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        write!(f, "#v={VERSION}&{key}={value}")
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        let pairs: Vec<_> =
            form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()).collect();
        let pairs: Vec<(&str, &str)> =
            pairs.iter().map(|(key, value)| (&**key, &**value)).collect();
        let puzzle = |json: &str| json.parse().map(|it: Request| it.puzzle.into()).map_err(damaged);
        Ok(match pairs[..] {
            [] => Self::default(),
            [("v", version), _, ..] if version != VERSION => {
                return Err(LinkError::Version(version.into()));
            }
            [("v", _), ("level", number)] => {
                let number: NonZeroU32 =
                    number.parse().map_err(|_| damaged("it names no level"))?;
                Self::Play(Stage::Level(number.get()))
            }
            [("v", _), ("play", json)] => Self::Play(Stage::Puzzle(puzzle(json)?)),
            [("v", _), ("solve", json)] => Self::Solve(puzzle(json)?),
            [("v", _), ("worksheet", json)] => {
                Self::Worksheet(serde_json::from_str(json).map_err(damaged)?)
            }
            [("v", _), ("judge", name)] => {
                Self::Judge(jugs_judge::named(name).ok_or(damaged("it names no judge"))?.name)
            }
            _ => return Err(damaged("it names no puzzle or worksheet")),
        })
    }
}

fn damaged(why: impl fmt::Display) -> LinkError {
    LinkError::Damaged(why.to_string())
}
