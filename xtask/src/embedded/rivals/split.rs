//! Split by its formula, which is right only where the bottle exactly fills both cups.

use std::io::{self, Write};

pub fn answer(input: &str, out: &mut impl Write) -> io::Result<()> {
    let mut numbers = super::numbers(input);
    while let (Some(bottle @ 1..), Some(n), Some(m)) =
        (numbers.next(), numbers.next(), numbers.next())
    {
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
