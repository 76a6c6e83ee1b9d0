//! Puzzles and answers in JSON. `docs/json.md` has the schema.

mod answer;
pub mod place;
mod request;
mod spec;
mod whole;

pub use answer::Json;
pub use request::{Request, RequestError};
pub use spec::Spec;
pub use whole::Whole;
