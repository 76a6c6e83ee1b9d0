use std::rc::Rc;

use crate::english::count;
use jugs_judge::{JUDGES, named};
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::Link;
use crate::jobs::{Judge, MOST_BYTES};
use crate::parts::{Done, Menu, TextField, Worker, save, sentence};

/// A field shows no more of a text, since laying out more would hold up the page.
const SHOWN_BYTES: usize = 8_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub on_edit: Callback<Link>,
    /// Without it, the judge's sample stands in.
    pub typed: Option<String>,
    pub on_type: Callback<Option<String>>,
}

#[component]
pub fn Judges(&Props { name, ref on_edit, ref typed, ref on_type }: &Props) -> Html {
    let judge = named(name).expect("a link names a judge");
    let done = use_state(|| None::<Rc<Done<Judge>>>);
    let input = typed.clone().unwrap_or_else(|| judge.input_text(judge.sample));
    let (on_done, on_input) = (done.setter(), on_type.reform(Some));
    let is_cut = head(&input) != input;
    let on_paste = on_input.filter_reform(move |event| whole_paste(event, is_cut));

    let is_too_long = input.len() > MOST_BYTES;
    let judged =
        done.as_ref().map(|done| &done.reply).filter(|_| !is_too_long && !input.trim().is_empty());
    let too_long = || {
        format!(
            "the input is over {} MB; the jugs command reads any length",
            MOST_BYTES / 1_000_000
        )
    };
    let mistake = judged.and_then(|it| it.fault.clone()).or(is_too_long.then(too_long));
    let note = judged.and_then(|it| it.note.as_deref()).map(sentence);
    let output = judged.map_or("", |it| &it.output);
    let kept = (*done).clone();
    let save_output =
        move |_| _ = kept.as_ref().inspect(|it| save("output.txt", "text/plain", &it.reply.output));
    html! {
        <section class="card judges">
            <h1 tabindex="-1">{"A judge’s expected output"}</h1>
            <Menu<&'static str> id="judge" label="Judge" chosen={name} on_input={on_edit.reform(Link::Judge)}
                choices={JUDGES.map(|judge| (judge.name, judge.title)).to_vec()} />
            <div class="halves">
                <div onpaste={move |event| _ = on_paste.emit(event)}>
                    <TextField id="input" label="Paste its input" rows=10 value={head(&input).to_owned()} {mistake}
                        readonly={is_cut} on_input={on_input.clone()}
                        help={note.unwrap_or_default() + " " + &rest(&input)} />
                    <div class="buttons">
                        <button onclick={on_input.reform(|_| String::new())}>{"Clear"}</button>
                        <button onclick={on_type.reform(|_| None)}>{"Use the sample"}</button>
                    </div>
                </div>
                <div>
                    <TextField id="output" label="The output" rows=10 value={head(output).to_owned()} readonly=true
                        on_input={Callback::noop()} help={rest(output)} />
                    <button disabled={output.is_empty()} onclick={save_output}>{"Save the output"}</button>
                </div>
            </div>
            if !is_too_long {
                <Worker<Judge> job={Rc::new(Judge { name: name.into(), input })} on_done={move |it| on_done.set(it)} />
            }
        </section>
    }
}

/// A paste that replaces the input and never reaches the field, as one of the two is too long to show.
fn whole_paste(event: Event, is_input_cut: bool) -> Option<String> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
    (is_input_cut || text.len() > SHOWN_BYTES).then(|| {
        event.prevent_default();
        text
    })
}

/// As much of a text as is shown: whole lines, if it has several.
fn head(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(SHOWN_BYTES)];
    if head == text { text } else { head.rsplit_once('\n').map_or(head, |(lines, _)| lines) }
}

fn rest(text: &str) -> String {
    if head(text) == text {
        return String::new();
    }
    let breaks = text.trim_end().bytes().filter(|&byte| byte == b'\n').count();
    format!("This is only the start of {}.", count(breaks as u64 + 1, "line"))
}
