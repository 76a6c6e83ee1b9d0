//! What the checker needs to know of each problem.

use anyhow::Result;
use jugs::{FILL_TABLE_MAX, FillCase, SPLIT_TABLE_MAX};
use jugs_cases::{Recipe, SplitCase, shuffled, shuffled_fills};

use super::{Source, Stage};
use crate::commands::{explain_fill, explain_split};
use crate::judge::Case;
use crate::output::Output;

pub trait Problem {
    type Case: Case;
    /// The largest number that the judge sends.
    const MAX: u8;
    const SAMPLE: &[Self::Case];

    /// The case with these numbers, if it may be sent. Split ignores the last.
    fn legal(&self, numbers: [u64; 4]) -> Option<Self::Case>;

    /// What makes a case legal, in words.
    fn rule(&self) -> &'static str;

    /// Every legal case up to a size, smallest first.
    fn sweep(&self, size: u8) -> Source<Self::Case>;

    /// What is tried after the sample by default.
    fn usual_stages(&self, seed: u64) -> Vec<Stage<Self::Case>>;

    /// Says the answer to a case and shows its plan.
    fn explain(case: Self::Case, out: &mut Output) -> Result<()>;
}

pub struct Fill;

impl Problem for Fill {
    type Case = FillCase;
    const MAX: u8 = FILL_TABLE_MAX;
    const SAMPLE: &[FillCase] =
        &[FillCase { jugs: [2, 3, 4], target: 2 }, FillCase { jugs: [96, 97, 199], target: 62 }];

    fn legal(&self, numbers: [u64; 4]) -> Option<FillCase> {
        let [a, b, c, target] = within(numbers, Self::MAX)?;
        Some(FillCase { jugs: [a, b, c], target })
    }

    fn rule(&self) -> &'static str {
        "the judge only sends numbers from 1 to 200"
    }

    fn sweep(&self, size: u8) -> Source<FillCase> {
        let with_largest = |largest: u8| {
            triples(largest).flat_map(move |jugs| {
                let least = if jugs.contains(&largest) { 1 } else { largest };
                (least..=largest).map(move |target| FillCase { jugs, target })
            })
        };
        let cases = (1..=size).flat_map(with_largest);
        Source::new(format!("inputs up to {size}"), u64::from(size).pow(4), cases)
    }

    fn usual_stages(&self, seed: u64) -> Vec<Stage<FillCase>> {
        const TINY: u8 = 10;
        const EDGES: [u8; 7] = [1, 2, 99, 100, 101, 199, 200];
        let to_edge = |number: u8| EDGES[usize::from(number - 1)];
        let edges = shuffled_fills(EDGES.len() as u8, seed)
            .map(|case| FillCase { jugs: case.jugs.map(to_edge), target: to_edge(case.target) });
        // The first hundred hold all the known traps, so even a slow program meets them.
        let traps = [100, 900].into_iter().flat_map(|count| {
            jugs_cases::fill(&Recipe { seed: seed ^ count as u64, ..Recipe::new(count) })
                .expect("the domain holds this many")
        });
        let domain = u64::from(Self::MAX).pow(4);
        vec![Stage::timed(vec![
            Source::listed("traps", traps.collect()),
            self.sweep(TINY),
            Source::listed("edges of the domain", edges.collect()),
            Source::new("random inputs", domain, shuffled_fills(Self::MAX, seed)),
        ])]
    }

    fn explain(case: FillCase, out: &mut Output) -> Result<()> {
        explain_fill(case, out)
    }
}

pub struct Split {
    pub any_cups: bool,
}

impl Problem for Split {
    type Case = SplitCase;
    const MAX: u8 = SPLIT_TABLE_MAX;
    const SAMPLE: &[SplitCase] =
        &[SplitCase { vessels: [7, 4, 3] }, SplitCase { vessels: [4, 1, 3] }];

    fn legal(&self, [s, n, m, _]: [u64; 4]) -> Option<SplitCase> {
        let vessels = within([s, n, m], Self::MAX)?;
        (self.any_cups || s == n + m).then_some(SplitCase { vessels })
    }

    fn rule(&self) -> &'static str {
        "the judge only sends numbers from 1 to 100, with S = N + M unless --any-cups is given"
    }

    fn sweep(&self, size: u8) -> Source<SplitCase> {
        Source::listed(format!("inputs up to {size}"), self.cases(size))
    }

    fn usual_stages(&self, seed: u64) -> Vec<Stage<SplitCase>> {
        let legal = Split { any_cups: false }.cases(Self::MAX);
        let mut stages = vec![Stage::whole(Source::listed("legal inputs", legal))];
        if self.any_cups {
            let mut others = self.cases(Self::MAX);
            others.retain(|&SplitCase { vessels: [s, n, m] }| s != n + m);
            stages.push(Stage::timed(vec![Source::listed(
                "inputs with S ≠ N + M",
                shuffled(&others, seed),
            )]));
        }
        stages
    }

    fn explain(case: SplitCase, out: &mut Output) -> Result<()> {
        explain_split(case, out)
    }
}

impl Split {
    fn cases(&self, size: u8) -> Vec<SplitCase> {
        let legal = |[s, n, m]: [u8; 3]| self.legal([s, n, m, 0].map(u64::from));
        let mut cases: Vec<SplitCase> = triples(size).filter_map(legal).collect();
        cases.sort_by_key(|case| case.largest());
        cases
    }
}

fn triples(max: u8) -> impl Iterator<Item = [u8; 3]> {
    (1..=max).flat_map(move |a| (1..=max).flat_map(move |b| (1..=max).map(move |c| [a, b, c])))
}

fn within<const N: usize>(numbers: [u64; N], max: u8) -> Option<[u8; N]> {
    let fits = numbers.iter().all(|number| (1..=max.into()).contains(number));
    fits.then(|| numbers.map(|number| number as u8))
}
