//! The words for a check in which nothing failed.

use std::fmt::{self, Formatter};
use std::time::Duration;

use jugs_kit::english::count;

use super::Report;
use crate::phase::Tried;
use crate::tester::Slowest;

impl Report {
    pub(super) fn write_pass(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Passed: {} tried, and none failed.", count(self.cases, "case"))?;
        match self.tried[0] {
            _ if self.is_own => write!(f, " The key cases were not run.")?,
            Tried { sent, total, .. } if sent < total => {
                write!(f, " Only {sent} of the {total} key cases ran.")?;
            }
            _ => {}
        }
        writeln!(f)?;
        for Tried { name, sent, total } in self.tried.iter().filter(|tried| tried.sent > 0) {
            if sent == total {
                writeln!(f, "  {name}: all {total}")?;
            } else {
                writeln!(f, "  {name}: {sent} of {total}")?;
            }
        }
        self.write_costs(f)?;
        if self.stats.has_trailing_spaces {
            writeln!(f, "Some lines end in spaces, which strict judges refuse.")?;
        }
        Ok(())
    }

    pub(super) fn write_too_slow(&self, needs: Duration, f: &mut Formatter<'_>) -> fmt::Result {
        let Tried { sent, total, .. } = self.tried[0];
        writeln!(
            f,
            "Inconclusive: none failed, but only {sent} of the {total} key cases ran in a minute of CPU time."
        )?;
        self.write_costs(f)?;
        let seconds = (needs.as_secs() * 3 / 2).next_multiple_of(10);
        writeln!(
            f,
            "Make the program faster, or give them all their time with --seconds {seconds}."
        )
    }

    pub(super) fn write_unexplained(&self, cases: usize, f: &mut Formatter<'_>) -> fmt::Result {
        let cases = count(cases as u64, "case");
        writeln!(
            f,
            "Inconclusive: a run of {cases} was stopped, and the time ran out before it was shown to be only slow."
        )?;
        writeln!(f, "Make the program faster, or allow more with --timeout or --seconds.")
    }

    fn write_costs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Slowest { cpu_time, cases } = self.stats.slowest;
        let seconds = cpu_time.as_secs_f64();
        let cases = count(cases as u64, "case");
        write!(f, "The slowest run took {seconds:.3} s of CPU time, for {cases}.")?;
        if let Some(bytes) = self.stats.memory {
            write!(f, " The peak memory was {:.1} MB.", bytes as f64 / 1e6)?;
        }
        writeln!(f)
    }
}
