use std::io::Cursor;

use jugs_judge::read::{self, Found};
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
        let (mut found, mut out) =
            (Found::default(), Cursor::new(vec![0; MOST_BYTES].into_boxed_slice()));
        let read = read::all(self.input.as_bytes(), judge.format, &mut found);
        let fault = match judge.answer(&found.cases, &mut out) {
            Ok(()) => read.err().map(|error| error.to_string()),
            Err(Error::Io(_)) => {
                let limit = MOST_BYTES / 1_000_000;
                return Err(format!(
                    "The output is over {limit} MB. The jugs command prints any length."
                ));
            }
            Err(refusal) => Some(found.explain(&refusal)),
        };
        let output = String::from_utf8_lossy(&out.get_ref()[..out.position() as usize]).into();
        Ok(Judged { output, note: found.note.map(|note| note.to_string()), fault })
    }
}
