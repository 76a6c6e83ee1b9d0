//! The page. `cargo xtask web` builds it into one file.
//!
//! Its `views` run on the main thread. Whatever may take long they hand as `jobs` to a worker, which
//! runs this same module.

mod address;
mod english;
mod form;
mod jobs;
mod link;
mod parts;
mod playable;
mod problem;
mod progress;
mod sheet;
mod storage;
mod views;
mod way_back;

use std::ops::ControlFlow;

pub use link::{Link, LinkError};
pub use playable::Playable;
pub use problem::Problem;
pub use sheet::Sheet;
use wasm_bindgen::prelude::*;

/// Shows the page. At `script_url` is the loader's own text, with which a worker starts.
#[wasm_bindgen]
pub fn show(script_url: String) {
    parts::SCRIPT_URL.get_or_init(|| script_url);
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has it");
    yew::Renderer::<views::App>::with_root(root).render();
}

/// Does a job in a worker. Meanwhile `report` hears how many states a search has reached.
#[wasm_bindgen]
pub fn work(job: &str, report: &web_sys::js_sys::Function) -> String {
    /// The page shows no smaller step.
    const STEP: u64 = 100_000;
    let mut last = 0;
    jobs::run(job, &mut |states| {
        if std::mem::replace(&mut last, states / STEP) != states / STEP {
            _ = report.call1(&JsValue::NULL, &(states as f64).into());
        }
        // A search is stopped only by ending its worker.
        ControlFlow::Continue(())
    })
}
