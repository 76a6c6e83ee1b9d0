//! The tables that `cargo xtask generate` writes. To answer puzzles, use the `jugs` crate.
//!
//! `jugs-layout` defines their format, and `manifest.txt` lists their sizes and hashes.

#![no_std]

include!("fill.rs");
include!("split.rs");

/// The bytes that Fill's table adds to a program.
pub fn fill_bytes() -> usize {
    FILL_PAGES.len() + FILL_LINES.len() + FILL_PATTERNS.len()
}

/// The bytes that Split's tables add to a program.
pub fn split_bytes() -> usize {
    let rows = size_of_val(SPLIT_ROWS.entries) + size_of_val(SPLIT_ROWS.disps);
    SPLIT_JUDGED.len() + SPLIT_OTHERS.len() + rows
}

/// One array of a bincode file, read in place. A file that is too short fails the build.
const fn section<const LEN: usize>(file: &'static [u8], start: usize) -> &'static [u8; LEN] {
    file.split_at(start).1.first_chunk().expect("run `cargo xtask generate`")
}
