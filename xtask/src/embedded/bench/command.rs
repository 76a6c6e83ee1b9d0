//! `jugs fill` and `jugs split` beside programs that a user might hand in to the judges.

use anyhow::{Result, ensure};
use duct::cmd;
use jugs::FillCase;

use super::calls::random_bottle;
use super::lookups::random_case;
use super::print_heading;
use super::process::{input_file, jugs, jugs_path, rival, work};
use super::timing::{Nanos, race};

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
    compare("`fill`", "fill", &fill, &fill)?;
    compare("`fill`, as pandas saves it", "fill", &fill, &pandas)?;
    compare("`fill`, with a column of names", "fill", &fill, &named)?;
    compare("`split`", "split", &split, &split)
}

/// The rival reads only the judge's own format.
fn compare(title: &str, judge: &str, clean: &str, saved: &str) -> Result<()> {
    let [clean, saved] = [input_file(clean)?, input_file(saved)?];
    let rival = rival(judge)?.stdin_path(clean.path());
    let ours = jugs(judge)?.stdin_path(saved.path());
    let pinned = cmd!("taskset", "1", jugs_path()?, judge).stdin_path(saved.path()).stderr_null();
    ensure!(ours.read()? == rival.read()?, "the rival of `{judge}` gives other answers");

    let [rival, ours, pinned] = race(3, [&rival, &ours, &pinned].map(|it| work(it, 1)));
    let beside_rival = |time: Nanos| format!("{time}, {:.1}× as fast", rival.0 / time.0);
    println!("| {title} | {rival} | {} | {} |", beside_rival(ours), beside_rival(pinned));
    Ok(())
}
