//! Links keep their meaning, and a damaged one never gains another.

use jugs_kit::{Goal, MAX_SIZE, Measure, Order, Puzzle};
use jugs_web::{Link, LinkError, Playable, Sheet};

const STORED: &str = include_str!("stored/links-1.txt");
const STORED_CHOICES: &str = include_str!("stored/links-1-choices.txt");

#[test]
fn links_of_version_1_open_as_they_were_made() {
    let die_hard = Puzzle::with_tap(&[3, 5], Goal::Amount(4)).unwrap();
    let intricate = Puzzle::new(&[8, 5, MAX_SIZE], Goal::Levels(vec![Some(4), None, Some(4)]))
        .and_then(|puzzle| puzzle.start(&[8, 0, 1])?.avoid(&[3, 5, 1]))
        .unwrap()
        .minimize(Measure::Litres);
    let order = Order { moves: 4..=10, max_size: 20, seed: 1, ..Order::new(2, 3) };
    let meant = [
        Link::Play(Playable::Level(7)),
        Link::Play(Playable::Puzzle(die_hard.into())),
        Link::Solve(intricate.into()),
        Link::Worksheet(order.into()),
        Link::Judge("pour1"),
    ];
    assert_eq!(Vec::from_iter(STORED.lines().map(|line| line.parse::<Link>().unwrap())), meant);
    assert!(meant.iter().map(Link::to_string).eq(STORED.lines()));
}

#[test]
fn links_of_version_1_keep_no_key_and_start() {
    let [sheet, solve] = Vec::from_iter(STORED_CHOICES.lines())[..] else { panic!("two links") };
    let order = Order { moves: 3..=8, max_size: 15, ..Order::new(6, 3) };
    assert_eq!(sheet.parse(), Ok(Link::Worksheet(Sheet::from(order).with_key(false))));

    let plain = Link::Solve(Puzzle::new(&[8, 5, 3], Goal::Amount(4)).unwrap().into());
    assert_eq!(solve.parse::<Link>().unwrap().to_string(), format!("{plain}&start=first"));
}

#[test]
fn a_level_is_kept_only_beside_its_own_puzzle() {
    let plain = Link::Solve(jugs_kit::level(2).puzzle.into()).to_string();
    let reopened = |level| format!("{plain}&of_level={level}").parse::<Link>().unwrap().to_string();
    assert_eq!(reopened("2"), format!("{plain}&of_level=2"));
    for level in ["0", "3", "x"] {
        assert_eq!(reopened(level), plain);
    }
}

#[test]
fn keys_that_were_added_on_the_way_change_nothing() {
    for link in STORED.lines() {
        for added in ["&utm_source=mail&utm_medium=x", "?fbclid=1", "&"] {
            assert_eq!(format!("{link}{added}").parse::<Link>().unwrap().to_string(), link);
        }
    }
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    for link in STORED.lines() {
        for end in 1..link.len() {
            assert_eq!(link[..end].parse::<Link>(), Err(LinkError::Damaged), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_link_without_the_key_never_opens_with_it() {
    let link = Link::Worksheet(Sheet::from(Order::new(2, 3)).with_key(false));
    let text = link.to_string();
    assert_eq!(text.parse(), Ok(link));
    assert!((1..text.len()).all(|end| text[..end].parse::<Link>().is_err()));
}

#[test]
fn a_rule_for_the_start_is_kept_only_if_it_gives_that_start() {
    let plain = Link::Solve(Puzzle::new(&[3, 5, 8], Goal::Amount(4)).unwrap().into()).to_string();
    let reopened = |rule| format!("{plain}&start={rule}").parse::<Link>().unwrap().to_string();
    for rule in ["last", "levels", "fill"] {
        assert_eq!(reopened(rule), format!("{plain}&start={rule}"));
    }
    for rule in ["usual", "first", "split", "other"] {
        assert_eq!(reopened(rule), plain);
    }
}

#[test]
fn a_link_that_is_garbled_or_newer_is_refused() {
    assert_eq!("#v=2&anything=new".parse::<Link>(), Err(LinkError::Newer));
    for link in [
        "#v=1&level=0",
        "#v=1&judge=nobody",
        "#v=1&level=1&level=2",
        r#"#v=1&solve={"jugs":[3,5],"target":4,"strat":[0,0]}"#,
        r#"#v=1&play={"jugs":[1000000000000000001],"target":4}"#,
        r#"#v=1&worksheet={"count":61,"jug_count":3,"tap":false,"moves":[3,8],"max_size":15,"seed":0}"#,
    ] {
        assert_eq!(link.parse::<Link>(), Err(LinkError::Damaged), "{link}");
    }
}
