use std::fs;

use crate::{contestant, feed, run, run_on};

#[test]
fn a_hundred_cases_catch_every_common_mistake_whatever_the_seed() {
    for (problem, mistakes) in [
        (
            "fill",
            &[
                "fewest-pours",
                "overwritten-cost",
                "no-fall-back",
                "high-target",
                "small-array",
                "first-case",
            ][..],
        ),
        ("split", &["one-half"]),
    ] {
        for seed in 0..20 {
            let answers = tempfile::NamedTempFile::new().unwrap().into_temp_path();
            let args = format!("cases {problem} --count 100 --seed {seed} --answers");
            let input = run_on(&args, &answers).answer();
            let expected = fs::read_to_string(answers).unwrap();
            assert_eq!(contestant(problem, &input), expected);
            for mistake in mistakes {
                assert_ne!(
                    contestant(&format!("{problem} {mistake}"), &input),
                    expected,
                    "{mistake} {seed}"
                );
            }
        }
    }
}

#[test]
fn options_choose_the_cases() {
    assert_eq!(run("cases fill --count 1 --costliest").answer(), "1\n100 101 200 150\n");
    assert_eq!(run("cases fill --count 1 --uniform --max-size 1").answer(), "1\n1 1 1 1\n");
    let sevens = run("cases split --count 3 --difficulty 7").answer();
    assert_eq!(feed("split", sevens).answer(), "7\n7\n7\n");
}

#[test]
fn impossible_requests_are_refused() {
    for (args, cause) in [
        ("fill --count 17 --max-size 2", "only 16, for a count of 17"),
        ("fill --count 1 --difficulty 1000", "only 0"),
        ("split --count 1 --difficulty 2", "only 0"),
        ("fill --count 1 --max-size 300", "from 1 to 200"),
        ("fill --count 20000000", "limit of 10000000"),
        ("fill --count 1 --uniform --costliest", "cannot be used with"),
    ] {
        assert_eq!(run(&format!("cases {args}")).refused(cause), "");
    }
}
