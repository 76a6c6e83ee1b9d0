use std::fmt;
use std::hint::black_box;
use std::time::Instant;

/// A time, which displays with two or three digits in the unit that suits it.
#[derive(Clone, Copy)]
pub struct Nanos(pub f64);

impl fmt::Display for Nanos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, unit) = match self.0 {
            ..1e3 => (self.0, "ns"),
            ..1e6 => (self.0 / 1e3, "µs"),
            _ => (self.0 / 1e6, "ms"),
        };
        write!(f, "{number:.0$} {unit}", usize::from(number < 10.0))
    }
}

/// Something to time. Each run returns how many items it handled.
pub type Work<'a> = Box<dyn FnMut() -> usize + 'a>;

/// Each work's median time for an item. They take turns, so that noise falls on all alike.
pub fn race_all(rounds: usize, works: &mut [Work<'_>]) -> Vec<Nanos> {
    let time = |work: &mut Work<'_>| {
        let start = Instant::now();
        let items = work();
        start.elapsed().as_nanos() as f64 / items as f64
    };
    let mut rounds =
        Vec::from_iter((0..rounds).map(|_| Vec::from_iter(works.iter_mut().map(time))));
    let median = |work: usize| {
        rounds.sort_by(|x, y| x[work].total_cmp(&y[work]));
        Nanos(rounds[rounds.len() / 2][work])
    };
    (0..works.len()).map(median).collect()
}

/// The same, for works that each have a name of their own.
pub fn race<const N: usize>(rounds: usize, mut works: [Work<'_>; N]) -> [Nanos; N] {
    let times = race_all(rounds, &mut works);
    std::array::from_fn(|work| times[work])
}

/// Calls `answer` on each input, and lets no call start before the last has ended.
pub fn chained<'a, T: Copy>(inputs: &'a [T], answer: impl Fn(T) -> u64 + 'a) -> Work<'a> {
    Box::new(move || {
        let zero = black_box(0);
        let mut last = 0;
        for index in 0..inputs.len() {
            last = answer(inputs[index + (last & zero) as usize]);
        }
        black_box(last);
        inputs.len()
    })
}
