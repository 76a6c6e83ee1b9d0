//! The `jugs` command as a whole process, reading a file and writing to the null device.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use jugs::MAX_SIZE;
use xshell::{Shell, cmd};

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

const JOBS: [Job; 20] = [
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
];

/// `rivals` is empty, or a Fill solution and a Split solution.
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
    for Job { args, input, items } in JOBS {
        let row = |items: usize| -> Result<_> {
            let args = args.replace("{n}", &items.to_string());
            Ok(process(&jugs, args.split(' '), write_input(folder, input, items)?, folder))
        };
        let times = race(&mut [row(items)?, row(items / 10)?]);
        let (ms, each, growth) = (times[0] / 1e6, times[0] / items as f64, times[0] / times[1]);
        println!("| `{args}` | {input} | {items} | {ms:.0} ms | {each:.0} ns | {growth:.1}× |");
    }

    println!("\n| Job | Time | Beside | Time | Ratio |\n| --- | --- | --- | --- | --- |");
    let none = write_input(folder, "", 0)?;
    let compare = |job: &str, ours, beside: &str, theirs| {
        let times = race(&mut [ours, theirs]);
        let [ours, theirs] = [times[0] / 1e6, times[1] / 1e6];
        println!("| {job} | {ours:.1} ms | {beside} | {theirs:.1} ms | {:.3} |", ours / theirs);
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
    for (problem, rival) in ["fill", "split"].into_iter().zip(rivals) {
        let (rival, input) = (rival.canonicalize()?, write_input(folder, problem, CASES)?);
        let name = format!("`{}`", rival.file_name().unwrap_or_default().display());
        let theirs = || process(&rival, [], input.clone(), folder);
        compare(
            &format!("`{problem}`"),
            process(&jugs, [problem], input.clone(), folder),
            &name,
            theirs(),
        );
        if problem == "fill" {
            let args =
                ["check", "fill", "--cases", &CASES.to_string(), "--", &rival.to_string_lossy()];
            compare("`check fill`", process(&jugs, args, none.clone(), folder), &name, theirs());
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
    command.args(args).current_dir(folder).stdout(Stdio::null());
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

/// Fresh uniform cases, written in some habit.
fn write_input(folder: &Path, habit: &str, cases: usize) -> Result<PathBuf> {
    let fill = |max: u64| [(); 4].map(|()| fastrand::u64(1..=max).to_string()).join(" ") + "\n";
    let line = |_| match habit {
        "" => String::new(),
        "split" => {
            let s = fastrand::u8(2..=100);
            let n = fastrand::u8(1..s);
            format!("{s} {n} {}\n", s - n)
        }
        "huge" => fill(MAX_SIZE),
        "mixed" if fastrand::bool() => fill(MAX_SIZE),
        _ => fill(200),
    };
    let lines: String = (0..cases).map(line).collect();
    let bytes = match habit {
        "fill" => format!("{cases}\n{lines}").into_bytes(),
        "split" => (lines + "0 0 0\n").into_bytes(),
        "commas" => lines.replace(' ', ",").replace('\n', "\r\n").into_bytes(),
        "no-break spaces" => lines.replace(' ', "\u{a0}").into_bytes(),
        "UTF-16" => format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => lines.into_bytes(),
    };
    let path = folder.join(format!("{habit}-{cases}"));
    fs::write(&path, bytes)?;
    Ok(path)
}
