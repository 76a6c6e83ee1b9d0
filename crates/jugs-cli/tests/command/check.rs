//! Checks of real processes. Pacing, shrinking and reports are tested in `jugs-check`, without any.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{CONTESTANT, Outcome, command, contestant, finish, run};

/// `options` starts with the judge. No run comes near the timeout, however busy the machine.
fn check_command(options: &str, mistake: &str) -> Command {
    let mut command = command(&format!("check {options} --timeout 600 --"));
    command.arg(&*CONTESTANT).args(options.split(' ').take(1)).arg(mistake);
    command
}

pub fn check(options: &str, mistake: &str) -> Outcome {
    finish(check_command(options, mistake), "")
}

/// The report on a failure, whose input the example solution finds legal and answers as reported.
pub fn failure(options: &str, mistake: &str) -> Value {
    let outcome = check(&format!("{options} --json"), mistake);
    assert_eq!(outcome.status, Some(1), "{mistake}: {outcome:?}");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let args = format!("{} {mistake}", options.split(' ').next().unwrap());
    assert_eq!(report["actual"], contestant(&args, report["input"].as_str().unwrap()));
    report
}

/// Checks a file of this name and content, in a folder that holds nothing else, before or after.
fn check_file(name: &str, content: &str, options: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    let mut command = command(&format!("check {options} --timeout 600 {name}"));
    command.current_dir(&folder);
    let outcome = finish(command, "");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    outcome
}

#[test]
fn right_programs_pass_with_the_count_of_cases_tried() {
    for (options, habit, cases) in [
        ("fill --cases 5000", "chatty", 5000),
        ("split --cases 9000", "none", 4950),
        ("split --cases 9000", "gcd-formula", 4950),
        ("fill --exhaustive 6 --seconds 600", "none", 1296),
        ("split --any-cups --exhaustive 10 --seconds 600", "any-cups", 1000),
    ] {
        let report = check(&format!("{options} --json"), habit).json();
        let key_cases =
            if options.contains("5000") { 0 } else { report["core_cases"].as_u64().unwrap() };
        assert_eq!(
            (report["verdict"].as_str(), report["cases"].as_u64()),
            (Some("pass"), Some(key_cases + cases))
        );
        assert_eq!(report["peak_bytes"].as_u64() > Some(100_000), cfg!(unix));
    }
}

#[test]
fn published_mistakes_are_caught_by_the_key_cases() {
    for (options, mistake, cases) in [
        ("fill", "fewest-pours", 1),
        ("fill", "overwritten-cost", 1),
        ("fill", "no-fall-back", 1),
        ("fill", "high-target", 1),
        ("fill", "leftover-state", 2),
        ("split", "one-half", 1),
    ] {
        let report = failure(&format!("{options} --cases 20"), mistake);
        let input = report["input"].as_str().unwrap();
        assert_eq!(report["verdict"], "wrong-answer", "{report}");
        assert_eq!(input.lines().count(), cases + 1, "{report}");
        assert_eq!(report["expected"], contestant(options, input));
    }
    let report = failure("split --any-cups --exhaustive 4 --seconds 600", "gcd-formula");
    assert_eq!(report["expected"], contestant("split any-cups", report["input"].as_str().unwrap()));
}

#[test]
fn a_program_that_floods_its_output_is_stopped() {
    let outcome = check("fill --cases 1", "endless");
    assert!(outcome.stdout.starts_with("Endless output") && outcome.stdout.len() < 1000);
}

#[test]
fn a_program_that_only_waits_is_stopped_by_the_clock() {
    let mut command = command("check boj2251 --input - --timeout 0.1 --");
    command.arg(&*CONTESTANT).args(["boj2251", "sleep"]);
    let report = finish(command, "8 9 10\n").stdout;
    assert!(report.starts_with("Hang") && report.contains("Does it sleep"), "{report}");
}

/// The child shares the program's standard error, which closes only when both have ended.
#[test]
fn a_child_that_outlives_the_program_is_ended_and_loses_no_message() {
    let report = check("boj2251 --cases 1", "crash-leaving-child").stdout;
    assert!(report.starts_with("Crash") && report.contains("the child lives on"), "{report}");
}

#[test]
fn right_answers_with_a_wrong_exit_status_are_told_so() {
    let outcome = check("fill --cases 9", "exit-1");
    assert!(outcome.stdout.starts_with("Crash") && outcome.stdout.contains("what main returns"));
}

#[test]
fn a_long_failing_input_is_saved_and_a_failure_keeps_its_status_with_no_reader() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("cases.txt");
    fs::write(&input, "1 1 1 1\n".repeat(12)).unwrap();
    let command = || {
        let mut command = check_command("fill --input cases.txt", "crash-after-many");
        command.current_dir(&folder).env("TMPDIR", folder.path()).env("TMP", folder.path());
        command
    };
    let report = finish(command(), "").stdout;
    assert!(report.contains("line 12") && report.contains("the queue is never reset"), "{report}");
    let saved = report.split_once("is in ").unwrap().1.split_once("):\n").unwrap().0;
    assert_eq!(
        fs::read_to_string(Path::new(saved)).unwrap(),
        "12\n".to_owned() + &"1 1 1 1\n".repeat(12)
    );

    let mut checker = command().stdout(Stdio::piped()).spawn().unwrap();
    drop(checker.stdout.take());
    assert_eq!(checker.wait().unwrap().code(), Some(1));
}

