use super::Format;
use super::cells::cells;

/// A heading has no digit of any script, so no case can be taken for one.
pub fn is_heading(line: &str) -> bool {
    !line.contains(char::is_numeric)
}

/// Whether a heading shows that the columns are not in the judge's order. A title such as
/// "Problem C Sample Input" does not.
pub fn reorders_columns(heading: &str, format: Format) -> bool {
    let heading = heading.to_lowercase();
    lists_names_out_of_order(&heading, format) || has_misplaced_name(&heading, format)
}

fn lists_names_out_of_order(heading: &str, format: Format) -> bool {
    let mut named = Vec::new();
    for column in names(heading, format) {
        if !named.contains(&column) {
            named.push(column);
        }
    }
    named.len() >= 3 && !named.is_sorted()
}

/// Where there is a cell for each column, even one name can be out of place.
fn has_misplaced_name(heading: &str, format: Format) -> bool {
    let heading =
        &if heading.contains([',', ';']) { heading.into() } else { heading.replace('\t', ",") };
    let is_prose = cells(heading).eq(heading.split_whitespace());
    let is_misplaced = |(place, cell): (usize, &str)| {
        let is_stray_letter = is_prose && cell.trim_end_matches(':').len() == 1;
        let mut names = names(cell, format).peekable();
        !is_stray_letter && names.peek().is_some() && names.all(|column| column != place)
    };
    cells(heading).count() == format.width() && cells(heading).enumerate().any(is_misplaced)
}

/// The columns that a text names. Only Latin letters make words, so that `壶a` names `a`.
fn names(text: &str, format: Format) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_alphabetic() && c != '\'')
        .filter_map(move |word| format.column(word))
}
