//! The judges, against their statements and the live solver.

mod answers;
mod recipes;
mod reviews;

use jugs_judge::{Case, Judge};
use jugs_kit::Printer;

fn judge(name: &str) -> &'static dyn Judge {
    jugs_judge::named(name).unwrap()
}

fn case([a, b, c]: [u64; 3]) -> Case {
    Case([a, b, c, 0])
}

fn answer(name: &str, cases: &[Case]) -> String {
    Printer::collect(|out| judge(name).answer(cases, out)).unwrap()
}
