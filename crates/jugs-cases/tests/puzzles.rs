//! Puzzles to order, against brute force with the live solver.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::ControlFlow;

use jugs_cases::{Exercise, Level, Order, OrderError, Part, level, puzzles, puzzles_watched};
use jugs_core::{Goal, Puzzle};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Ascending sizes, the target and par.
type Key = (Vec<u64>, u64, u64);

fn key(exercise: &Exercise) -> Key {
    key_of(&exercise.puzzle, exercise.par.unwrap())
}

fn key_of(puzzle: &Puzzle, par: u64) -> Key {
    let &Goal::Amount(target) = puzzle.goal() else { panic!("{puzzle:?}") };
    let mut sizes = puzzle.sizes().to_vec();
    sizes.sort();
    (sizes, target, par)
}

fn fewest(sizes: &[u64], tap: bool, target: u64) -> Option<u64> {
    // To find that out, the solver would try every state.
    sizes.iter().find(|&&size| size >= target)?;
    let puzzle = if tap { Puzzle::with_tap } else { Puzzle::new }(sizes, Goal::Amount(target));
    puzzle.unwrap().solve().unwrap().map(|plan| plan.pours())
}

/// The par of ascending sizes, if they are in lowest terms and every empty jug is needed.
fn rightful_par(sizes: &[u64], tap: bool, target: u64) -> Option<u64> {
    let par = fewest(sizes, tap, target)?;
    let is_needed = |jug: usize| {
        fewest(&[&sizes[..jug], &sizes[jug + 1..]].concat(), tap, target).is_none_or(|it| it > par)
    };
    let is_scaled = (2..=sizes[0]).any(|factor| sizes.iter().all(|size| size % factor == 0));
    (!is_scaled && (0..sizes.len() - usize::from(!tap)).all(is_needed)).then_some(par)
}

#[test]
fn an_order_can_have_every_such_puzzle_once_and_no_more() {
    for (jug_count, tap, moves, max_size) in [
        (2, true, 2..=8, 12),
        (2, false, 1..=3, 6),
        (3, true, 4..=4, 11),
        (3, false, 1..=99, 12),
        (4, false, 4..=6, 16),
    ] {
        let mut sets = vec![Vec::new()];
        for _ in 0..jug_count {
            let grow = |set: Vec<u64>| {
                (set.last().copied().unwrap_or(1)..=max_size)
                    .map(move |size| [&set[..], &[size]].concat())
            };
            sets = sets.into_iter().flat_map(grow).collect();
        }
        let rated = |sizes: &Vec<u64>, target| {
            Some((sizes.clone(), target, rightful_par(sizes, tap, target)?))
        };
        let expected: BTreeSet<Key> = (sets.iter())
            .flat_map(|sizes| (1..=max_size).filter_map(move |target| rated(sizes, target)))
            .filter(|(.., par)| moves.contains(par))
            .collect();

        let order = Order { tap, moves, max_size, ..Order::new(expected.len(), jug_count) };
        let made = puzzles(&order).unwrap();
        assert!(!made.is_empty() && made.is_sorted_by_key(|it| it.par));
        assert_eq!((made.len(), made.iter().map(key).collect()), (expected.len(), expected));
        let refusal = puzzles(&Order { count: order.count + 1, ..order });
        assert!(
            matches!(refusal, Err(OrderError::TooFew { found, why, .. }) if found == made.len() && why.starts_with("exist;"))
        );
    }
}

#[test]
fn the_defaults_give_varied_puzzles_for_any_number_of_jugs() {
    for (jug_count, tap) in
        (2..=6).flat_map(|jugs| [(jugs, true), (jugs, false)]).filter(|&it| it != (2, false))
    {
        let count = if jug_count <= 4 { 20 } else { 3 };
        let made = puzzles(&Order { tap, ..Order::new(count, jug_count) }).unwrap();
        let sets: HashSet<_> = made.iter().map(|it| it.puzzle.sizes()).collect();
        assert!(sets.len() == count && sets.iter().all(|sizes| !sizes.contains(&1)), "{sets:?}");
        for (sizes, target, par) in made.iter().map(key) {
            assert_eq!(rightful_par(&sizes, tap, target), Some(par));
        }
    }
}

