//! Compares a run with the expected output.

use std::iter::zip;

use serde::Serialize;

use super::program::{Ending, Run};

/// How a run failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    WrongAnswer,
    /// The right numbers, on the wrong lines or wrongly spaced.
    Format,
    Crash,
    Hang,
    MissingOutput,
    ExtraOutput,
    EndlessOutput,
}

impl Verdict {
    /// The verdict on a run, or `None` if it passed.
    pub fn on(run: &Run, expected: &[u8]) -> Option<Self> {
        match run.ending {
            Ending::Flooded => Some(Self::EndlessOutput),
            // A program that prints slowly and for ever meets the time limit first.
            Ending::TimedOut if words(&run.stdout).count() > words(expected).count() + 8 => {
                Some(Self::EndlessOutput)
            }
            Ending::TimedOut => Some(Self::Hang),
            Ending::Exited(status) if !status.success() => Some(Self::Crash),
            Ending::Exited(_) => Self::on_output(&run.stdout, expected),
        }
    }

    fn on_output(actual: &[u8], expected: &[u8]) -> Option<Self> {
        if actual == expected || lines(actual).eq(lines(expected)) {
            None
        } else if words(actual).eq(words(expected)) || lacks_newlines(actual, expected) {
            Some(Self::Format)
        } else if is_part_of(actual, expected) {
            Some(Self::MissingOutput)
        } else if is_part_of(expected, actual) {
            Some(Self::ExtraOutput)
        } else {
            Some(Self::WrongAnswer)
        }
    }
}

/// How many lines agree before the first that does not.
pub fn agreeing_lines(actual: &[u8], expected: &[u8]) -> usize {
    zip(lines(actual), lines(expected)).take_while(|(actual, expected)| actual == expected).count()
}

/// White space at the end of a line, or of the output, does not count.
fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Without its newline, an answer runs into the next one.
fn lacks_newlines(actual: &[u8], expected: &[u8]) -> bool {
    lines(actual).count() < lines(expected).count()
        && words(actual).flatten().eq(words(expected).flatten())
}

/// Whether all the words of `part` occur in `whole`, in order.
fn is_part_of(part: &[u8], whole: &[u8]) -> bool {
    let mut whole = words(whole);
    words(part).all(|word| whole.any(|other| other == word))
}
