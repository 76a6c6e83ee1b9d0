use crate::{assert_reads, assert_refused};

const CASE: [u64; 4] = [3, 5, 8, 4];

#[test]
fn a_heading_that_names_every_column_is_used() {
    for input in [
        "a,b,c,d,answer\n3,5,8,4,19",
        "a,b,c,d,answer\n3,5,8,4",
        "JugC,JugA,JugB,Target\n8,3,5,4",
        "JUGC;JUGA;JUGB;GOAL\n8;3;5;4,0",
        "cap_b, cap_a, cap_c, target (L)\n5, 3, 8, 4",
        "d\ta\tb\tc\n4\t3\t5\t8",
        "d a b c\n4 3 5 8",
        "Jug C Jug A Jug B Target\n8 3 5 4",
        "id a b c d answer note\nx7 3 5 8 4 19 fine",
        "目标d,壶a,壶b,壶c\n4,3,5,8",
        "Target,Jug2,Jug1,Jug3\n4,5,3,8",
        ",a,b,c,d\n0,3.0,5.0,8.0,4.00",
        "\ta\tb\tc\td\tnote\n0\t3\t5\t8\t4\tsee page 3, or 4",
        "Target amount,full jug,jug_a_size,Jug 2 (litres)\n4,8,3,5",
        "\"\",\"a\",\"b\",\"c\",\"d\"\n\"1\",3,5,8,4",
        "Made by Ann, Monday, at home, in haste\nd,a,b,c\n4,3,5,8",
        "a,b,c,\"Target\n(litres)\"\n3,5,8,4",
        "#,a,b,c,d\n1,3,5,8,4",
        "# d a b c\n4 3 5 8",
        "# columns: d c b a\n4 8 5 3",
        "# target (in litres) jug1 jug2 jug3\n4 3 5 8",
        "# d [L] a [L] b [L] c [L]\n4 3 5 8",
        "# d,a,b,c\nMy puzzles\n4,3,5,8",
        "# T, a, b, c, d\n1\n3,5,8,4",
        "# columns: target, jug A, jug B, jug C\n4 3 5 8",
        "\"a\" \"b\" \"c\" \"d\" \"note\"\n\"1\" 3 5 8 4 \"\"",
        "\"size\" \"a\" \"b\" \"c\" \"d\"\n\"1\" 9 3 5 8 4",
        "id, \"a (x, y)\", b, c, d\n\"x, y\", 3, 5, 8, 4",
        "note | a | b | c | d\nProblem # 1 | 3 | 5 | 8 | 4",
        "a b c d note\n#9 9 9 9 out\n3 5 8 4 x,y",
        "a，b，c，d\n3，5，8，4",
        "id,a,b,c,d\n#1,3,5,8,4",
        "a note,a,b,c,d,best d,d'\nsay; yes,3,5,8,4,1,2",
        "note,a,b,c,d\n\"1,2,3 \"\"quoted\"\"\",3,5,8,4",
        "a,b,c,d,note\n3,5,8,4,\"two lines:\n1,1,1,x\"",
        "a,b,c,d,note\n3,5,8,4,a 5\" pipe",
        "| id | d | a | b | c |\n|---|---|---|---|---|\n| 1 | 4 | 3 | 5 | 8 |",
        "Sheet 1,,,,\nexported 2024-01-05 10:30,,,,\n,,,,\nd,a,b,c,\n1,,,,\n4,3,5,8,x",
        "1\nd,a,b,c\n4,3,5,8",
        "| c | a | b | d |\n|:--|--:|:-:|-|\n|8|3|5|4|\n",
        "Target\tJug A\tJug B\tJug C (full, litres)\n4\t3\t5\t8",
        "a\tb\tc\td\t# of moves\n3\t5\t8\t4\t6",
        "d\ta\tb\tc\t# in litres\n4\t3\t5\t8\t# why",
        "d,a,b,c,note\n#9,9,9,9,left out\n4,3,5,8,x",
        "d,a,b,c # in litres\n4,3,5,8",
        "Page 1 of 2\nMeasure the target amount\nd a b c\n4,3,5,8",
        "d,a,b,c\n# easy, from the book\n4,\t3,\t5,\t8",
        "id,a,b,c,d,note\nSummer,3,5,8,4,the total is 19",
        "\"Target\n(litres)\",a,b,c\n4,3,5,8",
    ] {
        assert_reads("fill", input, &[CASE]);
    }
    assert_reads("fill", "d,a,b,c\n4,3,5,8\n\u{feff}d,a,b,c\n4,3,5,8\n", &[CASE; 2]);
    for input in [
        "N M S\n1 3 4\n0 0 0",
        "n,S,N,M\n7,4,1,3\n0,0,0",
        "Cup1,Cup2,Bottle\n1,3,4",
        "cup1,cup2,total\n1,3,4",
    ] {
        assert_reads("split", input, &[[4, 1, 3, 0]]);
    }
    assert_reads("uva571", "N,Cb,Ca\n4,5,3", &[[3, 5, 4, 0]]);
}

