//! From each line's numbers to cases: the count, the closing zeros, and cases that span lines.

use super::{Error, Fault};
use crate::{Case, Format, Framing};

/// How far an input has come.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub format: Format,
    pub phase: Phase,
    /// How many cases there have been.
    pub cases: u64,
    pub count: Option<Count>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No case has begun.
    Start,
    /// The next line can be a whole case.
    Between,
    /// So many numbers of a case have come, a line each.
    Within(Case, usize),
    /// The first line held a count of 1 and its case if nothing follows, but else a case with one
    /// number too many. So the case is held back.
    Doubtful { case: Case, line: u64 },
    /// The closing zeros have been seen.
    Closed,
}

#[derive(Clone, Copy, Debug)]
pub struct Count {
    promised: u64,
    line: u64,
}

impl Frame {
    pub fn new(format: Format) -> Self {
        Self { format, phase: Phase::Start, cases: 0, count: None }
    }

    pub fn width(&self) -> usize {
        self.format.columns.len()
    }

    fn is_counted(&self) -> bool {
        matches!(self.format.framing, Framing::Counted | Framing::CountedNumbers)
    }

    /// How many more cases the count allows.
    pub fn room(&self) -> u64 {
        self.count.map_or(u64::MAX, |count| count.promised - self.cases)
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.phase, Phase::Closed | Phase::Doubtful { .. }) || self.room() == 0
    }

    /// Refuses any more data, where none may follow.
    pub fn check_open(&self, line: u64) -> Result<(), Error> {
        match self.phase {
            Phase::Doubtful { line, .. } => Err(self.wrong_width(self.width() + 1).at(line)),
            Phase::Closed => Err(Fault::PastEnd.at(line)),
            _ => Ok(()),
        }
    }

    pub fn wrong_width(&self, found: usize) -> Fault {
        Fault::Width { format: self.format, found }
    }

    /// Takes a number that has a line to itself, and returns the case that it completes.
    pub fn lone_number(&mut self, number: u64, line: u64) -> Result<Option<Case>, Fault> {
        let (mut case, found) = match self.phase {
            Phase::Start if self.is_counted() && self.count.is_none() => {
                self.count = Some(Count { promised: number, line });
                return Ok(None);
            }
            _ if self.format.framing != Framing::CountedNumbers => return Err(self.wrong_width(1)),
            Phase::Within(case, found) => (case, found),
            _ => (Case::default(), 0),
        };
        if number == 0 && self.format.columns[found].is_size {
            return Err(Fault::ZeroJug);
        }
        case.0[found] = number;
        if found + 1 < self.width() {
            self.phase = Phase::Within(case, found + 1);
            return Ok(None);
        }
        self.phase = Phase::Between;
        self.case(case)
    }

    /// Takes a whole case, and returns it unless it closes the input.
    pub fn case(&mut self, case: Case) -> Result<Option<Case>, Fault> {
        if let Phase::Within(_, found) = self.phase {
            return Err(Fault::Unfinished { format: self.format, found });
        }
        if self.format.framing == Framing::Closed && case == Case::default() {
            self.phase = Phase::Closed;
            return Ok(None);
        }
        if let Some(Count { promised, line }) = self.count.filter(|_| self.room() == 0) {
            return Err(Fault::PastCount { promised, line });
        }
        if self.format.columns.iter().zip(case.0).any(|(column, n)| column.is_size && n == 0) {
            return Err(Fault::ZeroJug);
        }
        (self.phase, self.cases) = (Phase::Between, self.cases + 1);
        Ok(Some(case))
    }

    /// Takes a first line with more numbers than a case, which has to be the whole input. It is
    /// checked before any case is returned, and read twice rather than kept.
    pub fn whole_input<N: Iterator<Item = u64> + Clone>(
        &mut self,
        mut numbers: N,
        line: u64,
    ) -> Result<impl Iterator<Item = Case> + use<N>, Fault> {
        let (format, width, found) = (self.format, self.width(), numbers.clone().count());
        let unframed = Fault::Unframed { format, found };
        if self.is_counted() {
            let (promised, cases) = (numbers.next().unwrap_or(0), (found / width) as u64);
            if found % width != 1 || cases == 1 && promised != 1 {
                return Err(unframed);
            } else if promised != cases {
                return Err(Fault::CountDisagrees { promised, found: cases });
            }
            self.count = Some(Count { promised, line });
        }
        let groups = std::iter::from_fn(move || {
            let mut case = Case::default();
            for number in &mut case.0[..width] {
                *number = numbers.next()?;
            }
            Some(case)
        });
        for case in groups.clone() {
            if self.case(case)?.is_none() {
                break;
            }
        }
        let mut cases = groups.take(self.cases as usize);
        match self.phase {
            Phase::Closed if found > width * (self.cases as usize + 1) => {
                return Err(Fault::PastEnd);
            }
            Phase::Closed => {}
            _ if !self.is_counted() => return Err(unframed),
            _ if self.cases == 1 => {
                self.phase = Phase::Doubtful { case: cases.next().unwrap_or_default(), line };
            }
            _ => {}
        }
        Ok(cases)
    }

    /// Checks that the input may end at this line.
    pub fn finish(&self, last_line: u64) -> Result<(), Error> {
        match (self.phase, self.count) {
            (Phase::Start, None) => Err(Fault::Empty.at(last_line.max(1))),
            (Phase::Within(_, found), _) => {
                Err(Fault::Unfinished { format: self.format, found }.at(last_line))
            }
            (_, Some(Count { promised, line })) if promised != self.cases => {
                Err(Fault::CountDisagrees { promised, found: self.cases }.at(line))
            }
            _ => Ok(()),
        }
    }
}
