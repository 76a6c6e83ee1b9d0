//! Tells a title or a heading from a case that is mistyped or labelled.

/// Whether a line above the data could not be a case of so many numbers.
pub fn is_title(line: &str, width: usize) -> bool {
    let line = without_dates(line);
    let labelled = labelled_numbers(&line);
    let numbers: Vec<_> = labelled.iter().filter(|it| rank(it, &labelled).is_none()).collect();
    // `l O 4 2` has no word, and `two three 4 2` has numbers side by side.
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 3);
    let are_apart = numbers.iter().skip(1).all(|number| !number.label.is_empty());
    numbers.is_empty() || has_word && are_apart && numbers.len() + 1 < width
}

/// A run of digits, and the last word since the run before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Labelled<'a> {
    pub label: &'a str,
    digits: &'a str,
    /// Whether nothing but a space or the like is between the two, as in `Jug 1` and unlike `a=1`.
    is_attached: bool,
}

pub fn labelled_numbers(mut text: &str) -> Vec<Labelled<'_>> {
    /// More numbers than this make no title, and need not be looked at.
    const ENOUGH: usize = 64;
    let mut numbers = Vec::new();
    while let Some(start) = text.find(char::is_numeric)
        && numbers.len() < ENOUGH
    {
        let (before, rest) = text.split_at(start);
        let (digits, rest) =
            rest.split_at(rest.find(|c: char| !c.is_numeric()).unwrap_or(rest.len()));
        let label = before.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        let is_attached =
            before.trim_end_matches([' ', '_', '#', '.']).ends_with(char::is_alphabetic);
        numbers.push(Labelled { label: label.unwrap_or(""), digits, is_attached });
        text = rest;
    }
    numbers
}

/// Where a number comes in a series such as `Jug1`, `Jug2`, `Jug3`, if it only counts names so.
pub fn rank(number: &Labelled<'_>, all: &[Labelled<'_>]) -> Option<usize> {
    let series = all.iter().filter(|it| it.label.eq_ignore_ascii_case(number.label));
    let value = |it: &Labelled<'_>| it.digits.parse::<usize>().ok().filter(|_| it.is_attached);
    let mut values: Vec<usize> = series.map(value).collect::<Option<_>>()?;
    values.sort_unstable();
    let counts_up =
        values.len() >= 2 && values[0] <= 1 && values.array_windows().all(|&[x, y]| x + 1 == y);
    counts_up.then(|| value(number).map(|value| value - values[0]))?
}

/// An export's title often has a date or a time, whose numbers are no case.
fn without_dates(line: &str) -> String {
    let is_date = |word: &str| {
        let shape = word.trim_matches(|c: char| !c.is_ascii_digit());
        let shape = shape.replace(|c: char| c.is_ascii_digit(), "9").replace(['/', '.'], "-");
        let is_day =
            |day| shape.starts_with(day) && shape.len() <= "9999-99-99T99:99:99+99:99".len();
        is_day("9999-99-99") || ["99-99-9999", "99:99", "99:99:99"].contains(&&*shape)
    };
    let has_word = line.starts_with(|c: char| !c.is_numeric());
    line.split_inclusive([' ', ',', ';', '\t'])
        .filter(|word| !(has_word && is_date(word)))
        .collect()
}
