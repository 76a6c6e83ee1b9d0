use std::collections::BTreeSet;
use std::iter::zip;

use anyhow::{Context, Result};
use itertools::Itertools;
use jugs_core::{Reached, Survey};
use jugs_layout::fill::{Fill, JugSet, MAX, PAGE_LEN, PAIRS, PatternTable, SLOTS, Slot};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Array, embed};
use crate::{agree, with_progress};

/// The content of `fill.bin`: the three arrays of a [`PatternTable`].
#[derive(Serialize, Deserialize)]
pub struct FillTable {
    pages: Vec<u8>,
    lines: Vec<u8>,
    patterns: Vec<[u8; 4]>,
}

/// Every jug set in the table, by `a`, then `b`, then `c`.
fn jug_sets() -> Vec<JugSet<u32>> {
    (1..=MAX.into()).array_combinations_with_replacement().map(JugSet::new).collect()
}

impl FillTable {
    /// Stores each jug set's pattern. Pairs of empty jugs take their turn by ratio, and share a
    /// page while it has room.
    pub(super) fn compress() -> Result<Self> {
        let mut sets = jug_sets();
        // The sort is stable, so the sets of a pair stay together.
        sets.sort_by(|x, y| (x.a * y.b).cmp(&(y.a * x.b)));

        let (mut pages, mut lines) = (vec![0; PAIRS], vec![0; SLOTS]);
        let mut patterns = Vec::new();
        let mut page = Vec::new();
        for pair in sets.chunk_by(|x, y| x.a == y.a && x.b == y.b) {
            let needed = BTreeSet::from_iter(pair.iter().copied().map(PatternTable::entry));
            if page.len() + needed.iter().filter(|new| !page.contains(*new)).count() > PAGE_LEN {
                page.resize(PAGE_LEN, [0; 4]);
                patterns.append(&mut page);
            }
            for &jugs in pair {
                let slot = Slot::of(jugs);
                let pattern = PatternTable::entry(jugs);
                let line = page.iter().position(|&old| old == pattern).unwrap_or_else(|| {
                    page.push(pattern);
                    page.len() - 1
                });
                pages[slot.pair()] = (patterns.len() / PAGE_LEN).try_into()?;
                lines[slot.index()] = line.try_into()?;
            }
        }
        patterns.append(&mut page);
        Ok(Self { pages, lines, patterns })
    }

    /// Solves every distinct input by search, and fails unless the table unpacks to that answer.
    /// Returns how many there are.
    pub fn prove(&self) -> Result<u64> {
        let table = PatternTable {
            pages: self.pages[..].try_into().context("the table has the wrong number of pairs")?,
            lines: self.lines[..].try_into().context("the table has the wrong number of lines")?,
            patterns: &self.patterns,
        };
        let prove_set = |survey: &mut Survey, jugs @ JugSet { a, b, c }: JugSet<u32>| {
            let stored = table.pattern(jugs);
            let answers = survey.fill([a as u8, b as u8, c as u8]);
            for (d, Reached { amount, poured, .. }) in zip(0..c, answers) {
                let unpacked = Fill::branchless(jugs.map(i64::from), stored, d.into());
                let solved = Fill { amount: amount.try_into()?, poured: poured.try_into()? };
                agree("fill", [a, b, c, d], unpacked, solved)?;
            }
            Ok(u64::from(c))
        };
        with_progress("solving Fill", jug_sets()).map_init(Survey::default, prove_set).sum()
    }

    pub(super) fn to_rust(&self) -> String {
        let bytes = self.patterns.as_flattened();
        let arrays = [
            Array { name: "FILL_PAGES", doc: "Each pair's page of patterns.", bytes: &self.pages },
            Array { name: "FILL_LINES", doc: "Each jug set's line on it.", bytes: &self.lines },
            Array { name: "FILL_PATTERNS", doc: "The pages, at four bytes a line.", bytes },
        ];
        embed("fill.bin", &arrays)
    }

    pub(super) fn describe(&self, inputs: u64) -> String {
        let patterns: BTreeSet<_> = self.patterns.iter().filter(|&&line| line != [0; 4]).collect();
        format!(
            "Fill\n  domain: a, b, c, d in 1..={MAX}\n  inputs: {}\n  \
             distinct inputs solved (a <= b <= c, 0 <= d < c): {inputs}\n  \
             lines: {SLOTS}\n  patterns: {}\n  pages: {}\n",
            u64::from(MAX).pow(4),
            patterns.len(),
            self.patterns.len().div_ceil(PAGE_LEN),
        )
    }
}
