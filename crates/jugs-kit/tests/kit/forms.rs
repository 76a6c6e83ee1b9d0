//! A plan in any mix of the forms that `docs/grading.md` lists gets just the score that it is worth.

use jugs_kit::{Names, Place, Puzzle};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::replay::{Made, graded, plans, worth};
use crate::seeded;

/// Writes a reply, and makes a choice wherever the manual leaves one.
struct Writer<'a> {
    puzzle: &'a Puzzle,
    choices: Vec<Index>,
    /// Whether every move comes with its amount and its levels.
    states_all: bool,
}

fn choices() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 97)
}

impl Writer<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.choices.rotate_left(1);
        self.choices[0].index(count)
    }

    fn pick<T, const N: usize>(&mut self, options: [T; N]) -> T {
        options.into_iter().nth(self.below(N)).unwrap()
    }

    fn will_state(&mut self) -> bool {
        self.states_all || self.below(2) == 0
    }

    fn volume(&mut self, litres: u64) -> String {
        format!("{litres}{}", self.pick([" litres", " litre", " liters", " L", "L", " gallons"]))
    }

    fn jug(&mut self, jug: usize) -> String {
        let letter = Names::of(self.puzzle).jug(jug);
        let sizes = self.puzzle.sizes();
        let is_only_one = sizes.iter().filter(|&&size| size == sizes[jug]).count() == 1;
        match self.below(4) {
            0 if is_only_one => format!("the {}-litre jug", sizes[jug]),
            1 => format!("jug {letter}"),
            2 => format!("Jug{}", jug + 1),
            _ => letter.into(),
        }
    }

    fn jug_with_size(&mut self, jug: usize) -> String {
        format!("{} ({})", self.jug(jug), self.volume(self.puzzle.sizes()[jug]))
    }

    fn state(&mut self, levels: &[u64]) -> String {
        let names = Names::of(self.puzzle);
        let is_named = self.below(3) == 0;
        let level = |(jug, level): (usize, &u64)| match is_named {
            true => format!("{} = {level}", names.jug(jug)),
            false => level.to_string(),
        };
        let levels = Vec::from_iter(levels.iter().enumerate().map(level));
        format!("({})", levels.join(self.pick([",", ", "])))
    }

    fn action(&mut self, made: &Made) -> String {
        let arrow = self.pick(["→", "->"]);
        let forms = match (made.from, made.to) {
            (Place::Jug(from), Place::Jug(to)) => {
                let (source, destination) = (self.jug(from), self.jug(to));
                [
                    format!("pour {source} into {destination}"),
                    format!("{source} {arrow} {destination}"),
                    format!("POUR({},{})", from + 1, to + 1),
                ]
            }
            (_, Place::Jug(to)) => {
                let jug = self.jug(to);
                [format!("fill {jug}"), format!("tap {arrow} {jug}"), format!("FILL({})", to + 1)]
            }
            (Place::Jug(from), _) => {
                let jug = self.jug(from);
                let drop = format!("DROP({})", from + 1);
                [format!("empty {jug}"), format!("{jug} {arrow} drain"), drop]
            }
            _ => unreachable!("every move has a jug"),
        };
        self.pick(forms)
    }

    fn action_with_amount(&mut self, made: &Made) -> String {
        let amount = self.volume(made.litres);
        match (made.from, made.to) {
            (Place::Jug(from), Place::Jug(to)) if self.below(3) == 0 => {
                format!("pour {amount} from {} into {}", self.jug(from), self.jug(to))
            }
            _ => format!("{} ({amount})", self.action(made)),
        }
    }

    fn action_with_sizes(&mut self, made: &Made) -> String {
        let mut name = |place| match place {
            Place::Jug(jug) => self.jug_with_size(jug),
            Place::Tap | Place::Drain => place.to_string(),
        };
        let (from, to) = (name(made.from), name(made.to));
        let in_words = match (made.from, made.to) {
            (Place::Tap, _) => format!("fill {to}"),
            (_, Place::Drain) => format!("empty {from}"),
            _ => format!("pour {from} into {to}"),
        };
        self.pick([in_words, format!("{from} → {to}")])
    }

    fn step(&mut self, made: &Made) -> String {
        let mut step = if self.will_state() {
            self.action_with_amount(made)
        } else if self.below(3) == 0 {
            self.action_with_sizes(made)
        } else {
            self.action(made)
        };
        if let (Place::Jug(from), Place::Jug(to)) = (made.from, made.to) {
            match self.below(4) {
                0 if made.after[from] == 0 => {
                    step += &format!(" until {} is empty", self.jug(from))
                }
                1 if made.after[to] == self.puzzle.sizes()[to] => {
                    step += &format!(" until {} is full", self.jug(to));
                }
                _ => {}
            }
        }
        if self.will_state() {
            step += &format!(" {}", self.state(&made.after));
        }
        self.pick([step.to_uppercase(), step.to_lowercase(), step])
    }

    /// Moves or states, one after another, with their marks.
    fn outline(&mut self, items: &[String]) -> String {
        let mut text = String::new();
        for (number, item) in (1..).zip(items) {
            if number > 1 {
                text += self.pick(["\n", "\r\n", "\n\n", ", ", "; ", ",\n"]);
            }
            let bullet = self.pick(["", "", "- ", "* ", "+ ", "### "]);
            let label = self.pick(["", "", "N. ", "N) ", "Step N: ", "**Step N:** "]);
            let label = label.replace('N', &number.to_string());
            let emphasis = self.pick(["", "", "*", "**", "_", "`"]);
            let stop = self.pick(["", "."]);
            text += &format!("{bullet}{label}{emphasis}{item}{emphasis}{stop}");
        }
        text
    }

    /// A plan of moves, as a text or a list.
    fn moves(&mut self, plan: &[Made]) -> Value {
        let steps = Vec::from_iter(plan.iter().map(|made| self.step(made)));
        if self.below(3) > 0 {
            return json!(self.outline(&steps));
        }
        let item = |(made, step): (&Made, String)| match self.below(3) {
            0 if !self.states_all => {
                json!({"from": made.from, "to": made.to, "litres": made.litres})
            }
            _ => json!(step),
        };
        plan.iter().zip(steps).map(item).collect()
    }

    /// A plan of states, with the start or without it, as a text or a list.
    fn states(&mut self, plan: &[Made]) -> Value {
        let start = self.pick([Some(self.puzzle.levels()), None]);
        let states = Vec::from_iter(start.into_iter().chain(plan.iter().map(|it| &it.after[..])));
        let written = Vec::from_iter(states.iter().map(|levels| self.state(levels)));
        let outline = self.outline(&written);
        self.pick([json!(written.join(" → ")), json!(outline), json!(written), json!(states)])
    }

    /// A plan in words, perhaps marked within a longer text.
    fn text(&mut self, plan: &Value) -> String {
        let plan = match plan {
            Value::String(text) => text.clone(),
            list => {
                let json = self.pick([format!("{list}"), format!("{list:#}")]);
                self.pick([json.replace('→', r"\u2192"), json])
            }
        };
        let fenced = format!("```{}\n{plan}\n```", self.pick(["", "text", "json"]));
        let thought = self.pick(["", "<think>\n<answer>fill A</answer>?\n</think>\n\n"]);
        let marked = self.pick([
            format!("Here it is.\n<answer>{plan}</answer>"),
            format!("<answer>empty A</answer> No:\n<answer>\n{plan}\n</answer>\nDone."),
            format!("<answer>\n{fenced}\n</answer>"),
            format!("Here it is:\n\n{fenced}\n\nDone."),
            plan,
        ]);
        format!("{thought}{marked}")
    }

    /// A text in parts, which may be cut anywhere.
    fn parts(&mut self, text: &str) -> Value {
        let (head, tail) = text.split_at(text.floor_char_boundary(self.below(text.len())));
        let image = json!({"type": "image_url", "image_url": {"url": "jugs.png"}});
        let kind = self.pick(["text", "output_text"]);
        json!([{"type": kind, "text": head}, image, {"type": kind, "text": tail}])
    }

    /// A plan by itself, or in a text, or in a chat.
    fn reply(&mut self, plan: Value) -> Value {
        let text = self.text(&plan);
        let parts = self.parts(&text);
        let question = self.pick([json!("Solve it."), json!([{"type": "image"}])]);
        let content = self.pick([json!(text), parts]);
        let chat = json!([
            {"role": "user", "content": question},
            {"role": "assistant", "content": content},
        ]);
        self.pick([plan, json!(text), json!(chat.to_string()), chat])
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn moves_with_true_amounts_and_levels_score_what_they_are_worth((answer, plan) in plans(), choices in choices()) {
        let mut writer = Writer { puzzle: answer.puzzle(), choices, states_all: false };
        let written = if plan.is_empty() { json!([]) } else { writer.moves(&plan) };
        let reply = writer.reply(written);
        let grade = graded(&answer, &reply);
        prop_assert_eq!(grade.score, worth(&answer, &plan), "{}\n{}", reply, grade);
        prop_assert!(plan.is_empty() || grade.verdict.name() != "unreadable", "{}\n{}", reply, grade);
    }

    #[test]
    fn states_score_what_their_moves_are_worth((answer, mut plan) in plans(), choices in choices()) {
        plan.retain(|made| made.litres > 0);
        let mut writer = Writer { puzzle: answer.puzzle(), choices, states_all: false };
        let written = if plan.is_empty() { json!([]) } else { writer.states(&plan) };
        let reply = writer.reply(written);
        let grade = graded(&answer, &reply);
        prop_assert_eq!(grade.score, worth(&answer, &plan), "{}\n{}", reply, grade);
    }

    #[test]
    fn a_denial_scores_if_it_is_true(puzzle in crate::puzzles(), choices in choices()) {
        let answer = jugs_kit::solve(&puzzle).unwrap();
        let mut writer = Writer { puzzle: &puzzle, choices, states_all: false };
        let denial = writer.pick(["no solution", "No solution.", "impossible", "**Impossible**"]);
        let written = writer.pick([json!(denial), json!([denial])]);
        let reply = writer.reply(written);
        let verdict = if answer.solution().is_none() { "optimal" } else { "unsolved" };
        prop_assert_eq!(graded(&answer, &reply).verdict.name(), verdict, "{}", reply);
    }

    #[test]
    fn one_false_amount_or_level_is_illegal((answer, mut plan) in plans(), choices in choices()) {
        if plan.is_empty() {
            return Ok(());
        }
        let sizes = answer.puzzle().sizes();
        let mut writer = Writer { puzzle: answer.puzzle(), choices, states_all: true };
        let index = writer.below(plan.len());
        let made = &mut plan[index];
        if writer.below(2) == 0 {
            made.after[writer.below(sizes.len())] += 1;
        } else {
            // After a move with one jug, that jug's size would be true.
            let size = match (made.from, made.to) {
                (Place::Tap, Place::Jug(jug)) | (Place::Jug(jug), Place::Drain) => Some(sizes[jug]),
                _ => None,
            };
            let false_amounts = Vec::from_iter((0..=12).filter(|&it| it != made.litres && Some(it) != size));
            made.litres = false_amounts[writer.below(false_amounts.len())];
        }
        let written = writer.moves(&plan);
        let reply = writer.reply(written);
        prop_assert_eq!(graded(&answer, &reply).verdict.name(), "illegal", "{}", reply);
    }
}
