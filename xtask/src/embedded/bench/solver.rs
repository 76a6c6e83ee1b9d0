//! The live solver's speed and memory: large searches as whole processes, small ones in a loop.

use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueEnum};
use jugs_core::{Goal, Measure, Puzzle, Survey};

use super::{Row, race};

/// Searched until no state is left.
const EXHAUSTED: [&str; 6] = [
    "tap 999983,1000003",
    "closed 600,353,263,157",
    "closed 1200,701,523,311",
    "closed 2400,1301,1103,709",
    "tap 53,71,89,97",
    "closed 30,17,13,11,7,5,3,2",
];

/// Searched for the plan to the farthest state, beside the rival.
const RACED: [&str; 4] = [
    "tap 53,71,89,97",
    "tap 701,853,997",
    "closed 1500,877,653,389",
    "closed 32,19,17,13,11,7,5,3",
];

/// One search. A rival takes the same arguments but for the option, and prints the same two numbers.
#[derive(Parser)]
#[command(no_binary_name = true)]
pub struct Search {
    water: Water,
    #[arg(value_parser = list)]
    sizes: Box<[u64]>,
    #[arg(value_parser = list)]
    goal: Option<Box<[u64]>>,
    #[arg(long, default_value_t)]
    minimize: Measure,
}

#[derive(Clone, Copy, ValueEnum)]
enum Water {
    Tap,
    Closed,
}

fn list(text: &str) -> Result<Box<[u64]>> {
    text.split(',').map(|number| Ok(number.parse()?)).collect()
}

impl Search {
    /// Prints the plan's moves (-1 if there is none) and the states reached.
    pub fn run(&self) -> Result<()> {
        let outcome = self.puzzle()?.search(|_| ControlFlow::Continue(()))?;
        println!("{} {}", outcome.plan.map_or(-1, |plan| i128::from(plan.pours())), outcome.states);
        Ok(())
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let levels = |levels: &[u64]| Goal::Levels(levels.iter().copied().map(Some).collect());
        let goal = self.goal.as_deref().map_or(Goal::Amount(u64::MAX), levels);
        let puzzle = match self.water {
            Water::Tap => Puzzle::with_tap(&self.sizes, goal)?,
            Water::Closed => Puzzle::new(&self.sizes, goal)?,
        };
        Ok(puzzle.minimize(self.minimize))
    }
}

pub fn run(rival: Option<&Path>) -> Result<()> {
    exhaust()?;
    race_to_the_farthest(rival)?;
    small();
    Ok(())
}

fn exhaust() -> Result<()> {
    println!("| Jugs | Fewest | States | Time | States a second | Peak bytes a state |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for jugs in EXHAUSTED {
        for measure in [Measure::Pours, Measure::Litres] {
            let mut command = ours(jugs, measure)?;
            let Report { states, peak, .. } = report(&mut command)?;
            let seconds = race(&mut [process(command)])[0] / 1e9;
            let (pace, each) = (states / seconds / 1e6, peak / states);
            println!(
                "| {jugs} | {measure} | {states} | {seconds:.3} s | {pace:.1} million | {each:.0} |"
            );
        }
    }
    Ok(())
}

fn race_to_the_farthest(rival: Option<&Path>) -> Result<()> {
    println!("\n| Jugs | Search | Time | Against ours by moves | Peak memory |");
    println!("| --- | --- | --- | --- | --- |");
    for jugs in RACED {
        let explored = Search::try_parse_from(jugs.split(' '))?.puzzle()?.explore(u64::MAX)?;
        let farthest: Vec<String> =
            explored.states().last().iter().flatten().map(u64::to_string).collect();
        let args = format!("{jugs} {}", farthest.join(","));
        let mut commands = vec![ours(&args, Measure::Pours)?, ours(&args, Measure::Litres)?];
        if let Some(rival) = rival {
            commands.push_mut(Command::new(rival.canonicalize()?)).args(args.split(' '));
        }
        let reports = commands.iter_mut().map(report).collect::<Result<Vec<_>>>()?;
        let agrees = |theirs: &Report| theirs.pours == reports[0].pours;
        ensure!(reports.get(2).is_none_or(agrees), "the rival finds other moves for {args}");

        let times = race(&mut Vec::from_iter(commands.into_iter().map(process)));
        for ((name, report), time) in
            ["by moves", "by litres", "the rival"].iter().zip(reports).zip(&times)
        {
            let (ms, ratio, mb) = (time / 1e6, time / times[0], report.peak / 1e6);
            println!("| {jugs} | {name} | {ms:.0} ms | {ratio:.2}× | {mb:.0} MB |");
        }
    }
    Ok(())
}

fn small() {
    let cases = |max: u64| -> Vec<([u64; 3], u64)> {
        let case = |_| {
            let jugs = [(); 3].map(|()| fastrand::u64(1..=max));
            (jugs, fastrand::u64(1..=jugs.into_iter().fold(1, u64::max)))
        };
        (0..2_000).map(case).collect()
    };
    let (to_21, to_100, to_200) = (cases(21), cases(100), cases(200));
    let tap = |jugs: [u64; 3], target| Puzzle::with_tap(&jugs, Goal::Amount(target)).unwrap();
    let pours = |puzzle: Puzzle| puzzle.solve().unwrap().map_or(0, |plan| plan.pours());
    let mut survey = Survey::default();
    let mut rows = [
        Row::chained("three jugs up to 21 and a tap", &to_21, |(jugs, target)| {
            pours(tap(jugs, target))
        }),
        Row::chained("the same by litres", &to_21, |(jugs, target)| {
            pours(tap(jugs, target).minimize(Measure::Litres))
        }),
        Row::chained("`Puzzle::split` up to 100", &to_100, |(jugs, _)| {
            pours(Puzzle::split(jugs).unwrap())
        }),
        Row::chained(
            "`explore(10)` and a plan: three jugs up to 100 and a tap",
            &to_100,
            |(jugs, _)| {
                let explored = tap(jugs, 0).explore(10).unwrap();
                let hardest =
                    explored.amounts().into_iter().max_by_key(|&it| explored.pours_to(it));
                hardest.and_then(|hardest| explored.plan_to(hardest)).map_or(0, |plan| plan.pours())
            },
        ),
        Row::new("`Survey::fill` up to 200", || {
            for (jugs, _) in &to_200 {
                std::hint::black_box(survey.fill(jugs.map(|size| size as u8)));
            }
            to_200.len()
        }),
    ];
    println!("\n| Small search | Time |\n| --- | --- |");
    for (time, row) in race(&mut rows).into_iter().zip(&rows) {
        println!("| {} | {:.1} µs |", row.name, time / 1e3);
    }
}

fn ours(args: &str, measure: Measure) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("search").args(args.split(' ')).arg(format!("--minimize={measure}"));
    Ok(command)
}

fn process(mut command: Command) -> Row<'static> {
    Row::new("", move || {
        let status = command.stdout(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
        1
    })
}

struct Report {
    pours: i64,
    states: f64,
    /// The most bytes that were resident. Only Linux tells them, and elsewhere this is NaN.
    peak: f64,
}

/// Runs a search, and watches its memory.
fn report(command: &mut Command) -> Result<Report> {
    let (mut child, mut peak) = (command.stdout(Stdio::piped()).spawn()?, f64::NAN);
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0;
        }
        thread::sleep(Duration::from_micros(100));
    }
    let output = String::from_utf8(child.wait_with_output()?.stdout)?;
    let Some((pours, states)) = output.trim().split_once(' ') else {
        bail!("{command:?} printed {output:?}");
    };
    Ok(Report { pours: pours.parse()?, states: states.parse()?, peak })
}
