//! Feeds files and standard input to the readers.

mod cases;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
pub use cases::answer_cases;
use jugs_judge::read::{Lines, Requests};
use jugs_kit::{Printer, Request};

use crate::tell;

/// Where input comes from.
pub struct Source {
    pub bytes: Box<dyn Read + Send>,
    is_terminal: bool,
}

impl Source {
    /// Opens a file, or else standard input. Someone at a terminal is told what to type.
    pub fn open(path: Option<&Path>, wanted: &str) -> Result<Self> {
        if let Some(path) = path.filter(|&path| path != "-") {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            return Ok(Self { bytes: Box::new(file), is_terminal: false });
        }
        let is_terminal = io::stdin().is_terminal();
        if is_terminal {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(format_args!("Waiting for {wanted}, one a line, and {end} to end."));
        }
        // A terminal reports its end only once. The chain remembers it.
        Ok(Self { bytes: Box::new(io::stdin().chain(io::empty())), is_terminal })
    }
}

/// Answers JSON puzzles in order. What is printed goes out before more input is awaited.
pub fn answer_requests(
    path: &Path,
    out: &mut Printer<'_>,
    mut answer: impl FnMut(Request, u64, &mut Printer<'_>) -> Result<()>,
) -> Result<()> {
    /// Nor does an answer wait long behind slow searches.
    const LONGEST_WAIT: Duration = Duration::from_millis(100);
    let mut lines = Lines::new(Source::open(Some(path), "JSON puzzles")?.bytes);
    let (mut requests, mut buffer, mut flushed) = (Requests::default(), Vec::new(), Instant::now());
    while let Some(piece) = lines.next(&mut buffer).context("cannot read the input")? {
        requests.feed(piece, &mut |request, line| -> Result<()> {
            answer(request, line, out).with_context(|| format!("line {line}"))?;
            if flushed.elapsed() > LONGEST_WAIT {
                out.flush()?;
                flushed = Instant::now();
            }
            Ok(())
        })?;
        out.flush()?;
    }
    Ok(requests.finish()?)
}
