use jugs::FillCase;

use super::{VALID, most_pours};
use crate::shuffle::shuffled_arrays;

/// For variety, jugs come round a second time only when all have been used once.
pub fn cases(count: usize, max: u8, seed: u64, pours: u64) -> Vec<FillCase> {
    let (mut cases, mut spare) = (Vec::new(), Vec::new());
    for jugs in shuffled_arrays(max, seed).filter(|&jugs| pours <= most_pours(jugs)) {
        let mut matches = targets(jugs, pours).map(|target| FillCase { jugs, target });
        cases.extend(matches.next());
        if cases.len() == count {
            break;
        }
        spare.extend(matches.take(count - spare.len()));
    }
    cases.append(&mut spare);
    cases
}

/// The targets that no plan reaches in fewer moves, and that Fill's own plan reaches in just so many.
/// Against trying every amount, `amounts_taking` saves four fifths of the time for 60 moves.
fn targets(jugs: [u8; 3], pours: u64) -> impl Iterator<Item = u8> {
    let sizes = jugs.map(u64::from);
    let is_shown_so = move |&target: &u64| {
        target > 0 && jugs::fill_plan(sizes, target).expect(VALID).pours() == pours
    };
    jugs::amounts_taking(sizes, pours).expect(VALID).filter(is_shown_so).map(|target| target as u8)
}
