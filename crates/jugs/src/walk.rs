//! What both kinds of plan share.

/// What flows in a move, from the levels of two jugs of which at least one takes part.
#[inline(always)]
pub(crate) fn litres_of_move(before: [u64; 2], after: [u64; 2]) -> u64 {
    before[0].abs_diff(after[0]).max(before[1].abs_diff(after[1]))
}

/// Makes a plan an iterator over its moves. It needs `get(index)` and a range of indices `ahead`.
macro_rules! walk_by_index {
    ($plan:ty, $move:ty) => {
        impl Iterator for $plan {
            type Item = $move;

            #[inline(always)]
            fn next(&mut self) -> Option<$move> {
                let index = self.ahead.next()?;
                self.get(index)
            }

            fn nth(&mut self, n: usize) -> Option<$move> {
                self.ahead.nth(n).and_then(|index| self.get(index))
            }

            fn last(mut self) -> Option<$move> {
                self.next_back()
            }

            fn count(self) -> usize {
                self.ahead.count()
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.ahead.size_hint()
            }
        }

        impl DoubleEndedIterator for $plan {
            fn next_back(&mut self) -> Option<$move> {
                self.ahead.next_back().and_then(|index| self.get(index))
            }

            fn nth_back(&mut self, n: usize) -> Option<$move> {
                self.ahead.nth_back(n).and_then(|index| self.get(index))
            }
        }

        impl core::iter::FusedIterator for $plan {}
    };
}

pub(crate) use walk_by_index;
