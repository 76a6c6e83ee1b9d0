use std::iter::zip;

use super::index::Index;
use super::{Column, Moves, Needed, Packing, Space, State};
use crate::rules::Rules;
use crate::{Error, Levels, MAX_JUGS, memory};

/// A space that numbers states in the order that they are met. It takes the narrowest key that
/// fits, which the default limits on states need to stay under 1 GB.
pub(crate) fn hashed(rules: Rules<'_>) -> Box<dyn Space> {
    let packing = Packing::new(rules.sizes);
    match packing.words() {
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
        let (sizes, index, targets) = (Levels::new(sizes), Index::default(), Vec::new());
        Box::new(Self { sizes, tap, drain, packing, index, targets })
    }
}

impl<const WORDS: usize> Space for Hashed<WORDS> {
    fn len(&self) -> State {
        self.index.len()
    }

    fn is_dense(&self) -> bool {
        false
    }

    fn number(&mut self, levels: &[u64]) -> Result<State, Error> {
        let mut state = [0];
        self.index.number(&[self.packing.pack(levels)], &mut state)?;
        Ok(state[0])
    }

    fn unpack(&self, batch: &[State], columns: &mut [Column]) {
        for (jug, column) in columns.iter_mut().enumerate() {
            let level = |state| self.packing.level(self.index.key(state), jug);
            zip(column, batch).for_each(|(place, &state)| *place = level(state));
        }
    }

    fn expand(&mut self, batch: &[State], moves: &mut Moves, _: Needed) -> Result<(), Error> {
        let rules = Rules { sizes: &self.sizes, tap: self.tap, drain: self.drain };
        if self.targets.is_empty() {
            memory::reserve(&mut self.targets, moves.to.len())?;
            self.targets.resize(moves.to.len(), [0; WORDS]);
        }
        let (mut levels, mut len) = (self.sizes, 0);
        for (from, &state) in zip(0.., batch) {
            let key = *self.index.key(state);
            zip(0.., &mut *levels).for_each(|(jug, level)| *level = self.packing.level(&key, jug));
            rules.each_move(
                &levels,
                #[inline(always)]
                |pour| {
                    // An empty move is overwritten, not skipped: no branch could predict them.
                    (moves.from[len], moves.litres[len]) = (from, pour.litres);
                    self.targets[len] = self.packing.after(key, pour);
                    len += usize::from(pour.litres > 0);
                },
            );
        }
        moves.len = len;
        self.index.number(&self.targets[..len], &mut moves.to)
    }
}
