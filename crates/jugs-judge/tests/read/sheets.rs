//! The two promises about files that a CSV writer makes from arbitrary text.
//!
//! 1. Under a heading that names the columns, such a file is read right.
//! 2. With any flaw, it gives the same cases, or a refusal that names the flaw.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use jugs_judge::{Case, Format, JUDGES};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::arrival::{Trickle, by_chunk_answers, listed};
use crate::{Reading, reading};

/// Pieces of text that mean something somewhere in a file.
const AWKWARD: [&str; 34] = [
    ",", ";", "\t", "|", " ", "\"", "\"", "\\", "\n", "\r\n", "\r", "#", "# ", "，", "；",
    "\u{a0}", "\u{feff}", "\x1a", "\0", "```", "---", ":", "(", "7", "12", "0", "3.5", "1 2 3 4",
    "NaN", "#REF!", "a", "d", "Sum", "note",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        9 => select(&AWKWARD).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

/// Any text that a cell may hold. The two exceptions are those that the manual states.
fn cell() -> impl Strategy<Value = String> {
    text().prop_filter("a label of totals, or lines with a case's worth of numbers", |cell| {
        let is_total =
            cell.replace([' ', ':', '-'], "").trim_matches(['\u{feff}', '\x1a']) == "Sum";
        let numbers =
            cell.split([',', ';', '\t', '\r', '\n']).filter(|it| it.contains(char::is_numeric));
        let is_like_rows = cell.contains(['\r', '\n']) && numbers.count() >= 3;
        !is_total && !is_like_rows
    })
}

/// The name of another column. No judge has a name with a q.
fn other_name() -> impl Strategy<Value = String> {
    (cell(), any::<Index>()).prop_map(|(mut name, at)| {
        let bracket = name.find(['(', '[']).unwrap_or(name.len());
        if name.contains(char::is_alphanumeric) {
            name.insert(name.floor_char_boundary(at.index(bracket + 1)), 'q');
        }
        name
    })
}

#[derive(Clone, Debug)]
struct Sheet {
    judge: &'static str,
    format: Format,
    heading: Vec<String>,
    rows: Vec<Vec<String>>,
    /// The cell of each of the judge's columns.
    places: Vec<usize>,
    cases: Vec<Case>,
    separator: u8,
    quotes: QuoteStyle,
    is_crlf: bool,
}

prop_compose! {
    fn sheets()(
        (judge, format) in select(Vec::from_iter(JUDGES.map(|judge| (judge.name, judge.format)))),
        aliases in any::<[Index; 4]>(),
        other_names in prop::collection::vec(other_name(), 0..4),
        mut order in Just(Vec::from_iter(0..7)).prop_shuffle(),
        rows in prop::collection::vec(([1..999_u64, 1..999, 1..999, 1..999], [cell(), cell(), cell()]), 1..6),
        point in select(&["", "", ".0"]),
        separator in select(b",;\t"),
        quotes in select(&[QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric]),
        is_crlf: bool,
    ) -> Sheet {
        let width = format.columns.len();
        order.retain(|&column| column < width + other_names.len());
        let in_order = |cells: Vec<String>| Vec::from_iter(order.iter().map(|&at| cells[at].clone()));
        let own_names = format.columns.iter().zip(aliases).map(|(column, alias)| {
            alias.get(&[column.aliases, &[column.name]].concat()).to_string()
        });
        let heading = in_order(own_names.chain(other_names).collect());
        let case = |numbers: &[u64; 4]| std::array::from_fn(|at| if at < width { numbers[at] } else { 0 });
        let cases = rows.iter().map(|(numbers, _)| Case(case(numbers))).collect();
        let rows = rows.into_iter().map(|(numbers, others)| {
            let numbers = numbers[..width].iter().map(|number| format!("{number}{point}"));
            in_order(numbers.chain(others).collect())
        });
        let place = |column| order.iter().position(|&at| at == column).unwrap();
        let places = (0..width).map(place).collect();
        Sheet { judge, format, heading, rows: rows.collect(), places, cases, separator, quotes, is_crlf }
    }
}

impl Sheet {
    fn saved(&self) -> Vec<u8> {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator)
            .quote_style(self.quotes)
            .terminator(if self.is_crlf { Terminator::CRLF } else { Terminator::Any(b'\n') })
            .flexible(true)
            .from_writer(Vec::new());
        for record in [&self.heading].into_iter().chain(&self.rows) {
            writer.write_record(record).unwrap();
        }
        writer.into_inner().unwrap()
    }

    /// Changes each cell of the other columns, below the heading or in it too.
    fn change_others(&mut self, in_heading: bool, change: impl Fn(&str) -> String) {
        let heading = in_heading.then_some(&mut self.heading);
        for record in self.rows.iter_mut().chain(heading) {
            for (place, cell) in record.iter_mut().enumerate() {
                if !self.places.contains(&place) {
                    *cell = change(cell);
                }
            }
        }
    }
}

