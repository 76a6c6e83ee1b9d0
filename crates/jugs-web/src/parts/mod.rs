//! What the views are made of.

mod editor;
mod fields;
mod shelf;
mod worker;

pub use editor::use_editor;
pub use fields::{Check, Menu, TextField};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
pub use shelf::{Choice, Shelf};
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;
pub use worker::{Done, SCRIPT_URL, Worker};
use yew::prelude::*;

/// One of the kit's pictures. They are drawn from numbers alone, so none holds anyone's text.
pub fn picture(svg: &str) -> Html {
    html! { <div class="picture">{Html::from_html_unchecked(svg.to_owned().into())}</div> }
}

/// Offers the user a file.
pub fn save(name: &str, media_type: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let anchor: HtmlAnchorElement =
        document().create_element("a").expect("`a` is a tag").unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // A browser may fetch it only once the user has chosen a folder.
    Timeout::new(60_000, move || drop(url)).forget();
}
