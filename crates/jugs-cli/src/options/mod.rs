//! The options that several commands share, and tips for those that are refused.

mod puzzle;
mod rules;
mod show;
mod tips;

pub use puzzle::PuzzleArgs;
pub use rules::{OF_ONE_PUZZLE, RulesArgs, unit};
pub use show::ShowArgs;
pub use tips::{tell_about_order, tip};
