//! Back returns to the link by which a view was left, which its entry of history holds.
//!
//! The browser's own scrolling cannot do that, since a view is drawn anew, and much of it only once a
//! worker has replied.

use gloo::utils::{body, document, history};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit, ScrollRestoration};

/// Notes the address of the link by which the present entry is left, or that it is left in another way.
pub fn leave_by(link: Option<String>) {
    // WebKit allows only so many changes.
    if link != left_by() {
        _ = history().replace_state(&link.into(), "");
    }
}

fn left_by() -> Option<String> {
    history().state().ok()?.as_string()
}

/// Waits for the link to be drawn, until it is dropped.
pub struct WayBack {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
}

impl WayBack {
    /// Sets out from the heading of a view that has just been opened, if it was left by a link.
    pub fn find() -> Option<Self> {
        _ = history().set_scroll_restoration(ScrollRestoration::Manual);
        let link = left_by()?;
        focus(&link);
        let on_change = Closure::<dyn Fn()>::new(move || focus(&link));
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
        let changes = MutationObserverInit::new();
        changes.set_child_list(true);
        changes.set_subtree(true);
        observer.observe_with_options(&body(), &changes).ok()?;
        Some(Self { observer, _on_change: on_change })
    }
}

impl Drop for WayBack {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// That also scrolls to it. Once the focus has left the heading, it stays where the user puts it.
fn focus(link: &str) {
    let is_at_heading = document().active_element().is_some_and(|it| it.local_name() == "h1");
    if is_at_heading
        && let Ok(Some(anchor)) = document().query_selector(&format!("main a[href='{link}']"))
    {
        _ = anchor.unchecked_into::<HtmlElement>().focus();
    }
}
