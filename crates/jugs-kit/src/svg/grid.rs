//! Tweedie's triangular grid. Two jugs' levels are slanted axes, and the third jug (or the tap or drain) holds
//! the rest. Each move runs along a line of the grid to its edge, like a billiard ball.

use std::cmp::Reverse;
use std::iter::successors;

use super::canvas::{Canvas, Colour, short, text_width};
use super::geometry::{Area, Point};
use crate::marks::water;
use crate::{Names, Puzzle};

/// The size of the numbers on the axes.
const FONT: f64 = 20.0;

/// The height that the labels and the legend take.
const MARGINS: f64 = 215.0;

const SIN_60: f64 = 0.866_025_403_784_438_6;

pub struct Grid<'a> {
    puzzle: &'a Puzzle,
    pub area: Area,
    /// The jug along the bottom, and the one that slants up.
    pub axes: [usize; 2],
    /// The most that each of those can hold.
    most: [f64; 2],
    /// The least and the most that they can hold together.
    totals: [f64; 2],
    origin: Point,
    /// The length of a litre on each axis.
    scale: [f64; 2],
}

impl<'a> Grid<'a> {
    /// The grid, if the puzzle's states lie in a plane.
    pub fn new(puzzle: &'a Puzzle, area: Area) -> Option<Self> {
        let (sizes, start) = (puzzle.sizes(), puzzle.levels());
        let size = |jug: usize| sizes[jug] as f64;
        let mut jugs: Vec<usize> = (0..sizes.len()).collect();
        let totals = match (jugs.len(), puzzle.has_tap() || puzzle.has_drain()) {
            // Only a drain lowers the total, and only a tap raises it.
            (2, true) => [
                if puzzle.has_drain() { 0.0 } else { water(puzzle) },
                if puzzle.has_tap() { size(0) + size(1) } else { water(puzzle) },
            ],
            (3, false) => {
                let rest = jugs.remove((0..3).max_by_key(|&jug| (start[jug], sizes[jug]))?);
                [(water(puzzle) - size(rest)).max(0.0), water(puzzle)]
            }
            _ => return None,
        };
        jugs.sort_by_key(|&jug| Reverse(sizes[jug]));
        let axes = [jugs[0], jugs[1]];
        let most = axes.map(|jug| size(jug).min(totals[1]).max(1.0));

        // A sliver of a grid is stretched until a path on it can be seen.
        let stretch = (most[0] / most[1] / 2.0).max(1.0);
        let origin = Point { x: 0.0, y: 0.0 };
        let unit = Self { puzzle, area, axes, most, totals, origin, scale: [1.0, stretch] };
        let width = unit.outline().iter().map(|corner| corner.x).fold(most[0], f64::max);
        let height = most[1] * stretch * SIN_60;
        let (left, right) = (40.0 + text_width(&short(most[1]), FONT), 50.0);
        let room = area.width - left - right;
        let zoom = (room / width).min((area.height - MARGINS) / height);
        let origin = Point {
            x: area.x + left + (room - zoom * width) / 2.0,
            y: area.y + (area.height - 75.0 + zoom * height) / 2.0,
        };
        Some(Self { origin, scale: [zoom, zoom * stretch], ..unit })
    }

    /// How much of its area's height it uses.
    pub fn needed_height(&self) -> f64 {
        self.most[1] * self.scale[1] * SIN_60 + MARGINS
    }

    /// Where the jugs on the axes have these levels.
    pub fn at(&self, [across, up]: [f64; 2]) -> Point {
        let (across, up) = (across * self.scale[0], up * self.scale[1]);
        self.origin.moved(across + up / 2.0, -up * SIN_60)
    }

    pub fn state(&self, levels: &[u64]) -> Point {
        self.at(self.axes.map(|jug| levels[jug] as f64))
    }

    /// The ends of the line on which a jug is at a level, if it can be.
    pub fn line(&self, jug: usize, level: f64) -> Option<[Point; 2]> {
        let Some(axis) = self.axes.iter().position(|&axis| axis == jug) else {
            return self.diagonal(self.totals[1] - level);
        };
        let other = self.most[1 - axis];
        let is_possible = level <= self.most[axis] && level + other >= self.totals[0];
        is_possible.then(|| {
            self.totals.map(|total| {
                let mut levels = [(total - level).clamp(0.0, other); 2];
                levels[axis] = level;
                self.at(levels)
            })
        })
    }

    /// The ends of the line on which the jugs on the axes hold a total, if they can.
    pub fn diagonal(&self, total: f64) -> Option<[Point; 2]> {
        (self.totals[0]..=self.most_total()).contains(&total).then(|| self.diagonal_ends(total))
    }

    fn diagonal_ends(&self, total: f64) -> [Point; 2] {
        let [across, up] = self.most.map(|most| most.min(total));
        [self.at([across, total - across]), self.at([total - up, up])]
    }

