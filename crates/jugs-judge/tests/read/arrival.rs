//! However the bytes arrive, and whichever thread reads them, the cases are the same.

use std::io::{self, Read};

use jugs_judge::Case;
use jugs_judge::read::{Error, Reader};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{Reading, format, reading};

/// Gives at most so many bytes a read.
struct Trickle<'a>(&'a [u8], u64);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1).read(buffer)
    }
}

/// A well-formed file in some habit of writing, and the cases in it.
#[derive(Clone, Debug)]
struct Sample {
    judge: &'static str,
    cases: Vec<Vec<u64>>,
    text: String,
}

fn samples() -> impl Strategy<Value = Sample> {
    let number = prop_oneof![4 => 1..=200_u64, 1 => (0..60_u32).prop_flat_map(|bits| 1_u64..=jugs::MAX_SIZE >> bits)];
    let gaps = select(&[" ", " ", " ", "\t", "  ", "\u{a0}", "\u{3000}", ",", ";", ", ", " ; "]);
    let ends = select(&["\n", "\n", "\r\n", "\r", " \n", "\n\n", "\r\n \r\n"]);
    let lines = prop::collection::vec((prop::collection::vec(number, 4), gaps, ends), 1..40);
    (select(&["fill", "split", "pour1"][..]), lines, any::<[bool; 3]>()).prop_map(
        |(judge, lines, [framed, trimmed, regular])| {
            let (mut cases, mut text) = (Vec::new(), String::new());
            let (_, first_gap, first_end) = lines[0];
            for (mut numbers, mut gap, mut end) in lines {
                // Only lines that are short and alike are read four at a time.
                if regular {
                    (gap, end) = (first_gap, first_end);
                    numbers.iter_mut().for_each(|number| *number = (*number % 1000).max(1));
                }
                if judge == "pour1" {
                    gap = end;
                }
                numbers.truncate(format(judge).columns.len());
                text += &(numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(gap) + end);
                cases.push(numbers);
            }
            let text = match judge {
                "fill" if framed => format!("{}\n{text}", cases.len()),
                "pour1" => format!("{}\n{text}", cases.len()),
                "split" if framed => text + "0 0 0\n",
                _ => text,
            };
            Sample { judge, cases, text: if trimmed { text.trim_end().into() } else { text } }
        },
    )
}

/// Reads each line with a fork that was made a line earlier, as a second thread would.
fn read_by_forks(judge: &str, bytes: &[u8]) -> (Vec<Case>, String) {
    let (mut reader, mut cases, mut fork) =
        (Reader::new(format(judge)), Vec::new(), None::<Reader>);
    let feed = |reader: &mut Reader, piece: &[u8], cases: &mut Vec<Case>| {
        reader.feed(piece, &mut |rows| {
            cases.extend(rows.cases);
            Ok::<(), Error>(())
        })
    };
    let read = bytes.split_inclusive(|&byte| byte == b'\n').try_for_each(|piece| {
        let mut draft = Vec::new();
        let mut ahead = std::mem::replace(&mut fork, reader.fork());
        let has_read = ahead.as_mut().is_some_and(|fork| feed(fork, piece, &mut draft).is_ok());
        if has_read && ahead.is_some_and(|fork| reader.join(fork)) {
            cases.append(&mut draft);
            return Ok(());
        }
        feed(&mut reader, piece, &mut cases)
    });
    let finished = read.and_then(|()| {
        reader.finish(&mut |rows| {
            cases.extend(rows.cases);
            Ok(())
        })
    });
    (cases, finished.err().map(|error| error.to_string()).unwrap_or_default())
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
        Sample { judge, cases, text } in samples(),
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
        let Reading { cases: found, fault, .. } = reading(judge, Trickle(&bytes, at_once));
        let found: Vec<_> = found.iter().map(|case| case.0[..cases[0].len()].to_vec()).collect();
        prop_assert_eq!((found, &*fault), (cases, ""));
    }

    /// Single bytes never fill the short cut's window, so this compares it with the full rules.
    #[test]
    fn damage_reads_the_same_however_the_bytes_arrive(
        Sample { judge, text, .. } in samples(),
        damage in prop::collection::vec((any::<usize>(), prop_oneof![select(&b"0019 ,;#\"\t\r\n-+./:"[..]), any::<u8>()]), 1..4),
    ) {
        let mut bytes = text.into_bytes();
        for (place, byte) in damage {
            let place = place % bytes.len();
            bytes[place] = byte;
        }
        let whole = reading(judge, &bytes[..]);
        prop_assert_eq!(&whole, &reading(judge, Trickle(&bytes, 1)));
        prop_assume!(!bytes.starts_with(b"\xff\xfe") && !bytes.starts_with(b"\xfe\xff"));
        prop_assert_eq!((whole.cases, whole.fault), read_by_forks(judge, &bytes));
    }
}
