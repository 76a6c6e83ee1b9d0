//! Benchmarks, worksheet links and progress rest on seeds and levels, so their puzzles never change.
//! The choice even depends on which of two equal plans the search finds.

use jugs_cases::{Order, level, puzzles};
use jugs_core::{Goal, Puzzle};

fn hash(exercises: impl IntoIterator<Item = (Puzzle, u64)>) -> u64 {
    let numbers = exercises.into_iter().flat_map(|(puzzle, par)| {
        let &Goal::Amount(target) = puzzle.goal() else { panic!("{puzzle:?}") };
        [puzzle.sizes(), puzzle.levels(), &[target, par]].concat()
    });
    numbers.fold(0, |hash, number| hash.wrapping_mul(1_000_003).wrapping_add(number))
}

#[test]
fn orders_keep_their_puzzles() {
    for line in include_str!("stored/orders-1.txt").lines().skip(1) {
        let numbers: Vec<u64> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let [count, jugs, tap, least, most, max_size, seed, pinned] = numbers.try_into().unwrap();
        let usual = Order::new(count as usize, jugs as usize);
        let order = Order { tap: tap == 1, moves: least..=most, max_size, seed, ..usual };
        let made = puzzles(&order).unwrap().into_iter();
        assert_eq!(hash(made.map(|it| (it.puzzle, it.par.unwrap()))), pinned, "{line}");
    }
}

#[test]
fn levels_keep_their_puzzles() {
    let levels = (1..=1_200).chain([65_536, u32::MAX]).map(level);
    assert_eq!(hash(levels.map(|it| (it.puzzle, it.par))), 7252251065824300652);
}
