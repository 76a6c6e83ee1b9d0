use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;

use crate::tell;

/// A file or standard input. Every command opens its input here.
pub struct Input {
    /// UTF-8, also from a file in UTF-16.
    pub bytes: Box<dyn Read + Send>,
    pub is_terminal: bool,
}

impl Input {
    /// Opens a file, or else standard input. Someone at a terminal is told what to type.
    pub fn open(path: Option<&Path>, wanted: &str) -> Result<Self> {
        if let Some(path) = path.filter(|&path| path != "-") {
            let file =
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            check_not_output(file.try_clone().and_then(Handle::from_file))?;
            return Ok(Self { bytes: decoded(file), is_terminal: false });
        }
        check_not_output(Handle::stdin())?;
        let is_terminal = io::stdin().is_terminal();
        if is_terminal {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(format_args!("Waiting for {wanted}, one a line, and {end} to end."));
        }
        // A terminal reports its end only once. The chain remembers it.
        Ok(Self { bytes: decoded(io::stdin().chain(io::empty())), is_terminal })
    }

    /// All of a text, such as a plan.
    pub fn text(self) -> Result<String> {
        const MOST_MIB: u64 = 128;
        let mut allowed = self.bytes.take((MOST_MIB << 20) + 1);
        let mut bytes = Vec::new();
        allowed.read_to_end(&mut bytes).context("cannot read the input")?;
        ensure!(allowed.limit() > 0, "the input is too long: the limit is {MOST_MIB} MiB");
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn decoded(source: impl Read + Send + 'static) -> Box<dyn Read + Send> {
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source))
}

/// A command would read its own answers from a regular file. A terminal or a socket can be both.
fn check_not_output(input: io::Result<Handle>) -> Result<()> {
    let is_output = || -> io::Result<bool> {
        let input = input?;
        Ok(input.as_file().metadata()?.is_file() && input == Handle::stdout()?)
    };
    ensure!(
        !is_output().unwrap_or(false),
        "the input file is standard output too: write the answers to another file"
    );
    Ok(())
}