#[test]
fn the_users_own_cases_must_be_legal() {
    let with = |judge: &str, cases: &str| {
        finish(check_command(&format!("{judge} --json --input -"), "none"), cases)
    };
    assert_eq!(with("fill", "2,3,4,2\n1,85,150,49\n").json()["cases"], 2);
    assert_eq!(with("poj3414", "3 5 4\n4 6 3\n").json()["cases"], 2);
    with("fill", "2 3 4 2\n2 3 201 2\n").refused("line 2: the judge only sends");
    assert_eq!(with("pour1", "2\n5\n2\n3\n2\n3\n4\n").json()["cases"], 2);
    with("uva571", "3 5 4\n4 6 2\n").refused("coprime");
    with("split", "10 6 5\n").refused("--any-cups");
}

#[test]
fn a_program_that_cannot_start_is_a_usage_error() {
    run("check fill -- no-such-program").refused("cannot start no-such-program");
    run("check fill no-such-file.cpp").refused("no such file");
    for name in ["main.go", "./main.go"] {
        check_file(name, "", "fill").refused("neither executable nor a source");
    }
    let mut beside = command("check fill");
    beside.arg(CONTESTANT.file_stem().unwrap()).current_dir(CONTESTANT.parent().unwrap());
    finish(beside, "").refused("try ./contestant");
    run("check fill --exhaustive 201 -- x").refused("from 1 to 200");
    run("check pour1 --any-cups -- x").refused("Split only");
}

/// Each source answers the sample of `boj2251`, if it is built as by a judge.
#[test]
#[cfg_attr(wine, ignore = "Wine has no compilers")]
fn sources_are_built_and_run_as_by_a_judge() {
    let c = "#include <stdio.h>\n#ifdef ONLINE_JUDGE\nint main() { puts(ANSWER); }\n#endif\n";
    let java = "package jugs; // class Decoy {\nclass Jug { char c = '{'; }\npublic final class Bottles {
        static class Inner {} public static void main(String[] args) { System.out.println(ANSWER); } }";
    for (tool, name, source) in [
        ("rustc", "my-jugs.rs", "#[cfg(ONLINE_JUDGE)] fn main() { println!(ANSWER); }"),
        ("gcc", "jugs.c", c),
        ("g++", "jugs.cpp", c),
        ("javac", "boj2251.java", java),
        ("python3", "jugs.py", "open('litter', 'w'); print(ANSWER)"),
    ] {
        if tool != "rustc"
            && !Command::new(tool).arg("--version").output().is_ok_and(|tool| tool.status.success())
        {
            eprintln!("{tool} is not installed, so {name} is not tried");
            continue;
        }
        let right = source.replace("ANSWER", "\"1 2 8 9 10\"");
        let folder = tempfile::tempdir().unwrap();
        let sample = folder.path().join("sample");
        fs::write(&sample, "8 9 10\n").unwrap();
        let options = format!("boj2251 --input {}", sample.display());
        assert!(check_file(name, &right, &options).answer().starts_with("Passed"), "{name}");
        let broken = check_file(name, &source.replace("ANSWER", ")"), &options);
        assert!(
            broken.status == Some(2) && broken.stdout.starts_with("Compile error."),
            "{broken:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_script_that_cannot_start_is_told_why() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solve.py");
    for (content, cause) in [
        ("#!/usr/bin/env python3\r\n", "CRLF"),
        ("#!/no/such/python\n", r#""/no/such/python", which is not installed"#),
        ("#!/usr/bin/env no-such-python\n", r#""no-such-python", which is not installed"#),
    ] {
        fs::write(&script, content).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        crate::run_on("check fill --", &script).refused(cause);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_changes_during_the_check_gets_no_verdict() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solve");
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    for words in ["./solve", "sh solve", "solve"] {
        // Its first run stands in for the user, and saves another version that is just as right.
        let content = "#!/bin/sh\n[ -e old ] || { cp solve old; echo >>solve; }\nexec $JUGS fill\n";
        fs::write(&script, content).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        let _ = fs::remove_file(folder.path().join("old"));
        let check = || {
            let mut command = command(&format!("check fill --cases 20 --timeout 600 -- {words}"));
            command.current_dir(&folder).env("PATH", &path).env("JUGS", env!("CARGO_BIN_EXE_jugs"));
            finish(command, "")
        };
        assert_eq!(check().refused("solve changed during the check"), "");
        assert!(check().answer().starts_with("Passed"));
    }
}

#[cfg(windows)]
#[test]
fn a_program_named_without_its_exe_is_watched_too() {
    use std::os::windows::fs::OpenOptionsExt;
    use std::time::{Duration, SystemTime};
    /// This right, unlike that to write, does not keep a program from starting.
    const FILE_WRITE_ATTRIBUTES: u32 = 0x100;

    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("solution.exe");
    fs::copy(&*CONTESTANT, &program).unwrap();
    let file = fs::File::options().access_mode(FILE_WRITE_ATTRIBUTES).open(program).unwrap();
    let path = format!("{};{}", folder.path().display(), std::env::var("PATH").unwrap());
    for name in [r".\solution", "solution"] {
        let mut command = command(&format!("check fill --timeout 600 -- {name} fill"));
        command.current_dir(&folder).env("PATH", &path);
        let checker = std::thread::spawn(|| finish(command, ""));
        while !checker.is_finished() {
            file.set_modified(SystemTime::now()).unwrap();
            std::thread::sleep(Duration::from_millis(20));
        }
        checker.join().unwrap().refused("solution.exe changed during the check");
    }
}
