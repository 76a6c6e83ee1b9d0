//! The live solver's speed and memory, on searches that visit every reachable state.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Result, ensure};
use jugs_core::{Error, Goal, Measure, Puzzle};

type Constructor = fn(&[u64], Goal) -> Result<Puzzle, Error>;

const PUZZLES: [(&[u64], Constructor); 6] = [
    (&[999_983, 1_000_003], Puzzle::with_tap),
    (&[600, 353, 263, 157], Puzzle::new),
    (&[1_200, 701, 523, 311], Puzzle::new),
    (&[2_400, 1_301, 1_103, 709], Puzzle::new),
    (&[53, 71, 89, 97], Puzzle::with_tap),
    (&[30, 17, 13, 11, 7, 5, 3, 2], Puzzle::new),
];
const MEASURES: [Measure; 2] = [Measure::Pours, Measure::Litres];

pub fn run() -> Result<()> {
    println!("| Jugs | Fewest | States | Time | States a second | Peak bytes a state |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for row in 0..PUZZLES.len() * MEASURES.len() {
        let status =
            Command::new(env::current_exe()?).args(["search", &row.to_string()]).status()?;
        ensure!(status.success(), "search {row} failed");
    }
    Ok(())
}

pub fn search(row: usize) -> Result<()> {
    let ((sizes, make), measure) = (PUZZLES[row / MEASURES.len()], MEASURES[row % MEASURES.len()]);
    let puzzle = make(sizes, Goal::Amount(u64::MAX))?.minimize(measure);
    let (mut states, start) = (0, Instant::now());
    puzzle.solve_with_progress(|reached| states = reached)?;
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "| {sizes:?}{} | {measure:?} | {states} | {seconds:.2} s | {:.1} million | {} |",
        if puzzle.has_tap() { ", tap" } else { "" },
        states as f64 / seconds / 1e6,
        peak_memory().map_or("unknown".into(), |bytes| (bytes / states).to_string()),
    );
    Ok(())
}

/// The whole process's peak resident bytes. Only Linux tells them.
fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}
