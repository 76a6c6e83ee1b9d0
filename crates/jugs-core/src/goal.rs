use std::iter::zip;

use crate::rules::water;

/// When a puzzle is solved.
// A new goal goes last, since saved games in compact formats number them in this order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Goal {
    /// Some jug holds this amount.
    Amount(u64),
    /// Some jug holds this amount or, if none ever can, the largest reachable amount below it.
    Closest(u64),
    /// Each jug is at its level, where `None` allows any.
    Levels(Vec<Option<u64>>),
    /// Two jugs hold half of the water at the start each, and there was some.
    Halves,
    /// The jugs hold this much together.
    Total(u64),
}

impl Goal {
    /// For halves, the level that two jugs must come to from this start, if the water has a half.
    pub(crate) fn half_of(&self, start: &[u64]) -> Option<u64> {
        let water = matches!(self, Self::Halves).then(|| water(start))?;
        (water / 2).try_into().ok().filter(|_| water > 0 && water % 2 == 0)
    }

    /// By how much the levels miss the goal: 0 if they meet it, `None` if they are of no use.
    #[inline(always)]
    pub(crate) fn miss(
        &self,
        half: Option<u64>,
        mut levels: impl Iterator<Item = u64>,
    ) -> Option<u64> {
        let met = match self {
            Self::Closest(target) => return shortfall(*target, levels),
            Self::Amount(target) => levels.any(|level| level == *target),
            Self::Levels(goal) => {
                zip(goal, levels).all(|(goal, level)| goal.is_none_or(|goal| goal == level))
            }
            Self::Halves => levels.filter(|&level| Some(level) == half).count() >= 2,
            Self::Total(total) => water(levels) == u128::from(*total),
        };
        met.then_some(0)
    }

    /// A miss that cannot be bettered when no jug can hold more than `most_held`.
    pub(crate) fn least_miss(&self, most_held: u64) -> u64 {
        match self {
            Self::Closest(target) => target.saturating_sub(most_held),
            _ => 0,
        }
    }
}

/// By how much the largest level within a target falls short of it.
#[inline(always)]
fn shortfall(target: u64, levels: impl Iterator<Item = u64>) -> Option<u64> {
    // A level above the target wraps to more than the target, which needs no branch.
    let least = levels.fold(u64::MAX, |least, level| least.min(target.wrapping_sub(level)));
    (least <= target).then_some(least)
}
