//! What counts as a comment, and when one is a heading after all.

use itertools::Itertools;

use super::Fault;
use super::cells::stands_for_a_number;
use super::heading::Heading;
use super::names::Names;
use super::row::{Row, SPACES};
use crate::Column;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What follows the `#`, if the line is a comment. `is_case` tells whether some text reads as a case.
#[inline(always)]
pub fn of_line(text: &str, is_case: impl Fn(&str) -> bool) -> Option<&str> {
    let comment = text.trim_ascii_start().strip_prefix('#')?.trim_start_matches('#');
    let is_case_commented_out = || is_case(comment) && !is_case(text);
    (comment.starts_with(' ') || is_case_commented_out() || !is_like_a_row(text)).then_some(comment)
}

/// A row can start with `#` too: a spreadsheet writes `#REF!` or `#N/A` where it has no number.
fn is_like_a_row(text: &str) -> bool {
    let row = Row::new(text, SPACES);
    let cells = row.cells[..row.filled].iter();
    cells.filter(|cell| cell.is_empty() || stands_for_a_number(cell)).count() >= 3
}

/// A line without the comment at its end. `# why` and `#why` are comments after white space, but
/// not `#1` or `#N/A`, nor after a quote.
pub fn before(text: &str) -> &str {
    let Some((cells, comment)) = text.split_once('#') else { return text };
    let is_words = comment.chars().next().is_none_or(|c| c == ' ' || c.is_lowercase());
    if is_words && cells.ends_with([' ', '\t']) && !cells.contains('"') { cells } else { text }
}

/// A comment without a label such as `columns:`.
pub fn unlabelled(comment: &str) -> &str {
    match comment.split_once(':') {
        Some((label, rest)) if !label.contains(SEPARATORS) && !label.contains(['(', '[']) => rest,
        _ => comment,
    }
}

/// The ways to read a comment as names: cut at each separator that it has, and at spaces.
pub fn as_names(comment: &str, columns: &'static [Column]) -> impl Iterator<Item = Names> {
    let text = unlabelled(comment);
    let separators = SEPARATORS.into_iter().filter(|&it| text.contains(it)).map(|it| it as u8);
    separators.chain([SPACES]).map(move |separator| Names::of(&Row::cut(text, separator), columns))
}

/// Refuses a comment that names every column, but not where the heading or else the judge has it.
/// That is how the heading of a second file looks, once it is joined to the first.
pub fn check_order(
    comment: &str,
    columns: &'static [Column],
    heading: Option<&Heading>,
) -> Result<(), Fault> {
    let pieces = comment.split(|c| c == ' ' || SEPARATORS.contains(&c));
    if pieces.filter(|piece| piece.contains(char::is_alphabetic)).count() < columns.len() {
        return Ok(());
    }
    let judges_places = Vec::from_iter(0..columns.len());
    let places = heading.map_or(&judges_places, |heading| &heading.places);
    let width = heading.map_or(columns.len(), |heading| heading.names.cells.len());
    let order = |places: &[usize]| (0..places.len()).sorted_by_key(|&at| places[at]).collect_vec();
    for names in as_names(comment, columns) {
        let Some(named) = names.places() else { continue };
        // Rows of another width are refused themselves, so for those only the order counts.
        let is_as_wide = names.cells.len() == width;
        if order(&named) != order(places) || is_as_wide && named != *places {
            return Err(Fault::CommentedOrder(comment.trim().into()));
        }
    }
    Ok(())
}
