//! Chooses among the puzzles that turn up, for variety.
//!
//! Each set of jugs offers its targets. One of them may be *picked* straight away, if its par (its
//! fewest moves) is still wanted and the set is not dull. A plan that is new is preferred. The rest
//! are kept as *spares*, which make up the count if the sets run out.

use std::collections::{BTreeMap, HashMap};

use super::Order;
use super::jug_set::{Choice, JugSet};
use super::targets::{Target, Targets};
use crate::shuffled;

/// How many of a set's targets are compared by their plans.
const SHORTLIST: usize = 3;

/// Divided by the count, how many sets in a row may be passed up because their plans have been
/// used. A large order has no time to be picky.
const PICKINESS: usize = 2_000;

pub struct Selection<'a> {
    order: &'a Order,
    picked: Vec<Candidate>,
    spares: Vec<Spare>,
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
}

struct Spare {
    candidate: Candidate,
    /// How many of its set's targets come before it, counting one that was picked.
    rank: usize,
    is_dull: bool,
}

impl<'a> Selection<'a> {
    pub fn new(order: &'a Order) -> Self {
        let (picked, spares, pars, plans) = Default::default();
        Self { order, picked, spares, pars, plans, passed_up: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.picked.len() == self.order.count
    }

    pub fn picked(&self) -> usize {
        self.picked.len()
    }

    pub fn found(&self) -> usize {
        self.picked.len() + self.spares.len()
    }

    /// Picks one of a set's targets, if it is fresh enough, and says whether it did.
    pub fn offer(&mut self, set: &JugSet<'_>, offered: &mut Targets) -> bool {
        if offered.list.is_empty() {
            return false;
        }
        let mut targets = shuffled(&offered.list, set.seed());
        let is_dull = set.is_dull();
        let pick = if is_dull { None } else { self.choose(offered, &targets) };
        if let Some(index) = pick {
            self.pick(Candidate { set: set.number, target: targets.remove(index) });
        }

        // This bounds the memory, and leaves far more spares than the count to choose from.
        let room = (4 * self.order.count + 100_000).saturating_sub(self.spares.len());
        let first_rank = usize::from(pick.is_some());
        for (rank, target) in (first_rank..).zip(targets).take(room) {
            let candidate = Candidate { set: set.number, target };
            self.spares.push(Spare { candidate, rank, is_dull });
        }
        pick.is_some()
    }

    /// Chooses a target of the most wanted par by its index, and notes its plan as used. It takes the
    /// least used plan, or passes up the set if even that is not new.
    fn choose(&mut self, offered: &mut Targets, targets: &[Target]) -> Option<usize> {
        let par = targets.iter().map(|it| it.pours).max_by_key(|&par| (self.wanted(par), par))?;
        if self.wanted(par) == 0 {
            return None;
        }
        let shortlist = (0..targets.len()).filter(|&it| targets[it].pours == par).take(SHORTLIST);
        let with_plans = shortlist.map(|index| (index, offered.plan_hash(targets[index].amount)));
        let (index, plan) = with_plans.min_by_key(|&(_, plan)| self.uses(plan))?;

        if self.uses(plan) > 0 && self.passed_up < PICKINESS / self.order.count {
            self.passed_up += 1;
            return None;
        }
        self.passed_up = 0;
        *self.plans.entry(plan).or_default() += 1;
        Some(index)
    }

    fn uses(&self, plan: u64) -> usize {
        self.plans.get(&plan).copied().unwrap_or(0)
    }

    /// How many more of a par are wanted.
    fn wanted(&self, par: u64) -> usize {
        let picked = self.pars.get(&par).copied().unwrap_or(0);
        self.share(par).saturating_sub(picked)
    }

    /// A par's even share of the count. Ten puzzles of pars 4 to 6 are cut at 3⅓ and 6⅔, which round
    /// to 3 and 7, so the shares are 3, 4 and 3.
    fn share(&self, par: u64) -> usize {
        let Order { count, moves, .. } = self.order;
        let pars = u128::from(moves.end() - moves.start()) + 1;
        let cut = |lower_pars: u128| (lower_pars * *count as u128 + pars / 2) / pars;
        let lower_pars = u128::from(par - moves.start());
        (cut(lower_pars + 1) - cut(lower_pars)) as usize
    }

    fn pick(&mut self, candidate: Candidate) {
        *self.pars.entry(candidate.target.pours).or_default() += 1;
        self.picked.push(candidate);
    }

    /// The puzzles in order of rising par, made up to the count as far as the spares go.
    pub fn finish(mut self) -> Vec<Choice> {
        // Each set's first target, with the dull sets last; then each set's second; and so on.
        let mut spares = std::mem::take(&mut self.spares);
        spares.sort_by_key(|spare| (spare.rank, spare.is_dull));

        let mut of_other_pars = Vec::new();
        for Spare { candidate, .. } in spares {
            if self.wanted(candidate.target.pours) > 0 {
                self.pick(candidate);
            } else {
                of_other_pars.push(candidate);
            }
        }
        let missing = self.order.count - self.picked.len();
        self.picked.extend(of_other_pars.into_iter().take(missing));

        self.picked.sort_by_key(|candidate| candidate.target.pours);
        let choice = |Candidate { set, target }| Choice {
            sizes: JugSet::numbered(self.order, set).sizes,
            target: target.amount,
            par: Some(target.pours),
        };
        self.picked.into_iter().map(choice).collect()
    }
}
