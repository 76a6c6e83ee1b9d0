mod costliest;
mod difficulty;
mod tricky;

use jugs::{FILL_TABLE_MAX, FillCase};

use crate::shuffle::shuffled_arrays;
use crate::{Error, Mix, Recipe};

const VALID: &str = "the jugs are in the table";

/// Makes Fill cases.
///
/// ```
/// use jugs_cases::{FillCase, Mix, Recipe};
///
/// let recipe = Recipe { mix: Mix::Costliest, max_size: Some(8), ..Recipe::new(1) };
/// assert_eq!(jugs_cases::fill(&recipe)?, [FillCase { jugs: [4, 5, 8], target: 6 }]);
/// # Ok::<(), jugs_cases::Error>(())
/// ```
pub fn fill(recipe: &Recipe) -> Result<Vec<FillCase>, Error> {
    let Recipe { count, seed, .. } = *recipe;
    recipe.select(FILL_TABLE_MAX, |max| match recipe.mix {
        Mix::Tricky => tricky::cases(count, max, seed),
        Mix::Uniform => shuffled_fills(max, seed).take(count).collect(),
        Mix::Costliest => costliest::cases(count, max),
        Mix::Difficulty(pours) => difficulty::cases(count, max, seed, pours.into()),
    })
}

/// Every Fill case with numbers up to `max_size` once, in an order that the seed decides.
fn shuffled_fills(max_size: u8, seed: u64) -> impl Iterator<Item = FillCase> {
    shuffled_arrays(max_size, seed).map(case)
}

fn case([a, b, c, target]: [u8; 4]) -> FillCase {
    FillCase { jugs: [a, b, c], target }
}

/// No plan for these jugs is longer. It rules most jugs out of a hunt for rare cases.
fn most_pours(jugs: [u8; 3]) -> u64 {
    jugs::amounts(jugs.map(u64::from)).expect(VALID).most_pours()
}
