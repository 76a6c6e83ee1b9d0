use std::fmt;

use derive_more::{Debug, Deref, DerefMut};
use tinyvec::ArrayVec;

use crate::MAX_JUGS;

/// Each jug's level: a slice that needs no allocation. It displays as `(0, 5)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deref, DerefMut)]
#[debug("{_0:?}")]
#[deref(forward)]
#[deref_mut(forward)]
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

impl<const JUGS: usize> PartialEq<[u64; JUGS]> for Levels {
    fn eq(&self, other: &[u64; JUGS]) -> bool {
        **self == *other
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(")?;
        for (jug, level) in self.iter().enumerate() {
            write!(f, "{}{level}", if jug == 0 { "" } else { ", " })?;
        }
        f.write_str(")")
    }
}
