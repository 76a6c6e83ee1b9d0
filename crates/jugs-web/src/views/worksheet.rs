use std::rc::Rc;

use crate::english::count;
use gloo::utils::window;
use yew::prelude::*;

use crate::form::Form;
use crate::form::sheet::{Field, SheetForm};
use crate::jobs::Exercise;
use crate::parts::{Check, Done, TextField, Worker, picture, sentence, use_editor};
use crate::{Link, Sheet};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The last that the form held without a mistake, or the one in the link.
    pub sheet: Sheet,
    pub on_edit: Callback<Link>,
}

#[component]
pub fn Worksheet(Props { sheet, on_edit }: &Props) -> Html {
    let edit = use_editor::<SheetForm>(sheet, on_edit.reform(Link::Worksheet));
    let (form, done) = (&edit.form, use_state(|| None::<Rc<Done<Sheet>>>));
    let seed = form.seed;
    let shuffle = edit.sets(|it| &mut it.seed).reform(move |_| seed.wrapping_add(1));
    let on_done = done.setter();
    html! {
        <div class="with-form">
            <section class="card form">
                <h1 tabindex="-1">{"Make a worksheet"}</h1>
                <div class="pairs">
                    <TextField id="count" label="Exercises" value={form.count.clone()}
                        mistake={edit.beside(Field::Count)} on_input={edit.sets(|it| &mut it.count)} />
                    <TextField id="moves" label="Moves to solve" value={form.moves.clone()} help="As in 6, or 3-8."
                        mistake={edit.beside(Field::Moves)} on_input={edit.sets(|it| &mut it.moves)} />
                    <TextField id="jug-count" label="Jugs in each" value={form.jug_count.clone()}
                        mistake={edit.beside(Field::JugCount)} on_input={edit.sets(|it| &mut it.jug_count)} />
                    <TextField id="max-size" label="Largest jug" value={form.max_size.clone()}
                        mistake={edit.beside(Field::MaxSize)} on_input={edit.sets(|it| &mut it.max_size)} />
                </div>
                <Check id="tap" label="A tap and a drain" checked={form.tap} on_input={edit.sets(|it| &mut it.tap)} />
                <div class="buttons">
                    <button class="primary" disabled={done.is_none() || edit.mistake.is_some()}
                        onclick={|_| _ = window().print()}>{"Print"}</button>
                    <button onclick={shuffle}>{"Other exercises"}</button>
                </div>
                <p class="note">{"It fits A4 and Letter. The key starts on a page of its own."}</p>
            </section>
            <div class="result">
                if SheetForm::of(sheet).read().is_ok() {
                    <Worker<Sheet> job={Rc::new(sheet.clone())} on_done={move |it| on_done.set(it)} />
                }
                if let Some(done) = &*done { {pages(&done.job, &done.reply, edit.mistake.is_some())} }
            </div>
        </div>
    }
}

fn pages(sheet: &Sheet, exercises: &[Exercise], inert: bool) -> Html {
    let tap = if sheet.tap { ", fill a jug from the tap, or empty one down the drain" } else { "" };
    let question = |Exercise { given, goal, .. }: &Exercise| {
        html! { <p><b>{format!("Get {goal}. ")}</b>{sentence(given)}</p> }
    };
    // Beside each other, many jugs would print too small, and many lines too tall for a page.
    let work = classes!("work", (sheet.jug_count > 3 || sheet.moves[1] > 20).then_some("stacked"));
    let steps = exercises.iter().flat_map(|exercise| &exercise.key);
    let longest = steps.map(|step| step.chars().count()).max().unwrap_or(0);
    html! { <>
        <article class="paper exercises" {inert}>
            <header>
                <h2>{"Pouring puzzles"}</h2>
                <span class="blank">{"Name"}</span><span class="blank short">{"Date"}</span>
            </header>
            <p class="rules">{format!(
                "In one move you may pour one jug into another{tap}. The jugs have no marks, so you pour \
                 until one is empty or the other is full. Write down what they hold after each move."
            )}</p>
            <ol>
                for exercise in exercises {
                    <li>
                        {question(exercise)}
                        <div class={work.clone()}>
                            {picture(&exercise.picture)}
                            <div class="lines">for _ in 0..exercise.par.max(8) { <span /> }</div>
                        </div>
                        <p class="note">{format!("It can be done in {}.", count(exercise.par, "move"))}</p>
                    </li>
                }
            </ol>
        </article>
        <article class="paper key" style={format!("--longest-step:{longest}")} {inert}>
            <header><h2>{"Pouring puzzles: the key"}</h2></header>
            <p class="rules">{"Each move is followed by what the jugs then hold. Other plans may be just as short."}</p>
            <ol>
                for exercise in exercises {
                    <li>
                        {question(exercise)}
                        <p class="steps">for step in &exercise.key { <span>{step}</span> }</p>
                    </li>
                }
            </ol>
        </article>
    </> }
}
