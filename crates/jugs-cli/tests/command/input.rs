use crate::feed;

const FILL: &str = "2\n2 3 4 2\n96 97 199 62\n";
const SPLIT: &str = "7 4 3\n4 1 3\n0 0 0\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for (problem, clean, bare, expected) in
        [("fill", FILL, &FILL[2..], "2 2\n9859 62\n"), ("split", SPLIT, &SPLIT[..12], "NO\n3\n")]
    {
        let mut texts = vec![bare.into(), clean.trim_end().into(), format!("\u{feff}{clean}")];
        texts.extend(["\r\n", "\r", "\n\n \n", " ", " \t\n"].map(|end| clean.replace('\n', end)));
        texts.extend(
            ["\t", "\u{a0}", "\u{3000}", "   ", ",", ";", " , ", "，"]
                .map(|gap| clean.replace(' ', gap)),
        );
        texts.push(clean.replace(' ', ";").replace('\n', ";;\r\n;;;\r\n"));
        texts.push(clean.replace([' ', '\n'], ","));
        texts.push(
            clean
                .lines()
                .map(|line| format!("\"{}\",\"\"\n", line.replace(' ', "\",\"")))
                .collect(),
        );
        for text in texts {
            for bytes in [
                utf16(&text.replace('\u{feff}', ""), u16::to_le_bytes),
                utf16(clean, u16::to_be_bytes),
                text.clone().into(),
            ] {
                assert_eq!(feed(problem, bytes).answer(), expected, "{text:?}");
            }
        }
    }
    assert_eq!(feed("fill", "1 2 3 4 2\n").answer(), "2 2\n");
    assert_eq!(feed("fill", "0\n").answer(), "");
    assert_eq!(feed("split", "0 0 0\n").answer(), "");
}

#[test]
fn headings_are_skipped_with_a_note() {
    for heading in [
        "Sample Input",
        "a,b,c,d",
        "样例输入",
        "This is a test",
        "Problem C Sample Input",
        "Problem D: Fill a jug",
        "壶a,壶b,壶c,目标d",
        "Input\n\nA;B;C;target",
    ] {
        let outcome = feed("fill", format!("{heading}\n{FILL}"));
        assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "2 2\n9859 62\n"), "{outcome:?}");
        assert!(outcome.stderr.starts_with("note: skipped the heading"), "{outcome:?}");
    }
}

#[test]
fn a_fault_names_its_line_and_cause_after_the_earlier_answers() {
    for (line, cause) in [
        ("1 2 3", "expected 4 numbers (a b c d), but found 3"),
        ("1 2 3 4 5", "expected 4 numbers (a b c d), but found 5"),
        ("7", "expected 4 numbers (a b c d), but found 1"),
        ("1 -2 3 4", "\"-2\" is negative"),
        ("1 2.5 3 4", "\"2.5\" is not a whole number"),
        ("1;2,5;3;4", "\"2,5\" is not a whole number: a line has one kind of separator"),
        ("1,200 1,100", "\"200 1\" is not a whole number: a line has one kind of separator"),
        ("1 2 3 1000000000000000001", "\"1000000000000000001\" is too large"),
        ("1 2 3 99999999999999999999999", "\"99999999999999999999999\" is too large"),
        ("\"1,200\",3,4", "\"\"1\" is not a whole number"),
        ("1,,2,3,4", "there is an empty cell"),
        (",1,2,3,4", "there is an empty cell"),
        ("1 0 3 4", "a jug cannot have size 0"),
        ("Sample Output", "\"Sample\" is a word"),
        ("１ ２ ３ ４", "\"１\" is not a whole number in the digits 0 to 9"),
        ("1 2 3\0 4", "this is binary data"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            // Enough follows for the fast path to look at the line too.
            let input = format!("2 3 4 2\n\n{line}\n{}", "2 3 4 2\n".repeat(30)).replace('\n', end);
            assert_eq!(feed("fill", input).refused(&format!("line 3: {cause}")), "2 2\n");
        }
    }
}

#[test]
fn a_file_that_does_not_add_up_is_refused() {
    for (problem, input, cause, answered) in [
        (
            "fill",
            "3\n2 3 4 2\n",
            "line 1: the count promises 3 cases, but the input has 1",
            "2 2\n",
        ),
        (
            "fill",
            "1\n2 3 4 2\n2 3 4 2\n",
            "line 3: there are more cases than the count of 1",
            "2 2\n",
        ),
        (
            "fill",
            "3 2 3 4 2 2 3 4 2",
            "line 1: the count promises 3 cases, but the input has 2",
            "",
        ),
        ("fill", "2 3 4 2 2 3 4 2", "needs its count", ""),
        ("fill", "2 2 3 4 2 2 0 4 2", "line 1: a jug cannot", ""),
        ("fill", "2\n2 3 4 2 2 3 4 2", "line 2: expected 4 numbers", ""),
        // Alone, the first line would be a count and a case.
        ("fill", "1 2 3 4 2\n2 3 4 2\n", "line 1: expected 4 numbers (a b c d), but found 5", ""),
        (
            "fill",
            "d,a,b,c\n2,2,3,4\n",
            "line 1: the heading \"d,a,b,c\" names the columns in another",
            "",
        ),
        ("fill", "Target;x;y;z\n2;2;3;4\n", "another order", ""),
        ("fill", "目标d,壶a,壶b,壶c\n2,2,3,4\n", "another order", ""),
        ("fill", "target (L),jug,jug,full jug\n2,2,3,4\n", "another order", ""),
        ("fill", "no\tjug a\tjug b\tfull\n1\t2\t3\t4\n", "another order", ""),
        ("fill", "target x y z\n2 2 3 4\n", "another order", ""),
        ("fill", "Case 1\n2 3 4 2\n", "line 1: \"Case\" is a word", ""),
        ("fill", "٢ ٣ ٤ ٢\n2 3 4 2\n", "line 1: ", ""),
        ("fill", "", "empty", ""),
        ("fill", "Sample Input\n\n", "empty", ""),
        ("split", "N M S\n1 3 4\n", "another order", ""),
        ("split", "4 1 3\n0 0 0\n4 1 3\n", "line 3: there is data after the closing 0 0 0", "3\n"),
        ("split", "4 1 3 0 0 0 4", "line 1: there is data after", ""),
        ("split", "4 1 3 7 4 3", "needs 0 0 0", ""),
        ("split", "4 1 3\n7 4 3 0 0 0", "line 2: expected 3 numbers", "3\n"),
    ] {
        assert_eq!(feed(problem, input).refused(cause), answered, "{input:?}");
    }
    assert_eq!(feed("fill", &b"\x89PNG\r\n"[..]).refused("line 1: this is binary data"), "");
}

#[test]
fn a_long_line_is_answered_up_to_the_limit_and_refused_past_it() {
    let line = |cases: usize| format!("{cases}{}\n", " 2 3 4 2".repeat(cases));
    assert!(feed("fill", line(500_000)).answer() == "2 2\n".repeat(500_000));
    assert_eq!(feed("fill", line(530_000)).refused("line 1: the line is too long"), "");
}

#[test]
fn quoted_input_is_short_and_harmless() {
    let outcome = feed("fill", format!("1 2 3 \u{9b}31m\u{202e}\x7f{}", "x".repeat(10_000)));
    assert!(
        outcome.stderr.len() < 200 && outcome.stderr.contains(r"\u{9b}31m\u{202e}\u{7f}x"),
        "{outcome:?}"
    );
}
