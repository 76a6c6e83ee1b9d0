use core::hint::select_unpredictable as select;

use super::{Answer, Candidates, Integer, JugSet, Route};

/// An answer and the moves behind it.
#[derive(Clone, Copy, Debug)]
pub struct Way<N> {
    /// What it measures and pours.
    pub answer: Answer<N>,
    /// The number of moves.
    pub pours: N,
    pub(super) led_by_a: bool,
    pub(super) mirrored: bool,
}

/// Which count decides between ways to the same amount. The other breaks ties.
#[derive(Clone, Copy, Debug)]
pub enum Fewest {
    /// The number of moves.
    Pours,
    /// The litres poured.
    Litres,
}

impl<N: Integer> Way<N> {
    /// The route that it takes.
    #[inline(always)]
    pub fn route(self, jugs: JugSet<u64>) -> Route {
        Route { jugs, led_by_a: self.led_by_a, mirrored: self.mirrored }
    }

    #[inline(always)]
    fn beats(self, rival: Self, fewest: Fewest) -> bool {
        let [(first, second), (rival_first, rival_second)] =
            [self, rival].map(|way| match fewest {
                Fewest::Pours => (way.pours, way.answer.poured),
                Fewest::Litres => (way.answer.poured, way.pours),
            });
        // Counts are whole, so the tie-break can be worth one of the first.
        first < rival_first + select(second < rival_second, N::ONE, N::ZERO)
    }

    #[inline(always)]
    fn or_better(self, rival: Self, fewest: Fewest) -> Self {
        Self::select(rival.beats(self, fewest), rival, self)
    }

    #[inline(always)]
    fn select(condition: bool, yes: Self, no: Self) -> Self {
        Self {
            answer: Answer::select(condition, yes.answer, no.answer),
            pours: select(condition, yes.pours, no.pours),
            led_by_a: select(condition, yes.led_by_a, no.led_by_a),
            mirrored: select(condition, yes.mirrored, no.mirrored),
        }
    }
}

impl<N: Integer> Candidates<N> {
    /// The best way to the largest amount within the target.
    #[inline(always)]
    pub fn best_way(self, fewest: Fewest) -> Way<N> {
        let (Self { jugs, left, .. }, held) = (self, self.way_to_hold(fewest));
        let left = left[0].leaving(jugs).or_better(left[1].leaving(jugs), fewest);
        let lead = self.within_target(left.answer.amount) - held.answer.amount;
        let left_wins = (lead > N::ZERO) | ((lead == N::ZERO) & left.beats(held, fewest));
        Way::select(left_wins, left, held)
    }

    /// The best way to have in one jug the largest total within the target.
    #[inline(always)]
    pub fn way_to_hold(self, fewest: Fewest) -> Way<N> {
        let Self { jugs, held: [x, y], .. } = self;
        x.holding(jugs).or_better(y.holding(jugs), fewest)
    }

    /// The shortest way to have exactly the target in `a` or in `b`, and the rest of the water in
    /// `c`. The target must be from 1 to `b`.
    #[inline(always)]
    pub fn way_to_isolate(self) -> Option<Way<N>> {
        let Self { jugs, target, held: [x, y], .. } = self;
        (x.total == target).then(|| x.isolating(jugs).or_better(y.isolating(jugs), Fewest::Pours))
    }
}
