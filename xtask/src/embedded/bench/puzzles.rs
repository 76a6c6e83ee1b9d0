//! Making, solving and grading many small puzzles, as a benchmark for a language model does.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use super::print_heading;
use super::process::{input_file, jugs, work};
use super::timing::race;

const ORDER: &str = "puzzles --count 2000 --tap --moves 10 --max-size 100 --prompt --no-plan";
const REPLIES_EACH: usize = 8;
const PROSE: &str = "Next I try **pour B into A**, after which the jugs hold [3, 2, 0].\n";
const PROSE_LEN: usize = 1_500;

pub fn run() -> Result<()> {
    print_heading(&["`jugs …`", "Lines written", "For each"]);
    let puzzles = time(ORDER, &[])?;
    time("solve --input - --json", &puzzles)?;

    let prose = PROSE.repeat(PROSE_LEN / PROSE.len());
    let mut replies = Vec::new();
    for mut puzzle in puzzles {
        let answer = puzzle["answer"].as_str().context("a puzzle has no answer")?;
        puzzle["plan"] = format!("{prose}<answer>{answer}</answer>").into();
        replies.extend(vec![puzzle; REPLIES_EACH]);
    }
    time("grade --input - --json", &replies).map(drop)
}

/// Returns the lines of output, and prints the time for each. All must have the moves of the order.
fn time(args: &str, input: &[Value]) -> Result<Vec<Value>> {
    let input = input_file(&input.iter().join("\n"))?;
    let process = jugs(args)?.stdin_path(input.path());
    let lines: Vec<Value> = process.read()?.lines().map(serde_json::from_str).try_collect()?;
    ensure!(lines.iter().all(|line| line["pours"] == 10), "`jugs {args}` gives other answers");
    let [time] = race(3, [work(&process, lines.len())]);
    println!("| `{args}` | {} | {time} |", lines.len());
    Ok(lines)
}
