//! Property tests of the reader. They sit here, not in `tests/`, to control where reads end.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Format, Row, Source, read};

/// Gives at most so many bytes a read.
struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1).read(buffer)
    }
}

#[derive(Debug, PartialEq)]
struct Reading {
    rows: Vec<Row>,
    fault: Option<String>,
}

fn reading(bytes: &[u8], format: Format, at_once: u64) -> Reading {
    let mut rows = Vec::new();
    let outcome =
        read(Source { bytes: Trickle(bytes, at_once), is_terminal: false }, format, &mut |block| {
            rows.extend(block.rows());
            Ok(())
        });
    Reading { rows, fault: outcome.err().map(|fault| format!("{fault:#}")) }
}

/// A well-formed file in some habit of writing, and the cases in it.
#[derive(Clone, Debug)]
struct Sample {
    format: Format,
    cases: Vec<Vec<u64>>,
    text: String,
}

fn samples() -> impl Strategy<Value = Sample> {
    let number = prop_oneof![4 => 1..=200_u64, 1 => (0..60_u32).prop_flat_map(|bits| 1_u64..=jugs::MAX_SIZE >> bits)];
    let gaps = select(&[" ", " ", " ", "\t", "  ", "\u{a0}", "\u{3000}", ",", ";", ", ", " ; "]);
    let ends = select(&["\n", "\n", "\r\n", "\r", " \n", "\n\n", "\r\n \r\n"]);
    let lines = prop::collection::vec((prop::collection::vec(number, 4), gaps, ends), 1..40);
    (select(&[Format::Fill, Format::Split]), lines, any::<[bool; 2]>()).prop_map(
        |(format, lines, [framed, trimmed])| {
            let (mut cases, mut text) = (Vec::new(), String::new());
            for (mut numbers, gap, end) in lines {
                numbers.truncate(format.width());
                text += &(numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(gap) + end);
                cases.push(numbers);
            }
            let text = match format {
                Format::Fill if framed => format!("{}\n{text}", cases.len()),
                Format::Split if framed => text + "0 0 0\n",
                _ => text,
            };
            Sample { format, cases, text: if trimmed { text.trim_end().into() } else { text } }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_habit_gives_the_cases_that_were_written(
        Sample { format, cases, text } in samples(),
        encoding in 0..4,
        at_once in prop_oneof![1..20_u64, Just(u64::MAX)],
    ) {
        let marked = format!("\u{feff}{text}");
        let bytes = match encoding {
            0 => text.into_bytes(),
            1 => marked.into_bytes(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        let Reading { rows, fault } = reading(&bytes, format, at_once);
        let numbers = |&Row { jugs: [a, b, c], target, .. }: &Row| [a, b, c, target][..format.width()].to_vec();
        prop_assert_eq!((rows.iter().map(numbers).collect::<Vec<_>>(), fault), (cases, None));
    }

    /// Single bytes never fill the short cut's window, so this compares it with the full rules.
    #[test]
    fn damage_reads_the_same_however_the_bytes_arrive(
        Sample { format, text, .. } in samples(),
        damage in prop::collection::vec((any::<usize>(), prop_oneof![select(&b"0019 ,;\t\r\n-+./:"[..]), any::<u8>()]), 1..4),
    ) {
        let mut bytes = text.into_bytes();
        for (place, byte) in damage {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        prop_assert_eq!(reading(&bytes, format, u64::MAX), reading(&bytes, format, 1));
    }
}
