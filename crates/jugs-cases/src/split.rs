use std::cmp::Reverse;

use itertools::Itertools;
use jugs::SPLIT_TABLE_MAX;

use crate::{Error, Mix, Recipe, shuffled};

/// A Split input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SplitCase {
    /// The sizes of the full bottle and of the two cups.
    pub vessels: [u8; 3],
}

impl SplitCase {
    fn pours(self) -> Option<u64> {
        jugs::split(self.vessels.map(u64::from)).expect("the case is in the table")
    }
}

/// Makes Split cases, in each of which the bottle exactly fills both cups.
///
/// ```
/// use jugs_cases::{Mix, Recipe};
///
/// let hardest = jugs_cases::split(&Recipe { mix: Mix::Costliest, ..Recipe::new(1) })?;
/// assert_eq!(hardest[0].vessels, [100, 1, 99]);
/// # Ok::<(), jugs_cases::Error>(())
/// ```
pub fn split(recipe: &Recipe) -> Result<Vec<SplitCase>, Error> {
    recipe.select(SPLIT_TABLE_MAX, |max| {
        let legal = (2..=max).flat_map(|s| (1..s).map(move |n| [s, n, s - n]));
        let mut cases = legal.map(|vessels| SplitCase { vessels }).collect_vec();
        if recipe.mix != Mix::Costliest {
            cases = shuffled(&cases, recipe.seed);
        }
        match recipe.mix {
            Mix::Tricky => return tricky(cases, max, recipe),
            Mix::Uniform => {}
            Mix::Costliest => cases.sort_by_key(|case| Reverse(case.pours())),
            Mix::Difficulty(pours) => cases.retain(|case| case.pours() == Some(pours.into())),
        }
        cases
    })
}

/// The edges first. Then, of every five, three that can be split, one even bottle that cannot, and
/// one odd bottle.
fn tricky(cases: Vec<SplitCase>, max: u8, recipe: &Recipe) -> Vec<SplitCase> {
    let (mut solvable, mut even, mut odd) = (0, 0, 0);
    let turn = |case: SplitCase| {
        let [s, n, m] = case.vessels;
        let (seen, wait) = match case.pours() {
            _ if (s == 2 || s == max) && (n == 1 || m == 1 || n == m) && recipe.count >= 20 => {
                return (0, case);
            }
            Some(_) => (&mut solvable, 1),
            None if s.is_multiple_of(2) => (&mut even, 3),
            None => (&mut odd, 3),
        };
        *seen += wait;
        (*seen, case)
    };
    let turns = cases.into_iter().map(turn).sorted_by_key(|&(turn, _)| turn);
    let chosen = turns.take(recipe.count).map(|(_, case)| case).collect_vec();
    shuffled(&chosen, recipe.seed)
}
