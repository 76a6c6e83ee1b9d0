use std::collections::BTreeSet;
use std::sync::Arc;

use crate::Move;

/// The states that no move may enter. Clones share them, and having none allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Avoided(Option<Arc<ListAndSet>>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct ListAndSet {
    list: Vec<Vec<u64>>,
    set: BTreeSet<Vec<u64>>,
}

impl Avoided {
    pub fn insert(&mut self, levels: &[u64]) {
        let states = Arc::make_mut(self.0.get_or_insert_default());
        if states.set.insert(levels.to_vec()) {
            states.list.push(levels.to_vec());
        }
    }

    pub fn list(&self) -> &[Vec<u64>] {
        self.0.as_ref().map_or(&[], |states| &states.list)
    }

    /// Whether a move from these levels enters one.
    #[inline]
    pub fn bars(&self, levels: &[u64], pour: Move) -> bool {
        self.0.as_ref().is_some_and(|states| {
            let mut after = levels.to_vec();
            pour.apply(&mut after);
            states.set.contains(&after)
        })
    }
}
