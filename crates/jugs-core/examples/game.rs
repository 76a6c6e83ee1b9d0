//! A pouring game on the terminal, with `Puzzle` as its rules and its hints.
//!
//! Run it with `cargo run -p jugs-core --example game`.

use std::error::Error;
use std::io;

use jugs_core::{Goal, Move, Puzzle};

fn describe(pour: Move) -> String {
    format!("pour {} from {} to {}", pour.litres, pour.from, pour.to)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(4))?;
    println!("Measure 4 litres with jugs of {:?}.", puzzle.sizes());

    let mut lines = io::stdin().lines();
    while !puzzle.is_solved() {
        println!(
            "\nThe jugs hold {:?}. Type a number, or anything else for a hint.",
            puzzle.levels()
        );
        let moves = puzzle.moves();
        for (number, &pour) in moves.iter().enumerate() {
            println!("  {number}: {}", describe(pour));
        }

        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        if let Some(pour) = line.trim().parse().ok().and_then(|number: usize| moves.get(number)) {
            puzzle.pour(pour.from, pour.to)?;
        } else if let Some(hint) = puzzle.hint()? {
            println!("Hint: {}.", describe(hint));
        }
    }
    println!("\nSolved: the jugs hold {:?}.", puzzle.levels());
    Ok(())
}
