use std::io::Write;
use std::iter;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jugs_kit::Request;
use jugs_kit::read::{Entry, Requests};

use super::Input;
use super::threads::map_ahead;

/// No answer waits longer than this behind slow searches.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Answers JSON puzzles in order. What is written goes out before more input is awaited.
///
/// Other threads read ahead, and `prepare` each puzzle. On two cores that saves a third of the
/// time of `grade`. Searches stay on this thread, so that only one at a time takes memory.
pub fn answer_requests<W: Write, T: Send + 'static>(
    path: &Path,
    out: &mut W,
    prepare: fn(&Request) -> T,
    mut answer: impl FnMut(&Entry, &T, &mut W) -> Result<()>,
) -> Result<()> {
    let mut requests = Requests::new(Input::open(Some(path), "JSON puzzles")?.bytes);
    let in_hand = iter::from_fn(move || {
        let first = requests.next()?;
        Some(Vec::from_iter(iter::once(first).chain(iter::from_fn(|| requests.next_in_hand()))))
    });
    let prepared = map_ahead(in_hand, move |entries| {
        Vec::from_iter(entries.into_iter().map(|it| it.map(|it| (prepare(&it.request), it))))
    });
    for entries in prepared {
        let mut flushed = Instant::now();
        for entry in entries {
            let (prepared, entry) = entry?;
            answer(&entry, &prepared, out).with_context(|| format!("line {}", entry.line))?;
            if flushed.elapsed() > LONGEST_WAIT {
                out.flush()?;
                flushed = Instant::now();
            }
        }
        out.flush()?;
    }
    Ok(())
}
