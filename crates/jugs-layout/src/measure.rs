/// What a plan keeps least. The other measure breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    /// The number of moves.
    #[default]
    Pours,
    /// The litres poured, from the tap and down the drain as well.
    Litres,
}
