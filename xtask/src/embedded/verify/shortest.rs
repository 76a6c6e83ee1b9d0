use anyhow::{Context, Result, ensure};
use jugs_core::{Goal, Measure, Puzzle, unwatched};

use super::{Cost, closest};

/// Compares Fill's plans by the fewest moves, for every target, and its count of states.
pub fn compare(jugs @ [a, b, c]: [u8; 3]) -> Result<u64> {
    let jugs = jugs.map(u64::from);
    for target in 0..=jugs[2] {
        let solved = Puzzle::fill(jugs, target)?.minimize(Measure::Pours).solve()?;
        let solved = solved.context("some jug holds 0 at the start")?;
        let amount = closest(solved.end(), target);
        let fewest = (amount == Some(target)).then_some(solved.pours());
        let expected = (amount, Cost::from(&solved), fewest);

        let plan = jugs::shortest_plan(jugs, target)?;
        let found = (Some(plan.answer().amount), (&plan).into(), jugs::fewest_pours(jugs, target)?);
        ensure!(
            found == expected,
            "fill {a} {b} {c} {target} by moves gives {found:?}, but the solver {expected:?}"
        );
    }

    let hopeless = Puzzle::new(&jugs, Goal::Amount(u64::MAX))?.start(&[0, 0, jugs[2]])?;
    let expected = hopeless.search(unwatched)?.state_count();
    let found = jugs::reachable_states(jugs)?;
    ensure!(found == expected, "{a} {b} {c} reach {found} states, but {expected} in the solver");
    Ok(jugs[2] + 1)
}
