//! One input, and the judgement on one run of it.

use std::ops::Range;
use std::time::Duration;

use jugs_judge::{Case, Flaw, Judge, Mistake, Output};

use crate::judgement::FailureKind;
use crate::{Ending, Judgement, Run, RunLimits};

/// Output beyond the expected that counts as endless.
const MOST_EXTRA_BYTES: usize = 4 << 20;

/// Further room for each case, where a plan of any length is right.
const LONG_PLAN: usize = 64 << 10;

/// Lines beyond the expected that show a slow, endless printer when its time is up.
const MOST_EXTRA_LINES: usize = 8;

/// Cases, written out as the program reads them and as it could answer them.
#[derive(Clone)]
pub struct Trial {
    pub judge: &'static Judge,
    pub cases: Vec<Case>,
    /// How many cases of the check come before these.
    pub position: u64,
    pub input: String,
    pub expected: String,
}

/// A run that went wrong.
#[derive(Clone)]
pub struct Failure {
    pub kind: FailureKind,
    pub flaw: Option<Flaw>,
    pub trial: Trial,
    pub run: Run,
    /// Whether the same input has also been seen to pass.
    pub is_erratic: bool,
}

impl Trial {
    pub fn new(judge: &'static Judge, cases: Vec<Case>, position: u64) -> Self {
        let input = judge.input_text(&cases);
        let expected = judge.answer_text(&cases).expect("legal cases are answered");
        Self { judge, cases, position, input, expected }
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    pub fn part(&self, range: Range<usize>) -> Self {
        let position = self.position + range.start as u64;
        Self::new(self.judge, self.cases[range].to_vec(), position)
    }

    pub fn halves(&self) -> [Self; 2] {
        [0..self.len() / 2, self.len() / 2..self.len()].map(|half| self.part(half))
    }

    pub fn limits(&self, cpu_time: Duration, time_left: Option<Duration>) -> RunLimits {
        let plans = if self.judge.output == Output::Plan { self.len() * LONG_PLAN } else { 0 };
        RunLimits { cpu_time, output: self.expected.len() + MOST_EXTRA_BYTES + plans, time_left }
    }

    /// The run, if it passed.
    pub fn review(&self, run: Run) -> Result<Run, Box<Failure>> {
        let lines = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
        let most_lines = || lines(self.expected.as_bytes()) + MOST_EXTRA_LINES;
        let mut output = &run.stdout[..];
        if run.ending == Ending::TimedOut {
            // A buffer may end in the middle of a line.
            output = &output[..output.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)];
        }
        let flaw = self.judge.review(&self.cases, self.expected.as_bytes(), output);
        let kind = match (&run.ending, flaw.as_ref().map(|flaw| flaw.mistake)) {
            (Ending::Finished, None) => return Ok(run),
            (Ending::Crashed(status), _) => FailureKind::Crash(status.clone()),
            (Ending::TooMuchOutput, _) => FailureKind::EndlessOutput,
            (Ending::TimedOut, None | Some(Mistake::Unfinished)) => FailureKind::Hang,
            (Ending::TimedOut, _) if lines(output) > most_lines() => FailureKind::EndlessOutput,
            (_, Some(Mistake::Wrong)) => FailureKind::WrongAnswer,
            (_, Some(Mistake::Layout)) => FailureKind::Format,
            (_, Some(Mistake::Unfinished | Mistake::Missing)) => FailureKind::MissingOutput,
            (_, Some(Mistake::Extra)) => FailureKind::ExtraOutput,
        };
        Err(Box::new(Failure { kind, flaw, trial: self.clone(), run, is_erratic: false }))
    }
}

impl Failure {
    pub fn cases(&self) -> &[Case] {
        &self.trial.cases
    }

    pub fn judgement(&self) -> Judgement {
        self.kind.judgement()
    }

    /// Whether both get the same judgement. Two crashes need not have the same status.
    pub fn is_like(&self, other: &Self) -> bool {
        self.judgement() == other.judgement()
    }

    pub fn is_hang(&self) -> bool {
        self.judgement() == Judgement::Hang
    }

    /// Whether the run was stopped at a limit of time. It is no hang if its output was wrong by then.
    pub fn is_timed_out(&self) -> bool {
        self.run.ending == Ending::TimedOut
    }

    /// The index of the first case whose answer is not right, or else of the last.
    pub fn first_flaw(&self) -> usize {
        self.flaw.as_ref().map_or(self.trial.len() - 1, |flaw| flaw.index)
    }

    /// The index of the case to blame, once no shorter prefix of the input fails. A crash or a hang
    /// loses buffered answers, so its first flaw says nothing.
    pub fn culprit(&self) -> usize {
        let is_cut_off = matches!(self.judgement(), Judgement::Crash | Judgement::Hang);
        if is_cut_off { self.trial.len() - 1 } else { self.first_flaw() }
    }
}
