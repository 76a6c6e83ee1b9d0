//! Cuts a plan into words. All that mean the same become one [`Word`].

/// A word or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(u64),
    /// A number in words.
    Spelt(u64),
    /// In lower case.
    Letter(u8),
    /// `Jug2`, counted from 1. With a space, the number could be a size.
    NumberedJug(u64),

    Fill,
    Empty,
    Pour,
    Tap,
    /// A place, and also a way to say `empty`.
    Drain,
    Jug,
    /// A jug, or a unit.
    Cup,
    Litre,
    Litres,
    Water,

    The,
    From,
    Into,
    Of,
    With,
    Up,
    Out,
    /// A word that adds nothing to a move.
    Adverb,
    Remaining,
    Or,
    Until,
    It,
    Is,
    Full,
    Brim,
    /// Any word that leads to the next move.
    Then,
    Step,
    Start,
    /// UVa 571 ends a plan with this word, and students end one with a tick.
    Success,

    Arrow,
    Open,
    Close,
    Comma,
    Colon,
    Dash,
    Slash,
    Stop,
    Bullet,
    LineEnd,
    /// A level as a table draws it.
    Bar,
    Unknown,
}

/// A word, and where in the text it begins.
#[derive(Clone, Copy)]
pub struct Token {
    pub word: Word,
    pub at: usize,
}

/// The words of a text that is in lower case.
pub fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len().min(1 << 12) / 2);
    let mut rest = text;
    while !rest.is_empty() {
        let at = text.len() - rest.len();
        if let Some(word) = next_word(&mut rest) {
            tokens.push(Token { word, at });
        }
    }
    tokens
}

/// Takes a word off the text, or else some spacing or decoration.
fn next_word(text: &mut &str) -> Option<Word> {
    match text.as_bytes() {
        [b'j', b'u', b'g', b'0'..=b'9', ..] => {
            *text = &text["jug".len()..];
            Some(digits(text).map_or(Word::Unknown, Word::NumberedJug))
        }
        [b'a'..=b'z', ..] => Some(meaning(take_while(text, u8::is_ascii_lowercase))),
        [b'0'..=b'9', ..] => Some(number(text)),
        [b' ' | b'"', ..] => skip(text, 1, None),
        [b'-', b'-', b'>', ..] => skip(text, 3, Some(Word::Arrow)),
        [b'-' | b'=', b'>', ..] => skip(text, 2, Some(Word::Arrow)),
        // Within a list's strings, JSON and Python escape line ends and arrows.
        [b'-', b'\\', b'u', b'0', b'0', b'3', b'e', ..] => skip(text, 7, Some(Word::Arrow)),
        [b'\\', b'n' | b'r', ..] => skip(text, 2, Some(Word::LineEnd)),
        [b'\\', b'u', ..] => {
            let code = text.get(2..6).and_then(|code| u32::from_str_radix(code, 16).ok());
            match code.and_then(char::from_u32) {
                Some(escaped) => skip(text, 6, mark(escaped)),
                None => skip(text, 2, Some(Word::Unknown)),
            }
        }
        _ => text.chars().next().and_then(|first| skip(text, first.len_utf8(), mark(first))),
    }
}

fn skip(text: &mut &str, bytes: usize, word: Option<Word>) -> Option<Word> {
    *text = &text[bytes..];
    word
}

fn take_while<'a>(text: &mut &'a str, test: impl Fn(&u8) -> bool) -> &'a str {
    let (taken, rest) = text.split_at(text.bytes().take_while(test).count());
    *text = rest;
    taken
}

fn digits(text: &mut &str) -> Option<u64> {
    take_while(text, u8::is_ascii_digit).parse().ok()
}

/// `4` or `4.0`. But `4.5` is no whole number, and `4.000` could be four thousand.
fn number(text: &mut &str) -> Word {
    let whole = digits(text).map_or(Word::Unknown, Word::Number);
    let [b'.', b'0'..=b'9', ..] = text.as_bytes() else { return whole };
    *text = &text[1..];
    if matches!(take_while(text, u8::is_ascii_digit), "0" | "00") { whole } else { Word::Unknown }
}

fn mark(mark: char) -> Option<Word> {
    Some(match mark {
        '\n' | '\r' => Word::LineEnd,
        '→' | '⟶' | '➔' | '➜' | '⇒' => Word::Arrow,
        '(' | '[' | '{' => Word::Open,
        ')' | ']' | '}' => Word::Close,
        ',' | ';' | '，' | '；' => Word::Comma,
        ':' | '=' => Word::Colon,
        '-' | '‐' | '‑' | '–' | '—' => Word::Dash,
        '/' => Word::Slash,
        '.' | '!' => Word::Stop,
        '•' | '+' | '·' | '#' => Word::Bullet,
        '█' | '░' => Word::Bar,
        '✓' | '✔' | '✅' | '☑' => Word::Success,
        // This asks for the mark before it in colour.
        '\u{fe0f}' => return None,
        _ if is_decoration(mark) => return None,
        _ => Word::Unknown,
    })
}

/// Spacing, quotes, Markdown's emphasis, and the marks at the ends of a saved file.
pub fn is_decoration(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(mark, '"' | '\'' | '“' | '”' | '*' | '_' | '`' | '\u{feff}' | '\x1a')
}

fn meaning(word: &str) -> Word {
    if let &[letter] = word.as_bytes() {
        return Word::Letter(letter);
    }
    match word {
        "fill" | "refill" => Word::Fill,
        "empty" | "drop" | "dump" => Word::Empty,
        "pour" | "transfer" => Word::Pour,
        "tap" | "faucet" => Word::Tap,
        "drain" | "sink" => Word::Drain,
        "jug" | "jar" | "bucket" | "bottle" | "pail" | "pot" | "glass" | "can" | "pitcher"
        | "flask" | "beaker" | "barrel" | "tank" | "container" | "vessel" => Word::Jug,
        "cup" => Word::Cup,
        "litre" | "liter" | "gallon" | "gal" | "quart" | "qt" | "pint" | "pt" | "ounce" | "oz"
        | "millilitre" | "milliliter" | "ml" => Word::Litre,
        "litres" | "liters" | "gallons" | "quarts" | "pints" | "ounces" | "cups"
        | "millilitres" | "milliliters" => Word::Litres,
        "water" => Word::Water,
        "the" => Word::The,
        "from" => Word::From,
        "into" | "in" | "to" | "down" => Word::Into,
        "of" => Word::Of,
        "with" => Word::With,
        "up" => Word::Up,
        "out" => Word::Out,
        "completely" | "fully" | "again" => Word::Adverb,
        "remaining" => Word::Remaining,
        "or" => Word::Or,
        "until" => Word::Until,
        "it" => Word::It,
        "is" => Word::Is,
        "full" => Word::Full,
        "brim" => Word::Brim,
        "and" | "then" | "first" | "next" | "now" | "finally" => Word::Then,
        "step" | "move" | "state" => Word::Step,
        "start" => Word::Start,
        "success" => Word::Success,
        _ => spelt_number(word).map_or(Word::Unknown, Word::Spelt),
    }
}

fn spelt_number(word: &str) -> Option<u64> {
    const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
                           thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    NUMBERS.split(' ').position(|it| it == word).map(|number| number as u64)
}
