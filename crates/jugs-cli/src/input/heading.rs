use super::Format;
use super::cells::cells;

/// A heading has no digit of any script, so no case can be taken for one.
pub fn is_heading(line: &str) -> bool {
    !line.contains(char::is_numeric)
}

/// Whether a heading shows that the columns are not in the judge's order.
pub fn reorders_columns(heading: &str, format: Format) -> bool {
    let heading = heading.to_lowercase();
    let mut named = Vec::new();
    for column in heading.split(|c: char| !c.is_alphabetic()).filter_map(|word| format.column(word))
    {
        if !named.contains(&column) {
            named.push(column);
        }
    }
    // With a cell for each column even one name can be out of place, unless it is the article.
    let is_misplaced = |(place, cell): (usize, &str)| {
        cell != "a" && format.column(cell).is_some_and(|column| column != place)
    };
    !named.is_sorted()
        || cells(&heading).count() == format.width()
            && cells(&heading).enumerate().any(is_misplaced)
}
