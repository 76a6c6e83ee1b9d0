//! Prints the seconds that `fill_batch` takes at best, for the cases on standard input: four bytes
//! each. The Python package's benchmark compares itself with this.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use jugs::{FillCase, SmallFill};

fn main() -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let case = |&[a, b, c, target]: &[u8; 4]| FillCase { jugs: [a, b, c], target };
    let cases: Vec<_> = bytes.as_chunks().0.iter().map(case).collect();
    let mut answers = vec![SmallFill::default(); cases.len()];

    let mut best = Duration::MAX;
    for _ in 0..50 {
        let start = Instant::now();
        jugs::fill_batch(black_box(&cases), black_box(&mut answers))?;
        best = best.min(start.elapsed());
    }
    println!("{}", best.as_secs_f64());
    Ok(())
}
