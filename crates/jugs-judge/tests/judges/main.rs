//! The judges, against their statements and the live solver.

mod answers;
mod extremes;
mod programs;
mod recipes;
mod reviews;

use jugs_judge::{Case, Judge};

fn judge(name: &str) -> &'static Judge {
    jugs_judge::named(name).unwrap()
}

fn case([a, b, c]: [u64; 3]) -> Case {
    Case([a, b, c, 0])
}

fn answer(name: &str, cases: &[Case]) -> String {
    judge(name).answer_text(cases).unwrap()
}
