use jugs::{Error, MAX_SIZE};
use jugs_core::Puzzle;

#[test]
fn known_answers() {
    for (vessels, pours) in [
        ([7, 4, 3], None),
        ([4, 1, 3], Some(3)),
        ([10, 6, 5], Some(1)),
        ([6, 2, 2], None),
        ([100, 1, 100], Some(100)),
        ([100, MAX_SIZE, 1], Some(100)),
        ([101, 7, 9], None),
        ([MAX_SIZE, 1, MAX_SIZE - 1], Some(MAX_SIZE - 1)),
    ] {
        assert_eq!(jugs::split(vessels), Ok(pours), "{vessels:?}");
    }
}

#[test]
fn errors_are_told_apart() {
    assert_eq!(jugs::split([4, 0, 4]), Err(Error::ZeroJug));
    assert_eq!(jugs::split([u64::MAX; 3]), Err(Error::TooLarge { limit: MAX_SIZE }));
    assert_eq!(jugs::split([102, 51, 52]), Err(Error::NeedsSearch));
}

#[test]
fn the_formula_matches_the_solver() {
    for vessels in (90..=300).flat_map(|s| (1..s).map(move |n| [s, n, s - n])) {
        let solved = Puzzle::split(vessels).unwrap().solve().unwrap();
        assert_eq!(jugs::split(vessels), Ok(solved.map(|plan| plan.pours())), "{vessels:?}");
    }
}
