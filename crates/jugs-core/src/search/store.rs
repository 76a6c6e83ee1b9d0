use crate::Move;

/// A state's number, in order of discovery.
pub(crate) type State = u32;

/// A way to reach some levels.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))] // padding would cost up to a quarter more memory
pub(crate) struct Node<K, C> {
    pub key: K,
    pub cost: C,
    pub parent: State,
}

/// Packs levels into a key, and finds the state that has a key among the search's nodes.
pub(crate) trait Store {
    type Key: Copy;
    type Levels: AsRef<[u64]>;

    /// Forgets any earlier search, and returns the key of the start.
    fn begin(&mut self, start: &[u64]) -> Self::Key;

    fn unpack(&self, key: Self::Key) -> Self::Levels;

    /// The key that a move leads to.
    fn after(&self, key: Self::Key, pour: Move) -> Self::Key;

    /// The state that has this key. If there is none, the next node to be pushed must have it.
    fn find_or_add<C>(&mut self, key: Self::Key, nodes: &[Node<Self::Key, C>]) -> Option<State>;

    /// A hint that this key's cost is final.
    fn note_settled(&mut self, _key: Self::Key) {}

    /// Prepares to find the offers. It may drop those to settled keys, by moving the others to the
    /// front. Returns how many are left.
    fn sift<C: Copy>(
        &self,
        offers: &mut [Node<Self::Key, C>],
        _nodes: &[Node<Self::Key, C>],
    ) -> usize {
        offers.len()
    }
}
