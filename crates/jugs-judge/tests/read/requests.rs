use jugs_judge::read::{Error, Lines, Requests};

/// Each puzzle's line and id, and then the fault.
fn read(input: &[u8]) -> Vec<String> {
    let (mut lines, mut requests) = (Lines::new(input), Requests::default());
    let (mut seen, mut buffer) = (Vec::new(), Vec::new());
    let mut read = || -> Result<(), Error> {
        while let Some(piece) = lines.next(&mut buffer)? {
            requests.feed(piece, &mut |request, line| {
                seen.push(format!("{line}: {}", request.id.unwrap()));
                Ok::<(), Error>(())
            })?;
        }
        requests.finish()
    };
    let fault = read().err();
    seen.extend(fault.map(|fault| fault.to_string()));
    seen
}

const FIRST: &str = r#"{"id":1,"jugs":[3,5],"target":2}"#;

#[test]
fn puzzles_are_read_on_one_line_or_spread_over_several() {
    let spread = "{\n  \"id\": [\n    \"}\\\"\"\n  ],\n  \"jugs\": [3, 5],\n\n  \"target\": 2\n}";
    let text = format!("\u{feff}{FIRST}\n\n# why\n{spread}\n\u{feff}{FIRST} {FIRST}\x1a");
    for end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', end);
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            assert_eq!(read(bytes), ["1: 1", r#"4: ["}\""]"#, "12: 1", "12: 1"]);
        }
    }
}

#[test]
fn a_bad_line_is_named_after_the_earlier_puzzles() {
    for (bad, fault) in [
        (&br#"{"jugs":[3,5],"targt":2}"#[..], "line 2: unknown field `targt`"),
        (b"{\n\"jugs\":[3,5],\n\"target\":-2\n}", "line 4: invalid value"),
        (br#"{"jugs":[3,0],"target":2}"#, "line 2: a jug cannot have size 0"),
        (br#"{"jugs":[3,5],"target":2,}"#, "line 2: trailing comma at column 26"),
        (br#"{"jugs":[3,5],"#, "line 2: the JSON object that starts here is never closed"),
        (b"3 5 2", "line 2: expected a puzzle such as"),
        (b"[", "line 2: expected a puzzle such as"),
        (
            b"{\"id\":\"\xe9\",\"jugs\":[3],\"target\":2}",
            "line 2: this is binary data, or text in another",
        ),
    ] {
        let seen = read(&[FIRST.as_bytes(), bad, FIRST.as_bytes()].join(&b'\n'));
        assert!(seen.len() == 2 && seen[1].starts_with(fault), "{seen:?}");
    }
}
