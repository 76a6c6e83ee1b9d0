//! Whatever is wrapped round a plan, it scores only what a plain replay of that plan is worth.

use jugs_kit::{Answer, Place, solve};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::replay::{Made, graded, plans, worth};
use crate::{puzzles, seeded};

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

/// Text that would score 1, and must not be taken for the plan.
fn decoy(answer: &Answer) -> String {
    answer.best_reply() + "\n"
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
            json!([{"content": [above, {"type": "text", "text": below}]}]),
            json!([{"content": [{"type": "text", "text": above}, {"type": "text", "text": below}]}]),
            json!([{"content": [{"type": "text", "text": listed(head)}, {"type": "text", "text": below}]}]),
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
            json!([{"role": "assistant", "content": [{"type": "reasoning_text", "text": decoy}]}]),
            json!([{"role": "user", "content": [{"type": "text", "text": decoy}]}]),
            json!(json!([asked, {"role": "assistant", "content": "bananas"}]).to_string()),
            json!(format!("{}Or maybe not.", answer.text().without_plan())),
        ]) {
            prop_assert_eq!(graded(&answer, &reply).verdict.name(), "unreadable", "{}", reply);
        }
    }
}
