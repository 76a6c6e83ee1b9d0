//! Tweedie's diagram. Two jugs' levels are slanted axes, and the third jug (or the tap) holds the
//! rest. Each pour runs along a line of the triangular grid to the edge, like a billiard ball.

use std::iter::successors;

use super::canvas::{
    Anchor, Area, Canvas, FAINT, GOAL, INK, MUTED, PAPER, PATH, Point, TINT, label, text_width,
};
use crate::plan::Plan;

/// A longer path would be one blot of ink, so only its ends are drawn.
const MOST_POURS: u64 = 400;

/// Up to this many pours, each is drawn with an arrow and its number.
const MOST_NUMBERED: u64 = 24;

/// The size of the numbers on the axes.
const FONT: f64 = 20.0;

const SIN_60: f64 = 0.866_025_403_784_438_6;

/// The levels of the two jugs on the axes.
type Levels = [f64; 2];

pub struct Grid<'a> {
    plan: &'a Plan,
    area: Area,
    /// The jug along the bottom, and the one that slants up.
    jugs: [usize; 2],
    /// The most that each can hold.
    most: Levels,
    /// The least and the most that they can hold together.
    totals: [f64; 2],
    origin: Point,
    /// The length of a litre on each axis.
    scale: [f64; 2],
}

impl<'a> Grid<'a> {
    /// The diagram, if the plan's states lie in a plane.
    pub fn of(plan: &'a Plan, area: Area) -> Option<Self> {
        let size = |jug: usize| plan.sizes[jug] as f64;
        let mut jugs: Vec<usize> = (0..plan.sizes.len()).collect();
        let totals = match (jugs.len(), plan.tap) {
            (2, true) => [0.0, size(0) + size(1)],
            (3, false) => {
                let rest =
                    jugs.remove((0..3).max_by_key(|&jug| (plan.start[jug], plan.sizes[jug]))?);
                let water: f64 = plan.start.iter().map(|&level| level as f64).sum();
                [(water - size(rest)).max(0.0), water]
            }
            _ => return None,
        };
        jugs.sort_by_key(|&jug| std::cmp::Reverse(plan.sizes[jug]));
        let jugs = [jugs[0], jugs[1]];
        let most = jugs.map(|jug| size(jug).min(totals[1]).max(1.0));

        // A sliver of a diagram is stretched until its path can be seen.
        let stretch = (most[0] / most[1] / 3.0).max(1.0);
        let unit = Self {
            plan,
            area,
            jugs,
            most,
            totals,
            origin: Point { x: 0.0, y: 0.0 },
            scale: [1.0, stretch],
        };
        let width = unit.outline().iter().map(|corner| corner.x).fold(most[0], f64::max);
        let height = most[1] * stretch * SIN_60;
        let margin = 30.0 + text_width(&label(most[1]), FONT);
        let zoom = ((area.width - margin - 30.0) / width).min((area.height - 220.0) / height);
        let origin = Point {
            x: area.x + margin + (area.width - margin - 30.0 - zoom * width) / 2.0,
            y: area.y + (area.height - 60.0 + zoom * height) / 2.0,
        };
        Some(Self { origin, scale: [zoom, zoom * stretch], ..unit })
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let outline = self.outline();
        canvas.polygon(&outline, TINT);
        self.draw_lines(canvas);
        canvas.line(&outline, MUTED, 2.0);
        self.draw_axes(canvas);
        self.draw_path(canvas);
    }

    fn at(&self, [across, up]: Levels) -> Point {
        let (across, up) = (across * self.scale[0], up * self.scale[1]);
        self.origin.moved(across + up / 2.0, -up * SIN_60)
    }

    /// The ends of the line on which the two jugs hold `total` together.
    fn diagonal(&self, total: f64) -> [Point; 2] {
        let [across, up] = self.most.map(|most| most.min(total));
        [self.at([across, total - across]), self.at([total - up, up])]
    }

    /// The ends of the line on which one jug is at a level.
    fn rung(&self, axis: usize, level: f64) -> [Point; 2] {
        self.totals.map(|total| {
            let mut levels = [(total - level).clamp(0.0, self.most[1 - axis]); 2];
            levels[axis] = level;
            self.at(levels)
        })
    }

    /// The edge of the possible states, as a closed loop.
    fn outline(&self) -> Vec<Point> {
        let [across, up] = self.most;
        let [least, most] = [self.totals[0], self.totals[1].min(across + up)];
        let edges = [least, across.clamp(least, most), up.clamp(least, most), most];
        let [low, right, left, high] = edges.map(|total| self.diagonal(total));
        vec![low[0], right[0], high[0], high[1], left[1], low[1], low[0]]
    }

