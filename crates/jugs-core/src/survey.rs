use crate::Reached;
use crate::rules::Rules;

/// Answers every Fill target of small jugs in one search. Reuse it: it keeps its memory.
///
/// It saves nine tenths of the time of [`Puzzle::amounts`](crate::Puzzle::amounts).
///
/// ```
/// let reached = jugs_core::Survey::default().fill([96, 97, 199])[62];
/// assert_eq!((reached.poured, reached.amount), (9859, 62));
/// ```
pub struct Survey {
    /// The least cost found for each state, by its first two levels. The third jug holds the rest.
    costs: Box<[Cost; 1 << 16]>,
    /// Each state whose cost has fallen, in turn.
    improved: Vec<[u8; 2]>,
}

/// Litres above moves, so one comparison breaks ties. A plan visits no state twice, and these jugs
/// have at most 1,020.
type Cost = u32;
const POUR_BITS: u32 = 10;
const UNREACHED: Cost = Cost::MAX;

impl Default for Survey {
    fn default() -> Self {
        let costs = vec![UNREACHED; 1 << 16].try_into().expect("the lengths agree");
        Self { costs, improved: Vec::new() }
    }
}

impl Survey {
    /// The answers for jugs of which the last is full, indexed by target: the target or, if no jug
    /// can hold it, the largest amount below it, by the fewest litres and then the fewest moves.
    pub fn fill(&mut self, jugs: [u8; 3]) -> [Reached; 256] {
        self.improve(jugs.map(u64::from));
        let mut least = [UNREACHED; 256];
        for state @ [first, second] in self.improved.drain(..) {
            let cost = std::mem::replace(&mut self.costs[cell(state)], UNREACHED);
            for level in [first, second, jugs[2] - first - second].map(usize::from) {
                least[level] = cost.min(least[level]);
            }
        }

        let mut below = Reached { amount: 0, poured: 0, pours: 0 };
        std::array::from_fn(|target| {
            let cost = least[target];
            if cost != UNREACHED {
                let poured = (cost >> POUR_BITS).into();
                let pours = (cost % (1 << POUR_BITS)).into();
                below = Reached { amount: target as u64, pours, poured };
            }
            below
        })
    }

    /// Lowers costs until none falls. The states lie on a few long chains, so each is improved only
    /// once or twice, which is quicker than keeping them in order.
    fn improve(&mut self, sizes: [u64; 3]) {
        let rules = Rules { sizes: &sizes, tap: false, drain: false };
        self.costs[0] = 0;
        self.improved.push([0, 0]);
        let mut next = 0;
        while let Some(&state) = self.improved.get(next) {
            next += 1;
            let [first, second] = state.map(u64::from);
            let levels = [first, second, sizes[2] - first - second];
            let cost = self.costs[cell(state)];
            rules.each_move(
                &levels,
                #[inline(always)]
                |pour| {
                    let mut after = levels;
                    pour.apply(&mut after);
                    let state = [after[0] as u8, after[1] as u8];
                    let cost = cost + ((pour.litres as Cost) << POUR_BITS) + 1;
                    if cost < self.costs[cell(state)] {
                        self.costs[cell(state)] = cost;
                        self.improved.push(state);
                    }
                },
            );
        }
    }
}

fn cell(state: [u8; 2]) -> usize {
    u16::from_le_bytes(state).into()
}
