use core::fmt;
use core::iter::zip;

/// Where water comes from or goes. It displays as a letter from `A`, as `tap` or as `drain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A jug, numbered from 0 in the order that they were given.
    Jug(usize),
    /// Fills a jug to the brim.
    Tap,
    /// Takes all that a jug holds.
    Drain,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match *self {
            Self::Jug(jug) => "ABC".get(jug..=jug).unwrap_or("?"),
            Self::Tap => "tap",
            Self::Drain => "drain",
        })
    }
}

/// One move of a [`Plan`](crate::Plan), and the levels after it.
///
/// ```
/// use jugs::Place::Jug;
///
/// let first = jugs::fill_plan([5, 3, 8], 4)?.next().expect("the plan has moves");
/// assert_eq!(first, jugs::Step { from: Jug(2), to: Jug(0), litres: 5, levels: [5, 0, 3] });
/// assert_eq!(first.to_string(), "C → A [5, 0, 3]");
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step<const JUGS: usize> {
    /// The source.
    pub from: Place,
    /// The destination.
    pub to: Place,
    /// How much flows.
    pub litres: u64,
    /// Each jug's level afterwards.
    pub levels: [u64; JUGS],
}

impl<const JUGS: usize> Step<JUGS> {
    /// The step between two states that are one move apart.
    #[inline]
    pub(crate) fn between(before: [u64; JUGS], levels: [u64; JUGS]) -> Self {
        let from = (0..JUGS).find(|&jug| levels[jug] < before[jug]).map_or(Place::Tap, Place::Jug);
        let to = (0..JUGS).find(|&jug| levels[jug] > before[jug]).map_or(Place::Drain, Place::Jug);
        let litres = zip(before, levels).map(|(x, y)| x.abs_diff(y)).fold(0, u64::max);
        Self { from, to, litres, levels }
    }
}

impl<const JUGS: usize> fmt::Display for Step<JUGS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} → {} {:?}", self.from, self.to, self.levels)
    }
}
