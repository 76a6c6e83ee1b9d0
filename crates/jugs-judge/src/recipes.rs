//! Test files by recipe. `jugs-cases` makes those of Fill and Split, and this those of the others.

use itertools::{Itertools, chain};
use jugs_cases::{Error, Mix, Recipe, shuffled};

use crate::{Case, Domain, Judge};

/// The cases of one test file, stored compactly.
pub struct Cases {
    len: usize,
    /// Numbers this narrow come back in a register.
    get: Box<dyn Fn(usize) -> [u16; 4] + Send + Sync>,
}

impl Cases {
    pub(crate) fn new<T: Copy + Send + Sync + 'static>(
        compact: Vec<T>,
        widen: impl Fn(T) -> [u16; 4] + Send + Sync + 'static,
    ) -> Self {
        Self { len: compact.len(), get: Box::new(move |index| widen(compact[index])) }
    }

    /// The cases in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Case> {
        (0..self.len).map(|index| Case((self.get)(index).map(u64::from)))
    }
}

/// How long a judge's answers are.
#[derive(Clone, Copy)]
pub struct AnswerLength {
    /// The length of a case's answer: at most twice its largest number, and 0 if it has none.
    pub of: fn(Case) -> u64,
    /// Every case whose answer has a length, once, in an order that a seed decides.
    pub cases_of_length: fn(u64, Domain, u64) -> Box<dyn Iterator<Item = Case>>,
    /// Whether the output that is printed for a case has that length.
    pub is_printed_so: fn(Case) -> bool,
}

/// The most that counts as a small jug, and as a dull case's length.
const SMALL: u64 = 20;
const DULL: u64 = 2;

impl AnswerLength {
    /// The cases of a recipe, for a judge of three numbers, each of which fits in 16 bits.
    pub fn cases(self, judge: &Judge, recipe: &Recipe) -> Result<Cases, Error> {
        let Recipe { count, seed, mix, .. } = *recipe;
        let domain = judge.domain;
        if count > domain.most_cases {
            return Err(Error::PastCap { limit: domain.most_cases });
        }
        let cases = recipe.select(domain.largest, |size| {
            let domain = domain.up_to(size);
            let cases_of_length = |length, seed| (self.cases_of_length)(length, domain, seed);
            match mix {
                Mix::Tricky => shuffled(&self.tricky(&judge.traps(), domain, count, seed), seed),
                Mix::Uniform => first(count, domain.shuffled(seed)),
                Mix::Costliest => {
                    let solvable =
                        (1..=2 * size).rev().flat_map(|length| cases_of_length(length, 0));
                    let unsolvable = domain.sweep().filter(|&case| (self.of)(case) == 0);
                    first(count, solvable.chain(unsolvable))
                }
                Mix::Difficulty(length) => {
                    let cases = cases_of_length(length.into(), seed);
                    first(count, cases.filter(|&case| (self.is_printed_so)(case)))
                }
            }
        })?;
        Ok(Cases::new(cases, |[a, b, c]| [a, b, c, 0]))
    }

    /// A third are traps and a third small, while those last. Dull cases come only when all others
    /// have, since the traps hold enough of them.
    fn tricky(self, traps: &[Case], domain: Domain, count: usize, seed: u64) -> Vec<[u16; 3]> {
        let is_telling = |case: &Case| (self.of)(*case) > DULL;
        let mut traps = shuffled(traps, seed);
        traps.retain(|&case| domain.allows(case));
        traps.truncate(count / 3);
        let small = domain.up_to(SMALL).shuffled(seed).filter(|case| !traps.contains(case));
        let small: Vec<Case> = small.filter(is_telling).take(count / 3).collect();

        let taken: Vec<&Case> = chain!(&traps, &small).sorted_unstable().collect();
        let dull = domain.shuffled(seed).filter(|case| !is_telling(case));
        let others = domain.shuffled(seed).filter(is_telling).chain(dull);
        let others = others.filter(|case| taken.binary_search(&case).is_err());
        first(count, chain!(&traps, &small).copied().chain(others))
    }
}

/// So many cases, stored compactly.
fn first(count: usize, cases: impl Iterator<Item = Case>) -> Vec<[u16; 3]> {
    let narrow = |number| u16::try_from(number).expect("a judge's numbers fit 16 bits");
    cases.take(count).map(|Case([a, b, c, _])| [a, b, c].map(narrow)).collect()
}
