mod answer;
mod lists;
mod table;

use std::rc::Rc;

use answer::AnswerCard;
use jugs_kit::{Goal, Measure, Puzzle, Unit};
use yew::prelude::*;

use crate::form::puzzle::{Field, GoalKind, Least, PuzzleForm};
use crate::parts::{Check, Menu, TextField, use_editor};
use crate::playable::die_hard;
use crate::problem::Start;
use crate::{Link, Problem};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The one in the address.
    pub problem: Problem,
    pub on_edit: Callback<Option<Link>>,
}

#[component]
pub fn Solve(Props { problem, on_edit }: &Props) -> Html {
    let on_edit = on_edit.reform(|it: Option<_>| it.map(Link::Solve));
    let edit = use_editor::<PuzzleForm>(problem, on_edit);
    let form = &edit.form;
    let is_unfolded =
        *use_memo((), |()| form.measure() != Measure::Pours || !form.avoid.is_empty());
    let starts = vec![
        (Start::Usual, if form.tap { "All empty" } else { "The largest jug full" }),
        (Start::FirstFull, "The first jug full"),
        (Start::LastFull, "The last jug full"),
        (Start::Levels, "A level for each jug"),
    ];
    let measures = vec![(Measure::Pours, "The moves"), (Measure::Litres, "The water poured")];
    let (goal, goal_help) = match form.goal_kind {
        GoalKind::Levels => ("Levels to reach", "As in 4, 4, _ where _ is any level."),
        GoalKind::Amount | GoalKind::Closest | GoalKind::Total | GoalKind::Halves => {
            ("Amount", "A whole number.")
        }
    };
    html! {
        <div class="with-form">
            <section class="card form">
                <h1 tabindex="-1">{"Solve a puzzle"}</h1>
                <nav class="chips" aria-label="Presets">
                    for preset in presets() {
                        <a class="chip" aria-current={(preset.problem == *problem).then_some("true")}
                            href={Link::Solve(preset.problem.clone()).to_string()}>{preset.name}</a>
                    }
                </nav>
                <div class="checks">
                    <Check id="tap" label="A tap" checked={form.tap} on_input={edit.sets(|it| &mut it.tap)} />
                    <Check id="drain" label="A drain" checked={form.has_drain()} on_input={edit.edits(|it, drain| it.drain = Some(drain))} />
                </div>
                <TextField id="jugs" label="Jug sizes" value={form.jugs.clone()} error={edit.error(Field::Jugs)}
                    on_input={edit.sets(|it| &mut it.jugs)} help="Up to sixteen, as in 3, 5." />
                <Menu<Start> id="start-kind" label="At the start" choices={starts} chosen={form.start_rule.in_menu(form.tap)}
                    on_input={edit.edits(PuzzleForm::choose_start)} />
                if form.start_rule == Start::Levels {
                    <TextField id="start" label="Levels at the start" value={form.start.clone()} help="As in 0, 5."
                        error={edit.error(Field::Start)} on_input={edit.sets(|it| &mut it.start)} />
                }
                <Menu<GoalKind> id="goal-kind" label="Goal" choices={GoalKind::CHOICES.to_vec()} chosen={form.goal_kind}
                    on_input={edit.sets(|it| &mut it.goal_kind)} />
                if form.goal_kind != GoalKind::Halves {
                    <TextField id="goal" label={goal} value={form.goal.clone()} error={edit.error(Field::Goal)}
                        on_input={edit.sets(|it| &mut it.goal)} help={goal_help} is_one_number={form.goal_kind != GoalKind::Levels} />
                }
                <details open={is_unfolded}>
                    <summary>
                        {"The unit, and more rules"}
                        if edit.error(Field::Avoid).is_some() { <span class="error">{": one needs mending"}</span> }
                    </summary>
                    <Menu<Unit> id="unit" label="Unit" choices={Unit::ALL.map(|it| (it, it.plural())).to_vec()}
                        chosen={form.unit} on_input={edit.sets(|it| &mut it.unit)} />
                    <Menu<Measure> id="measure" label="What to keep least" choices={measures} chosen={form.measure()}
                        on_input={edit.edits(|it, measure| it.least = Least::Chosen(measure))} />
                    <TextField id="avoid" label="Levels that no move may lead to" rows=2 value={form.avoid.clone()}
                        error={edit.error(Field::Avoid)} on_input={edit.sets(|it| &mut it.avoid)}
                        help="On each line, a level for each jug." />
                </details>
            </section>
            <div class="result"><AnswerCard problem={problem.clone()} is_stale={edit.has_errors()} /></div>
        </div>
    }
}

/// A link to a nearby puzzle, in which the form keeps its rule for the start.
fn solve_link(nearby: Rc<Puzzle>, start: Start) -> String {
    Link::Solve(Problem::new(nearby, Some(start))).to_string()
}

/// A puzzle to start the form from.
struct Preset {
    name: &'static str,
    problem: Problem,
}

fn presets() -> [Preset; 5] {
    const TRILLION: u64 = 1_000_000_000_000;
    let preset = |name, puzzle: Result<Puzzle, jugs_kit::Error>| Preset {
        name,
        problem: puzzle.expect("a preset is valid").into(),
    };
    let longest = Puzzle::with_tap(&[TRILLION - 1, TRILLION], Goal::Amount(TRILLION / 4 + 1));
    [
        Preset { name: "Die Hard", problem: Problem::new(die_hard(), None) },
        preset("Fill", Puzzle::fill([7, 12, 15], 11)),
        preset("Split", Puzzle::split([8, 5, 3])),
        preset("Impossible", Puzzle::with_tap(&[6, 10], Goal::Amount(5))),
        preset("A trillion moves", longest),
    ]
}
