//! A solution of both problems that makes one mistake on request, for trying `jugs check`.
//!
//! Usage: `contestant fill|split [MISTAKE]`. It needs only the standard library, and it panics on
//! any input that the judge could not send.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::io::{self, BufWriter, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

type Levels = [usize; 3];

/// Each pour's litres and the levels after it.
fn pours(sizes: Levels, levels: Levels) -> impl Iterator<Item = (usize, Levels)> {
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    pairs.into_iter().filter_map(move |(from, to)| {
        let (litres, mut after) = (levels[from].min(sizes[to] - levels[to]), levels);
        after[from] -= litres;
        after[to] += litres;
        (litres > 0).then_some((litres, after))
    })
}

/// Notes in `litres` what each amount costs.
fn search(sizes: Levels, mistake: &str, litres: &mut HashMap<usize, usize>) {
    let start = [0, 0, sizes[2]];
    let (mut queue, mut done) = (BinaryHeap::from([Reverse((0, 0, start))]), HashSet::new());
    let mut last_cost = HashMap::from([(start, 0)]);
    while let Some(Reverse((rank, cost, levels))) = queue.pop() {
        if !done.insert(levels) {
            continue;
        }
        let cost = if mistake == "overwritten-cost" { last_cost[&levels] } else { cost };
        for level in levels.into_iter().filter(|&level| mistake != "small-array" || level < 200) {
            litres.entry(level).or_insert(cost);
        }
        for (poured, after) in pours(sizes, levels) {
            last_cost.insert(after, cost + poured);
            let rank = if mistake == "fewest-pours" { rank + 1 } else { cost + poured };
            queue.push(Reverse((rank, cost + poured, after)));
        }
    }
}

fn fill(case: &[usize], mistake: &str, litres: &mut HashMap<usize, usize>) -> String {
    let (sizes, target) = ([case[0], case[1], case[2]], case[3]);
    if mistake != "leftover-state" {
        litres.clear();
    }
    search(sizes, mistake, litres);
    match (0..=target).rev().find(|amount| litres.contains_key(amount)) {
        Some(amount) if mistake == "no-fall-back" && amount < target.min(sizes[2]) => "0 0".into(),
        _ if mistake == "high-target" && target > sizes[2] => format!("0 {target}"),
        Some(amount) => format!("{} {amount}", litres[&amount]),
        None => unreachable!("an empty jug holds 0"),
    }
}

fn split(case: &[usize], mistake: &str) -> String {
    let (sizes, start) = ([case[0], case[1], case[2]], [case[0], 0, 0]);
    if mistake == "gcd-formula" {
        let divides_both = |n: &usize| sizes[1].is_multiple_of(*n) && sizes[2].is_multiple_of(*n);
        let units = sizes[0] / (1..=sizes[1]).rfind(divides_both).unwrap_or(1);
        return if units % 2 == 1 { "NO".into() } else { units.saturating_sub(1).to_string() };
    }
    assert!(mistake == "any-cups" || sizes[0] == sizes[1] + sizes[2], "the judge sends S = N + M");
    let (mut queue, mut seen) = (VecDeque::from([(0, start)]), HashSet::from([start]));
    while let Some((count, levels)) = queue.pop_front() {
        let halves = levels.iter().filter(|&&level| 2 * level == sizes[0]).count();
        if halves >= if mistake == "one-half" { 1 } else { 2 } {
            return count.to_string();
        }
        let new = pours(sizes, levels).filter(|&(_, after)| seen.insert(after));
        queue.extend(new.map(|(_, after)| (count + 1, after)));
    }
    "NO".into()
}

/// The mistakes that have nothing to do with jugs. Most wait for a case past the samples.
fn misbehave(mistake: &str, index: usize, case: &[usize], out: &mut impl Write) -> io::Result<()> {
    let is_trap = case[0] >= 100 && case[1] < 50;
    match mistake {
        "crash" if is_trap => panic!("index out of bounds"),
        "hang" if is_trap => thread::sleep(Duration::MAX),
        "hang-on-second" if index == 1 => thread::sleep(Duration::MAX),
        "hang-after-many" if index == 40 => thread::sleep(Duration::MAX),
        "crash-after-many" if index == 300 => panic!("the queue is never reset"),
        "crash-after-thousands" if index == 6000 => panic!("the queue is never reset"),
        "endless" if is_trap => loop {
            writeln!(out, "0 0")?;
        },
        "drip" => loop {
            writeln!(out, "0 0").and(out.flush())?;
            thread::sleep(Duration::from_millis(1));
        },
        "debug-print" if is_trap => writeln!(out, "\x1b[31mhere")?,
        "chatty" => eprintln!("{:100}", "thinking"),
        "slow" => thread::sleep(Duration::from_millis(4)),
        "slow-in-places" if is_trap => thread::sleep(Duration::from_millis(60)),
        _ => {}
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let (is_fill, mistake) = (args[0] == "fill", args.get(1).map_or("", String::as_str));
    match mistake {
        "freopen" => return Ok(()),
        "sleep" => thread::sleep(Duration::from_secs(600)),
        // Leaves a child behind that holds the output open, and notes its number in a file.
        // With one more argument, it then hangs.
        "orphan" => {
            let child = Command::new(env::current_exe()?).args(["fill", "sleep"]).spawn()?;
            let mut file = fs::File::options().append(true).create(true).open(&args[2])?;
            writeln!(file, "{}", child.id())?;
            if args.len() > 3 {
                thread::sleep(Duration::MAX);
            }
        }
        _ => {}
    }

    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (numbers, width, max) = if is_fill {
        assert_eq!(numbers.len(), 1 + 4 * numbers[0], "the count is right");
        (&numbers[1..], 4, 200)
    } else {
        (numbers.strip_suffix(&[0, 0, 0]).expect("0 0 0 ends the input"), 3, 100)
    };
    assert!(numbers.iter().all(|number| (1..=max).contains(number)), "the numbers are in range");

    let mut out = BufWriter::new(io::stdout().lock());
    let mut litres = HashMap::new();
    let end = match mistake {
        "one-line" => " ",
        "no-newline" => "",
        "trailing-spaces" => "  \r\n",
        _ => "\n",
    };
    for (index, case) in numbers.chunks(width).enumerate() {
        misbehave(mistake, index, case, &mut out)?;
        let answer = match mistake {
            "first-case" if index == 0 => "0 0".into(),
            _ if is_fill => fill(case, mistake, &mut litres),
            _ => split(case, mistake),
        };
        if mistake != "silent-no" || answer != "NO" {
            write!(out, "{answer}{end}")?;
        }
    }
    out.flush()?;
    process::exit(i32::from(mistake == "exit-status"))
}
