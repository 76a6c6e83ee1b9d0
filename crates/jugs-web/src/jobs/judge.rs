use std::io::Cursor;

use jugs_judge::read::{Reader, Rows};
use jugs_judge::{Error, named};
use serde::{Deserialize, Serialize};

use super::{Job, Report};

/// The longest input and the longest output. More would hold up the page as it is copied.
pub const MOST_BYTES: usize = 2_000_000;

/// Answers a judge's input.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub name: String,
    pub input: String,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// The answers, up to any fault.
    pub output: String,
    pub note: Option<String>,
    pub fault: Option<String>,
}

impl Job for Judge {
    const NAME: &str = "judge";
    type Reply = Judged;

    fn run(self, _: Report<'_>) -> Result<Judged, String> {
        let judge = named(&self.name).expect("the page names a judge");
        let (mut reader, mut room) = (Reader::new(judge.format), vec![0; MOST_BYTES]);
        let mut sink = Cursor::new(&mut room[..]);
        let mut answer = |rows: Rows<'_>| -> Result<(), Box<dyn std::error::Error>> {
            match judge.answer(rows.cases, &mut sink) {
                Err(Error::Refused { index, why }) => {
                    Err(format!("line {}: {why}", rows.lines[index]).into())
                }
                outcome => Ok(outcome?),
            }
        };
        let read = reader.feed(self.input.as_bytes(), &mut answer);
        let fault = read.and_then(|()| reader.finish(&mut answer)).err();
        if fault.as_ref().is_some_and(|it| it.is::<Error>()) {
            let limit = MOST_BYTES / 1_000_000;
            return Err(format!(
                "The output is over {limit} MB. The jugs command prints any length."
            ));
        }
        let end = sink.position() as usize;
        Ok(Judged {
            output: String::from_utf8_lossy(&room[..end]).into(),
            note: reader.take_note().map(|note| note.to_string()),
            fault: fault.map(|fault| fault.to_string()),
        })
    }
}
