//! Chooses among the puzzles that turn up, for variety.

use std::collections::{BTreeMap, HashMap};

use super::jug_set::JugSet;
use super::targets::{Target, Targets};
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
    /// How many of each par, and of each plan by its hash, have been picked.
    pars: BTreeMap<u64, usize>,
    plans: HashMap<u64, usize>,
    /// How many sets in a row have been passed up for their plans.
    passed_up: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    set: u64,
    target: Target,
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

    pub fn picked(&self) -> usize {
        self.picked.len()
    }

    pub fn found(&self) -> usize {
        self.picked.len() + self.spare.len()
    }

    /// Picks one of a set's targets, if it is fresh enough, and says whether it did.
    pub fn offer(&mut self, set: &JugSet<'_>, offered: &mut Targets) -> bool {
        if offered.list.is_empty() {
            return false;
        }
        let mut targets = shuffled(&offered.list, set.seed());
        let pick = if set.is_dull() { None } else { self.freshest(offered, &targets) };
        if let Some(index) = pick {
            self.pick(Candidate { set: set.number, target: targets.remove(index), turn: 0 });
        }
        let first = if pick.is_some() { 2 } else { usize::from(set.is_dull()) };
        // So many spares fill any order, though later ones might have varied more.
        let room = (4 * self.order.count + 100_000).saturating_sub(self.spare.len());
        let spare = |(target, turn)| Candidate { set: set.number, target, turn };
        self.spare.extend(targets.into_iter().zip((first..).step_by(2)).take(room).map(spare));
        pick.is_some()
    }

    /// Of the targets whose par is furthest from its share, the one with the least used plan.
    fn freshest(&mut self, offered: &mut Targets, targets: &[Target]) -> Option<usize> {
        let par = targets.iter().map(|it| it.pours).max_by_key(|&par| (self.wanted(par), par))?;
        let shortlist = (0..targets.len()).filter(|&index| targets[index].pours == par);
        let (index, plan) = (shortlist.take(if self.wanted(par) > 0 { SHORTLIST } else { 0 }))
            .map(|index| (index, offered.plan_hash(targets[index].amount)))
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

    /// The puzzles, made up to the count with spares, of which there must be enough.
    pub fn finish(mut self) -> Vec<Exercise> {
        let mut spare = std::mem::take(&mut self.spare);
        spare.sort_by_key(|candidate| candidate.turn);
        spare.retain(|&candidate| {
            let is_wanted = self.wanted(candidate.target.pours) > 0;
            if is_wanted {
                self.pick(candidate);
            }
            !is_wanted
        });
        self.picked.extend(spare.into_iter().take(self.order.count - self.picked.len()));
        self.picked.sort_by_key(|candidate| candidate.target.pours);
        let exercise = |Candidate { set, target, .. }| Exercise {
            puzzle: JugSet::numbered(self.order, set).puzzle(target.amount),
            par: Some(target.pours),
        };
        self.picked.into_iter().map(exercise).collect()
    }
}
