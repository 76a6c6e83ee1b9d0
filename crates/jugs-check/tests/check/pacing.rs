//! What "Passed" means, whatever the program's pace.

use itertools::iproduct;
use jugs_check::{CaseChoice, Check, CheckOptions, Error};
use jugs_judge::{FILL, JUDGES};

use crate::pretend::{FOR_EVER, Turn, program};
use crate::{own, seconds};

#[test]
fn a_right_program_passes_all_the_key_cases_however_slowly_it_starts() {
    for judge in JUDGES {
        for start_up in [0.005, 0.3, 0.9] {
            let checked =
                program(judge.name, |t| t.seconds = 0.005).starting_in(start_up).check().is("pass");
            let sent = checked.program.inputs.concat();
            assert!(judge.traps().iter().all(|trap| sent.contains(trap)));
            assert!(judge.extremes().iter().all(|extreme| sent.contains(extreme)));
            assert!(checked.program.inputs.iter().any(|cases| cases == judge.sample));
            assert_eq!(checked.json["core_passed"], checked.json["core_cases"]);
            assert!(checked.json["cases"].as_u64() > checked.json["core_cases"].as_u64());
        }
    }
    program("fill", |_| {})
        .check()
        .says("  key cases: all ")
        .says("inputs up to 10: all 10000")
        .within(6.0);
    program("fill", |_| {}).starting_in(1.7).check().is("pass");
    program("split", |_| {}).check().says("legal inputs: all 4950");
}

#[test]
fn a_busy_machine_changes_no_judgement() {
    for load in [1, 3, 9] {
        let needing = |judge, cpu| program(judge, |_| {}).starting_in(cpu).under_load(load).check();
        for judge in ["fill", "boj2251"] {
            let checked = needing(judge, 1.1).is("pass");
            assert!(checked.json["slowest_seconds"].as_f64() < Some(2.0));
            needing(judge, 3.0).is("hang").says("or start slowly");
        }
        let slow_cases = program("fill", |t| t.seconds = 0.3);
        slow_cases.under_load(load).check().is("pass").says("key cases: all");
    }
}

#[test]
fn a_program_may_sleep_for_ten_times_the_timeout() {
    let sleeping = |sleep| program("boj2251", move |t| t.sleep = sleep);
    sleeping(19.0).check_with(own([[8, 9, 10, 0]])).is("pass");
    sleeping(21.0).check().is("hang").says("Does it sleep");
    program("fill", |t| t.sleep = 0.5).check().is("pass").says("key cases: all");
}

#[test]
fn a_start_up_that_varies_is_not_a_hang() {
    let wobble = |run| [0.9, 0.0, 1.5, 0.1, 0.6][run % 5];
    let java =
        program("fill", move |t| t.seconds += if t.index == 0 { wobble(t.run) } else { 0.0 });
    java.starting_in(0.4).check().is("pass");
}

#[test]
fn key_cases_that_do_not_finish_in_a_minute_are_inconclusive() {
    let slow = || program("fill", |t| t.seconds = 1.6);
    let checked = slow().check().is("inconclusive").within(75.0);
    let advice =
        checked.text.trim_end().strip_suffix('.').unwrap().rsplit_once("--seconds ").unwrap();
    let time = Some(seconds(advice.1.parse().unwrap()));
    slow()
        .check_with(CheckOptions { time, ..CheckOptions::default() })
        .is("pass")
        .says("key cases: all");
    let choice = CaseChoice::Exhaustive(2);
    slow().check_with(CheckOptions { choice, ..CheckOptions::default() }).is("inconclusive");
}

#[test]
fn a_user_who_chose_less_is_told_how_many_key_cases_ran() {
    let options = CheckOptions { cases: Some(12), ..CheckOptions::default() };
    program("fill", |_| {}).check_with(options).is("pass").says("Only 12 of the 118 key cases");
    let options = CheckOptions { time: Some(seconds(4.0)), ..CheckOptions::default() };
    program("fill", |t| t.seconds = 0.5)
        .check_with(options)
        .is("pass")
        .says("key cases ran")
        .within(6.0);
    let options = CheckOptions { cases: Some(500_000), ..CheckOptions::default() };
    let checked = program("fill", |t| t.seconds = 1e-7).check_with(options);
    assert_eq!(checked.json["cases"], 500_000);
    assert_eq!(checked.program.inputs.concat().len(), 500_000);
}

#[test]
fn a_chosen_time_is_overrun_by_three_timeouts_at_most() {
    for judge in JUDGES {
        for time in [1.0, 10.0] {
            let options = || CheckOptions { time: Some(seconds(time)), ..CheckOptions::default() };
            let check = |habit| program(judge.name, habit).check_with(options());
            let sleeps: fn(&mut Turn) = |t| t.sleep = FOR_EVER;
            let falls_asleep: fn(&mut Turn) = |t| t.sleep = if t.run > 1 { FOR_EVER } else { 0.0 };
            for habit in [sleeps, falls_asleep] {
                check(habit).is("inconclusive").says("was stopped").within(time + 6.01);
            }
            check(|t| t.seconds = FOR_EVER).is("hang");
            let busy = program(judge.name, |_| {}).starting_in(0.3).under_load(9);
            busy.check_with(options()).is("pass").within(time + 6.01);
        }
    }
    let options = CheckOptions { time: Some(seconds(5.0)), ..CheckOptions::default() };
    let turns_slow = program("fill", |t| t.seconds = if t.run > 5 { 0.5 } else { 1e-6 });
    turns_slow.check_with(options).is("inconclusive").within(11.01);
}