    fn most_total(&self) -> f64 {
        self.totals[1].min(self.most[0] + self.most[1]).max(self.totals[0])
    }

    /// The edge of the possible states, as a closed loop.
    fn outline(&self) -> [Point; 7] {
        let [across, up] = self.most;
        let least = self.totals[0];
        let most = self.most_total();
        let edges = [least, across.clamp(least, most), up.clamp(least, most), most];
        let [low, right, left, high] = edges.map(|total| self.diagonal_ends(total));
        [low[0], right[0], high[0], high[1], left[1], low[1], low[0]]
    }

    /// Round numbers up to `most`, at least `gap` apart on the page.
    fn marks(&self, axis: usize, most: f64, gap: f64) -> impl Iterator<Item = f64> + use<> {
        let decades = successors(Some(1.0), |decade| Some(decade * 10.0));
        let mut steps = decades.flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
        let step = steps.find(|step| step * self.scale[axis] >= gap).unwrap_or(most);
        (0..).map(move |n| f64::from(n) * step).take_while(move |&mark| mark <= most)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        const GAP: f64 = 22.0;
        canvas.polygon(&self.outline(), Colour::Tint);
        let rungs = |axis: usize| {
            self.marks(axis, self.most[axis], GAP)
                .map(move |level| self.line(self.axes[axis], level))
        };
        let diagonals = self.marks(0, self.most_total(), GAP).map(|total| self.diagonal(total));
        for line in rungs(0).chain(rungs(1)).chain(diagonals).flatten() {
            canvas.line(&line, Colour::Faint, 1.0);
        }
        canvas.line(&self.outline(), Colour::Muted, 2.0);
        let [right, top] = self.axis_ends();
        canvas.line(&[right, self.origin, top], Colour::Muted, 1.0);
    }

    fn axis_ends(&self) -> [Point; 2] {
        [self.at([self.most[0], 0.0]), self.at([0.0, self.most[1]])]
    }

    pub fn label_axes(&self, canvas: &mut Canvas) {
        // The end of an axis always has its number, so a round one too near it gives way.
        let numbers = |axis: usize, gap: f64| {
            let most = self.most[axis];
            let scale = self.scale[axis];
            let is_clear = move |level: &f64| (most - level) * scale >= gap;
            self.marks(axis, most, gap).filter(is_clear).chain([most])
        };
        for level in numbers(0, 14.0 + text_width(&short(self.most[0]), FONT)) {
            let at = self.at([level, 0.0]).moved(0.0, 32.0);
            canvas.label(at, 0.0, FONT, Colour::Muted, &short(level));
        }
        for level in numbers(1, 40.0) {
            let number = short(level);
            let at = self.at([0.0, level]).moved(-28.0 - text_width(&number, FONT) / 2.0, 0.0);
            canvas.label(at, 0.0, FONT, Colour::Muted, &number);
        }
        let title = |jug| format!("{} in {}", self.puzzle.unit(), Names::of(self.puzzle).jug(jug));
        let [bottom, side] = self.axes.map(title);
        let [right, top] = self.axis_ends();
        let below = self.origin.between(right, 0.5).moved(0.0, 64.0);
        canvas.label(below, 0.0, 22.0, Colour::Ink, &bottom);
        canvas.label(top.moved(-20.0, -40.0), 0.0, 22.0, Colour::Ink, &side);
    }

    /// Names each edge that is not an axis by the jug that is full or empty along it.
    pub fn label_edges(&self, canvas: &mut Canvas) {
        for (jug, &size) in self.puzzle.sizes().iter().enumerate() {
            let name = Names::of(self.puzzle).jug(jug);
            let full = (size as f64, format!("{name} full ({})", short(size as f64)));
            let empty = (!self.axes.contains(&jug)).then(|| (0.0, format!("{name} empty")));
            for (level, words) in [full].into_iter().chain(empty) {
                if let Some(edge @ [from, to]) = self.line(jug, level)
                    && from.distance(to) > 0.7 * text_width(&words, FONT)
                {
                    let aside = -32.0 * self.inner_side(edge);
                    let at = from.towards(to, from.distance(to) / 2.0, aside);
                    let angle = ((to.y - from.y) / (to.x - from.x)).atan();
                    canvas.label(at, angle, FONT, Colour::Muted, &words);
                }
            }
        }
    }

    /// 1 if the middle of the grid is to the right of a line, and else −1.
    pub fn inner_side(&self, [from, to]: [Point; 2]) -> f64 {
        let corners = &self.outline()[1..];
        let mean = |part: fn(&Point) -> f64| corners.iter().map(part).sum::<f64>() / 6.0;
        let middle = Point { x: mean(|corner| corner.x), y: mean(|corner| corner.y) };
        let distance = |side| from.towards(to, 0.0, side).distance(middle);
        if distance(1.0) <= distance(-1.0) { 1.0 } else { -1.0 }
    }
}
