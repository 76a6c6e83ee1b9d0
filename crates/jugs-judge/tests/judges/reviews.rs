use jugs_judge::Mistake::{self, Extra, Layout, Missing, Unfinished, Wrong};
use jugs_judge::{Case, Flaw, JUDGES};

use crate::{answer, case, judge};

/// `/` is a line break.
fn review(name: &str, cases: &[Case], output: &str) -> Option<Flaw> {
    judge(name).review(cases, answer(name, cases).as_bytes(), output.replace('/', "\n").as_bytes())
}

#[track_caller]
fn assert_flaws(name: &str, cases: &[Case], flaws: &[(&str, usize, Mistake, &str)]) {
    for &(output, index, mistake, why) in flaws {
        let flaw = review(name, cases, output).expect(output);
        assert_eq!((flaw.index, flaw.mistake), (index, mistake), "{output}");
        assert_eq!(flaw.why.is_none(), why.is_empty(), "{output}: {flaw:?}");
        assert!(flaw.why.as_ref().is_none_or(|said| said.contains(why)), "{output}: {flaw:?}");
    }
}

#[test]
fn each_judge_accepts_its_own_output_whatever_ends_its_lines() {
    for judge in JUDGES {
        let cases: Vec<_> = judge.domain.up_to(9).sweep().chain(judge.traps()).collect();
        let output = answer(judge.name, &cases);
        for output in [output.replace('\n', " \r\n") + "\n", output.trim_end().into(), output] {
            assert_eq!(review(judge.name, &cases, &output), None, "{}", judge.name);
        }
    }
}

#[test]
fn lines_of_answers_are_compared() {
    let flaws = [
        ("NO/4/", 1, Wrong, ""),
        ("No/3/", 0, Wrong, r#"print "NO", not "No""#),
        ("NO 3/", 0, Layout, ""),
        ("NO3", 0, Layout, ""),
        ("NO//3/", 1, Layout, ""),
        ("", 0, Unfinished, ""),
        ("NO/", 1, Unfinished, ""),
        ("3/", 0, Missing, ""),
        ("NO/3/3/", 1, Extra, ""),
    ];
    assert_flaws("split", judge("split").sample, &flaws);
}

#[test]
fn pour1_takes_any_white_space_between_answers() {
    let sample = judge("pour1").sample;
    for output in ["2//-1//", "/ 2 -1"] {
        assert_eq!(review("pour1", sample, output), None);
    }
    assert_flaws("pour1", sample, &[("2//0/", 1, Wrong, ""), ("2-1", 0, Layout, "")]);
}

#[test]
fn a_list_is_told_what_it_lacks() {
    let flaws = [
        ("1 2 9 10/", 0, Wrong, r#"lacks "8""#),
        ("0 1 2 8 9 10/", 0, Wrong, r#"cannot hold "0""#),
        ("10 9 8 2 1/", 0, Wrong, "ascending"),
        ("1/2/8/9/10/", 0, Layout, ""),
    ];
    assert_flaws("boj2251", judge("boj2251").sample, &flaws);
}

#[test]
fn poj3414_takes_any_shortest_plan_and_no_other() {
    for plan in ["1/FILL(1)/", "1/FILL(2)/"] {
        assert_eq!(review("poj3414", &[case([4, 4, 4])], plan), None);
    }
    let flaws = [
        ("3/FILL(2)/FILL(2)/POUR(2,1)/", 0, Wrong, "A shorter plan exists"),
        ("2/FILL(1)/POUR(1,2)/", 0, Wrong, "missed: after 2 moves the jugs hold 0 and 3, not 2"),
        ("2/FILL(2)/POUR(2,2)/", 0, Wrong, r#"Move 2, "POUR(2,2)", is illegal"#),
        ("2/FILL(2)/POUR(2, 1)/", 0, Layout, "Move 2"),
        ("2 FILL(2) POUR(2,1)/", 0, Layout, "first line"),
        ("3/FILL(2)/POUR(2,1)/", 0, Wrong, "says 3, but the plan has 2 moves"),
        ("FILL(2)/POUR(2,1)/", 0, Wrong, "first line"),
        ("impossible/", 0, Wrong, "it takes 2 moves"),
        ("2/FILL(2)/", 0, Unfinished, ""),
        ("2/FILL(2)/POUR(2,1)/done/", 0, Extra, ""),
    ];
    assert_flaws("poj3414", &[case([3, 5, 2])], &flaws);
    let flaws = [("Impossible/", 0, Wrong, "Letter case"), ("0/", 0, Wrong, "No plan")];
    assert_flaws("poj3414", &[case([4, 6, 3])], &flaws);
}

#[test]
fn uva571_takes_any_plan_that_ends_at_the_goal() {
    let cases = [case([3, 5, 3]), case([3, 5, 2])];
    let wasteful = "fill A/success/empty A/fill B/fill B/pour B A/success/";
    assert_eq!(review("uva571", &cases, wasteful), None);
    let flaws = [
        ("fill A/empty A/success/", 0, Wrong, "The goal is missed"),
        ("fill A/success/fill B/pour B C/success/", 1, Wrong, r#"Move 2, "pour B C", is illegal"#),
        ("Fill A/success/", 0, Wrong, "Letter case"),
        ("fill A/success//fill B/pour B A/success/", 1, Layout, "Move 1"),
        ("fill A/success/fill B/pour B A/", 1, Unfinished, ""),
        ("impossible/", 0, Wrong, "is illegal"),
    ];
    assert_flaws("uva571", &cases, &flaws);
}
