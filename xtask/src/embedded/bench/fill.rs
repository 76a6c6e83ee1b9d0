//! Fill lookups beside a flat array, the live solver, and the pattern worked out with no table.

use std::hint::black_box;
use std::iter::{once, repeat_with, zip};

use jugs::{FILL_TABLE_MAX, FillCase, SmallFill, Vectors};
use jugs_core::Puzzle;
use jugs_layout::fill::{Candidates, JugSet, Pattern};

use super::flat::Flat;
use super::{Row, race};

const CASES: usize = 2_000_000;
const BATCH: usize = 256;
const VALID: &str = "the cases are in the table";

pub fn run() {
    let mut rng = fastrand::Rng::new();
    let mut random = repeat_with(|| {
        let [a, b, c, target] = [(); 4].map(|()| rng.u8(1..=FILL_TABLE_MAX));
        FillCase { jugs: [a, b, c], target }
    });
    let uniform: Vec<_> = random.by_ref().take(CASES).collect();
    let is_hard = |&FillCase { jugs: [a, b, c], target }: &FillCase| a.max(b).max(target) < c;
    let hard: Vec<_> = random.filter(is_hard).take(CASES).collect();

    let flat = Flat::new();
    println!("The flat array takes {} MB.\n", flat.bytes() / 1_000_000);
    compare("Single calls", single_rows(&uniform, &flat), single_rows(&hard, &flat));
    println!();
    compare("Batches of 256", batch_rows(&uniform, &flat), batch_rows(&hard, &flat));
    println!();
    compare("Short batches, for each case", short_rows(&uniform), short_rows(&hard));
}

/// Prints each row's times, and their ratios to the first row's.
fn compare(title: &str, mut uniform: Vec<Row<'_>>, mut hard: Vec<Row<'_>>) {
    let times = [race(&mut uniform), race(&mut hard)];
    println!("| {title} | Uniform | Hard |\n| --- | --- | --- |");
    for (index, row) in uniform.iter().enumerate() {
        let cell =
            |times: &Vec<f64>| format!("{:.1} ns, {:.2}×", times[index], times[index] / times[0]);
        println!("| {} | {} | {} |", row.name, cell(&times[0]), cell(&times[1]));
    }
}

fn single_rows<'a>(cases: &'a [FillCase], flat: &'a Flat) -> Vec<Row<'a>> {
    vec![
        Row::chained("`jugs::fill`", cases, |case| {
            let answer = jugs::fill(case.jugs.map(u64::from), case.target.into());
            answer.map_or(0, |answer| answer.amount + answer.poured as u64)
        }),
        Row::chained("no table", cases, without_table),
        Row::chained("flat array", cases, |case| {
            let answer = flat.answer(case);
            u64::from(answer.amount) + u64::from(answer.poured)
        }),
        Row::chained("`jugs-core`", &cases[..CASES / 20], |case| {
            let plan = Puzzle::fill(case.jugs.map(u64::from), case.target.into())
                .and_then(|puzzle| puzzle.solve());
            plan.ok().flatten().map_or(0, |plan| plan.poured() as u64)
        }),
    ]
}

/// The same early exit and the same unpacking as a lookup, with Euclid in place of the table.
#[inline(always)]
fn without_table(case: FillCase) -> u64 {
    let jugs = JugSet::new(case.jugs);
    if case.target >= jugs.c {
        return jugs.c.into();
    }
    let pattern = || Pattern::of(jugs.map(u64::from)).map(|coefficient| coefficient as i64);
    let best =
        Candidates::choose(jugs.map(i64::from), pattern, case.target.into(), Candidates::best);
    (best.amount + best.poured) as u64
}

fn batched<'a>(
    name: String,
    cases: &'a [FillCase],
    size: usize,
    answer: impl Fn(&[FillCase], &mut [SmallFill]) + 'a,
) -> Row<'a> {
    Row::new(name, move || {
        let mut answers = [SmallFill::default(); BATCH];
        for batch in cases.chunks(black_box(size)) {
            answer(batch, &mut answers[..batch.len()]);
            black_box(&answers);
        }
        cases.len()
    })
}

fn batch_rows<'a>(cases: &'a [FillCase], flat: &'a Flat) -> Vec<Row<'a>> {
    let on_vectors = |vectors: Vectors| {
        let name = format!("`jugs::fill_batch`, {}", vectors.name());
        batched(name, cases, BATCH, move |cases, out| vectors.fill_batch(cases, out).expect(VALID))
    };
    let mut rows: Vec<_> = Vectors::available().map(on_vectors).collect();
    rows.reverse();
    rows.push(batched("flat array".into(), cases, BATCH, |cases, out| {
        flat.answer_batch(cases, out)
    }));
    rows
}

/// Unlike those in a chain, these single calls are free to overlap, as a batch's cases are.
fn short_rows(cases: &[FillCase]) -> Vec<Row<'_>> {
    let singly = batched("`jugs::fill` in a loop".into(), cases, BATCH, |cases, answers| {
        for (case, answer) in zip(cases, answers) {
            let full = jugs::fill(case.sizes(), case.target.into()).expect(VALID);
            *answer = SmallFill { amount: full.amount as u16, poured: full.poured as u16 };
        }
    });
    let in_batches = |size| {
        let name = format!("`jugs::fill_batch` of {size}");
        batched(name, cases, size, |cases, out| jugs::fill_batch(cases, out).expect(VALID))
    };
    once(singly).chain([1, 4, 8, 16, 32, 64, 65].map(in_batches)).collect()
}
