//! Foreign text cut to its head and tail, and unable to command the terminal.

use std::fmt::{self, Display, Formatter};

/// The most characters of a line: from its start, and from its end.
const HEAD: usize = 90;
const TAIL: usize = 50;

pub struct Snippet<'a> {
    text: &'a [u8],
    most_lines: usize,
    /// What stands for a tab.
    tab: &'static str,
}

impl<'a> Snippet<'a> {
    /// An input or an output, in which a tab may be the mistake.
    pub fn output(text: &'a [u8], most_lines: usize) -> Self {
        Self { text, most_lines, tab: "\t" }
    }

    /// A stack trace or a compiler's message, in which a tab indents.
    pub fn message(text: &'a [u8], most_lines: usize) -> Self {
        Self { text: text.trim_ascii(), most_lines, tab: "    " }
    }

    fn line(&self, line: &str) -> String {
        let line: String = line.replace('\t', self.tab).chars().map(visible).collect();
        let starts = || line.char_indices().map(|(start, _)| start);
        match (starts().nth(HEAD), starts().nth_back(TAIL)) {
            (Some(head), Some(tail)) if head < tail => {
                format!("{}…{}", &line[..head], &line[tail..])
            }
            _ => line,
        }
    }
}

/// The character, or its escape if it is a control or invisible.
fn visible(c: char) -> String {
    if matches!(c, '"' | '\'' | '\\') { c.into() } else { c.escape_debug().collect() }
}

impl Display for Snippet<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = String::from_utf8_lossy(self.text);
        let count = text.lines().count();
        let (head, tail) = (self.most_lines / 2, (self.most_lines - 1) / 2);
        let left_out = if count > self.most_lines { head..count - tail } else { 0..0 };
        for (index, line) in text.lines().enumerate() {
            if !left_out.contains(&index) {
                writeln!(f, "{}", self.line(line))?;
            } else if index == head {
                writeln!(f, "… {} more lines …", left_out.len())?;
            }
        }
        Ok(())
    }
}
