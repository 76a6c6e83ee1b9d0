use super::bits::Bits;
use super::meter::Meter;
use crate::Error;
use crate::rules::Rules;
use crate::space::{BATCH, Column, Moves, Space, State};

/// Knows which states have been seen, and finds the moves to the others.
pub(super) struct Store {
    pub space: Box<dyn Space>,
    pub seen: Bits,
    /// The rest is room for one batch.
    moves: Moves,
    offered: Vec<u32>,
    columns: Vec<Column>,
}

/// A move to a state that is not seen.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    /// The index in the batch of the state that it starts from.
    pub from: usize,
    pub to: State,
    pub litres: u64,
}

impl Store {
    pub fn new(rules: Rules<'_>, space: Box<dyn Space>) -> Result<Self, Error> {
        let (seen, room) = (Bits::new(space.len())?, BATCH * rules.most_moves());
        let moves = Moves { len: 0, from: vec![0; room], to: vec![0; room], litres: vec![0; room] };
        let columns = vec![[0; BATCH]; rules.sizes.len()];
        Ok(Self { space, seen, moves, offered: vec![0; room], columns })
    }

    /// Makes some levels seen, and returns their state.
    pub fn see(&mut self, levels: &[u64]) -> Result<State, Error> {
        let state = self.space.number(levels)?;
        self.seen.cover(self.space.len())?;
        self.seen.insert(state);
        Ok(state)
    }

    /// A column of levels for each jug.
    #[inline]
    pub fn unpack(&mut self, batch: &[State]) -> &[Column] {
        self.space.unpack(batch, &mut self.columns);
        &self.columns
    }

    /// The offers of a batch. Each state's come in the order of its moves.
    #[inline(always)]
    pub fn offers(
        &mut self,
        batch: &[State],
        meter: &mut Meter<'_>,
    ) -> Result<impl ExactSizeIterator<Item = Offer> + use<'_>, Error> {
        self.space.expand(batch, &mut self.moves)?;
        self.seen.cover(self.space.len())?;
        let Moves { len, from, to, litres } = &self.moves;
        meter.work(BATCH + len)?;
        let offered = self.seen.missing(to, *len, &mut self.offered);
        let (from, to, litres) = (&from[..*len], &to[..*len], &litres[..*len]);
        Ok(offered.iter().map(move |&index| {
            let index = index as usize;
            Offer { from: from[index] as usize, to: to[index], litres: litres[index] }
        }))
    }
}
