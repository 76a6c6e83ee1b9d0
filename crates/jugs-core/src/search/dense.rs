use super::{Node, State, Store};
use crate::Move;

/// An array over the states of three jugs below 256 litres, with no tap. The first two levels are
/// the index, since the third jug holds the rest.
///
/// It is never wiped: an entry counts only if the node that it names agrees.
pub(crate) struct Dense(Box<[u16; 1 << 16]>);

impl Dense {
    pub fn new() -> Self {
        Self(Box::new([0; 1 << 16]))
    }
}

impl Store for Dense {
    type Key = u32;
    type Levels = [u64; 3];

    fn begin(&mut self, start: &[u64]) -> u32 {
        pack(start)
    }

    #[inline(always)]
    fn unpack(&self, key: u32) -> [u64; 3] {
        let [first, second, third, _] = key.to_le_bytes();
        [first.into(), second.into(), third.into()]
    }

    #[inline(always)]
    fn after(&self, key: u32, pour: Move) -> u32 {
        let mut levels = self.unpack(key);
        pour.apply(&mut levels);
        pack(&levels)
    }

    #[inline(always)]
    fn find_or_add<C>(&mut self, key: u32, nodes: &[Node<u32, C>]) -> Option<State> {
        let state = &mut self.0[usize::from(key as u16)];
        if nodes.get(usize::from(*state)).is_some_and(|node| node.key == key) {
            return Some(State::from(*state));
        }
        *state = nodes.len() as u16;
        None
    }
}

#[inline(always)]
fn pack(levels: &[u64]) -> u32 {
    (levels[0] | levels[1] << 8 | levels[2] << 16) as u32
}
