use serde_json::json;

use crate::plans::replay;
use crate::{feed, run};

#[test]
fn plans_replay_to_their_goals() {
    let answer = run("solve --jugs 3,5 --tap --target 4 --json").json();
    assert_eq!(replay(&answer["plan"], &[3, 5], &[0, 0]), (vec![3, 4], 19));
    assert_eq!((&answer["pours"], &answer["poured"]), (&json!(6), &json!(19)));

    let answer = run("solve --jugs 24,13,11,5 --start 24,0,0,0 --goal 8,8,8,0 --json").json();
    assert_eq!(replay(&answer["plan"], &[24, 13, 11, 5], &[24, 0, 0, 0]).0, [8, 8, 8, 0]);
    assert_eq!(answer["pours"], 6);
}

#[test]
fn the_two_measures_can_disagree() {
    let poured = |measure| {
        run(&format!("solve --jugs 1,85,150 --target 49 --json --minimize {measure}")).json()["poured"].take()
    };
    assert_eq!([poured("pours"), poured("litres")], [156, 98]);
}

#[test]
fn no_solution_is_an_answer_and_closest_falls_back() {
    let puzzle = "solve --jugs 4,6 --tap --target 5";
    let answer = run(&format!("{puzzle} --json")).json();
    assert!(["pours", "poured", "plan"].iter().all(|key| answer.get(key) == Some(&json!(null))));
    assert!(
        answer["reason"]
            .as_str()
            .unwrap()
            .ends_with("multiple of 2, but the goal is no such multiple")
    );
    let answer = run(&format!("{puzzle} --closest --json")).json();
    assert_eq!(
        (&answer["amount"], &answer["plan"]),
        (&json!(4), &json!([{"from": "tap", "to": 0, "litres": 4}]))
    );

    assert!(
        run("solve --jugs 3,5 --tap --goal 4,_")
            .answer()
            .contains("No solution: the goal does not fit")
    );
    let closed = run("solve --jugs 3,5 --target 4").answer();
    assert!(
        closed.contains("the 5 full, and no tap")
            && closed.ends_with("(--tap), it takes 6 moves.\n")
    );
}

#[test]
fn a_tip_is_given_just_where_following_it_solves_the_puzzle() {
    let rules = ["", "--no-drain", "--drain", "--tap", "--start 0,6", "--start 1,0 --no-drain"];
    for (jugs, rule) in ["4,6", "5,6"].into_iter().flat_map(|jugs| rules.map(|it| (jugs, it))) {
        let solve = |rest: &str| format!("solve --jugs {jugs} {rule} {rest}");
        let pours = |rest: &str| run(&solve(&format!("{rest} --json"))).json()["pours"].as_u64();
        for target in [2, 3, 4, 7, 10] {
            let goal = format!("--target {target}");
            let text = run(&solve(&goal)).answer();
            let is_impossible = text.contains("No solution");

            let with_a_tap =
                (is_impossible && rule != "--tap").then(|| pours(&format!("{goal} --tap")));
            let told =
                text.split_once("(--tap), it takes ").map(|(_, rest)| rest.split(' ').next());
            assert_eq!(
                told.flatten().map(|it| it.parse().unwrap()),
                with_a_tap.flatten(),
                "{text}"
            );

            let total = format!("--total {target}");
            assert_eq!(text.contains(&total), target > 6 && pours(&total).is_some(), "{text}");
        }
    }
}

#[test]
fn options_cover_the_rules_that_people_bring() {
    for (args, pours) in [
        ("--jugs 2,7 --tap --total 9", 2),
        ("--jugs 1000000000000000000,999999999999999999 --tap --total 1999999999999999999", 2),
        ("--jugs 9,4 --tap --start 9,0 --target 3 --avoid 0,4 --avoid 1,1 --minimize moves", 15),
        ("--jugs 7 --tap --target 7 --minimize liters", 1),
        ("--jugs 8,5,3 --halves", 7),
        ("--jugs 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,9 --target 7", 2),
        ("--jugs 1,1000000000000 --tap --target 500000000", 1_000_000_000),
    ] {
        let answer = run(&format!("solve {args} --json --no-plan")).json();
        assert!(answer["pours"] == pours && answer.get("plan").is_none(), "{args}: {answer}");
    }
}

#[test]
fn a_stream_of_puzzles_is_answered_in_order_up_to_a_bad_line() {
    let good = "{\"id\":\"w3\",\"jugs\":[3,5],\"tap\":true,\"target\":4}\n";
    let answer = feed("solve --input - --json", good).answer();
    assert!(answer.starts_with("{\"id\":\"w3\",") && answer.contains("\"pours\":6,"));
    assert_eq!(feed("solve --input - --json", &*answer).answer(), answer);
    assert!(feed("solve --input -", good).answer().starts_with("Puzzle \"w3\":\nGiven: "));
    for (bad, cause) in [
        (r#"{"jugs":[3,5],"strat":[0,0],"target":4}"#, "line 3: unknown field `strat`"),
        (
            r#"{"jugs":[1,99999999],"tap":true,"target":5000001}"#,
            "line 3: the plan has 10000002 moves",
        ),
    ] {
        let outcome = feed("solve --input - --json", format!("{good}\n{bad}\n{good}"));
        assert_eq!(outcome.refused(cause), answer);
    }
}

#[test]
fn contradictions_and_large_searches_are_refused() {
    for (args, cause) in [
        ("--jugs 3,0 --target 1", "size 0"),
        ("--jugs 3,,5 --target 1", "empty"),
        ("--input - --tap", "cannot be used with"),
        ("--jugs 1,99999999 --tap --target 5000001 --json", "--no-plan"),
        ("--jugs 3,5 --start 4,0 --target 1", "the start puts 4 in a jug of size 3"),
        ("--jugs 3,5 --start 1,1,1 --target 1", "the start needs one level for each of the 2 jugs"),
        ("--jugs 3,5 --goal 1", "the goal needs one level"),
        ("--jugs 3,5 --goal 1,1 --target 1", "cannot be used with"),
        ("--jugs 3,5 --goal 1,1 --closest", "cannot be used with"),
        ("--jugs 3,5", "required"),
        ("--jugs 9997,9998,10000 --tap --target 5000 --max-states 500", "limit of 500 states"),
    ] {
        assert_eq!(run(&format!("solve {args}")).refused(cause), "");
    }
}
