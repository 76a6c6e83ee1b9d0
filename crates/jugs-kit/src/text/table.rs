//! A plan as a table, with each jug's level as a number and as a bar.

use std::io;
use std::iter::zip;
use std::ops::Range;

use super::{Excerpt, Names};
use crate::printer::digits;
use crate::{Action, Printer, Solution};

const LONGEST_BAR: usize = 16;
const FULL_BAR: &str = "████████████████";
const EMPTY_BAR: &str = "░░░░░░░░░░░░░░░░";
const BLUE: &str = "\x1b[34m";
const PLAIN: &str = "\x1b[0m";

/// The widths of the columns, in characters.
pub struct Table<'a> {
    solution: &'a Solution,
    names: Names,
    colour: bool,
    number: usize,
    action: usize,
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
    pub fn new(solution: &'a Solution, colour: bool) -> Self {
        let puzzle = solution.puzzle();
        let largest = puzzle.sizes().iter().copied().fold(1, u64::max);
        let longest_bar = match puzzle.sizes().len() {
            ..=4 => LONGEST_BAR,
            5..=8 => LONGEST_BAR / 2,
            _ => LONGEST_BAR / 4,
        };
        let gauge = |&size: &u64| {
            // One cell a litre where that fits, and else to scale.
            let to_scale = (u128::from(size) * longest_bar as u128).div_ceil(largest.into()) as u64;
            Gauge { size, digits: digits(size), cells: size.min(to_scale.max(3)) as usize }
        };
        Self {
            solution,
            names: Names::of(puzzle),
            colour,
            number: digits(solution.pours()).max(2),
            action: if puzzle.has_tap() { "A → drain" } else { "A → B" }.chars().count(),
            litres: digits(largest).max("litres".len()),
            jugs: puzzle.sizes().iter().map(gauge).collect(),
        }
    }

    pub fn print(&self, excerpt: Excerpt, out: &mut Printer<'_>) -> io::Result<()> {
        self.heading(out);
        out.right(0_u8, self.number).put("  start");
        out.spaces(self.action - "start".len() + 2 + self.litres);
        self.levels(self.solution.puzzle().levels(), out);
        self.rows(excerpt.head.clone(), out)?;
        if excerpt.left_out() > 0 {
            out.put("  … ").count(excerpt.left_out(), "more move");
            self.summary(excerpt.head.end..excerpt.tail.start, out);
            self.rows(excerpt.tail, out)?;
        }
        Ok(())
    }

    fn heading(&self, out: &mut Printer<'_>) {
        out.spaces(self.number - 1).put("#  move");
        out.spaces(self.action - "move".len() + 2 + self.litres - "litres".len()).put("litres");
        for (index, jug) in self.jugs.iter().enumerate() {
            out.put("  ").put(self.names.jug(index)).put(" (").number(jug.size).put(")");
            out.spaces(jug.cells.saturating_sub(Gauge::TITLE));
        }
        out.end_line();
    }

    fn rows(&self, indices: Range<u64>, out: &mut Printer<'_>) -> io::Result<()> {
        self.solution.each_step(indices, |index, pour, levels| {
            let (from, to) = (self.names.place(pour.from), self.names.place(pour.to));
            out.right(index + 1, self.number).put("  ").put(from).put(" → ").put(to);
            out.spaces(self.action - (from.len() + 3 + to.len()) + 2)
                .right(pour.litres, self.litres);
            self.levels(levels, out);
            out.spill()
        })
    }

    fn levels(&self, levels: &[u64], out: &mut Printer<'_>) {
        for (jug, &level) in zip(&self.jugs, levels) {
            jug.print(level, self.colour, out.put("  "));
        }
        out.end_line();
    }

    /// Says what the moves that are left out keep doing.
    fn summary(&self, indices: Range<u64>, out: &mut Printer<'_>) {
        if let Some([refill, pass_on, give_back]) = self.solution.cycle() {
            let (first, second) = (self.names.place(pass_on.from), self.names.place(pass_on.to));
            let [refill, pass_on, give_back] =
                [refill, pass_on, give_back].map(|action| self.names.arrow(action));
            return writeln!(
                out,
                " in a loop: {give_back} when {second} is full, {refill} when {first} is empty, \
                 else {pass_on}"
            );
        }
        let mut kinds: Vec<Action> = Vec::new();
        for action in self.solution.steps_in(indices).map(|step| step.pour.into()) {
            if !kinds.contains(&action) {
                kinds.push(action);
            }
        }
        let kinds: Vec<_> = kinds.iter().map(|&kind| self.names.arrow(kind).to_string()).collect();
        writeln!(out, ", each one of: {}", kinds.join(", "));
    }
}

impl Gauge {
    /// How much wider a title is than a level and its space: `A (8)` against `8 `.
    const TITLE: usize = 3;

    fn print(&self, level: u64, colour: bool, out: &mut Printer<'_>) {
        let nearest = (level as f64 / self.size as f64 * self.cells as f64 + 0.5) as usize;
        // Only an empty jug looks empty, and only a full one full.
        let full =
            nearest.clamp(usize::from(level > 0), self.cells - usize::from(level < self.size));
        let bytes = |cells: usize| FULL_BAR.len() / LONGEST_BAR * cells;
        out.right(level, self.digits).put(" ");
        if colour {
            out.put(BLUE).put_first(FULL_BAR, bytes(full)).put(PLAIN);
        } else {
            out.put_first(FULL_BAR, bytes(full));
        }
        out.put_first(EMPTY_BAR, bytes(self.cells - full));
        out.spaces(Self::TITLE.saturating_sub(self.cells));
    }
}
