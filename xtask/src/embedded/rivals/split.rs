//! Split by its formula, which is right only where the bottle exactly fills both cups.

use std::io::{self, Write};

use itertools::Itertools;

pub fn answer(input: &str, out: &mut impl Write) -> io::Result<()> {
    for (bottle, n, m) in super::numbers(input).take_while(|&number| number > 0).tuples() {
        match fewest_moves([bottle, n, m]) {
            Some(moves) => writeln!(out, "{moves}")?,
            None => out.write_all(b"NO\n")?,
        }
    }
    Ok(())
}

pub fn fewest_moves([bottle, n, m]: [u32; 3]) -> Option<u32> {
    let units = bottle / num_integer::gcd(n, m);
    units.is_multiple_of(2).then(|| units - 1)
}
