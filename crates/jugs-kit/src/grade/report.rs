//! Grades in words, in JSON and added up.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Breach, Grade, Verdict};
use crate::Measure;
use crate::words::count;

const VERDICTS: [&str; 5] = ["optimal", "solved", "unsolved", "illegal", "unreadable"];

impl Verdict {
    /// The verdict's name in lower case, as JSON has it.
    pub fn name(&self) -> &'static str {
        VERDICTS[self.rank()]
    }

    fn rank(&self) -> usize {
        match self {
            Self::Optimal => 0,
            Self::Solved => 1,
            Self::Unsolved => 2,
            Self::Illegal { .. } => 3,
            Self::Unreadable(_) => 4,
        }
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rule(rule) => rule.fmt(f),
            Self::Flows(litres) => write!(f, "it pours {}, not as stated", count(litres, "litre")),
        }
    }
}

impl Grade {
    /// The JSON that the grade itself serializes as, with a request's `id` echoed.
    pub fn json(&self, id: Option<&RawValue>) -> impl Serialize {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            id: Option<&'a RawValue>,
            verdict: &'static str,
            pours: Option<u64>,
            poured: Option<u128>,
            par: Option<u128>,
            detail: String,
        }
        Line {
            id,
            verdict: self.verdict.name(),
            pours: self.played.map(|played| played.pours),
            poured: self.played.map(|played| played.poured),
            par: self.par,
            detail: fmt::from_fn(|f| self.detail(f)).to_string(),
        }
    }

    fn detail(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.measure == Measure::Pours { "move" } else { "litre" };
        let Some(played) = self.played else {
            return match (&self.verdict, self.par) {
                (Verdict::Unreadable(unreadable), _) => write!(f, "{unreadable}"),
                (_, Some(par)) => write!(f, "there is a solution, of {}", count(par, unit)),
                (_, None) => f.write_str("there is indeed no solution"),
            };
        };
        let score = played.score(self.measure);
        let levels: Vec<_> = (played.levels.iter().enumerate())
            .map(|(jug, level)| format!("{} = {level}", self.names.jug(jug)))
            .collect();
        let levels = levels.join(", ");
        match (&self.verdict, self.par) {
            (Verdict::Illegal { action, why }, _) => {
                let (number, action) = (played.pours + 1, self.names.arrow(*action));
                write!(f, "move {number}, {action}, cannot be made at {levels}: {why}")
            }
            (Verdict::Optimal, _) => write!(f, "{}, which is par", count(score, unit)),
            (Verdict::Solved, Some(par)) => {
                write!(f, "{}, {} over the par of {par}", count(score, unit), score - par)
            }
            (_, par) => {
                let (moves, none) = (count(played.pours, "move"), "; there is no solution");
                let none = if par.is_none() { none } else { "" };
                write!(f, "the goal is missed, with {levels} after {moves}{none}")
            }
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.name(), fmt::from_fn(|f| self.detail(f)))
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json(None).serialize(serializer)
    }
}

/// How many plans got each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; VERDICTS.len()]);

impl Tally {
    /// Counts one more.
    pub fn add(&mut self, verdict: &Verdict) {
        self.0[verdict.rank()] += 1;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each: Vec<_> =
            VERDICTS.iter().zip(self.0).map(|(name, plans)| format!("{plans} {name}")).collect();
        write!(f, "{}: {}", count(self.0.iter().sum::<u64>(), "plan"), each.join(", "))
    }
}
