use itertools::Itertools;
use jugs::FillCase;

use super::{VALID, case, shuffled_fills};
use crate::shuffled;

/// Inputs on which published solutions go wrong.
const TRAPS: [[u8; 4]; 5] =
    [[1, 85, 150, 49], [10, 44, 66, 15], [8, 36, 52, 34], [46, 138, 190, 120], [25, 100, 150, 101]];

/// Past this many cases the kinds are well covered, and the rest need only pour something.
const MOST_BY_KIND: usize = 1_000;

/// How many cases to look through for rare kinds, which small jugs may lack altogether.
const PATIENCE: usize = 100_000;

/// What a case would catch.
#[derive(Clone, Copy)]
enum Kind {
    /// A plan with fewer moves pours more litres.
    ShortcutCostsMore,
    /// The best plan first empties the full jug.
    Mirrored,
    /// The target is out of reach, and the amount below it takes pouring.
    FallsBack,
    Exact,
    /// A jug is larger than all the water, and there is something to pour.
    Oversized,
    /// The target is all the water, or more.
    TargetTooHigh,
    /// Only 0 can be reached.
    Nothing,
}

impl Kind {
    /// Each kind's part of a hundred cases, in the order above.
    const SHARES: [usize; 7] = [16, 12, 26, 28, 8, 6, 4];

    fn of(FillCase { jugs, target }: FillCase) -> Self {
        let sizes @ [a, b, c] = jugs.map(u64::from);
        let target = u64::from(target);
        let plan = jugs::fill_plan(sizes, target).expect(VALID);
        match plan.answer().amount {
            _ if target >= c => Self::TargetTooHigh,
            0 => Self::Nothing,
            amount if jugs::fewest_pours(sizes, amount).expect(VALID) < Some(plan.pours()) => {
                Self::ShortcutCostsMore
            }
            _ if a.max(b) > c => Self::Oversized,
            _ if plan.strategy().opening > 0 => Self::Mirrored,
            amount if amount < target => Self::FallsBack,
            _ => Self::Exact,
        }
    }
}

pub fn cases(count: usize, max: u8, seed: u64) -> Vec<FillCase> {
    let mut fixed = shuffled(&traps_and_edges(max), seed);
    fixed.truncate(count / 5);

    let by_kind = (count - fixed.len()).min(MOST_BY_KIND);
    let mut wanted = Kind::SHARES.map(|share| (share * by_kind + 50) / 100);
    let mut chosen = fixed.clone();
    let mut spare = Vec::new();
    let others = shuffled_fills(max, seed).filter(|case| !fixed.contains(case));
    for (seen, case) in others.enumerate() {
        let is_wanted = if seen < PATIENCE && wanted != [0; _] {
            let left = &mut wanted[Kind::of(case) as usize];
            let has_room = *left > 0;
            *left = left.saturating_sub(1);
            has_room
        } else {
            pours_something(&case)
        };
        if is_wanted {
            chosen.push(case);
            if chosen.len() == count {
                break;
            }
        } else if spare.len() < count.max(PATIENCE) {
            spare.push(case);
        }
    }
    if chosen.len() < count {
        spare.sort_by_key(|case| !pours_something(case));
        chosen.extend(spare.into_iter().take(count - chosen.len()));
    }

    // A mistake in a run's first case would hide behind a trivial one.
    let mut cases = shuffled(&chosen, seed);
    let first = cases.iter().position(pours_something).unwrap_or(0);
    cases.swap(0, first);
    cases
}

fn pours_something(case: &FillCase) -> bool {
    jugs::fill(case.jugs.map(u64::from), case.target.into()).expect(VALID).poured > 0
}

fn traps_and_edges(max: u8) -> Vec<FillCase> {
    let half = max / 2;
    let most = max - 1;
    let edges = [
        [1, 1, 1, 1],
        [1, 1, 1, max],
        [1, 1, max, max],
        [max, max, max, max],
        [max, max, max, most],
        // A jug at the limit takes part in the pouring.
        [1, max, max, half],
        [max, 1, max, half],
        [most, max, max, 1],
        [max, most, max, 1],
        // The longest plan and the two costliest answers.
        [1, most, max, half],
        [half, half + 1, max, half + half / 2],
        [half.saturating_sub(1), half + 1, max, half],
    ];
    let fits = |numbers: &[u8; 4]| numbers.iter().all(|number| (1..=max).contains(number));
    TRAPS.into_iter().chain(edges).filter(fits).map(case).sorted_unstable().dedup().collect()
}
