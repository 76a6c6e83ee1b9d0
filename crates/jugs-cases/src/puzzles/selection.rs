//! Chooses among the puzzles that turn up, for variety.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use jugs_core::Reached;
use jugs_kit::Action;

use super::jug_sets::{JugSet, puzzle};
use super::{Exercise, Order};
use crate::shuffled;

/// How many of a set's targets are compared by their plans.
const SHORTLIST: usize = 3;

/// How many sets a whole order may pass up because their plans have been used.
const PICKINESS: usize = 2_000;

pub struct Selection<'a> {
    order: &'a Order,
    picked: Vec<Candidate>,
    /// The others, in case the fresh ones run out.
    spare: Vec<Candidate>,
    /// How many of each par, and of each plan, have been picked.
    pars: BTreeMap<u64, usize>,
    plans: HashMap<Vec<Action>, usize>,
    /// How many sets in a row have been passed up for their plans.
    passed_up: usize,
}

struct Candidate {
    sizes: Rc<[u64]>,
    target: Reached,
    /// The lower, the sooner a spare is used: each set's first, then each set's second, and so on.
    turn: usize,
}

impl<'a> Selection<'a> {
    pub fn new(order: &'a Order) -> Self {
        let (picked, spare, pars, plans) = Default::default();
        Self { order, picked, spare, pars, plans, passed_up: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.picked.len() == self.order.count
    }

    pub fn found(&self) -> usize {
        self.picked.len() + self.spare.len()
    }

    /// Picks one of a set's targets, if it is fresh enough, and says whether it did.
    pub fn offer(&mut self, set: &JugSet) -> bool {
        if set.targets.is_empty() {
            return false;
        }
        let mut targets = shuffled(&set.targets, self.order.seed ^ set.sizes.iter().sum::<u64>());
        let pick = if set.is_dull() { None } else { self.freshest(set, &targets) };
        let sizes: Rc<[u64]> = set.sizes[..].into();
        if let Some(index) = pick {
            self.pick(Candidate { sizes: sizes.clone(), target: targets.remove(index), turn: 0 });
        }
        let first = if pick.is_some() { 2 } else { usize::from(set.is_dull()) };
        // So many spares fill any order, though later ones might have varied more.
        let room = (4 * self.order.count + 100_000).saturating_sub(self.spare.len());
        let spare = |(target, turn)| Candidate { sizes: sizes.clone(), target, turn };
        self.spare.extend(targets.into_iter().zip((first..).step_by(2)).take(room).map(spare));
        pick.is_some()
    }

    /// Of the targets whose par is furthest from its share, the one with the least used plan.
    fn freshest(&mut self, set: &JugSet, targets: &[Reached]) -> Option<usize> {
        let par = targets.iter().map(|it| it.pours).max_by_key(|&par| (self.wanted(par), par))?;
        let shortlist = (0..targets.len()).filter(|&index| targets[index].pours == par);
        let (index, plan) = (shortlist.take(if self.wanted(par) > 0 { SHORTLIST } else { 0 }))
            .map(|index| (index, set.plan(targets[index].amount)))
            .min_by_key(|(_, plan)| self.plans.get(plan).copied())?;
        if self.plans.contains_key(&plan) && self.passed_up < PICKINESS / self.order.count {
            self.passed_up += 1;
            return None;
        }
        self.passed_up = 0;
        *self.plans.entry(plan).or_default() += 1;
        Some(index)
    }

    /// How many more of a par are wanted, if the count is shared evenly over the range.
    fn wanted(&self, par: u64) -> usize {
        let Order { count, moves, .. } = self.order;
        let (place, pars) =
            (u128::from(par - moves.start()), u128::from(moves.end() - moves.start()) + 1);
        let before = |place: u128| ((place * *count as u128 + pars / 2) / pars) as usize;
        (before(place + 1) - before(place))
            .saturating_sub(self.pars.get(&par).copied().unwrap_or(0))
    }

    fn pick(&mut self, candidate: Candidate) {
        *self.pars.entry(candidate.target.pours).or_default() += 1;
        self.picked.push(candidate);
    }

    /// The puzzles, made up to the count with spares, or else how many there are.
    pub fn finish(mut self) -> Result<Vec<Exercise>, usize> {
        if self.found() < self.order.count {
            return Err(self.found());
        }
        let mut spare = std::mem::take(&mut self.spare);
        spare.sort_by_key(|candidate| candidate.turn);
        let mut beyond_their_share = Vec::new();
        for candidate in spare {
            match self.wanted(candidate.target.pours) {
                0 => beyond_their_share.push(candidate),
                _ => self.pick(candidate),
            }
        }
        self.picked.extend(beyond_their_share);
        self.picked.truncate(self.order.count);
        self.picked.sort_by_key(|candidate| candidate.target.pours);
        let exercise = |Candidate { sizes, target, .. }| Exercise {
            puzzle: puzzle(&sizes, target.amount, self.order),
            par: target.pours,
        };
        Ok(self.picked.into_iter().map(exercise).collect())
    }
}
