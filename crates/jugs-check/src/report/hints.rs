//! The likely cause of a failure, where it is plain.

use crate::Verdict;
use crate::shrink::{Finding, SHORT};
use crate::tester::Record;
use crate::trial::Failure;

/// At most two lines: what is wrong with the output, and where to look.
pub fn hints(finding: &Finding, record: Record) -> impl Iterator<Item = String> {
    let Failure { verdict, flaw, .. } = &finding.failure;
    // An output that was cut off has flaws that mean nothing.
    let is_whole = matches!(verdict, Verdict::WrongAnswer | Verdict::Format);
    let why = flaw.as_ref().and_then(|flaw| flaw.why.clone()).filter(|_| is_whole);
    why.into_iter().chain(cause(finding, record))
}

fn cause(Finding { failure, sample, .. }: &Finding, record: Record) -> Option<String> {
    let always =
        !record.has_passed && sample.as_ref().is_some_and(|s| s.verdict == failure.verdict);
    let (cases, bytes) = (failure.trial.len(), failure.trial.input.len());
    let hint = match failure.verdict {
        _ if failure.is_erratic => {
            "The same input can also pass: look for uninitialised memory, randomness or a busy machine."
        }
        Verdict::Crash if always => {
            "It fails on every input, even the sample. Is the command right, and each file name in it?"
        }
        Verdict::Hang if always => {
            "It finishes no input, not even the sample. Does it notice where the input ends?"
        }
        Verdict::MissingOutput if !record.has_printed => {
            "It prints nothing on any input. Is a leftover freopen sending the input or the output to a file?"
        }
        Verdict::EndlessOutput if always => "Does it notice where the input ends?",
        Verdict::Format if failure.trial.judge.output == jugs_judge::Output::Plan => {
            "Print each move on a line of its own, spaced as shown, with no blank lines."
        }
        Verdict::Format => "Print each case's answer on one line of its own.",
        _ if is_swapped(failure) && sample.as_ref().is_some_and(is_swapped) => {
            "The columns are swapped: print the two numbers the other way round."
        }
        _ if cases > SHORT => {
            let look = match buffer_size(bytes) {
                Some(size) => format!("a read buffer of {size} bytes"),
                None => "a read buffer or an array that is too small, or state that is never reset"
                    .into(),
            };
            return Some(format!(
                "Only a long input fails ({cases} cases, {bytes} bytes): look for {look}."
            ));
        }
        _ if cases > 1 => "A case fails only after others: look for state left over between cases.",
        _ => return None,
    };
    Some(hint.into())
}

fn is_swapped(Failure { trial, run, .. }: &Failure) -> bool {
    let swapped = trial.expected.lines().flat_map(|line| line.split(' ').rev());
    trial.judge.output == jugs_judge::Output::Line
        && String::from_utf8_lossy(&run.stdout).split_whitespace().eq(swapped)
}

/// The round number of bytes that an input passes by less than two cases, if there is one.
fn buffer_size(bytes: usize) -> Option<usize> {
    let decimal = 10_usize.pow(bytes.ilog10());
    let sizes = [1 << bytes.ilog2(), bytes / decimal * decimal];
    sizes.into_iter().filter(|&size| size >= 1000 && bytes - size < 32).max()
}
