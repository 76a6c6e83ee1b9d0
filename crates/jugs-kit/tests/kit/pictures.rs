use std::collections::BTreeSet;

use jugs_kit::{Game, GoalMark, Svg, level, solve};
use proptest::prelude::*;
use roxmltree::{Document, Node};

use crate::{DIE_HARD, answer, puzzle, puzzles, seeded};

fn texts(svg: &Svg) -> Vec<String> {
    let source = svg.to_string();
    let document = Document::parse(&source).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

/// Where a point of a node lies in the picture, once the groups round it have moved it.
fn placed(node: Node<'_, '_>, point: [f64; 2]) -> [f64; 2] {
    let transforms = node.ancestors().filter_map(|group| group.attribute("transform"));
    transforms.fold(point, |[x, y], transform| {
        let numbers = transform.split(['(', ')', ',', ' ']).filter_map(|word| word.parse().ok());
        let [first, second, third]: [f64; 3] = Vec::from_iter(numbers).try_into().unwrap();
        if transform.starts_with("translate") {
            return [first + third * x, second + third * y];
        }
        let (sin, cos) = first.to_radians().sin_cos();
        let [x, y] = [x - second, y - third];
        [second + x * cos - y * sin, third + x * sin + y * cos]
    })
}

/// Every corner, centre and label is within the picture, however deep in groups it lies.
fn assert_within_bounds(svg: &Svg) {
    assert_source_within_bounds(&svg.to_string());
}

fn assert_source_within_bounds(source: &str) {
    assert!(source.len() < 150_000 && !source.contains("NaN") && !source.contains("inf"));
    let document = Document::parse(source).unwrap();
    let root = document.root_element();
    let [width, height]: [f64; 2] =
        ["width", "height"].map(|side| root.attribute(side).unwrap().parse().unwrap());
    for node in root.descendants() {
        let corners = node.attribute("points").into_iter().flat_map(|points| points.split(' '));
        let places =
            [("x", "y"), ("cx", "cy")].map(|(x, y)| node.attribute(x).zip(node.attribute(y)));
        let corners = corners.filter_map(|point| point.split_once(','));
        for (x, y) in corners.chain(places.into_iter().flatten()) {
            let [x, y] = placed(node, [x, y].map(|number| number.parse().unwrap()));
            let is_within = (0.0..=width).contains(&x) && (0.0..=height).contains(&y);
            assert!(is_within, "{node:?} is out of bounds, at {x}, {y}");
        }
    }
}

#[test]
#[should_panic(expected = "out of bounds")]
fn a_group_that_leaves_the_picture_is_noticed() {
    let slide = answer(DIE_HARD).slide().to_string();
    assert_source_within_bounds(
        &slide.replacen("translate(", "translate(9", 1).replacen("scale(", "scale(9", 1),
    );
}

/// The ink of a line of text, by the measures of Helvetica's digits.
struct Label {
    text: String,
    middle: [f64; 2],
    half: [f64; 2],
    /// The sine and the cosine of its angle.
    turn: (f64, f64),
}

impl Label {
    fn of(node: Node<'_, '_>) -> Self {
        assert_eq!(node.attribute("text-anchor"), Some("middle"));
        let [x, y, size] =
            ["x", "y", "font-size"].map(|it| node.attribute(it).unwrap().parse::<f64>().unwrap());
        let turn = node.parent().unwrap().attribute("transform").unwrap_or("rotate(0 ");
        let degrees: f64 = turn.split(['(', ' ']).nth(1).unwrap().parse().unwrap();
        let text = node.text().unwrap().to_owned();
        let half = [0.556 * size * text.chars().count() as f64 / 2.0, 0.4 * size];
        Self { text, middle: [x, y - 0.35 * size], half, turn: degrees.to_radians().sin_cos() }
    }

    /// Points all over it.
    fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        let (sin, cos) = self.turn;
        (-20..=20).flat_map(move |along| {
            [-1.0, 0.0, 1.0].map(|up| {
                let (x, y) = (f64::from(along) / 20.0 * self.half[0], up * self.half[1]);
                [self.middle[0] + x * cos - y * sin, self.middle[1] + x * sin + y * cos]
            })
        })
    }

    fn covers(&self, point: [f64; 2]) -> bool {
        let ((sin, cos), [x, y]) = (self.turn, [0, 1].map(|it| point[it] - self.middle[it]));
        (x * cos + y * sin).abs() < self.half[0] && (y * cos - x * sin).abs() < self.half[1]
    }
}

fn assert_labels_apart(diagram: &Svg) {
    let source = diagram.to_string();
    let document = Document::parse(&source).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let labels: Vec<_> = texts.map(Label::of).collect();
    for (index, one) in labels.iter().enumerate() {
        for other in labels[..index].iter().chain(&labels[index + 1..]) {
            let meet = one.points().any(|point| other.covers(point));
            assert!(!meet, "{} meets {} in {source}", one.text, other.text);
        }
    }
}

#[test]
fn no_two_labels_collide_on_the_way_through_a_level() {
    for number in 1..=100 {
        let answer = solve(&level(number).puzzle).unwrap();
        let solution = answer.solution().unwrap();
        for moves in 0..=solution.pours() {
            let diagram = solution.diagram_after(moves).unwrap();
            assert_labels_apart(&diagram);
            // The latest move keeps its number, and the axes keep their names.
            let latest = if moves <= 24 { moves } else { 0 };
            assert!(diagram.to_string().contains(&format!(r#""fill-paper">{latest}</text>"#)));
            assert_eq!(texts(&diagram).iter().filter(|it| it.starts_with("litres in")).count(), 2);
        }
    }
}

#[test]
fn a_diagram_has_only_the_states_that_its_tap_and_drain_allow() {
    let corners = |rules: &str| {
        let json = format!(r#"{{"jugs":[3,5],"start":[1,1],"target":4,{rules}}}"#);
        let source = answer(&json).diagram()?.to_string();
        let document = Document::parse(&source).unwrap();
        let outline = document.descendants().find(|node| node.has_tag_name("polygon"))?;
        Some(BTreeSet::from_iter(outline.attribute("points")?.split(' ')).len())
    };
    assert_eq!(corners(r#""tap":true"#), Some(4));
    assert_eq!(corners(r#""tap":true,"drain":false"#), Some(5));
    assert_eq!(corners(r#""drain":true"#), Some(3));
    assert_eq!(corners(r#""drain":false"#), None);
}

#[test]
fn marks_need_no_answer_but_for_a_closest_amount() {
    let marks = |json, amount, levels: [u64; 2]| {
        let marks = GoalMark::of_jugs(&puzzle(json), amount, &levels);
        Vec::from_iter(marks.iter().map(|mark| (mark.level, mark.wins)))
    };
    assert_eq!(marks(DIE_HARD, None, [3, 4]), [(None, false), (Some(4.0), true)]);
    assert_eq!(marks(DIE_HARD, None, [3, 2]), [(None, false), (Some(4.0), false)]);
    let closest = r#"{"jugs":[3,5],"target":4,"closest":true}"#;
    assert_eq!(marks(closest, Some(3), [3, 2]), [(Some(3.0), true), (Some(3.0), false)]);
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
        answer.diagram().iter().for_each(assert_labels_apart);
    }
}
