//! What a report says. That each fits a screen is checked whenever one is made.

use jugs_check::Report;
use jugs_judge::JUDGES;

use crate::pretend::{FOR_EVER, program};

#[test]
fn a_pass_gives_its_costs_and_warns_of_trailing_spaces() {
    let slow_sample = program("fill", |t| t.seconds = if t.run == 0 { 0.75 } else { 1e-4 });
    let checked =
        slow_sample.check().says("took 1.505 s of CPU time, for 2 cases").says("memory was 7.5 MB");
    assert!(!checked.text.contains("spaces"));
    let ending = |end| program("split", move |t| t.output = t.output.replace('\n', end)).check();
    ending(" \n").is("pass").says("end in spaces");
    assert_eq!(ending("\r\n").is("pass").json["trailing_spaces"], false);
}

#[test]
fn plain_causes_are_named() {
    let swap = |line: &str| line.split_whitespace().rev().collect::<Vec<_>>().join(" ") + "\n";
    program("fill", move |t| t.output = swap(&t.output)).check().says("columns are swapped");
    program("split", |t| t.output = t.output.replace("NO", "No"))
        .check()
        .says(r#"print "NO", not "No""#);
    program("fill", |t| t.crash = Some("no such file".into()))
        .check()
        .says("every input")
        .says("no such file");
    program("poj3414", |t| t.output = t.output.replace(',', ", ")).check().says("spaced as shown");
    program("fill", |t| t.output.clear()).check().says("freopen");
    program("split", |t| t.seconds = FOR_EVER).check().says("finishes no input").within(20.0);
    let small_buffer = program("fill", |t| {
        if t.bytes > 16_384 && t.index + 1 == t.cases {
            t.output = "7 7\n".into()
        }
    });
    small_buffer.check().says("a read buffer of 16384 bytes");
}

#[test]
fn causes_are_not_guessed() {
    for checked in [
        program("fill", |t| t.output = "1 0\n".into()).check(),
        program("split", |t| t.output = t.output.replace("NO\n", "")).check(),
        program("fill", |t| t.crash = (t.numbers == [1; 4]).then(String::new)).check(),
    ] {
        assert_eq!(checked.json["hints"], serde_json::json!([]), "{}", checked.text);
    }
}

#[test]
fn only_two_numbers_can_be_swapped() {
    for judge in JUDGES {
        // These are not white space to a judge, so the answer is wrong though its words look right.
        for end in ["\u{a0}\n", "\x0b\n"] {
            let checked =
                program(judge.name, move |t| t.output = t.output.replace('\n', end)).check();
            assert!(checked.report.judgement().is_failure());
            assert!(!checked.text.contains("swapped"), "{}", checked.text);
        }
    }
}

#[test]
fn a_stack_trace_keeps_its_ends_and_its_indentation() {
    let trace = format!("StackOverflowError\n{}\tat main\n", "\tat pour\n".repeat(1000));
    let java = program("fill", move |t| t.crash = (t.index == 2000).then(|| trace.clone()));
    let checked =
        java.unbuffered().check().says("StackOverflowError\n    at pour\n").says("    at main\n");
    assert_eq!(checked.report.long_input(), checked.json["input"].as_str());
    assert!(checked.report.text(Some("saved.in")).to_string().contains("is in saved.in"));
    assert!(!checked.text.contains("The answer to"));
}

#[test]
fn foreign_text_is_escaped_and_cut() {
    let noisy = format!("\x1b[31m\t{}end\n", "x".repeat(100_000));
    let checked = program("fill", move |t| t.output = noisy.clone()).check();
    assert!(checked.json["actual"].as_str().unwrap().len() < 5000);
    assert_eq!(checked.says(r"\u{1b}[31m\txx").says("xend\n").report.long_input(), None);
    let report =
        Report::compile_error(format!("f.c:1: error\n{}", "note\n".repeat(500)).as_bytes());
    let text = report.text(None).to_string();
    assert!(text.starts_with("Compile error.\n\nf.c:1: error\n") && text.lines().count() < 40);
    assert!(text.lines().last().unwrap().contains("build it yourself and name it after `--`"));
}

#[test]
fn a_wrong_answer_shows_its_plan_if_that_fits() {
    let wrong_on = |case| {
        program("fill", move |t| {
            if t.numbers == case {
                t.output = "7 7\n".into()
            }
        })
    };
    wrong_on([2, 3, 4, 2]).check().says("The answer to 2 3 4 2:").says("C → A");
    wrong_on([96, 97, 199, 62]).check().says("The answer to 96 97 199 62:");
}
