//! A pouring game on the terminal, which keeps its progress in a file.
//!
//! Run it with `cargo run -p jugs-kit --example game`.

use std::error::Error;
use std::{fs, io};

use jugs_kit::{Game, Goal, Puzzle, Statement, Status};

const FILE: &str = "saved-game.json";

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Puzzle::with_tap(&[3, 5], Goal::Amount(4))?);
    let Statement { given, goal, .. } = Statement::of(game.puzzle());
    println!("Given: {given}.\nGoal: {goal}.");
    println!("Type fill A, empty B, pour A B and so on, or hint, undo, restart, save or load.");

    let mut lines = io::stdin().lines();
    loop {
        print!("\nThe jugs hold {:?}. ", game.levels());
        match game.status()? {
            Status::Won => break,
            Status::MovesLeft(moves) => println!("It can be won in {moves}."),
            Status::Stuck => println!("You are stuck: undo or restart."),
        }
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        if let Err(error) = obey(line.trim(), &mut game) {
            println!("No: {error}.");
        }
    }
    println!("Won in {} moves; par is {}.", game.history().len(), game.par()?.unwrap_or(0));
    Ok(())
}

fn obey(line: &str, game: &mut Game) -> Result<(), Box<dyn Error>> {
    match line {
        "hint" => println!("Try {}.", game.hint()?.ok_or("no move helps")?),
        "undo" => println!("Took back {}.", game.undo().ok_or("no move was made")?),
        "restart" => game.restart(),
        "save" => fs::write(FILE, serde_json::to_string(game)?)?,
        "load" => *game = serde_json::from_str(&fs::read_to_string(FILE)?)?,
        _ => println!("Poured {} litres.", game.play(line.parse()?)?.litres),
    }
    Ok(())
}
