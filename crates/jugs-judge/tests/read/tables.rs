//! Tables, by example. `sheets` has the promises.

use crate::{assert_reads, assert_refused};

const CASE: [u64; 4] = [3, 5, 8, 4];

#[test]
fn nothing_in_the_other_cells_means_anything() {
    for label in [
        "# 1",
        "#",
        "Problem # 1",
        "12\"",
        "Ann Sum",
        "Total 1",
        "甲，乙",
        "1;2;3;4;5",
        "1 2 3 4",
        "```",
        "a",
        "\"1\n2\n3\n4\"",
        "\"two,\n\n# lines\"",
    ] {
        let row = format!("{label},3,5,8,4,{label}\n");
        assert_reads("fill", format!("name,a,b,c,d,note\n{row}{row}"), &[CASE; 2]);
    }
    assert_reads("fill", b"Kr\xfcge,a,b,c,d\n\xfc\0,3,5,8,4\n", &[CASE]);
}

#[test]
fn a_record_that_is_no_row_may_be_blank_a_comment_or_the_heading() {
    for (heading, row, others) in [
        ("a,b,c,d", "3,5,8,4", &["#9,9,9,9", "# 9,x,9,9", "# easy, from the book", "#why,,,"][..]),
        ("id;a;b;c;d", "x;3;5;8;4", &["# a note; or two", "\"# quoted; whole\"", "# a b c d"]),
    ] {
        for other in others.iter().chain(&["", " ", "\"\"", "```", heading]) {
            assert_reads(
                "fill",
                format!("{heading}\n{other}\n{row}\n{other}\n{row}\n"),
                &[CASE; 2],
            );
        }
    }
    for zeros in ["0 0 0", "0,0,0", "0,0,0,,", "9,0,0,0,x"] {
        assert_reads("split", format!("id,S,N,M,note\n1,4,1,3,x\n{zeros}\n"), &[[4, 1, 3, 0]]);
    }
}

#[test]
fn any_other_record_is_refused_for_its_true_cause() {
    for (record, cause) in [
        ("x,3,5,8,4,y,", "the heading on line 1 has 6 cells, but this row has 7"),
        ("x,3,5,8,4", "the heading on line 1 has 6 cells, but this row has 5"),
        ("# 1,3,8,4,y", "the heading on line 1 has 6 cells, but this row has 5"),
        ("# 1,three,five,eight,four,y", "\"three\" is a word"),
        ("x,3,5,8,four,1;2;3;4;5;6", "\"four\" is a word"),
        ("#2,,,,,", "a number is missing"),
        ("1,,,,,", "a number is missing"),
        ("Sub-total:,3,5,8,4,y", "this row holds totals"),
        ("#,d,a,b,c,note", "\",d,a,b,c,note\" lists the columns in another order"),
        ("# now it is d a b c", "\"now it is d a b c\" lists the columns in another order"),
        ("#,note,a,b,c,d", "\",note,a,b,c,d\" lists the columns in another order"),
        ("x,3,5,8,4,\"\nx,3,5,8,4,\"", "a quote on this line opens a cell"),
        ("\",3,5,8,4,y\n\",3,5,8,4,y", "a quote on this line opens a cell"),
        ("# x,\"y\nx,3,5,8,4,y\"", "a quote on this line opens a cell"),
        ("x,3,5,8,4,\"y", "a quoted cell is never closed"),
    ] {
        let heading = "id,a,b,c,d,note\n";
        assert_refused("fill", format!("{heading}{record}\n"), &format!("line 2: {cause}"), 0);
        let below_a_row = format!("{heading}x,3,5,8,4,y\n{record}\n");
        assert_refused("fill", below_a_row, &format!("line 3: {cause}"), 1);
    }
    assert_refused("fill", "a,b,c,d,\"\n3,5,8,4,\"\n3,5,8,4,x\n", "line 1: a quote on this", 0);
    assert_refused("fill", "a,b,c,d\n3,5,8,4\n3 5 8 4\n", "line 3: the heading on line 1", 1);
    assert_refused("fill", "a,b,c,d\n3,5,8,4\nd,a,b,c\n4,3,5,8\n", "another order", 1);
    let joined = "# a,b,c,d\n3,5,8,4\n# wanted,small,medium,large\n4,3,5,8\n";
    assert_refused("fill", joined, "line 3: \"# wanted\" is a word", 1);
}

#[test]
fn a_quoted_cell_may_have_a_thousand_lines() {
    let file = |lines: usize| format!("a,b,c,d,note\n3,5,8,4,\"{}x\"\n", "x\n".repeat(lines - 1));
    assert_reads("fill", file(1000), &[CASE]);
    assert_refused("fill", file(1001), "line 2: a quoted cell is never closed, or is past", 0);
}

#[test]
fn a_workbook_is_to_be_saved_as_csv() {
    for start in [&b"PK\x03\x04\x14\0\x06\0\"\n1 2"[..], b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0"] {
        assert_refused("fill", start, "line 1: this is a workbook or a zip file", 0);
    }
}
