use jugs_kit::{Action, Names, Statement};

use crate::answer;

#[test]
fn every_answer_says_what_was_given_and_asked() {
    for (json, text) in [
        (
            r#"{"jugs":[8,5,3],"start":[0,0,3],"target":4,"closest":true,"minimize":"litres"}"#,
            "Given: jugs of 8, 5 and 3 litres, the 3 full, and no tap.\n\
             Goal: 4 litres in any jug, or else the closest below, pouring the fewest litres.\n\
             No jug can hold exactly 4 litres. The closest below is 3 litres, which takes no pouring.\n",
        ),
        (
            r#"{"jugs":[1],"tap":true,"total":1}"#,
            "Given: a jug of 1 litre, empty, with a tap and a drain.\n\
             Goal: 1 litre in all the jugs together, in the fewest moves.\n\
             Reaching the goal takes 1 move and 1 litre of pouring.\n",
        ),
        (
            r#"{"jugs":[3,5],"start":[1,2],"goal":[2,null],"avoid":[[0,3]]}"#,
            "Given: jugs of 3 and 5 litres, holding 1 and 2, and no tap.\n\
             Goal: 2 in A, avoiding (0, 3), in the fewest moves.\n\
             No solution: none of the 2 reachable states meets the goal.\n",
        ),
    ] {
        assert_eq!(answer(json).text().without_plan().to_string(), text);
        let (stated, _result) = text.trim_end().rsplit_once('\n').unwrap();
        assert_eq!(Statement::of(answer(json).puzzle()).to_string(), stated);
    }
}

#[test]
fn a_move_is_spelt_out_with_the_puzzles_own_names() {
    let split = Names::of(answer(r#"{"jugs":[8,5,3],"halves":true}"#).puzzle());
    for (names, arrow, words) in [
        (Names::LETTERS, "tap → B", "fill B"),
        (Names::LETTERS, "A → drain", "empty A"),
        (Names::LETTERS, "C → A", "pour C into A"),
        (split, "C → A", "pour M into S"),
    ] {
        assert_eq!(names.words(arrow.parse::<Action>().unwrap()), words);
    }
}

#[test]
fn a_long_plan_is_summarised_by_its_ends_and_its_loop() {
    for (json, summary) in [
        (
            r#"{"jugs":[2000,1,2000],"target":600}"#,
            "… 1180 more moves in a loop: C → A when C is full, A → B when B is empty, else B → C\n",
        ),
        (
            r#"{"jugs":[1,2000000000000],"tap":true,"target":1999999999400}"#,
            "… 1180 more moves in a loop: A → drain when A is full, tap → B when B is empty, else B → A\n",
        ),
        (
            r#"{"jugs":[1000,1,999],"halves":true}"#,
            "… 979 more moves in a loop: N → S when N is full, S → M when M is empty, else M → N\n",
        ),
        (
            r#"{"jugs":[1,2000],"tap":true,"target":600,"avoid":[[0,2000]]}"#,
            "… 1180 more moves, each one of: tap → A, A → B\n",
        ),
    ] {
        let text = answer(json).to_string();
        let table = text.lines().skip_while(|line| !line.contains("#  move"));
        assert!(text.contains(summary) && table.count() == 23, "{text}");
    }
    let whole = answer(r#"{"jugs":[2000,1,2000],"target":600}"#);
    assert_eq!(whole.text().most_moves(1200).to_string().lines().count(), 1205);
}
