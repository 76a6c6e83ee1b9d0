use std::collections::BTreeSet;

use jugs_cases::{Error, Mix, Recipe};
use jugs_judge::{Case, JUDGES};

use crate::{answer, case, judge};

fn cases(name: &str, mix: Mix, count: usize, max_size: Option<u64>) -> Result<Vec<Case>, Error> {
    Ok(judge(name).cases(&Recipe { count, seed: 5, mix, max_size })?.iter().collect())
}

fn fewest_moves(case: Case) -> i64 {
    answer("pour1", &[case]).trim().parse().unwrap()
}

#[test]
fn a_domain_is_swept_shuffled_and_counted_alike() {
    // Split's count is a triangular number; the others are sums over pairs of sizes.
    let counts: [u64; JUDGES.len()] = [1296, 15, 216, 161, 49, 216];
    for (judge, count) in JUDGES.into_iter().zip(counts) {
        let domain = judge.domain.up_to(6);
        let (mut swept, mut shuffled): (Vec<_>, Vec<_>) =
            (domain.sweep().collect(), domain.shuffled(1).collect());
        assert_eq!((domain.count(), swept.len() as u64), (count, count), "{}", judge.name);
        assert!(swept.is_sorted_by_key(|case| case.0.into_iter().max()));
        swept.sort();
        shuffled.sort();
        assert_eq!(swept, shuffled);
    }
}

#[test]
fn every_mix_gives_legal_and_different_cases() {
    for judge in JUDGES {
        let (name, domain) = (judge.name, judge.domain);
        assert!(judge.traps().iter().chain(judge.sample).all(|&case| domain.allows(case)));
        assert!(judge.extremes().into_iter().all(|case| domain.allows(case)));
        let count = domain.most_cases.min(40);
        for mix in [Mix::Tricky, Mix::Uniform, Mix::Costliest] {
            for size in [domain.largest, 15] {
                let cases = cases(name, mix, count, Some(size)).unwrap();
                assert!(cases.iter().all(|&case| domain.up_to(size).allows(case)), "{name}");
                assert_eq!(BTreeSet::from_iter(cases).len(), count, "{name} {mix:?}");
            }
        }
    }
}

#[test]
fn the_costliest_and_each_difficulty_miss_no_case() {
    let mut all: Vec<_> = judge("pour1").domain.up_to(4).sweep().map(fewest_moves).collect();
    all.sort_by_key(|&moves| -moves);
    let costliest = cases("pour1", Mix::Costliest, 64, Some(4)).unwrap();
    assert_eq!(costliest.into_iter().map(fewest_moves).collect::<Vec<_>>(), all);

    let domain = judge("uva571").domain.up_to(25);
    for moves in 0..60 {
        let is_fair = |&case: &Case| answer("uva571", &[case]).lines().count() == moves + 1;
        let like = domain.sweep().filter(|&case| fewest_moves(case) == moves as i64);
        let like: BTreeSet<_> = like.filter(is_fair).collect();
        let make = |count| cases("uva571", Mix::Difficulty(moves as u32), count, Some(25));
        assert_eq!(BTreeSet::from_iter(make(like.len()).unwrap()), like);
        assert!(matches!(make(like.len() + 1), Err(Error::TooFew { .. })));
    }
}

#[test]
fn rare_cases_are_found_in_the_whole_domain() {
    for moves in [1, 2, 6, 79_900] {
        let cases = cases("pour1", Mix::Difficulty(moves), 100, None).unwrap();
        assert!(cases.into_iter().all(|case| fewest_moves(case) == i64::from(moves)));
    }
    let costliest = cases("pour1", Mix::Costliest, 1, None).unwrap()[0];
    assert_eq!(fewest_moves(costliest), fewest_moves(case([39_999, 40_000, 20_000])));
    for (mix, amounts) in [(Mix::Costliest, 201), (Mix::Difficulty(7), 7)] {
        let list = answer("boj2251", &cases("boj2251", mix, 1, None).unwrap());
        assert_eq!(list.split(' ').count(), amounts);
    }
}

#[test]
fn what_the_judge_could_not_send_is_refused() {
    assert_eq!(cases("pour1", Mix::Tricky, 101, None), Err(Error::PastCap { limit: 100 }));
    assert_eq!(cases("poj3414", Mix::Tricky, 2, None), Err(Error::PastCap { limit: 1 }));
    assert_eq!(cases("uva571", Mix::Uniform, 1, Some(1001)), Err(Error::MaxSize { limit: 1000 }));
    for (name, length) in [("pour1", 7), ("pour1", 80_002), ("boj2251", 1), ("boj2251", 202)] {
        let none = Err(Error::TooFew { wanted: 1, found: 0 });
        assert_eq!(cases(name, Mix::Difficulty(length), 1, None), none);
    }
}
