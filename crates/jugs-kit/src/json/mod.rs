//! Puzzles and answers in JSON. `docs/json.md` has the schema.

mod amounts;
mod answer;
mod request;

pub use answer::Json;
pub use request::Request;
