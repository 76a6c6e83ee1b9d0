use derive_more::{Debug, Deref, DerefMut, Display};
use itertools::Itertools;
use tinyvec::ArrayVec;

use crate::MAX_JUGS;

/// Each jug's level: a slice that needs no allocation. It displays as `(0, 5)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deref, DerefMut, Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
#[display("({})", _0.iter().format(", "))]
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
