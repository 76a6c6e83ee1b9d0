//! The tables that `cargo xtask generate` writes. To answer puzzles, use the `jugs` crate.
//!
//! `jugs-layout` defines their format, and `manifest.txt` lists their sizes and hashes.

#![no_std]

use jugs_layout::fill::PatternTable;

include!("fill.rs");
include!("split.rs");

/// Fill's table.
#[inline(always)]
pub fn fill_table() -> PatternTable<'static> {
    PatternTable { pages: &FILL_PAGES, lines: &FILL_LINES, patterns: FILL_PATTERNS.as_chunks().0 }
}

/// The bytes that Fill's table adds to a program.
pub fn fill_bytes() -> usize {
    FILL_PAGES.len() + FILL_LINES.len() + FILL_PATTERNS.len()
}

/// The bytes that Split's tables add to a program, but for the index that phf keeps to itself.
pub fn split_bytes() -> usize {
    let starts = SPLIT_ROW_STARTS.len() * size_of::<([u8; 2], u16)>();
    SPLIT_JUDGED.len() + SPLIT_ROWS.len() + starts
}

/// One array of a bincode file, byte for byte. A file that is too short fails the build.
const fn section<const LEN: usize>(file: &[u8], start: usize) -> [u8; LEN] {
    *file.split_at(start).1.first_chunk().expect("run `cargo xtask generate`")
}
