use serde_json::json;

use crate::plans::replay;
use crate::run;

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
    assert_eq!(
        run(&format!("{puzzle} --json")).json(),
        json!({"pours": null, "poured": null, "plan": null})
    );
    assert!(run(puzzle).answer().starts_with("There is no solution"));
    assert_eq!(
        run(&format!("{puzzle} --closest --json")).json(),
        json!({"pours": 1, "poured": 4, "amount": 4, "plan": [{"from": "tap", "to": 0, "litres": 4}]})
    );
}

#[test]
fn contradictions_and_large_searches_are_refused() {
    for (args, cause) in [
        ("--jugs 3,0 --target 1", "size 0"),
        ("--jugs 3,5 --start 4,0 --target 1", "the start puts 4 litres in a jug of size 3"),
        ("--jugs 3,5 --start 1,1,1 --target 1", "the start needs one level for each of the 2 jugs"),
        ("--jugs 3,5 --goal 1", "the goal needs one level"),
        ("--jugs 3,5 --goal 1,1 --target 1", "cannot be used with"),
        ("--jugs 3,5 --goal 1,1 --closest", "cannot be used with"),
        ("--jugs 3,5", "required"),
        ("--jugs 9998,10000 --tap --target 1 --max-states 500", "limit of 500 states"),
    ] {
        assert_eq!(run(&format!("solve {args}")).refused(cause), "");
    }
}
