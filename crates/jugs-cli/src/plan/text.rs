//! A plan as a table, with each jug's level as a number and as a bar.

use std::iter::zip;

use anstyle::{AnsiColor, Style};
use anyhow::Result;

use super::Plan;
use crate::output::{Output, Text};
use crate::words::count;

/// A longer plan is summarised.
const MOST_POURS: u64 = 200;

const LONGEST_BAR: usize = 16;
const FULL_BAR: &str = "████████████████";
const EMPTY_BAR: &str = "░░░░░░░░░░░░░░░░";
const WATER: Style = AnsiColor::Blue.on_default();

/// How much of a long plan to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Summary,
    All,
}

pub fn write(plan: &Plan, length: Length, out: &mut Output) -> Result<()> {
    if !plan.exists() {
        return Ok(());
    }
    let excerpt = plan.excerpt(if length == Length::All { u64::MAX } else { MOST_POURS }, 10, 10);
    let table = Table::new(plan, out.colour);
    table.heading(&mut out.text);
    table.start(&mut out.text);
    for index in excerpt.head.clone() {
        table.step(index, &mut out.text);
        out.spill()?;
    }
    let left_out = excerpt.left_out();
    if !left_out.is_empty() {
        let more = count(left_out.end - left_out.start, "more pour");
        writeln!(out.text, "  … {more} in a loop: {}", plan.describe_loop(left_out));
        excerpt.tail.for_each(|index| table.step(index, &mut out.text));
        writeln!(out.text, "{} in all; --all lists every one.", count(plan.pours(), "pour"));
    }
    out.spill()
}

/// The widths of the columns, in characters.
struct Table<'a> {
    plan: &'a Plan,
    colour: bool,
    step: usize,
    pour: usize,
    litres: usize,
    jugs: Vec<Gauge>,
}

/// One jug's column.
struct Gauge {
    size: u64,
    digits: usize,
    cells: usize,
}

impl<'a> Table<'a> {
    fn new(plan: &'a Plan, colour: bool) -> Self {
        let largest = plan.largest();
        let longest_bar = if plan.sizes.len() <= 4 { LONGEST_BAR } else { LONGEST_BAR / 2 };
        let gauge = |&size: &u64| {
            // One cell a litre where that fits, and else to scale.
            let to_scale = (u128::from(size) * longest_bar as u128).div_ceil(largest.into()) as u64;
            Gauge { size, digits: digits(size), cells: size.min(to_scale.max(3)) as usize }
        };
        Self {
            plan,
            colour,
            step: digits(plan.pours()).max("step".len()),
            pour: if plan.tap { "A → drain" } else { "A → B" }.chars().count(),
            litres: digits(largest).max("litres".len()),
            jugs: plan.sizes.iter().map(gauge).collect(),
        }
    }

    fn heading(&self, text: &mut Text) {
        let Self { step, pour, litres, .. } = *self;
        write!(text, "{:>step$}  {:pour$}  {:>litres$}", "step", "pour", "litres");
        for (jug, name) in zip(&self.jugs, self.plan.names) {
            text.put("  ").put(name).put(" (").number(jug.size).put(")");
            text.spaces(jug.cells.saturating_sub(Gauge::TITLE));
        }
        text.end_line();
    }

    fn start(&self, text: &mut Text) {
        text.right(0, self.step).put("  start").spaces(self.pour - "start".len() + 2 + self.litres);
        self.levels(&self.plan.start, text);
    }

    fn step(&self, index: u64, text: &mut Text) {
        let step = self.plan.step(index);
        let (from, to) = (self.plan.name(step.pour.from), self.plan.name(step.pour.to));
        text.right(index + 1, self.step).put("  ").put(from).put(" → ").put(to);
        text.spaces(self.pour - (from.len() + 3 + to.len()) + 2)
            .right(step.pour.litres, self.litres);
        self.levels(&step.levels, text);
    }

    fn levels(&self, levels: &[u64], text: &mut Text) {
        for (jug, &level) in zip(&self.jugs, levels) {
            jug.write(level, self.colour, text.put("  "));
        }
        text.end_line();
    }
}

impl Gauge {
    /// How much wider a title is than a level and its space: `A (8)` against `8 `.
    const TITLE: usize = 3;

    fn write(&self, level: u64, colour: bool, text: &mut Text) {
        let nearest = (level as f64 / self.size as f64 * self.cells as f64 + 0.5) as usize;
        // Only an empty jug looks empty, and only a full one full.
        let full =
            nearest.clamp(usize::from(level > 0), self.cells - usize::from(level < self.size));
        let cells = |bar: &'static str, count: usize| &bar[..bar.len() / LONGEST_BAR * count];
        text.right(level, self.digits).put(" ");
        if colour {
            write!(text, "{WATER}{}{WATER:#}", cells(FULL_BAR, full));
        } else {
            text.put(cells(FULL_BAR, full));
        }
        text.put(cells(EMPTY_BAR, self.cells - full))
            .spaces(Self::TITLE.saturating_sub(self.cells));
    }
}

pub fn digits(number: impl Into<u128>) -> usize {
    number.into().checked_ilog10().map_or(1, |log| log as usize + 1)
}
