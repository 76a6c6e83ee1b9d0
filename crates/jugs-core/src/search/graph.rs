use super::bits::Bits;
use super::progress::Progress;
use crate::Error;
use crate::rules::Rules;
use crate::space::{BATCH, Column, Moves, Needed, Space, State};

/// The states and the moves between them. It knows which states have been seen.
pub(super) struct Graph {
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

impl Graph {
    pub fn new(rules: Rules<'_>, space: Box<dyn Space>) -> Result<Self, Error> {
        let (seen, room) = (Bits::new(space.len())?, BATCH * rules.most_moves());
        let columns = vec![[0; BATCH]; rules.sizes.len()];
        Ok(Self { space, seen, moves: Moves::new(room), offered: vec![0; room], columns })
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
        progress: &mut Progress<'_>,
    ) -> Result<impl Iterator<Item = Offer> + use<'_>, Error> {
        self.expand(batch, Needed::All, progress)?;
        let Moves { len, from, to, litres } = &self.moves;
        let (from, to, litres) = (&from[..*len], &to[..*len], &litres[..*len]);
        Ok(self.seen.missing(to, &mut self.offered).iter().map(move |&index| {
            let index = index as usize;
            Offer { from: from[index] as usize, to: to[index], litres: litres[index] }
        }))
    }

    /// Makes seen the states that a batch offers, and returns them. Against whole offers, that
    /// saves a quarter of the time of a large search by moves.
    #[inline]
    pub fn see_offered(
        &mut self,
        batch: &[State],
        progress: &mut Progress<'_>,
    ) -> Result<&[State], Error> {
        self.expand(batch, Needed::To, progress)?;
        Ok(self.seen.insert_all(&self.moves.to[..self.moves.len], &mut self.offered))
    }

    #[inline(always)]
    fn expand(
        &mut self,
        batch: &[State],
        needed: Needed,
        progress: &mut Progress<'_>,
    ) -> Result<(), Error> {
        self.space.expand(batch, &mut self.moves, needed)?;
        self.seen.cover(self.space.len())?;
        progress.work(BATCH + self.moves.len)
    }
}
