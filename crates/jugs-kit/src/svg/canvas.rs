//! The few shapes that the pictures are made of.

use std::fmt::{self, Write};

use itertools::Itertools;

use super::Svg;
use super::geometry::{Area, Footprint, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    Paper,
    Ink,
    Muted,
    Faint,
    Tint,
    Water,
    Path,
    Goal,
    Won,
}

impl Colour {
    /// The attributes that paint a `fill` or a `stroke`.
    fn paint(self, part: &'static str) -> impl fmt::Display {
        let (name, value) = match self {
            Self::Paper => ("paper", "#ffffff"),
            Self::Ink => ("ink", "#1c2733"),
            Self::Muted => ("muted", "#5b6875"),
            Self::Faint => ("faint", "#d3dae1"),
            Self::Tint => ("tint", "#f3f6f9"),
            Self::Water => ("water", "#58aeea"),
            Self::Path => ("path", "#1668b3"),
            Self::Goal => ("goal", "#c9410b"),
            Self::Won => ("won", "#ffa94d"),
        };
        fmt::from_fn(move |f| write!(f, r#"{part}="{value}" class="{part}-{name}""#))
    }
}

/// Which part of a line of text lies at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A number short enough to read at a glance: rounded, if it has more than six digits.
pub fn short(number: f64) -> String {
    if number < 1e6 { number.to_string() } else { format!("{number:.1e}") }
}

/// About how wide a line is. Viewers choose the font, so this errs on the wide side.
pub fn text_width(line: &str, size: f64) -> f64 {
    0.6 * size * line.chars().count() as f64
}

/// The font size, up to `size`, at which a line fits a width.
pub fn fitted(line: &str, size: f64, width: f64) -> f64 {
    size.min(width / text_width(line, 1.0))
}

pub struct Canvas {
    source: String,
    /// Where the labels lie.
    taken: Vec<Footprint>,
}

impl Canvas {
    pub fn open(area: Area, title: &str) -> Self {
        let Area { width, height, .. } = area;
        let mut canvas = Self { source: String::new(), taken: Vec::new() };
        writeln!(
            canvas,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">"#
        );
        writeln!(canvas, "<title>{}</title>", escaped(title));
        canvas.rectangle(area, Colour::Paper, 0.0);
        canvas
    }

    pub fn close(self) -> Svg {
        Svg(self.source + "</svg>\n")
    }

    fn write_fmt(&mut self, args: fmt::Arguments<'_>) {
        self.source.write_fmt(args).expect("a string takes any text");
    }

    /// Draws with the origin at a point, and enlarged.
    pub fn scaled(&mut self, origin: Point, scale: f64, draw: impl FnOnce(&mut Self)) {
        writeln!(self, r#"<g transform="translate({origin}) scale({scale:.3})">"#);
        draw(self);
        writeln!(self, "</g>");
    }

    pub fn rectangle(&mut self, Area { x, y, width, height }: Area, fill: Colour, radius: f64) {
        let place =
            format_args!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}""#);
        writeln!(self, r#"<rect {place} rx="{radius}" {}/>"#, fill.paint("fill"));
    }

    pub fn circle(&mut self, Point { x, y }: Point, radius: f64, fill: Colour) {
        let fill = fill.paint("fill");
        writeln!(self, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {fill}/>"#);
    }

    pub fn polygon(&mut self, points: &[Point], fill: Colour) {
        let points = points.iter().format(" ");
        writeln!(self, r#"<polygon points="{points}" {}/>"#, fill.paint("fill"));
    }

    pub fn line(&mut self, points: &[Point], colour: Colour, width: f64) {
        let points = points.iter().format(" ");
        self.stroke(format_args!(r#"polyline points="{points}""#), colour, width);
    }

    pub fn dashes(&mut self, [from, to]: [Point; 2], colour: Colour, width: f64) {
        let dash = 3.0 * width;
        let shape = format_args!(r#"polyline points="{from} {to}" stroke-dasharray="{dash:.1}""#);
        self.stroke(shape, colour, width);
    }

    pub fn arrow(&mut self, from: Point, to: Point, colour: Colour, width: f64) {
        self.curved_arrow([from, from, to, to], colour, width);
    }

    /// A cubic Bézier curve with a head. Its points are its start, two control points and its end.
    pub fn curved_arrow(&mut self, mut points: [Point; 4], colour: Colour, width: f64) {
        let tip = points[3];
        let back = points.into_iter().rfind(|&point| point != tip).unwrap_or(tip);
        let barb = |side: f64| tip.towards(back, 4.5 * width, 2.0 * width * side);
        self.polygon(&[tip, barb(1.0), barb(-1.0)], colour);
        // The line ends inside the head, whose tip it would blunt.
        let end = tip.towards(back, 3.5 * width, 0.0);
        points.iter_mut().filter(|point| **point == tip).for_each(|point| *point = end);
        let [start, out, back, end] = points;
        self.stroke(format_args!(r#"path d="M{start} C{out} {back} {end}""#), colour, width);
    }

    fn stroke(&mut self, shape: fmt::Arguments<'_>, colour: Colour, width: f64) {
        let colour = colour.paint("stroke");
        writeln!(self, r#"<{shape} fill="none" {colour} stroke-width="{width:.1}"/>"#);
    }

    /// A line of text, centred vertically on its point.
    pub fn text(&mut self, at: Point, anchor: Anchor, size: f64, colour: Colour, line: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let Point { x, y } = at.moved(0.0, 0.35 * size);
        let place =
            format_args!(r#"x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}""#);
        writeln!(self, "<text {place} {}>{}</text>", colour.paint("fill"), escaped(line));
    }

    /// Text around a point, in a font smaller than `size` if it would be wider than `room`.
    pub fn fitted_text(&mut self, at: Point, room: f64, size: f64, colour: Colour, line: &str) {
        self.text(at, Anchor::Middle, fitted(line, size, room), colour, line);
    }

    /// Takes some room for a label, unless an earlier label has any of it.
    pub fn reserve(&mut self, room: Footprint) -> bool {
        let is_free = !self.taken.iter().any(|taken| taken.overlaps(room));
        self.taken.extend(is_free.then_some(room));
        is_free
    }

    /// Text around a point, turned by some radians. It is left out where it would meet an earlier label.
    pub fn label(&mut self, at: Point, angle: f64, size: f64, colour: Colour, line: &str) {
        let width = text_width(line, size);
        if self.reserve(Footprint { middle: at, width, height: size, angle }) {
            writeln!(self, r#"<g transform="rotate({:.1} {at})">"#, angle.to_degrees());
            self.text(at, Anchor::Middle, size, colour, line);
            writeln!(self, "</g>");
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
