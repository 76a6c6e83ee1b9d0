//! The library's other calls.

use std::hint::black_box;
use std::iter::successors;

use jugs::{FILL_TABLE_MAX, MAX_SIZE, SPLIT_TABLE_MAX};

use super::{Row, race};

const CASES: usize = 200_000;

pub fn run() {
    let mut rng = fastrand::Rng::new();
    let mut hard = |max: u64| -> Vec<[u64; 4]> {
        let case = |_| {
            let c = rng.u64(max / 2..=max);
            [rng.u64(1..c), rng.u64(1..c), c, rng.u64(1..c)]
        };
        (0..CASES).map(case).collect()
    };
    let (small, million, huge) = (hard(FILL_TABLE_MAX.into()), hard(1_000_000), hard(MAX_SIZE));
    let with_bottle = |cases: Vec<[u64; 4]>| cases.into_iter().map(|[n, _, s, _]| [s, n, s - n]);
    let bottles: Vec<_> = with_bottle(hard(SPLIT_TABLE_MAX.into())).collect();
    let vats: Vec<_> = with_bottle(hard(MAX_SIZE)).collect();

    // Neighbouring Fibonacci numbers give Euclid's algorithm its most steps.
    let pairs = successors(Some([1, 2]), |&[a, b]| Some([b, a + b]));
    let [a, b] = pairs.take_while(|[a, b]| a + b <= MAX_SIZE).last().expect("1 + 2 is in range");
    let fibonacci: Vec<_> = huge.iter().map(|case| [a, b, a + b, case[3] % b]).collect();

    let fill =
        |[a, b, c, d]: [u64; 4]| jugs::fill([a, b, c], d).map_or(0, |fill| fill.poured as u64);
    let plan =
        |[a, b, c, d]: [u64; 4]| jugs::fill_plan([a, b, c], d).map_or(0, |plan| plan.pours());
    let split = |vessels| jugs::split(vessels).ok().flatten().unwrap_or(0);
    let mut rows = [
        Row::chained("`fill` up to 10⁶", &million, fill),
        Row::chained("`fill` up to 10¹⁸", &huge, fill),
        Row::chained("`fill`, Fibonacci jugs near 10¹⁸", &fibonacci, fill),
        Row::chained("`fill_plan` up to 200", &small, plan),
        Row::chained("`fill_plan` up to 10¹⁸", &huge, plan),
        Row::new("one pour of a plan near 10¹⁸", || {
            let plan =
                jugs::fill_plan(black_box([a, b, a + b]), b / 3).expect("the jugs are valid");
            plan.take(CASES).map(black_box).count()
        }),
        Row::new("one of the `amounts` near 10¹⁸", || {
            let amounts = jugs::amounts(black_box([a, b, a + b])).expect("the jugs are valid");
            amounts.take(CASES).map(black_box).count()
        }),
        Row::chained("`split` up to 100", &bottles, split),
        Row::chained("`split` up to 10¹⁸", &vats, split),
    ];
    let times = race(&mut rows);
    println!("| Call | Time |\n| --- | --- |");
    for (row, time) in rows.iter().zip(times) {
        println!("| {} | {time:.0} ns |", row.name);
    }
}
