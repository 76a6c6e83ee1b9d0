use std::fmt::Display;
use std::io::Cursor;
use std::rc::Rc;

use jugs_judge::read::{self, CasesRead};
use jugs_judge::{Error, named};
use jugs_kit::read::Quoted;
use serde::{Deserialize, Serialize};

/// The longest input and the longest output. More would hold up the page as it is copied.
pub const MOST_BYTES: usize = 2_000_000;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct JudgeReply {
    /// The whole output, or why the input is refused. Never a part, which could pass for the whole.
    pub output: Result<Rc<str>, String>,
    /// What was made of the lines above the cases.
    pub note: Option<String>,
}

/// Answers a judge's input.
pub fn run(name: &str, input: &str) -> JudgeReply {
    let judge = named(name).expect("the page names a judge");
    let mut found = CasesRead::default();
    let mut out = Cursor::new(Box::<[u8]>::from(vec![0; MOST_BYTES]));
    let read = read::all(input.as_bytes(), judge.format, &mut found);
    let output = match read.map(|()| judge.answer(&found.cases, &mut out)) {
        Ok(Ok(())) => Ok(String::from_utf8_lossy(&out.get_ref()[..out.position() as usize]).into()),
        Ok(Err(Error::Io(_))) => Err(too_long("output")),
        Ok(Err(Error::Refused { index, why })) => Err(fault_on(input, found.lines[index], why)),
        Err(error) => Err(fault_on(input, error.line, error.fault)),
    };
    JudgeReply { output, note: found.note }
}

/// A text area has no line numbers, so the message shows the line.
fn fault_on(input: &str, line: u64, fault: impl Display) -> String {
    let text = (1..).zip(input.lines()).find(|it| it.0 == line).map(|it| it.1.trim());
    match text.filter(|text| !text.is_empty()) {
        Some(text) => format!("line {line}: {fault}. The line is {}", Quoted::from(text)),
        None => format!("line {line}: {fault}"),
    }
}

pub fn too_long(what: &str) -> String {
    format!("the {what} is over {} MB; the jugs command takes any length", MOST_BYTES / 1_000_000)
}
