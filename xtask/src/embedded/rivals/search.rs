//! The fewest moves to given levels, by breadth-first search with a bit for every possible state.
//! It keeps what a plan needs, but does not break ties by litres.

use std::io::{self, Write};
use std::iter::{successors, zip};

use itertools::Itertools;

#[derive(clap::Args)]
pub struct Search {
    /// The sizes. Without a tap, the first jug starts full
    #[arg(long, value_delimiter = ',')]
    jugs: Vec<u32>,
    #[arg(long)]
    tap: bool,
    /// The levels to reach. Without them, the search ends at the farthest state
    #[arg(long, value_delimiter = ',')]
    goal: Option<Vec<u32>>,
}

/// A state is a number, with a digit for each jug.
#[derive(Clone, Copy)]
struct Jug {
    size: u32,
    /// What a litre in this jug adds to the number.
    place: u32,
    level: u32,
}

struct Visit {
    state: u32,
    /// Where in the queue the state before it stands.
    parent: u32,
}

impl Search {
    /// Prints the moves, the states reached, and the last levels.
    pub fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        // Without a tap the first jug holds the rest, and needs no digit.
        let first_digit = usize::from(!self.tap);
        let mut states = 1;
        let mut jugs =
            Vec::from_iter(self.jugs.iter().map(|&size| Jug { size, place: 0, level: 0 }));
        for jug in &mut jugs[first_digit..] {
            jug.place = states;
            states *= jug.size + 1;
        }
        let number = |levels| zip(levels, &jugs).map(|(level, jug)| level * jug.place).sum();
        let goal: Option<u32> = self.goal.as_ref().map(number);

        let mut seen = vec![0_u64; states.div_ceil(64) as usize];
        let mut queue = vec![Visit { state: 0, parent: 0 }];
        let mut next = 0;
        seen[0] = 1;
        while let Some(&Visit { state, .. }) = queue.get(next) {
            self.read_levels(state, &mut jugs);
            let mut reach = |state: u32| {
                let word = &mut seen[state as usize / 64];
                let bit = 1 << (state % 64);
                if *word & bit == 0 {
                    *word |= bit;
                    queue.push(Visit { state, parent: next as u32 });
                }
            };
            self.each_move(state, &jugs, &mut reach);
            next += 1;
            if goal == Some(state) {
                break;
            }
        }
        let way_back =
            successors(Some(next - 1), |&at| (at > 0).then(|| queue[at].parent as usize));
        let levels = jugs.iter().map(|jug| jug.level).join(",");
        writeln!(out, "{} {} {levels}", way_back.count() - 1, queue.len())
    }

    fn read_levels(&self, mut state: u32, jugs: &mut [Jug]) {
        let mut held = 0;
        for jug in &mut jugs[usize::from(!self.tap)..] {
            (jug.level, state) = (state % (jug.size + 1), state / (jug.size + 1));
            held += jug.level;
        }
        if !self.tap {
            jugs[0].level = jugs[0].size - held;
        }
    }

    fn each_move(&self, state: u32, jugs: &[Jug], reach: &mut impl FnMut(u32)) {
        for (index, jug) in jugs.iter().enumerate() {
            if self.tap {
                reach(state + (jug.size - jug.level) * jug.place);
                reach(state - jug.level * jug.place);
            }
            for other in &jugs[..index] {
                for (from, to) in [(jug, other), (other, jug)] {
                    let flows = from.level.min(to.size - to.level);
                    reach(state - flows * from.place + flows * to.place);
                }
            }
        }
    }
}
