//! No legal case needs more of anything, in any of the usual programs, than one of `Judge::extremes`.
//!
//! A failure names the cases that are missing, which is how they were found.

use std::iter::zip;
use std::ops::RangeInclusive;

use itertools::iproduct;
use jugs_core::Measure;
use jugs_judge::Case;

use crate::programs::{Levels, Program, Push, Run, Take, Visit};
use crate::{case, judge};

/// Dijkstra's search in its three forms, which is breadth first where moves are counted.
const SEARCHES: [Program; 3] = [
    Program { take: Take::Cheapest, push: Push::Cheaper },
    Program { take: Take::Cheapest, push: Push::Unvisited },
    Program { take: Take::Cheapest, push: Push::All },
];
const PLAIN_QUEUE: Program = Program { take: Take::Oldest, push: Push::Cheaper };
const DEPTH_FIRST: Program = Program { take: Take::Newest, push: Push::Unvisited };
const LOOPS: [Program; 2] = [
    Program { take: Take::Oldest, push: Push::Loop(0) },
    Program { take: Take::Oldest, push: Push::Loop(1) },
];

/// A judge's question, as its programs see it.
struct Problem {
    judge: &'static str,
    programs: Vec<Program>,
    measure: Measure,
    /// Whether the level of a jug is a target that is met, given the sizes and all the levels.
    counts: fn(usize, Levels, Levels) -> bool,
    /// The case that asks these jugs for this target, if there is one.
    case: fn(Levels, u64) -> Option<Case>,
}

fn fill() -> Problem {
    Problem {
        judge: "fill",
        programs: [&SEARCHES[..], &[PLAIN_QUEUE]].concat(),
        measure: Measure::Litres,
        counts: |_, _, _| true,
        case: |[a, b, c], target| Some(Case([a, b, c, target])),
    }
}

fn split() -> Problem {
    Problem {
        judge: "split",
        programs: SEARCHES.to_vec(),
        measure: Measure::Pours,
        counts: |_, [.., bottle], levels| levels.iter().filter(|&it| 2 * it == bottle).count() == 2,
        case: |[n, m, bottle], target| (target == bottle / 2).then(|| case([bottle, n, m])),
    }
}

fn boj2251() -> Problem {
    Problem {
        judge: "boj2251",
        programs: [&SEARCHES[..], &[DEPTH_FIRST]].concat(),
        measure: Measure::Pours,
        counts: |jug, _, [a, ..]| jug == 2 && a == 0,
        case: |sizes, _| Some(case(sizes)),
    }
}

fn with_tap(judge: &'static str) -> Problem {
    Problem {
        judge,
        programs: [&SEARCHES[..], &LOOPS].concat(),
        measure: Measure::Pours,
        counts: |jug, _, _| jug < 2,
        case: |[a, b, _], target| Some(case([a, b, target])),
    }
}

/// Two jugs of these sizes, and a third that just fills both.
fn pairs(sizes: RangeInclusive<u64>) -> impl Iterator<Item = Levels> + Clone {
    iproduct!(sizes.clone(), sizes).map(|(a, b)| [a, b, a + b])
}

/// Three jugs. One that is larger than the full one acts as if it were just as large.
fn triples(full: RangeInclusive<u64>) -> impl Iterator<Item = Levels> + Clone {
    full.flat_map(|c| iproduct!(1..=c, 1..=c).map(move |(a, b)| [a, b, c]))
}

#[test]
fn split_and_poj3414_on_every_case() {
    split().assert_covered(pairs(1..=99).filter(|&[.., bottle]| bottle <= 100));
    with_tap("poj3414").assert_covered(pairs(1..=100));
}

#[test]
fn pour1_and_uva571_near_their_limits() {
    with_tap("pour1").assert_covered(pairs(39_998..=40_000));
    // Any plan will do here, and the target may be wanted in either jug or in B.
    let mut uva571 = with_tap("uva571");
    uva571.programs.push(DEPTH_FIRST);
    uva571.assert_covered(pairs(990..=1000));
    Problem { counts: |jug, _, _| jug == 1, ..uva571 }.assert_covered(pairs(990..=1000));
}

