//! With its columns in any order, under any heading and with any separator, a file is read like the
//! clean one, or refused.

use jugs_judge::{Case, Format, Framing, JUDGES};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::reading;

/// Names that no judge knows. An empty one is what a merged cell leaves.
const UNKNOWN: [&str; 16] = [
    "Small",
    "Medium",
    "Large",
    "big",
    "x",
    "V7",
    "Jugs",
    "left",
    "WANTED",
    "小",
    "Größe",
    "amount",
    "First one",
    "Big jug (full, litres)",
    "# wanted",
    "",
];

const OTHER_COLUMNS: [&str; 6] = ["", "id", "#", "Note", "# of moves", "best plan"];

/// What stands over a column: one of its own names in some dress, or an unknown one.
#[derive(Clone, Debug)]
enum Name {
    Own(Index, &'static str),
    Unknown(&'static str),
}

#[derive(Clone, Debug)]
struct File {
    judge: &'static str,
    format: Format,
    cases: Vec<[u64; 4]>,
    order: Vec<usize>,
    names: Vec<Name>,
    /// Where another column stands, and its name.
    other: Option<(Index, &'static str)>,
    separator: &'static str,
    /// What the heading starts with.
    prefix: &'static str,
    title: &'static str,
    is_quoted: bool,
}

fn own_name() -> impl Strategy<Value = Name> {
    let dresses = select(&["_", "_", "Jug _", "_ (litres)", "cap__", "_ (full, L)", "_ size"]);
    (any::<Index>(), dresses).prop_map(|(index, dress)| Name::Own(index, dress))
}

fn any_name() -> impl Strategy<Value = Name> {
    prop_oneof![own_name(), select(&UNKNOWN).prop_map(Name::Unknown)]
}

prop_compose! {
    fn files()(
        (judge, format) in select(Vec::from_iter(JUDGES.map(|judge| (judge.name, judge.format)))),
        cases in prop::collection::vec([1..200_u64, 1..200, 1..200, 1..200], 1..4),
        mut order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        names in prop_oneof![
            prop::collection::vec(own_name(), 4),
            prop::collection::vec(any_name(), 4),
        ],
        other in prop::option::weighted(0.3, (any::<Index>(), select(&OTHER_COLUMNS))),
        separator in select(&[" ", "   ", "\t", ",", ", ", ";", " | "]),
        prefix in select(&["", "", "", "# "]),
        title in select(&["", "", "Sheet 1\n", "# from the book\n"]),
        is_quoted in prop::bool::weighted(0.2),
    ) -> File {
        order.retain(|&column| column < format.columns.len());
        File { judge, format, cases, order, names, other, separator, prefix, title, is_quoted }
    }
}

impl File {
    fn heading(&self) -> Vec<String> {
        let name = |column: usize| match self.names[column] {
            Name::Unknown(name) => name.to_owned(),
            Name::Own(index, dress) => {
                let column = self.format.columns[column];
                let (before, after) = dress.rsplit_once('_').unwrap();
                format!("{before}{}{after}", index.get(&[column.aliases, &[column.name]].concat()))
            }
        };
        self.cells(name, self.other.map_or("", |(_, name)| name))
    }

    fn cells(&self, cell: impl Fn(usize) -> String, other: &str) -> Vec<String> {
        let mut cells = Vec::from_iter(self.order.iter().map(|&column| cell(column)));
        if let Some((place, name)) = self.other {
            // Between spaces, only an index can go without a name.
            let is_index = name.is_empty() && self.is_spaced();
            cells.insert(if is_index { 0 } else { place.index(cells.len() + 1) }, other.into());
        }
        cells
    }

    /// As in CSV, a cell that holds the separator is quoted.
    fn line(&self, cells: &[String]) -> String {
        let written = |cell: &String| {
            let holds_separator = self.separator.contains(',') && cell.contains(',');
            if self.is_quoted || holds_separator { format!("\"{cell}\"") } else { cell.clone() }
        };
        let line = Vec::from_iter(cells.iter().map(written)).join(self.separator);
        // An empty cell at the end would pass for the edge of a table, so such a table has edges.
        let has_edges =
            self.separator == " | " && self.heading().last().is_some_and(String::is_empty);
        if has_edges { format!("| {line} |\n") } else { line + "\n" }
    }

    fn text(&self) -> String {
        let mut text = format!("{}{}{}", self.title, self.prefix, self.line(&self.heading()));
        for case in &self.cases {
            text += &self.line(&self.cells(|column| case[column].to_string(), "7"));
        }
        if self.format.framing == Framing::Closed { text + "0 0 0\n" } else { text }
    }

    fn is_spaced(&self) -> bool {
        self.separator.trim_matches(' ').is_empty()
    }

    /// Whether nothing tells the heading from a title or a comment.
    fn is_title_or_comment(&self) -> bool {
        let heading = self.heading();
        let text = format!("{}{}", self.prefix, self.line(&heading));
        let words =
            text.split([' ', '\t', ',', ';', '|']).filter(|it| it.contains(char::is_alphabetic));
        let filled = heading.iter().filter(|cell| !cell.is_empty()).count();
        let is_comment = text.trim_start().starts_with('#');
        if is_comment && !text.starts_with('#') {
            return true; // Its empty cells are only an indent.
        } else if !self.is_spaced() {
            return filled < 2 && (is_comment || words.count() < self.order.len());
        } else if !is_comment {
            return words.count() < self.order.len();
        }
        !heading.iter().all(|cell| !cell.is_empty() && !cell.contains([' ', '#']))
    }

    fn clean_cases(&self) -> Vec<Case> {
        let width = self.order.len();
        let clean =
            |case: &[u64; 4]| std::array::from_fn(|at| if at < width { case[at] } else { 0 });
        self.cases.iter().map(clean).map(Case).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..Default::default()
    })]

    #[test]
    fn a_heading_is_followed_or_refused(file in files()) {
        prop_assume!(!file.is_title_or_comment());
        let text = file.text();
        let reading = reading(file.judge, text.as_bytes());
        let has_own_names = file.names.iter().all(|name| matches!(name, Name::Own(..)));
        let is_plain = !file.is_spaced() && !file.heading().contains(&String::new());
        if reading.fault.is_empty() || has_own_names && is_plain {
            prop_assert_eq!((reading.cases, &*reading.fault), (file.clean_cases(), ""), "{}", text);
        } else {
            prop_assert!(file.clean_cases().starts_with(&reading.cases), "{}", text);
        }
    }

    #[test]
    fn the_judges_own_heading_cures_any_line_above_it(file in files()) {
        let above = format!("{}{}", file.prefix, file.line(&file.heading()));
        let file = File { order: Vec::from_iter(0..file.order.len()), other: None, ..file };
        let row = |case: &[u64; 4]| file.line(&file.cells(|column| case[column].to_string(), ""));
        let rows = String::from_iter(file.cases.iter().map(row));
        let text = format!("{above}{}\n{rows}", file.format.names());
        let reading = reading(file.judge, text.as_bytes());
        prop_assert_eq!((reading.cases, &*reading.fault), (file.clean_cases(), ""), "{}", text);
    }
}
