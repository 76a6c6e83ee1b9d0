//! Files for the command to read.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jugs::MAX_SIZE;

const PLAN: &str =
    r#","plan":"1. Fill B\n2. Pour B into A\n3. Empty A\n4. Pour B into A\n5. Fill B""#;

/// Fresh uniform cases, written in some habit.
pub fn write_input(folder: &Path, habit: &str, cases: usize) -> Result<PathBuf> {
    let numbers = |count: usize, max: u64, separator: &str| {
        Vec::from_iter((0..count).map(|_| fastrand::u64(1..=max).to_string())).join(separator)
    };
    let fill = |max: u64| numbers(4, max, " ") + "\n";
    let puzzle = |jugs: usize, rest: &str| {
        let (jugs, target) = (numbers(jugs, 20, ","), numbers(1, 20, ""));
        format!("{{\"jugs\":[{jugs}],\"tap\":true,\"target\":{target}{rest}}}\n")
    };
    let line = |_| match habit {
        "" => String::new(),
        "split" => {
            let s = fastrand::u8(2..=100);
            let n = fastrand::u8(1..s);
            format!("{s} {n} {}\n", s - n)
        }
        "pour1" => numbers(3, 40_000, "\n") + "\n",
        "pots" => numbers(3, 100, " ") + "\n",
        "two jugs" => puzzle(2, ""),
        "three jugs" => puzzle(3, ""),
        "plans" => puzzle(2, PLAN),
        "huge" => fill(MAX_SIZE),
        "mixed" if fastrand::bool() => fill(MAX_SIZE),
        _ => fill(200),
    };
    let lines: String = (0..cases).map(line).collect();
    let bytes = match habit {
        "fill" | "pour1" => format!("{cases}\n{lines}").into_bytes(),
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
