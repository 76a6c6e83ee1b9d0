//! The plain alternative to the table: every distinct answer, written out.

use std::iter::zip;

use jugs::{FILL_TABLE_MAX, FillCase, SmallFill};
use jugs_layout::fill::JugSet;

pub struct Flat {
    /// Where the answers for each `c` start. They run by `b`, then `a`, then the target.
    starts: [u32; 256],
    answers: Vec<SmallFill>,
}

impl Flat {
    pub fn new() -> Self {
        // The first entries answer a target of `c` or more, so a batch needs no branch for those.
        let mut answers: Vec<_> = (0..256).map(|amount| SmallFill { amount, poured: 0 }).collect();
        let mut starts = [0; 256];
        for c in 1..=FILL_TABLE_MAX {
            let sets = (1..=c).flat_map(|b| (1..=b).map(move |a| [a, b, c]));
            let cases: Vec<_> =
                sets.flat_map(|jugs| (0..c).map(move |target| FillCase { jugs, target })).collect();
            let start = answers.len();
            starts[usize::from(c)] = start as u32;
            answers.resize(start + cases.len(), SmallFill::default());
            jugs::fill_batch(&cases, &mut answers[start..]).expect("the cases are in the table");
        }
        Self { starts, answers }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.answers[..])
    }

    #[inline(always)]
    fn index(&self, case: FillCase) -> u32 {
        let JugSet { a, b, c } = JugSet::new(case.jugs.map(u32::from));
        let d = u32::from(case.target);
        let index = self.starts[c as usize] + (b * (b - 1) / 2 + a - 1) * c + d;
        if d < c { index } else { c }
    }

    #[inline(always)]
    pub fn answer(&self, case: FillCase) -> SmallFill {
        if case.target >= case.jugs[2] {
            return SmallFill { amount: case.jugs[2].into(), poured: 0 };
        }
        self.answers[self.index(case) as usize]
    }

    /// Works out a stage of indices first, so that the reads overlap as far as they can.
    pub fn answer_batch(&self, cases: &[FillCase], answers: &mut [SmallFill]) {
        let mut indices = [0; 256];
        for (cases, answers) in zip(cases.chunks(256), answers.chunks_mut(256)) {
            for (index, &case) in zip(&mut indices, cases) {
                *index = self.index(case);
            }
            for (answer, &index) in zip(answers, &indices) {
                *answer = self.answers[index as usize];
            }
        }
    }
}
