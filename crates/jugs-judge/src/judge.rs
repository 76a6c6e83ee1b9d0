use std::io;

use jugs_cases::Recipe;
use jugs_kit::{Printer, Puzzle};

use crate::{Case, Cases, Domain, Error, Flaw, Format, Framing, review};

/// One online judge's problem.
pub trait Judge: Sync {
    /// What the command line calls it.
    fn name(&self) -> &'static str;

    /// Its source and its question, in one line.
    fn title(&self) -> &'static str;

    /// How its input is laid out.
    fn format(&self) -> Format;

    /// What it may send.
    fn domain(&self) -> Domain;

    /// The cases of its statement's sample.
    fn sample(&self) -> &'static [Case];

    /// Legal cases that expose the usual mistakes, the most telling first.
    fn traps(&self) -> Vec<Case>;

    /// Legal cases by recipe, for one file.
    fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error>;

    /// Prints a right output, also for cases past the judge's own limits.
    fn answer(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error>;

    /// Whether each case's output is one short line.
    fn is_terse(&self) -> bool {
        true
    }

    /// Whether other outputs than [`Self::answer`]'s can be right.
    fn has_many_outputs(&self) -> bool {
        false
    }

    /// The first flaw in a program's output, given what [`Self::answer`] printed for those cases.
    fn review(&self, _cases: &[Case], right: &[u8], output: &[u8]) -> Option<Flaw> {
        review::compare(right, output)
    }

    /// The puzzle whose plan explains a case's answer, where the output does not show one itself.
    fn puzzle(&self, _case: Case) -> Option<Puzzle> {
        None
    }
}

impl dyn Judge + '_ {
    /// Writes a complete input file.
    pub fn write_input(
        &self,
        cases: impl IntoIterator<Item = Case, IntoIter: ExactSizeIterator>,
        out: &mut Printer<'_>,
    ) -> io::Result<()> {
        let (Format { columns, framing }, cases) = (self.format(), cases.into_iter());
        if matches!(framing, Framing::Counted | Framing::CountedNumbers) {
            out.number(cases.len() as u64).put("\n");
        }
        for Case(numbers) in cases {
            match framing {
                Framing::CountedNumbers => out.numbers(&numbers[..columns.len()], "\n"),
                _ => out.numbers(&numbers[..columns.len()], " "),
            };
            out.put("\n").spill()?;
        }
        if framing == Framing::Closed {
            out.numbers(&Case::default().0[..columns.len()], " ").put("\n");
        }
        Ok(())
    }
}
