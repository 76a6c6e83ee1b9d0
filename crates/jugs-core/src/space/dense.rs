use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::faces::Faces;
use super::grid::Grid;
use super::numbering::{Flow, Numbering, PLACES};
use super::perimeter::Perimeter;
use super::{BATCH, Column, Lanes, Moves, Needed, Space, State};
use crate::rules::Rules;
use crate::{Error, MAX_JUGS};

/// The quickest space that numbers by arithmetic and has at most `most` numbers.
pub(crate) fn dense(rules: Rules<'_>, start: &[u64], most: u64) -> Option<Box<dyn Space>> {
    /// A grid's arithmetic is quicker, which pays while it fits a cache or is not far larger.
    const CACHED: State = 1 << 21;
    const FAR_LARGER: State = 10;

    if let Some(perimeter) = Perimeter::<2>::boxed(rules, start, most)
        .or_else(|| Perimeter::<3>::boxed(rules, start, most))
    {
        return Some(perimeter);
    }
    let fits = |len: State| u64::from(len) <= most;
    let grid = Grid::new(rules, start, None).filter(|grid| fits(grid.len()));
    let cells = grid.as_ref().map(Grid::len);
    if cells.is_none_or(|cells| cells > CACHED)
        && let Some(faces) = Faces::new(rules, start).filter(|faces| fits(faces.len()))
        && cells.is_none_or(|cells| cells / FAR_LARGER > faces.len())
    {
        return Dense::boxed(faces, rules);
    }
    Dense::boxed(grid?, rules)
}

/// Makes each move from a whole batch at once, on the widest vectors that the processor has.
/// Against one state at a time, that saves 35% of the time of a small search, and 60% of a large one.
struct Dense<N> {
    numbering: N,
    jugs: usize,
    /// How many places a move can come from, and go to: the jugs, and then any tap or drain.
    sources: usize,
    destinations: usize,
    /// The drain is an empty jug that nothing can fill.
    sizes: [u32; PLACES],
}

impl<N: Numbering> Dense<N> {
    /// `None` if a jug is too large for a lane.
    fn boxed(numbering: N, rules: Rules<'_>) -> Option<Box<dyn Space>> {
        let (jugs, mut sizes) = (rules.sizes.len(), [u32::MAX; PLACES]);
        for (narrow, &size) in zip(&mut sizes, rules.sizes) {
            *narrow = size.try_into().ok()?;
        }
        let (sources, destinations) =
            (jugs + usize::from(rules.tap), jugs + usize::from(rules.drain));
        Some(Box::new(Self { numbering, jugs, sources, destinations, sizes }))
    }

    #[inline(always)]
    fn number_with<S: Simd>(&self, simd: S, levels: &[u64]) -> State {
        let lanes = &mut [Lanes::splat(simd, 0); MAX_JUGS][..self.jugs];
        for (lanes, &level) in zip(&mut *lanes, levels) {
            *lanes = Lanes::splat(simd, level as u32);
        }
        self.numbering.states(simd, lanes)[0]
    }

    #[inline(always)]
    fn unpack_with<S: Simd>(&self, simd: S, batch: &[State], columns: &mut [Column]) {
        let levels = &mut [Lanes::splat(simd, 0); MAX_JUGS][..self.jugs];
        self.numbering.levels(load(simd, batch), levels);
        for (&mut levels, column) in zip(levels, columns) {
            store_wide(levels, column);
        }
    }

    #[inline(always)]
    fn expand_with<S: Simd>(&self, simd: S, batch: &[State], moves: &mut Moves, needed: Needed) {
        let (states, mut levels) = (load(simd, batch), [Lanes::splat(simd, 0); PLACES]);
        self.numbering.levels(states, &mut levels[..self.jugs]);
        let after = self.numbering.after(states, &levels[..self.jugs]);
        let indices = Lanes::from_fn(simd, |index| index as u32);
        let is_used = indices.simd_lt(batch.len() as u32);

        let (sources, targets) = (&mut moves.from[..], &mut moves.to[..]);
        let (amounts, mut len) = (&mut moves.litres[..], 0);
        for from in 0..self.sources {
            let held = if from < self.jugs { levels[from] } else { Lanes::splat(simd, u32::MAX) };
            for to in (0..self.destinations).filter(|&to| to != from) {
                let litres = held.min(self.sizes[to] - levels[to]);
                let (reached, pours) =
                    (after(Flow { from, to, litres }), litres.simd_gt(0) & is_used);
                reached.compress(pours).store_slice(&mut targets[len..][..BATCH]);
                if needed == Needed::All {
                    indices.compress(pours).store_slice(&mut sources[len..][..BATCH]);
                    store_wide(litres.compress(pours), &mut amounts[len..][..BATCH]);
                }
                len += pours.to_bitmask().count_ones() as usize;
            }
        }
        moves.len = len;
    }
}

impl<N: Numbering> Space for Dense<N> {
    fn len(&self) -> State {
        self.numbering.len()
    }

    fn is_dense(&self) -> bool {
        true
    }

    fn number(&mut self, levels: &[u64]) -> Result<State, Error> {
        Ok(dispatch!(Level::new(), simd => self.number_with(simd, levels)))
    }

    fn unpack(&self, batch: &[State], columns: &mut [Column]) {
        dispatch!(Level::new(), simd => self.unpack_with(simd, batch, columns));
    }

    fn expand(&mut self, batch: &[State], moves: &mut Moves, needed: Needed) -> Result<(), Error> {
        dispatch!(Level::new(), simd => self.expand_with(simd, batch, moves, needed));
        Ok(())
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, batch: &[State]) -> Lanes<S> {
    let mut states = [0; BATCH];
    for (index, state) in states.iter_mut().enumerate() {
        *state = batch.get(index).copied().unwrap_or(0);
    }
    Lanes::load_array(simd, states)
}

#[inline(always)]
fn store_wide<S: Simd>(lanes: Lanes<S>, place: &mut [u64]) {
    let (low, high) = lanes.widen();
    low.store_slice(&mut place[..BATCH / 2]);
    high.store_slice(&mut place[BATCH / 2..]);
}
