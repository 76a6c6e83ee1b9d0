//! Fill lookups beside a flat array, the live solver, and the pattern worked out with no table.

use std::hint::black_box;
use std::iter::{repeat_with, zip};
use std::num::Wrapping;

use jugs::{FILL_TABLE_MAX, FillCase, SmallFill};
use jugs_core::Puzzle;
use jugs_layout::fill::{Fill, JugSet, Pattern};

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
    let (fill, split) = (jugs_data::fill_bytes(), jugs_data::split_bytes());
    println!("The tables take {} bytes: {fill} for Fill and {split} for Split.", fill + split);
    println!("The flat array takes {} MB.\n", flat.bytes() / 1_000_000);
    let given = [given(&uniform), given(&hard)];
    compare(
        "Single calls",
        single_rows(&uniform, &given[0], &flat),
        single_rows(&hard, &given[1], &flat),
    );
    println!();
    compare("Batches of 256", batch_rows(&uniform, &flat), batch_rows(&hard, &flat));
    println!("\n| For each case | Uniform | Hard |\n| --- | --- | --- |");
    for size in [1, 4, 16, 64] {
        let [uniform, hard] = [&uniform, &hard].map(|cases| {
            let times = race(&mut short_rows(&cases[..CASES / 4], size));
            format!("{:.1} ns, against {:.1} singly", times[0], times[1])
        });
        println!("| `jugs::fill_batch` of {size} | {uniform} | {hard} |");
    }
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

fn single_rows<'a>(cases: &'a [FillCase], given: &'a [Given], flat: &'a Flat) -> Vec<Row<'a>> {
    vec![
        Row::chained("`jugs::fill`", cases, |case| {
            let answer = jugs::fill(case.jugs.map(u64::from), case.target.into());
            answer.map_or(0, |answer| answer.amount + answer.poured as u64)
        }),
        Row::chained("no table", cases, |case| {
            unpacked(case, |jugs| Pattern::of(jugs.map(u64::from)))
        }),
        Row::chained("the pattern given", given, |(case, pattern)| {
            unpacked(case, |_| pattern.map(|count| count.0.into()))
        }),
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

/// The same early exit and the same unpacking as a lookup, with the pattern from elsewhere.
#[inline(always)]
fn unpacked(case: FillCase, pattern: impl FnOnce(JugSet<u32>) -> Pattern<i64>) -> u64 {
    #[inline(never)]
    fn work_out(
        a: u32,
        b: u32,
        c: u32,
        target: u32,
        pattern: impl FnOnce(JugSet<u32>) -> Pattern<i64>,
    ) -> Fill<i64> {
        let jugs = JugSet { a, b, c };
        Fill::of(jugs.map(i64::from), || pattern(jugs), target.into())
    }

    let JugSet { a, b, c } = JugSet::new(case.jugs.map(u32::from));
    if u32::from(case.target) >= c {
        return c.into();
    }
    let best = work_out(a, b, c, case.target.into(), pattern);
    (best.amount + best.poured) as u64
}

/// A case and its pattern, which so costs nothing to find. No table of patterns could do better.
type Given = (FillCase, Pattern<Wrapping<i16>>);

fn given(cases: &[FillCase]) -> Vec<Given> {
    let pattern = |case: &FillCase| {
        Pattern::of(JugSet::new(case.sizes())).map(|count| Wrapping(count as i16))
    };
    cases.iter().map(|case| (*case, pattern(case))).collect()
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
    let mut rows = vec![batched("`jugs::fill_batch`".into(), cases, BATCH, |cases, out| {
        jugs::fill_batch(cases, out).expect(VALID)
    })];
    rows.push(batched("flat array".into(), cases, BATCH, |cases, out| {
        flat.answer_batch(cases, out)
    }));
    rows
}

/// Unlike those in a chain, these single calls are free to overlap, as a batch's cases are.
fn short_rows(cases: &[FillCase], size: usize) -> [Row<'_>; 2] {
    let together = batched("together".into(), cases, size, |cases, answers| {
        jugs::fill_batch(cases, answers).expect(VALID);
    });
    let singly = batched("singly".into(), cases, size, |cases, answers| {
        for (case, answer) in zip(cases, answers) {
            let full = jugs::fill(case.sizes(), case.target.into()).expect(VALID);
            *answer = SmallFill { amount: full.amount as u16, poured: full.poured as u16 };
        }
    });
    [together, singly]
}
