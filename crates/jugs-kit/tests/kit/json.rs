use jugs_kit::{Puzzle, Request, solve};
use proptest::prelude::*;

use crate::{DIE_HARD, puzzle, puzzles, seeded};

#[test]
fn stored_answers_read_back_and_are_answered_alike() {
    for line in include_str!("stored/answers-1.jsonl").lines() {
        let request: Request = line.parse().unwrap();
        let answer = solve(&request.puzzle).unwrap();
        let written = serde_json::to_string(&request.reply(&answer)).unwrap();
        // A reason is for people, and its words may change.
        assert_eq!(written.split(r#""reason":"#).next(), line.split(r#""reason":"#).next());
    }
}

#[test]
fn a_data_frames_floats_and_nulls_mean_what_they_should() {
    let exported =
        r#"{"jugs":[3.0,5],"tap":true,"start":null,"target":4.0,"total":null,"minimize":"moves"}"#;
    assert_eq!(puzzle(exported), puzzle(DIE_HARD));
}

#[test]
fn a_bad_puzzle_is_refused_with_its_cause() {
    for (json, cause) in [
        (r#"{"jugs":[3,5],"target":4,"strat":[0,0]}"#, "unknown field `strat`"),
        (r#"{"jugs":[3,5],"target":4,"target":2}"#, "duplicate field `target`"),
        (r#"{"id":1,"jugs":[3,5],"target":4,"id":2}"#, "duplicate field `id`"),
        (r#"{"jugs":[8,3,7],"target":1,"amount":1,"poured":6}"#, "a line of `jugs fill`"),
        (r#"{"jugs":[3,5],"target":4,"unit":"firkins"}"#, "`unit` must be one of litres, gallons"),
        (r#"{"target":4}"#, "missing field `jugs`"),
        (r#"{"jugs":[3,5]}"#, "exactly one of"),
        (r#"{"jugs":[3,5],"target":4,"total":4}"#, "exactly one of"),
        (r#"{"jugs":[3,5],"total":4,"closest":true}"#, "`closest` needs a `target`"),
        (r#"{"jugs":[3,5],"target":4.5}"#, "a whole number"),
        (r#"{"jugs":[3,5],"target":-4}"#, "a whole number"),
        (r#"{"jugs":[3,9007199254740993.0],"target":4}"#, "plain digits"),
        (r#"{"jugs":[3,1000000000000000001],"target":4}"#, "10^18"),
        (r#"{"jugs":[3,5],"target":4,"minimize":"time"}"#, "`minimize`"),
        (r#"{"jugs":[3,5],"target":4,"avoid":[[1]]}"#, "one level for each"),
    ] {
        let error = json.parse::<Request>().unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_answer_reads_back_as_its_puzzle(asked in puzzles()) {
        let json = serde_json::to_string(&solve(&asked).unwrap()).unwrap();
        prop_assert_eq!(puzzle(&json), asked);
    }

    #[test]
    fn a_puzzle_is_stored_as_itself(puzzle in puzzles()) {
        let json = serde_json::to_string(&puzzle).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Puzzle>(&json).unwrap(), &puzzle);
        prop_assert_eq!(postcard::from_bytes::<Puzzle>(&postcard::to_stdvec(&puzzle).unwrap()), Ok(puzzle));
    }
}
