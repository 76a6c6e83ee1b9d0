//! `jugs fill` and `jugs split` beside programs that a user might hand in to the judges.

use anyhow::{Result, ensure};
use jugs::FillCase;

use super::calls::random_bottle;
use super::lookups::random_case;
use super::print_heading;
use super::process::{Process, input_file};
use super::timing::race;

const CASES: usize = 3_000_000;

pub fn run() -> Result<()> {
    let fills = Vec::from_iter((0..CASES).map(|_| random_case()));
    let fill_line = |&FillCase { jugs: [a, b, c], target }| format!("{a} {b} {c} {target}\n");
    let pandas_line =
        |(index, &FillCase { jugs: [a, b, c], target })| format!("{index},{a},{b},{c},{target}\n");
    let split_line = |_| {
        let [bottle, n, m] = random_bottle();
        format!("{bottle} {n} {m}\n")
    };
    print_heading(&["Three million cases", "The rival", "`jugs`", "`jugs` on one core"]);
    let fill = format!("{CASES}\n{}", String::from_iter(fills.iter().map(fill_line)));
    let pandas =
        format!(",a,b,c,d\n{}", String::from_iter((0..CASES).zip(&fills).map(pandas_line)));
    let split = format!("{}0 0 0\n", String::from_iter((0..CASES).map(split_line)));
    compare("`fill`", "fill", &fill, &fill)?;
    compare("`fill`, as pandas saves it", "fill", &fill, &pandas)?;
    compare("`split`", "split", &split, &split)
}

/// The rival reads only the judge's own format.
fn compare(title: &str, judge: &str, clean: &str, saved: &str) -> Result<()> {
    let [clean, saved] = [input_file(clean)?, input_file(saved)?];
    let rival = Process::rival(judge)?.reading(&clean);
    let ours = Process::jugs(judge)?.reading(&saved);
    ensure!(ours.output()? == rival.output()?, "the rival of `{judge}` gives other answers");

    let pinned = ours.clone().on_one_core();
    let [rival, ours, pinned] = race(3, [rival.work(), ours.work(), pinned.work()]);
    let [ours, pinned] =
        [ours, pinned].map(|time| format!("{time}, {:.1}× as fast", rival.0 / time.0));
    println!("| {title} | {rival} | {ours} | {pinned} |");
    Ok(())
}
