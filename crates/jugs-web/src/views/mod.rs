//! The four views, and the frame that chooses among them by the address.

mod app;
mod judges;
mod play;
mod solve;
mod worksheet;

pub use app::App;
