//! Feeds files and standard input to the readers.

mod cases;
mod open;
mod requests;
mod threads;

pub use cases::answer_cases;
pub use open::Input;
pub use requests::answer_requests;
