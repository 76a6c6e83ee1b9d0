//! `jugs solve` beside a plain breadth-first search, each looking for the farthest state.

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use super::print_heading;
use super::process::{jugs, peak_memory, rival, work};
use super::timing::race;

/// Few jugs and many, with a tap and without. Any fewer are answered by formula.
const SHAPES: [&str; 5] = [
    "--jugs 701,853,997 --tap",
    "--jugs 53,71,89,97 --tap",
    "--jugs 5,7,11,13,17,19 --tap",
    "--jugs 1500,877,653,389",
    "--jugs 32,19,17,13,11,7,5,3",
];

pub fn run() -> Result<()> {
    print_heading(&["Puzzle", "States", "The rival", "`jugs`", "Speed-up", "`jugs` by litres"]);
    SHAPES.into_iter().try_for_each(compare)
}

fn compare(shape: &str) -> Result<()> {
    let report = rival(&format!("search {shape}"))?.read()?;
    let [moves, states, farthest] = Vec::from_iter(report.split_whitespace())[..] else {
        bail!("the rival printed {report:?}");
    };
    let puzzle = format!("{shape} --goal {farthest}");
    let rival = rival(&format!("search {puzzle}"))?;
    let by_moves = jugs(&format!("solve {puzzle} --json"))?;
    let by_litres = jugs(&format!("solve {puzzle} --json --minimize litres"))?;
    let answer: Value = serde_json::from_str(&by_moves.read()?)?;
    ensure!(answer["pours"] == moves.parse::<u64>()?, "the rival takes {moves} moves for {puzzle}");

    let processes = [rival, by_moves, by_litres];
    let times = race(3, processes.each_ref().map(|it| work(it, 1)));
    let cell = |n: usize| peak_memory(&processes[n]).map(|peak| format!("{}, {peak} MB", times[n]));
    let [rival, by_moves, by_litres] = [cell(0)?, cell(1)?, cell(2)?];
    let millions = states.parse::<f64>()? / 1e6;
    let gain = times[0].0 / times[1].0;
    println!(
        "| `{shape}` | {millions:.1} million | {rival} | {by_moves} | {gain:.1}× | {by_litres} |"
    );
    Ok(())
}
