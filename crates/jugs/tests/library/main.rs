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
