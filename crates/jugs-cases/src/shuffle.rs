//! A seeded order in which nothing repeats and nothing is stored. It is written here, not taken from
//! a random-number crate, so that no upgrade can change what a seed means.

/// Each number below `len`, which is at most 2⁶³, once, in an order that the seed decides.
///
/// ```
/// assert_eq!(jugs_cases::permutation(5, 7).sum::<u64>(), 10);
/// ```
pub fn permutation(len: u64, seed: u64) -> impl Iterator<Item = u64> {
    // A few bits at least, or the rounds would have too little to stir.
    let bits = len.next_power_of_two().ilog2().max(8);
    let mask = (1 << bits) - 1;
    let keys = [1, 2, 3, 4].map(|round| stir(stir(seed).wrapping_add(round)));
    // Adding, multiplying by an odd number and folding the high half down are each one-to-one.
    let round = move |number: u64, key: u64| {
        let number = number.wrapping_add(key >> 32).wrapping_mul(key | 1) & mask;
        number ^ number >> (bits / 2)
    };
    (0..=mask).map(move |number| keys.into_iter().fold(number, round)).filter(move |&n| n < len)
}

/// The items in an order that the seed decides.
///
/// ```
/// let mut order = jugs_cases::shuffled(&[1, 2, 3, 4, 5], 7);
/// order.sort();
/// assert_eq!(order, [1, 2, 3, 4, 5]);
/// ```
pub fn shuffled<T: Copy>(items: &[T], seed: u64) -> Vec<T> {
    permutation(items.len() as u64, seed).map(|index| items[index as usize]).collect()
}

/// Every array of numbers in `1..=max` once, in an order that the seed decides.
pub(crate) fn shuffled_arrays<const N: usize>(max: u8, seed: u64) -> impl Iterator<Item = [u8; N]> {
    let base = u32::from(max);
    permutation(base.pow(N as u32).into(), seed).map(move |index| {
        let mut index = index as u32;
        std::array::from_fn(|_| {
            let digit = index % base;
            index /= base;
            digit as u8 + 1
        })
    })
}

/// One step of Steele, Lea and Flood's SplitMix64.
pub(crate) fn stir(seed: u64) -> u64 {
    let x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
