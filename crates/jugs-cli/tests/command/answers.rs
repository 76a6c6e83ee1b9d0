use std::fs;

use crate::{contestant, feed, run, run_on};

#[test]
fn single_puzzles_are_answered_in_words() {
    for (args, sentence) in [
        ("fill 96 97 199 62", "Measuring 62 litres takes 136 moves and 9859 litres of pouring."),
        ("fill 1 2 3 1", "Measuring 1 litre takes 1 move and 1 litre of pouring."),
        ("fill 3 5 8 0", "Measuring 0 litres takes no pouring."),
        ("fill 5 8 3 4", "Given: jugs of 5, 8 and 3 litres, the 3 full, and no tap."),
        ("split 8 5 3", "Splitting 8 into 4 and 4 takes 7 moves and 22 litres of pouring."),
        ("split 7 4 3", "No solution: the water at the start has no whole half."),
    ] {
        let answer = run(args).answer();
        assert!(
            answer.lines().count() == 3 && answer.lines().any(|line| line == sentence),
            "{answer}"
        );
    }
}

#[test]
fn json_is_one_object_a_line() {
    let fill = "{\"jugs\":[96,97,199],\"target\":62,\"amount\":62,\"poured\":9859}\n";
    assert_eq!(run("fill 96 97 199 62 --json").answer(), fill);
    assert_eq!(feed("fill --json", "2\n96 97 199 62\n96 97 199 62\n").answer(), fill.repeat(2));
    assert_eq!(
        feed("split --json", "7 4 3\n4 1 3\n0 0 0\n").answer(),
        "{\"jugs\":[7,4,3],\"pours\":null}\n{\"jugs\":[4,1,3],\"pours\":3}\n"
    );
}

#[test]
fn long_files_match_an_independent_solution() {
    for (problem, count) in [("fill", 20_000), ("split", 4950)] {
        let input = run(&format!("cases {problem} --count {count}")).answer();
        let expected = contestant(problem, &input);
        assert!(feed(problem, &*input).answer() == expected);

        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        assert!(run_on(&format!("{problem} --input"), file.path()).answer() == expected);
    }
}

#[test]
fn numbers_of_every_length_are_read_and_written() {
    let numbers =
        (1..=10_001).chain((4..=18).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]));
    let (input, expected): (String, String) =
        numbers.map(|n| (format!("1 1 {n} {n}\n"), format!("0 {n}\n"))).unzip();
    assert!(feed("fill", input).answer() == expected);
}

#[test]
fn small_and_huge_cases_mix_in_order() {
    let huge = "499999999999999999 500000000000000001 1000000000000000000 500000000000000000";
    assert_eq!(
        feed("fill", format!("2 3 4 2\n{huge}\n1 1 1 0\n3 5 8 256\n96 97 199 62\n")).answer(),
        "2 2\n374999999999999999250000000000000001 500000000000000000\n0 0\n0 8\n9859 62\n"
    );
    assert_eq!(
        feed("split", "1000000000000000000 1 999999999999999999\n1000 600 500\n600 200 200\n")
            .answer(),
        "999999999999999999\n1\nNO\n"
    );
}

#[test]
fn bad_arguments_and_limits_are_refused() {
    for (args, cause) in [
        ("fill 0 1 2 3", "size 0"),
        ("split 4 0 4", "size 0"),
        ("fill 1 2 3", "4 values required"),
        ("fill 1 2 -3 4", "negative"),
        ("fill 1 2 3 1000000000000000001", "10^18"),
        ("fill --input no-such-file", "cannot open no-such-file"),
        ("fill --svg picture.svg", "requires"),
        ("fill 3 5 8 4 --all", "--plan"),
        ("amounts 1 1000000000 1000000000", "limit is 1000001"),
    ] {
        assert_eq!(run(args).refused(cause), "");
    }
}

#[test]
fn amounts_are_listed_upwards_at_any_scale() {
    let table = "amount  litres  moves\n     0       0      0\n     2       2      1\n     4       0      0\n";
    let list = run("amounts 2 2 4").answer();
    assert!(list.starts_with("Given: jugs of 2, 2 and 4") && list.ends_with(table), "{list}");
    let lines =
        run("amounts 300000000000000000 500000000000000000 800000000000000000 --json").answer();
    assert_eq!(lines.lines().count(), 9);
    let fifth = lines.lines().nth(4).unwrap();
    assert!(
        fifth.ends_with(r#""amount":400000000000000000,"poured":1900000000000000000,"pours":6}"#)
    );
}

#[test]
fn the_command_describes_itself() {
    assert_eq!(run("--version").answer(), concat!("jugs ", env!("CARGO_PKG_VERSION"), "\n"));
    for subcommand in [
        "",
        "fill",
        "split",
        "amounts",
        "solve",
        "grade",
        "puzzles",
        "judge",
        "check",
        "cases",
        "completions",
    ] {
        assert!(
            run(&format!("{subcommand} --help")).answer().contains("\nExample"),
            "{subcommand}"
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).answer().contains("minimize"), "{shell}");
    }
    let zsh = run("completions zsh").answer();
    let file_options: Vec<_> = zsh.lines().filter(|line| line.contains(":FILE:")).collect();
    assert!(
        file_options.len() > 9 && file_options.iter().all(|line| line.contains(":FILE:_files"))
    );
}
