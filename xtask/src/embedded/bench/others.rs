//! The library's other calls.

use std::hint::black_box;
use std::iter::successors;

use jugs::Measure;
use jugs::tap::{self, Goal};
use jugs::{FILL_TABLE_MAX, MAX_SIZE, SPLIT_TABLE_MAX};

use super::{Row, race};

const CASES: usize = 200_000;

/// Three jugs and a target.
type Case = [u64; 4];

pub fn run() {
    plans();
    split();
    beyond_tables();
    beside_tap();
}

fn plans() {
    let cases = hard(FILL_TABLE_MAX.into());
    let shortest = |[a, b, c, d]: Case| jugs::shortest_plan([a, b, c], d).map_or(0, whole_plan);
    let fewest = |[a, b, c, d]: Case| jugs::fewest_pours([a, b, c], d).ok().flatten().unwrap_or(0);
    let mut rows = [
        Row::chained("`fill`", &cases, fill),
        Row::chained("`fill_plan`", &cases, fill_plan),
        Row::chained("`shortest_plan`", &cases, shortest),
        Row::chained("`fewest_pours`", &cases, fewest),
    ];
    print_ratios("Hard cases up to 200", &mut rows);
}

/// Independent calls, as a program that reads the judge's input makes them.
fn split() {
    fn in_loop<'a>(name: &str, cases: &'a [[u64; 3]], f: impl Fn([u64; 3]) -> u64 + 'a) -> Row<'a> {
        Row::new(name, move || {
            black_box(black_box(cases).iter().map(|&vessels| f(vessels)).sum::<u64>());
            cases.len()
        })
    }

    let side = usize::from(SPLIT_TABLE_MAX);
    let legal: Vec<_> =
        (2..=side as u64).flat_map(|s| (1..s).map(move |n| [s, n, s - n])).collect();
    let judged: Vec<_> = (0..CASES).map(|_| legal[fastrand::usize(..legal.len())]).collect();
    let mut array = vec![0; side * side];
    for &vessels @ [_, n, m] in &legal {
        array[n as usize * side + m as usize] = by_formula(vessels) as u8;
    }
    let any_cups = bottles(SPLIT_TABLE_MAX.into(), |[n, m, s, _]| [s, n, m]);
    let mut rows = [
        in_loop("`split`", &judged, split_pours),
        in_loop("the gcd formula", &judged, by_formula),
        in_loop("a bare array", &judged, |[_, n, m]| array[n as usize * side + m as usize].into()),
        in_loop("`split`, other cups", &any_cups, split_pours),
    ];
    print_ratios("The judge's Split inputs, in a loop", &mut rows);
}

/// Split where the bottle exactly fills both cups, by the binary gcd, which beats Euclid's here.
fn by_formula([bottle, n, m]: [u64; 3]) -> u64 {
    let (mut x, mut y) = (n >> n.trailing_zeros(), m >> m.trailing_zeros());
    while x != y {
        (x, y) = (x.min(y), x.abs_diff(y) >> x.wrapping_sub(y).trailing_zeros());
    }
    let units = bottle / (x << (n | m).trailing_zeros());
    if units.is_multiple_of(2) { units - 1 } else { 0 }
}

fn beyond_tables() {
    let (million, huge, worst) = (hard(1_000_000), hard(MAX_SIZE), fibonacci());
    let [a, b, c, _] = worst[0];
    let exact = bottles(MAX_SIZE, |[n, _, s, _]| [s, n, s - n]);
    let even = bottles(MAX_SIZE, |[n, m, s, _]| [s.next_multiple_of(2), n, m]);
    let split_plan = |vessels| jugs::split_plan(vessels).ok().flatten().map_or(0, whole_plan);
    let mut rows = [
        Row::chained("`fill` up to 10⁶", &million, fill),
        Row::chained("`fill` up to 10¹⁸", &huge, fill),
        Row::chained("`fill`, Fibonacci jugs near 10¹⁸", &worst, fill),
        Row::chained("`fill_plan` up to 10¹⁸", &huge, fill_plan),
        Row::new("one move of a plan near 10¹⁸", || {
            let plan = jugs::fill_plan(black_box([a, b, c]), b / 3).expect("the jugs are valid");
            plan.take(CASES).map(black_box).count()
        }),
        Row::new("one of the `amounts` near 10¹⁸", || {
            let amounts = jugs::amounts(black_box([a, b, c])).expect("the jugs are valid");
            amounts.take(CASES).map(black_box).count()
        }),
        Row::chained("`split` up to 10¹⁸, S = N + M", &exact, split_pours),
        Row::chained("`split_plan` up to 10¹⁸, any cups", &even, split_plan),
    ];
    print_times("Beyond the tables", &mut rows);
}

