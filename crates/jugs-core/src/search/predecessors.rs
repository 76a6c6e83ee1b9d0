use std::iter::zip;

use super::graph::Graph;
use crate::rules::Rules;
use crate::space::{Bits, State, row};
use crate::{Levels, Move, Place, Puzzle, Result, memory};

/// The states that may have a move into a marked state. Retracing need expand no others, which
/// saves 29% to 44% of the time of a plan to the farthest of some millions of states.
///
/// Listing them takes time in proportion to the jugs' sizes. When that would cost more than it
/// saves, every state counts as one.
pub(super) struct Predecessors {
    listed: Option<Bits>,
    /// How many more may be listed.
    budget: u64,
    chosen: Vec<State>,
}

impl Predecessors {
    /// For retracing so many states.
    pub fn new(puzzle: &Puzzle, graph: &Graph, states: usize) -> Result<Self> {
        const FEWEST_STATES: usize = 1 << 11;
        const MOST_BITS_A_STATE: usize = 64;
        let numbers = graph.space.len();
        let pays = states >= FEWEST_STATES.max(numbers as usize / MOST_BITS_A_STATE);
        let budget = puzzle.forced.predecessors.or(pays.then_some(states as u32 / 2));
        let is_listing = budget.is_some() && graph.space.is_dense();
        let listed = is_listing.then(|| Bits::new(numbers)).transpose()?;
        Ok(Self { listed, budget: budget.unwrap_or(0).into(), chosen: Vec::new() })
    }

    /// Lists each state with an empty or a full jug from which a move leads to this one.
    #[inline]
    pub fn add(&mut self, state: State, puzzle: &Puzzle, graph: &mut Graph) -> Result {
        let Some(listed) = &mut self.listed else { return Ok(()) };
        let rules = puzzle.rules();
        let mut levels = Levels::new(rules.sizes);
        zip(&mut *levels, row(graph.unpack(&[state]), 0)).for_each(|(place, level)| *place = level);
        let is_empty = |place| matches!(place, Place::Jug(jug) if levels[jug] == 0);
        let is_full = |place| matches!(place, Place::Jug(jug) if levels[jug] == rules.sizes[jug]);

        // They lie along the moves that undo a move that could have ended here.
        let mut undoings = Rules { tap: rules.drain, drain: rules.tap, ..rules }.moves(&levels);
        undoings.retain(|undo| is_full(undo.from) || is_empty(undo.to));
        for undo in undoings {
            // Part of the way back, only another jug can be the one that is empty or full.
            let mut others =
                (0..levels.len()).map(Place::Jug).filter(|&jug| jug != undo.from && jug != undo.to);
            let least =
                if others.any(|jug| is_empty(jug) || is_full(jug)) { 1 } else { undo.litres };
            let Some(left) = self.budget.checked_sub(undo.litres - least + 1) else {
                self.listed = None;
                break;
            };
            self.budget = left;
            let mut before = levels;
            Move { litres: least - 1, ..undo }.apply(&mut before);
            // With no tap, undoing a drain must not bring back more water than there ever was.
            let may_overfill = undo.from == Place::Tap && !rules.tap;
            for _ in least..=undo.litres {
                Move { litres: 1, ..undo }.apply(&mut before);
                if may_overfill && !rules.allows_water(puzzle.levels(), &before) {
                    break;
                }
                listed.insert(graph.space.number(&before)?);
            }
        }
        Ok(())
    }

    /// Those among some states.
    #[inline]
    pub fn among<'a>(&'a mut self, states: &'a [State]) -> Result<&'a [State]> {
        let Some(listed) = &self.listed else { return Ok(states) };
        self.chosen.clear();
        for &state in states.iter().filter(|&&state| listed.contains(state)) {
            memory::push(&mut self.chosen, state)?;
        }
        Ok(&self.chosen)
    }
}
