//! The loops that best plans follow, in Fill, in Split and beside a tap. `docs/proof.md` says why.
//!
//! Two jugs share a *source*: a third jug, or a tap and a drain. A *turn* of a loop is two moves.
//! The first changes the *total* that the two jugs hold, and the second pours one into the other.

mod route;

pub use route::Route;

use crate::integer::Integer;

/// One way round for the water: from the source into the *lead* jug, on into the *other*, and back.
///
/// Levels are always listed in the order of `jugs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    /// The sizes of the two jugs, which must add up to less than 2⁶³.
    pub jugs: [u64; 2],
    /// Whether the first jug is the lead.
    pub led_by_first: bool,
}

impl Loop {
    /// The loop led by the first jug, and that led by the second.
    #[inline]
    pub fn both(jugs: [u64; 2]) -> [Self; 2] {
        [true, false].map(|led_by_first| Self { jugs, led_by_first })
    }

    /// The loop that goes the other way round.
    #[inline]
    pub fn reversed(self) -> Self {
        Self { led_by_first: !self.led_by_first, ..self }
    }

    /// Lists a pair with the lead's entry first. Doing so again restores the order.
    #[inline]
    pub fn by_role<T>(self, [x, y]: [T; 2]) -> [T; 2] {
        if self.led_by_first { [x, y] } else { [y, x] }
    }

    /// The levels at which the lead holds all that it can of a total.
    #[inline]
    pub fn gathered(self, total: u64) -> [u64; 2] {
        let in_lead = total.min(self.by_role(self.jugs)[0]);
        self.by_role([in_lead, total - in_lead])
    }

    /// Whether the next move is the second of a turn, which pours the lead into the other.
    #[inline]
    pub(crate) fn is_mid_turn(self, levels: [u64; 2]) -> bool {
        let [in_lead, in_other] = self.by_role(levels);
        (in_lead > 0) & (in_other < self.by_role(self.jugs)[1])
    }

    /// How many of so many moves change the total.
    #[inline]
    fn turns_begun(self, from: [u64; 2], moves: u64) -> u64 {
        (moves + u64::from(!self.is_mid_turn(from))) / 2
    }

    /// The levels after some moves, in constant time. The source must last that long.
    #[inline(always)]
    pub fn levels_after(self, from: [u64; 2], moves: u64) -> [u64; 2] {
        if moves == 0 {
            return from;
        }
        // A fill and a return change the total alike, modulo the sum of the sizes.
        let [lead, other] = self.by_role(self.jugs);
        let added = u128::from(self.turns_begun(from, moves)) * u128::from(lead);
        let total = (u128::from(from[0] + from[1]) + added) % u128::from(lead + other);
        let ends_mid_turn = self.is_mid_turn(from) == moves.is_multiple_of(2);
        if ends_mid_turn { self } else { self.reversed() }.gathered(total as u64)
    }

    /// The litres poured by the moves that lead from some levels to others.
    #[inline]
    pub fn litres_between(self, from: [u64; 2], to: [u64; 2], moves: u64) -> u128 {
        let [lead, other] = self.by_role(self.jugs).map(i128::from);
        let [from_lead, from_other] = self.by_role(from).map(i128::from);
        let [to_lead, to_other] = self.by_role(to).map(i128::from);
        let gain = to_lead + to_other - from_lead - from_other;
        // Each turn is a fill or a return, and `fills·lead − returns·other` is the gain.
        let turns = i128::from(self.turns_begun(from, moves));
        let fills = (turns * other + gain) as u128 / (lead + other) as u128;
        litres(fills as i128 * lead, to_lead - from_lead, gain) as u128
    }
}

/// The litres that a loop pours. Each litre drawn is poured three times, but what the lead has
/// gained has yet to be poured on, and what both jugs have gained has yet to be returned.
#[inline(always)]
pub(crate) fn litres<N: Integer>(drawn: N, lead_gain: N, total_gain: N) -> N {
    drawn + drawn + drawn - total_gain - lead_gain
}
