//! A plan as a table, with each jug's level as a number and as a bar.

use std::iter::zip;

use anstyle::{AnsiColor, Style};
use anyhow::Result;

use super::Plan;
use crate::output::{Output, Text};
use crate::words::count;

/// No plan within the tables is longer.
const MOST_POURS: u64 = 200;

const WATER: Style = AnsiColor::Blue.on_default();

/// How much of a long plan to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Summary,
    All,
}

impl Length {
    pub fn all_if(all: bool) -> Self {
        if all { Self::All } else { Self::Summary }
    }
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
    step: usize,
    pour: usize,
    litres: usize,
    jugs: Vec<Gauge>,
}

/// One jug's column.
struct Gauge {
    size: u64,
    title: String,
    digits: usize,
    /// The bar at each length, padded to the width of the column.
    bars: Vec<String>,
}

impl<'a> Table<'a> {
    fn new(plan: &'a Plan, colour: bool) -> Self {
        let largest = plan.largest();
        let longest_bar = if plan.sizes.len() <= 4 { 16 } else { 8 };
        let gauge = |(&size, name): (&u64, &&str)| {
            // One cell a litre where that fits, and else to scale.
            let to_scale = (u128::from(size) * longest_bar).div_ceil(largest.into()) as u64;
            let cells = size.min(to_scale.max(3)) as usize;
            let (title, digits) = (format!("{name} ({size})"), digits(size));
            let padding = " ".repeat(title.len().saturating_sub(digits + 1 + cells));
            let style = if colour { WATER } else { Style::new() };
            let bar = |full: usize| {
                format!("{style}{}{style:#}{}{padding}", "█".repeat(full), "░".repeat(cells - full))
            };
            let title = format!("{title:0$}", digits + 1 + cells);
            Gauge { size, title, digits, bars: (0..=cells).map(bar).collect() }
        };
        Self {
            plan,
            step: digits(plan.pours()).max("step".len()),
            pour: if plan.tap { "A → drain" } else { "A → B" }.chars().count(),
            litres: digits(largest).max("litres".len()),
            jugs: zip(&plan.sizes, plan.names).map(gauge).collect(),
        }
    }

    fn heading(&self, text: &mut Text) {
        let Self { step, pour, litres, .. } = *self;
        write!(text, "{:>step$}  {:pour$}  {:>litres$}", "step", "pour", "litres");
        for jug in &self.jugs {
            text.put("  ").put(&jug.title);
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
            text.put("  ").right(level, jug.digits).put(" ").put(jug.bar(level));
        }
        text.end_line();
    }
}

impl Gauge {
    /// Only an empty jug looks empty, and only a full one full.
    fn bar(&self, level: u64) -> &str {
        let cells = self.bars.len() - 1;
        let nearest = (level as f64 / self.size as f64 * cells as f64 + 0.5) as usize;
        &self.bars[nearest.max(usize::from(level > 0)).min(cells - usize::from(level < self.size))]
    }
}

pub fn digits(number: impl Into<u128>) -> usize {
    number.into().checked_ilog10().map_or(1, |log| log as usize + 1)
}
