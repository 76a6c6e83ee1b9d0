//! Feeds files and standard input to the readers.

mod cases;
mod requests;
mod source;
mod threads;

pub use cases::answer_cases;
pub use requests::answer_requests;
pub use source::Source;
