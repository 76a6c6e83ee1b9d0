use std::rc::Rc;

use gloo::utils::window;
use jugs_kit::english::count;
use jugs_kit::{Order, Statement};
use yew::prelude::*;

use crate::english::sentence;
use crate::form::order::{Field, Jugs, OrderForm};
use crate::jobs::{Question, WorksheetJob};
use crate::parts::{Check, Done, Menu, TextField, Worker, picture, use_editor};
use crate::{Link, Playable, Sheet};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The one in the address.
    pub sheet: Sheet,
    pub on_edit: Callback<Option<Link>>,
}

#[component]
pub fn Worksheet(Props { sheet, on_edit }: &Props) -> Html {
    let on_edit = on_edit.reform(|it: Option<_>| it.map(Link::Worksheet));
    let edit = use_editor::<OrderForm>(sheet, on_edit);
    let form = &edit.form;
    let done = use_state(|| None::<Rc<Done<WorksheetJob>>>);
    let mut kinds = Jugs::OFFERED.to_vec();
    if !form.jugs.is_offered() {
        kinds.push((form.jugs, "As in the link"));
    }
    let on_show = *sheet;
    let set_key = edit
        .edits_or(|it, has_key| it.has_key = has_key, move |it| Some(on_show.with_key(it.has_key)));
    // Unticking the key makes no new job.
    let job = Rc::new(WorksheetJob(sheet.with_key(true)));
    html! {
        <div class="with-form">
            <section class="card form">
                <h1 tabindex="-1">{"Make a worksheet"}</h1>
                <div class="buttons">
                    <button class="primary" disabled={done.is_none() || edit.has_errors()}
                        onclick={|_| _ = window().print()}>{"Print"}</button>
                    <button onclick={edit.edits(|it, _| it.seed = it.seed.wrapping_add(1))}>{"Other exercises"}</button>
                </div>
                <Check id="key" label="With the key" checked={form.has_key} on_input={set_key} />
                <Menu<Jugs> id="jugs" label="Jugs in each exercise" choices={kinds} chosen={form.jugs}
                    error={edit.error(Field::Jugs)} on_input={edit.edits(OrderForm::choose)} />
                <TextField id="count" label="Exercises" value={form.count.clone()} help="They fit A4 and Letter."
                    is_one_number=true error={edit.error(Field::Count)} on_input={edit.sets(|it| &mut it.count)} />
                <TextField id="moves" label="Moves to solve each" value={form.moves.clone()} help="As in 6, or 3-8."
                    error={edit.error(Field::Moves)} on_input={edit.sets(|it| &mut it.moves)} />
                <TextField id="max-size" label="Largest jug" value={form.max_size.clone()} help="Larger jugs allow longer puzzles."
                    is_one_number=true error={edit.error(Field::MaxSize)} on_input={edit.sets(|it| &mut it.max_size)} />
            </section>
            <div class="result" inert={edit.has_errors()}>
                <Worker<WorksheetJob> {job} on_done={done.setter()} />
                if let Some(done) = &*done {
                    {exercises(&done.job.0.order(), &done.reply)}
                    if form.has_key { {key(&done.reply)} }
                }
            </div>
        </div>
    }
}

fn statement(question: &Question) -> Html {
    let Statement { given, goal, .. } = Statement::of(&question.puzzle);
    html! { <p><b>{format!("Get {goal}. ")}</b>{sentence(&given)}</p> }
}

fn exercises(order: &Order, questions: &[Question]) -> Html {
    let tap = if order.tap { ", fill a jug from the tap, or empty one down the drain" } else { "" };
    // Beside each other, many jugs would print too small, and many lines too tall for a page.
    let work =
        classes!("work", (order.jug_count > 3 || *order.moves.end() > 20).then_some("stacked"));
    let play = |it: &Question| Link::Play(Playable::Puzzle(it.puzzle.clone().into())).to_string();
    html! {
        <article class="paper exercises">
            <header>
                <h2>{"Pouring puzzles"}</h2>
                <span class="blank">{"Name"}</span><span class="blank short">{"Date"}</span>
            </header>
            <p class="rules">{format!(
                "In one move you may pour one jug into another{tap}. The jugs have no marks, so you pour \
                 until one is empty or the other is full. Write down what they hold after each move."
            )}</p>
            <ol>
                for question in questions {
                    <li>
                        {statement(question)}
                        <div class={work.clone()}>
                            {picture(&question.picture)}
                            <div class="lines">for _ in 0..question.key.len().max(8) { <span /> }</div>
                        </div>
                        <p class="note">
                            {format!("It can be done in {}. ", count(question.key.len() as u64, "move"))}
                            <a href={play(question)}>{"Play it"}</a>
                        </p>
                    </li>
                }
            </ol>
        </article>
    }
}

fn key(questions: &[Question]) -> Html {
    let steps = questions.iter().flat_map(|question| &question.key);
    let longest = steps.map(|step| step.chars().count()).max().unwrap_or(0);
    html! {
        <article class="paper key" style={format!("--longest-step:{longest}")}>
            <header><h2>{"Pouring puzzles: the key"}</h2></header>
            <p class="rules">{"Each move is followed by what the jugs then hold. Other plans may be just as short."}</p>
            <ol>
                for question in questions {
                    <li>
                        {statement(question)}
                        <p class="steps">for step in &question.key { <span>{step}</span> }</p>
                    </li>
                }
            </ol>
        </article>
    }
}
