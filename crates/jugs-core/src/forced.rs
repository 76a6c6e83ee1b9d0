//! Lets a test take a large search's short cuts on a puzzle that is small enough to check.

/// Choices that a search otherwise makes by the size of its puzzle. No answer depends on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Forced {
    /// How states are numbered. The search panics if that space cannot serve its puzzle.
    pub space: Option<SpaceKind>,
    /// How many states a hashed search tries before one in a dense space.
    pub first_try: Option<u32>,
    /// How many predecessors retracing may list.
    pub predecessors: Option<u32>,
    /// How many repeats may wait in the queue.
    pub slack: Option<u32>,
}

/// The spaces, which `docs/search.md` compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the type of each name describes it")]
pub enum SpaceKind {
    Perimeter,
    Grid,
    Faces,
    Hashed,
}
