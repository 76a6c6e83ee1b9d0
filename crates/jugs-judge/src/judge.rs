use std::io::{self, Write};

use itertools::Itertools;
use jugs_cases::Recipe;
use jugs_kit::Puzzle;

use crate::short_lines::write_each;
use crate::{Case, Cases, Domain, Flaw, Format, Framing};

/// One online judge's problem.
#[derive(Debug)]
pub struct Judge {
    /// What the command line calls it.
    pub name: &'static str,
    /// Its site's name for it, where that is another.
    pub alias: Option<&'static str>,
    /// Its source and its question, in one line.
    pub title: &'static str,
    /// How its input is laid out.
    pub format: Format,
    /// What it may send.
    pub domain: Domain,
    /// The cases of its statement's sample.
    pub sample: &'static [Case],
    /// What it wants for a case.
    pub output: Output,
    // Each of the rest is described at the method of its name.
    pub(crate) traps: fn(Domain) -> Vec<Case>,
    pub(crate) extremes: fn(Domain) -> Vec<Case>,
    pub(crate) cases: fn(&Judge, &Recipe) -> Result<Cases, jugs_cases::Error>,
    pub(crate) answer: fn(&[Case], &mut dyn Write) -> Result<(), Error>,
    pub(crate) review: Review,
    pub(crate) puzzle: fn(Case) -> Option<Puzzle>,
}

type Review = fn(&[Case], &[u8], &[u8]) -> Option<Flaw>;

/// What a judge wants for a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// One short line.
    Line,
    /// A list of any length, on one line.
    List,
    /// A plan. Others than [`Judge::answer`]'s can be right.
    Plan,
}

impl Judge {
    /// Legal cases that expose the usual mistakes, the most telling first.
    pub fn traps(&self) -> Vec<Case> {
        (self.traps)(self.domain)
    }

    /// The legal cases that need the most states, moves and litres, for a program with too little room.
    ///
    /// Which those are depends on the program: on whether it stops at the goal, and on whether it
    /// keeps each state once or pushes it again. Unlike the traps, they play no part in a recipe.
    pub fn extremes(&self) -> Vec<Case> {
        (self.extremes)(self.domain)
    }

    /// Legal cases by recipe, for one file.
    pub fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error> {
        (self.cases)(self, recipe)
    }

    /// Writes a right output, also for cases past the judge's own limits.
    pub fn answer(&self, cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
        (self.answer)(cases, out)
    }

    /// The first flaw in a program's output, given what [`Self::answer`] wrote for those cases.
    pub fn review(&self, cases: &[Case], right: &[u8], output: &[u8]) -> Option<Flaw> {
        (self.review)(cases, right, output)
    }

    /// The puzzle whose plan explains a case's answer, where the output does not show one itself.
    pub fn puzzle(&self, case: Case) -> Option<Puzzle> {
        (self.puzzle)(case)
    }

    /// A case's numbers, with spaces between them.
    pub fn numbers(&self, Case(numbers): Case) -> String {
        numbers[..self.domain.width].iter().join(" ")
    }

    /// Writes a complete input file.
    pub fn write_input(
        &self,
        cases: impl ExactSizeIterator<Item = Case>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Format { columns, framing } = self.format;
        if framing.has_count() {
            writeln!(out, "{}", cases.len())?;
        }
        let separator = if framing == Framing::CountedNumbers { b'\n' } else { b' ' };
        let closing = (framing == Framing::Closed).then(Case::default);
        write_each(cases.chain(closing), out, |Case(numbers), line| {
            line.numbers(&numbers[..columns.len()], separator);
            Ok(())
        })
    }

    /// What [`Self::write_input`] writes.
    pub fn input_text(&self, cases: &[Case]) -> String {
        let mut text = Vec::new();
        self.write_input(cases.iter().copied(), &mut text).expect("a vector takes any bytes");
        String::from_utf8(text).expect("an input is ASCII")
    }

    /// What [`Self::answer`] writes.
    pub fn answer_text(&self, cases: &[Case]) -> Result<String, Error> {
        let mut text = Vec::new();
        self.answer(cases, &mut text)?;
        Ok(String::from_utf8(text).expect("an output is ASCII"))
    }
}

/// Why some cases were not answered.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A case is not valid, or its output is past a limit. Those before it have been written.
    #[error("{why}")]
    Refused {
        /// The position of the case among those given.
        index: usize,
        /// What is wrong with it.
        why: String,
    },
    /// The output could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    /// Blames an error on the case at this position.
    pub(crate) fn at(index: usize) -> impl FnOnce(jugs::Error) -> Self {
        move |why| Self::Refused { index, why: why.to_string() }
    }
}
