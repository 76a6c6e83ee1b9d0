use core::iter::zip;

use jugs_layout::fill::{Answer, JugSet};

use super::{FillCase, SmallFill, Vectors, look_up, table};
use crate::BatchError;

/// Below this many cases that need pouring, vectors cost more to load than they save.
const FEW: usize = 4;

/// A stage for short batches, which a long one would take longer to clear than to answer.
const SHORT_STAGE: usize = 16;

/// The longest batch that is answered in short stages.
const SHORT_BATCH: usize = 3 * SHORT_STAGE;

/// Enough cases to overlap their table reads, and few enough to number in a byte.
const LONG_STAGE: usize = 256;

/// Answers many Fill cases at once, several times as fast as one by one.
///
/// Every number must be at most [`FILL_TABLE_MAX`](crate::FILL_TABLE_MAX). Batches of 256 or more
/// run at full speed.
///
/// ```
/// use jugs::{FillCase, SmallFill};
///
/// let cases = [FillCase { jugs: [2, 3, 4], target: 2 }, FillCase { jugs: [96, 97, 199], target: 62 }];
/// let mut answers = [SmallFill::default(); 2];
/// jugs::fill_batch(&cases, &mut answers)?;
/// assert_eq!(answers[1], SmallFill { amount: 62, poured: 9859 });
/// # Ok::<(), jugs::BatchError>(())
/// ```
#[inline]
pub fn fill_batch(cases: &[FillCase], answers: &mut [SmallFill]) -> Result<(), BatchError> {
    let open = || cases.iter().filter(|case| is_open(case)).count();
    if cases.len() >= FEW && (cases.len() > SHORT_BATCH || open() >= FEW) {
        return Vectors::widest().fill_batch(cases, answers);
    }
    check(cases, answers)?;
    for (case, answer) in zip(cases, answers) {
        *answer = if is_open(case) {
            let JugSet { a, b, c } = JugSet::new(case.jugs.map(u32::from));
            let best = look_up(a, b, c, case.target.into());
            SmallFill { amount: best.amount as u16, poured: best.poured as u16 }
        } else {
            at_start(case)
        };
    }
    Ok(())
}

/// Whether a case needs pouring. Half of them ask for all the water or more, and do not.
#[inline(always)]
fn is_open(case: &FillCase) -> bool {
    case.target < case.jugs[2]
}

#[inline(always)]
fn at_start(case: &FillCase) -> SmallFill {
    SmallFill { amount: case.jugs[2].into(), poured: 0 }
}

/// A batch on whatever vectors the caller is compiled for.
#[inline(always)]
pub(super) fn answer(cases: &[FillCase], answers: &mut [SmallFill]) -> Result<(), BatchError> {
    check(cases, answers)?;
    if cases.len() <= SHORT_BATCH {
        answer_in_stages::<SHORT_STAGE>(cases, answers);
    } else {
        answer_in_stages::<LONG_STAGE>(cases, answers);
    }
    Ok(())
}

#[inline(always)]
fn check(cases: &[FillCase], answers: &[SmallFill]) -> Result<(), BatchError> {
    // A fold with no early exit vectorises. The culprit is sought only when there is one.
    let is_valid = cases.iter().fold(true, |valid, case| valid & case.is_in_table());
    if is_valid && cases.len() == answers.len() { Ok(()) } else { find_fault(cases, answers) }
}

#[cold]
fn find_fault(cases: &[FillCase], answers: &[SmallFill]) -> Result<(), BatchError> {
    if cases.len() != answers.len() {
        return Err(BatchError::Lengths { cases: cases.len(), answers: answers.len() });
    }
    for (index, case) in cases.iter().enumerate() {
        FillCase::new(case.sizes(), case.target.into())
            .map_err(|error| BatchError::Case { index, error })?;
    }
    Ok(())
}

/// Gathers each stage's open cases, unpacks those, and puts their answers in place.
#[inline(always)]
fn answer_in_stages<const STAGE: usize>(cases: &[FillCase], answers: &mut [SmallFill]) {
    let (mut open, mut places) = ([u32::from_le_bytes([1, 1, 1, 0]); STAGE], [0; STAGE]);
    let mut unpacked = [Answer { amount: 0, poured: 0 }; STAGE];
    for (cases, answers) in zip(cases.chunks(STAGE), answers.chunks_mut(STAGE)) {
        let places = answer_at_start(cases, answers, &mut places);
        for (open, &place) in zip(&mut open, places) {
            let FillCase { jugs: [a, b, c], target } = cases[usize::from(place)];
            *open = u32::from_le_bytes([a, b, c, target]);
        }
        table().answer_batch(&open, places.len(), &mut unpacked);
        for (&place, &Answer { amount, poured }) in zip(places, &unpacked) {
            answers[usize::from(place)] = SmallFill { amount, poured };
        }
    }
}

/// Answers every case as if it needed no pouring, and returns the places of those that do.
#[inline(always)]
fn answer_at_start<'a, const STAGE: usize>(
    cases: &[FillCase],
    answers: &mut [SmallFill],
    places: &'a mut [u8; STAGE],
) -> &'a [u8] {
    let mut open = [false; STAGE];
    for ((case, answer), open) in zip(zip(cases, answers), &mut open) {
        (*answer, *open) = (at_start(case), is_open(case));
    }
    let mut count = 0;
    for (place, open) in open.into_iter().enumerate() {
        places[count % STAGE] = place as u8;
        count += usize::from(open);
    }
    &places[..count]
}
