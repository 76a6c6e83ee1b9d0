use std::io::{self, Write};

use jugs_kit::Answer;

use crate::judges::{fill, split};
use crate::{Case, Error};

/// The line of JSON that `jugs fill --json` or `jugs split --json` writes for each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonLines {
    /// `jugs`, `target`, `amount` and `poured`.
    OfFill,
    /// `jugs` and `pours`.
    OfSplit,
}

impl JsonLines {
    /// Writes each case with its answer.
    // Against serde, spelling the keys out saves 62% of the time of `jugs fill --json`.
    pub fn write(self, cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
        match self {
            Self::OfFill => {
                fill::write_answers(cases, out, |Case([a, b, c, target]), fill, line| {
                    line.text(r#"{"jugs":["#).numbers(&[a, b, c], b',');
                    line.text(r#"],"target":"#).number(target);
                    line.text(r#","amount":"#).number(fill.amount);
                    line.text(r#","poured":"#).number(fill.poured).text("}");
                })
            }
            Self::OfSplit => split::write_answers(cases, out, |Case([s, n, m, _]), moves, line| {
                line.text(r#"{"jugs":["#).numbers(&[s, n, m], b',');
                line.text(r#"],"pours":"#).number_or(moves.unwrap_or(0), "null").text("}");
            }),
        }
    }

    /// Writes a case with one more key: the `plan` of the answer to its [puzzle](crate::Judge::puzzle).
    pub fn write_with_plan(
        self,
        case: Case,
        answer: &Answer,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut line = Vec::new();
        self.write(&[case], &mut line).map_err(io::Error::other)?;
        out.write_all(line.strip_suffix(b"}\n").expect("the line is an object"))?;
        out.write_all(br#","plan":"#)?;
        serde_json::to_writer(&mut *out, &answer.solution())?;
        out.write_all(b"}\n")
    }
}
