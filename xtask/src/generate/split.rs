use anyhow::Result;
use indicatif::ParallelProgressIterator;
use jugs_core::Puzzle;
use jugs_layout::split::{JUDGED, Key, MAX, judged_index, keys};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::progress;

/// The content of `split.bin`: the solvable inputs, in order of their keys.
#[derive(Serialize, Deserialize)]
pub(super) struct SplitTable(Vec<Entry>);

#[derive(Serialize, Deserialize)]
struct Entry {
    key: Key,
    pours: u8,
}

impl SplitTable {
    pub fn solve() -> Result<Self> {
        let solve = |key: Key| -> Result<Option<Entry>> {
            let Some(plan) = Puzzle::split(key.map(u64::from))?.solve()? else { return Ok(None) };
            Ok(Some(Entry { key, pours: plan.pours().try_into()? }))
        };
        let keys: Vec<Key> = keys().collect();
        let bar = progress("solving Split", keys.len());
        let entries = keys.into_par_iter().progress_with(bar).map(solve);
        entries.filter_map(Result::transpose).collect::<Result<_>>().map(Self)
    }

    pub fn to_rust(&self) -> String {
        let (mut judged, mut others) = ([0; JUDGED], phf_codegen::Map::new());
        for &Entry { key, pours } in &self.0 {
            let [s, n, m] = key.map(u64::from);
            if let [Some(one), Some(swapped)] = [[s, n, m], [s, m, n]].map(judged_index) {
                (judged[one], judged[swapped]) = (pours, pours);
            } else {
                others.entry(key, pours.to_string());
            }
        }
        format!(
            "/// The fewest moves, or 0 for none, where the bottle exactly fills both cups.\n\
             pub static SPLIT_JUDGED: [u8; {JUDGED}] = {judged:?};\n\n\
             /// The fewest moves for each other solvable bottle, smaller cup and larger cup.\n\
             pub static SPLIT_OTHERS: phf::Map<[u8; 3], u8> = {};\n",
            others.build()
        )
    }

    pub fn describe(&self) -> String {
        format!(
            "Split\n  domain: S, N, M in 1..={MAX}\n  inputs: {}\n  \
             distinct inputs solved (N <= M <= S): {}\n  solvable, and stored: {}\n",
            u64::from(MAX).pow(3),
            keys().count(),
            self.0.len(),
        )
    }
}
