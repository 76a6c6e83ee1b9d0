//! Drives the built page in three browsers, and compares its answers with the native libraries'.
//! `cargo xtask web --test` builds it and runs these.

mod chromium;
mod driver;
mod frame;
mod judges;
mod layout;
mod page;
mod play;
mod solve;
mod worksheet;

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use driver::{Browser, Driver};
use jugs_kit::{Order, Puzzle, Request};
use jugs_web::{Link, Playable};
use libtest_mimic::{Arguments, Trial};
use page::Page;

/// A test, with its name.
type Journey = (&'static str, fn(&Page));

/// Lists a module's tests. One that is left out is dead code, which the compiler reports.
macro_rules! journeys {
    ($($name:ident),* $(,)?) => {
        pub const JOURNEYS: &[crate::Journey] = &[$((concat!(module_path!(), "::", stringify!($name)), $name)),*];
    };
}
use journeys;

fn main() -> ExitCode {
    let everywhere = [
        frame::JOURNEYS,
        play::JOURNEYS,
        solve::JOURNEYS,
        worksheet::JOURNEYS,
        judges::JOURNEYS,
        layout::JOURNEYS,
    ]
    .concat();
    // A browser takes seconds to start, so one that has passed a test is kept for the next.
    let kept = Arc::new(Mutex::new(None::<Page>));
    let mut trials = Vec::new();
    for browser in [Browser::Chromium, Browser::Firefox, Browser::WebKit] {
        let own = if browser == Browser::Chromium { chromium::JOURNEYS } else { &[] };
        for &(name, journey) in everywhere.iter().chain(own) {
            let kept = kept.clone();
            let attempt = move || {
                let page = kept.lock().unwrap().take().filter(|page| page.0.browser == browser);
                let page = page.unwrap_or_else(|| Page(Driver::start(browser)));
                page.reset();
                journey(&page);
                page.assert_no_faults();
                *kept.lock().unwrap() = Some(page);
            };
            let run = move || {
                again_if_webkit_crashes(attempt);
                Ok(())
            };
            let name = name.replacen("browser", &format!("{browser:?}").to_lowercase(), 1);
            trials.push(Trial::test(name, run).with_ignored_flag(true));
        }
    }
    libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials)
        .exit_code()
}

/// WebKitGTK 2.50 can crash in its JavaScript engine, rarely and for no known cause. A second crash
/// fails the test, and any other fault does so at once.
fn again_if_webkit_crashes(attempt: impl Fn()) {
    const CRASHES: [&str; 2] = ["Could not parse script result", "page crash or hang"];
    let Err(failure) = panic::catch_unwind(AssertUnwindSafe(&attempt)) else { return };
    let message = failure.downcast_ref::<String>().map_or("", String::as_str);
    if !CRASHES.iter().any(|crash| message.contains(crash)) {
        panic::resume_unwind(failure);
    }
    eprintln!("WebKit crashed, so the test runs once more.");
    attempt();
}

const DIE_HARD: &str = r#"{"jugs":[3,5],"tap":true,"target":4}"#;

const WIDE: &str =
    r#"{"jugs":[999999999999999999,1000000000000000000],"tap":true,"target":500000000000000000}"#;
const MANY: &str = r#"{"jugs":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16],"tap":true,"total":3}"#;

/// The keys that win it at par.
const DIE_HARD_KEYS: &str = "tbbaadbatbba";

fn puzzle(json: &str) -> Puzzle {
    json.parse::<Request>().unwrap().puzzle
}

fn play(json: &str) -> Link {
    Link::Play(Playable::Puzzle(puzzle(json).into()))
}

fn solve(json: &str) -> Link {
    Link::Solve(puzzle(json).into())
}

/// What the Worksheets tab starts with.
fn order() -> Order {
    Order { moves: 3..=8, max_size: 15, ..Order::new(6, 3) }
}
