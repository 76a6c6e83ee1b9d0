//! Each failure comes with its own judgement and a small input.

use crate::own;
use crate::pretend::{FOR_EVER, Turn, program};

/// A program that does something wrong where the first jug is large and the second is small.
fn trapped(mistake: fn(&mut Turn)) -> crate::pretend::Pretend {
    program("fill", move |t| {
        if t.numbers[0] >= 100 && t.numbers[1] < 50 {
            mistake(t)
        }
    })
}

#[test]
fn one_bad_case_is_found_and_lowered() {
    let input = "1\n100 1 1 1\n";
    trapped(|t| t.output = "7 7\n".into()).check().is("wrong-answer").on(input);
    trapped(|t| t.crash = Some(String::new())).check().is("crash").on(input);
    trapped(|t| t.output.clear()).check().is("missing-output").on(input);
    trapped(|t| t.output.insert_str(0, "here\n")).check().is("extra-output").on(input);
    trapped(|t| t.output = "0 0\n".repeat(2 << 20)).check().is("endless-output").on(input);
    trapped(|t| t.seconds = FOR_EVER).check().is("hang").on(input).within(10.0);
}

#[test]
fn an_input_that_is_only_slow_and_wrong_is_not_shown_as_the_hang() {
    let checked = trapped(|t| {
        t.seconds = if t.numbers[1..] == [1, 1, 1] { 0.5 } else { FOR_EVER };
        t.output = "7 7\n".into();
    });
    let checked = checked.check().is("hang");
    assert!(!checked.json["input"].as_str().unwrap().ends_with(" 1 1 1\n"), "{}", checked.text);
}

#[test]
fn a_small_failing_case_far_from_the_first_is_found() {
    let rare = program("fill", |t| {
        if [[1, 85, 150, 49], [7, 2, 9, 4]].contains(&t.numbers) {
            t.output = "7 7\n".into()
        }
    });
    rare.check().on("1\n7 2 9 4\n");
}

#[test]
fn what_fails_only_in_company_keeps_its_company() {
    let two = "2\n1 1 1 1\n1 1 1 1\n";
    let second = |mistake: fn(&mut Turn)| {
        program("fill", move |t| {
            if t.index == 1 {
                mistake(t)
            }
        })
    };
    second(|t| t.output = "7 7\n".into()).check().on(two).says("only after others");
    second(|t| t.seconds = FOR_EVER).check().is("hang").on(two).says("only after others");
    program("fill", |t| t.output = t.output.replace('\n', " ")).check().is("format").on(two);
    program("fill", |t| t.output = t.output.replace('\n', "")).check().is("format").on(two);
}

#[test]
fn what_fails_only_after_many_cases_keeps_exactly_so_many() {
    let crashes = program("fill", |t| t.crash = (t.index == 300).then(String::new));
    crashes.check().is("crash").says("(301 cases, ");
    let hangs = program("fill", |t| t.seconds = if t.index == 40 { FOR_EVER } else { 1e-4 });
    hangs.check().is("hang").says("(41 cases, ").within(20.0);
}

#[test]
fn a_failure_by_chance_is_narrowed_to_one_case() {
    let flaky = program("fill", |t| {
        if t.run % 20 == 6 {
            t.seconds = FOR_EVER
        }
    });
    let checked = flaky.check().is("hang").says("not every time");
    assert!(checked.json["input"].as_str().unwrap().starts_with("1\n"));
    assert_eq!(checked.json["every_time"], false);
}

#[test]
fn the_users_own_failing_case_is_named_before_the_shrunken_one() {
    let cases = || (1..=150).map(|a| [a, 7, 160, 7]);
    let checked = trapped(|t| t.output = "7 8\n".into()).check_with(own(cases()));
    let own_case = checked.text.find(r#"line 201 fails: 100 7 160 7 gives "7 8", not "7 7""#);
    assert!(
        own_case.is_some() && own_case < checked.text.find("\n100 1 1 1\n"),
        "{}",
        checked.text
    );
    for mistake in [|t: &mut Turn| t.crash = Some("x".into()), |t: &mut Turn| t.seconds = FOR_EVER]
    {
        assert_eq!(trapped(mistake).check_with(own(cases())).json["line"], 201);
    }
}

#[test]
fn only_the_users_own_cases_count_and_their_file_runs_whole() {
    let cases = || (2..=40).map(|a| [a, 7, 160, 7]);
    let wrong_on_ones = program("fill", |t| {
        if t.numbers == [1; 4] {
            t.output.clear()
        }
    });
    wrong_on_ones.check_with(own(cases())).is("pass").says("The key cases were not run");
    let overflows = program("fill", |t| t.crash = (t.index == 38).then(String::new));
    assert_eq!(overflows.check_with(own(cases())).is("crash").json["line"], 79);
}
