//! The four views, and the frame that chooses among them by the address.

mod app;
mod judges;
mod picker;
mod plan;
mod play;
mod round;
mod solve;
mod worksheet;

pub use app::App;
