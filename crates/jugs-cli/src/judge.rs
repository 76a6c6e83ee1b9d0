//! The files that the two judges send and expect.

use jugs::{FillCase, SmallFill};
use jugs_cases::SplitCase;

use crate::input::Format;
use crate::output::{Number, Text};

/// A case that lies within its problem's table.
pub trait Case: Copy + Eq + Sync + Send + 'static {
    const FORMAT: Format;

    fn numbers(self) -> impl AsRef<[u8]>;

    /// Writes the judge's expected output.
    fn write_answers(cases: &[Self], text: &mut Text);

    fn write_lines(cases: &[Self], text: &mut Text) {
        for case in cases {
            text.numbers(case.numbers().as_ref(), " ").put("\n");
        }
    }
}

impl Format {
    pub fn write_opening(self, cases: usize, text: &mut Text) {
        if self == Self::Fill {
            text.number(cases).put("\n");
        }
    }

    pub fn write_closing(self, text: &mut Text) {
        if self == Self::Split {
            text.put("0 0 0\n");
        }
    }
}

impl Case for FillCase {
    const FORMAT: Format = Format::Fill;

    fn numbers(self) -> impl AsRef<[u8]> {
        let Self { jugs: [a, b, c], target } = self;
        [a, b, c, target]
    }

    fn write_answers(cases: &[Self], text: &mut Text) {
        for answer in fill_answers(cases) {
            write_fill(answer.poured, answer.amount, text);
        }
    }
}

impl Case for SplitCase {
    const FORMAT: Format = Format::Split;

    fn numbers(self) -> impl AsRef<[u8]> {
        self.vessels
    }

    fn write_answers(cases: &[Self], text: &mut Text) {
        for case in cases {
            write_split(jugs::split(case.vessels.map(u64::from)).expect(IN_TABLE), text);
        }
    }
}

const IN_TABLE: &str = "the cases are in the table";

pub fn fill_answers(cases: &[FillCase]) -> Vec<SmallFill> {
    let mut answers = vec![SmallFill::default(); cases.len()];
    jugs::fill_batch(cases, &mut answers).expect(IN_TABLE);
    answers
}

#[inline(always)]
pub fn write_fill(poured: impl Number, amount: impl Number, text: &mut Text) {
    text.number(poured).put(" ").number(amount).put("\n");
}

#[inline(always)]
pub fn write_split(pours: Option<u64>, text: &mut Text) {
    match pours {
        Some(pours) => text.number(pours).put("\n"),
        None => text.put("NO\n"),
    };
}
