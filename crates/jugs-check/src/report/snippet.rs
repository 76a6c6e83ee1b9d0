//! Foreign text cut to its head and tail, and unable to command the terminal.

use jugs_kit::read::visible;

/// The most characters of a line: from its start, and from its end.
const HEAD: usize = 90;
const TAIL: usize = 50;

/// An input or an output, in which a tab may be the mistake.
pub fn output(text: &[u8], most_lines: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let count = text.lines().count();
    if count <= most_lines {
        return text.lines().map(shown).collect();
    }
    let (head, tail) = (most_lines / 2, (most_lines - 1) / 2);
    let first: String = text.lines().take(head).map(shown).collect();
    let last: String = text.lines().skip(count - tail).map(shown).collect();
    format!("{first}… {} more lines …\n{last}", count - head - tail)
}

/// A stack trace or a compiler's message, in which a tab indents.
pub fn message(text: &[u8], most_lines: usize) -> String {
    let text = String::from_utf8_lossy(text.trim_ascii()).replace('\t', "    ");
    output(text.as_bytes(), most_lines)
}

/// One line as it is shown, with its line break.
fn shown(line: &str) -> String {
    let line: String = line.chars().map(visible).collect();
    let starts = || line.char_indices().map(|(start, _)| start);
    match (starts().nth(HEAD), starts().nth_back(TAIL)) {
        (Some(head), Some(tail)) if head < tail => format!("{}…{}\n", &line[..head], &line[tail..]),
        _ => line + "\n",
    }
}
