use crate::{assert_reads, assert_refused};

const FILLS: [[u64; 4]; 2] = [[2, 3, 4, 2], [96, 97, 199, 62]];

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for (judge, clean, cases) in [
        ("fill", "2\n2 3 4 2\n96 97 199 62\n", FILLS),
        ("split", "7 4 3\n4 1 3\n0 0 0\n", [[7, 4, 3, 0], [4, 1, 3, 0]]),
        ("pour1", "2\n5\n2\n3\n2\n3\n4\n", [[5, 2, 3, 0], [2, 3, 4, 0]]),
        ("pour1", "2\n5 2 3\n2 3 4\n", [[5, 2, 3, 0], [2, 3, 4, 0]]),
    ] {
        let ends = [
            "\r\n",
            "\r",
            "\n\n \n",
            " ",
            " \t\n",
            " # why\n",
            "\n# note\n",
            "\n\x1a\u{feff}",
            ".0\n",
        ];
        let gaps = [
            "\t",
            "\u{a0}",
            "\u{3000}",
            "   ",
            ",",
            ";",
            " , ",
            "，",
            ".00 ",
            ",0;",
            ".000e+00 ",
            "e0,",
            "|",
        ];
        let mut texts =
            vec![clean.trim_end().into(), format!("```\n{clean}```"), format!("{clean}\x1a")];
        texts.extend(ends.map(|end| clean.replace('\n', end)));
        texts.extend(gaps.map(|gap| clean.replace(' ', gap)));
        texts.push(clean.replace(' ', ";").replace('\n', ";;\r\n;;;\r\n"));
        texts.push(clean.replace([' ', '\n'], ","));
        for gap in [",", " ; ", "\t", "\u{a0}\u{3000}"] {
            let between = format!("\"{gap}\"");
            let quoted = |line: &str| format!("\"{}{between}\"\n", line.replace(' ', &between));
            texts.push(clean.lines().map(quoted).collect());
        }
        for text in texts {
            assert_reads(judge, format!("\u{feff}{text}"), &cases);
            assert_reads(judge, text, &cases);
        }
    }
    assert_reads("fill", "2 3 4 2\n96 97 199 62", &FILLS);
    assert_reads("fill", "1 2 3 4 2\n", &FILLS[..1]);
    assert_reads("fill", "3e+05,5e+05,8e+05,4e+05", &[[300_000, 500_000, 800_000, 400_000]]);
    assert_reads("fill", "2,3,4,2\n#9,9,9,9\n#why not\n96,97,199,62 #last\n", &FILLS);
    assert_reads("fill", "0\n", &[]);
    assert_reads("split", "0 0 0\n", &[]);
    assert_reads("uva571", "3 5 4\n5 7 0\n", &[[3, 5, 4, 0], [5, 7, 0, 0]]);
}

#[test]
fn a_fault_names_its_line_and_cause_after_the_earlier_cases() {
    for (line, cause) in [
        ("1 2 3", "expected 4 numbers (a b c d), but found 3"),
        ("1 2 3 4 5", "expected 4 numbers (a b c d), but found 5"),
        ("7", "expected 4 numbers (a b c d), but found 1"),
        ("1 -2 3 4", "\"-2\" is negative"),
        ("1 2.5 3 4", "\"2.5\" is not a whole number"),
        ("1 2.000 3 4", "\"2.000\" could be thousands"),
        ("1;2,000;3;4", "\"2.000\" could be thousands"),
        ("1;2,5;3;4", "\"2.5\" is not a whole number"),
        ("1,200 1,100", "\"200 1\" is not one number: use one kind of separator"),
        ("2,0\t3,0", "\"2,0\" is not one number"),
        ("1 2 3 1000000000000000001", "\"1000000000000000001\" is too large"),
        ("1 2 3 99999999999999999999999", "\"99999999999999999999999\" is too large"),
        ("\"1,200\",3,4,5", "\"1,200\" is not one number"),
        ("\"1\"2,3,40,5", "\"\"1\"2\" is not in the digits 0 to 9"),
        ("1,,2,3,4", "a number is missing"),
        (",1,2,3,4", "a number is missing"),
        ("#REF!,2,3,4", "\"#REF!\" is a word"),
        ("#REF!,#REF!,8,4", "\"#REF!\" is a word"),
        ("#N/A #N/A #N/A #N/A", "\"#N/A\" is a word"),
        ("####;3;4;2", "\"####\" is a word"),
        ("1\t#N/A\t3\t4", "\"#N/A\" is a word"),
        ("3,5,1.23457E+11,4", "\"1.23457E+11\" may have lost digits"),
        ("# d c b a", "\"d c b a\" lists the columns in another order"),
        ("1 0 3 4", "a jug cannot have size 0"),
        ("Sample Output", "\"Sample\" is a word"),
        ("１ ２ ３ ４", "\"１\" is not in the digits 0 to 9"),
        ("1 2 3\0 4", "this is binary data"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            // Enough follows for the short cut to look at the line too.
            let input = format!("2 3 4 2\n\n{line}\n{}", "2 3 4 2\n".repeat(30)).replace('\n', end);
            assert_refused("fill", input, &format!("line 3: {cause}"), 1);
        }
    }
}

