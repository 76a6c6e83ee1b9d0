//! The likely cause of a failure, where it is plain.

use jugs_judge::Output;

use crate::Judgement;
use crate::shrink::{SHORT, Shrunk};
use crate::tester::RunStats;
use crate::trial::Failure;

/// At most two lines: what is wrong with the output, and where to look.
pub fn hints(shrunk: &Shrunk, stats: RunStats) -> impl Iterator<Item = String> {
    let failure = &shrunk.failure;
    // An output that was cut off has flaws that mean nothing.
    let is_whole = matches!(failure.judgement(), Judgement::WrongAnswer | Judgement::Format);
    let why = failure.flaw.as_ref().and_then(|flaw| flaw.why.clone()).filter(|_| is_whole);
    why.into_iter().chain(cause(shrunk, stats))
}

fn cause(Shrunk { failure, sample, .. }: &Shrunk, stats: RunStats) -> Option<String> {
    let always = !stats.has_passed && sample.as_ref().is_some_and(|sample| sample.is_like(failure));
    let cases = failure.trial.len();
    let bytes = failure.trial.input.len();
    let hint = match failure.judgement() {
        _ if failure.is_erratic => {
            "The same input can also pass: look for uninitialised memory or randomness, or a time close to the limit."
        }
        Judgement::Crash if failure.flaw.is_none() => {
            "The output is right, but a judge also wants exit status 0: look at what main returns, and at what follows the last answer."
        }
        Judgement::Crash if always => {
            "It fails on every input, even the sample. Is the command right, and each file name in it?"
        }
        Judgement::Hang if failure.run.is_idle() => {
            "It was stopped by the clock, having used little CPU time. Does it sleep, or wait for something?"
        }
        Judgement::Hang if always => {
            "It finishes no input in time, not even the sample. Does it miss the end of the input, or start slowly?"
        }
        Judgement::MissingOutput if !stats.has_printed => {
            "It prints nothing on any input. Is a leftover freopen sending the input or the output to a file?"
        }
        Judgement::EndlessOutput if always => "Does it notice where the input ends?",
        Judgement::Format if failure.trial.judge.output == Output::Plan => {
            "Print each move on a line of its own, spaced as shown, with no blank lines."
        }
        Judgement::Format => "Print each case's answer on one line of its own.",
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

/// Whether every answer is two numbers, and is printed the other way round.
fn is_swapped(Failure { trial, run, .. }: &Failure) -> bool {
    let swap = |line: &str| line.split_once(' ').map(|(left, right)| format!("{right} {left}"));
    let actual = String::from_utf8_lossy(&run.stdout);
    let actual = actual.trim_end().lines().map(|line| Some(line.trim().to_owned()));
    trial.judge.output == Output::Line && trial.expected.lines().map(swap).eq(actual)
}

/// The round number of bytes that an input passes by less than two cases, if there is one.
fn buffer_size(bytes: usize) -> Option<usize> {
    let decimal = 10_usize.pow(bytes.ilog10());
    let sizes = [1 << bytes.ilog2(), bytes / decimal * decimal];
    sizes.into_iter().filter(|&size| size >= 1000 && bytes - size < 32).max()
}
