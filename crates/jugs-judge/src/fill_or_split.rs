use std::fmt;
use std::io::{self, Write};

use jugs_kit::{Answer, Puzzle};

use crate::judges::{fill, split};
use crate::{Case, Error, FILL, Judge, SPLIT};

/// One of the two judges that also answer in JSON. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillOrSplit {
    /// Its keys are `jugs`, `target`, `amount` and `poured`.
    Fill,
    /// Its keys are `jugs` and `pours`.
    Split,
}

impl fmt::Display for FillOrSplit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl FillOrSplit {
    /// The judge.
    pub fn judge(self) -> &'static Judge {
        match self {
            Self::Fill => &FILL,
            Self::Split => &SPLIT,
        }
    }

    /// A case as a puzzle.
    pub fn puzzle(self, Case([a, b, c, target]): Case) -> Result<Puzzle, jugs_kit::Error> {
        match self {
            Self::Fill => Puzzle::fill([a, b, c], target),
            Self::Split => Puzzle::split([a, b, c]),
        }
    }

    /// Writes a line of JSON for each case, with its answer.
    // Against serde, spelling the keys out saves 62% of the time of `jugs fill --json`.
    pub fn write_json(self, cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
        match self {
            Self::Fill => fill::write_answers(cases, out, |Case([a, b, c, target]), fill, line| {
                line.text(r#"{"jugs":["#).numbers(&[a, b, c], b',');
                line.text(r#"],"target":"#).number(target);
                line.text(r#","amount":"#).number(fill.amount);
                line.text(r#","poured":"#).number(fill.poured).text("}");
            }),
            Self::Split => split::write_answers(cases, out, |Case([s, n, m, _]), moves, line| {
                line.text(r#"{"jugs":["#).numbers(&[s, n, m], b',');
                line.text(r#"],"pours":"#).number_or(moves.unwrap_or(0), "null").text("}");
            }),
        }
    }

    /// Writes a case with one more key: the `plan` of the answer to its [puzzle](Self::puzzle).
    pub fn write_json_with_plan(
        self,
        case: Case,
        answer: &Answer,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut line = Vec::new();
        self.write_json(&[case], &mut line).map_err(io::Error::other)?;
        out.write_all(line.strip_suffix(b"}\n").expect("the line is an object"))?;
        out.write_all(br#","plan":"#)?;
        serde_json::to_writer(&mut *out, &answer.solution())?;
        out.write_all(b"}\n")
    }
}
