//! A plan as a table, with each jug's level as a number and as a bar.

use std::fmt::{self, Formatter};
use std::iter::zip;
use std::ops::Range;

use itertools::Itertools;

use super::line::{Line, digits};
use crate::english::count;
use crate::{Action, Names, Solution, Step};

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
    jugs: Vec<JugColumn>,
}

struct JugColumn {
    size: u64,
    digits: usize,
    bar: usize,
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
        let column = |&size: &u64| {
            // One character a litre where that fits, and else to scale.
            let to_scale = (u128::from(size) * longest_bar as u128).div_ceil(largest.into()) as u64;
            JugColumn { size, digits: digits(size), bar: size.min(to_scale.max(3)) as usize }
        };
        let is_open = puzzle.has_tap() || puzzle.has_drain();
        Self {
            solution,
            names: Names::of(puzzle),
            colour,
            number: digits(solution.pours()).max(2),
            action: if is_open { "A → drain" } else { "A → B" }.chars().count(),
            litres: digits(largest).max(puzzle.unit().plural().len()),
            jugs: puzzle.sizes().iter().map(column).collect(),
        }
    }

    /// Writes all the moves if there are at most `most_moves`, and else the first and the last few.
    pub fn write(&self, most_moves: u64, f: &mut Formatter<'_>) -> fmt::Result {
        let &Self { number, action, litres, .. } = self;
        let puzzle = self.solution.puzzle();
        let mut line = Line::new();
        write!(f, "{:>number$}  {:action$}  {:>litres$}", "#", "move", puzzle.unit())?;
        for (index, jug) in self.jugs.iter().enumerate() {
            line.text("  ").text(self.names.jug(index)).text(" (").right(jug.size, 0).text(")");
            line.spaces(jug.bar.saturating_sub(JugColumn::TITLE));
        }
        line.end(f)?;
        line.right(0_u8, number).text("  start").spaces(action - "start".len() + 2 + litres);
        self.levels(puzzle.levels(), &mut line).end(f)?;
        let moves = self.solution.pours();
        if moves <= most_moves {
            return self.rows(0..moves, &mut line, f);
        }
        let ends = (most_moves / 2).min(10);
        self.rows(0..ends, &mut line, f)?;
        self.summary(ends..moves - ends, f)?;
        self.rows(moves - ends..moves, &mut line, f)
    }

    fn rows(&self, indices: Range<u64>, line: &mut Line, f: &mut Formatter<'_>) -> fmt::Result {
        for (number, Step { pour, levels }) in
            zip(indices.start + 1.., self.solution.steps_in(indices))
        {
            let (from, to) = (self.names.place(pour.from), self.names.place(pour.to));
            line.right(number, self.number).text("  ").text(from).text(" → ").text(to);
            line.spaces(self.action - (from.len() + 3 + to.len()) + 2);
            self.levels(&levels, line.right(pour.litres, self.litres)).end(f)?;
        }
        Ok(())
    }

    fn levels<'l>(&self, levels: &[u64], line: &'l mut Line) -> &'l mut Line {
        for (jug, &level) in zip(&self.jugs, levels) {
            jug.draw(level, self.colour, line.text("  "));
        }
        line
    }

    /// Says how many moves are left out, and what they keep doing.
    fn summary(&self, indices: Range<u64>, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "  … {}", count(indices.end - indices.start, "more move"))?;
        if let Some(places) = self.solution.cycle() {
            let [source, first, second, end] = places.map(|place| self.names.place(place));
            return writeln!(
                f,
                " in a loop: {second} → {end} when {second} is full, \
                 {source} → {first} when {first} is empty, else {first} → {second}"
            );
        }
        let kinds = self.solution.steps_in(indices).map(|step| Action::from(step.pour)).unique();
        writeln!(f, ", each one of: {}", kinds.map(|it| self.names.arrow(it)).format(", "))
    }
}

impl JugColumn {
    /// How much wider a title is than a level and its space: `A (8)` against `8 `.
    const TITLE: usize = 3;

    fn draw(&self, level: u64, colour: bool, line: &mut Line) {
        let nearest = (level as f64 / self.size as f64 * self.bar as f64 + 0.5) as usize;
        // Only an empty jug looks empty, and only a full one full.
        let full = nearest.clamp(usize::from(level > 0), self.bar - usize::from(level < self.size));
        let part = |bar: &'static str, len: usize| &bar[..bar.len() / LONGEST_BAR * len];
        line.right(level, self.digits).text(" ");
        if colour {
            line.text(BLUE).text(part(FULL_BAR, full)).text(PLAIN);
        } else {
            line.text(part(FULL_BAR, full));
        }
        line.text(part(EMPTY_BAR, self.bar - full)).spaces(Self::TITLE.saturating_sub(self.bar));
    }
}
