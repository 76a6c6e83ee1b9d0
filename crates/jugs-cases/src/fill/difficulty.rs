use jugs::FillCase;
use jugs_layout::fill::{JugSet, Route};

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

/// The targets that take exactly so many pours. Each shows at the end of some route of that length.
fn targets(jugs: [u8; 3], pours: u64) -> impl Iterator<Item = u8> {
    let sizes = jugs.map(u64::from);
    let ends = Route::all(JugSet::new(sizes), pours).map(|route| route.levels_after(pours));
    (0..ends.as_flattened().len()).filter_map(move |index| {
        let (earlier, level) = (&ends.as_flattened()[..index], ends.as_flattened()[index]);
        let is_new = level > 0 && !earlier.contains(&level);
        (is_new && jugs::fewest_pours(sizes, level).expect(VALID) == Some(pours))
            .then_some(level as u8)
    })
}
