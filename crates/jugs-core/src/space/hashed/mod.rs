mod index;
mod packing;

use std::iter::zip;

use index::Index;
pub(crate) use packing::Packing;

use super::{Bits, Column, Offer, Space, State};
use crate::rules::Rules;
use crate::{Levels, MAX_JUGS, Result, memory};

/// A space that numbers states in the order that they are met. It takes the narrowest key that
/// fits, which the default limits on states need to stay under 1 GB.
pub(crate) fn hashed(rules: Rules<'_>) -> Box<dyn Space> {
    let packing = Packing::new(rules.sizes);
    match packing.words {
        1 => Hashed::<1>::boxed(rules, packing),
        2 => Hashed::<2>::boxed(rules, packing),
        3..=4 => Hashed::<4>::boxed(rules, packing),
        5..=8 => Hashed::<8>::boxed(rules, packing),
        _ => Hashed::<MAX_JUGS>::boxed(rules, packing),
    }
}

struct Hashed<const WORDS: usize> {
    sizes: Levels,
    tap: bool,
    drain: bool,
    packing: Packing,
    index: Index<WORDS>,
    /// Where the moves of the present batch lead. Looking them all up together saves 30% of the
    /// time of a large search, since the reads overlap.
    targets: Vec<[u64; WORDS]>,
}

impl<const WORDS: usize> Hashed<WORDS> {
    fn boxed(Rules { sizes, tap, drain }: Rules<'_>, packing: Packing) -> Box<dyn Space> {
        let sizes = Levels::new(sizes);
        Box::new(Self { sizes, tap, drain, packing, index: Index::default(), targets: Vec::new() })
    }
}

impl<const WORDS: usize> Space for Hashed<WORDS> {
    fn len(&self) -> State {
        self.index.len()
    }

    fn is_dense(&self) -> bool {
        false
    }

    fn number(&mut self, levels: &[u64]) -> Result<State> {
        self.index.reserve(1)?;
        Ok(self.index.number(&self.packing.pack(levels)))
    }

    fn unpack(&self, batch: &[State], columns: &mut [Column]) {
        for (jug, column) in columns.iter_mut().enumerate() {
            let level = |state| self.packing.level(self.index.key(state), jug);
            zip(column, batch).for_each(|(place, &state)| *place = level(state));
        }
    }

    fn offers(&mut self, batch: &[State], seen: &mut Bits, room: &mut [Offer]) -> Result<usize> {
        let rules = Rules { sizes: &self.sizes, tap: self.tap, drain: self.drain };
        if self.targets.is_empty() {
            memory::reserve(&mut self.targets, room.len())?;
            self.targets.resize(room.len(), [0; WORDS]);
        }
        let mut levels = self.sizes;
        let mut len = 0;
        for (from, &state) in zip(0.., batch) {
            let key = *self.index.key(state);
            zip(0.., &mut *levels).for_each(|(jug, level)| *level = self.packing.level(&key, jug));
            rules.each_move(
                &levels,
                #[inline(always)]
                |pour| {
                    // An empty move is overwritten, not skipped: no branch could predict them.
                    room[len] = Offer { from, to: 0, litres: pour.litres };
                    self.targets[len] = self.packing.after(key, pour);
                    len += usize::from(pour.litres > 0);
                },
            );
        }
        self.index.reserve(len)?;
        seen.cover(self.index.len() + len as State)?;
        let mut kept = 0;
        for (index, key) in self.targets[..len].iter().enumerate() {
            let to = self.index.number(key);
            room[kept] = Offer { to, ..room[index] };
            kept += usize::from(!seen.contains(to));
        }
        Ok(kept)
    }
}
