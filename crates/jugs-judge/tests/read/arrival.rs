//! However the bytes arrive, and whichever thread reads them, the cases are the same.

use std::io::{self, Read, Write};

use jugs_judge::Case;
use jugs_judge::read::{CasesRead, ChunkAnswers, Reader};
use jugs_kit::read::Chunks;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{Reading, format, reading};

/// Gives at most so many bytes a read.
pub struct Trickle<'a>(pub &'a [u8], pub u64);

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

pub fn listed(cases: &[Case]) -> String {
    cases.iter().map(|case| format!("{case:?}")).collect()
}

/// The cases, listed by way of chunk answers where the reader accepts them, and the fault.
pub fn by_chunk_answers(judge: &str, source: impl Read) -> (String, String) {
    let list = |cases: &[Case], out: &mut dyn Write| {
        Ok(cases.iter().try_for_each(|case| write!(out, "{case:?}"))?)
    };
    let (mut reader, mut listed) = (Reader::new(format(judge)), Vec::new());
    let read = Chunks::new(source).try_for_each(|chunk| {
        let ahead = chunk.as_ref().ok().and_then(|chunk| match reader.table_layout() {
            Some(layout) => ChunkAnswers::of_table(chunk, layout, list),
            None => ChunkAnswers::new(chunk, format(judge), list),
        });
        if let Some(ahead) = ahead.filter(|it| reader.accept(it)) {
            listed.extend(ahead.output);
            return Ok(());
        }
        let mut found = CasesRead::default();
        let read = reader.feed(chunk, &mut found);
        list(&found.cases, &mut listed).unwrap();
        read
    });
    let mut found = CasesRead::default();
    let fault = read.and_then(|()| reader.finish(&mut found)).err();
    list(&found.cases, &mut listed).unwrap();
    (String::from_utf8(listed).unwrap(), fault.map(|it| it.to_string()).unwrap_or_default())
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
        is_marked: bool,
        at_once in prop_oneof![1..20_u64, Just(u64::MAX)],
    ) {
        let bytes = if is_marked { format!("\u{feff}{text}") } else { text }.into_bytes();
        let Reading { cases: found, fault, .. } = reading(judge, Trickle(&bytes, at_once));
        let found: Vec<_> = found.iter().map(|case| case.0[..cases[0].len()].to_vec()).collect();
        prop_assert_eq!((found, &*fault), (cases, ""));
    }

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

        let by_threads = by_chunk_answers(judge, Trickle(&bytes, 80));
        prop_assert_eq!(by_threads, (listed(&whole.cases), whole.fault.clone()));

        // No row that starts with a byte-order mark is plain, so this takes the full rules.
        let mut marked = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            if index > 0 && b"\r\n".contains(&bytes[index - 1]) && byte.is_ascii_digit() {
                marked.extend("\u{feff}".bytes());
            }
            marked.push(byte);
        }
        prop_assert_eq!(&whole, &reading(judge, &marked[..]));
    }
}
