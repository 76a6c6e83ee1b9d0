//! What the views are made of.

mod editor;
mod fields;
mod shelf;
mod worker;

pub use editor::use_editor;
pub use fields::{Check, Menu, TextField};
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use jugs_kit::{Names, Puzzle};
pub use shelf::{Hands, Shelf};
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;
pub use worker::{Done, Worker, set_script as set_worker_script};
use yew::prelude::*;

/// One of the kit's pictures. They are drawn from numbers alone, so none holds anyone's text.
pub fn picture(svg: &str) -> Html {
    html! { <div class="picture">{Html::from_html_unchecked(svg.to_owned().into())}</div> }
}

/// Hands the user a file.
pub fn save(name: &str, media_type: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let anchor: HtmlAnchorElement =
        document().create_element("a").expect("`a` is a tag").unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
}

/// What a screen reader says of the jugs after a move. Each sentence starts with a space.
pub fn holdings(puzzle: &Puzzle, levels: &[u64]) -> String {
    let names = Names::of(puzzle);
    let holding = |(jug, level)| format!(" {} holds {level}.", names.jug(jug));
    levels.iter().enumerate().map(holding).collect()
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut chars = clause.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}
