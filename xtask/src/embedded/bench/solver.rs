//! The live solver's speed and memory, on searches that run to their end.

use std::fs;
use std::time::Instant;

use anyhow::Result;
use jugs_core::{Goal, Measure, Puzzle};

pub fn run() -> Result<()> {
    // No jug can hold this, so each search visits every reachable state.
    let never = || Goal::Amount(u64::MAX);
    let puzzles = [
        ("two jugs, tap", Puzzle::with_tap(&[999_983, 1_000_003], never())?),
        ("four jugs", Puzzle::new(&[600, 353, 263, 157], never())?),
        ("four jugs", Puzzle::new(&[1_200, 701, 523, 311], never())?),
        ("four jugs", Puzzle::new(&[2_400, 1_301, 1_103, 709], never())?),
        ("four jugs, tap", Puzzle::with_tap(&[53, 71, 89, 97], never())?),
        ("eight jugs", Puzzle::new(&[30, 17, 13, 11, 7, 5, 3, 2], never())?),
    ];
    println!("| Puzzle | Fewest | States | Time | States a second | Peak bytes a state |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, puzzle) in puzzles {
        for measure in [Measure::Pours, Measure::Litres] {
            let mut states = 0;
            let (watch, start) = (PeakMemory::watch(), Instant::now());
            puzzle.clone().minimize(measure).solve_with_progress(|reached| states = reached)?;
            let seconds = start.elapsed().as_secs_f64();
            let bytes = watch.and_then(PeakMemory::bytes).map(|bytes| bytes / states);
            println!(
                "| {name}: {:?} | {measure:?} | {states} | {seconds:.2} s | {:.1} million | {} |",
                puzzle.sizes(),
                states as f64 / seconds / 1e6,
                bytes.map_or("unknown".into(), |bytes| bytes.to_string()),
            );
        }
    }
    Ok(())
}

/// The whole process's peak resident memory from some moment on. Only Linux tells it.
struct PeakMemory;

impl PeakMemory {
    fn watch() -> Option<Self> {
        fs::write("/proc/self/clear_refs", "5").ok().map(|()| Self)
    }

    fn bytes(self) -> Option<usize> {
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.trim_end_matches("kB").trim().parse::<usize>().ok()? * 1024)
    }
}
