use std::f64::consts::FRAC_PI_2;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn moved(self, x: f64, y: f64) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point this part of the way to another.
    pub fn between(self, other: Self, part: f64) -> Self {
        self.moved((other.x - self.x) * part, (other.y - self.y) * part)
    }

    /// The point this far along the way to another, and this far to the right of that way.
    pub fn towards(self, other: Self, along: f64, aside: f64) -> Self {
        let length = self.distance(other).max(f64::EPSILON);
        let (x, y) = ((other.x - self.x) / length, (other.y - self.y) / length);
        self.moved(x * along - y * aside, y * along + x * aside)
    }

    /// Whether the line from one point to another runs through this one.
    pub fn lies_on(self, from: Self, to: Self) -> bool {
        let (before, after) = (from.distance(self), self.distance(to));
        before.min(after) > 1.0 && before + after < from.distance(to) + 0.5
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// The room that a label takes: a rectangle, turned about its middle by some radians.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub middle: Point,
    pub width: f64,
    pub height: f64,
    pub angle: f64,
}

impl Footprint {
    /// Two rectangles are apart just if they are apart along a side of one of them.
    pub fn overlaps(self, other: Self) -> bool {
        let (x, y) = (other.middle.x - self.middle.x, other.middle.y - self.middle.y);
        let meet_along = |angle: f64| {
            (x * angle.cos() + y * angle.sin()).abs() < self.reach(angle) + other.reach(angle)
        };
        [self.angle, other.angle].into_iter().all(|it| meet_along(it) && meet_along(it + FRAC_PI_2))
    }

    /// How far it extends from its middle in a direction.
    fn reach(self, angle: f64) -> f64 {
        let (sin, cos) = (angle - self.angle).sin_cos();
        (self.width * cos.abs() + self.height * sin.abs()) / 2.0
    }
}
