//! A scene on the grid: its goal, and its path or its reachable states.

use super::canvas::{Anchor, Canvas, Colour, fitted, label, text_width};
use super::geometry::{Area, Curve, Point};
use super::grid::Grid;
use super::scene::{Path, Scene, States};
use crate::marks::{goal_level, water};
use crate::text::{Excerpt, count};
use crate::{Goal, Names};

/// A longer path would be one blot of ink, so only its ends are drawn.
const MOST_MOVES: u64 = 400;
const ENDS: u64 = 40;

/// Up to this many moves, each is drawn with an arrow and its number.
const MOST_NUMBERED: u64 = 24;

const RADIUS: f64 = 15.0;

/// A line of states that meet the goal. Its ends may be one point.
struct Target {
    ends: [Point; 2],
    name: String,
}

impl Target {
    fn is_point(&self) -> bool {
        self.ends[0].distance(self.ends[1]) < 1.0
    }
}

pub fn draw(scene: &Scene<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    grid.draw(canvas);
    let targets = targets(scene, grid);
    for target @ Target { ends, .. } in &targets {
        if target.is_point() {
            canvas.circle(ends[0], RADIUS + 8.0, Colour::Goal);
            canvas.circle(ends[0], RADIUS + 5.0, Colour::Paper);
        } else {
            canvas.dashes(*ends, Colour::Goal, 2.5);
        }
    }
    match &scene.states {
        States::Path(path) if path.moves <= MOST_NUMBERED => draw_short_path(path, grid, canvas),
        States::Path(path) => draw_long_path(path, grid, canvas),
        States::Reachable(reachable) => {
            let radius = if reachable.states.len() < 60 { 9.0 } else { 4.0 };
            for state in &reachable.states {
                canvas.circle(grid.state(state), radius, Colour::Path);
            }
            canvas.circle(grid.state(scene.puzzle.levels()), 9.0, Colour::Ink);
        }
    }
    draw_names(&targets, scene, grid, canvas);

    let rings: Vec<_> = targets.iter().filter(|it| it.is_point()).map(|it| &*it.name).collect();
    let key = &match (rings.join(" or "), targets.len() - rings.len()) {
        _ if targets.is_empty() => "The goal is not on the grid.".into(),
        (rings, 0) => format!("A ring marks the goal: {rings}."),
        (rings, _) if rings.is_empty() => "The goal is any state on a dashed line.".into(),
        (rings, _) => format!("The goal is any state on a dashed line, or the ring: {rings}."),
    };
    let Area { x, y, width, height } = grid.area;
    for (line, above, colour) in [(&*legend(scene), 44.0, Colour::Muted), (key, 16.0, Colour::Goal)]
    {
        let at = Point { x: x + width / 2.0, y: y + height - above };
        canvas.text(at, Anchor::Middle, fitted(line, 20.0, width), colour, line);
    }
}

pub fn legend(scene: &Scene<'_>) -> String {
    match &scene.states {
        States::Path(path) => match path.moves {
            ..=MOST_NUMBERED => "Each point is a state, and each arrow a move.".into(),
            moves if moves <= MOST_MOVES => {
                "Each line is a move, from the dark dot to the last.".into()
            }
            _ => format!("The first and last {ENDS} moves, from the dark dot on."),
        },
        States::Reachable(reachable) => match reachable.within {
            None => "The dots are all the states that can be reached.".into(),
            Some(moves) => format!("The dots are the states within {}.", count(moves, "move")),
        },
    }
}

fn targets(scene: &Scene<'_>, grid: &Grid<'_>) -> Vec<Target> {
    let Scene { puzzle, goal, .. } = scene;
    let level = |jug: usize| goal_level(goal, puzzle, jug);
    let name =
        |jug: usize, level: f64| format!("{} = {}", Names::of(puzzle).jug(jug), label(level));
    let marked: Vec<_> =
        (0..puzzle.sizes().len()).filter_map(|jug| Some((jug, level(jug)?))).collect();
    let line = |&(jug, level): &(usize, f64)| {
        Some(Target { ends: grid.line(jug, level)?, name: name(jug, level) })
    };
    // Two jugs' levels decide a state.
    let point = |[first, second]: [(usize, f64); 2]| {
        let rest = water(puzzle) - first.1 - second.1;
        let level = |jug| [first, second].iter().find(|it| it.0 == jug).map_or(rest, |it| it.1);
        let fits = |jug: usize| (0.0..=puzzle.sizes()[jug] as f64).contains(&level(jug));
        let name = format!("{}, {}", name(first.0, first.1), name(second.0, second.1));
        let ends = [grid.at(grid.axes.map(level)); 2];
        (0..puzzle.sizes().len()).all(fits).then_some(Target { ends, name })
    };
    match (goal, &marked[..]) {
        (&Goal::Total(total), _) if puzzle.sizes().len() == 2 => {
            let name = format!("total = {}", label(total as f64));
            grid.diagonal(total as f64).map(|ends| Target { ends, name }).into_iter().collect()
        }
        (Goal::Levels(levels), _) if levels.iter().flatten().count() > marked.len() => Vec::new(),
        (Goal::Levels(_), &[first, second, ..]) => point([first, second]).into_iter().collect(),
        (Goal::Halves, _) => {
            let pair = |[x, y]: [usize; 2]| point([*marked.get(x)?, *marked.get(y)?]);
            [[0, 1], [0, 2], [1, 2]].into_iter().filter_map(pair).collect()
        }
        _ => marked.iter().filter_map(line).collect(),
    }
}

