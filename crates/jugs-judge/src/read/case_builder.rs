//! From each row's numbers to cases: the count, the closing zeros, and cases that span lines.

use std::array;
use std::iter::zip;

use super::{CasesRead, Fault, Result};
use crate::{Case, Column, Format, Framing};

/// How far an input has come.
#[derive(Debug)]
pub struct CaseBuilder {
    format: Format,
    count: Option<Count>,
    /// How many cases there have been.
    pub cases: u64,
    /// The next case, and how many of its numbers have come, where they have a line each.
    next: Case,
    filled: usize,
    /// The closing zeros have come.
    is_closed: bool,
    /// `1 2 3 4 2` is a count and its case if nothing follows, but else a case with one number too
    /// many. So the case waits for the end.
    held: Option<Case>,
}

#[derive(Clone, Copy, Debug)]
struct Count {
    promised: u64,
    line: u64,
}

impl CaseBuilder {
    pub fn new(format: Format) -> Self {
        let next = Case::default();
        Self { format, count: None, cases: 0, next, filled: 0, is_closed: false, held: None }
    }

    /// Takes the number above the first case as their count, if the format has one.
    pub fn take_count(&mut self, promised: u64, line: u64) -> bool {
        let is_wanted = self.format.framing.has_count() && self.count.is_none();
        if is_wanted {
            self.count = Some(Count { promised, line });
        }
        is_wanted
    }

    /// Whether the count has been met, or the closing zeros have come.
    pub fn is_complete(&self) -> bool {
        self.is_closed || self.count.is_some_and(|count| count.promised == self.cases)
    }

    /// How many whole cases may come next.
    pub fn room(&self) -> u64 {
        let promised = self.count.map_or(u64::MAX, |count| count.promised);
        if self.is_closed || self.filled > 0 { 0 } else { promised - self.cases }
    }

    /// Refuses any row, where none may follow.
    pub fn check_open(&self, line: u64) -> Result {
        let format = self.format;
        match self.count {
            Some(count) if self.held.is_some() => {
                Err(Fault::Width { format, found: format.columns.len() + 1 }.at(count.line))
            }
            _ if self.is_closed => Err(Fault::PastEnd.at(line)),
            _ => Ok(()),
        }
    }

    /// Takes a line's numbers, and returns the case that they complete.
    pub fn take(&mut self, numbers: &[u64]) -> Result<Option<Case>, Fault> {
        let format = self.format;
        if let (&[number], Framing::CountedNumbers) = (numbers, format.framing) {
            return self.take_one_number(number);
        } else if numbers.len() != format.columns.len() {
            return Err(Fault::Width { format, found: numbers.len() });
        }
        self.take_case(Case(array::from_fn(|column| numbers.get(column).copied().unwrap_or(0))))
    }

    /// Takes a whole row, and returns it unless it is the closing zeros.
    #[inline(always)]
    pub fn take_case(&mut self, case: Case) -> Result<Option<Case>, Fault> {
        if self.filled > 0 {
            return Err(self.unfinished());
        } else if self.format.framing == Framing::Closed && case == Case::default() {
            self.is_closed = true;
            return Ok(None);
        }
        self.check_count()?;
        zip(self.format.columns, case.0).try_for_each(|(column, number)| check(column, number))?;
        self.cases += 1;
        Ok(Some(case))
    }

    fn take_one_number(&mut self, number: u64) -> Result<Option<Case>, Fault> {
        self.check_count()?;
        check(&self.format.columns[self.filled], number)?;
        self.next.0[self.filled] = number;
        self.filled += 1;
        if self.filled < self.format.columns.len() {
            return Ok(None);
        }
        self.filled = 0;
        self.take_case(self.next)
    }

    /// Refuses a case past the count.
    #[inline(always)]
    fn check_count(&self) -> Result<(), Fault> {
        match self.count {
            Some(Count { promised, line }) if promised == self.cases => {
                Err(Fault::PastCount { promised, line })
            }
            _ => Ok(()),
        }
    }

    /// Takes a first row that is longer than a case, and so has to be the whole input.
    pub fn take_whole_input(&mut self, mut numbers: &[u64], line: u64) -> Result<Vec<Case>, Fault> {
        let format = self.format;
        let width = format.columns.len();
        let unframed = Fault::Unframed { format, found: numbers.len() };
        if self.count.is_some() {
            return Err(Fault::Width { format, found: numbers.len() });
        } else if self.take_count(numbers[0], line) {
            let promised = numbers[0];
            let found = (numbers.len() / width) as u64;
            if numbers.len() % width != 1 || found == 1 && promised != 1 {
                return Err(unframed);
            } else if promised != found {
                return Err(Fault::CountDisagrees { promised, found });
            }
            numbers = &numbers[1..];
        }
        let mut cases = Vec::new();
        for numbers in numbers.chunks(width) {
            if self.is_closed {
                return Err(Fault::PastEnd);
            } else if numbers.len() == width {
                cases.extend(self.take(numbers)?);
            }
        }
        if !self.is_complete() {
            return Err(unframed);
        } else if self.count.is_some() && self.cases == 1 {
            self.held = cases.pop();
        }
        Ok(cases)
    }

    /// Checks that the input may end at this line, and gives up a case that was held.
    pub fn finish(&self, last_line: u64, found: &mut CasesRead) -> Result {
        if let Some((case, count)) = self.held.zip(self.count) {
            found.push(case, count.line);
        }
        match self.count {
            _ if self.filled > 0 => Err(self.unfinished().at(last_line)),
            None if self.cases == 0 && !self.is_closed => Err(Fault::Empty.at(last_line.max(1))),
            Some(Count { promised, line }) if promised != self.cases => {
                Err(Fault::CountDisagrees { promised, found: self.cases }.at(line))
            }
            _ => Ok(()),
        }
    }

    fn unfinished(&self) -> Fault {
        Fault::Unfinished { format: self.format, found: self.filled }
    }
}

#[inline(always)]
fn check(column: &Column, number: u64) -> Result<(), Fault> {
    if column.is_size && number == 0 { Err(Fault::ZeroJug) } else { Ok(()) }
}