#[test]
fn a_range_is_shared_evenly_and_plans_do_not_repeat() {
    // Each of these pars has more than ten plans. Par 6 has only five.
    let made =
        puzzles(&Order { tap: true, moves: 8..=11, max_size: 40, ..Order::new(40, 3) }).unwrap();
    assert!(made.iter().flat_map(|it| it.par).eq((8..=11).flat_map(|par| [par; 10])));
    let moves = |it: &Exercise| -> Vec<_> {
        it.puzzle
            .solve()
            .unwrap()
            .unwrap()
            .steps()
            .map(|step| (step.pour.from, step.pour.to))
            .collect()
    };
    assert_eq!(made.iter().map(moves).collect::<HashSet<_>>().len(), 40);
}

#[test]
fn a_seed_always_means_the_same_puzzles() {
    let make = |seed| -> Vec<Key> {
        puzzles(&Order { seed, ..Order::new(2, 3) }).unwrap().iter().map(key).collect()
    };
    assert_ne!(make(1), make(2));
    // A change here changes every worksheet that someone has made from a seed.
    assert_eq!(make(1), [(vec![8, 13, 17], 14, 5), (vec![5, 8, 18], 17, 9)]);
}

#[test]
fn levels_rise_differ_and_never_end() {
    let key = |level: &Level| key_of(&level.puzzle, level.par);
    let levels: Vec<_> = (1..=1_100).chain([u32::MAX - 1, u32::MAX]).map(level).collect();
    assert!(levels.is_sorted_by_key(|it| it.par) && levels[1_000].par == 500);
    assert_eq!(levels.iter().map(key).collect::<HashSet<_>>().len(), levels.len());
    for level in &levels {
        let (sizes, target, par) = key(level);
        assert_eq!(rightful_par(&sizes, level.puzzle.has_tap(), target), Some(par));
    }
    // A change here changes what the page's links and progress mean.
    assert_eq!(
        [0, 1, 99].map(|index| key(&levels[index])),
        [(vec![2, 3, 5], 4, 3), (vec![4, 11], 8, 4), (vec![37, 41, 99], 84, 53)]
    );
}

