/// Up to eight bytes of text in a register.
///
/// A printer writes all eight and takes back the spare ones. A branch on the length would be guessed
/// wrong half the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The first is the lowest.
    pub(super) bytes: u64,
    pub(super) len: usize,
}

/// The word of each number up to the costliest Fill answer, with its length in its last byte.
static NUMBERS: [u64; Word::LARGEST as usize + 1] = {
    let mut table = [0; _];
    let mut number = 0;
    while number < table.len() {
        let head = if number < 10 { 0 } else { table[number / 10] };
        let len = head >> 56;
        table[number] = head + ((b'0' as u64 + number as u64 % 10) << (8 * len)) + (1 << 56);
        number += 1;
    }
    table
};

impl Word {
    /// The largest number that is a word.
    pub const LARGEST: u128 = (1 << 14) - 1;

    pub(super) const ROOM: usize = 8;

    /// A number's digits. It panics above [`Self::LARGEST`].
    #[inline(always)]
    pub const fn number(number: u16) -> Self {
        let entry = NUMBERS[number as usize];
        Self { bytes: entry & (u64::MAX >> 8), len: (entry >> 56) as usize }
    }

    /// A number above [`Self::LARGEST`], if it has at most eight digits.
    #[inline(always)]
    pub(super) fn of_eight_digits(number: u128) -> Option<Self> {
        let number = u32::try_from(number).ok().filter(|&number| number < 100_000_000)?;
        let [high, low] = [number / 10_000, number % 10_000].map(|half| Self::number(half as u16));
        let padded = low.bytes << (8 * (4 - low.len)) | Self::text("0000").bytes;
        Some(high.then(Self { bytes: padded, len: 4 }))
    }

    /// Some text. It panics past eight bytes.
    pub const fn text(text: &str) -> Self {
        let mut bytes = [0; Self::ROOM];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self { bytes: u64::from_le_bytes(bytes), len: text.len() }
    }

    /// This word and then another, which together must fit.
    #[inline(always)]
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        debug_assert!(self.len + next.len <= Self::ROOM);
        Self { bytes: self.bytes | next.bytes << (8 * self.len), len: self.len + next.len }
    }
}
