//! The online judges' pouring problems.

mod format;

pub use format::{Case, Column, Format, Framing};
