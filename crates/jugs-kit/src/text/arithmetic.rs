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
    from_tap: Jugfuls,
    set_aside: Jugfuls,
}

#[derive(Clone, Copy)]
struct Jugfuls {
    jug: usize,
    size: u64,
    count: u128,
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
        let jugfuls = |jug: usize, count| Jugfuls { jug, size: puzzle.sizes()[jug], count };
        let [filled, emptied] = [first, 1 - first].map(|jug| u128::from(puzzle.sizes()[jug]));

        // Every other move fills the first jug or empties the second, and the water that is left
        // tells how many did which. So even a plan of 10¹⁸ moves need not be walked.
        let changes = u128::from(solution.pours().div_ceil(2));
        let water: u128 = solution.end().iter().map(|&level| u128::from(level)).sum();
        let fills = (water + changes * emptied) / (filled + emptied);
        let set_aside = (fills * filled - u128::from(amount)) / emptied;
        Some(Self {
            amount,
            from_tap: jugfuls(first, fills),
            set_aside: jugfuls(1 - first, set_aside),
        })
    }

    /// The sum, and what it has to do with the plan.
    pub fn sentence(&self) -> impl Display {
        let [first, second] = [self.from_tap, self.set_aside].map(|it| Place::Jug(it.jug));
        fmt::from_fn(move |f| {
            write!(
                f,
                "Why it works: {self}, as the tap fills {first} {}",
                times(self.from_tap.count)
            )?;
            match self.set_aside.count {
                0 => f.write_str("."),
                count => write!(f, " and {first} fills {second} {}.", times(count)),
            }
        })
    }
}

impl Display for Arithmetic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {} × {}", self.amount, self.from_tap.count, self.from_tap.size)?;
        match self.set_aside {
            Jugfuls { count: 0, .. } => Ok(()),
            Jugfuls { count, size, .. } => write!(f, " − {count} × {size}"),
        }
    }
}

fn times(count: u128) -> impl Display {
    fmt::from_fn(move |f| match count {
        1 => f.write_str("once"),
        2 => f.write_str("twice"),
        _ => write!(f, "{count} times"),
    })
}
