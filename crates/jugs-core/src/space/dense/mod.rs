//! The spaces that work out a state's number from its levels.

mod faces;
mod grid;
mod perimeter;
mod vectors;

use faces::Faces;
use fearless_simd::Simd;
use grid::Grid;
use perimeter::Perimeter;
use vectors::OnVectors;

use super::{Lanes, Space, State};
use crate::rules::Rules;
use crate::{MAX_JUGS, Place, SpaceKind};

/// The quickest space that numbers by arithmetic and has at most `most` numbers.
pub(crate) fn dense(rules: Rules<'_>, start: &[u64], most: u64) -> Option<Box<dyn Space>> {
    /// A grid's arithmetic is quicker, which pays while it fits a cache or is not far larger.
    const CACHED: State = 1 << 21;
    const FAR_LARGER: State = 10;

    let fits = |len: State| u64::from(len) <= most;
    if let Some(perimeter) = perimeter(rules, start).filter(|space| fits(space.len())) {
        return Some(perimeter);
    }
    let grid = Grid::new(rules, start, None).filter(|grid| fits(grid.len()));
    let cells = grid.as_ref().map(Grid::len);
    if cells.is_none_or(|cells| cells > CACHED)
        && let Some(faces) = Faces::new(rules, start).filter(|faces| fits(faces.len()))
        && cells.is_none_or(|cells| cells / FAR_LARGER > faces.len())
    {
        return OnVectors::boxed(faces, rules);
    }
    OnVectors::boxed(grid?, rules)
}

/// The dense space that a test asks for, or `None` if it asks for the hashed one.
pub(crate) fn forced(kind: SpaceKind, rules: Rules<'_>, start: &[u64]) -> Option<Box<dyn Space>> {
    let space = match kind {
        SpaceKind::Perimeter => perimeter(rules, start),
        SpaceKind::Grid => Grid::new(rules, start, None).and_then(|it| OnVectors::boxed(it, rules)),
        SpaceKind::Faces => Faces::new(rules, start).and_then(|it| OnVectors::boxed(it, rules)),
        SpaceKind::Hashed => return None,
    };
    Some(space.expect("the forced space can serve the puzzle"))
}

fn perimeter(rules: Rules<'_>, start: &[u64]) -> Option<Box<dyn Space>> {
    Perimeter::<2>::boxed(rules, start).or_else(|| Perimeter::<3>::boxed(rules, start))
}

/// The jugs, the tap and the drain.
const PLACES: usize = MAX_JUGS + 2;

/// Where a place stands among those.
fn index(place: Place) -> usize {
    match place {
        Place::Jug(jug) => jug,
        Place::Tap => MAX_JUGS,
        Place::Drain => MAX_JUGS + 1,
    }
}

/// The move between two places, made from each state of a batch.
#[derive(Clone, Copy)]
struct Flow<S: Simd> {
    pub from: usize,
    pub to: usize,
    pub litres: Lanes<S>,
}

/// Numbers a batch of states at once, by arithmetic. Levels come as one [`Lanes`] for each jug.
///
/// Whatever handles lanes is always inlined, so that it is compiled for the processor's vectors.
trait Numbering: Send + 'static {
    /// How many numbers there are.
    fn len(&self) -> State;

    /// The states in which each jug has its `levels`.
    fn states<S: Simd>(&self, simd: S, levels: impl Fn(usize) -> Lanes<S>) -> Lanes<S>;

    /// Writes the levels of the states over zeros.
    fn levels<S: Simd>(&self, states: Lanes<S>, levels: &mut [Lanes<S>]);

    /// Tells to which states a move leads.
    fn after<S: Simd>(&self, states: Lanes<S>, levels: &[Lanes<S>])
    -> impl Fn(Flow<S>) -> Lanes<S>;
}
