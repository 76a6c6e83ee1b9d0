//! Keeps the browser's address and history in step with a form.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::{Event, HtmlInputElement, InputEvent};
use yew::TargetCast;

use crate::progress::Wins;
use crate::{Link, LinkError, way_back};

/// One edit makes one entry of history, however many keys it takes. While the form has an error, the
/// address is as it was before the edit, so it never keeps what was half typed.
pub struct Address {
    /// What the page shows. The browser's address follows it.
    pub link: Result<Link, LinkError>,
    /// The fragment, as it was last seen.
    seen: String,
    wanted: String,
    edit: Option<Edit>,
    needs_entry: bool,
    /// Whether the last key deleted some text.
    was_deleting: bool,
}

/// An edit that is not yet finished.
struct Edit {
    before: Link,
    has_error: bool,
}

/// The present fragment with its `#`, or nothing.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Opens a view anew, even at the present address, where browsers differ on what they report.
pub fn follow(to: &str) {
    way_back::leave_by(None);
    if to == fragment() {
        _ = Event::new("popstate").and_then(|event| window().dispatch_event(&event));
    } else {
        _ = window().location().set_hash(to);
    }
}

impl Address {
    /// WebKit refuses more than 100 changes in up to 30 seconds, so the keys of an edit are written
    /// only after such a pause. A change that is refused all the same is tried again after one.
    pub const PAUSE_MS: u32 = 350;

    /// The browser's address. One without a fragment gets that of the game to take up, since that
    /// differs from player to player.
    pub fn now() -> Self {
        let seen = fragment();
        let wanted = if seen.is_empty() {
            Link::Play(Wins::load().resume()).to_string()
        } else {
            seen.clone()
        };
        let link = wanted.parse();
        let mut address =
            Self { link, seen, wanted, edit: None, needs_entry: false, was_deleting: false };
        address.write();
        address
    }

    /// Takes a form's new meaning, or `None` for an error.
    pub fn edit(&mut self, meaning: Option<Link>) {
        let Ok(present) = self.link.clone() else { return };
        if self.edit.is_none() {
            self.needs_entry = true;
            self.write();
        }
        let before = self.edit.take().map_or(present, |edit| edit.before);
        let has_error = meaning.is_none();
        let link = meaning.unwrap_or_else(|| before.clone());
        self.wanted = link.to_string();
        self.link = Ok(link);
        self.edit = Some(Edit { before, has_error });
    }

    /// An edit that has left an error goes on until that is mended.
    pub fn finish_edit(&mut self) {
        self.edit.take_if(|edit| !edit.has_error);
        self.write();
    }

    pub fn is_behind(&self) -> bool {
        self.needs_entry || self.seen != self.wanted
    }

    /// Whoever pauses, and then deletes or types over some text, has finished one edit and begins
    /// another. Whoever pauses and types on is only slow.
    pub fn before_key(&mut self, key: Key) {
        if key != Key::Adds && !self.was_deleting && !self.is_behind() {
            self.finish_edit();
        }
        self.was_deleting = key == Key::Deletes;
    }

    pub fn write(&mut self) {
        // The user may have followed a link, of which the page has yet to hear.
        if !self.is_behind() || fragment() != self.seen {
            return;
        }
        let wanted = Some(&*self.wanted);
        if self.needs_entry {
            way_back::leave_by(None);
            self.needs_entry = history().push_state_with_url(&JsValue::NULL, "", wanted).is_err();
        } else {
            _ = history().replace_state_with_url(&JsValue::NULL, "", wanted);
        }
        self.seen = fragment();
    }
}

/// What a key is about to do to a field's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Adds,
    Deletes,
    TypesOver,
}

impl Key {
    pub fn of(before_input: &InputEvent) -> Self {
        // A text area has its selection in the same properties.
        let field = before_input.target_unchecked_into::<HtmlInputElement>();
        if before_input.input_type().starts_with("delete") {
            Self::Deletes
        } else if field.selection_start() != field.selection_end() {
            Self::TypesOver
        } else {
            Self::Adds
        }
    }
}
