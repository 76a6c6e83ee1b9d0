use jugs::{BatchError, Error, Fill, FillCase, MAX_SIZE, SmallFill};
use jugs_core::{Puzzle, Survey};
use jugs_layout::Vectors;
use proptest::prelude::*;

use crate::{Case, cases, seeded};

#[test]
fn known_answers() {
    let half = MAX_SIZE / 2;
    for (jugs, target, poured, amount) in [
        ([2, 3, 4], 2, 2, 2),
        ([96, 97, 199], 62, 9859, 62),
        ([1, 85, 150], 49, 98, 49),
        ([10, 44, 66], 15, 94, 14),
        ([100, 101, 200], 150, 15050, 150),
        ([3, 5, 7], 6, 16, 6),
        ([3, 4, 5], 3, 3, 3),
        ([5, 7, 3], 2, 0, 0),
        ([3, 5, 8], 0, 0, 0),
        ([3, 5, 8], MAX_SIZE, 0, 8),
        ([3, MAX_SIZE, 8], 6, 12, 6),
        (
            [half - 1, half + 1, MAX_SIZE],
            half,
            374_999_999_999_999_999_250_000_000_000_000_001,
            half,
        ),
    ] {
        assert_eq!(jugs::fill(jugs, target), Ok(Fill { amount, poured }), "{jugs:?} {target}");
    }
}

#[test]
fn extreme_numbers_get_an_answer_or_the_right_error() {
    let numbers =
        [0, 1, 2, 199, 200, 201, 256, 1 << 32, MAX_SIZE - 1, MAX_SIZE, MAX_SIZE + 1, u64::MAX];
    for index in 0..numbers.len().pow(4) {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|n| numbers[index / numbers.len().pow(n) % numbers.len()]);
        let answer = jugs::fill([a, b, c], d);
        assert_eq!(answer, jugs::fill_plan([a, b, c], d).map(|plan| plan.answer()));
        if a.min(b).min(c) == 0 {
            assert_eq!(answer, Err(Error::ZeroJug));
        } else if a.max(b).max(c).max(d) > MAX_SIZE {
            assert_eq!(answer, Err(Error::TooLarge { limit: MAX_SIZE }));
        } else {
            assert!(answer.unwrap().amount <= c.min(d));
        }
    }
}

#[test]
fn every_target_just_beyond_the_table_matches_the_solver() {
    let mut survey = Survey::default();
    for c in [201, 210, 255] {
        for (a, b) in (1..=255).flat_map(|a| (a..=255).map(move |b| (a, b))) {
            for (target, reach) in (0..).zip(survey.fill([a, b, c])) {
                let expected = Fill { amount: reach.amount, poured: reach.poured };
                assert_eq!(jugs::fill([a, b, c].map(u64::from), target), Ok(expected));
            }
        }
    }
}

#[test]
fn a_batch_refuses_bad_input_before_it_writes() {
    let good = FillCase { jugs: [3, 5, 8], target: 4 };
    let too_large = Error::TooLarge { limit: 200 };
    for (bad, error) in [
        (FillCase { jugs: [3, 0, 8], target: 4 }, Error::ZeroJug),
        (FillCase { jugs: [3, 5, 201], target: 4 }, too_large),
        (FillCase { jugs: [3, 5, 8], target: 255 }, too_large),
    ] {
        let (mut cases, mut answers) = ([good; 300], [SmallFill::default(); 300]);
        cases[277] = bad;
        assert_eq!(
            jugs::fill_batch(&cases, &mut answers),
            Err(BatchError::Case { index: 277, error })
        );
        assert_eq!(answers, [SmallFill::default(); 300]);
        let alone = jugs::fill_batch(&[bad], &mut answers[..1]);
        assert_eq!(alone, Err(BatchError::Case { index: 0, error }));
    }
    assert_eq!(
        jugs::fill_batch(&[good], &mut []),
        Err(BatchError::Lengths { cases: 1, answers: 0 })
    );
}

fn assert_matches_solver(Case { jugs, target }: Case) {
    let solved = Puzzle::fill(jugs, target).unwrap().solve().unwrap().unwrap();
    let amount = solved.end().iter().copied().filter(|&level| level <= target).max().unwrap();
    assert_eq!(jugs::fill(jugs, target), Ok(Fill { amount, poured: solved.poured() }));
    assert_eq!(jugs::fill_plan(jugs, target).unwrap().pours(), solved.pours());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn jugs_up_to_two_million_match_the_solver(case in cases(2_000_000)) {
        assert_matches_solver(case);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn jugs_up_to_five_thousand_match_the_solver(case in cases(5_000)) {
        assert_matches_solver(case);
    }

    #[test]
    fn answers_scale_up_to_the_limit(
        Case { jugs, target } in prop_oneof![cases(2_000), cases(1 << 20), cases(1 << 50)],
        part in prop_oneof![Just(1), 1..1000_u64],
    ) {
        let factor = (MAX_SIZE / jugs.into_iter().max().unwrap() / part).max(1);
        let Fill { amount, poured } = jugs::fill(jugs, target).unwrap();
        let scaled = Fill { amount: amount * factor, poured: poured * u128::from(factor) };
        prop_assert_eq!(jugs::fill(jugs.map(|size| size * factor), target * factor), Ok(scaled));
    }

    #[test]
    fn batches_of_any_length_match_single_calls(
        numbers in prop::collection::vec(([1..=200_u8, 1..=200, 1..=200], 0..=200_u8), 0..600),
    ) {
        let cases: Vec<_> = numbers.into_iter().map(|(jugs, target)| FillCase { jugs, target }).collect();
        let mut answers = vec![SmallFill::default(); cases.len()];
        jugs::fill_batch(&cases, &mut answers).unwrap();
        for (case, &answer) in cases.iter().zip(&answers) {
            prop_assert_eq!(jugs::fill(case.sizes(), case.target.into()), Ok(answer.into()));
        }
        for vectors in Vectors::available() {
            let mut same = vec![SmallFill::default(); cases.len()];
            vectors.run(#[inline(always)] || jugs_data::fill_table().answer_batch(&cases, &mut same));
            prop_assert_eq!(&same, &answers, "{}", vectors.name());
        }
    }
}
