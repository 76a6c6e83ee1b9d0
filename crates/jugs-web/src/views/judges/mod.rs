mod input;

use std::rc::Rc;

pub use input::{Edit, Input};
use jugs_judge::{JUDGES, Judge, named};
use jugs_kit::english::count;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::Link;
use crate::english::sentence;
use crate::jobs::{JudgeJob, MOST_BYTES, too_long};
use crate::parts::{Done, Menu, TextField, Worker, save};

/// No more of an output is shown, since it is laid out again at each key.
const SHOWN_BYTES: usize = 20_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub on_edit: Callback<Option<Link>>,
    /// While it is blank, the judge's sample stands in.
    pub input: Input,
    pub on_input: Callback<Edit>,
}

#[component]
pub fn Judges(&Props { name, ref on_edit, ref input, ref on_input }: &Props) -> Html {
    let judge = named(name).expect("a link names a judge");
    let done = use_state(|| None::<Rc<Done<JudgeJob>>>);
    let is_paste_refused = use_state(|| false);
    let sample = AttrValue::from(judge.input_text(judge.sample));
    let is_blank = input.is_blank();
    let to_answer = if is_blank { &sample } else { &input.text };
    let job = Rc::new(JudgeJob { name: name.into(), input: to_answer.as_str().into() });

    let is_too_long = *is_paste_refused || input.text.len() > MOST_BYTES;
    let reply = done.as_ref().map(|done| &done.reply).filter(|_| !is_too_long);
    let error =
        reply.and_then(|it| it.output.clone().err()).or(is_too_long.then(|| too_long("input")));
    let note = reply.and_then(|it| it.note.as_deref()).map(sentence).unwrap_or_default();
    let output = reply.and_then(|it| it.output.clone().ok()).unwrap_or_default();
    let shown = &output[..output.floor_char_boundary(SHOWN_BYTES)];
    let lines = || count(output.lines().count() as u64, "line");
    let about_output =
        (*shown != *output).then(|| format!("This is only the start. Save all {}.", lines()));

    let refuse = is_paste_refused.setter();
    let onpaste = move |event: Event| {
        // Laying it out would take far longer than refusing it.
        if pasted(&event).is_some_and(|text| text.len() > MOST_BYTES) {
            event.prevent_default();
            refuse.set(true);
        }
    };
    let on_input = on_input.reform(move |edit| {
        is_paste_refused.set(false);
        edit
    });
    let sends = |edit: Edit| on_input.reform(move |_| edit.clone());
    let can_save = !output.is_empty() && done.as_ref().is_some_and(|done| done.job == job);
    let whole = output.clone();
    let save_output = move |_| save("output.txt", "text/plain", &whole);
    html! {
        <section class="card judges">
            <h1 tabindex="-1">{"A judge’s expected output"}</h1>
            <p class="note">{"Online judges set these problems to programmers. Here is what a right program prints."}</p>
            <Menu<&'static str> id="judge" label="Judge" chosen={name} on_input={on_edit.reform(|it| Some(Link::Judge(it)))}
                choices={JUDGES.map(|judge| (judge.name, title(judge).0)).to_vec()} />
            <p>{sentence(title(judge).1)}</p>
            <div class="buttons">
                <button class="primary" disabled={!can_save} onclick={save_output}>{"Save the output"}</button>
                <button onclick={sends(Edit::Replace(AttrValue::default()))}>{"Clear"}</button>
                <button onclick={sends(Edit::Replace(sample.clone()))}>{"Edit the sample"}</button>
                <button aria-disabled={(!input.can_bring_back()).to_string()} onclick={sends(Edit::BringBack)}>
                    {"Bring back my input"}
                </button>
            </div>
            <div class="halves" {onpaste}>
                <TextField id="input" label="Paste its input" rows=10 value={&input.text} placeholder={sample} {error}
                    on_input={on_input.reform(|text: String| Edit::Typed(text.into()))} help={note} />
                <TextField id="output" label={if is_blank { "The sample’s output" } else { "The output" }} rows=10
                    value={shown.to_owned()} readonly=true on_input={Callback::noop()} help={about_output.unwrap_or_default()} />
            </div>
            if input.text.len() <= MOST_BYTES {
                <Worker<JudgeJob> {job} on_done={done.setter()} />
            }
        </section>
    }
}

/// Who sets the problem, and what it asks. Together they are too long for a phone's menu.
fn title(judge: &Judge) -> (&'static str, &'static str) {
    judge.title.split_once(": ").unwrap_or((judge.title, ""))
}

fn pasted(event: &Event) -> Option<String> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()
}
