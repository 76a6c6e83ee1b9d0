use super::progress::Progress;
use crate::Result;
use crate::rules::Rules;
use crate::space::{BATCH, Bits, Column, Offer, Space, State};

/// The states and the moves between them. It knows which states have been seen.
pub(super) struct Graph {
    pub space: Box<dyn Space>,
    pub seen: Bits,
    /// The rest is room for one batch.
    offers: Vec<Offer>,
    newly_seen: Vec<State>,
    columns: Vec<Column>,
}

impl Graph {
    pub fn new(rules: Rules<'_>, space: Box<dyn Space>) -> Result<Self> {
        let seen = Bits::new(space.len())?;
        let room = BATCH * rules.most_moves();
        let columns = vec![[0; BATCH]; rules.sizes.len()];
        let offers = vec![Offer::default(); room];
        Ok(Self { space, seen, offers, newly_seen: vec![0; room], columns })
    }

    /// Makes some levels seen, and returns their state.
    pub fn see(&mut self, levels: &[u64]) -> Result<State> {
        let state = self.space.number(levels)?;
        self.seen.cover(self.space.len())?;
        self.seen.insert(state);
        Ok(state)
    }

    /// Has the moves to a state offered again, as if it had not been seen.
    #[inline]
    pub fn offer_moves_to(&mut self, state: State) {
        self.seen.remove(state);
    }

    /// Undoes [`Self::offer_moves_to`].
    #[inline]
    pub fn stop_offering_moves_to(&mut self, state: State) {
        self.seen.insert(state);
    }

    /// A column of levels for each jug.
    #[inline]
    pub fn unpack(&mut self, batch: &[State]) -> &[Column] {
        self.space.unpack(batch, &mut self.columns);
        &self.columns
    }

    /// The offers of a batch. Each state's come in the order of its moves.
    #[inline(always)]
    pub fn offers(&mut self, batch: &[State], progress: &mut Progress<'_>) -> Result<&[Offer]> {
        progress.work(BATCH + batch.len() * self.offers.len() / BATCH)?;
        let len = self.space.offers(batch, &mut self.seen, &mut self.offers)?;
        Ok(&self.offers[..len])
    }

    /// Makes seen the states that a batch offers, and returns each once.
    #[inline]
    pub fn see_offered(
        &mut self,
        batch: &[State],
        progress: &mut Progress<'_>,
    ) -> Result<&[State]> {
        let offers = self.offers(batch, progress)?.len();
        let mut len = 0;
        let newly_seen = &mut self.newly_seen[..];
        for offer in &self.offers[..offers] {
            // A repeat is overwritten, not skipped: no branch could predict them.
            newly_seen[len] = offer.to;
            len += usize::from(self.seen.insert(offer.to));
        }
        Ok(&newly_seen[..len])
    }
}
