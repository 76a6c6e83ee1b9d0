//! One state: the jugs to scale, and the move that led there.

use super::canvas::{Anchor, Canvas, Colour, short};
use super::geometry::{Area, Point};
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

/// The jugs at the start with the goal marked on them: no caption, and no room for an arrow.
pub fn draw_bare(puzzle: &Puzzle, canvas: &mut Canvas) {
    let shelf = Shelf { puzzle, width: width(puzzle) };
    let draw = |canvas: &mut Canvas| shelf.draw_jugs(puzzle.levels(), GoalStyle::Sought, canvas);
    canvas.scaled(Point { x: 0.0, y: BARE_HEIGHT - HEIGHT }, 1.0, draw);
}

pub struct Panel {
    pub caption: String,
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
    pub fn draw(&self, puzzle: &Puzzle, area: Area, canvas: &mut Canvas) {
        let scale = (area.width / width(puzzle)).min(area.height / HEIGHT);
        let width = area.width / scale;
        let shelf = Shelf { puzzle, width };
        let bottom = Point { x: area.x, y: area.y + (area.height + scale * HEIGHT) / 2.0 };
        let ink = if self.goal_style == GoalStyle::Met { Colour::Goal } else { Colour::Ink };
        canvas.scaled(bottom.moved(0.0, -scale * HEIGHT), scale, |canvas| {
            let at = Point { x: width / 2.0, y: SHELF / 2.0 };
            canvas.fitted_text(at, width, 21.0, ink, &self.caption);
            let backdrop = Area { x: 0.0, y: SHELF, width, height: HEIGHT - SHELF };
            canvas.rectangle(backdrop, Colour::Tint, 10.0);
            shelf.draw_jugs(&self.levels, self.goal_style, canvas);
            self.pour.inspect(|&pour| shelf.draw_pour(pour, canvas));
        });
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

    fn draw_jugs(&self, levels: &[u64], goal_style: GoalStyle, canvas: &mut Canvas) {
        for (jug, level) in levels.iter().map(|&level| level as f64).enumerate() {
            let size = self.puzzle.sizes()[jug] as f64;
            let foot = self.foot(jug);
            let middle = |level: f64| foot.moved(0.0, -self.height(jug) * level / size);
            let across = |half: f64, level| [-half, half].map(|x| middle(level).moved(x, 0.0));
            let has_won = goal_style == GoalStyle::Met && wins(self.puzzle, levels, jug);
            let water = if has_won { Colour::Won } else { Colour::Water };
            let ink = if has_won { Colour::Goal } else { Colour::Ink };
            let [floor, surface, rim] = [0.0, level, size].map(|it| across(JUG_WIDTH / 2.0, it));
            canvas.polygon(&[surface[0], floor[0], floor[1], surface[1]], water);
            canvas.line(&[rim[0], floor[0], floor[1], rim[1]], ink, 2.5);
            if let (GoalStyle::Sought, Some(level)) = (goal_style, goal_level(self.puzzle, jug)) {
                canvas.dashes(across(JUG_WIDTH / 2.0 + 5.0, level), Colour::Goal, 2.0);
            }

            let name = format!("{} ({})", Names::of(self.puzzle).jug(jug), short(size));
            let room = self.pitch() - 2.0;
            canvas.fitted_text(foot.moved(0.0, 17.0), room, 21.0, ink, &short(level));
            canvas.fitted_text(foot.moved(0.0, 38.0), room, 16.0, Colour::Muted, &name);
        }
    }

    /// An arrow from mouth to mouth, over the jugs between them, or from the tap or to the drain.
    fn draw_pour(&self, pour: Move, canvas: &mut Canvas) {
        let mouth = |jug| self.foot(jug).moved(0.0, -self.height(jug) - 4.0);
        match (pour.from, pour.to) {
            (Place::Jug(from), Place::Jug(to)) => {
                let passed = from.min(to)..=from.max(to);
                let tallest = passed.map(|jug| self.height(jug)).fold(0.0, f64::max);
                let [from, to] = [from, to].map(mouth);
                // A curve rises three quarters of the way to its control points.
                let y = ((FLOOR - tallest - 36.0) - (from.y + to.y) / 8.0) / 0.75;
                let curve = [from, Point { y, ..from }, Point { y, ..to }, to];
                canvas.curved_arrow(curve, Colour::Path, 2.6);
            }
            (Place::Jug(jug), place) | (place, Place::Jug(jug)) => {
                let mouth = mouth(jug);
                let top = Point { y: SHELF + 14.0, ..mouth };
                let [from, to] = if place == Place::Tap { [top, mouth] } else { [mouth, top] };
                canvas.arrow(from, to, Colour::Path, 2.6);
                let is_left = top.x <= self.width / 2.0;
                let (gap, anchor) =
                    if is_left { (10.0, Anchor::Start) } else { (-10.0, Anchor::End) };
                canvas.text(top.moved(gap, 4.0), anchor, 15.0, Colour::Path, place.name());
            }
            _ => {}
        }
    }
}
