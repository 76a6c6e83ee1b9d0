use serde::Serialize;

use crate::{Amounts, Reached};

#[derive(Serialize)]
struct Object<'a> {
    jugs: &'a [u64],
    amount: u64,
    poured: u128,
    pours: u64,
}

impl Amounts {
    /// A JSON object for each amount.
    pub fn json(&self) -> impl Iterator<Item = impl Serialize> {
        let jugs = self.puzzle.sizes();
        self.list.iter().map(move |&Reached { amount, pours, poured }| Object {
            jugs,
            amount,
            poured,
            pours,
        })
    }
}