fn beside_tap() {
    let (small, huge, worst) = (hard(40_000), hard(MAX_SIZE), fibonacci());
    let fewest =
        |[a, b, _, d]: Case| tap::fewest_pours([a, b], d % a.max(b)).ok().flatten().unwrap_or(0);
    // A start in which neither jug is empty or full has the most openings to try.
    let plan = |[a, b, _, d]: Case, measure| {
        tap::plan([a, b], [a / 2, b / 3], Goal::Closest(d / 2), measure).ok().flatten()
    };
    let by = |measure| move |case| plan(case, measure).map_or(0, |plan| black_box(plan).pours());
    let mut rows = [
        Row::chained("`tap::fewest_pours` up to 40,000", &small, fewest),
        Row::chained("`tap::fewest_pours` up to 10¹⁸", &huge, fewest),
        Row::chained("`tap::plan` by moves up to 10¹⁸", &huge, by(Measure::Pours)),
        Row::chained("`tap::plan` by litres up to 10¹⁸", &huge, by(Measure::Litres)),
        Row::chained("`tap::plan`, Fibonacci jugs near 10¹⁸", &worst, by(Measure::Litres)),
        Row::new("one move of a plan near 10¹⁸", || {
            let plan = plan(black_box(worst[0]), Measure::Pours).expect("some amount is closest");
            plan.take(CASES).map(black_box).count()
        }),
    ];
    print_times("Two jugs and a tap", &mut rows);
}

/// Cases in which the empty jugs and the target are all below the full jug.
fn hard(max: u64) -> Vec<Case> {
    let case = |_| {
        let c = fastrand::u64(max / 2..=max);
        [fastrand::u64(1..c), fastrand::u64(1..c), c, fastrand::u64(1..c)]
    };
    (0..CASES).map(case).collect()
}

fn bottles(max: u64, vessels: impl Fn(Case) -> [u64; 3]) -> Vec<[u64; 3]> {
    hard(max).into_iter().map(vessels).collect()
}

/// Neighbouring Fibonacci numbers give Euclid's algorithm its most steps.
fn fibonacci() -> Vec<Case> {
    let pairs = successors(Some([1, 2]), |&[a, b]| Some([b, a + b]));
    let [a, b] = pairs.take_while(|[a, b]| a + b <= MAX_SIZE).last().expect("1 + 2 is in range");
    (0..CASES).map(|_| [a, b, a + b, fastrand::u64(..b)]).collect()
}

#[inline(always)]
fn fill([a, b, c, d]: Case) -> u64 {
    jugs::fill([a, b, c], d).map_or(0, |fill| fill.amount + fill.poured as u64)
}

#[inline(always)]
fn fill_plan([a, b, c, d]: Case) -> u64 {
    jugs::fill_plan([a, b, c], d).map_or(0, whole_plan)
}

/// Keeps the compiler from working out only the plan's length.
#[inline(always)]
fn whole_plan(plan: jugs::Plan<3>) -> u64 {
    black_box(&plan);
    plan.pours()
}

#[inline(always)]
fn split_pours(vessels: [u64; 3]) -> u64 {
    jugs::split(vessels).expect("the vessels are valid").unwrap_or(0)
}

fn print_times(title: &str, rows: &mut [Row<'_>]) {
    print(title, rows, |time, _| format!("{time:.0} ns"));
}

fn print_ratios(title: &str, rows: &mut [Row<'_>]) {
    print(title, rows, |time, first| format!("{time:.1} ns, {:.2}×", time / first));
}

fn print(title: &str, rows: &mut [Row<'_>], cell: impl Fn(f64, f64) -> String) {
    let times = race(rows);
    println!("| {title} | Time |\n| --- | --- |");
    for (row, &time) in rows.iter().zip(&times) {
        println!("| {} | {} |", row.name, cell(time, times[0]));
    }
    println!();
}
