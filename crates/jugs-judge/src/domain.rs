use std::ops::RangeInclusive;

use jugs_cases::permutation;

use crate::Case;

/// The cases that a judge may send. Every number is at least 1.
#[derive(Clone, Copy, Debug)]
pub struct Domain {
    /// How many numbers make a case.
    pub width: usize,
    /// The largest number.
    pub largest: u64,
    /// The most cases in one file.
    pub most_cases: usize,
    /// What the first two numbers allow the last to be, if they bear on it.
    pub last: Option<fn(u64, u64) -> RangeInclusive<u64>>,
    /// All of this in words, to follow "the judge only sends".
    pub rule: &'static str,
}

impl Domain {
    /// The part of it in which no number is above `size`.
    #[must_use]
    pub fn up_to(self, size: u64) -> Self {
        Self { largest: self.largest.min(size), ..self }
    }

    /// Whether the judge may send this case.
    pub fn allows(self, Case(numbers): Case) -> bool {
        numbers[..self.width].iter().all(|number| (1..=self.largest).contains(number))
            && self.lasts(Case(numbers)).contains(&numbers[self.width - 1])
    }

    /// How many different cases there are.
    pub fn count(self) -> u64 {
        match self.last {
            None => self.largest.pow(self.width as u32),
            Some(_) => self.heads().map(|head| self.lasts(head).count() as u64).sum(),
        }
    }

    /// Every case once, in the order of their largest numbers.
    pub fn sweep(self) -> impl Iterator<Item = Case> {
        (1..=self.largest).flat_map(move |size| {
            let shell = self.up_to(size);
            shell.heads().flat_map(move |mut case| {
                let (least, most) = shell.lasts(case).into_inner();
                let least = if case.0.contains(&size) { least } else { least.max(size) };
                (least..=most).map(move |last| {
                    case.0[self.width - 1] = last;
                    case
                })
            })
        })
    }

    /// Every case once, in an order that the seed decides.
    pub fn shuffled(self, seed: u64) -> impl Iterator<Item = Case> {
        permutation(self.largest.pow(self.width as u32), seed)
            .map(move |index| self.digits(index, self.width))
            .filter(move |&case| self.last.is_none() || self.allows(case))
    }

    /// Every choice of all the numbers but the last.
    fn heads(self) -> impl Iterator<Item = Case> {
        let width = self.width - 1;
        (0..self.largest.pow(width as u32)).map(move |index| self.digits(index, width))
    }

    fn lasts(self, Case([first, second, ..]): Case) -> RangeInclusive<u64> {
        let (least, most) =
            self.last.map_or((1, u64::MAX), |last| last(first, second).into_inner());
        least.max(1)..=most.min(self.largest)
    }

    fn digits(self, mut index: u64, width: usize) -> Case {
        let mut case = Case::default();
        for number in case.0[..width].iter_mut().rev() {
            (*number, index) = (index % self.largest + 1, index / self.largest);
        }
        case
    }
}
