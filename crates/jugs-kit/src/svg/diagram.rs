//! A scene on the grid: its goal, and its path or its reachable states.

use std::iter::once;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::canvas::{Anchor, Canvas, Colour, short, text_width};
use super::geometry::{Area, Footprint, Point};
use super::grid::Grid;
use super::scene::{Path, Reachable, Scene, States};
use crate::english::count;
use crate::marks::{goal_level, water};
use crate::{Goal, Names, Puzzle};

/// A longer path would be one blot of ink, so only its ends are drawn.
const MOST_MOVES: u64 = 400;
const ENDS: u64 = 40;

/// Up to this many moves, each is drawn with an arrow and, where there is room, its number.
const MOST_NUMBERED: u64 = 24;

/// Of the circle around a number, and of a state without one.
const RADIUS: f64 = 14.0;
const DOT: f64 = 5.0;

/// A line of states that meet the goal. Its ends may be one point.
struct GoalLine {
    ends: [Point; 2],
    name: String,
}

impl GoalLine {
    fn is_point(&self) -> bool {
        self.ends[0].distance(self.ends[1]) < 1.0
    }
}

pub fn draw(scene: &Scene<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    grid.draw(canvas);
    let goal_lines = goal_lines(&scene.puzzle, grid);
    for goal @ GoalLine { ends, .. } in &goal_lines {
        if goal.is_point() {
            canvas.circle(ends[0], RADIUS + 8.0, Colour::Goal);
            canvas.circle(ends[0], RADIUS + 5.0, Colour::Paper);
        } else {
            canvas.dashes(*ends, Colour::Goal, 2.5);
        }
    }
    match &scene.states {
        States::Path(path) if path.moves <= MOST_NUMBERED => draw_short_path(path, grid, canvas),
        States::Path(path) => draw_long_path(path, grid, canvas),
        States::Reachable(Reachable { states, .. }) => {
            let radius = if states.len() < 60 { 9.0 } else { 4.0 };
            for state in states {
                canvas.circle(grid.state(state), radius, Colour::Path);
            }
            canvas.circle(grid.state(scene.puzzle.levels()), 9.0, Colour::Ink);
        }
    }
    // Labels come in order of their worth, since each gives way to those before it.
    grid.label_axes(canvas);
    goal_lines.iter().filter(|it| !it.is_point()).for_each(|goal| label_goal_line(goal, canvas));
    grid.label_edges(canvas);

    let Area { x, y, width, height } = grid.area;
    let foot = Point { x: x + width / 2.0, y: y + height };
    canvas.fitted_text(foot.moved(0.0, -44.0), width, 20.0, Colour::Muted, &legend(scene));
    canvas.fitted_text(foot.moved(0.0, -16.0), width, 20.0, Colour::Goal, &goal_key(&goal_lines));
}

fn goal_key(goal_lines: &[GoalLine]) -> String {
    let rings = goal_lines.iter().filter(|it| it.is_point()).map(|it| &it.name).join(" or ");
    let has_dashes = goal_lines.iter().any(|it| !it.is_point());
    match (has_dashes, rings.as_str()) {
        (false, "") => "The goal is not on the grid.".into(),
        (false, _) => format!("A ring marks the goal: {rings}."),
        (true, "") => "The goal is any state on a dashed line.".into(),
        (true, _) => format!("The goal is any state on a dashed line, or the ring: {rings}."),
    }
}

pub fn legend(scene: &Scene<'_>) -> String {
    match &scene.states {
        States::Path(path) => match path.moves {
            ..=MOST_NUMBERED => "Each point is a state, and each arrow a move.".into(),
            moves if moves <= MOST_MOVES => "Each line is a move, from the start at 0.".into(),
            _ => format!("The first and last {ENDS} moves, from the start at 0."),
        },
        States::Reachable(reachable) => match reachable.within {
            None => "The dots are all the states that can be reached.".into(),
            Some(moves) => format!("The dots are the states within {}.", count(moves, "move")),
        },
    }
}

fn goal_lines(puzzle: &Puzzle, grid: &Grid<'_>) -> Vec<GoalLine> {
    let jugs = 0..puzzle.sizes().len();
    let marked = jugs.clone().filter_map(|jug| Some((jug, goal_level(puzzle, jug)?))).collect_vec();
    let name = |jug, level| format!("{} = {}", Names::of(puzzle).jug(jug), short(level));
    let line =
        |(jug, level)| Some(GoalLine { ends: grid.line(jug, level)?, name: name(jug, level) });
    // Two jugs' levels decide a state, which must have a total that the rules allow.
    let point = |[(first, first_level), (second, second_level)]: [(usize, f64); 2]| {
        let mut levels = [water(puzzle) - first_level - second_level; 3];
        levels[first] = first_level;
        levels[second] = second_level;
        let fits = |jug: usize| (0.0..=puzzle.sizes()[jug] as f64).contains(&levels[jug]);
        let name = format!("{}, {}", name(first, first_level), name(second, second_level));
        let on_axes = grid.axes.map(|jug| levels[jug]);
        grid.diagonal(on_axes[0] + on_axes[1])?;
        jugs.clone().all(fits).then_some(GoalLine { ends: [grid.at(on_axes); 2], name })
    };
    match (puzzle.goal(), &marked[..]) {
        (&Goal::Total(total), _) if puzzle.sizes().len() == 2 => {
            let name = format!("total = {}", short(total as f64));
            grid.diagonal(total as f64).map(|ends| GoalLine { ends, name }).into_iter().collect()
        }
        (Goal::Levels(levels), _) if levels.iter().flatten().count() > marked.len() => Vec::new(),
        (Goal::Levels(_), &[first, second, ..]) => point([first, second]).into_iter().collect(),
        (Goal::Halves, _) => marked.into_iter().array_combinations().filter_map(point).collect(),
        (Goal::Amount(_) | Goal::Closest(_) | Goal::Levels(_) | Goal::Total(_), _) => {
            marked.into_iter().filter_map(line).collect()
        }
    }
}

