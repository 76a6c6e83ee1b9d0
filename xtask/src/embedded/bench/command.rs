//! The `jugs` command as a whole process, reading a file and writing to the null device.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use xshell::{Shell, cmd};

use super::inputs::write_input;
use super::{Row, race};

/// `{n}` in the arguments stands for the number of items, and `input` names their file.
struct Job {
    args: &'static str,
    input: &'static str,
    items: usize,
}

const fn job(args: &'static str, input: &'static str, items: usize) -> Job {
    Job { args, input, items }
}

const CASES: usize = 3_000_000;

const JOBS: &[Job] = &[
    job("fill", "fill", CASES),
    job("split", "split", CASES),
    job("fill", "commas", CASES),
    job("fill", "UTF-16", CASES),
    job("fill", "no-break spaces", CASES),
    job("fill", "huge", CASES),
    job("fill", "mixed", CASES),
    job("fill --json", "fill", CASES),
    job("split --json", "split", CASES),
    job("fill --plan", "fill", 100_000),
    job("fill --plan --json", "fill", 100_000),
    job("split --plan", "split", 100_000),
    job("fill 1 {n}0 {n}0 {n} --plan --all", "", 500_000),
    job("fill 1 {n}0 {n}0 {n} --plan --json", "", 500_000),
    job("amounts 1 {n} {n}", "", 1_000_000),
    job("cases fill --count {n}", "", 1_000_000),
    job("cases fill --count {n} --uniform", "", 1_000_000),
    job("cases fill --count {n} --costliest", "", 1_000_000),
    job("cases fill --count {n} --difficulty 10", "", 1_000_000),
    job("solve --jugs 1,{n}0 --tap --target {n} --all", "", 500_000),
    job("judge pour1", "pour1", CASES),
    job("judge poj3414", "pots", 100_000),
    job("judge uva571", "pots", 100_000),
    job("judge boj2251", "pots", 100_000),
    job("cases uva571 --count {n}", "", 100_000),
    job("solve --input - --json", "two jugs", 500_000),
    job("solve --input - --json --no-plan", "two jugs", 500_000),
    job("solve --input -", "two jugs", 500_000),
    job("solve --input - --json", "three jugs", 100_000),
    job("grade --input - --json", "plans", 100_000),
    job("puzzles --count {n} --tap --moves 10 --max-size 100", "", 10_000),
    job("puzzles --count {n} --tap --moves 10 --max-size 100 --json", "", 10_000),
];

/// The judges that have a rival, in the order that those are given, and the cases for each.
const RACED: [Job; 3] = [
    job("fill", "fill", CASES),
    job("split", "split", CASES),
    job("judge pour1", "pour1", 100_000),
];

pub fn run(rivals: &[PathBuf]) -> Result<()> {
    let sh = Shell::new()?;
    let (scratch, target) = (tempfile::tempdir()?, xtask::root().join("target"));
    let folder = scratch.path();
    cmd!(sh, "cargo build --quiet --release --package=jugs-cli --target-dir={target}")
        .quiet()
        .run()?;
    let jugs = target.join("release/jugs");

    println!("| `jugs …` | Input | n | Time | For each | Against n / 10 |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for &Job { args, input, items } in JOBS {
        let row = |items: usize| -> Result<_> {
            let args = args.replace("{n}", &items.to_string());
            Ok(process(&jugs, args.split(' '), write_input(folder, input, items)?, folder))
        };
        let times = race(&mut [row(items)?, row(items / 10)?]);
        let (ms, each, growth) = (times[0] / 1e6, times[0] / items as f64, times[0] / times[1]);
        println!("| `{args}` | {input} | {items} | {ms:.0} ms | {each:.0} ns | {growth:.1}× |");
    }

    println!("\n| Job | Time | Beside | Time | Against ours |\n| --- | --- | --- | --- | --- |");
    let none = write_input(folder, "", 0)?;
    let compare = |job: &str, ours, beside: &str, theirs| {
        let times = race(&mut [ours, theirs]);
        let [ours, theirs] = [times[0] / 1e6, times[1] / 1e6];
        println!("| {job} | {ours:.1} ms | {beside} | {theirs:.1} ms | {:.2}× |", theirs / ours);
    };
    fs::write(folder.join("empty.rs"), "fn main() {}")?;
    cmd!(sh, "rustc -O -Cpanic=abort -Cstrip=symbols --out-dir={folder} {folder}/empty.rs")
        .quiet()
        .run()?;
    for args in ["fill 96 97 199 62", "fill 96 97 199 62 --svg picture.svg"] {
        let ours = repeated(process(&jugs, args.split(' '), none.clone(), folder));
        let empty = repeated(process(&folder.join("empty"), [], none.clone(), folder));
        compare(&format!("`{args}`"), ours, "an empty Rust program", empty);
    }
    for (Job { args, input, items }, rival) in RACED.into_iter().zip(rivals) {
        let (rival, input) = (rival.canonicalize()?, write_input(folder, input, items)?);
        let name = format!("`{}`", rival.file_name().unwrap_or_default().display());
        let against = |job: String, program: &Path, args: Vec<&str>| {
            let [ours, theirs] = [(program, args), (&rival, Vec::new())]
                .map(|(program, args)| process(program, args, input.clone(), folder));
            compare(&format!("{job}, {items} cases"), ours, &name, theirs);
        };
        let (words, path) = (Vec::from_iter(args.split(' ')), jugs.to_string_lossy());
        against(format!("`{args}`"), &jugs, words.clone());
        if cfg!(target_os = "linux") {
            against(
                format!("`{args}` on one core"),
                "taskset".as_ref(),
                [&["1", &path], &*words].concat(),
            );
        }
        if args == "fill" {
            let (cases, rival) = (items.to_string(), rival.to_string_lossy());
            against(
                "`check fill`".into(),
                &jugs,
                vec!["check", "fill", "--cases", &cases, "--", &rival],
            );
        }
    }
    Ok(())
}

fn process<'a>(
    program: &Path,
    args: impl IntoIterator<Item = &'a str>,
    input: PathBuf,
    folder: &Path,
) -> Row<'static> {
    let mut command = Command::new(program);
    command.args(args).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    Row::new("", move || {
        let status = File::open(&input).and_then(|input| command.stdin(input).status());
        assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
        1
    })
}

/// For runs too short to time singly.
fn repeated(mut row: Row<'static>) -> Row<'static> {
    Row::new("", move || (0..100).map(|_| (row.run)()).sum())
}
