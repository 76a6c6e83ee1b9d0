use std::mem::take;

use crate::space::{Bits, State};
use crate::{Result, memory};

/// The states on offer, by the litres that reach them: a radix heap, which gives up all its least
/// entries at once. A state is queued again for each offer, and [`Self::sweep`] drops the repeats.
///
/// Against a binary heap, it saves 45% of the time of a large search by litres.
pub(super) struct Queue {
    /// The litres of the last entries given up.
    now: u128,
    /// Bucket `n` holds the entries whose highest bit that differs from `now` is bit `n`.
    buckets: [Vec<Entry>; BUCKETS],
    occupied: u128,
    len: usize,
    /// How many states the search may reach before the next sweep.
    pub sweep_at: u64,
}

/// A plan has fewer than 2³² moves of less than 2⁶⁴ litres.
const BUCKETS: usize = 96;

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Entry {
    /// Only the low bits, since no entry is more than one move beyond `now`.
    litres: u64,
    state: State,
}

impl Entry {
    fn beyond(self, now: u128) -> u64 {
        self.litres.wrapping_sub(now as u64)
    }
}

impl Queue {
    pub fn new(sweep_at: u64) -> Self {
        Self { now: 0, buckets: [const { Vec::new() }; BUCKETS], occupied: 0, len: 0, sweep_at }
    }

    pub fn len(&self) -> u64 {
        self.len as u64
    }

    /// Offers a state for some litres more than `now`.
    #[inline(always)]
    pub fn push(&mut self, more: u64, state: State) -> Result {
        let litres = self.now + u128::from(more);
        let bucket = (litres ^ self.now).ilog2();
        self.occupied |= 1 << bucket;
        self.len += 1;
        memory::push(&mut self.buckets[bucket as usize], Entry { litres: litres as u64, state })
    }

    /// Gives up the cheapest states not yet `seen`, which they then are, and returns how many more
    /// litres they take than the last.
    pub fn pop(&mut self, seen: &mut Bits, mut give: impl FnMut(State) -> Result) -> Result<u64> {
        /// Larger buckets are freed, or each would keep the memory of a whole frontier.
        const KEPT: usize = 1 << 16;
        let before = self.now;
        while self.now == before && self.occupied != 0 {
            let bucket = self.occupied.trailing_zeros() as usize;
            self.occupied &= self.occupied - 1;
            let mut entries = take(&mut self.buckets[bucket]);
            self.len -= entries.len();
            entries.retain(|entry| !seen.contains(entry.state));
            let least = entries.iter().map(|entry| entry.beyond(self.now)).min();
            self.now += u128::from(least.unwrap_or(0));
            for entry in entries.drain(..) {
                match entry.beyond(self.now) {
                    0 if seen.insert(entry.state) => give(entry.state)?,
                    0 => {}
                    more => self.push(more, entry.state)?,
                }
            }
            if entries.capacity() <= KEPT {
                self.buckets[bucket] = entries;
            }
        }
        Ok((self.now - before) as u64)
    }

    /// Keeps only the cheapest entry of each state that is not `seen`, and leaves `seen` as it was.
    pub fn sweep(&mut self, seen: &mut Bits) {
        for bucket in &mut self.buckets {
            bucket.retain(|entry| !seen.contains(entry.state));
            bucket.sort_unstable_by_key(|entry| entry.beyond(self.now));
            bucket.retain(|entry| seen.insert(entry.state));
        }
        self.buckets.iter().flatten().for_each(|entry| seen.remove(entry.state));
        self.len = self.buckets.iter().map(Vec::len).sum();
    }
}