/// Names a line at the first of a few places that is free.
fn label_goal_line(GoalLine { ends: [from, to], name }: &GoalLine, canvas: &mut Canvas) {
    let (width, height) = (text_width(name, 18.0) + 4.0, 26.0);
    let places = [0.3, 0.7, 0.5].map(|part| from.between(*to, part));
    let is_free = |&middle: &Point| canvas.reserve(Footprint { middle, width, height, angle: 0.0 });
    if let Some(at) = places.into_iter().find(is_free) {
        let plate = Area { x: at.x - width / 2.0, y: at.y - height / 2.0, width, height };
        canvas.rectangle(plate, Colour::Paper, 8.0);
        canvas.text(at, Anchor::Middle, 18.0, Colour::Goal, name);
    }
}

fn draw_short_path(path: &Path<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    let points = (0..=path.moves).map(|moves| grid.state(&path.levels_after(moves))).collect_vec();
    // Where states crowd, the last keeps its number, and then the earliest.
    let numbered: Vec<_> = (once(path.moves).chain(0..path.moves))
        .map(|moves| (moves, points[moves as usize]))
        .filter(|&(_, point)| canvas.reserve(badge(point)))
        .collect();
    let radius = |point| if numbered.iter().any(|it| it.1 == point) { RADIUS } else { DOT };
    let width = if path.moves <= MOST_NUMBERED / 2 { 4.0 } else { 2.5 };
    for &[from, to] in points.array_windows() {
        let length = from.distance(to);
        if length < 3.0 * RADIUS {
            canvas.line(&[from, to], Colour::Path, width);
        } else if points.iter().any(|point| point.lies_on(from, to)) {
            // It bows out of the way, so that it does not seem to visit the states that it passes.
            let bow = 62.0 * grid.inner_side([from, to]);
            let [out, back] = [0.12, 0.88].map(|part| from.towards(to, part * length, bow));
            let tip = to.towards(back, radius(to), 0.0);
            canvas.curved_arrow([from, out, back, tip], Colour::Path, width);
        } else {
            canvas.arrow(from, to.towards(from, radius(to), 0.0), Colour::Path, width);
        }
    }
    points.iter().for_each(|&point| canvas.circle(point, DOT, Colour::Path));
    numbered.into_iter().for_each(|(moves, point)| draw_number(moves, point, path, canvas));
}

fn draw_long_path(path: &Path<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    let state = |moves: u64| grid.state(&path.levels_after(moves));
    let line = |moves: RangeInclusive<u64>| moves.map(state).collect_vec();
    if path.moves <= MOST_MOVES {
        canvas.line(&line(0..=path.moves), Colour::Path, 1.0);
    } else {
        canvas.line(&line(0..=ENDS), Colour::Path, 1.0);
        canvas.line(&line(path.moves - ENDS..=path.moves), Colour::Path, 1.0);
    }
    // Arrows show only how it sets out and how it ends.
    for moves in [1, 2, path.moves] {
        let (from, to) = (state(moves - 1), state(moves));
        if from.distance(to) > 3.0 * RADIUS {
            canvas.arrow(from, to.towards(from, 8.0, 0.0), colour(moves, path), 4.0);
        }
    }
    canvas.circle(state(path.moves), 9.0, Colour::Goal);
    canvas.reserve(badge(state(0)));
    draw_number(0, state(0), path, canvas);
}

/// The room for a state's number. Its corners may meet another's, as they lie outside the circle.
fn badge(middle: Point) -> Footprint {
    Footprint { middle, width: 1.8 * RADIUS, height: 1.8 * RADIUS, angle: 0.0 }
}

fn draw_number(moves: u64, at: Point, path: &Path<'_>, canvas: &mut Canvas) {
    canvas.circle(at, RADIUS, colour(moves, path));
    canvas.text(at, Anchor::Middle, 17.0, Colour::Paper, &moves.to_string());
}

fn colour(moves: u64, path: &Path<'_>) -> Colour {
    match moves {
        0 => Colour::Ink,
        _ if moves == path.moves => Colour::Goal,
        _ => Colour::Path,
    }
}
