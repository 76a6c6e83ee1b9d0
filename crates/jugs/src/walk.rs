/// Makes a plan an iterator over its moves. It needs `get(index)` and a range of indices `ahead`.
macro_rules! walk_by_index {
    ($plan:ty, $move:ty) => {
        impl Iterator for $plan {
            type Item = $move;

            #[inline]
            fn next(&mut self) -> Option<$move> {
                self.ahead.next().and_then(|index| self.get(index))
            }

            fn nth(&mut self, n: usize) -> Option<$move> {
                self.ahead.nth(n).and_then(|index| self.get(index))
            }

            fn last(mut self) -> Option<$move> {
                self.next_back()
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
