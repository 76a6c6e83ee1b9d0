//! However the command ends, it leaves no process and no half-written file.
//!
//! The program of a check and its child hold a named pipe open, so its end says that both are gone.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

struct Checker {
    process: Child,
    pipe: BufReader<File>,
    folder: TempDir,
}

/// A check whose program has started a child, and does `then`. `signals` is an option of `env`.
fn start(signals: &str, options: &str, then: &str) -> Checker {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let jugs = env!("CARGO_BIN_EXE_jugs");
    let process = Command::new("env")
        .args(["--default-signal", signals, jugs, "check", "fill"])
        .args(options.split(' '))
        .args(["--", "sh", "-c", &format!("exec 3>pipe; sleep 999 & echo >&3; {then}"), jugs])
        .current_dir(&folder)
        .env("TMPDIR", folder.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = BufReader::new(File::open(pipe).unwrap());
    pipe.skip_until(b'\n').unwrap();
    Checker { process, pipe, folder }
}

fn send(signal: &str, process: &Child) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_signal_ends_the_program_and_then_the_checker() {
    for (name, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("KILL", 9), ("TERM", 15)] {
        let checker = start("--ignore-signal=CHLD", "--timeout 999", "wait");
        send(name, &checker.process);
        let output = checker.process.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(number));
        assert_eq!(io::read_to_string(checker.pipe).unwrap(), "");
        if name != "KILL" {
            assert_eq!(output.stderr, b"Interrupted: no case has run yet.\n");
            let is_left = |entry: io::Result<fs::DirEntry>| entry.unwrap().path().is_dir();
            assert!(!fs::read_dir(&checker.folder).unwrap().any(is_left));
        }
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let checker = start("--ignore-signal=HUP", "--timeout 999", "wait");
    send("HUP", &checker.process);
    send("TERM", &checker.process);
    assert_eq!(checker.process.wait_with_output().unwrap().status.signal(), Some(15));
}

#[test]
fn a_pass_leaves_no_orphan_even_where_children_are_ignored() {
    let checker = start("--ignore-signal=CHLD", "--timeout 999 --cases 20", r#"exec "$0" fill"#);
    assert!(checker.process.wait_with_output().unwrap().stdout.starts_with(b"Passed: 20 cases"));
    assert!(io::read_to_string(checker.pipe).unwrap().trim().is_empty());
}

#[test]
fn a_signal_during_a_write_leaves_the_old_file_and_no_other() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("answers");
        fs::write(&file, "old").unwrap();
        // These plans would fill a gigabyte, so the write is still under way when the signal comes.
        let mut process = Command::new("env")
            .args(["--default-signal", env!("CARGO_BIN_EXE_jugs")])
            .args("cases uva571 --count 300000 --uniform --answers answers".split(' '))
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let files = || fs::read_dir(&folder).unwrap().count();
        while files() == 1 && process.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        send(name, &process);
        assert_eq!(process.wait().unwrap().signal(), Some(number));
        assert_eq!((files(), &*fs::read_to_string(file).unwrap()), (1, "old"));
    }
}
