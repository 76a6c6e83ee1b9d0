//! Whatever grows with the states is allocated here, so that a failure is an error and no abort.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::Hash;

use foldhash::fast::FixedState;

use crate::{Error, Result};

pub(crate) type Map<K, V> = HashMap<K, V, FixedState>;

#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result {
    items.try_reserve(more).map_err(|_| Error::OutOfMemory)
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result {
    if items.len() == items.capacity() {
        reserve(items, 1)?;
    }
    items.push(item);
    Ok(())
}

#[inline]
pub(crate) fn entry<K: Hash + Eq, V>(map: &mut Map<K, V>, key: K) -> Result<Entry<'_, K, V>> {
    map.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    Ok(map.entry(key))
}

/// The system backs a large run of zeros only where it is written.
pub(crate) fn zeros<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::allocation::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}
