//! Fill by a search for each case, tuned for jugs up to 255.

use std::cmp::Reverse;
use std::io::{self, Write};

use itertools::Itertools;

pub fn answer(input: &str, out: &mut impl Write) -> io::Result<()> {
    let mut search = Search { litres: Box::new([UNREACHED; _]), queue: Vec::new() };
    for (a, b, c, target) in super::numbers(input).skip(1).tuples() {
        let (amount, Reverse(poured)) = search.best([a, b, c], target.min(c));
        writeln!(out, "{poured} {amount}")?;
    }
    Ok(())
}

const UNREACHED: u32 = u32::MAX;

/// A state is a number: the first jug's level in its low byte, and the second's in its high byte.
const PLACES: [u32; 3] = [1, 256, 0];

/// Its memory is kept from case to case, and only what a case touched is cleared.
struct Search {
    /// The fewest litres found so far for each state.
    litres: Box<[u32; 1 << 16]>,
    /// Each state whose litres have fallen. Few fall twice, so this beats a heap.
    queue: Vec<u16>,
}

impl Search {
    /// The largest amount within the target, and the fewest litres that measure it.
    fn best(&mut self, sizes: [u32; 3], target: u32) -> (u32, Reverse<u32>) {
        let mut best = (0, Reverse(0));
        let mut next = 0;
        self.reach(0, 0);
        while let Some(&state) = self.queue.get(next) {
            next += 1;
            let [x, y] = state.to_le_bytes().map(u32::from);
            let levels = [x, y, sizes[2] - x - y];
            let poured = self.litres[usize::from(state)];
            let within = levels.map(|level| if level <= target { level } else { 0 });
            best = best.max((within[0].max(within[1]).max(within[2]), Reverse(poured)));
            if best >= (target, Reverse(poured)) {
                continue;
            }
            for from in 0..3 {
                for to in [(from + 1) % 3, (from + 2) % 3] {
                    let flows = levels[from].min(sizes[to] - levels[to]);
                    let after = u32::from(state) + flows * PLACES[to] - flows * PLACES[from];
                    self.reach(after as u16, poured + flows);
                }
            }
        }
        for state in self.queue.drain(..) {
            self.litres[usize::from(state)] = UNREACHED;
        }
        best
    }

    #[inline(always)]
    fn reach(&mut self, state: u16, poured: u32) {
        if poured < self.litres[usize::from(state)] {
            self.litres[usize::from(state)] = poured;
            self.queue.push(state);
        }
    }
}
