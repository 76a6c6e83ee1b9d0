//! The spaces that work out a state's number from its levels.

mod faces;
mod grid;
mod numbering;
mod perimeter;
mod vectors;

use faces::Faces;
use grid::Grid;
use numbering::Numbering;
use perimeter::Perimeter;
use vectors::OnVectors;

use super::{Space, State};
use crate::SpaceKind;
use crate::rules::Rules;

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