#[test]
fn a_long_title_needs_a_heading_or_a_count_under_it() {
    for title in [
        "This is a test",
        "Problem C Sample Input",
        "Problem D: Fill a jug",
        "Measure the target amount",
        "Find the target d with jugs a, b and c",
        "Page 1 of 2",
    ] {
        assert_refused("fill", format!("{title}\n3 5 8 4\n"), "add a heading", 0);
        assert_refused("fill", format!("1\n{title}\n3 5 8 4\n"), "line 2", 0);
        assert_reads("fill", format!("{title}\n1\n3 5 8 4\n"), &[CASE]);
        assert_reads("fill", format!("{title}\na b c d\n3 5 8 4\n"), &[CASE]);
    }
    assert_refused(
        "split",
        "The bottle problem\n4 1 3\n",
        "in the order of your columns: S (or",
        0,
    );
}

#[test]
fn a_comment_as_wide_as_a_row_needs_a_heading_or_a_count_under_it() {
    for comment in [
        "# wanted small medium large",
        "# my own test cases",
        "# columns: big jug small target",
        "# easy, from, the, book",
        "# Target|Small jug|Medium jug|Large jug",
    ] {
        assert_refused("fill", format!("{comment}\n3 5 8 4\n"), "line 1: ", 0);
        assert_reads("fill", format!("{comment}\n1\n3 5 8 4\n"), &[CASE]);
        assert_reads("fill", format!("{comment}\na b c d\n3 5 8 4\n"), &[CASE]);
        assert_reads("fill", format!("3 5 8 4\n{comment}\n3 5 8 4\n"), &[CASE; 2]);
    }
    assert_reads("pour1", "1\n# easy\n5\n2\n3\n", &[[5, 2, 3, 0]]);
}

#[test]
fn text_without_end_above_the_first_row_is_refused() {
    let lines = "# a comment\n".repeat(10_000);
    assert_reads("fill", format!("{lines}3 5 8 4"), &[CASE]);
    assert_refused("fill", lines.repeat(100), "no case has come yet", 0);
}

#[test]
fn titles_and_comments_leave_the_judges_order() {
    for title in [
        "Sample Input",
        "Sample Input 1",
        "UVa 10603 - Fill",
        "样例输入1",
        "# Problem D: fill a jug",
        "Input\n\nA;B;C;target",
        "Jug1,Jug2,Jug3,Target",
        "# d is the target, and a b c are the jugs",
        "# format: a b c d",
        "Exported 2026-03-01 12:30,,,",
        "sep=;",
        "# my own cases,,,",
        "```text",
        "## Case 1 2 3 4",
        "#9 9 9 9",
    ] {
        assert_reads("fill", format!("{title}\n3 5 8 4\n"), &[CASE]);
        assert_reads("fill", format!("{title}\n1\n3 5 8 4\n"), &[CASE]);
    }
    assert_reads("fill", b"Kr\xfcge\n3 5 8 4\n", &[CASE]);
    for title in ["HDU 1495 非常可乐", "HDU 1495", "Cola,Cup1,Cup2", "# S = N + M", "# N + M = S"]
    {
        assert_reads("split", format!("{title}\n4 1 3\n0 0 0\n"), &[[4, 1, 3, 0]]);
    }
}