/// Labels each line where it is farthest from the numbered states and the other labels.
fn draw_names(targets: &[Target], scene: &Scene<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    let mut taken = match &scene.states {
        States::Path(path) if path.moves <= MOST_NUMBERED => points(path, grid),
        _ => Vec::new(),
    };
    for Target { ends: [from, to], name } in targets.iter().filter(|target| !target.is_point()) {
        let width = text_width(name, 18.0);
        let room = |at: &Point| taken.iter().map(|it| it.distance(*at)).fold(width, f64::min);
        let places = [0.7, 0.3].map(|part| from.between(*to, part));
        let at = places.into_iter().max_by(|x, y| room(x).total_cmp(&room(y))).unwrap_or(*from);
        taken.push(at);
        let plate =
            Area { x: at.x - width / 2.0 - 2.0, y: at.y - 13.0, width: width + 4.0, height: 26.0 };
        canvas.rectangle(plate, Colour::Paper, 8.0);
        canvas.text(at, Anchor::Middle, 18.0, Colour::Goal, name);
    }
}

fn points(path: &Path<'_>, grid: &Grid<'_>) -> Vec<Point> {
    (0..=path.moves).map(|moves| grid.state(&path.levels_after(moves))).collect()
}

fn draw_short_path(path: &Path<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    let points = points(path, grid);
    for &[from, to] in points.array_windows() {
        let length = from.distance(to);
        if points.iter().any(|point| point.lies_on(from, to)) {
            // It bows out of the way, so that it does not seem to visit the states that it passes.
            let bow = 62.0 * grid.inner_side([from, to]);
            let [out, back] = [0.12, 0.88].map(|part| from.towards(to, part * length, bow));
            let [from, to] = [from.towards(out, RADIUS, 0.0), to.towards(back, RADIUS, 0.0)];
            canvas.arrow(Curve([from, out, back, to]), Colour::Path, 4.0);
        } else if length > 3.0 * RADIUS {
            canvas.arrow(Curve::straight(from, to.towards(from, RADIUS, 0.0)), Colour::Path, 4.0);
        } else {
            canvas.line(&[from, to], Colour::Path, 4.0);
        }
    }
    for (moves, &point) in (0..).zip(&points) {
        canvas.circle(point, RADIUS, colour(moves, path));
        canvas.text(point, Anchor::Middle, 17.0, Colour::Paper, &moves.to_string());
    }
}

fn draw_long_path(path: &Path<'_>, grid: &Grid<'_>, canvas: &mut Canvas) {
    let state = |moves: u64| grid.state(&path.levels_after(moves));
    let excerpt = Excerpt::new(path.moves, MOST_MOVES, ENDS, ENDS);
    for part in [excerpt.head, excerpt.tail].into_iter().filter(|part| !part.is_empty()) {
        canvas.line(&(part.start..=part.end).map(state).collect::<Vec<_>>(), Colour::Path, 1.0);
    }
    // Arrows show only how it sets out and how it ends.
    for moves in [1, 2, path.moves] {
        let (from, to) = (state(moves - 1), state(moves));
        if from.distance(to) > 3.0 * RADIUS {
            canvas.arrow(
                Curve::straight(from, to.towards(from, 8.0, 0.0)),
                colour(moves, path),
                4.0,
            );
        }
    }
    for moves in [0, path.moves] {
        canvas.circle(state(moves), 9.0, colour(moves, path));
    }
}

fn colour(moves: u64, path: &Path<'_>) -> Colour {
    match moves {
        0 => Colour::Ink,
        _ if moves == path.moves => Colour::Goal,
        _ => Colour::Path,
    }
}