    /// Round numbers up to `most`, at least `gap` apart on the page.
    fn marks(&self, axis: usize, most: f64, gap: f64) -> impl Iterator<Item = f64> + use<> {
        let decades = successors(Some(1.0), |decade| Some(decade * 10.0));
        let mut steps = decades.flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
        let step = steps.find(|step| step * self.scale[axis] >= gap).unwrap_or(most);
        (0..).map(move |n| f64::from(n) * step).take_while(move |&mark| mark <= most)
    }

    fn draw_lines(&self, canvas: &mut Canvas<'_>) {
        const GAP: f64 = 22.0;
        for axis in [0, 1] {
            let is_possible = |&level: &f64| level + self.most[1 - axis] >= self.totals[0];
            for level in self.marks(axis, self.most[axis], GAP).filter(is_possible) {
                canvas.line(&self.rung(axis, level), FAINT, 1.0);
            }
        }
        let most = self.totals[1].min(self.most[0] + self.most[1]);
        for total in self.marks(0, most, GAP).filter(|&total| total >= self.totals[0]) {
            canvas.line(&self.diagonal(total), FAINT, 1.0);
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas<'_>) {
        let [across, up] = self.most;
        canvas.line(&[self.at([across, 0.0]), self.origin, self.at([0.0, up])], MUTED, 1.0);
        for level in self.marks(0, across, 14.0 + text_width(&label(across), FONT)) {
            let at = self.at([level, 0.0]).moved(0.0, 32.0);
            canvas.text(at, Anchor::Middle, FONT, MUTED, &label(level));
        }
        for level in self.marks(1, up, 40.0) {
            let at = self.at([0.0, level]).moved(-26.0, 0.0);
            canvas.text(at, Anchor::End, FONT, MUTED, &label(level));
        }
        let [bottom, side] = self.jugs.map(|jug| format!("litres in {}", self.plan.names[jug]));
        canvas.text(
            self.at([across / 2.0, 0.0]).moved(0.0, 68.0),
            Anchor::Middle,
            22.0,
            INK,
            &bottom,
        );
        canvas.text(self.at([0.0, up]).moved(0.0, -42.0), Anchor::Middle, 22.0, INK, &side);
    }

    /// Where the state lies after some pours.
    fn state(&self, pours: u64) -> Point {
        let levels = |levels: &[u64]| self.at(self.jugs.map(|jug| levels[jug] as f64));
        match pours.checked_sub(1) {
            Some(index) => levels(&self.plan.step(index).levels),
            None => levels(&self.plan.start),
        }
    }

    fn draw_path(&self, canvas: &mut Canvas<'_>) {
        let pours = self.plan.pours();
        let excerpt = self.plan.excerpt(MOST_POURS, 40, 40);
        let is_whole = excerpt.left_out().is_empty();
        let numbered = pours <= MOST_NUMBERED;
        for part in [excerpt.head, excerpt.tail].into_iter().filter(|part| !part.is_empty()) {
            let points: Vec<_> = (part.start..=part.end).map(|pours| self.state(pours)).collect();
            canvas.line(&points, PATH, if numbered { 4.0 } else { 1.0 });
        }
        // In a long plan, arrows show only how it sets out and how it ends.
        for index in (0..pours).take(MOST_NUMBERED as usize).filter(|&index| numbered || index < 2)
        {
            arrow(self.state(index), self.state(index + 1), PATH, canvas);
        }
        if let Some(last) = pours.checked_sub(1) {
            arrow(self.state(last), self.state(pours), GOAL, canvas);
        }

        let marked = if numbered { (0..=pours).collect() } else { vec![0, pours] };
        for after in marked {
            let colour = if after == 0 {
                INK
            } else if after == pours {
                GOAL
            } else {
                PATH
            };
            canvas.circle(self.state(after), if numbered { 15.0 } else { 9.0 }, colour);
            if numbered {
                canvas.text(self.state(after), Anchor::Middle, 17.0, PAPER, &after.to_string());
            }
        }

        let legend = match (numbered, is_whole) {
            (true, _) => "Each point is a state, and each arrow a pour.",
            (_, true) => "Each line is a pour, from the black dot to the orange one.",
            (_, false) => "The first and last 40 pours, from the black dot to the orange one.",
        };
        let at = Point {
            x: self.area.x + self.area.width / 2.0,
            y: self.area.y + self.area.height - 24.0,
        };
        canvas.text(at, Anchor::Middle, 20.0, MUTED, legend);
    }
}

/// A thick line with a head just short of its end, where there is room for one.
fn arrow(from: Point, to: Point, colour: &str, canvas: &mut Canvas<'_>) {
    canvas.line(&[from, to], colour, 4.0);
    if from.distance(to) > 50.0 {
        let (tip, base) = (to.towards(from, 14.0), to.towards(from, 34.0));
        let (x, y) = (0.45 * (base.y - tip.y), 0.45 * (tip.x - base.x));
        canvas.polygon(&[tip, base.moved(x, y), base.moved(-x, -y)], colour);
    }
}
