use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jugs_kit::Request;
use jugs_kit::read::{Entry, Requests};

use super::Source;

/// No answer waits longer than this behind slow searches.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Answers JSON puzzles in order. What is written goes out before more input is awaited.
pub fn answer_requests<W: Write>(
    path: &Path,
    out: &mut W,
    mut answer: impl FnMut(Request, u64, &mut W) -> Result<()>,
) -> Result<()> {
    let mut requests = Requests::new(Source::open(Some(path), "JSON puzzles")?.bytes);
    while let Some(first) = requests.next() {
        let (started, mut next) = (Instant::now(), Some(first));
        while let Some(entry) = next {
            let Entry { line, request } = entry?;
            answer(request, line, out).with_context(|| format!("line {line}"))?;
            next = if started.elapsed() < LONGEST_WAIT { requests.next_in_hand() } else { None };
        }
        out.flush()?;
    }
    Ok(())
}
