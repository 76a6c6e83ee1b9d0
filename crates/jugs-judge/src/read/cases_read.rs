use crate::{Case, Error};

/// What has been read of an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CasesRead {
    /// The cases.
    pub cases: Vec<Case>,
    /// The line on which each ends, counted from 1.
    pub lines: Vec<u64>,
    /// What was made of the lines above them.
    pub note: Option<String>,
}

impl CasesRead {
    /// Words an error in answering these cases, with the line of the one that was refused.
    pub fn explain(&self, error: &Error) -> String {
        match error {
            Error::Refused { index, why } => format!("line {}: {why}", self.lines[*index]),
            Error::Io(error) => error.to_string(),
        }
    }

    pub(super) fn push(&mut self, case: Case, line: u64) {
        self.cases.push(case);
        self.lines.push(line);
    }
}
