//! Plans, and what they are worth by a plain replay that shares nothing with the grader.

use jugs_kit::{Answer, Goal, Grade, Measure, Place, Puzzle, Request, solve};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

use crate::puzzles;

/// A move as the plain replay made it.
#[derive(Clone, Debug)]
pub struct Made {
    pub from: Place,
    pub to: Place,
    pub litres: u64,
    pub after: Vec<u64>,
}

/// Makes the moves whether or not the rules allow them.
fn replay(puzzle: &Puzzle, moves: &[(Place, Place)]) -> Vec<Made> {
    let mut levels = puzzle.levels().to_vec();
    let make = |&(from, to)| {
        let held = if let Place::Jug(jug) = from { levels[jug] } else { u64::MAX };
        let room = if let Place::Jug(jug) = to { puzzle.sizes()[jug] - levels[jug] } else { held };
        let litres = held.min(room);
        if let Place::Jug(jug) = from {
            levels[jug] -= litres;
        }
        if let Place::Jug(jug) = to {
            levels[jug] += litres;
        }
        Made { from, to, litres, after: levels.clone() }
    };
    moves.iter().map(make).collect()
}

/// The score that a plan deserves.
pub fn worth(answer: &Answer, plan: &[Made]) -> f64 {
    let puzzle = answer.puzzle();
    let Some(best) = answer.solution() else { return 0.0 };
    let is_legal = |it: &Made| {
        (it.from != Place::Tap || puzzle.has_tap())
            && (it.to != Place::Drain || puzzle.has_drain())
            && (it.litres == 0 || !puzzle.avoided().contains(&it.after))
    };
    let end = plan.last().map_or(puzzle.levels(), |last| &last.after);
    let water: u64 = puzzle.levels().iter().sum();
    let is_solved = match puzzle.goal() {
        Goal::Amount(target) => end.contains(target),
        Goal::Closest(_) => end.contains(&best.amount().unwrap()),
        Goal::Total(total) => end.iter().sum::<u64>() == *total,
        Goal::Levels(goal) => goal.iter().zip(end).all(|(goal, &it)| goal.unwrap_or(it) == it),
        Goal::Halves => end.iter().filter(|&&level| 2 * level == water).count() >= 2,
    };
    let cost = match puzzle.measure() {
        Measure::Pours => plan.len() as u64,
        Measure::Litres => plan.iter().map(|it| it.litres).sum(),
    };
    match is_solved && plan.iter().all(is_legal) {
        false => 0.0,
        true if cost == 0 => 1.0,
        true => best.par() as f64 / cost as f64,
    }
}

fn best_moves(answer: &Answer) -> Vec<(Place, Place)> {
    let steps = answer.solution().into_iter().flat_map(|it| it.steps());
    steps.map(|step| (step.pour.from, step.pour.to)).collect()
}

/// A puzzle, and its best plan with up to two moves put in: repeats, which pour nothing, or any.
pub fn plans() -> impl Strategy<Value = (Answer, Vec<Made>)> {
    let extras = prop::collection::vec(any::<(bool, Index, Index, Index)>(), 0..3);
    (puzzles(), extras).prop_map(|(puzzle, extras)| {
        let answer = solve(&puzzle).unwrap();
        let mut moves = best_moves(&answer);
        let jugs = puzzle.sizes().len();
        for (repeats, at, from, to) in extras {
            let at = at.index(moves.len() + 1);
            let extra = match (from.index(jugs), to.index(jugs + 1)) {
                _ if repeats && at > 0 => moves[at - 1],
                (from, to) if to == jugs => (Place::Jug(from), Place::Drain),
                (from, to) if to == from => (Place::Tap, Place::Jug(to)),
                (from, to) => (Place::Jug(from), Place::Jug(to)),
            };
            moves.insert(at, extra);
        }
        let plan = replay(&puzzle, &moves);
        (answer, plan)
    })
}

pub fn graded(answer: &Answer, reply: &Value) -> Grade {
    let mut line = serde_json::to_value(answer.puzzle()).unwrap();
    line["plan"] = reply.clone();
    line.to_string().parse::<Request>().unwrap().attempt().unwrap().grade(answer)
}
