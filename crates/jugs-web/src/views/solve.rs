use std::rc::Rc;

use jugs_kit::{Goal, Measure, Puzzle};
use yew::prelude::*;

use super::plan::Plan;
use crate::Link;
use crate::form::puzzle::{Aim, Field, PuzzleForm};
use crate::parts::{Check, Menu, TextField, use_editor};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The last that the form held without a mistake.
    pub puzzle: Rc<Puzzle>,
    pub on_edit: Callback<Link>,
}

#[component]
pub fn Solve(Props { puzzle, on_edit }: &Props) -> Html {
    let edit = use_editor::<PuzzleForm>(puzzle, on_edit.reform(|it| Link::Solve(Rc::new(it))));
    let form = &edit.form;
    let is_unfolded = *use_memo((), |()| has_more(form));
    let aims = vec![
        (Aim::Amount, "An amount in any jug"),
        (Aim::Closest, "That, or the closest below"),
        (Aim::Levels, "A level for each jug"),
        (Aim::Total, "A total in all the jugs"),
        (Aim::Halves, "Two equal halves"),
    ];
    let measures = vec![(Measure::Pours, "Moves"), (Measure::Litres, "Litres poured")];
    let (goal, goal_help) = match form.aim {
        Aim::Levels => ("Levels", "As in 4, 4, _ where _ is any level."),
        _ => ("Litres", ""),
    };
    html! {
        <div class="with-form">
            <section class="card form">
                <h1 tabindex="-1">{"Solve a puzzle"}</h1>
                <nav class="chips" aria-label="Presets">
                    for (name, preset) in presets() {
                        <a class="chip" aria-current={(preset == *puzzle).then_some("true")}
                            href={Link::Solve(preset.clone()).to_string()}>{name}</a>
                    }
                </nav>
                <TextField id="jugs" label="Jug sizes" value={form.jugs.clone()} mistake={edit.beside(Field::Jugs)}
                    on_input={edit.sets(|it| &mut it.jugs)} help="Up to sixteen, as in 3, 5." />
                <Check id="tap" label="A tap and a drain" checked={form.tap} on_input={edit.sets(|it| &mut it.tap)} />
                <Menu<Aim> id="aim" label="Goal" choices={aims} chosen={form.aim}
                    on_input={edit.sets(|it| &mut it.aim)} />
                if form.aim != Aim::Halves {
                    <TextField id="goal" label={goal} value={form.goal.clone()} mistake={edit.beside(Field::Goal)}
                        on_input={edit.sets(|it| &mut it.goal)} help={goal_help} />
                }
                <details open={is_unfolded}>
                    <summary>
                        {"More rules"}
                        if edit.beside(Field::Start).or(edit.beside(Field::Avoid)).is_some() {
                            <span class="mistake">{": one needs mending"}</span>
                        }
                    </summary>
                    <Menu<Measure> id="measure" label="Use the fewest" choices={measures} chosen={form.measure}
                        on_input={edit.sets(|it| &mut it.measure)} />
                    <TextField id="start" label="Levels at the start" value={form.start.clone()}
                        mistake={edit.beside(Field::Start)} on_input={edit.sets(|it| &mut it.start)}
                        placeholder={if form.tap { "all empty" } else { "the largest jug full" }} />
                    <TextField id="avoid" label="States to avoid" rows=2 value={form.avoid.clone()}
                        mistake={edit.beside(Field::Avoid)} on_input={edit.sets(|it| &mut it.avoid)}
                        help="One a line, with a level for each jug." />
                </details>
            </section>
            <div class="result"><Plan puzzle={puzzle.clone()} is_stale={edit.mistake.is_some()} /></div>
        </div>
    }
}

/// Whether the form uses the rules that are otherwise folded away.
fn has_more(form: &PuzzleForm) -> bool {
    form.measure != Measure::Pours || !form.start.is_empty() || !form.avoid.is_empty()
}

fn presets() -> impl Iterator<Item = (&'static str, Rc<Puzzle>)> {
    const TRILLION: u64 = 1_000_000_000_000;
    let presets = [
        ("Die Hard", Puzzle::with_tap(&[3, 5], Goal::Amount(4))),
        ("Fill", Puzzle::fill([7, 12, 15], 11)),
        ("Split", Puzzle::split([8, 5, 3])),
        ("Impossible", Puzzle::with_tap(&[6, 10], Goal::Amount(5))),
        (
            "A trillion moves",
            Puzzle::with_tap(&[TRILLION - 1, TRILLION], Goal::Amount(TRILLION / 4 + 1)),
        ),
    ];
    presets.into_iter().map(|(name, puzzle)| (name, puzzle.expect("a preset is valid").into()))
}