#[test]
fn a_steadily_slow_program_passes_wherever_its_time_ends() {
    for (per_case, time) in iproduct!([0.7, 1.1, 1.6, 1.9], 10..60) {
        let options = CheckOptions { time: Some(seconds(time.into())), ..CheckOptions::default() };
        program("split", move |t| t.seconds = per_case).check_with(options).is("pass");
    }
}

#[test]
fn a_slow_program_meets_the_traps_early() {
    let fewest_moves = program("fill", |t| {
        t.seconds = 0.6;
        if t.numbers == [1, 85, 150, 49] {
            t.output = "156 49\n".into();
        }
    });
    fewest_moves.check().is("wrong-answer").on("1\n1 85 150 49\n").within(25.0);
}

#[test]
fn a_slow_starter_that_hangs_on_any_two_cases_is_a_hang() {
    let hangs = program("fill", |t| t.seconds = if t.cases > 1 { FOR_EVER } else { 0.0 });
    hangs.starting_in(1.6).check().is("hang").on("2\n1 1 1 1\n1 1 1 1\n").within(40.0);
}

#[test]
fn one_run_that_hangs_is_reported_whichever_it_is() {
    for (judge, per_case) in [("fill", 1e-3), ("fill", 0.3), ("poj3414", 1e-3)] {
        let runs = program(judge, move |t| t.seconds = per_case).check().program.inputs.len();
        for unlucky in 0..runs.min(30) {
            let once = program(judge, move |t| {
                t.seconds = if t.run == unlucky { FOR_EVER } else { per_case }
            });
            once.check().is("hang").says("not every time");
        }
    }
}

#[test]
fn a_slow_stretch_is_explained_by_a_whole_run_that_finishes() {
    let slow_in_places =
        || program("fill", |t| t.seconds = if t.numbers[2] > 100 { 0.1 } else { 1e-4 });
    let cases = (1..=200).map(|c| [3, 5, c, 2]);
    let checked = slow_in_places().check_with(own(cases)).is("pass");
    assert!(checked.json["slowest_seconds"].as_f64() > Some(2.0));
    slow_in_places().check().is("pass");
}

#[test]
fn a_stopped_run_that_there_is_no_time_to_explain_is_no_pass() {
    let turns_slow = program("fill", |t| t.seconds = if t.run > 5 { 0.5 } else { 1e-6 });
    turns_slow.check().is("inconclusive").says("was stopped").within(150.0);
}

#[test]
fn a_case_slower_than_the_timeout_fails_in_a_batch_as_it_does_alone() {
    for start_up in [0.005, 1.0] {
        let slow = move |t: &mut Turn| {
            t.seconds = if t.numbers == [200; 4] { 2.6 - start_up } else { 1e-4 }
        };
        program("fill", slow).starting_in(start_up).check().is("hang").on("1\n200 200 200 200\n");
        let options = CheckOptions { timeout: seconds(3.0), ..CheckOptions::default() };
        program("fill", slow).starting_in(start_up).check_with(options).is("pass");
    }
    program("fill", |t| t.seconds = 2.3).check().is("hang").on("1\n1 1 1 1\n");
    program("fill", |t| t.seconds = if t.index == 40 { 2.6 } else { 1e-4 }).check().is("hang");
}

#[test]
fn wrong_output_counts_even_if_the_run_then_hung() {
    let junk = program("fill", |t| match t.index {
        4 => t.output = "junk\n".into(),
        5 => t.seconds = FOR_EVER,
        _ => {}
    });
    junk.unbuffered().check().is("wrong-answer").says("junk");
    let once = program("fill", |t| match (t.run, t.index) {
        (2, 0) => t.output = "junk\n".into(),
        (2, 1) => t.seconds = FOR_EVER,
        _ => {}
    });
    once.unbuffered()
        .check()
        .is("wrong-answer")
        .says("not every time")
        .says("then ran out of time");
}

#[test]
fn the_wider_domain_is_tried_only_on_request() {
    let formula = || {
        program("split", |t| {
            if t.numbers[0] != t.numbers[1] + t.numbers[2] {
                t.output = "9\n".into()
            }
        })
    };
    formula().check().is("pass");
    let options = CheckOptions { wider: Some(jugs_judge::ANY_CUPS), ..CheckOptions::default() };
    formula().check_with(options).is("wrong-answer").on("1 1 1\n0 0 0\n");
}

#[test]
fn a_check_that_the_judge_could_not_make_is_refused() {
    let error = |options| Check::new(&FILL, options).err().unwrap();
    assert!(matches!(error(own([[2, 3, 4, 2], [2, 3, 201, 2]])), Error::Illegal { line: 5, .. }));
    assert_eq!(error(own([])), Error::NoCases);
    let choice = CaseChoice::Exhaustive(201);
    assert_eq!(
        error(CheckOptions { choice, ..CheckOptions::default() }),
        Error::Size { limit: 200 }
    );
}
