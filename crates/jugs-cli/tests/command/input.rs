//! The rules of reading have their tests in `jugs-judge`. These are about the command's streaming.

use std::fs::{self, File};
use std::process::Stdio;

use crate::{command, feed};

#[test]
fn what_was_made_of_a_heading_is_noted() {
    for (input, note) in [
        ("Sample Input 1\n1 3 4 2\n", "note: skipped the title on line 1: \"Sample Input 1\"\n"),
        ("a,b,c,d,answer\n1,3,4,2,3\n", "note: took the columns by the heading on line 1: "),
    ] {
        let outcome = feed("fill", input);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "3 2\n"), "{outcome:?}");
        assert!(outcome.stderr.starts_with(note), "{outcome:?}");
    }
}

#[test]
fn threads_keep_the_order_and_stop_at_the_faults_line() {
    const CASES: u64 = 150_000;
    let lines: String = (1..=CASES).map(|n| format!("1 1 {n} {n}\r\n")).collect();
    let answers: String = (1..=CASES).map(|n| format!("0 {n}\n")).collect();
    let on_file = |args: &str, input: String| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        crate::run_on(&format!("{args} --input"), file.path())
    };
    assert!(on_file("fill", format!("{CASES}\n{lines}")).answer() == answers);
    for (input, cause) in [
        (format!("\n{lines}1 2 x 4\n{lines}"), "line 150002: \"x\" is a word"),
        (format!("{CASES}\n{lines}{lines}"), "line 150002: there are more cases than the count"),
        (
            format!("999999\n{lines}"),
            "line 1: the count of cases is 999999, but the input has 150000",
        ),
    ] {
        assert!(on_file("fill", input).refused(cause) == answers, "{cause}");
    }
    let splits = "4 1 3\n".repeat(CASES as usize);
    let closed = on_file("split", format!("{splits}0 0 0\n{splits}"));
    assert!(closed.refused("line 150002: there is data after") == "3\n".repeat(CASES as usize));

    // These answers are too long to wait for their turn.
    let long = crate::run("split 100000 1 99999 --plan --json").answer();
    assert!(
        on_file("split --plan --json", "100000 1 99999\n".repeat(3)).answer() == long.repeat(3)
    );

    let plans = on_file("split --plan --json", format!("{splits}4000000 1 3999999\n"));
    let one = crate::run("split 4 1 3 --plan --json").answer();
    assert!(plans.refused("line 150001: the plan has 3999999 moves") == one.repeat(CASES as usize));
}

#[test]
fn no_command_reads_its_own_output() {
    let puzzle = "{\"jugs\":[3,5],\"target\":2,\"plan\":[]}\n";
    for (args, input) in [
        ("solve --json --input", puzzle),
        ("grade --input", puzzle),
        ("fill --input", "3 5 8 4\n"),
        ("split --input", "4 1 3\n"),
        ("judge boj2251 --input", "8 9 10\n"),
        ("check fill no-such-program --input", "3 5 8 4\n"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        for (path, stdin) in
            [(file.path(), Stdio::null()), ("-".as_ref(), file.reopen().unwrap().into())]
        {
            let appended = File::options().append(true).open(&file).unwrap();
            let output = command(args).arg(path).stdin(stdin).stdout(appended).output().unwrap();
            assert_eq!(output.status.code(), Some(2));
            assert!(String::from_utf8_lossy(&output.stderr).contains("is standard output too"));
            assert_eq!(fs::read_to_string(&file).unwrap(), input);
        }
    }
    // What is no regular file may be both.
    let status = command("solve --input -").stdin(Stdio::null()).stdout(Stdio::null()).status();
    assert!(status.unwrap().success());
}

#[test]
fn utf16_is_read_like_utf8() {
    for (args, input) in [
        ("fill", "d\ta\tb\tc\r\n4\t3\t5\t8\r\n"),
        ("solve --input -", "{\"id\":\"壶\",\"jugs\":[3,5],\"target\":2}\r\n"),
        ("grade --jugs 3,5 --tap --target 2", "fill B\r\npour B into A\r\n"),
    ] {
        let (clean, marked) = (feed(args, input).stdout, format!("\u{feff}{input}"));
        assert!(!clean.is_empty());
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let wide: Vec<_> = marked.encode_utf16().flat_map(bytes).collect();
            assert_eq!(feed(args, wide).stdout, clean);
        }
        assert_eq!(feed(args, marked).stdout, clean);
    }
}
