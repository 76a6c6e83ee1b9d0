use std::cmp::Reverse;
use std::iter::zip;

use jugs::{FillCase, SmallFill};

use super::{VALID, most_pours};

/// The costliest compares least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priced {
    poured: Reverse<u16>,
    case: FillCase,
}

pub fn cases(count: usize, max: u8) -> Vec<FillCase> {
    let mut kept = Vec::new();
    // What a case must pour to be worth keeping. Large jugs go first, to raise it early.
    let mut bar = 0;
    let mut cases = Vec::new();
    let mut answers = vec![SmallFill::default(); max.into()];
    for c in (1..=max).rev() {
        // The most that each pair of empty jugs can pour, as far as is known. Many act alike.
        // Passing over those that cannot reach the bar saves 96% of the time.
        let mut ceilings = vec![vec![None; usize::from(c) + 1]; usize::from(c) + 1];
        for jugs @ [a, b, _] in (1..=max).flat_map(|a| (1..=max).map(move |b| [a, b, c])) {
            let [small, large] = [a.min(b).min(c), a.max(b).min(c)].map(usize::from);
            // No two moves in a row both pour more than the smaller jug holds.
            let ceiling = ceilings[small][large]
                .get_or_insert_with(|| most_pours(jugs) / 2 * (small + large) as u64);
            if *ceiling < bar.into() {
                continue;
            }
            cases.clear();
            cases.extend((1..=max).map(|target| FillCase { jugs, target }));
            jugs::fill_batch(&cases, &mut answers).expect(VALID);
            *ceiling = answers.iter().map(|answer| answer.poured).fold(0, u16::max).into();
            let worthy = zip(&cases, &answers).filter(|(_, answer)| answer.poured >= bar);
            for (&case, answer) in worthy {
                kept.push(Priced { poured: Reverse(answer.poured), case });
            }
            if kept.len() > 2 * count {
                bar = kept.select_nth_unstable(count - 1).1.poured.0 + 1;
                kept.truncate(count);
            }
        }
    }
    kept.sort_unstable();
    kept.into_iter().map(|priced| priced.case).collect()
}
