//! Times the libraries and the command beside their alternatives, and prints Markdown tables.

mod command;
mod fill;
mod flat;
mod inputs;
mod others;
mod solver;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
pub use solver::Search;

#[derive(clap::Args)]
pub struct Args {
    groups: Vec<Group>,
    #[arg(long, num_args = 1..=3)]
    rivals: Vec<PathBuf>,
    #[arg(long)]
    search_rival: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    Fill,
    Others,
    Solver,
    Command,
}

impl Args {
    pub fn run(&self) -> Result<()> {
        for group in if self.groups.is_empty() { Group::value_variants() } else { &self.groups } {
            match group {
                Group::Fill => fill::run(),
                Group::Others => others::run(),
                Group::Solver => solver::run(self.search_rival.as_deref())?,
                Group::Command => command::run(&self.rivals)?,
            }
            println!();
        }
        Ok(())
    }
}

/// Something to time. Each run returns how many items it handled.
struct Row<'a> {
    name: String,
    run: Box<dyn FnMut() -> usize + 'a>,
}

impl<'a> Row<'a> {
    fn new(name: impl Into<String>, run: impl FnMut() -> usize + 'a) -> Self {
        Self { name: name.into(), run: Box::new(run) }
    }

    /// Calls `answer` on each input, and lets no call start before the last has ended.
    fn chained<T: Copy>(name: &str, inputs: &'a [T], answer: impl Fn(T) -> u64 + 'a) -> Self {
        Self::new(name, move || {
            let (zero, mut last) = (black_box(0), 0);
            for index in 0..inputs.len() {
                last = answer(inputs[index + (last & zero) as usize]);
            }
            black_box(last);
            inputs.len()
        })
    }
}

/// Each row's median nanoseconds an item. The rows take turns, so that noise falls on all alike.
fn race(rows: &mut [Row<'_>]) -> Vec<f64> {
    const ROUNDS: usize = 9;
    let mut times = vec![Vec::new(); rows.len()];
    for _ in 0..ROUNDS {
        for (row, times) in rows.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let items = (row.run)();
            times.push(start.elapsed().as_nanos() as f64 / items as f64);
        }
    }
    let median = |mut times: Vec<f64>| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1;
    times.into_iter().map(median).collect()
}