#[test]
fn a_refusal_says_what_would_give_more() {
    let any = || Order::new(5, 3);
    for (order, words) in [
        (Order { jug_count: 7, ..any() }, "from 2 to 6"),
        (Order { max_size: 0, ..any() }, "from 1 to 1000000"),
        (Order { count: 2_000_000, ..any() }, "limit of 1000000"),
        (Order { moves: 0..=3, ..any() }, "at least 1"),
        (Order { jug_count: 2, ..any() }, "add a tap"),
        (Order { tap: true, moves: 2..=2, ..any() }, "at least 3 moves"),
        (Order { impossible: 6, ..any() }, "cannot be more of them"),
        (Order { moves: 90..=u64::MAX, ..any() }, "0 of the 5 exist; try larger jugs, or a wider"),
        (Order { jug_count: 2, tap: true, moves: 7..=7, ..any() }, "an even number of moves"),
        (
            Order { count: 999, moves: 1..=99, max_size: 6, ..any() },
            "larger jugs, or fewer puzzles",
        ),
        (
            Order { jug_count: 6, tap: true, moves: 6..=6, max_size: 1000, ..any() },
            "long search; try a wider range of moves",
        ),
        (Order { tap: true, impossible: 2, max_size: 7, ..any() }, "same jugs as a solvable one"),
        (Order { tap: true, impossible: 5, max_size: 5, ..any() }, "0 of the 5 without a solution"),
    ] {
        let refusal = puzzles(&order).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

/// Ascending sizes and then the target, all divided by what divides the first `count` of them.
fn reduced(puzzle: &Puzzle, count: usize) -> Vec<u64> {
    let (mut numbers, target, _) = key_of(puzzle, 0);
    numbers.push(target);
    numbers.truncate(count);
    let divides = |factor: &u64| numbers.iter().all(|number| number % factor == 0);
    let divisor = (1..=numbers[0]).rfind(divides).unwrap();
    numbers.iter().map(|number| number / divisor).collect()
}

#[test]
fn train_and_test_share_no_set_of_jugs() {
    let sets = |part| -> HashSet<_> {
        let order = |seed| Order {
            split: Some(part),
            seed,
            tap: seed % 2 == 0,
            impossible: 30,
            ..Order::new(300, 3)
        };
        let made = (0..4).flat_map(|seed| puzzles(&order(seed)).unwrap());
        made.map(|it| reduced(&it.puzzle, 3)).collect()
    };
    let (train, test) = (sets(Part::Train), sets(Part::Test));
    assert!(train.len() > 300 && test.len() > 300 && train.is_disjoint(&test));
}

#[test]
fn impossible_puzzles_look_like_the_rest_and_stand_among_them() {
    for (jug_count, tap) in [(2, true), (3, true), (3, false), (4, true), (4, false)] {
        let order = Order { tap, impossible: 10, max_size: 40, ..Order::new(100, jug_count) };
        let made = puzzles(&order).unwrap();
        let distinct: HashSet<_> = made.iter().map(|it| reduced(&it.puzzle, 9)).collect();
        assert!(distinct.len() == 100 && made.iter().flat_map(|it| it.par).is_sorted());
        for Exercise { puzzle, par, .. } in &made {
            let (sizes, target, _) = key_of(puzzle, 0);
            assert!(target < sizes[jug_count - 1] && sizes[jug_count - 1] <= 40);
            assert_eq!(puzzle.solve().unwrap().map(|plan| plan.pours()), *par);
        }
        let impossible = |half: &[Exercise]| half.iter().filter(|it| it.par.is_none()).count();
        let (first, second) = (impossible(&made[..50]), impossible(&made[50..]));
        assert!(first + second == 10 && first > 0 && second > 0);
    }
}

fn orders_with_impossible_puzzles() -> impl Strategy<Value = Order> {
    let kinds = vec![(2, true), (3, true), (3, false), (4, true), (4, false)];
    let split = prop::option::of(prop::sample::select(vec![Part::Train, Part::Test]));
    (prop::sample::select(kinds), 1..=40_usize, any::<Index>(), 30..=60_u64, any::<u64>(), split)
        .prop_map(|((jug_count, tap), count, impossible, max_size, seed, split)| Order {
            tap,
            impossible: 1 + impossible.index(count),
            max_size,
            seed,
            split,
            ..Order::new(count, jug_count)
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_jugs_do_not_tell_which_puzzles_are_impossible(order in orders_with_impossible_puzzles()) {
        let made = puzzles(&order).unwrap();
        let (solvable, impossible): (Vec<_>, Vec<_>) = made.iter().partition(|it| it.par.is_some());
        prop_assert_eq!((made.len(), impossible.len()), (order.count, order.impossible));

        let mut unpaired = solvable.clone();
        for exercise in &impossible {
            let twin = unpaired.iter().position(|it| it.puzzle.sizes() == exercise.puzzle.sizes());
            twin.map(|twin| unpaired.swap_remove(twin));
        }
        prop_assert_eq!(solvable.len() - unpaired.len(), solvable.len().min(impossible.len()));

        let distinct: HashSet<_> = made.iter().map(|it| reduced(&it.puzzle, 9)).collect();
        prop_assert_eq!(distinct.len(), order.count);
        for Exercise { puzzle, par, .. } in &made {
            let mut lowest = reduced(puzzle, 9);
            let target = lowest.pop().unwrap();
            prop_assert!(puzzle.sizes().iter().all(|&size| size <= order.max_size));
            prop_assert_eq!(fewest(&lowest, order.tap, target), *par);
            prop_assert_eq!(rightful_par(&lowest, order.tap, target), *par);
            prop_assert!(par.is_none_or(|par| order.moves.contains(&par)));
        }
    }
}

#[test]
fn shuffling_changes_only_the_order_of_the_jugs() {
    for tap in [true, false] {
        let order = Order { tap, impossible: 50, max_size: 50, ..Order::new(600, 3) };
        let plain = puzzles(&order).unwrap();
        let shuffled = puzzles(&Order { shuffle: true, ..order }).unwrap();
        let mut orders = HashMap::<_, usize>::new();
        for (plain, Exercise { puzzle, par, .. }) in plain.iter().zip(&shuffled) {
            assert_eq!(key_of(&plain.puzzle, 0), key_of(puzzle, 0));
            assert_eq!((plain.par, puzzle.solve().unwrap().map(|it| it.pours())), (*par, *par));
            let is_twin = |it: &Exercise| it.par.is_some() && it.puzzle.sizes() == puzzle.sizes();
            assert!(shuffled.iter().any(is_twin));
            let [a, b, c] = puzzle.sizes().try_into().unwrap();
            *orders.entry([a < b, b < c, a < c]).or_default() += 1;
        }
        assert!(orders.len() == 6 && orders.values().all(|&count| count > 60), "{orders:?}");
    }
}

#[test]
fn a_long_order_can_be_watched_and_stopped() {
    let stop = |progress: jugs_cases::OrderProgress| match progress.chosen {
        ..5 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    assert_eq!(puzzles_watched(&Order::new(100, 3), stop), Err(OrderError::Stopped));
}
