use anyhow::Result;
use indicatif::ParallelProgressIterator;
use jugs_core::Puzzle;
use jugs_layout::split::{JUDGED, Key, MAX, judged_index, keys, row};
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
        let mut judged = [0; JUDGED];
        for &Entry { key: [s, n, m], pours } in &self.0 {
            let places = [[s, n, m], [s, m, n]].map(|vessels| judged_index(vessels.map(u64::from)));
            places.into_iter().flatten().for_each(|place| judged[place] = pours);
        }

        let (mut rows, mut others) = (String::new(), Vec::<u8>::new());
        for solvable in self.0.chunk_by(|x, y| x.key[..2] == y.key[..2]) {
            let [s, n, _] = solvable[0].key;
            let pours = |m| solvable.iter().find(|it| it.key[2] == m).map_or(0, |it| it.pours);
            let row: Vec<u8> = row([s, n]).map(pours).collect();
            // Many a row is already there, as part of another.
            let start =
                others.windows(row.len()).position(|part| part == row).unwrap_or_else(|| {
                    others.extend(&row);
                    others.len() - row.len()
                });
            rows += &format!("    [{s}u8, {n}u8] => {start},\n");
        }
        // Only the macro suits whichever layout a user's build gives phf.
        format!(
            "/// The fewest moves, or 0 for none, where the bottle exactly fills both cups.\n\
             pub static SPLIT_JUDGED: [u8; {JUDGED}] = {judged:?};\n\n\
             /// The same for any cups, in rows.\n\
             pub static SPLIT_OTHERS: [u8; {}] = {others:?};\n\n\
             /// Where the row of a bottle and a smaller cup starts, if any of it is solvable.\n\
             pub static SPLIT_ROWS: phf::Map<[u8; 2], u16> = phf::phf_map! {{\n{rows}}};\n",
            others.len(),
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
