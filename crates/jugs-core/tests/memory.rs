//! The search under an allocator that has only so much. One test, since the allocator is shared.

use std::alloc::System;

use cap::Cap;
use jugs_core::{Error, Goal, Measure, Puzzle};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

fn within<T>(bytes: usize, job: impl FnOnce() -> T) -> T {
    ALLOCATOR.set_limit(ALLOCATOR.allocated() + bytes).unwrap();
    let outcome = job();
    ALLOCATOR.set_limit(usize::MAX).unwrap();
    outcome
}

fn solve_within(bytes: usize, puzzle: &Puzzle) -> Result<bool, Error> {
    within(bytes, || puzzle.solve().map(|plan| plan.is_some()))
}

#[test]
fn memory_follows_the_limit_and_running_out_is_an_error() {
    const LIMIT: u64 = 100_000;
    let huge: Vec<u64> = (1..=16).map(|jug| u64::MAX / 2 - 3_u64.pow(2 * jug)).collect();
    let shapes: [(&[u64], usize); 5] = [
        (&[999_983, 1_000_003], 1),
        (&[701, 853, 997], 1),
        (&[53, 71, 89, 97, 101], 1),
        (&huge[..2], 2),
        (&huge, 16),
    ];
    for measure in [Measure::Pours, Measure::Litres] {
        for (sizes, words) in shapes {
            let puzzle = Puzzle::with_tap(sizes, Goal::Amount(u64::MAX)).unwrap().minimize(measure);
            let promised = LIMIT as usize * (150 + 18 * words);
            assert_eq!(
                solve_within(promised, &puzzle.clone().max_states(LIMIT)),
                Err(Error::TooManyStates { limit: LIMIT })
            );
            assert_eq!(solve_within(3_000_000, &puzzle), Err(Error::OutOfMemory), "{puzzle:?}");
            let amounts = || puzzle.amounts(jugs_core::unwatched);
            assert_eq!(within(3_000_000, amounts), Err(Error::OutOfMemory), "{puzzle:?}");
        }

        // As the memory grows, each stage in turn is the one that runs out.
        let long = Puzzle::with_tap(&[1, 100_000], Goal::Amount(50_000)).unwrap().minimize(measure);
        let outcomes = (1..).map(|steps| solve_within(steps * 400_000, &long));
        let (failures, first) =
            outcomes.enumerate().find(|(_, solved)| *solved != Err(Error::OutOfMemory)).unwrap();
        assert!(failures > 5 && first == Ok(true));
    }
}
