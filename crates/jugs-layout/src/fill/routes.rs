//! The four routes from Fill's start: each loop, and its mirror image.

use core::iter::zip;

use super::{JugSet, Pattern};
use crate::loops::{Loop, Route};

/// A loop from empty jugs, or its *mirror image*, which first fills the lead and then the other
/// with all the water that they take, and then runs the loop backwards.
#[inline(always)]
pub(super) fn route(along: Loop, is_mirrored: bool, water: u64) -> Route {
    let [lead, other] = along.by_role(along.jugs);
    if is_mirrored {
        let totals = [0, lead, water.min(lead + other)];
        Route::through(totals.map(|total| along.gathered(total)), along.reversed())
    } else {
        Route::direct([0, 0], along)
    }
}

impl Pattern<i64> {
    /// The routes of `a` and `b` that make so many moves before they jam or come round.
    #[inline]
    pub fn routes_lasting(self, jugs: JugSet<u64>, moves: u64) -> impl Iterator<Item = Route> {
        let loops = zip(Loop::both([jugs.a, jugs.b]), self.turns(jugs));
        [false, true].into_iter().flat_map(move |is_mirrored| {
            loops.clone().filter_map(move |(along, turns)| {
                let route = route(along, is_mirrored, jugs.c);
                (moves <= route.opening_moves() + 2 * turns).then_some(route)
            })
        })
    }
}
