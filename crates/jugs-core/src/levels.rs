use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::MAX_JUGS;

/// Each jug's level: a slice that needs no allocation. It displays as `(0, 5)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Levels {
    jugs: usize,
    levels: [u64; MAX_JUGS],
}

impl Levels {
    /// A copy of some levels.
    ///
    /// # Panics
    ///
    /// If there are more than [`MAX_JUGS`].
    #[inline]
    pub fn new(given: &[u64]) -> Self {
        let mut levels = [0; MAX_JUGS];
        levels[..given.len()].copy_from_slice(given);
        Self { jugs: given.len(), levels }
    }
}

impl Deref for Levels {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.levels[..self.jugs]
    }
}

impl DerefMut for Levels {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.levels[..self.jugs]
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
        f.write_str("(")?;
        for (jug, level) in self.iter().enumerate() {
            write!(f, "{}{level}", if jug == 0 { "" } else { ", " })?;
        }
        f.write_str(")")
    }
}
