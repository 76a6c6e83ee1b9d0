//! The kinds of report.

use serde::Serialize;

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// No case failed, and all the key cases ran unless the user chose less.
    Pass,
    /// No case failed, but the program is too slow for that to mean much.
    Inconclusive,
    /// The source could not be built.
    CompileError,
    /// Another answer, or a plan that does not hold.
    WrongAnswer,
    /// The right words, on the wrong lines or wrongly spaced.
    Format,
    /// A signal, or an exit status other than 0.
    Crash,
    /// No end within the timeout.
    Hang,
    /// Answers are missing.
    MissingOutput,
    /// More than the answers.
    ExtraOutput,
    /// The program kept printing.
    EndlessOutput,
}

impl Judgement {
    /// Whether an input was found on which the program fails.
    pub fn is_failure(self) -> bool {
        match self {
            Self::Pass | Self::Inconclusive | Self::CompileError => false,
            Self::WrongAnswer
            | Self::Format
            | Self::Crash
            | Self::Hang
            | Self::MissingOutput
            | Self::ExtraOutput
            | Self::EndlessOutput => true,
        }
    }
}

/// How a run went wrong: those judgements that are failures.
#[derive(Clone)]
pub enum FailureKind {
    WrongAnswer,
    Format,
    /// With the exit status or the signal, in words.
    Crash(String),
    Hang,
    MissingOutput,
    ExtraOutput,
    EndlessOutput,
}

impl FailureKind {
    pub fn judgement(&self) -> Judgement {
        match self {
            Self::WrongAnswer => Judgement::WrongAnswer,
            Self::Format => Judgement::Format,
            Self::Crash(_) => Judgement::Crash,
            Self::Hang => Judgement::Hang,
            Self::MissingOutput => Judgement::MissingOutput,
            Self::ExtraOutput => Judgement::ExtraOutput,
            Self::EndlessOutput => Judgement::EndlessOutput,
        }
    }
}
