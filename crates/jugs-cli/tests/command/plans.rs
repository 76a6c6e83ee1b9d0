use serde_json::{Value, json};

use crate::{command, feed, finish, run};

/// Plays a JSON plan by the rules, and returns the levels and the litres poured.
pub fn replay(plan: &Value, sizes: &[u64], start: &[u64]) -> (Vec<u64>, u64) {
    let (mut levels, mut poured) = (start.to_vec(), 0);
    for pour in plan.as_array().unwrap() {
        let [from, to] = ["from", "to"].map(|end| pour[end].as_u64().map(|jug| jug as usize));
        assert!(from.is_some() || pour["from"] == "tap");
        assert!(to.is_some() || pour["to"] == "drain");
        let room = to.map_or(u64::MAX, |to| sizes[to] - levels[to]);
        let litres = from.map_or(room, |from| levels[from].min(room));
        assert!(litres > 0 && pour["litres"] == litres, "{pour}");
        from.inspect(|&from| levels[from] -= litres);
        to.inspect(|&to| levels[to] += litres);
        poured += litres;
    }
    (levels, poured)
}

#[test]
fn json_plans_replay_on_the_jugs_as_given() {
    for [a, b, c, d] in
        [[96, 97, 199, 62], [97, 96, 199, 62], [500, 3, 8, 6], [3, 5, 7, 6], [3, 5, 8, 8]]
    {
        let answer = run(&format!("fill {a} {b} {c} {d} --json --plan")).json();
        let (levels, poured) = replay(&answer["plan"], &[a, b, c], &[0, 0, c]);
        assert!(levels.contains(&d) && answer["poured"] == poured, "{answer}");
    }
    let answer = feed("split --json --plan", "8 3 5\n").json();
    assert_eq!(replay(&answer["plan"], &[8, 3, 5], &[8, 0, 0]).0, [4, 0, 4]);
    assert_eq!(answer["plan"].as_array().unwrap().len(), 7);
    assert_eq!(
        run("split 7 4 3 --json --plan").json(),
        json!({"jugs": [7, 4, 3], "pours": null, "plan": null})
    );
}

#[test]
fn a_long_json_plan_is_refused_unless_all_is_asked_for() {
    let long = "fill 1 2000000 2000000 600000 --json --plan";
    assert_eq!(run(long).refused("1200000 moves, above the limit of 1000000"), "");
    assert_eq!(run(&format!("{long} --all")).answer().matches("litres").count(), 1_200_000);
    assert_eq!(run("split 3000000 1 2999999 --json --plan").refused("--all"), "");
}

#[test]
fn a_long_text_plan_is_summarised_unless_all_is_asked_for() {
    let summary = run("fill 1 2000 2000 600 --plan").answer();
    assert!(summary.contains("\n1200  A → B") && summary.contains("1200 moves in all; --all"));
    assert_eq!(summary.lines().count(), 27);
    assert_eq!(run("fill 1 2000 2000 600 --plan --all").answer().lines().count(), 1205);
    assert!(run("split 6000000 1 5999999 --plan").answer().contains("5999999 moves in all"));
}

#[test]
fn a_stream_of_plans_names_each_case_and_leaves_nothing_of_a_refused_one() {
    let plans = feed("split --plan", "7 4 3\n2 1 1\n").answer();
    assert!(
        plans.starts_with("Split 7 4 3:\nGiven") && plans.contains("\n\nSplit 2 1 1:\n"),
        "{plans}"
    );
    let refused =
        feed("split --plan --json", "7 4 3\n4000000 1 3999999\n").refused("line 2: the plan");
    assert_eq!(refused, "{\"jugs\":[7,4,3],\"pours\":null,\"plan\":null}\n");
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let is_coloured = |variables: &[&str]| {
        let mut command = command("fill 3 5 8 4 --plan");
        command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        finish(command, "").answer().contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
