//! A report for programs.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Conclusion, Report, hints};

/// How far `actual` may run past the length of `expected`.
const SPARE: usize = 4096;

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("verdict", &self.judgement())?;
        map.serialize_entry("cases", &self.cases)?;
        match &self.conclusion {
            Conclusion::NotBuilt(message) => map.serialize_entry("message", message)?,
            Conclusion::Failed(shrunk, own) => {
                let trial = &shrunk.failure.trial;
                let stdout = &shrunk.failure.run.stdout;
                let actual = &stdout[..stdout.len().min(trial.expected.len() + SPARE)];
                let hints: Vec<_> = hints::hints(shrunk, self.stats).collect();
                map.serialize_entry("input", &trial.input)?;
                map.serialize_entry("expected", &trial.expected)?;
                map.serialize_entry("actual", &String::from_utf8_lossy(actual))?;
                map.serialize_entry("every_time", &!shrunk.failure.is_erratic)?;
                map.serialize_entry("hints", &hints)?;
                if let Some(own) = own {
                    map.serialize_entry("line", &own.line)?;
                }
            }
            Conclusion::Passed | Conclusion::TooSlow { .. } | Conclusion::Unexplained { .. } => {
                if !self.is_own {
                    map.serialize_entry("core_passed", &self.cases.min(self.tried[0].total))?;
                    map.serialize_entry("core_cases", &self.tried[0].total)?;
                }
                map.serialize_entry("slowest_seconds", &self.stats.slowest.cpu_time.as_secs_f64())?;
                map.serialize_entry("peak_bytes", &self.stats.memory)?;
                map.serialize_entry("trailing_spaces", &self.stats.has_trailing_spaces)?;
            }
        }
        map.end()
    }
}
