use std::hint::select_unpredictable;
use std::iter::zip;

use crate::Result;
use crate::rules::{Rules, water};
use crate::space::{Bits, Column, Offer, Space, State};

/// Numbers the states of two jugs, or of three with no tap or drain. They lie on the perimeter of a
/// flat figure, so a number tells which jug is empty or full, and the level of one other.
///
/// Their waves have only a few states, too few for vectors to pay. Against a grid or its faces,
/// this saves 36% to 65% of the time.
pub(super) struct Perimeter<const JUGS: usize> {
    sizes: [u64; JUGS],
    tap: bool,
    drain: bool,
    start: [u64; JUGS],
    /// The low bits of the water, which are all that a third jug's level needs.
    water: u64,
    len: State,
}

/// Two for each jug, and a last for the start if that lies inside.
const SIDES: u64 = 8;
const INSIDE: u64 = SIDES - 1;

impl<const JUGS: usize> Perimeter<JUGS> {
    /// `None` if the puzzle is of another kind, or the numbers run out.
    pub fn boxed(rules: Rules<'_>, start: &[u64]) -> Option<Box<dyn Space>> {
        if JUGS > 2 && !rules.is_closed() {
            return None;
        }
        let levels = rules.most_held(start).checked_add(1)?;
        Some(Box::new(Self {
            sizes: rules.sizes.try_into().ok()?,
            tap: rules.tap,
            drain: rules.drain,
            start: start.try_into().ok()?,
            water: water(start) as u64,
            len: levels.checked_mul(SIDES)?.try_into().ok()?,
        }))
    }

    #[inline(always)]
    fn state(&self, levels: [u64; JUGS]) -> State {
        let mut state = INSIDE;
        for jug in 0..JUGS {
            let empty = levels[(jug + 1) % JUGS].wrapping_mul(SIDES) + 2 * jug as u64;
            state = select_unpredictable(levels[jug] == 0, empty, state);
            state = select_unpredictable(levels[jug] == self.sizes[jug], empty + 1, state);
        }
        state as State
    }

    #[inline(always)]
    fn levels(&self, state: State) -> [u64; JUGS] {
        let (other, side) = (u64::from(state) / SIDES, u64::from(state) % SIDES);
        let jug = side as usize / 2;
        let Some(size) = self.sizes.get(jug) else { return self.start };
        let own = size * (side % 2);
        let rest = self.water.wrapping_sub(own + other);
        std::array::from_fn(|place| {
            let not_own = select_unpredictable((place + JUGS - 1) % JUGS == jug, other, rest);
            select_unpredictable(place == jug, own, not_own)
        })
    }
}

impl<const JUGS: usize> Space for Perimeter<JUGS> {
    fn len(&self) -> State {
        self.len
    }

    fn is_dense(&self) -> bool {
        true
    }

    fn number(&mut self, levels: &[u64]) -> Result<State> {
        Ok(self.state(std::array::from_fn(|jug| levels[jug])))
    }

    fn unpack(&self, batch: &[State], columns: &mut [Column]) {
        for (index, &state) in batch.iter().enumerate() {
            zip(&mut *columns, self.levels(state))
                .for_each(|(column, level)| column[index] = level);
        }
    }

    fn offers(&mut self, batch: &[State], seen: &mut Bits, room: &mut [Offer]) -> Result<usize> {
        // With three jugs there is neither, and so the compiler leaves their moves out.
        let (tap, drain) = (JUGS == 2 && self.tap, JUGS == 2 && self.drain);
        let rules = Rules { sizes: &self.sizes, tap, drain };
        let mut len = 0;
        for (from, &state) in zip(0.., batch) {
            let levels = self.levels(state);
            rules.each_move(
                &levels,
                #[inline(always)]
                |pour| {
                    let mut after = levels;
                    pour.apply(&mut after);
                    // The others are overwritten, not skipped: no branch could predict them.
                    let to = self.state(after);
                    room[len] = Offer { from, to, litres: pour.litres };
                    len += usize::from(!seen.contains(to));
                },
            );
        }
        Ok(len)
    }
}
