//! Why a plan for two jugs and a tap works.

use std::fmt::{self, Display};

use crate::{Place, Solution};

impl Solution {
    /// For two empty jugs, a tap and a target, the sum that the plan works out: so many jugfuls come
    /// in by one jug, and so many are set aside in the other.
    ///
    /// ```
    /// use jugs_kit::{Goal, Puzzle};
    ///
    /// let answer = jugs_kit::solve(&Puzzle::with_tap(&[3, 5], Goal::Amount(4))?)?;
    /// assert_eq!(answer.solution().unwrap().arithmetic().unwrap(), "4 = 2 × 5 − 2 × 3");
    /// # Ok::<(), jugs_kit::Error>(())
    /// ```
    pub fn arithmetic(&self) -> Option<String> {
        Arithmetic::of(self).map(|sum| sum.to_string())
    }
}

pub struct Arithmetic {
    amount: u64,
    /// The jug that the tap fills, and the other, in which water is set aside.
    jugs: [usize; 2],
    sizes: [u128; 2],
    fills: u128,
    set_aside: u128,
}

impl Arithmetic {
    pub fn of(solution: &Solution) -> Option<Self> {
        let puzzle = solution.puzzle();
        // An avoided state can force a plan out of the loop that is counted on below.
        if puzzle.levels() != [0, 0] || !puzzle.avoided().is_empty() {
            return None;
        }
        let (amount, Place::Jug(first)) = (solution.amount()?, solution.step(0)?.pour.to) else {
            return None;
        };
        let jugs = [first, 1 - first];
        let [filled, emptied] = jugs.map(|jug| u128::from(puzzle.sizes()[jug]));

        // Every other move fills the first jug or empties the second, and the water that is left
        // tells how many did which. So even a plan of 10¹⁸ moves need not be walked.
        let changes = u128::from(solution.pours().div_ceil(2));
        let water: u128 = solution.end().iter().map(|&level| u128::from(level)).sum();
        let fills = (water + changes * emptied) / (filled + emptied);
        let set_aside = (fills * filled - u128::from(amount)) / emptied;
        Some(Self { amount, jugs, sizes: [filled, emptied], fills, set_aside })
    }

    /// The sum, and what it has to do with the plan.
    pub fn sentence(&self) -> impl Display {
        let [first, second] = self.jugs.map(Place::Jug);
        fmt::from_fn(move |f| {
            write!(f, "Why it works: {self}, as the tap fills {first} {}", times(self.fills))?;
            match self.set_aside {
                0 => f.write_str("."),
                count => write!(f, " and {first} fills {second} {}.", times(count)),
            }
        })
    }
}

impl Display for Arithmetic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {} × {}", self.amount, self.fills, self.sizes[0])?;
        match self.set_aside {
            0 => Ok(()),
            count => write!(f, " − {count} × {}", self.sizes[1]),
        }
    }
}

fn times(count: u128) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}
