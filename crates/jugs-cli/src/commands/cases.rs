use std::path::PathBuf;

use anyhow::Result;
use clap::ArgGroup;
use jugs_cases::{Mix, Recipe};

use crate::input::Format;
use crate::judge::Case;
use crate::output::Output;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("mix"))]
pub struct Args {
    /// The judge
    problem: Format,
    /// How many cases, up to 10000000
    #[arg(long, short = 'n', value_name = "N")]
    count: usize,
    /// The same seed gives the same file
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Write the expected output to this file
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Draw every legal case alike
    #[arg(long, group = "mix")]
    uniform: bool,
    /// Take the cases with the most litres (Fill) or pours (Split)
    #[arg(long, group = "mix")]
    costliest: bool,
    /// Take cases whose goal can be reached exactly, in this many pours and no fewer
    #[arg(long, group = "mix", value_name = "POURS")]
    difficulty: Option<u32>,
    /// The largest size or target [default: 200 for Fill, 100 for Split]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<u64>,
}

const EXAMPLES: &str = "\
The cases are legal for the judge and all different. By default they are chosen to expose mistakes.

Examples:
  jugs cases fill --count 100 --answers test.out > test.in
  jugs cases fill --count 5 --difficulty 6 --max-size 12
  jugs cases split --count 20 --costliest";

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let mix = match self.difficulty {
            Some(pours) => Mix::Difficulty(pours),
            None if self.uniform => Mix::Uniform,
            None if self.costliest => Mix::Costliest,
            None => Mix::Tricky,
        };
        let max_size = self.max_size;
        let recipe = Recipe { count: self.count, seed: self.seed, mix, max_size };
        match self.problem {
            Format::Fill => self.write(&jugs_cases::fill(&recipe)?, out),
            Format::Split => self.write(&jugs_cases::split(&recipe)?, out),
        }
    }

    fn write<C: Case>(&self, cases: &[C], out: &mut Output) -> Result<()> {
        const BLOCK: usize = 4096;
        if let Some(path) = &self.answers {
            let mut file = Output::create(path)?;
            for block in cases.chunks(BLOCK) {
                C::write_answers(block, &mut file.text);
                file.flush()?;
            }
        }
        C::FORMAT.write_opening(cases.len(), &mut out.text);
        for block in cases.chunks(BLOCK) {
            C::write_lines(block, &mut out.text);
            out.spill()?;
        }
        C::FORMAT.write_closing(&mut out.text);
        Ok(())
    }
}
