use std::rc::Rc;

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
    pub input: AttrValue,
    pub on_input: Callback<AttrValue>,
}

#[component]
pub fn Judges(&Props { name, ref on_edit, ref input, ref on_input }: &Props) -> Html {
    let judge = named(name).expect("a link names a judge");
    let done = use_state(|| None::<Rc<Done<JudgeJob>>>);
    let is_paste_refused = use_state(|| false);
    let sample = AttrValue::from(judge.input_text(judge.sample));
    let is_blank = input.trim().is_empty();
    let to_answer = if is_blank { &sample } else { input };
    let job = Rc::new(JudgeJob { name: name.into(), input: to_answer.as_str().into() });

    let is_too_long = *is_paste_refused || input.len() > MOST_BYTES;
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
    let on_input = on_input.reform(move |input: String| {
        is_paste_refused.set(false);
        input.into()
    });
    // Ctrl+Z brings back what a button replaced. Chromium's own undo of that takes quadratic time.
    let replaced = use_mut_ref(|| None::<String>);
    let is_own = !is_blank && *input != sample;
    let puts_in = |text: AttrValue| {
        let replaced = replaced.clone();
        let own = is_own.then(|| input.clone());
        on_input.reform(move |_| {
            if let Some(own) = &own {
                replaced.replace(Some(own.to_string()));
            }
            text.to_string()
        })
    };
    let to_restore = replaced.clone();
    let onkeydown = on_input.filter_reform(move |key: KeyboardEvent| {
        let text = to_restore.borrow_mut().take_if(|_| is_undo(&key) && !is_own)?;
        key.prevent_default();
        Some(text)
    });
    let can_save = !output.is_empty() && done.as_ref().is_some_and(|done| done.job == job);
    let whole = output.clone();
    let save_output = move |_| save("output.txt", "text/plain", &whole);
    html! {
        <section class="card judges" tabindex="-1" onkeydown={move |key| _ = onkeydown.emit(key)}>
            <h1 tabindex="-1">{"A judge’s expected output"}</h1>
            <p class="note">{"Online judges set these problems to programmers. Here is what a right program prints."}</p>
            <Menu<&'static str> id="judge" label="Judge" chosen={name} on_input={on_edit.reform(|it| Some(Link::Judge(it)))}
                choices={JUDGES.map(|judge| (judge.name, title(judge).0)).to_vec()} />
            <p>{sentence(title(judge).1)}</p>
            <div class="buttons">
                <button class="primary" disabled={!can_save} onclick={save_output}>{"Save the output"}</button>
                <button onclick={puts_in(AttrValue::default())}>{"Clear"}</button>
                <button onclick={puts_in(sample.clone())}>{"Edit the sample"}</button>
            </div>
            <div class="halves" {onpaste}>
                <TextField id="input" label="Paste its input" rows=10 value={input} placeholder={sample} {error}
                    on_input={on_input.clone()} help={note} />
                <TextField id="output" label={if is_blank { "The sample’s output" } else { "The output" }} rows=10
                    value={shown.to_owned()} readonly=true on_input={Callback::noop()} help={about_output.unwrap_or_default()} />
            </div>
            if input.len() <= MOST_BYTES {
                <Worker<JudgeJob> {job} on_done={done.setter()} />
            }
        </section>
    }
}

/// Who sets the problem, and what it asks. Together they are too long for a phone's menu.
fn title(judge: &Judge) -> (&'static str, &'static str) {
    judge.title.split_once(": ").unwrap_or((judge.title, ""))
}

fn is_undo(key: &KeyboardEvent) -> bool {
    (key.ctrl_key() || key.meta_key()) && !key.shift_key() && key.key().eq_ignore_ascii_case("z")
}

fn pasted(event: &Event) -> Option<String> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()
}
