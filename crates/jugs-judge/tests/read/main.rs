//! The reader, on files as people save them.

mod arrival;
mod headings;
mod promise;
mod rows;
mod sheets;
mod tables;

use jugs_judge::{Case, Format, read};

fn format(judge: &str) -> Format {
    jugs_judge::named(judge).unwrap().format
}

/// The cases up to the first fault, and that fault.
#[derive(Debug, Default, PartialEq)]
struct Reading {
    cases: Vec<Case>,
    lines: Vec<u64>,
    fault: String,
}

fn reading(judge: &str, source: impl std::io::Read) -> Reading {
    let mut found = read::CasesRead::default();
    let read = read::all(source, format(judge), &mut found);
    let fault = read.err().map(|error| error.to_string()).unwrap_or_default();
    Reading { cases: found.cases, lines: found.lines, fault }
}

#[track_caller]
fn assert_reads(judge: &str, input: impl AsRef<[u8]>, cases: &[[u64; 4]]) {
    let Reading { cases: found, fault, .. } = reading(judge, input.as_ref());
    let found: Vec<_> = found.into_iter().map(|case| case.0).collect();
    assert_eq!((&*found, &*fault), (cases, ""), "{}", input.as_ref().escape_ascii());
}

/// The input is refused for a cause, after so many cases.
#[track_caller]
fn assert_refused(judge: &str, input: impl AsRef<[u8]>, cause: &str, cases: usize) {
    let reading = reading(judge, input.as_ref());
    let input = input.as_ref().escape_ascii();
    assert!(reading.fault.contains(cause) && reading.cases.len() == cases, "{input}: {reading:?}");
}
