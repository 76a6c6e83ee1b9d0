//! Recipes against brute force with the live solver.

use std::collections::BTreeSet;

use jugs_cases::{Error, FillCase, MAX_COUNT, Mix, Recipe, SplitCase};
use jugs_core::{Goal, Puzzle, Survey};

fn recipe(mix: Mix, count: usize, max_size: u8) -> Recipe {
    Recipe { count, seed: 3, mix, max_size: Some(max_size.into()) }
}

fn all_fills(max: u8) -> Vec<FillCase> {
    let digit = |index: u32, place| (index / u32::from(max).pow(place) % u32::from(max)) as u8 + 1;
    let case = |i| FillCase { jugs: [digit(i, 0), digit(i, 1), digit(i, 2)], target: digit(i, 3) };
    (0..u32::from(max).pow(4)).map(case).collect()
}

fn set<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    items.into_iter().collect()
}

#[test]
fn every_mix_can_exhaust_a_small_domain_and_then_refuses() {
    for mix in [Mix::Tricky, Mix::Uniform, Mix::Costliest] {
        for max in [1, 2, 7, 19] {
            let all = set(all_fills(max));
            assert_eq!(set(jugs_cases::fill(&recipe(mix, all.len(), max)).unwrap()), all);
            let refusal = Error::TooFew { wanted: all.len() + 1, found: all.len() };
            assert_eq!(jugs_cases::fill(&recipe(mix, all.len() + 1, max)), Err(refusal));
        }
        let splits = set(jugs_cases::split(&recipe(mix, 4950, 100)).unwrap());
        assert_eq!(splits.len(), 4950);
        assert!(
            splits
                .iter()
                .all(|&SplitCase { vessels: [s, n, m] }| s == n + m && n.min(m) > 0 && s <= 100)
        );
        assert_eq!(
            jugs_cases::split(&recipe(mix, 4951, 100)),
            Err(Error::TooFew { wanted: 4951, found: 4950 })
        );
    }
}

#[test]
fn any_count_gives_that_many_different_cases() {
    for mix in [Mix::Tricky, Mix::Uniform, Mix::Difficulty(9)] {
        for count in [0, 1, 2, 5, 19, 100, 1500, 30_000] {
            let cases = jugs_cases::fill(&recipe(mix, count, 200)).unwrap();
            assert_eq!((cases.len(), set(cases).len()), (count, count), "{mix:?}");
        }
    }
}

#[test]
fn a_difficulty_finds_exactly_the_puzzles_that_take_so_many_pours() {
    let mut survey = Survey::default();
    let mut fewest = |FillCase { jugs, target }: FillCase| {
        let puzzle = Puzzle::new(&jugs.map(u64::from), Goal::Amount(target.into())).unwrap();
        let plan = puzzle.start(&[0, 0, jugs[2].into()]).unwrap().solve().unwrap();
        let shown = survey.fill(jugs)[usize::from(target)].pours;
        plan.map(|plan| plan.pours() as u32).filter(|&fewest| shown == u64::from(fewest))
    };
    let rated: Vec<_> = all_fills(14).into_iter().map(|case| (case, fewest(case))).collect();
    for pours in 0..18 {
        let expected =
            set(rated.iter().filter(|(_, rating)| *rating == Some(pours)).map(|(case, _)| *case));
        let make = |count| jugs_cases::fill(&recipe(Mix::Difficulty(pours), count, 14));
        assert_eq!(set(make(expected.len()).unwrap()), expected, "{pours} pours");
        assert!(make(expected.len() + 1).is_err(), "{pours} pours");
    }

    for SplitCase { vessels } in jugs_cases::split(&recipe(Mix::Difficulty(7), 20, 100)).unwrap() {
        let plan = Puzzle::split(vessels.map(u64::from)).unwrap().solve().unwrap();
        assert_eq!(plan.unwrap().pours(), 7);
    }
}

#[test]
fn the_costliest_are_the_costliest() {
    let mut survey = Survey::default();
    let mut poured = |case: FillCase| survey.fill(case.jugs)[usize::from(case.target)].poured;
    let mut all: Vec<u128> = all_fills(24).into_iter().map(&mut poured).collect();
    all.sort_by(|x, y| y.cmp(x));
    for count in [1, 50, 5000] {
        let found = jugs_cases::fill(&recipe(Mix::Costliest, count, 24)).unwrap();
        assert_eq!(found.into_iter().map(&mut poured).collect::<Vec<_>>(), all[..count]);
    }
    assert_eq!(poured(jugs_cases::fill(&recipe(Mix::Costliest, 1, 200)).unwrap()[0]), 15_050);
}

#[test]
fn a_seed_always_means_the_same_cases() {
    let make = |seed| jugs_cases::fill(&Recipe { seed, ..Recipe::new(2) }).unwrap();
    assert_ne!(make(1), make(2));
    // A change here changes every file that someone has made from a seed.
    assert_eq!(
        make(1),
        [
            FillCase { jugs: [137, 30, 196], target: 10 },
            FillCase { jugs: [28, 116, 154], target: 128 }
        ]
    );
    let splits = jugs_cases::split(&Recipe { seed: 1, ..Recipe::new(2) }).unwrap();
    assert_eq!(splits, [SplitCase { vessels: [94, 45, 49] }, SplitCase { vessels: [60, 53, 7] }]);
}

#[test]
fn limits_are_refused() {
    assert_eq!(jugs_cases::fill(&Recipe::new(MAX_COUNT + 1)), Err(Error::TooMany));
    assert_eq!(jugs_cases::fill(&recipe(Mix::Uniform, 1, 0)), Err(Error::MaxSize { limit: 200 }));
    assert_eq!(
        jugs_cases::split(&recipe(Mix::Uniform, 1, 101)),
        Err(Error::MaxSize { limit: 100 })
    );
}
