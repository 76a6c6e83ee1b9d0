//! The few shapes that the pictures are made of.

use std::fmt;

use crate::output::Text;

pub const PAPER: &str = "#ffffff";
pub const INK: &str = "#1c2733";
pub const MUTED: &str = "#5b6875";
pub const FAINT: &str = "#d3dae1";
pub const TINT: &str = "#f3f6f9";
pub const WATER: &str = "#58aeea";
pub const PATH: &str = "#1668b3";
pub const GOAL: &str = "#d9480f";

#[derive(Clone, Copy)]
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

    /// The point this far along the way to another.
    pub fn towards(self, other: Self, distance: f64) -> Self {
        let part = distance / self.distance(other).max(f64::EPSILON);
        self.moved((other.x - self.x) * part, (other.y - self.y) * part)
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

/// Which part of a line of text lies at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A number short enough to read at a glance: rounded, if it has more than six digits.
pub fn label(number: f64) -> String {
    if number < 1e6 { number.to_string() } else { format!("{number:.1e}") }
}

/// About how wide a line is. Viewers choose the font, so this errs on the wide side.
pub fn text_width(line: &str, size: f64) -> f64 {
    0.62 * size * line.chars().count() as f64
}

/// The font size, up to `size`, at which a line fits a width.
pub fn fitted(line: &str, size: f64, width: f64) -> f64 {
    size.min(width / text_width(line, 1.0))
}

pub struct Canvas<'a>(&'a mut Text);

impl<'a> Canvas<'a> {
    pub fn open(text: &'a mut Text, area: Area, title: &str) -> Self {
        let Area { width, height, .. } = area;
        writeln!(
            text,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">"#
        );
        writeln!(text, "<title>{}</title>", escaped(title));
        let mut canvas = Self(text);
        canvas.rectangle(area, PAPER, 0.0);
        canvas
    }

    pub fn close(self) {
        self.0.put("</svg>\n");
    }

    pub fn rectangle(&mut self, Area { x, y, width, height }: Area, fill: &str, radius: f64) {
        writeln!(
            self.0,
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}" fill="{fill}"/>"#
        );
    }

    pub fn circle(&mut self, Point { x, y }: Point, radius: f64, fill: &str) {
        writeln!(self.0, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#);
    }

    pub fn line(&mut self, points: &[Point], colour: &str, width: f64) {
        let points = listed(points);
        writeln!(
            self.0,
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        );
    }

    pub fn polygon(&mut self, points: &[Point], fill: &str) {
        writeln!(self.0, r#"<polygon points="{}" fill="{fill}"/>"#, listed(points));
    }

    /// A line of text, centred vertically on its point.
    pub fn text(&mut self, at: Point, anchor: Anchor, size: f64, colour: &str, line: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let Point { x, y } = at.moved(0.0, 0.35 * size);
        writeln!(
            self.0,
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}">{}</text>"#,
            escaped(line)
        );
    }
}

fn listed(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