#[test]
fn fill_and_boj2251_near_their_limits() {
    let largest = triples(199..=200).filter(|&[a, b, c]| (a + b).abs_diff(c) <= 4);
    fill().assert_covered(largest.clone());
    boj2251().assert_covered(largest);
}

#[test]
#[ignore = "it takes minutes"]
fn fill_on_every_case() {
    fill().assert_covered(triples(1..=200));
}

#[test]
#[ignore = "it takes minutes"]
fn boj2251_on_every_case() {
    // Water that the other two jugs have no room for never moves, and changes nothing.
    boj2251().assert_covered(triples(1..=200).filter(|&[a, b, c]| c <= a + b));
}

/// When a program's needs are counted. The last two differ where the goal is out of reach: a program
/// then runs to its end, but what it loses on the way cannot change its answer.
const MOMENTS: [&str; 3] = ["in all", "until it stops", "up to the goal"];

/// What it may have too little room for.
const NEEDS: [&str; 5] = ["states", "pushes", "place among the pushes", "moves", "litres"];

fn needs(visit: Visit) -> [u64; NEEDS.len()] {
    [visit.states, visit.pushes, visit.place, visit.moves, visit.litres]
}

type Records = [[Record; NEEDS.len()]; MOMENTS.len()];

/// A case that needs so much. Of two that need as much, a key case is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Record {
    need: u64,
    is_key: bool,
    case: Case,
}

impl Problem {
    #[track_caller]
    fn assert_covered(&self, jugs: impl Iterator<Item = Levels> + Clone) {
        let mut missing = Vec::new();
        for &program in &self.programs {
            let records = self.records(program, jugs.clone());
            for ((moment, what), record) in zip(iproduct!(MOMENTS, NEEDS), records.as_flattened()) {
                if !record.is_key {
                    missing.push(format!("{program:?}, {what} {moment}: {record:?}"));
                }
            }
        }
        assert!(missing.is_empty(), "{} lacks:\n{}", self.judge, missing.join("\n"));
    }

    /// The cases that need most.
    fn records(&self, program: Program, jugs: impl Iterator<Item = Levels>) -> Records {
        let judge = judge(self.judge);
        let extremes = judge.extremes();
        let mut records = Records::default();
        for sizes in jugs {
            let run = program.explore(sizes, self.measure);
            let end = end_of(&run);
            for (target, goal) in zip(0.., self.goals(program, sizes, &run)) {
                let Some(case) = (self.case)(sizes, target) else { continue };
                let needs = [end, goal.unwrap_or(end), goal.unwrap_or_default()].map(needs);
                for (record, &need) in zip(records.as_flattened_mut(), needs.as_flattened()) {
                    if need >= record.need && judge.domain.allows(case) {
                        let is_key = extremes.contains(&case);
                        *record = Record { need, is_key, case }.max(*record);
                    }
                }
            }
        }
        records
    }

    /// The visit that answers each target, from 0 to one more than all the water.
    fn goals(&self, program: Program, sizes: Levels, run: &Run) -> Vec<Option<Visit>> {
        let mut goals: Vec<Option<Visit>> = vec![None; sizes[2] as usize + 2];
        for (&visit, jug) in iproduct!(&run.visits, 0..3) {
            if (self.counts)(jug, sizes, visit.levels) {
                let goal = goals[visit.levels[jug] as usize].get_or_insert(visit);
                if program.push == Push::Cheaper
                    && visit.cost(self.measure) < goal.cost(self.measure)
                {
                    *goal = visit;
                }
            }
        }
        goals
    }
}

/// The most that a whole run has counted.
fn end_of(run: &Run) -> Visit {
    let most = |count: fn(&Visit) -> u64| run.visits.iter().map(count).max().unwrap();
    Visit {
        states: most(|visit| visit.states),
        pushes: run.pushes,
        moves: most(|visit| visit.moves),
        litres: most(|visit| visit.litres),
        ..Visit::default()
    }
}
