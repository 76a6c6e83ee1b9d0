use jugs_kit::{Error, Game, Rule, Status};
use proptest::prelude::*;

use crate::{DIE_HARD, puzzle, puzzles, seeded};

fn play(game: &mut Game, action: &str) -> Result<u64, Error> {
    game.play(action.parse().unwrap()).map(|pour| pour.litres)
}

#[test]
fn won_and_stuck_are_told_apart_and_can_be_undone() {
    let mut game = Game::new(puzzle(r#"{"jugs":[3,5,9],"start":[1,1,2],"target":3}"#));
    assert_eq!((game.par(), game.status()), (Ok(Some(1)), Ok(Status::MovesLeft(1))));
    play(&mut game, "A → C").unwrap();
    assert_eq!((game.status(), game.hint()), (Ok(Status::Won), Ok(None)));
    game.restart();
    assert_eq!((game.undo(), game.levels()), (None, &[1, 1, 2][..]));

    let mut game = Game::new(puzzle(r#"{"jugs":[9,9,9],"start":[1,1,2],"target":3}"#));
    play(&mut game, "A → B").unwrap();
    assert_eq!((game.status(), game.hint()), (Ok(Status::Stuck), Ok(None)));
    assert_eq!(game.undo().map(|pour| pour.litres), Some(1));
    assert_eq!((game.levels(), game.status()), (&[1, 1, 2][..], Ok(Status::MovesLeft(1))));
}

#[test]
fn a_target_out_of_reach_is_won_at_the_closest_amount() {
    let mut game = Game::new(puzzle(r#"{"jugs":[2,4,8],"target":5,"closest":true}"#));
    play(&mut game, "C → B").unwrap();
    assert_eq!(game.status(), Ok(Status::Won));

    // Settling for less than the start allowed is no win.
    let json = r#"{"jugs":[9,9,9],"start":[2,2,3],"target":6,"closest":true}"#;
    let mut game = Game::new(puzzle(json));
    play(&mut game, "A → B").unwrap();
    assert_eq!(game.status(), Ok(Status::Stuck));
}

#[test]
fn an_illegal_move_names_its_rule_and_changes_nothing() {
    let mut game = Game::new(puzzle(r#"{"jugs":[3,5,8],"target":4,"avoid":[[3,0,5]]}"#));
    for (action, broken) in [
        ("fill A", Rule::NoTap),
        ("A → B", Rule::SourceEmpty),
        ("C → C", Rule::SamePlace),
        ("C → D", Rule::NoSuchJug),
        ("C → A", Rule::Avoided),
    ] {
        let error = play(&mut game, action).unwrap_err();
        assert!(matches!(error, Error::IllegalMove { rule, .. } if rule == broken), "{error}");
    }
    assert_eq!((game.levels(), game.history()), (&[0, 0, 8][..], &[][..]));
}

#[test]
fn hints_for_huge_jugs_take_no_search() {
    let json = r#"{"jugs":[1,1000000000000000],"tap":true,"target":1000000000}"#;
    let mut game = Game::new(puzzle(json)).max_states(1);
    play(&mut game, "fill B").unwrap();
    assert_eq!(game.status(), Ok(Status::MovesLeft(2_000_000_001)));
}

#[test]
fn par_and_score_are_both_in_the_puzzles_measure() {
    let mut game = Game::new(puzzle(r#"{"jugs":[3,5],"tap":true,"target":2,"minimize":"litres"}"#));
    play(&mut game, "fill B").unwrap();
    play(&mut game, "B → A").unwrap();
    assert_eq!((game.par(), game.cost()), (Ok(Some(8)), 8));
}

#[test]
fn a_win_takes_no_search() {
    let json = r#"{"jugs":[53,71,89,97],"tap":true,"target":18}"#;
    let mut game = Game::new(puzzle(json)).max_states(1);
    play(&mut game, "fill B").unwrap();
    assert_eq!(game.status(), Err(Error::TooManyStates { limit: 1 }));
    play(&mut game, "B → A").unwrap();
    assert_eq!((game.status(), game.hint()), (Ok(Status::Won), Ok(None)));
}

#[test]
fn halves_stay_those_of_the_start_throughout_a_game() {
    let json = r#"{"jugs":[4,2,1,1],"start":[4,0,0,0],"tap":true,"halves":true}"#;
    let mut game = Game::new(puzzle(json));
    for action in ["empty A", "fill C", "fill D", "fill A"] {
        play(&mut game, action).unwrap();
    }
    game.undo();
    assert_eq!((game.levels(), game.status()), (&[0, 0, 1, 1][..], Ok(Status::MovesLeft(2))));
}

#[test]
fn a_stored_game_opens_and_a_damaged_one_says_why() {
    let stored = include_str!("stored/game-1.json").trim_end();
    let mut game: Game = serde_json::from_str(stored).unwrap();
    assert_eq!((game.puzzle(), game.levels()), (&puzzle(DIE_HARD), &[0, 2][..]));
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    game.undo();
    assert_eq!(game.levels(), [3, 2]);

    for (good, bad, cause) in [
        (r#""version":1"#, r#""version":2"#, "format version 2"),
        (r#""to":0"#, r#""to":7"#, "move 2: "),
        ("[3,5]", "[3,0]", "size 0"),
    ] {
        let error = serde_json::from_str::<Game>(&stored.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_game_stored_with_postcard_opens_whole() {
    let game: Game = postcard::from_bytes(include_bytes!("stored/game-1.postcard")).unwrap();
    let json = r#"{"jugs":[3,5,7],"tap":true,"start":[1,0,0],"goal":[null,4,0],"avoid":[[3,5,7]],
        "minimize":"litres","unit":"gallons"}"#;
    assert_eq!(game.puzzle(), &puzzle(json));
    let moves = Vec::from_iter(game.history().iter().map(ToString::to_string));
    assert_eq!(moves, ["tap → B", "B → A", "A → drain"]);
    assert_eq!((game.levels(), game.cost()), (&[0, 3, 0][..], 10));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn hints_win_in_the_moves_promised_after_straying_and_saving(puzzle in puzzles(), strays: [u8; 2]) {
        let mut game = Game::new(puzzle);
        for stray in strays {
            let moves = game.legal_moves();
            if let Some(&pour) = moves.get(usize::from(stray) % 6) {
                game.play(pour.into()).unwrap();
            }
        }
        let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        let mut loaded: Game = postcard::from_bytes(&postcard::to_stdvec(&loaded).unwrap()).unwrap();
        prop_assert_eq!((loaded.puzzle(), loaded.history()), (game.puzzle(), game.history()));
        if let Status::MovesLeft(left) = game.status().unwrap() {
            for _ in 0..left {
                loaded.play(loaded.hint().unwrap().unwrap().into()).unwrap();
            }
            prop_assert_eq!(loaded.status(), Ok(Status::Won));
        }
    }
}
