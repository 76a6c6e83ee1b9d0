//! What is wrong with an output, where only one is right.

use std::iter::zip;

use jugs_kit::read::Quoted;

/// The first thing that is wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The position of the case at which it shows.
    pub index: usize,
    /// Its kind.
    pub mistake: Mistake,
    /// A sentence, where the right output alone would not make it plain.
    pub why: Option<String>,
}

/// A way for an output to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It gives another answer.
    Wrong,
    /// Its words are right, but not its lines or spaces.
    Layout,
    /// It is right as far as it goes.
    Unfinished,
    /// It leaves something out before its end.
    Missing,
    /// It holds more than the answers.
    Extra,
}

impl Flaw {
    pub(crate) fn new(mistake: Mistake, why: String) -> Self {
        Self { why: Some(why), ..mistake.into() }
    }
}

/// A mistake in the first case that speaks for itself.
impl From<Mistake> for Flaw {
    fn from(mistake: Mistake) -> Self {
        Self { index: 0, mistake, why: None }
    }
}

/// Compares an output with the only right one, which has a line for each case.
pub fn by_lines(right: &[u8], output: &[u8]) -> Option<Flaw> {
    if output == right || lines(output).eq(lines(right)) {
        return None;
    }
    let agreeing = zip(lines(output), lines(right)).take_while(|(a, b)| a == b).count();
    let (line, right_line) = (lines(output).nth(agreeing), lines(right).nth(agreeing));
    let mistake = if line.is_none() {
        Mistake::Unfinished
    } else if words(output).eq(words(right)) || lacks_newlines(right, output) {
        Mistake::Layout
    } else if is_part_of(output, right) {
        Mistake::Missing
    } else if is_part_of(right, output) {
        Mistake::Extra
    } else {
        Mistake::Wrong
    };
    let why = line.zip(right_line).and_then(|(line, right)| letter_case(line, right));
    Some(Flaw { index: agreeing.min(lines(right).count().saturating_sub(1)), mistake, why })
}

/// Like [`by_lines`], where each case's line is one word and any white space may part the words.
pub fn by_words(right: &[u8], output: &[u8]) -> Option<Flaw> {
    by_lines(right, &words(output).collect::<Vec<_>>().join(&b'\n'))
}

/// Says so, if only letter case tells a line from the right one.
pub fn letter_case(line: &[u8], right: &[u8]) -> Option<String> {
    let (wrong, wanted) = (quote(line), quote(right));
    (line != right && line.eq_ignore_ascii_case(right))
        .then(|| format!("Letter case counts: print {wanted}, not {wrong}."))
}

pub fn quote(line: &[u8]) -> Quoted {
    Quoted::from(&*String::from_utf8_lossy(line))
}

/// White space at the end of a line, or of the output, does not count.
pub fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

pub fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// Without its newline, an answer runs into the next one.
fn lacks_newlines(right: &[u8], output: &[u8]) -> bool {
    lines(output).count() < lines(right).count()
        && words(output).flatten().eq(words(right).flatten())
}

/// Whether all the words of `part` occur in `whole`, in order.
fn is_part_of(part: &[u8], whole: &[u8]) -> bool {
    let mut whole = words(whole);
    words(part).all(|word| whole.any(|other| other == word))
}
