use std::fmt;
use std::ops::{Deref, DerefMut};

use itertools::Itertools;
use tinyvec::ArrayVec;

use crate::MAX_JUGS;

/// Each jug's level: a slice that needs no allocation. It displays as `(0, 5)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Levels(ArrayVec<[u64; MAX_JUGS]>);

impl Levels {
    /// A copy of some levels.
    ///
    /// # Panics
    ///
    /// If there are more than [`MAX_JUGS`].
    #[inline]
    pub fn new(given: &[u64]) -> Self {
        Self(given.try_into().expect("a puzzle has no more jugs"))
    }
}

impl Deref for Levels {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Levels {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl<const JUGS: usize> PartialEq<[u64; JUGS]> for Levels {
    fn eq(&self, other: &[u64; JUGS]) -> bool {
        **self == *other
    }
}

impl fmt::Debug for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.iter().format(", "))
    }
}
