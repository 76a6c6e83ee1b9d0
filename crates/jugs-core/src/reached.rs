/// An amount that some jug can hold, and what its best plan takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reached {
    /// The amount.
    pub amount: u64,
    /// The plan's moves.
    pub pours: u64,
    /// The litres that they pour.
    pub poured: u128,
}
