//! One state: the jugs to scale, and the move that led there.

use super::canvas::{Anchor, Canvas, Colour, fitted, short};
use super::geometry::{Area, Curve, Point};
use crate::marks::{goal_level, wins};
use crate::{Levels, Move, Names, Place, Puzzle};

// A panel is drawn at this size, and then scaled to its place.
pub const HEIGHT: f64 = 236.0;
pub const BARE_HEIGHT: f64 = HEIGHT - SHELF - 30.0;
const SHELF: f64 = 34.0;
const FLOOR: f64 = HEIGHT - 52.0;
const TALLEST: f64 = 104.0;
const PITCH: f64 = 66.0;
const JUG_WIDTH: f64 = 44.0;

pub fn width(puzzle: &Puzzle) -> f64 {
    (PITCH * puzzle.sizes().len() as f64 + 16.0).max(190.0)
}

pub struct Panel {
    /// Without one, the panel also leaves no room for an arrow.
    pub caption: Option<String>,
    pub levels: Levels,
    pub pour: Option<Move>,
    pub goal_style: GoalStyle,
}

/// How a panel shows the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GoalStyle {
    None,
    /// A line across each jug that could meet it.
    Sought,
    /// The jugs that meet it stand out.
    Met,
}

impl Panel {
    pub fn bare(puzzle: &Puzzle) -> Self {
        let levels = Levels::new(puzzle.levels());
        Self { caption: None, levels, pour: None, goal_style: GoalStyle::Sought }
    }

    pub fn draw(&self, puzzle: &Puzzle, area: Area, canvas: &mut Canvas) {
        let height = if self.caption.is_some() { HEIGHT } else { BARE_HEIGHT };
        let scale = (area.width / width(puzzle)).min(area.height / height);
        let width = area.width / scale;
        let origin = Point { x: area.x, y: area.y + (area.height + scale * height) / 2.0 };
        canvas.scaled(origin.moved(0.0, -scale * HEIGHT), scale, |canvas| {
            if let Some(caption) = &self.caption {
                let colour =
                    if self.goal_style == GoalStyle::Met { Colour::Goal } else { Colour::Ink };
                let at = Point { x: width / 2.0, y: SHELF / 2.0 };
                canvas.text(at, Anchor::Middle, fitted(caption, 21.0, width), colour, caption);
                let shelf = Area { x: 0.0, y: SHELF, width, height: HEIGHT - SHELF };
                canvas.rectangle(shelf, Colour::Tint, 10.0);
            }
            let shelf = Shelf { puzzle, width };
            (0..self.levels.len()).for_each(|jug| self.draw_jug(&shelf, jug, canvas));
            self.pour.inspect(|&pour| shelf.draw_pour(pour, canvas));
        });
    }

    fn draw_jug(&self, shelf: &Shelf<'_>, jug: usize, canvas: &mut Canvas) {
        let (size, level) = (shelf.puzzle.sizes()[jug] as f64, self.levels[jug] as f64);
        let foot = shelf.foot(jug);
        let height = shelf.height(jug);
        let across =
            |half: f64, level: f64| [-half, half].map(|x| foot.moved(x, -height * level / size));
        let has_won = self.goal_style == GoalStyle::Met && wins(shelf.puzzle, &self.levels, jug);
        let water = if has_won { Colour::Won } else { Colour::Water };
        let ink = if has_won { Colour::Goal } else { Colour::Ink };
        let [floor, surface, rim] = [0.0, level, size].map(|level| across(JUG_WIDTH / 2.0, level));
        canvas.polygon(&[surface[0], floor[0], floor[1], surface[1]], water);
        canvas.line(&[rim[0], floor[0], floor[1], rim[1]], ink, 2.5);
        if self.goal_style == GoalStyle::Sought
            && let Some(level) = goal_level(shelf.puzzle, jug)
        {
            canvas.dashes(across(JUG_WIDTH / 2.0 + 5.0, level), Colour::Goal, 2.0);
        }

        let name = format!("{} ({})", Names::of(shelf.puzzle).jug(jug), short(size));
        for (line, y, font, colour) in
            [(short(level), 17.0, 21.0, ink), (name, 38.0, 16.0, Colour::Muted)]
        {
            let font = fitted(&line, font, shelf.pitch() - 2.0);
            canvas.text(foot.moved(0.0, y), Anchor::Middle, font, colour, &line);
        }
    }
}

/// Where the jugs stand.
struct Shelf<'a> {
    puzzle: &'a Puzzle,
    width: f64,
}

impl Shelf<'_> {
    fn pitch(&self) -> f64 {
        ((self.width - 16.0) / self.puzzle.sizes().len() as f64).min(1.4 * PITCH)
    }

    fn foot(&self, jug: usize) -> Point {
        let from_middle = jug as f64 - (self.puzzle.sizes().len() - 1) as f64 / 2.0;
        Point { x: self.width / 2.0 + self.pitch() * from_middle, y: FLOOR }
    }

    /// To scale, but never too flat to show its water.
    fn height(&self, jug: usize) -> f64 {
        let sizes = self.puzzle.sizes();
        TALLEST * (sizes[jug] as f64 / sizes.iter().copied().fold(1, u64::max) as f64).max(0.15)
    }

    /// An arrow from mouth to mouth, over the jugs between them.
    fn draw_pour(&self, pour: Move, canvas: &mut Canvas) {
        const SKY: f64 = SHELF + 14.0;
        let mouth = |jug| self.foot(jug).moved(0.0, -self.height(jug) - 4.0);
        let above = |point: Point, y| Point { y, ..point };
        let (jug, curve) = match (pour.from, pour.to) {
            (Place::Jug(from), Place::Jug(to)) => {
                let passed = from.min(to)..=from.max(to);
                let tallest = passed.map(|jug| self.height(jug)).fold(0.0, f64::max);
                let (from, to) = (mouth(from), mouth(to));
                // A curve rises three quarters of the way to its control points.
                let top = ((FLOOR - tallest - 36.0) - (from.y + to.y) / 8.0) / 0.75;
                let curve = Curve([from, above(from, top), above(to, top), to]);
                return canvas.arrow(curve, Colour::Path, 2.6);
            }
            (Place::Jug(jug), _) => (jug, Curve::straight(mouth(jug), above(mouth(jug), SKY))),
            (_, Place::Jug(jug)) => (jug, Curve::straight(above(mouth(jug), SKY), mouth(jug))),
            _ => return,
        };
        canvas.arrow(curve, Colour::Path, 2.6);
        let name = if pour.from == Place::Tap { "tap" } else { "drain" };
        let is_left = self.foot(jug).x <= self.width / 2.0;
        let (gap, anchor) = if is_left { (10.0, Anchor::Start) } else { (-10.0, Anchor::End) };
        canvas.text(above(mouth(jug), SKY).moved(gap, 4.0), anchor, 15.0, Colour::Path, name);
    }
}