/// What keeps a file from being standard CSV under a heading that names the columns.
#[derive(Clone, Copy, Debug)]
enum Flaw {
    /// As pandas saves it with `index_label=False`.
    UnnamedIndex,
    CellTooMany(Index),
    NoNumber(Index, Index, &'static str),
    /// The other cells are written as they stand, with any quotes and separators in them.
    NoQuotes,
    /// A second sheet follows, whose first two columns of numbers have changed places.
    Joined,
    /// As NumPy saves it, but under names that no judge knows.
    UnknownNames,
    Bars,
    Spaces,
}

fn flaws() -> impl Strategy<Value = Flaw> {
    let no_number = select(&["", "x", "#REF!", "NaN", "4.5", "-4", "4 4"]);
    prop_oneof![
        Just(Flaw::UnnamedIndex),
        any::<Index>().prop_map(Flaw::CellTooMany),
        (any::<[Index; 2]>(), no_number)
            .prop_map(|([row, column], it)| Flaw::NoNumber(row, column, it)),
        Just(Flaw::NoQuotes),
        Just(Flaw::Joined),
        Just(Flaw::UnknownNames),
        Just(Flaw::Bars),
        Just(Flaw::Spaces),
    ]
}

impl Flaw {
    /// The file with this flaw. The sheet's cases become those that its author means.
    fn saved(self, sheet: &mut Sheet) -> Vec<u8> {
        match self {
            Self::UnnamedIndex => sheet.rows.iter_mut().for_each(|row| row.insert(0, "9".into())),
            Self::CellTooMany(row) => row.get_mut(&mut sheet.rows).push("x".into()),
            Self::NoNumber(row, column, cell) => {
                row.get_mut(&mut sheet.rows)[*column.get(&sheet.places)] = cell.into();
            }
            Self::NoQuotes => {
                sheet.heading.iter_mut().for_each(|name| name.retain(char::is_alphanumeric));
                // With digits, a cell that is not quoted could be a whole row.
                sheet.change_others(false, |cell| cell.replace(char::is_numeric, ""));
                sheet.quotes = QuoteStyle::Never;
            }
            Self::Joined => {
                let first = sheet.saved();
                for record in sheet.rows.iter_mut().chain([&mut sheet.heading]) {
                    record.swap(sheet.places[0], sheet.places[1]);
                }
                sheet.cases.extend_from_within(..);
                return [first, sheet.saved()].concat();
            }
            Self::UnknownNames => {
                let numbers = |row: &Vec<String>| {
                    Vec::from_iter(sheet.places.iter().rev().map(|&place| row[place].clone()))
                };
                sheet.rows = sheet.rows.iter().map(numbers).collect();
                let names = ["wanted", "small", "medium", "large"];
                sheet.heading = names.map(String::from)[..sheet.format.columns.len()].into();
                return [b"# ".into(), sheet.saved()].concat();
            }
            Self::Bars => sheet.separator = b'|',
            Self::Spaces => {
                // Between spaces, there is no such thing as a blank cell.
                sheet.change_others(true, |cell| {
                    if cell.trim().is_empty() { "x" } else { cell }.into()
                });
                sheet.separator = b' ';
            }
        }
        sheet.saved()
    }

    /// Whether a refusal names this flaw.
    fn is_named_by(self, refusal: &str) -> bool {
        let causes: &[&str] = match self {
            Self::UnnamedIndex | Self::CellTooMany(_) => &["cells, but this row has"],
            Self::NoNumber(_, _, "") => &["a number is missing"],
            Self::NoNumber(_, _, cell) => &[&format!("\"{cell}\" is ")],
            Self::Joined => &["in another order"],
            Self::UnknownNames => &["nor a heading that names each column"],
            // What these do depends on the cells.
            Self::NoQuotes | Self::Bars | Self::Spaces => return true,
        };
        causes.iter().any(|cause| refusal.contains(cause))
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn standard_csv_is_read_whatever_its_other_cells_hold(sheet in sheets(), at_once in 1..100_u64) {
        let file = sheet.saved();
        let Reading { cases, fault, .. } = reading(sheet.judge, &file[..]);
        prop_assert_eq!((&cases, &*fault), (&sheet.cases, ""), "{}", file.escape_ascii());
        let by_threads = by_chunk_answers(sheet.judge, Trickle(&file, at_once));
        prop_assert_eq!(by_threads, (listed(&cases), fault));

        // A line with no quote takes a short cut past the parser, and now no line does.
        let quoted = Sheet { quotes: QuoteStyle::Always, ..sheet.clone() }.saved();
        prop_assert_eq!(reading(sheet.judge, &quoted[..]).cases, cases);
    }

    #[test]
    fn any_other_file_gives_every_case_or_names_its_flaw(
        mut sheet in sheets(),
        flaw in flaws(),
        at_once in 1..100_u64,
    ) {
        let file = flaw.saved(&mut sheet);
        let Reading { cases, fault, .. } = reading(sheet.judge, &file[..]);
        if fault.is_empty() {
            prop_assert_eq!(&cases, &sheet.cases, "{}", file.escape_ascii());
        } else {
            prop_assert!(sheet.cases.starts_with(&cases), "{}", file.escape_ascii());
            prop_assert!(flaw.is_named_by(&fault), "{}: {}", file.escape_ascii(), fault);
        }
        let by_threads = by_chunk_answers(sheet.judge, Trickle(&file, at_once));
        prop_assert_eq!(by_threads, (listed(&cases), fault));
    }
}
