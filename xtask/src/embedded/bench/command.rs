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
    let fill_line = |_| {
        let FillCase { jugs: [a, b, c], target } = random_case();
        format!("{a} {b} {c} {target}\n")
    };
    let split_line = |_| {
        let [bottle, n, m] = random_bottle();
        format!("{bottle} {n} {m}\n")
    };
    print_heading(&["Three million cases", "The rival", "`jugs`", "`jugs` on one core"]);
    compare("fill", &format!("{CASES}\n{}", String::from_iter((0..CASES).map(fill_line))))?;
    compare("split", &format!("{}0 0 0\n", String::from_iter((0..CASES).map(split_line))))
}

fn compare(judge: &str, input: &str) -> Result<()> {
    let input = input_file(input)?;
    let (ours, rival) =
        (Process::jugs(judge)?.reading(&input), Process::rival(judge)?.reading(&input));
    ensure!(ours.output()? == rival.output()?, "the rival of `{judge}` gives other answers");

    let pinned = ours.clone().on_one_core();
    let [rival, ours, pinned] = race(3, [rival.work(), ours.work(), pinned.work()]);
    let [ours, pinned] =
        [ours, pinned].map(|time| format!("{time}, {:.0}× as fast", rival.0 / time.0));
    println!("| `{judge}` | {rival} | {ours} | {pinned} |");
    Ok(())
}
