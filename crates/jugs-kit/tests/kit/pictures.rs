use jugs_kit::{Game, Svg, solve};
use proptest::prelude::*;
use roxmltree::Document;

use crate::{DIE_HARD, answer, puzzle, puzzles, seeded};

fn texts(svg: &Svg) -> Vec<String> {
    let source = svg.to_string();
    let document = Document::parse(&source).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

/// Every place outside the panels, which have their own coordinates, is within the picture.
fn assert_within_bounds(svg: &Svg) {
    let source = svg.to_string();
    assert!(source.len() < 150_000 && !source.contains("NaN") && !source.contains("inf"));
    let document = Document::parse(&source).unwrap();
    let root = document.root_element();
    let bounds = ["width", "height"].map(|side| root.attribute(side).unwrap().parse().unwrap());
    for node in root.children() {
        let corners = node.attribute("points").into_iter().flat_map(|points| points.split(' '));
        let places =
            [("x", "y"), ("cx", "cy")].map(|(x, y)| node.attribute(x).zip(node.attribute(y)));
        let corners = corners.filter_map(|point| point.split_once(','));
        for place in corners.chain(places.into_iter().flatten()) {
            for (number, bound) in <[&str; 2]>::from(place).into_iter().zip::<[f64; 2]>(bounds) {
                assert!((0.0..=bound).contains(&number.parse().unwrap()), "{node:?}");
            }
        }
    }
}

#[test]
fn a_slide_states_its_goal_and_labels_its_jugs_limits_and_target() {
    for (json, labels) in [
        (
            r#"{"jugs":[8,5,3],"halves":true}"#,
            &["7. M → S", "S (8)", "N full (5)", "A ring marks the goal: S = 4, N = 4."][..],
        ),
        (
            DIE_HARD,
            &["Goal: 4 litres in any jug, in the fewest moves.", "3. A → drain", "tap", "B = 4"],
        ),
        (
            r#"{"jugs":[96,97,199],"target":62,"minimize":"litres"}"#,
            &["136. A → B", "… 126 …", "C = 62"],
        ),
        (
            r#"{"jugs":[7,12,15],"target":11}"#,
            &[
                "reachable",
                "C empty",
                "B = 11",
                "No solution: none of the 29 reachable states meets the goal.",
            ],
        ),
        (
            r#"{"jugs":[999999998,1000000000],"tap":true,"target":5}"#,
            &["… many …", "The dots are the states within 100 moves."],
        ),
        (
            r#"{"jugs":[1,1000000000000000000],"tap":true,"target":500000000000000}"#,
            &["last: A → B"],
        ),
        (r#"{"jugs":[2,3,4,5,6,7,8,9,2,3,4,5,6,7,8,9],"tap":true,"target":1}"#, &["P (9)"]),
    ] {
        let slide = answer(json).slide();
        assert_within_bounds(&slide);
        let texts = texts(&slide);
        for label in labels {
            assert!(texts.iter().any(|text| text == label), "{json}: no {label} in {texts:?}");
        }
    }
}

#[test]
fn the_jugs_that_win_stand_out() {
    let winners = |json| answer(json).slide().to_string().matches("fill-won").count();
    assert_eq!(winners(DIE_HARD), 1);
    assert_eq!(winners(r#"{"jugs":[8,5,3],"halves":true}"#), 2);
    assert_eq!(winners(r#"{"jugs":[4,6],"tap":true,"target":5}"#), 0);
}

#[test]
fn a_diagram_follows_a_player_as_it_does_a_plan() {
    let (mut game, answer) = (Game::new(puzzle(DIE_HARD)), answer(DIE_HARD));
    let solution = answer.solution().unwrap();
    for (made, step) in (1..).zip(solution.steps()) {
        assert_ne!(game.diagram(), solution.diagram_after(made));
        game.play(step.pour.into()).unwrap();
        assert_eq!(game.diagram(), solution.diagram_after(made));
    }
    assert_eq!(Game::new(puzzle(r#"{"jugs":[3,5,7],"tap":true,"target":4}"#)).diagram(), None);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_puzzle_draws_within_its_bounds(puzzle in puzzles()) {
        let answer = solve(&puzzle).unwrap();
        [answer.slide(), Svg::of_jugs(&puzzle)].iter().chain(&answer.diagram()).for_each(assert_within_bounds);
    }
}
