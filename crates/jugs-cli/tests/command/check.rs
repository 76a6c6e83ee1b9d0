use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{CONTESTANT, Outcome, command, contestant, feed, finish, run};

/// `options` starts with the problem.
fn check_command(options: &str, mistake: &str) -> Command {
    let mut command = command(&format!("check {options} --"));
    command.arg(&*CONTESTANT).args(options.split(' ').take(1)).arg(mistake);
    command
}

fn check(options: &str, mistake: &str) -> Outcome {
    finish(check_command(options, mistake), "")
}

/// The report on a failure, once its input has been found legal and its expected output right.
fn failure(options: &str, mistake: &str) -> Value {
    let outcome = check(&format!("{options} --json"), mistake);
    assert_eq!(outcome.status, Some(1), "{mistake}: {outcome:?}");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let solver = if options.contains("--any-cups") {
        "split any-cups"
    } else {
        options.split(' ').next().unwrap()
    };
    assert_eq!(report["expected"], contestant(solver, report["input"].as_str().unwrap()));
    report
}

#[test]
fn right_programs_pass_with_the_count_of_cases_tried() {
    for (options, habit, cases) in [
        ("fill --cases 5000", "none", 5000),
        ("fill --cases 5000", "chatty", 5000),
        ("fill --cases 50", "trailing-spaces", 50),
        ("fill --cases 300 --timeout 1", "slow", 300),
        ("fill --cases 150", "slow-in-places", 150),
        ("fill --exhaustive 6", "none", 2 + 1296),
        ("split", "none", 2 + 4950),
        ("split", "gcd-formula", 2 + 4950),
        ("split --any-cups --exhaustive 10", "any-cups", 2 + 1000),
    ] {
        let report = check(&format!("{options} --json"), habit).json();
        assert_eq!(report, json!({"verdict": "pass", "cases": cases}), "{options} {habit}");
    }
    let report = check("fill --seconds 0.3", "slow").answer();
    assert!(report.starts_with("Passed: ") && report.contains(" of 1600000000\n"), "{report}");
}

#[test]
fn a_wrong_answer_shrinks_to_one_small_case() {
    for (options, mistake, largest) in [
        ("fill", "fewest-pours", 20),
        ("fill", "overwritten-cost", 20),
        ("fill", "no-fall-back", 5),
        ("fill", "high-target", 2),
        ("fill", "first-case", 1),
        ("fill", "small-array", 200),
        ("split", "one-half", 4),
        ("split --any-cups", "gcd-formula", 4),
    ] {
        let report = failure(options, mistake);
        let input = report["input"].as_str().unwrap();
        assert_eq!(report["verdict"], "wrong-answer", "{report}");
        assert_eq!(input.lines().count(), 2, "{report}");
        assert!(
            input.split_whitespace().all(|number| number.parse::<u32>().unwrap() <= largest),
            "{report}"
        );
        let problem = options.split(' ').next().unwrap();
        assert_eq!(report["actual"], contestant(&format!("{problem} {mistake}"), input));
        assert_ne!(report["actual"], report["expected"]);
    }
}

#[test]
fn leftover_state_gets_a_short_sequence_and_is_named() {
    let report = failure("fill", "leftover-state");
    assert!(report["input"].as_str().unwrap().starts_with("2\n"), "{report}");
    let text = check("fill", "leftover-state").stdout;
    assert!(text.contains("only after others") && text.contains("The best plan for"), "{text}");
}

#[test]
fn each_kind_of_failure_has_its_own_verdict_and_input() {
    for (mistake, verdict, input) in [
        ("one-line", "format", "2\n1 1 1 1\n1 1 1 1\n"),
        ("no-newline", "format", "2\n1 1 1 1\n1 1 1 1\n"),
        ("crash-after-many", "crash", "301\n"),
        ("hang-after-many", "hang", ""),
        ("crash", "crash", "1\n100 1 1 1\n"),
        ("exit-status", "crash", "1\n1 1 1 1\n"),
        ("freopen", "missing-output", "1\n1 1 1 1\n"),
        ("debug-print", "extra-output", "1\n100 1 1 1\n"),
        ("endless", "endless-output", "1\n1"),
        ("drip", "endless-output", "1\n"),
        ("hang", "hang", "1\n1"),
        ("hang-on-second", "hang", "2\n"),
    ] {
        let report = failure("fill --timeout 1", mistake);
        assert_eq!(report["verdict"], verdict, "{mistake}");
        assert!(
            report["input"].as_str().unwrap().starts_with(input),
            "{mistake}: {}",
            report["input"]
        );
        assert!(report["actual"].as_str().unwrap().len() < 5000);
    }
}

#[test]
fn the_report_hints_at_the_cause_and_tames_the_output() {
    assert!(check("split", "freopen").stdout.contains("freopen"));
    let silent = check("split", "silent-no").stdout;
    assert!(silent.starts_with("Missing output") && !silent.contains("freopen"), "{silent}");
    assert!(check("fill", "crash").stdout.contains("index out of bounds"));
    assert!(check("fill", "debug-print").stdout.contains(r"\u{1b}[31mhere"));
}

#[test]
fn a_failure_keeps_its_status_when_nobody_reads_a_long_report() {
    let mut command = check_command("fill --cases 100000", "crash-after-thousands");
    let mut checker = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(checker.stdout.take());
    assert_eq!(checker.wait().unwrap().code(), Some(1));
}

#[test]
fn the_users_own_cases_must_be_legal() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let with = |problem: &str, cases: &str, mistake: &str| {
        fs::write(&file, cases).unwrap();
        let mut command = command(&format!("check {problem} --json --input"));
        command.arg(file.path()).arg("--").arg(&*CONTESTANT).args([problem, mistake]);
        finish(command, "")
    };
    assert_eq!(with("fill", "2,3,4,2\n1,85,150,49\n", "none").json()["cases"], 2);
    assert_eq!(with("fill", "2,3,4,2\n1,85,150,49\n", "fewest-pours").status, Some(1));
    with("fill", "2 3 4 2\n2 3 201 2\n", "none").refused("line 2: the judge only sends");
    with("split", "10 6 5\n", "none").refused("--any-cups");
}

#[test]
fn a_program_that_cannot_start_is_a_usage_error() {
    run("check fill -- no-such-program").refused("cannot start no-such-program");
    feed("check fill --exhaustive 201 -- x", "").refused("from 1 to 200");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_running_after_a_pass_or_an_interruption() {
    let [passed, interrupted] = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
    let mut command = check_command("fill --cases 30 --json", "orphan");
    command.arg(passed.path());
    assert_eq!(finish(command, "").json()["verdict"], "pass");

    let mut command = check_command("fill --timeout 100", "orphan");
    let mut checker =
        command.arg(interrupted.path()).arg("hang").stderr(Stdio::null()).spawn().unwrap();
    while !fs::read_to_string(&interrupted).unwrap().ends_with('\n') {
        assert_eq!(checker.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", "kill -INT $0", &checker.id().to_string()]).status().unwrap();
    assert_eq!(checker.wait().unwrap().code(), Some(2));

    for pids in [passed, interrupted].map(|file| fs::read_to_string(file).unwrap()) {
        assert!(!pids.is_empty());
        for pid in pids.lines() {
            // A dead process has no command line, whether or not it has been reaped.
            let is_dead =
                || fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty();
            // A kill takes effect a moment after it is sent.
            let dies = (0..1000).any(|_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                is_dead()
            });
            assert!(dies, "{pid}");
        }
    }
}
