//! Foreign text cut to its head and tail, and unable to command the terminal.

use std::fmt::{self, Display, Formatter};

use jugs_kit::words::tamed;

/// The most characters of a line: from its start, and from its end.
const HEAD: usize = 90;
const TAIL: usize = 50;

pub struct Excerpt<'a> {
    text: &'a [u8],
    most_lines: usize,
    /// What stands for a tab.
    tab: &'static str,
}

impl<'a> Excerpt<'a> {
    /// An input or an output, in which a tab may be the mistake.
    pub fn output(text: &'a [u8], most_lines: usize) -> Self {
        Self { text, most_lines, tab: "\t" }
    }

    /// A stack trace or a compiler's message, in which a tab indents.
    pub fn message(text: &'a [u8], most_lines: usize) -> Self {
        Self { text: text.trim_ascii(), most_lines, tab: "    " }
    }

    fn write_line(&self, line: &str, f: &mut Formatter<'_>) -> fmt::Result {
        let line = tamed(&line.replace('\t', self.tab), usize::MAX);
        let starts = || line.char_indices().map(|(start, _)| start);
        match (starts().nth(HEAD), starts().nth_back(TAIL)) {
            (Some(head), Some(tail)) if head < tail => {
                writeln!(f, "{}…{}", &line[..head], &line[tail..])
            }
            _ => writeln!(f, "{line}"),
        }
    }
}

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = String::from_utf8_lossy(self.text);
        let count = text.lines().count();
        let (head, tail) = (self.most_lines / 2, (self.most_lines - 1) / 2);
        let left_out = if count > self.most_lines { head..count - tail } else { 0..0 };
        for (index, line) in text.lines().enumerate() {
            if !left_out.contains(&index) {
                self.write_line(line, f)?;
            } else if index == head {
                writeln!(f, "… {} more lines …", left_out.len())?;
            }
        }
        Ok(())
    }
}
