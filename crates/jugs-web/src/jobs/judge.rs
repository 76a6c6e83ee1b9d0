use std::fmt::Display;
use std::io::Cursor;
use std::rc::Rc;

use jugs_judge::read::{self, CasesRead};
use jugs_judge::{Error, Judge, named};
use jugs_kit::Watcher;
use jugs_kit::read::Quoted;
use serde::{Deserialize, Serialize};

use super::{AnyJob, Job};

/// The longest input and the longest output. More would hold up the page as it is copied.
pub const MOST_BYTES: usize = 2_000_000;

/// Answers a judge's input.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JudgeJob {
    pub name: String,
    pub input: Rc<str>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct JudgeReply {
    /// The whole output, or why the input is refused. Never a part, which could pass for the whole.
    pub output: Result<Rc<str>, String>,
    /// What was made of the lines above the cases.
    pub note: Option<String>,
}

impl Job for JudgeJob {
    type Reply = JudgeReply;

    fn into_any(self) -> AnyJob {
        AnyJob::Judge(self)
    }

    fn run(self, _: Watcher) -> Result<JudgeReply, String> {
        let judge = named(&self.name).expect("the page names a judge");
        let mut found = CasesRead::default();
        let output = match read::all(self.input.as_bytes(), judge.format, &mut found) {
            Ok(()) => self.answer(judge, &found),
            Err(error) => Err(self.fault_on(error.line, error.fault)),
        };
        Ok(JudgeReply { output, note: found.note })
    }
}

impl JudgeJob {
    fn answer(&self, judge: &Judge, found: &CasesRead) -> Result<Rc<str>, String> {
        let mut out = Cursor::new(vec![0; MOST_BYTES].into_boxed_slice());
        match judge.answer(&found.cases, &mut out) {
            Ok(()) => Ok(String::from_utf8_lossy(&out.get_ref()[..out.position() as usize]).into()),
            Err(Error::Io(_)) => Err(too_long("output")),
            Err(Error::Refused { index, why }) => Err(self.fault_on(found.lines[index], why)),
        }
    }

    /// A text area has no line numbers, so the message shows the line.
    fn fault_on(&self, line: u64, fault: impl Display) -> String {
        let text = (1..).zip(self.input.lines()).find(|&(number, _)| number == line);
        let text = text.map(|(_, text)| text.trim());
        match text.filter(|text| !text.is_empty()) {
            Some(text) => format!("line {line}: {fault}. The line is {}", Quoted::from(text)),
            None => format!("line {line}: {fault}"),
        }
    }
}

pub fn too_long(what: &str) -> String {
    format!("the {what} is over {} MB; the jugs command takes any length", MOST_BYTES / 1_000_000)
}
