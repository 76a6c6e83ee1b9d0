use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::command;

fn start(args: &str) -> Child {
    command(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn another_program_can_converse_line_by_line() {
    for (problem, exchanges) in [
        ("fill", [("2\n2 3 4 2\n", "2 2"), ("96 97 199 62\r", "9859 62")]),
        ("split", [("7 4 3\r\n", "NO"), ("4 1 3\n", "3")]),
        ("judge pour1", [("2\n5\n2\n3\n", "2"), ("2\n3\n4\n", "-1")]),
        (
            "grade --input -",
            [
                (
                    "{\"jugs\":[3],\"target\":3,\"plan\":[]}\n",
                    "line 1: optimal: 0 moves, which is par",
                ),
                (
                    "{\"jugs\":[3],\n\"target\":2,\"plan\":\"no solution\"}\n",
                    "line 2: optimal: there is indeed no solution",
                ),
            ],
        ),
    ] {
        let mut child = start(problem);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (question, answer) in exchanges {
            child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_even_an_endless_job_quietly() {
    let endless = "fill 1 1000000000000000 1000000000000000 500000000000000 --plan --all";
    for args in [endless, &format!("{endless} --json"), "fill"] {
        let mut child = start(args);
        drop(child.stdout.take());
        // Its input stays open meanwhile.
        let mut stdin = child.stdin.take().unwrap();
        let _ = stdin.write_all(b"2 3 4 2\n");
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = command("fill 2 3 4 2").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
    crate::run("fill 2 3 4 2 --svg /dev/full").refused("cannot write to /dev/full");
    crate::run("cases fill --count 5 --answers /dev/full").refused("cannot write to /dev/full");
}

#[cfg(target_os = "linux")]
#[test]
fn ten_million_cases_take_less_than_16_megabytes() {
    let mut child = command("fill").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let block = "96 97 199 62\n".repeat(10_000);
    for _ in 0..1000 {
        child.stdin.as_ref().unwrap().write_all(block.as_bytes()).unwrap();
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    assert!(child.wait().unwrap().success());
    assert!(peak.parse::<u32>().unwrap() < 16_000, "{peak} kB");
}
