//! Making, solving and grading many small puzzles, as a benchmark for a language model does.

use std::iter::repeat_with;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use jugs_core::{Goal, Move, Place, Plan, Puzzle};
use serde_json::{Value, json};

use super::print_heading;
use super::process::{Process, input_file};
use super::timing::{Nanos, race};

const PUZZLES: usize = 2_000;
const JUG_COUNTS: [usize; 4] = [3, 3, 3, 4];
const REPLIES_EACH: usize = 8;
const PARS: RangeInclusive<u64> = 10..=22;
const PROSE_LEN: usize = 1_500;

pub fn run() -> Result<()> {
    let (mut puzzles, mut replies) = (String::new(), String::new());
    for jugs in JUG_COUNTS.into_iter().cycle().take(PUZZLES) {
        let (mut puzzle, plan) =
            repeat_with(|| random_puzzle(jugs)).flatten().next().expect("it never ends");
        puzzles += &format!("{puzzle}\n");
        for attempt in 0..REPLIES_EACH {
            puzzle["plan"] = reply(&plan, attempt % 2).into();
            replies += &format!("{puzzle}\n");
        }
    }
    print_heading(&["`jugs …`", "Lines written", "For each"]);
    time("puzzles --count 2000 --tap --moves 10 --max-size 100 --json", "", |line| {
        line["par"] == 10
    })?;
    time("solve --input - --json", &puzzles, |line| {
        line["pours"].as_u64().is_some_and(|par| PARS.contains(&par))
    })?;
    time("grade --input - --json", &replies, |line| {
        line["verdict"] == "optimal" || line["verdict"] == "solved"
    })
}

/// Prints the time for each line of output, once all are found to be as expected.
fn time(args: &str, input: &str, is_expected: impl Fn(&Value) -> bool) -> Result<()> {
    let input = input_file(input)?;
    let process = Process::jugs(args)?.reading(&input);
    let output = process.output()?;
    for line in output.lines() {
        ensure!(is_expected(&serde_json::from_str(line)?), "`jugs {args}` wrote {line}");
    }
    let [time] = race(3, [process.work()]);
    let lines = output.lines().count();
    println!("| `{args}` | {lines} | {} |", Nanos(time.0 / lines as f64));
    Ok(())
}

/// Jugs of up to 13 litres, a tap, and exact levels to reach, if their par suits.
fn random_puzzle(jugs: usize) -> Option<(Value, Plan)> {
    let sizes = Vec::from_iter((0..jugs).map(|_| fastrand::u64(2..=13)));
    let goal = Vec::from_iter(sizes.iter().map(|&size| Some(fastrand::u64(..=size))));
    let json = json!({ "jugs": sizes, "tap": true, "goal": goal });
    let plan = Puzzle::with_tap(&sizes, Goal::Levels(goal)).ok()?.solve().ok()??;
    PARS.contains(&plan.pours()).then_some((json, plan))
}

/// Prose, and then a JSON list of moves in `<answer>` tags, which starts with so many detours.
fn reply(plan: &Plan, detours: usize) -> String {
    let mut moves =
        Vec::from_iter(["fill A", "empty A"].repeat(detours).into_iter().map(String::from));
    moves.extend(plan.steps().map(|step| words(step.pour)));

    let mut prose = String::from("Let me work through this, keeping track of every jug.\n\n");
    let steps = Vec::from_iter(plan.steps());
    for (number, step) in (1..).zip(steps.iter().cycle()) {
        if prose.len() >= PROSE_LEN {
            break;
        }
        let words = words(step.pour);
        let levels = step.levels;
        prose +=
            &format!("{number}. Next I try **{words}**, after which the jugs hold {levels:?}.\n");
    }
    format!("{prose}\n<answer>{}</answer>", json!(moves))
}

fn words(Move { from, to, .. }: Move) -> String {
    let letter = |jug: usize| char::from(b'A' + jug as u8);
    match (from, to) {
        (Place::Jug(from), Place::Jug(to)) => format!("pour {}->{}", letter(from), letter(to)),
        (Place::Jug(from), _) => format!("empty {}", letter(from)),
        (_, Place::Jug(to)) => format!("fill {}", letter(to)),
        _ => unreachable!("every move has a jug"),
    }
}
