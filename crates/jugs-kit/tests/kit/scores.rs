//! Whatever is wrapped round a plan, it scores only what a plain replay of that plan is worth.

use jugs_kit::{Answer, Goal, Grade, Measure, Place, Puzzle, Request, solve};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::{puzzles, seeded};

/// A move as the plain replay made it.
#[derive(Clone, Debug)]
struct Made {
    from: Place,
    to: Place,
    litres: u64,
    after: Vec<u64>,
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
fn worth(answer: &Answer, plan: &[Made]) -> f64 {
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
fn plans() -> impl Strategy<Value = (Answer, Vec<Made>)> {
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

fn in_words(made: &Made) -> String {
    match (made.from, made.to) {
        (Place::Tap, to) => format!("fill {to}"),
        (from, Place::Drain) => format!("empty {from}"),
        (from, to) => format!("pour {from} into {to}"),
    }
}

fn lines(plan: &[Made]) -> String {
    plan.iter().map(|made| in_words(made) + "\n").collect()
}

fn graded(answer: &Answer, reply: &Value) -> Grade {
    let mut line = serde_json::to_value(answer.puzzle()).unwrap();
    line["plan"] = reply.clone();
    line.to_string().parse::<Request>().unwrap().attempt().unwrap().grade(answer)
}

/// Text that would score 1, and must not be taken for the plan.
fn decoy(answer: &Answer) -> String {
    match answer.solution() {
        Some(_) => lines(&replay(answer.puzzle(), &best_moves(answer))),
        None => "no solution".into(),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_plan_in_a_readable_wrapping_scores_what_it_is_worth((answer, plan) in plans()) {
        if plan.is_empty() {
            return Ok(());
        }
        let (text, decoy) = (lines(&plan), decoy(&answer));
        let tagged = format!("<answer>{decoy}</answer> No:\n<answer>\n{text}</answer>");
        let objects = plan.iter().map(|it| json!({"from": it.from, "to": it.to, "litres": it.litres}));
        for reply in [
            json!(text),
            json!(tagged),
            json!(format!("{tagged} It is in <answer></answer> tags.")),
            json!(format!("{tagged} It is between `<answer>` and `</answer>` tags.")),
            json!(format!("<think><answer>{decoy}</answer></think>{text}")),
            json!(format!("```\n{decoy}```\nor\n```text\n{text}```")),
            json!(Vec::from_iter(plan.iter().map(in_words))),
            json!(Vec::from_iter(objects)),
            json!([{"content": tagged}]),
            json!([{"role": "user", "content": format!("<answer>{decoy}</answer>")}, {"role": "assistant", "content": text}]),
        ] {
            prop_assert_eq!(graded(&answer, &reply).score, worth(&answer, &plan), "{}", reply);
        }
    }

    #[test]
    fn no_wrapping_hides_a_move((answer, plan) in plans(), cut: Index) {
        let (head, tail) = plan.split_at(cut.index(plan.len() + 1));
        let listed = |plan: &[Made]| Vec::from_iter(plan.iter().map(in_words));
        let (above, below) = (lines(head), lines(tail));
        let sentences = answer.text().without_plan().to_string();
        let heading = answer.to_string().lines().find(|it| it.contains('#')).unwrap_or(" #  move").to_owned();
        let mut replies = vec![
            json!(format!("Given: two jugs.\n{above} #  move  x\n{below}")),
            json!(format!("{sentences}{above}{heading}\n{below}")),
            json!(format!("{heading} {}\n{below}", above.replace('\n', ", "))),
            json!(json!({"first": listed(head), "plan": listed(tail)}).to_string()),
            json!(json!({"reason": above, "plan": listed(tail)}).to_string()),
            json!([above, format!("<answer>{below}</answer>")]),
            json!([above, {"content": below}]),
        ];
        if plan.is_empty() {
            // Our own sentences alone may rightly say that there is no solution.
            replies.clear();
        }
        for reply in replies {
            let score = graded(&answer, &reply).score;
            prop_assert!(score == 0.0 || score == worth(&answer, &plan), "{} scores {}", reply, score);
        }
    }

    #[test]
    fn no_state_is_dropped((answer, plan) in plans()) {
        let start = answer.puzzle().levels().to_vec();
        let states = Vec::from_iter([start].into_iter().chain(plan.iter().map(|it| it.after.clone())));
        let written = Vec::from_iter(states.iter().map(|state| format!("{state:?}")));
        let texts = [" → ", " -- ", ", ", "\n", " ", " →\n", "\n→ "].map(|between| json!(written.join(between)));
        let all_pour = plan.iter().all(|it| it.litres > 0);
        for reply in texts.into_iter().chain([json!(states), json!(written), json!(json!(states).to_string())]) {
            let expected = if all_pour { worth(&answer, &plan) } else { 0.0 };
            prop_assert_eq!(graded(&answer, &reply).score, expected, "{}", reply);
        }
    }

    #[test]
    fn what_could_be_an_amount_is_never_false((answer, plan) in plans()) {
        let (mut text, mut is_true) = (String::new(), true);
        for made in &plan {
            text += &in_words(made);
            if let (Place::Jug(_), Place::Jug(jug)) = (made.from, made.to) {
                let size = answer.puzzle().sizes()[jug];
                text += &format!(" ({size} litres)");
                is_true &= made.litres == size;
            }
            text += "\n";
        }
        let expected = if is_true && !plan.is_empty() { worth(&answer, &plan) } else { 0.0 };
        prop_assert_eq!(answer.grade(&text).score, expected, "{}", text);
    }

    #[test]
    fn what_holds_no_plan_of_the_models_is_unreadable(puzzle in puzzles()) {
        let answer = solve(&puzzle).unwrap();
        let decoy = format!("<answer>{}</answer>", decoy(&answer));
        let asked = json!({"role": "user", "content": decoy});
        let texts = ["", " \n", "None", "null", "-1", "nan", "<answer></answer>", r#"{"plan":null}"#];
        for reply in texts.map(Value::from).into_iter().chain([
            json!(null),
            json!(-1),
            json!([null]),
            json!([asked]),
            json!([asked, {"role": "assistant", "content": null}]),
            json!([asked, {"role": "assistant", "content": "bananas"}]),
            json!([{"role": "assistant", "content": decoy}, {"role": "tool", "content": decoy}]),
            json!([{"role": "assistant", "content": "", "reasoning": decoy}]),
            json!(json!([asked, {"role": "assistant", "content": "bananas"}]).to_string()),
            json!(format!("{}Or maybe not.", answer.text().without_plan())),
        ]) {
            prop_assert_eq!(graded(&answer, &reply).verdict.name(), "unreadable", "{}", reply);
        }
    }
}
