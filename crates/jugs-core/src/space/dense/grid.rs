use std::iter::zip;

use fearless_simd::mask32x16;
use fearless_simd::prelude::*;

use super::numbering::{Flow, Numbering, PLACES};
use crate::rules::{Rules, water};
use crate::space::{Lanes, State};

/// Numbers states like the cells of an array with an axis for each jug.
pub(super) struct Grid {
    jugs: usize,
    /// How many levels each jug has, the most significant first.
    lens: [u32; PLACES],
    /// How many cells one litre in each jug is worth. It is 0 for a jug with no axis.
    strides: [u32; PLACES],
    /// With no tap or drain, one jug holds the rest of the water, and needs no axis.
    implied: Option<usize>,
    /// The low bits of the water, which are all that the implied jug's level needs.
    water: u32,
    cells: State,
    /// 2⁶⁴ divided by the cells, rounded up.
    reciprocal: u64,
}

impl Grid {
    /// A grid for all the jugs, or all but one whose level is known. `None` if it is too large.
    pub fn new(rules: Rules<'_>, start: &[u64], known: Option<usize>) -> Option<Self> {
        let most_held = rules.most_held(start);
        let free = (0..start.len()).filter(|&jug| Some(jug) != known);
        let implied =
            free.clone().max_by_key(|&jug| rules.sizes[jug]).filter(|_| rules.is_closed());
        let mut lens = [1; PLACES];
        let mut strides = [0; PLACES];
        let mut cells = 1;
        for jug in free.rev().filter(|&jug| Some(jug) != implied) {
            lens[jug] = u32::try_from(rules.sizes[jug].min(most_held)).ok()?.checked_add(1)?;
            strides[jug] = cells;
            cells = lens[jug].checked_mul(cells)?;
        }
        let reciprocal = (u64::MAX / u64::from(cells)).wrapping_add(1);
        let water = water(start) as u32;
        Some(Self { jugs: start.len(), lens, strides, implied, water, cells, reciprocal })
    }

    /// Writes the levels of each jug that has an axis or is implied, in some cells where the known
    /// jug holds `held`. It changes only the lanes whose state `is_on` this grid.
    ///
    /// This needs no division. A cell's place is a fraction of the whole, and each multiplication
    /// by an axis moves one level before the point. Below 2³² cells, 64 bits make that exact.
    #[inline(always)]
    pub fn unpack<S: Simd>(
        &self,
        cells: Lanes<S>,
        held: Lanes<S>,
        is_on: mask32x16<S>,
        levels: &mut [Lanes<S>],
    ) {
        const HALF: u32 = u32::BITS;
        const LOW: u64 = u32::MAX as u64;
        let mut halves = <[_; 2]>::from(cells.widen());
        for fractions in &mut halves {
            *fractions *= self.reciprocal;
        }
        let mut rest = self.water - held;
        for (jug, &len) in self.lens[..self.jugs].iter().enumerate() {
            if self.strides[jug] > 0 {
                let mut wholes = halves;
                for (fractions, wholes) in zip(&mut halves, &mut wholes) {
                    let carry = ((*fractions & LOW) * u64::from(len)) >> HALF;
                    *wholes = ((*fractions >> HALF) * u64::from(len) + carry) >> HALF;
                    *fractions *= u64::from(len);
                }
                let found = wholes[0].narrow(wholes[1]);
                rest -= found;
                levels[jug] = is_on.select(found, levels[jug]);
            }
        }
        if let Some(jug) = self.implied {
            levels[jug] = is_on.select(rest, levels[jug]);
        }
    }

    /// How far a move goes on the grid.
    #[inline(always)]
    pub fn shift<S: Simd>(&self, flow: Flow<S>) -> Lanes<S> {
        flow.litres * self.strides[flow.to].wrapping_sub(self.strides[flow.from])
    }
}

impl Numbering for Grid {
    fn len(&self) -> State {
        self.cells
    }

    #[inline(always)]
    fn states<S: Simd>(&self, simd: S, levels: impl Fn(usize) -> Lanes<S>) -> Lanes<S> {
        let mut cells = Lanes::splat(simd, 0);
        for (jug, &stride) in self.strides[..self.jugs].iter().enumerate() {
            cells += levels(jug) * stride;
        }
        cells
    }

    #[inline(always)]
    fn levels<S: Simd>(&self, states: Lanes<S>, levels: &mut [Lanes<S>]) {
        let every_lane = mask32x16::splat(states.simd, true);
        self.unpack(states, Lanes::splat(states.simd, 0), every_lane, levels);
    }

    #[inline(always)]
    fn after<S: Simd>(&self, states: Lanes<S>, _: &[Lanes<S>]) -> impl Fn(Flow<S>) -> Lanes<S> {
        #[inline(always)]
        move |flow| states + self.shift(flow)
    }
}
