use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::allow_closed_pipe;
use crate::check::{self, Budget, Fill, Problem, Program, Source, Split, Stage};
use crate::input::{self, Format};
use crate::judge::Case;
use crate::output::Output;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge
    problem: Format,
    /// Chooses the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Stop after about this long [default: 5, except that Split's legal inputs, a sweep, a file
    /// or a number of cases run to their end]
    #[arg(long, alias = "time", value_name = "SECONDS", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Stop after this many cases
    #[arg(long, alias = "count", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// Try every input up to this size, smallest first; 200 (Fill) or 100 (Split) is the whole domain
    #[arg(long, value_name = "SIZE")]
    exhaustive: Option<u64>,
    /// Also try Split inputs with S ≠ N + M, which the judge never sends
    #[arg(long)]
    any_cups: bool,
    /// Try only the cases in this file
    #[arg(long, short, value_name = "FILE", conflicts_with = "exhaustive")]
    input: Option<PathBuf>,
    /// How long a single case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Your program and its arguments; no shell is involved
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
}

const EXAMPLES: &str = "\
Exit status: 0 if every case passed, 1 if one failed, 2 if the program could not be checked.

Examples:
  jugs check fill -- ./a.out
  jugs check split --any-cups -- python3 cola.py
  jugs check fill --exhaustive 40 -- java Main";

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(
        seconds > 0.0 && seconds <= 1e6,
        "the time must be above 0 and at most 1000000 seconds"
    );
    Ok(Duration::from_secs_f64(seconds))
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<ExitCode> {
        match self.problem {
            Format::Fill => {
                ensure!(!self.any_cups, "--any-cups is for Split only");
                self.check(&Fill, out)
            }
            Format::Split => self.check(&Split { any_cups: self.any_cups }, out),
        }
    }

    fn check<P: Problem>(&self, problem: &P, out: &mut Output) -> Result<ExitCode> {
        let sample = Stage::whole(Source::listed("the judge's sample", P::SAMPLE.to_vec()));
        let stages = match (&self.input, self.exhaustive) {
            (Some(path), _) => {
                vec![Stage::whole(Source::listed("your cases", read_cases(problem, path)?))]
            }
            (_, Some(size)) => {
                let size = u8::try_from(size).ok().filter(|size| (1..=P::MAX).contains(size));
                let size =
                    size.with_context(|| format!("--exhaustive must be from 1 to {}", P::MAX))?;
                vec![sample, Stage::whole(problem.sweep(size))]
            }
            _ => [sample].into_iter().chain(problem.usual_stages(self.seed)).collect(),
        };
        let program = Program::new(self.program.clone())?;
        let budget = Budget { time: self.seconds, cases: self.cases };
        let report = check::run(problem, program, self.timeout, stages, budget)?;
        if self.json {
            report.write_json(&mut out.text)?;
        } else {
            allow_closed_pipe(report.write_text(out))?;
        }
        Ok(if report.passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn read_cases<P: Problem>(problem: &P, path: &Path) -> Result<Vec<P::Case>> {
    let mut cases = Vec::new();
    input::read_from(Some(path), P::Case::FORMAT, |block| {
        for row in block.rows() {
            let [a, b, c] = row.jugs;
            let case = problem.legal([a, b, c, row.target]);
            cases.push(case.with_context(|| format!("line {}: {}", row.line, problem.rule()))?);
        }
        Ok(())
    })?;
    ensure!(!cases.is_empty(), "{} holds no cases", path.display());
    Ok(cases)
}
