//! Links keep their meaning, and a damaged one never gains another.

use jugs_kit::{Goal, MAX_SIZE, Measure, Puzzle};
use jugs_web::{Link, LinkError, Sheet, Stage};

const STORED: &str = include_str!("stored/links-1.txt");

#[test]
fn links_of_version_1_open_as_they_were_made() {
    let die_hard = Puzzle::with_tap(&[3, 5], Goal::Amount(4)).unwrap();
    let intricate = Puzzle::new(&[8, 5, MAX_SIZE], Goal::Levels(vec![Some(4), None, Some(4)]))
        .and_then(|puzzle| puzzle.start(&[8, 0, 1])?.avoid(&[3, 5, 1]))
        .unwrap()
        .minimize(Measure::Litres);
    let sheet = Sheet { count: 2, jug_count: 3, tap: false, moves: [4, 10], max_size: 20, seed: 1 };
    let meant = [
        Link::Play(Stage::Level(7)),
        Link::Play(Stage::Puzzle(die_hard.into())),
        Link::Solve(intricate.into()),
        Link::Worksheet(sheet),
        Link::Judge("pour1"),
    ];
    assert_eq!(Vec::from_iter(STORED.lines().map(|line| line.parse::<Link>().unwrap())), meant);
    assert!(meant.iter().map(Link::to_string).eq(STORED.lines()));
    assert_eq!("".parse(), Ok(meant[1].clone()));
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    for link in STORED.lines() {
        for end in 2..link.len() {
            assert!(
                matches!(link[..end].parse::<Link>(), Err(LinkError::Damaged(_))),
                "{}",
                &link[..end]
            );
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (link, words) in [
        ("#v=2&anything=new", "format version \"2\""),
        ("#v=1&level=0", "names no level"),
        ("#v=1&judge=nobody", "names no judge"),
        ("#v=1&level=1&level=2", "damaged"),
        (r#"#v=1&solve={"jugs":[3,5],"target":4,"strat":[0,0]}"#, "`strat`"),
        (r#"#v=1&play={"jugs":[1000000000000000001],"target":4}"#, "10^18"),
    ] {
        let refusal = link.parse::<Link>().unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}