#[test]
fn a_file_that_does_not_add_up_is_refused() {
    for (judge, input, cause, answered) in [
        ("fill", "3\n2 3 4 2\n", "line 1: the count of cases is 3, but the input has 1", 1),
        ("fill", "1\n2 3 4 2\n2 3 4 2\n", "line 3: there are more cases than the count of 1", 1),
        ("fill", "3 2 3 4 2 2 3 4 2", "line 1: the count of cases is 3, but the input has 2", 0),
        ("fill", "2 3 4 2 2 3 4 2", "needs its count", 0),
        ("fill", "2 2 3 4 2 2 0 4 2", "line 1: a jug cannot", 0),
        ("fill", "2\n2 3 4 2 2 3 4 2", "line 2: expected 4 numbers", 0),
        // Alone, the first line would be a count and a case.
        ("fill", "1 2 3 4 2\n2 3 4 2\n", "line 1: expected 4 numbers (a b c d), but found 5", 0),
        ("fill", "", "empty", 0),
        ("fill", "Sample Input\n\n", "empty", 0),
        ("split", "4 1 3\n0 0 0\n4 1 3\n", "line 3: there is data after the closing 0 0 0", 1),
        ("split", "4 1 3 0 0 0 4", "line 1: there is data after", 0),
        ("split", "4 1 3 7 4 3", "needs 0 0 0", 0),
        ("split", "4 1 3\n7 4 3 0 0 0", "line 2: expected 3 numbers", 1),
        (
            "pour1",
            "2\n5\n2\n3\n2\n3\n",
            "line 6: a case needs 3 numbers (a b c), but the last has only 2",
            1,
        ),
        ("pour1", "2\n5\n2 3 4\n", "line 3: a case needs 3 numbers", 0),
        ("pour1", "1\n5\n0\n3\n", "line 3: a jug cannot", 0),
        ("pour1", "1\n5\n2\n3\n5\n2\n3\n", "more cases than the count", 1),
        ("uva571", "3 5 4 5 7 3\n", "expected 3 numbers (Ca Cb N), but found 6", 0),
    ] {
        assert_refused(judge, input, cause, answered);
    }
    assert_refused("fill", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is binary data", 0);
    assert_refused(
        "fill",
        b"2\xa03\xa04\xa02\n",
        "line 1: this is binary data, or text in another",
        0,
    );
}

#[test]
fn a_long_line_is_read_up_to_the_limit_and_refused_past_it() {
    let line = |cases: usize| format!("{cases}{}\n", " 2 3 4 2".repeat(cases));
    assert!(crate::reading("fill", line(500_000).as_bytes()).cases.len() == 500_000);
    assert!(
        crate::reading("fill", line(530_000).as_bytes())
            .fault
            .starts_with("line 1: the line is too long")
    );
}

#[test]
fn quoted_input_is_short_and_harmless() {
    let input = format!("1 2 3 \u{9b}31m\u{202e}\x7f{}", "x".repeat(10_000));
    let fault = crate::reading("fill", input.as_bytes()).fault;
    assert!(fault.len() < 200 && fault.contains(r"\u{9b}31m\u{202e}\u{7f}x"), "{fault}");
}
