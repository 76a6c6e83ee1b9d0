//! From a line to its cells.

use super::Fault;
use super::number::with_decimal_marks;

/// What parts the cells of a line. A line has one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Any run of white space.
    Space,
    /// Each tab by itself, which only a heading calls for.
    Tab,
    Comma,
    Semicolon,
    /// As in a Markdown table.
    Bar,
}

impl Separator {
    /// The first of semicolons, bars and commas that the line has outside quotes.
    pub fn of(line: &str) -> Self {
        // Most lines have none, which one quick pass tells.
        if !line.bytes().any(|byte| matches!(byte, b',' | b';' | b'|' | 0xef)) {
            return Self::Space;
        }
        let marks = [Self::Semicolon, Self::Bar, Self::Comma];
        marks.into_iter().find(|mark| mark.is_in(line)).unwrap_or(Self::Space)
    }

    pub fn is_in(self, line: &str) -> bool {
        line.contains(self.outside_quotes())
    }

    #[inline]
    fn outside_quotes(self) -> impl FnMut(char) -> bool + Clone {
        let mut is_quoted = false;
        move |c| {
            is_quoted ^= c == '"';
            // The wide forms are what Chinese keyboards type.
            !is_quoted
                && match self {
                    Self::Space => c.is_whitespace(),
                    Self::Tab => c == '\t',
                    Self::Comma => matches!(c, ',' | '，'),
                    Self::Semicolon => matches!(c, ';' | '；'),
                    Self::Bar => c == '|',
                }
        }
    }

    /// The cells of a line, trimmed and unquoted. Those between marks may be empty.
    #[inline]
    pub fn cells(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        let line = if self == Self::Bar { line.trim().trim_start_matches('|') } else { line };
        line.split(self.outside_quotes())
            .filter(move |cell| self != Self::Space || !cell.is_empty())
            .map(str::trim)
            .map(|cell| {
                cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).map_or(cell, str::trim)
            })
    }

    /// The number in a cell. Where semicolons part the cells, a comma is the decimal mark.
    #[inline]
    pub fn number(self, cell: &str) -> Result<u64, Fault> {
        with_decimal_marks(cell, if self == Self::Semicolon { &['.', ','] } else { &['.'] })
    }

    /// The numbers of a line, which may end in empty cells.
    #[inline]
    pub fn numbers(self, line: &str) -> impl Iterator<Item = Result<u64, Fault>> + Clone {
        let mut after_empty = false;
        self.cells(line).filter_map(move |cell| {
            after_empty |= cell.is_empty();
            (!cell.is_empty())
                .then(|| if after_empty { Err(Fault::EmptyCell) } else { self.number(cell) })
        })
    }
}

/// A line without its `#` comment. `#3: 2 3 4 2` and `#N/A,3,4,2` are cases, not comments.
pub fn uncommented(line: &str, width: usize) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let after = after.trim_start_matches('#');
    let numbers = after.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count();
    let is_case = || {
        let numbers = Separator::of(after).numbers(after).collect::<Result<Vec<_>, _>>();
        numbers.is_ok_and(|numbers| numbers.len() == width) && after.starts_with(char::is_numeric)
    };
    let is_comment = if before.trim().is_empty() {
        after.starts_with(' ') || numbers + 1 < width || is_case()
    } else {
        before.ends_with(' ') && !before.contains('"') && (after.starts_with(' ') || numbers == 0)
    };
    if is_comment { before } else { line }
}
