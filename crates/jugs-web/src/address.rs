//! Keeps the browser's address and history in step with a form.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::Link;

/// One edit makes one entry of history, however many keys it takes, and even if it means nothing.
/// So Back always returns to what the form held before.
pub struct Address {
    /// The fragment, as it was last seen.
    seen: String,
    wanted: String,
    is_editing: bool,
    needs_entry: bool,
}

/// The present fragment with its `#`, or nothing.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

impl Address {
    /// WebKit refuses more than 100 changes in up to 30 seconds, so the keys of an edit are written
    /// only after such a pause. A change that is refused all the same is tried again after one.
    pub const PAUSE_MS: u32 = 350;

    pub fn now() -> Self {
        Self { seen: fragment(), wanted: fragment(), is_editing: false, needs_entry: false }
    }

    /// Takes a form's new meaning, if it has one.
    pub fn edit(&mut self, link: Option<&Link>) {
        if let Some(link) = link {
            self.wanted = link.to_string();
        }
        if !self.is_editing {
            (self.is_editing, self.needs_entry) = (true, true);
            self.write();
        }
    }

    pub fn end_edit(&mut self) {
        self.is_editing = false;
        self.write();
    }

    pub fn is_behind(&self) -> bool {
        self.needs_entry || self.seen != self.wanted
    }

    pub fn write(&mut self) {
        // The user may have followed a link, of which the page has yet to hear.
        if !self.is_behind() || fragment() != self.seen {
            return;
        }
        let (state, wanted) = (&JsValue::NULL, Some(&*self.wanted));
        if self.needs_entry {
            self.needs_entry = history().push_state_with_url(state, "", wanted).is_err();
        } else {
            _ = history().replace_state_with_url(state, "", wanted);
        }
        self.seen = fragment();
    }
}
