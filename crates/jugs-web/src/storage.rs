//! The browser's local storage, with the page's own memory for whatever that refuses.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;
use web_sys::js_sys::Date;

use crate::link::json;

/// Each key has the format's version, so that two releases never write over each other.
const PREFIX: &str = "jugs/1/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error(
        "This browser will not store your progress. It lasts until you close or reload the page."
    )]
    Refused,
    #[error("Some saved progress was damaged. It has been set aside, and the rest is as it was.")]
    Damaged,
}

thread_local! {
    static REFUSED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    static ERROR: Cell<Option<StorageError>> = const { Cell::new(None) };
}

/// What has gone wrong since this was last called.
pub fn take_error() -> Option<StorageError> {
    ERROR.take()
}

/// What cannot be read, or does not fit, moves to a key of its own, where nothing writes over it.
pub fn load<T: DeserializeOwned>(key: &str, fits: impl FnOnce(&T) -> bool) -> Option<T> {
    let key = format!("{PREFIX}{key}");
    let refused = REFUSED.with_borrow(|refused| refused.get(&key).cloned());
    let text = refused.or_else(|| local()?.get_item(&key).ok()?)?;
    let value = serde_json::from_str(&text).ok().filter(fits);
    if value.is_none() {
        ERROR.set(Some(StorageError::Damaged));
        if store(format!("{key}/damaged/{}", Date::now()), text) {
            _ = local()?.remove_item(&key);
        }
    }
    value
}

pub fn save(key: &str, value: &impl Serialize) {
    store(format!("{PREFIX}{key}"), json(value));
}

/// Says whether the browser took it.
fn store(key: String, text: String) -> bool {
    let is_stored = local().is_some_and(|local| local.set_item(&key, &text).is_ok());
    if is_stored {
        REFUSED.with_borrow_mut(|refused| refused.remove(&key));
    } else {
        REFUSED.with_borrow_mut(|refused| refused.insert(key, text));
        ERROR.set(Some(StorageError::Refused));
    }
    is_stored
}

fn local() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}
