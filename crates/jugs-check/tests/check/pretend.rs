//! A program that takes no real time.

use std::io;
use std::time::Duration;

use jugs_check::{Check, CheckOptions, Ending, Program, Report, Run, RunLimits};
use jugs_judge::{Case, Framing, Judge};
use serde_json::Value;

use crate::seconds;

pub const FOR_EVER: f64 = 1e9;

/// One case of one run. It is answered rightly, in 0.1 ms, unless a habit changes that.
pub struct Turn {
    pub numbers: [u64; 4],
    pub index: usize,
    /// The number of the run, and the cases and bytes in its input.
    pub run: usize,
    pub cases: usize,
    pub bytes: usize,
    /// Its CPU time, and the time for which it does nothing.
    pub seconds: f64,
    pub sleep: f64,
    pub output: String,
    /// What it says as it crashes.
    pub crash: Option<String>,
}

pub struct Pretend {
    judge: &'static Judge,
    habit: Box<dyn Fn(&mut Turn)>,
    start_up: f64,
    /// How many processes share its processor.
    load: u32,
    /// Whether output is lost unless the run finishes.
    is_buffered: bool,
    pub clock: Duration,
    /// The cases of each run.
    pub inputs: Vec<Vec<Case>>,
}

pub struct Checked {
    pub report: Report,
    pub json: Value,
    pub text: String,
    pub program: Pretend,
}

pub fn program(judge: &str, habit: impl Fn(&mut Turn) + 'static) -> Pretend {
    let judge = jugs_judge::named(judge).unwrap();
    let habit = Box::new(habit);
    Pretend {
        judge,
        habit,
        start_up: 0.005,
        load: 1,
        is_buffered: true,
        clock: Duration::ZERO,
        inputs: Vec::new(),
    }
}

impl Pretend {
    pub fn starting_in(self, start_up: f64) -> Self {
        Self { start_up, ..self }
    }

    pub fn under_load(self, load: u32) -> Self {
        Self { load, ..self }
    }

    pub fn unbuffered(self) -> Self {
        Self { is_buffered: false, ..self }
    }

    pub fn check(self) -> Checked {
        self.check_with(CheckOptions::default())
    }

    pub fn check_with(mut self, options: CheckOptions) -> Checked {
        let domain = options.wider.unwrap_or(self.judge.domain);
        let report = Check::new(self.judge, options).unwrap().run(&mut self, |_| {}).unwrap();
        for cases in &self.inputs {
            assert!((1..=domain.most_cases).contains(&cases.len()));
            assert!(cases.iter().all(|&case| domain.allows(case)));
        }
        let json = serde_json::to_value(&report).unwrap();
        let text = report.text(None).to_string();
        assert!(text.lines().count() <= 40 && text.lines().all(|line| line.len() < 200), "{text}");
        Checked { report, json, text, program: self }
    }

    fn read(&self, input: &[u8]) -> Vec<Case> {
        let numbers = str::from_utf8(input).unwrap().split_ascii_whitespace();
        let numbers: Vec<u64> = numbers.map(|word| word.parse().unwrap()).collect();
        let numbers = match self.judge.format.framing {
            Framing::Bare => &numbers[..],
            Framing::Closed => numbers.strip_suffix(&[0; 3]).unwrap(),
            _ => &numbers[1..],
        };
        let cases = numbers.chunks(self.judge.format.columns.len());
        cases.map(|case| Case(std::array::from_fn(|n| *case.get(n).unwrap_or(&0)))).collect()
    }
}

impl Program for Pretend {
    fn run(&mut self, input: &[u8], limits: RunLimits) -> io::Result<Run> {
        let cases = self.read(input);
        let cpu_time = seconds(self.start_up);
        let mut run = Run { cpu_time, wall_time: cpu_time * self.load, ..Run::default() };
        for (index, &case) in cases.iter().enumerate() {
            let mut turn = Turn {
                numbers: case.0,
                index,
                run: self.inputs.len(),
                cases: cases.len(),
                bytes: input.len(),
                seconds: 1e-4,
                sleep: 0.0,
                output: self.judge.answer_text(&[case]).unwrap(),
                crash: None,
            };
            (self.habit)(&mut turn);
            run.cpu_time += seconds(turn.seconds);
            run.wall_time += seconds(turn.seconds) * self.load + seconds(turn.sleep);
            if run.cpu_time > limits.cpu_time || run.wall_time > limits.wall_time() {
                run.ending = Ending::TimedOut;
                run.cpu_time = run.cpu_time.min(limits.cpu_time);
                run.wall_time =
                    (run.cpu_time * self.load + seconds(turn.sleep)).min(limits.wall_time());
            } else if let Some(words) = turn.crash {
                run.ending = Ending::Crashed("exit status: 1".into());
                run.stderr = words.into();
            } else if run.stdout.len() + turn.output.len() > limits.output {
                run.ending = Ending::TooMuchOutput;
            } else {
                run.stdout.extend(turn.output.as_bytes());
                continue;
            }
            run.stdout.retain(|_| !self.is_buffered);
            break;
        }
        self.clock += run.wall_time;
        self.inputs.push(cases);
        Ok(Run { memory: Some(if self.inputs.len() == 2 { 7_500_000 } else { 1 }), ..run })
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

impl Checked {
    #[track_caller]
    pub fn is(self, judgement: &str) -> Self {
        assert_eq!(self.json["verdict"], judgement, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn on(self, input: &str) -> Self {
        assert_eq!(self.json["input"], input, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.text.contains(words), "{words}: {}", self.text);
        self
    }

    #[track_caller]
    pub fn within(self, most: f64) -> Self {
        assert!(self.program.clock < seconds(most), "{:?}: {}", self.program.clock, self.text);
        self
    }
}
