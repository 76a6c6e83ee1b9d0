use serde_json::{Value, json};

use crate::{feed, run};

const DIE_HARD: &str = "--jugs 3,5 --tap --target 4";

#[test]
fn one_plan_exits_by_whether_it_solves_the_puzzle() {
    let table = run(&format!("solve {DIE_HARD}")).answer();
    for (plan, verdict, pours, status) in [
        (&*table, "optimal", json!(6), 0),
        ("empty A; fill B; B → A; empty A; B → A; fill B; B → A", "solved", json!(7), 0),
        ("fill B", "unsolved", json!(1), 1),
        ("fill B\npour B into B", "illegal", json!(1), 1),
        ("shake B", "unreadable", json!(null), 1),
    ] {
        let outcome = feed(&format!("grade {DIE_HARD} --json"), plan);
        let grade: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_eq!(
            (outcome.status, &grade["verdict"], &grade["pours"], &grade["par"]),
            (Some(status), &json!(verdict), &pours, &json!(6))
        );
    }
    let none = run("solve --jugs 3,5 --target 4").answer();
    assert!(feed("grade --jugs 3,5 --target 4", none).answer().starts_with("optimal"));
}

#[test]
fn a_batch_grades_nonsense_too_and_ends_with_a_tally() {
    let line = |id: u32, plan: &str| {
        format!(r#"{{"id":{id},"jugs":[3,5],"tap":true,"target":2,"plan":{plan}}}"#)
    };
    let plans = [r#""fill B, pour B A""#, r#"["fill A"]"#, "null", "42", r#"[{"from":0,"to":0}]"#];
    let input: String = (1..).zip(plans).map(|(id, plan)| line(id, plan) + "\n").collect();
    let outcome = feed("grade --input - --json", &*input);
    let grades = outcome.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(
        grades
            .map(|grade| format!("{} {}", grade["id"], grade["verdict"].as_str().unwrap()))
            .collect::<Vec<_>>(),
        ["1 optimal", "2 unsolved", "3 unreadable", "4 unreadable", "5 illegal"]
    );
    let tally = "5 plans: 1 optimal, 0 solved, 1 unsolved, 1 illegal, 2 unreadable\n";
    assert_eq!((outcome.status, &*outcome.stderr), (Some(0), tally));

    let planless = feed("grade --input -", r#"{"jugs":[3,5],"target":4}"#);
    assert_eq!(planless.stdout, "line 1: unreadable: the plan is empty or missing\n");
}

#[test]
fn made_puzzles_feed_solve_and_grade() {
    let made = run("puzzles --count 30 --tap --moves 4-6 --seed 5 --json").answer();
    let graded = feed("grade --input -", &*made);
    assert!(graded.stderr.starts_with("30 plans: 30 optimal"), "{graded:?}");
    let solved = feed("solve --input - --json --no-plan", &*made).answer();
    let values = |lines: &str, key: &str| -> Vec<Value> {
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[key].take()).collect()
    };
    assert_eq!(values(&solved, "pours"), values(&made, "par"));
    assert_eq!(values(&solved, "id"), (1..=30).collect::<Vec<_>>());
    run("puzzles --count 500 --max-size 6").refused("try larger jugs");
}

#[test]
fn a_puzzle_too_large_to_search_costs_its_line_alone() {
    let large = r#"{"id":"big","jugs":[53,71,89],"tap":true,"target":1,"plan":"fill A"}"#;
    let small = r#"{"jugs":[3,5],"tap":true,"target":3,"plan":"fill A"}"#;
    let outcome = feed("grade --input - --json --max-states 9", [small, large, small].join("\n"));
    let lines = outcome.refused("2 optimal, 0 solved, 0 unsolved, 0 illegal, 0 unreadable, 1 not");
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        [&lines[0]["score"], &lines[1]["id"], &lines[2]["score"]],
        [&json!(1.0), &json!("big"), &json!(1.0)]
    );
    assert!(lines[1]["error"].as_str().unwrap().contains("limit of 9 states"));
}

#[test]
fn whatever_we_print_reads_back_as_its_own_puzzle_or_is_refused() {
    let fill = "--jugs 8,3,7 --start 0,0,7 --target 1 --closest --minimize litres";
    let split = "--jugs 8,5,3 --halves";
    for (printer, input, puzzle) in [
        ("fill 8 3 7 1 --plan", "", fill),
        ("fill 8 3 7 1 --plan --json", "", fill),
        ("fill --plan", "8 3 7 1", fill),
        ("split --plan", "8 5 3", split),
        ("solve --input -", r#"{"id":"w3","jugs":[8,5,3],"halves":true}"#, split),
        ("solve --input -", r#"{"jugs":[8,5,3],"halves":true}"#, split),
        ("solve --jugs 4,3 --tap --goal 2,_ --plans 1", "", "--jugs 4,3 --tap --goal 2,_"),
        ("solve --jugs 3,5 --tap --target 7", "", "--jugs 3,5 --tap --target 7"),
        ("solve --jugs 3,5 --start 3,0 --target 4", "", "--jugs 3,5 --start 3,0 --target 4"),
        ("split 8 5 3 --plan", "", split),
        ("split 8 5 3 --plan --json", "", split),
        ("split 7 4 3 --plan --json", "", "--jugs 7,4,3 --halves"),
        ("judge poj3414", "3 5 4", DIE_HARD),
        ("judge uva571", "3 5 4", DIE_HARD),
    ] {
        let printed = feed(printer, input).stdout;
        assert!(feed(&format!("grade {puzzle}"), &*printed).answer().starts_with("optimal"));
        assert_eq!(feed("grade --input -", printed).refused("line 1"), "", "{printer}");
    }
}

#[test]
fn a_benchmark_has_prompts_and_impossible_puzzles_and_answers_that_score_in_full() {
    let made =
        run("puzzles --count 20 --tap --split test --impossible 4 --unit pints --shuffle --prompt --no-plan").answer();
    let lines: Vec<Value> = made.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| line["prompt"].as_str().unwrap().contains("<answer>")));
    assert!(made.contains(" pints") && !made.contains(" litres"));
    assert_eq!(lines.iter().filter(|line| line["par"].is_null()).count(), 4);
    let replied = lines.iter().cloned().map(|mut line| {
        line["plan"] = line["answer"].clone();
        format!("{line}\n")
    });
    let graded = feed("grade --input -", replied.collect::<String>());
    assert!(graded.stderr.starts_with("20 plans: 20 optimal"), "{graded:?}");
    assert!(lines.iter().all(|line| line.get("plan").is_none()));
    assert_eq!(feed("solve --input - --json", &*made).answer().lines().count(), 20);
}