#[test]
fn a_heading_that_leaves_the_columns_in_doubt_is_refused() {
    for (input, cause) in [
        (
            "big,jug1,jug2,target\n8,3,5,4",
            "a (or jug1), b (or jug2), c (or jug3, full), d (or target, goal)",
        ),
        ("big jug1 jug2 target\n8 3 5 4", "nor a heading"),
        ("Target;x;y;z\n4;3;5;8", "nor a heading"),
        ("no\tjug a\tjug b\tfull\n1\t2\t3\t4", "nor a heading"),
        ("w,x,y,z\n3 5 8 4", "nor a heading"),
        ("a,b,c,target,goal\n3,5,8,4,2", "names each column once"),
        ("# big jug1 jug2 target\n8 3 5 4", "nor a heading"),
        ("# target jug1 jug2 full jug\n4 3 5 8", "another order"),
        ("#,d,a,b,c\n4 3 5 8", "another order"),
        ("d a b c\n# a,b,c,d\n4,3,5,8", "another order"),
        ("a,b,c,d,note\n1,3,5,8,4,", "the heading on line 1 has 5 cells, but this row has 6"),
        ("id | a | b | c | d\n# 1 | 3 | 5 | 8 | 4", "could be a comment or a row"),
        ("a b c d note\n3 5 8 4 \"\n3 5 8 4 \"", "never closed on this line"),
        ("\"title\n3 5 8 4\n\"\n3 5 8 4", "nor a heading"),
        ("w x y z answer\n1 3 4 2 3", "nor a heading"),
        ("Target Small Medium Large\n4 3 5 8", "nor a heading"),
        ("   a  b  c  d  best plan\n1  3  5  8  4          6", "nor a heading"),
        ("Target,Jugs,,\n4,3,5,8", "nor a heading"),
        ("Target\tJugs\t\t\n4\t3\t5\t8", "\"Target Jugs\" is not a case"),
        ("# big,medium,small,target\n8,5,3,4", "nor a heading"),
        ("# big,medium,small,target\n8 5 3 4", "nor a heading"),
        ("# big medium small target\n8,5,3,4", "nor a heading"),
        ("# d c b a\n1\n4 8 5 3 1", "another order"),
        ("a\tb\tc\td\n3\t\t8\t4\t7", "has 4 cells, but this row has 5"),
        ("id,a,b,c,d\nGrand Total,3,5,8,4", "holds totals"),
        ("no,id,a,b,c,d\n,TOTALS:,3,5,8,4", "holds totals"),
        ("a,b,c,d\nx,y,z,w\n3,5,8,4", "line 2: \"x\" is a word"),
        ("a b c d\n1 3 5 8 4", "expected 4 numbers (a b c d), but found 5"),
        ("id,a,b,c,d,answer\n1,3,8,4,19", "the heading on line 1 has 6 cells, but this row has 5"),
        ("d,a,b,c\n1,4,3,5,8", "the heading on line 1 has 4 cells, but this row has 5"),
        ("Order: d a b c\n4 3 5 8", "the heading on line 1 has 5 cells"),
        ("id,a,b,c,d\nTotal,3,5,8,4", "holds totals"),
        ("id,a,b,c,d\n1,3,,8,4", "a number is missing"),
        ("a,b,c,d,note\n3,5,8,4,\"oops\n3,5,8,4,x", "never closed"),
    ] {
        assert_refused("fill", input, cause, 0);
    }
    for heading in ["left,right,whole", "N,cup1,cup2,bottle", "Jug1,Jug2,Jug3", "N,M,cups"] {
        assert_refused("split", format!("{heading}\n1,3,4"), "nor a heading", 0);
    }
}

#[test]
fn nothing_that_could_be_a_case_is_skipped() {
    for first in [
        "2 3 4 x",
        "NA NA NA 4",
        "nan nan nan nan",
        "l 3 4 2",
        "l O 4 2",
        "2 3 4O 2",
        "two three 4 2",
        "Case 1: 2 3 4 2",
        "NaN,3,NaN,2",
        "three 5 eight 4",
        "#REF!,#REF!,#REF!,#REF!",
        "[2,3,4,2]",
        "#1 2 3 4 2",
        "a=2 b=3 c=4 d=2",
        "a1 b2 c3 d4",
        "jug=1 jug=2 jug=3 target=2",
        "#1: 2 3 4 2",
        "#N/A,3,4,2",
        "2x3x4x2",
        "٢ ٣ ٤ ٢",
        "```2 3 4 2",
    ] {
        assert_refused("fill", format!("{first}\n3 5 8 4\n"), "line 1: ", 0);
    }
    assert_refused("split", "4 1 three\n4 1 3\n", "line 1: ", 0);
}

/// Each of these would take hours if a long line were read again for each word, or for each line.
#[test]
fn long_lines_around_the_first_row_are_read_to_the_end() {
    let fillers = "jug ".repeat(1_000_000);
    assert_reads("fill", format!("{fillers}a b c d\n3 5 8 4\n"), &[[3, 5, 8, 4]]);

    let comments = "# a comment\n".repeat(90_000);
    let empty_cells = ",".repeat(4_000_000);
    assert_reads("fill", format!("{comments}3,5,8,4{empty_cells}\n"), &[[3, 5, 8, 4]]);
}
