//! `jugs fill` and `jugs split` beside programs that a user might hand in to the judges.

use std::iter::zip;

use anyhow::{Result, ensure};
use duct::cmd;
use itertools::Itertools;
use jugs::FillCase;

use super::calls::random_bottle;
use super::lookups::random_case;
use super::print_heading;
use super::process::{input_file, jugs, jugs_path, rival, work};
use super::timing::{Nanos, race_all};

const CASES: usize = 3_000_000;
const NAMES: [&str; 5] =
    ["Warm-up", "Sheet 2", "Exercise 12", "The long one", "\"Hard, with a twist\""];

pub fn run() -> Result<()> {
    let mut fill = format!("{CASES}\n");
    let mut pandas = String::from(",a,b,c,d\n");
    let mut named = String::from("name,a,b,c,d\n");
    let mut split = String::new();
    for index in 0..CASES {
        let FillCase { jugs: [a, b, c], target } = random_case();
        let [bottle, n, m] = random_bottle();
        fill += &format!("{a} {b} {c} {target}\n");
        pandas += &format!("{index},{a},{b},{c},{target}\n");
        named += &format!("{},{a},{b},{c},{target}\n", NAMES[fastrand::usize(..NAMES.len())]);
        split += &format!("{bottle} {n} {m}\n");
    }
    split += "0 0 0\n";
    print_heading(&["Three million cases", "The rival", "`jugs`", "`jugs` on one core"]);
    let fills = [
        Saved { title: "`fill`", text: &fill },
        Saved { title: "`fill`, as pandas saves it", text: &pandas },
        Saved { title: "`fill`, with a column of names", text: &named },
    ];
    compare("fill", &fills)?;
    compare("split", &[Saved { title: "`split`", text: &split }])
}

/// One way to save the cases.
struct Saved<'a> {
    title: &'a str,
    text: &'a str,
}

/// Times all the files in one race. The rival reads only the first, which is in the judge's format.
fn compare(judge: &str, saved: &[Saved<'_>]) -> Result<()> {
    let files: Vec<_> = saved.iter().map(|it| input_file(it.text)).try_collect()?;
    let rival = rival(judge)?.stdin_path(files[0].path());
    let answers = rival.read()?;
    let mut processes = vec![rival];
    for file in &files {
        let ours = jugs(judge)?.stdin_path(file.path());
        let pinned =
            cmd!("taskset", "1", jugs_path()?, judge).stdin_path(file.path()).stderr_null();
        ensure!(ours.read()? == answers, "the rival of `{judge}` gives other answers");
        processes.extend([ours, pinned]);
    }

    let times = race_all(7, &mut processes.iter().map(|it| work(it, 1)).collect_vec());
    let rival = times[0];
    let beside_rival = |time: Nanos| format!("{time}, {:.1}× as fast", rival.0 / time.0);
    for (Saved { title, .. }, (&ours, &pinned)) in zip(saved, times[1..].iter().tuples()) {
        println!("| {title} | {rival} | {} | {} |", beside_rival(ours), beside_rival(pinned));
    }
    Ok(())
}
