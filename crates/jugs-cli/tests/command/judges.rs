//! Typical solutions for the judges beyond Fill and Split.

use crate::check::{check, failure};
use crate::{contestant, feed, run};

#[test]
fn right_solutions_pass_whichever_right_plan_they_print() {
    for (options, habit) in [
        ("pour1 --cases 500", "none"),
        ("pour1 --cases 500", "blank-lines"),
        ("poj3414 --cases 60", "none"),
        ("uva571 --cases 500", "none"),
        ("uva571 --cases 500", "either-jug"),
        ("uva571 --cases 500", "wasteful"),
        ("boj2251 --cases 60", "none"),
    ] {
        let report = check(&format!("{options} --json"), habit).json();
        assert_eq!(report["verdict"], "pass");
        assert_eq!(report["core_passed"], report["core_cases"]);
    }
}

#[test]
#[cfg_attr(wine, ignore = "Wine starts processes too slowly to shrink an input in time")]
fn wrong_solutions_are_caught_by_the_key_cases_on_one_small_case() {
    for (judge, mistake, why) in [
        ("pour1", "one-loop", ""),
        ("pour1", "first-jug", ""),
        ("pour1", "total", ""),
        ("pour1", "16-bits", ""),
        ("poj3414", "depth-first", "A shorter plan exists"),
        ("poj3414", "backwards", "The goal is missed"),
        ("poj3414", "from-zero", "is illegal"),
        ("poj3414", "capital", "Letter case"),
        ("uva571", "total", "The goal is missed"),
        ("uva571", "forgets-to-empty", "The goal is missed"),
        ("uva571", "lower-case", "Letter case"),
        ("boj2251", "any-a", "cannot hold"),
        ("boj2251", "b-empty", ""),
        ("boj2251", "no-zero", r#"lacks "0""#),
        ("boj2251", "small-array", r#"lacks "200""#),
        ("boj2251", "sorted-as-text", "ascending"),
    ] {
        let report = failure(&format!("{judge} --cases 22"), mistake);
        assert_eq!(report["verdict"], "wrong-answer", "{report}");
        assert!(report["hints"][0].as_str().unwrap_or("").contains(why), "{report}");
        let input = report["input"].as_str().unwrap();
        let numbers: Vec<u64> = input.split_whitespace().map(|n| n.parse().unwrap()).collect();
        assert_eq!(numbers.len(), if judge == "pour1" { 4 } else { 3 }, "{report}");
        let needs_large = matches!(mistake, "16-bits" | "small-array");
        assert_eq!(numbers.iter().any(|&number| number > 10), needs_large, "{report}");
    }
}

#[test]
fn a_solution_whose_room_is_one_short_fails_and_passes_with_one_more() {
    // Its searches need room for so many states, and the loops of `pour1` and `uva571` for moves.
    for (options, needed) in [
        ("fill --cases 130", 401),
        ("split --cases 130", 200),
        ("pour1 --cases 130", 79_996),
        ("poj3414 --cases 30", 394),
        ("uva571 --cases 130", 3994),
        ("boj2251 --cases 30", 402),
    ] {
        let short = failure(options, &format!("room={}", needed - 1));
        assert_eq!(short["verdict"], "wrong-answer", "{options}");
        let enough = check(&format!("{options} --json"), &format!("room={needed}")).json();
        assert_eq!(enough["verdict"], "pass", "{options}");
        assert_eq!(enough["core_passed"], enough["core_cases"], "{options}");
    }
}

#[test]
fn fill_and_split_also_go_by_their_sites_names() {
    let listing = run("judge").answer();
    for (name, alias, input) in [("fill", "uva10603", "3 5 8 4"), ("split", "hdu1495", "4 1 3")] {
        assert!(listing.contains(alias));
        for command in ["", "judge", "cases"] {
            let output = |name| feed(&format!("{command} {name}"), input).answer();
            assert_eq!(output(alias), output(name));
        }
    }
}

#[test]
fn a_judges_cases_are_answered_as_a_search_answers_them() {
    for (judge, count) in [("pour1", 100), ("boj2251", 1)] {
        let input = run(&format!("cases {judge} --count {count}")).answer();
        assert_eq!(feed(&format!("judge {judge}"), &*input).answer(), contestant(judge, &input));
    }
}
