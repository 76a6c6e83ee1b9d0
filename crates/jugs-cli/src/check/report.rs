//! What the checker found, in words or as JSON.

use std::borrow::Cow;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use super::Problem;
use super::program::Ending;
use super::shrink::{Cause, Finding, SHORT};
use super::suite::Tally;
use super::tester::Failure;
use super::verdict::Verdict;
use crate::judge::Case;
use crate::output::{Output, Text};
use crate::words::{count, tamed};

pub struct Report<P: Problem> {
    /// How many cases were tried, up to the first failure.
    pub cases: u64,
    pub tallies: Vec<Tally>,
    /// Whether any run printed anything.
    pub has_printed: bool,
    pub timeout: Duration,
    pub finding: Option<Finding<P::Case>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Pass {
        verdict: &'static str,
        cases: u64,
    },
    Fail {
        verdict: Verdict,
        cases: u64,
        input: Cow<'a, str>,
        expected: Cow<'a, str>,
        actual: Cow<'a, str>,
    },
}

impl<P: Problem> Report<P> {
    pub fn passed(&self) -> bool {
        self.finding.is_none()
    }

    pub fn write_json(&self, text: &mut Text) -> Result<()> {
        let cases = self.cases;
        let json = match &self.finding {
            None => serde_json::to_string(&Json::Pass { verdict: "pass", cases }),
            Some(Finding { failure, .. }) => serde_json::to_string(&Json::Fail {
                verdict: failure.verdict,
                cases,
                input: String::from_utf8_lossy(failure.trial.input.bytes()),
                expected: String::from_utf8_lossy(failure.trial.expected.bytes()),
                actual: String::from_utf8_lossy(actual(failure)),
            }),
        };
        text.put(&json?).put("\n");
        Ok(())
    }

    pub fn write_text(&self, out: &mut Output) -> Result<()> {
        let Some(finding @ Finding { failure, .. }) = &self.finding else {
            self.write_pass(&mut out.text);
            return Ok(());
        };
        let text = &mut out.text;
        self.write_verdict(finding, text);
        text.put("\nInput:\n").put(str::from_utf8(failure.trial.input.bytes())?);
        text.put("\nExpected output:\n").put(str::from_utf8(failure.trial.expected.bytes())?);
        quote("Actual output", actual(failure), failure.cases().len() + 10, text);
        if failure.verdict == Verdict::Crash && !failure.run.stderr_tail.is_empty() {
            quote("The end of its standard error", &failure.run.stderr_tail, 40, text);
        }
        let case = finding.culprit();
        text.put("\nThe best plan for ").numbers(case.numbers().as_ref(), " ").put(":\n");
        P::explain(case, out)?;
        if failure.cases().len() > SHORT {
            // By now the verdict has scrolled away.
            writeln!(
                out.text,
                "\nNo failing input shorter than these {} cases was found.",
                failure.cases().len()
            );
            self.write_verdict(finding, &mut out.text);
        }
        Ok(())
    }

    fn write_verdict(&self, Finding { failure, cause }: &Finding<P::Case>, text: &mut Text) {
        writeln!(text, "{}", self.headline(failure));
        text.put(match (failure.verdict, cause) {
            (_, Cause::Chance) => {
                "The same input does not always fail: look for uninitialised memory or randomness.\n"
            }
            (Verdict::Format, _) => "Print each case's answer on a line of its own.\n",
            (_, Cause::OtherCases) => {
                "A case fails only after others: look for state left over between cases.\n"
            }
            (Verdict::MissingOutput, _) if !self.has_printed => {
                "Is a leftover freopen sending the input or the output to a file?\n"
            }
            _ => "",
        });
    }

    fn write_pass(&self, text: &mut Text) {
        writeln!(text, "Passed: {} tried, and none failed.", count(self.cases, "case"));
        for Tally { name, passed, total } in &self.tallies {
            if passed == total {
                writeln!(text, "  {name}: all {total}");
            } else {
                writeln!(text, "  {name}: {passed} of {total}");
            }
        }
    }

    fn headline(&self, failure: &Failure<P::Case>) -> String {
        match (failure.verdict, failure.run.ending) {
            (_, Ending::Exited(status)) if !status.success() => {
                format!("Crash: the program ended with {status}.")
            }
            (Verdict::Hang, _) => format!(
                "Hang: the program did not finish within the timeout of {:?}. --timeout allows longer.",
                self.timeout
            ),
            (Verdict::Format, _) => {
                "Wrong format: the answers are right, but not their lines or spaces.".into()
            }
            (Verdict::MissingOutput, _) => {
                "Missing output: the program ended without answering in full.".into()
            }
            (Verdict::ExtraOutput, _) => {
                "Extra output: the program printed more than the answers.".into()
            }
            (Verdict::EndlessOutput, _) => {
                "Endless output: the program kept printing until it was stopped.".into()
            }
            (Verdict::WrongAnswer | Verdict::Crash, _) => "Wrong answer.".into(),
        }
    }
}

/// The program's output, up to a little more than was expected.
fn actual<C>(failure: &Failure<C>) -> &[u8] {
    let stdout = &failure.run.stdout;
    &stdout[..stdout.len().min(failure.trial.expected.bytes().len() + 4096)]
}

/// Shows what the program wrote, without letting it command the terminal.
fn quote(title: &str, output: &[u8], most_lines: usize, text: &mut Text) {
    let output = String::from_utf8_lossy(output);
    writeln!(text, "\n{title}:{}", if output.is_empty() { " none" } else { "" });
    for line in output.lines().take(most_lines) {
        writeln!(text, "{}", tamed(line, 200));
    }
    if output.lines().nth(most_lines).is_some() {
        text.put("…\n");
    }
}
