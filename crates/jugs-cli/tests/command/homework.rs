use serde_json::json;

use crate::{feed, run, run_on};

const DIE_HARD: &str = "solve --jugs 3,5 --tap --target 4";

#[test]
fn every_best_plan_is_counted_and_some_are_listed() {
    let puzzle = "--jugs 4,3 --tap --goal 2,_";
    let answer = run(&format!("solve {puzzle} --plans 1 --json")).answer();
    let json = feed("solve --input - --plans 9 --json", answer).json();
    assert_eq!((&json["best_plans"], json["plans"].as_array().unwrap().len()), (&json!(2), 2));
    let text = run(&format!("solve {puzzle} --plans 1")).answer();
    assert!(text.contains("There are 2 best plans.") && !text.contains("Plan 2"));
    assert!(feed(&format!("grade {puzzle}"), text).answer().starts_with("optimal"));
    assert!(run(&format!("solve {puzzle} --all")).stderr.contains("--plans"));

    let none = run("solve --jugs 4,6 --tap --target 5 --plans 3 --json").json();
    assert_eq!((&none["best_plans"], &none["plans"]), (&json!(0), &json!([])));
}

#[test]
fn a_graph_goes_to_standard_output_or_to_a_file_of_its_kind() {
    let graph = run(&format!("{DIE_HARD} --dot -")).answer();
    assert!(graph.starts_with("digraph") && graph.ends_with("}\n"));

    let folder = tempfile::tempdir().unwrap();
    let [picture, source] = ["states.gv", "main.cpp"].map(|name| folder.path().join(name));
    for path in [&picture, &source] {
        std::fs::write(path, "old").unwrap();
    }
    assert!(run_on(&format!("{DIE_HARD} --dot"), &picture).answer().starts_with("Given"));
    run_on(&format!("{DIE_HARD} --dot"), &source).refused("would replace");
    run_on("solve --jugs 1,9999 --tap --target 1 --dot", &picture)
        .refused("states to draw: the limit is 10000");
    assert_eq!(
        [picture, source].map(|path| std::fs::read_to_string(path).unwrap()),
        [graph, "old".into()]
    );
    run(&format!("{DIE_HARD} --dot - --svg -")).refused("cannot share standard output");
}

#[test]
fn amounts_take_the_rules_of_solve() {
    let lines = run("amounts --jugs 4,9 --tap --json").answer();
    assert_eq!(lines.lines().nth(6), Some(r#"{"jugs":[4,9],"amount":6,"poured":38,"pours":8}"#));
    let spelt_out = run("amounts --jugs 9,5,7 --start 0,0,7 --minimize litres").answer();
    assert_eq!(spelt_out, run("amounts 9 5 7").stdout);
    run("amounts 3 5 8 --tap").refused("cannot be used with");
    run("amounts").refused("--jugs");
    run("amounts --jugs 4,9 --tap --max-states 5").refused("--max-states raises the limit");
}

#[test]
fn the_tap_and_the_drain_come_apart() {
    let pours =
        |rules: &str| run(&format!("solve --jugs 3,5 {rules} --json")).json()["pours"].take();
    assert_eq!([pours("--goal 0,2"), pours("--goal 0,2 --drain")], [json!(null), json!(2)]);
    assert_eq!(
        [pours("--tap --target 4"), pours("--tap --no-drain --target 4")],
        [json!(6), json!(null)]
    );
    let grade = feed("grade --jugs 3,5 --tap --no-drain --target 2", "fill B, empty B");
    assert!(grade.stdout.ends_with("there is no drain\n"), "{grade:?}");
}

#[test]
fn a_newcomer_is_told_what_was_probably_meant() {
    for (args, meant) in [
        ("solve 3 5 4", "`jugs solve --jugs 3,5 --tap --target 4`"),
        ("solve 8,5,3 4 --json", "`jugs solve --jugs 8,5,3 --target 4 --json`"),
        ("solve 8 5 3 --halves", "`jugs solve --jugs 8,5,3 --halves`"),
        ("solve --jugs 1.5,2.5 --tap --target 2", "`jugs solve --jugs 3,5 --tap --target 4`"),
        ("solve --jugs=2,0.75 --goal _,0.5", "`jugs solve --jugs 8,3 --goal _,2`"),
    ] {
        run(args).refused(meant);
    }
    assert!(run("solve --jugs 3,5 --tap --target 7").answer().contains("--total 7"));
    assert!(run("fill 8 5 3 4").stderr.contains("`jugs fill 5 3 8 4`"));
    assert!(run("amounts 8 5 3").stderr.contains("`jugs amounts 5 3 8`"));
    for silent in ["amounts 5 3 8", "amounts 8 5 3 --json"] {
        run(silent).answer();
    }
}

#[test]
fn the_help_lists_every_command_with_puzzles_first() {
    let help = run("--help").answer();
    assert!(help.find("Puzzles:").unwrap() < help.find("Online judges:").unwrap());
    let script = run("completions fish").answer();
    let commands = script.lines().filter_map(|line| line.split_once("needs_command\" -f -a \""));
    let names: Vec<_> = commands.filter_map(|(_, rest)| rest.split('"').next()).collect();
    assert!(names.len() > 9 && help.contains("Par is"));
    for name in names.into_iter().filter(|name| !["help", "uva10603", "hdu1495"].contains(name)) {
        assert!(help.contains(&format!("\n  {name} ")), "{name}");
    }
}
