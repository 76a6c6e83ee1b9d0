use std::io::{self, Read};

use jugs_kit::read::{MAX_LINE, Requests, goal_levels, levels, range, total, whole_number};

#[test]
fn whole_numbers_are_read_exactly_in_any_notation() {
    for (text, number) in [
        ("007", 7),
        ("+7", 7),
        ("2.", 2),
        ("2.00", 2),
        ("0.000", 0),
        ("1234.000", 1234),
        ("3.000e+00", 3),
        ("0.000000000000000000e+00", 0),
        ("1.990000000000000000e+02", 199),
        ("1e+05", 100_000),
        ("1.2345E+10", 12_345_000_000),
        ("1.23456789012E+11", 123_456_789_012),
        ("9.007199254740991000e+15", (1 << 53) - 1),
        ("500e-2", 5),
        ("10^18", 1_000_000_000_000_000_000),
        ("999999999999999999", 999_999_999_999_999_999),
    ] {
        assert_eq!(whole_number(text), Ok(number), "{text}");
    }
    assert_eq!(total("2000000000000000000"), Ok(2_000_000_000_000_000_000));
}

#[test]
fn any_other_text_is_refused_with_its_cause() {
    for (texts, cause) in [
        (&[""][..], "missing"),
        (&["-2", "−2", "-1e3"], "negative"),
        (&["2.5", "1e-1", "5e-9", "3.000000000000000444e+00"], "not a whole number"),
        (&["2.000", "1.200"], "thousands"),
        (&["1,200", "1 200", "1.000.000", "1_000"], "do not group digits"),
        (&["1.23457E+11", "1E+11", "1.23457e+06", "9.007199254740992000e+15"], "lost digits"),
        (&["1000000000000000001", "99999999999999999999999", "10^19", "1e400"], "too large"),
        (&["three", "NaN", "inf", "#REF!", "e"], "a word"),
        (&["4O", "２", "10^9+7", "1e", "0x10"], "digits 0 to 9"),
    ] {
        for text in texts {
            let error = whole_number(text).expect_err(text).to_string();
            assert!(error.contains(cause) && error.contains(text), "{error}");
        }
    }
}

#[test]
fn a_message_shows_text_short_and_harmless() {
    let text = format!("\u{9b}31m\u{202e}\x7f{}", "x".repeat(10_000));
    let error = whole_number(&text).unwrap_err().to_string();
    assert!(error.len() < 200 && error.contains(r"\u{9b}31m\u{202e}\u{7f}x"), "{error}");
}

#[test]
fn a_list_has_one_kind_of_separator() {
    for text in ["3,5", "3, 5", " 3 5 ", "3;5", "3，5", "3.0,5e0"] {
        assert_eq!(levels(text), Ok(vec![3, 5]), "{text}");
    }
    for text in ["1,200 1,100", "3,,5", "3,5;7", "3,_"] {
        assert!(levels(text).is_err(), "{text}");
    }
    assert_eq!(goal_levels("4,_,0"), Ok(vec![Some(4), None, Some(0)]));
    assert_eq!((range("6"), range("6 - 10")), (Ok(6..=6), Ok(6..=10)));
}

/// Gives a byte a read.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

/// Each puzzle's line and first size, and then the fault.
fn read(source: impl Read) -> Vec<String> {
    let shown = Requests::new(source).map(|entry| match entry {
        Ok(entry) => format!("{}: {}", entry.line, entry.request.puzzle.sizes()[0]),
        Err(error) => error.to_string(),
    });
    shown.collect()
}

const FIRST: &str = r#"{"id":1,"jugs":[3,5],"target":2}"#;

#[test]
fn puzzles_are_read_on_one_line_or_spread_over_several() {
    let spread = "{\n  \"id\": [\n    \"}\\\"\"\n  ],\n  \"jugs\": [4, 5],\n\n  \"target\": 2\n}";
    let text = format!("\u{feff}{FIRST}\n```json\n# why\n{spread}\n\u{feff}{FIRST} {FIRST}\x1a");
    for end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', end);
        assert_eq!(read(text.as_bytes()), ["1: 3", "4: 4", "12: 3", "12: 3"]);
        assert_eq!(read(Trickle(text.as_bytes())), read(text.as_bytes()));
    }
}

#[test]
fn a_bad_line_is_named_after_the_earlier_puzzles() {
    let long_line = format!(r#"{{"id":"{}"}}"#, "x".repeat(MAX_LINE));
    let long_object = format!("{{{}}}", "       \n".repeat(MAX_LINE / 8));
    for (bad, fault) in [
        (&br#"{"jugs":[3,5],"targt":2}"#[..], "line 2: unknown field `targt`"),
        (b"{\n\"jugs\":[3,5],\n\"target\":-2}", "line 4: invalid value"),
        (br#"{"jugs":[3,0],"target":2}"#, "line 2: a jug cannot have size 0"),
        (br#"{"jugs":[3,5],"target":2,}"#, "line 2: trailing comma at column 26"),
        (br#"{"jugs":[3,5],"#, "line 2: the JSON object that starts here breaks off on line 3"),
        (br#"{"id":"#, "line 2: the JSON object that starts here is never closed"),
        (b"3 5 2", r#"line 2: expected a puzzle such as {"jugs":[3,5],"target":4}, one a line"#),
        (b"[", "line 2: expected a puzzle such as"),
        (b"{\"id\":\"\xe9\",\"jugs\":[3],\"target\":2}", "line 2: this is binary data"),
        (long_line.as_bytes(), "line 2: the line is too long"),
        (long_object.as_bytes(), "line 2: the line is too long"),
    ] {
        let seen = read(&[FIRST.as_bytes(), bad, FIRST.as_bytes()].join(&b'\n')[..]);
        assert!(seen.len() == 2 && seen[1].starts_with(fault), "{seen:?}");
    }
}

#[test]
fn only_the_puzzles_in_hand_come_without_waiting() {
    let arrived = format!("{FIRST}\n{FIRST}\n{{\n");
    let mut requests = Requests::new(arrived.as_bytes().chain(&FIRST.as_bytes()[1..]));
    assert_eq!(requests.next().unwrap().unwrap().line, 1);
    assert_eq!(requests.next_in_hand().unwrap().unwrap().line, 2);
    assert!(requests.next_in_hand().is_none());
    assert_eq!(requests.next().unwrap().unwrap().line, 3);
}
