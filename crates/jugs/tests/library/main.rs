//! The library through its public calls, against the live solver and a replayer.
//! `cargo xtask verify` adds every input of both tables.

mod fill;
mod plans;
mod split;
mod tap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

#[derive(Clone, Copy, Debug)]
struct Case {
    jugs: [u64; 3],
    target: u64,
}

/// Two sizes up to `max`, mostly of the shapes that stress the arithmetic.
fn pairs(max: u64) -> impl Strategy<Value = [u64; 2]> {
    let fibonacci = std::iter::successors(Some([1, 2]), |&[a, b]: &[u64; 2]| Some([b, a + b]));
    let fibonacci: Vec<_> = fibonacci.take_while(|&[_, b]| b <= max).collect();
    let units = max.isqrt().min(1000);
    prop_oneof![
        [1..=max, 1..=max],
        [1..=20_u64, 1..=max],
        (1..=max / units, [1..=units, 1..=units])
            .prop_map(|(factor, pair)| pair.map(|n| n * factor)),
        prop::sample::select(fibonacci),
    ]
}

/// Fill cases up to `max`, many of them with just too little water to fill both jugs.
fn cases(max: u64) -> impl Strategy<Value = Case> {
    let with_water = move |[a, b]: [u64; 2]| {
        let near_both = (a + b).saturating_sub(50).max(1)..=(a + b + 3).min(max);
        let water = prop_oneof![near_both, a.max(b)..=a + b, 1..=max];
        water.prop_flat_map(move |c| {
            (0..=c).prop_map(move |target| Case { jugs: [a, b, c], target })
        })
    };
    pairs(max / 2).prop_flat_map(with_water)
}

fn triples(max: u8) -> impl Iterator<Item = [u8; 3]> {
    (1..=max).flat_map(move |a| (1..=max).flat_map(move |b| (1..=max).map(move |c| [a, b, c])))
}

#[test]
fn the_tables_take_what_the_docs_say() {
    assert_eq!((jugs_data::fill_bytes(), jugs_data::split_bytes()), (394_218, 53_575));
}

#[test]
fn errors_and_answers_display_in_words() {
    use jugs::{BatchError, Error};

    let shown = [
        Error::ZeroJug.to_string(),
        Error::Overfull { level: 4, size: 3 }.to_string(),
        BatchError::Case { index: 7, error: Error::TooLarge { limit: 200 } }.to_string(),
        BatchError::Lengths { cases: 2, answers: 3 }.to_string(),
        jugs::fill([3, 5, 8], 4).unwrap().to_string(),
    ];
    let expected = [
        "a jug cannot have size 0",
        "a jug of size 3 cannot start with 4 litres",
        "case 7: a number is above the limit of 200",
        "there are 2 cases but places for 3 answers",
        "19 4",
    ];
    assert_eq!(shown, expected);
}

/// Only the generator calls these, so no lookup would notice a fault in them.
#[test]
fn the_embedded_tables_are_laid_out_as_the_generator_would() {
    use jugs_layout::fill::{JugSet, PAGE_LEN, PatternTable, Slot};
    use jugs_layout::split;

    let table = jugs_data::fill_table();
    for c in (1..=200).step_by(9) {
        for jugs in (1..=c).flat_map(|b| (1..=b).map(move |a| JugSet { a, b, c })) {
            let slot = Slot::of(jugs);
            let page = usize::from(table.pages[slot.pair()]);
            let stored = table.patterns[page * PAGE_LEN + usize::from(table.lines[slot.index()])];
            assert_eq!(PatternTable::entry(jugs), stored, "{jugs:?}");
        }
    }
    assert_eq!(jugs_data::SPLIT_JUDGED.len(), split::JUDGED);
    assert_eq!(split::keys().count(), 100 * 101 * 102 / 6);
}
