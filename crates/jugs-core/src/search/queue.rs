use std::mem::take;

use super::State;

/// A radix heap, which gives up all its least entries at once. No rank may be pushed that is less
/// than the last one popped.
pub(super) struct Queue {
    last: u128,
    /// Bucket `n` holds the ranks whose highest bit that differs from `last` is bit `n − 1`.
    buckets: [Vec<Entry>; BUCKETS],
    occupied: u128,
}

/// A rank has at most 96 bits.
const BUCKETS: usize = 97;

#[derive(Clone, Copy)]
struct Entry(u128);

impl Entry {
    fn rank(self) -> u128 {
        self.0 >> State::BITS
    }
}

impl Queue {
    pub fn new() -> Self {
        Self { last: 0, buckets: [const { Vec::new() }; BUCKETS], occupied: 0 }
    }

    /// The rank that was popped last.
    pub fn last_rank(&self) -> u128 {
        self.last
    }

    pub fn clear(&mut self) {
        if take(&mut self.occupied) != 0 {
            self.buckets.iter_mut().for_each(Vec::clear);
        }
        self.last = 0;
    }

    #[inline]
    pub fn push(&mut self, rank: u128, state: State) {
        let bucket = u128::BITS - (rank ^ self.last).leading_zeros();
        self.buckets[bucket as usize].push(Entry(rank << State::BITS | u128::from(state)));
        self.occupied |= 1 << bucket;
    }

    /// Replaces `wave` with the states of least rank, and returns that rank.
    #[inline]
    pub fn pop_least(&mut self, wave: &mut Vec<State>) -> Option<u128> {
        /// Larger buckets are freed, or each would keep the memory of a whole frontier.
        const KEPT: usize = 1 << 10;
        let bucket = self.occupied.trailing_zeros() as usize;
        let mut entries = take(self.buckets.get_mut(bucket)?);
        self.occupied &= self.occupied - 1;
        self.last = entries.iter().map(|entry| entry.rank()).min()?;
        wave.clear();
        for entry in entries.drain(..) {
            if entry.rank() == self.last {
                wave.push(entry.0 as State);
            } else {
                self.push(entry.rank(), entry.0 as State);
            }
        }
        if entries.capacity() <= KEPT {
            self.buckets[bucket] = entries;
        }
        Some(self.last)
    }
}
