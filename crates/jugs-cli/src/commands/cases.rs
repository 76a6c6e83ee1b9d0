use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, ValueHint};
use itertools::Itertools;
use jugs_cases::{Mix, Recipe};
use jugs_judge::Judge;

use crate::output;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("mix"))]
pub struct Args {
    /// The judge
    #[arg(value_parser = super::judge::by_name(), ignore_case = true)]
    judge: &'static Judge,
    /// How many cases, up to 10000000 or the judge's own limit [default: 100, or that limit]
    #[arg(long, short = 'n', value_name = "N")]
    count: Option<usize>,
    /// The same seed gives the same file
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Write the expected output to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    answers: Option<PathBuf>,
    /// Draw every legal case alike
    #[arg(long, group = "mix")]
    uniform: bool,
    /// Take the cases with the costliest answers
    #[arg(long, group = "mix")]
    costliest: bool,
    /// Take cases whose goal can be reached exactly, in this many moves and no fewer
    #[arg(long, group = "mix", value_name = "MOVES")]
    difficulty: Option<u32>,
    /// The largest size or target [default: the judge's own limit]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<u64>,
}

const EXAMPLES: &str = "\
The cases are legal for the judge and all different. By default they are chosen to expose mistakes.

Examples:
  jugs cases fill --count 100 --answers test.out > test.in
  jugs cases fill --count 5 --difficulty 6 --max-size 12
  jugs cases pour1 --count 20 --costliest";

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        const BLOCK: usize = 256;
        let Self { judge, seed, max_size, .. } = self;
        let mix = match self.difficulty {
            Some(moves) => Mix::Difficulty(moves),
            None if self.uniform => Mix::Uniform,
            None if self.costliest => Mix::Costliest,
            None => Mix::Tricky,
        };
        self.answers.as_deref().map_or(Ok(()), |path| output::check_apart("--answers", path))?;
        let count = self.count.unwrap_or(judge.domain.most_cases.min(100));
        let cases = judge.cases(&Recipe { count, seed, mix, max_size })?;
        if let Some(path) = &self.answers {
            output::save(path, |file| {
                for block in &cases.iter().chunks(BLOCK) {
                    judge.answer(&block.collect_vec(), file)?;
                }
                Ok(())
            })?;
        }
        Ok(judge.write_input(cases.iter(), out)?)
    }
}
