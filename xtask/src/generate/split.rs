use std::collections::BTreeMap;

use anyhow::Result;
use jugs_core::Puzzle;
use jugs_layout::split::{JUDGED, Key, MAX, judged_index, keys, look_up, row};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Array, embed};
use crate::{agree, with_progress};

/// The content of `split.bin`, which [`jugs_layout::split`] describes.
#[derive(Serialize, Deserialize)]
pub struct SplitTable {
    judged: Vec<u8>,
    rows: Vec<u8>,
    /// By bottle and smaller cup. A row with no solution in it is left out.
    row_starts: BTreeMap<[u8; 2], u16>,
}

/// The solver's fewest moves for every key, or 0 for no solution.
pub type SplitAnswers = BTreeMap<Key, u8>;

impl SplitTable {
    /// Solves every distinct input by search.
    pub fn solve() -> Result<SplitAnswers> {
        let solve = |key: Key| {
            let plan = Puzzle::split(key.map(u64::from))?.solve()?;
            Ok((key, plan.map_or(0, |plan| plan.pours()).try_into()?))
        };
        with_progress("solving Split", keys().collect()).map(solve).collect()
    }

    pub(super) fn compress(answers: &SplitAnswers) -> Result<Self> {
        let mut judged = vec![0; JUDGED];
        for (&key, &pours) in answers {
            judged_places(key).for_each(|place| judged[place] = pours);
        }

        let mut rows = Vec::new();
        let mut row_starts = BTreeMap::new();
        for [s, n, _] in keys().filter(|[_, n, m]| n == m) {
            let row = Vec::from_iter(row([s, n]).map(|m| answers[&[s, n, m]]));
            if row.iter().all(|&pours| pours == 0) {
                continue;
            }
            // Many a row is already there, as part of another.
            let start = rows.windows(row.len()).position(|part| part == row).unwrap_or_else(|| {
                rows.extend(&row);
                rows.len() - row.len()
            });
            row_starts.insert([s, n], start.try_into()?);
        }
        Ok(Self { judged, rows, row_starts })
    }

    /// Fails unless the table gives each of the solver's answers.
    pub fn prove(&self, answers: &SplitAnswers) -> Result<()> {
        for (&key, &solved) in answers {
            let in_row = look_up(key, &self.rows, |row| self.row_starts.get(&row).copied());
            let in_array = judged_places(key).map(|place| self.judged[place].into());
            for stored in in_array.chain([in_row.unwrap_or(0)]) {
                agree("split", key, stored, u64::from(solved))?;
            }
        }
        Ok(())
    }

    pub(super) fn to_rust(&self) -> String {
        let arrays = [
            Array { name: "SPLIT_JUDGED", doc: "The judge's inputs.", bytes: &self.judged },
            Array { name: "SPLIT_ROWS", doc: "The rows for any cups.", bytes: &self.rows },
        ];
        let mut map = phf_codegen::Map::new();
        for (&row, start) in &self.row_starts {
            map.entry(row, start.to_string());
        }
        format!(
            "{}\n/// Where the row of a bottle and a smaller cup starts, if any of it is solvable.\n\
             pub static SPLIT_ROW_STARTS: phf::Map<[u8; 2], u16> = {};\n",
            embed("split.bin", &arrays),
            map.build()
        )
    }

    pub(super) fn describe(&self, inputs: usize) -> String {
        format!(
            "Split\n  domain: S, N, M in 1..={MAX}\n  inputs: {}\n  \
             distinct inputs solved (N <= M <= S): {inputs}\n  rows: {}\n",
            u64::from(MAX).pow(3),
            self.row_starts.len(),
        )
    }
}

/// Where a key lies in the judge's array, with its cups either way round.
fn judged_places([s, n, m]: Key) -> impl Iterator<Item = usize> {
    [[s, n, m], [s, m, n]].into_iter().filter_map(|vessels| judged_index(vessels.map(u64::from)))
}
