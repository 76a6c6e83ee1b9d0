//! Two jugs beside a tap: every start, goal and measure.

use anyhow::Result;
use itertools::iproduct;
use jugs::tap;
use jugs_core::{Goal, Measure, Puzzle};

use super::{Cost, agree, closest, state_count};

pub(super) fn compare(jugs: [u8; 2]) -> Result<u64> {
    let jugs @ [a, b] = jugs.map(u64::from);
    let measures =
        [(jugs::Measure::Pours, Measure::Pours), (jugs::Measure::Litres, Measure::Litres)];
    let goals = goals(jugs);
    let mut inputs = 0;
    for start in (0..=a).flat_map(|x| (0..=b).map(move |y| [x, y])) {
        let puzzle = |goal| Puzzle::with_tap(&jugs, goal)?.start(&start);
        check_states(jugs, start, &puzzle(Goal::Halves)?)?;
        for ((goal, solver_goal), (measure, solver_measure)) in iproduct!(&goals, measures) {
            check_plan(&puzzle(solver_goal.clone())?.minimize(solver_measure), *goal, measure)?;
            inputs += 1;
        }
    }
    for target in 0..=a.max(b) + 1 {
        check_pours(jugs, target, &Puzzle::with_tap(&jugs, Goal::Amount(target))?)?;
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
pub fn check_plan(puzzle: &Puzzle, goal: tap::Goal, measure: jugs::Measure) -> Result<()> {
    let jugs = puzzle.sizes().try_into()?;
    let start = puzzle.levels().try_into()?;
    let input = (jugs, start, goal, measure);
    let plan = tap::plan(jugs, start, goal, measure)?;
    let solved = puzzle.solve()?;
    agree("tap::plan", input, plan.as_ref().map(Cost::from), solved.as_ref().map(Cost::from))?;
    let Some((plan, solved)) = plan.zip(solved) else { return Ok(()) };

    let mut game = puzzle.clone();
    let mut poured = 0;
    for step in plan {
        let made = game.pour(place(step.from), place(step.to)).map(|pour| pour.litres);
        agree("a step", input, (Ok(step.litres), &step.levels[..]), (made, game.levels()))?;
        poured += u128::from(step.litres);
    }
    let arrives = match goal {
        tap::Goal::Closest(n) => closest(game.levels(), n) == closest(solved.end(), n),
        _ => game.is_solved(),
    };
    agree("the last step", input, (arrives, poured), (true, solved.poured()))
}

/// Compares the fewest moves with those of the solver's puzzle.
pub fn check_pours(jugs: [u64; 2], target: u64, puzzle: &Puzzle) -> Result<()> {
    let solved = puzzle.solve()?.map(|plan| plan.pours());
    agree("tap::fewest_pours", (jugs, target), tap::fewest_pours(jugs, target)?, solved)
}

/// Compares the count of states with that of the solver's puzzle.
pub fn check_states(jugs: [u64; 2], start: [u64; 2], puzzle: &Puzzle) -> Result<()> {
    let found = tap::reachable_states(jugs, start)?;
    agree("tap::reachable_states", (jugs, start), found, state_count(puzzle)?)
}

fn place(place: jugs::Place) -> jugs_core::Place {
    match place {
        jugs::Place::Jug(jug) => jugs_core::Place::Jug(jug),
        jugs::Place::Tap => jugs_core::Place::Tap,
        jugs::Place::Drain => jugs_core::Place::Drain,
    }
}
