use anyhow::{Result, ensure};
use jugs::tap;
use jugs_core::{Goal, Measure, Puzzle, unwatched};

use super::{Cost, closest};

/// Compares every start, goal and measure of two jugs beside a tap.
pub fn compare(jugs: [u8; 2]) -> Result<u64> {
    let jugs @ [a, b] = jugs.map(u64::from);
    let measures =
        [(jugs::Measure::Pours, Measure::Pours), (jugs::Measure::Litres, Measure::Litres)];
    let goals = goals(jugs);
    let mut inputs = 0;
    for start in (0..=a).flat_map(|x| (0..=b).map(move |y| [x, y])) {
        compare_states(jugs, start)?;
        for (goal, solver_goal) in &goals {
            let puzzle = Puzzle::with_tap(&jugs, solver_goal.clone())?.start(&start)?;
            for (measure, solver_measure) in measures {
                compare_plan(&puzzle.clone().minimize(solver_measure), *goal, measure)?;
                inputs += 1;
            }
        }
    }
    for target in 0..=a.max(b) + 1 {
        let solved =
            Puzzle::with_tap(&jugs, Goal::Amount(target))?.solve()?.map(|plan| plan.pours());
        let found = tap::fewest_pours(jugs, target)?;
        ensure!(found == solved, "{jugs:?} to {target} take {found:?}, but the solver {solved:?}");
    }
    Ok(inputs)
}

/// Every goal that fits the jugs, and those just too large, as each crate writes them.
fn goals([a, b]: [u64; 2]) -> Vec<(tap::Goal, Goal)> {
    let mut goals = Vec::new();
    for n in 0..=a.max(b) + 1 {
        goals.push((tap::Goal::Amount(n), Goal::Amount(n)));
        goals.push((tap::Goal::Closest(n), Goal::Closest(n)));
    }
    goals.extend((0..=a + b + 1).map(|n| (tap::Goal::Total(n), Goal::Total(n))));
    let levels = |size: u64| (0..=size + 1).map(Some).chain([None]);
    for x in levels(a) {
        goals.extend(levels(b).map(|y| (tap::Goal::Levels([x, y]), Goal::Levels(vec![x, y]))));
    }
    goals
}

/// Compares a plan's cost with the solver's, and makes its moves by the solver's rules.
fn compare_plan(puzzle: &Puzzle, goal: tap::Goal, measure: jugs::Measure) -> Result<()> {
    let (jugs, start) = (puzzle.sizes().try_into()?, puzzle.levels().try_into()?);
    let case = || format!("{jugs:?} from {start:?} to {goal:?} by {measure:?}");
    let (plan, solved) = (tap::plan(jugs, start, goal, measure)?, puzzle.solve()?);
    let found = plan.as_ref().map(Cost::from);
    let expected = solved.as_ref().map(Cost::from);
    ensure!(found == expected, "{} gives {found:?}, but the solver {expected:?}", case());
    let (Some(plan), Some(solved)) = (plan, solved) else { return Ok(()) };

    let (mut game, mut poured) = (puzzle.clone(), 0);
    for made in plan {
        let litres = game.pour(place(made.from), place(made.to)).ok().map(|legal| legal.litres);
        let is_legal = litres == Some(made.litres) && game.levels() == made.levels;
        ensure!(is_legal, "{} makes the illegal {made:?}", case());
        poured += u128::from(made.litres);
    }
    let arrives = match goal {
        tap::Goal::Closest(n) => closest(game.levels(), n) == closest(solved.end(), n),
        _ => game.is_solved(),
    };
    ensure!(arrives && poured == solved.poured(), "{} pours {poured} to {game:?}", case());
    Ok(())
}

fn compare_states(jugs: [u64; 2], start: [u64; 2]) -> Result<()> {
    let hopeless = Puzzle::with_tap(&jugs, Goal::Amount(u64::MAX))?.start(&start)?;
    let expected = hopeless.search(unwatched)?.state_count();
    let found = tap::reachable_states(jugs, start)?;
    ensure!(found == expected, "{jugs:?} from {start:?} reach {found} states, not {expected}");
    Ok(())
}

fn place(place: jugs::Place) -> jugs_core::Place {
    match place {
        jugs::Place::Jug(jug) => jugs_core::Place::Jug(jug),
        jugs::Place::Tap => jugs_core::Place::Tap,
        jugs::Place::Drain => jugs_core::Place::Drain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_names_its_input() {
        let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(4)).unwrap();
        compare_plan(&puzzle, tap::Goal::Amount(4), jugs::Measure::Pours).unwrap();
        let error = compare_plan(&puzzle, tap::Goal::Amount(2), jugs::Measure::Pours).unwrap_err();
        assert!(error.to_string().starts_with("[3, 5] from [0, 0] to Amount(2)"), "{error}");
    }
}
