//! Whole numbers, in an option, a field or a cell.

use super::Quoted;
use crate::MAX_SIZE;

/// Why a text is not a whole number from 0 to 10¹⁸.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// There is no text.
    #[error("a number is missing: its place is empty")]
    Missing,
    /// `-2`
    #[error("{0} is negative")]
    Negative(Quoted),
    /// `2.5`
    #[error("{0} is not a whole number")]
    Fraction(Quoted),
    /// `2.000`
    #[error("{0} could be thousands or a decimal: write it in digits alone")]
    Thousands(Quoted),
    /// `1,200` or `200 1`
    #[error("{0} is not one number: use one kind of separator, and do not group digits")]
    Grouped(Quoted),
    /// `1.23457E+11`
    #[error("{0} may have lost digits by rounding: write it in full, in digits alone")]
    Rounded(Quoted),
    /// `10^19`
    #[error("{0} is too large: the limit is 10^18 ({MAX_SIZE})")]
    TooLarge(Quoted),
    /// `three`
    #[error("{0} is a word where a number should be")]
    Word(Quoted),
    /// `4O`, `２` or `10^9+7`
    #[error("{0} is not in the digits 0 to 9 alone")]
    OtherCharacters(Quoted),
}

/// A variant of [`NumberError`] that is yet to be given its text.
type Cause = fn(Quoted) -> NumberError;

/// A number from 0 to 10¹⁸, read exactly: `200`, `200.0`, `2e+02`, `2.000e+02` or `10^18`.
///
/// `2.000` could be two thousand, and is refused. So is a number that the program which wrote it may
/// have rounded.
#[inline]
pub fn whole_number(text: &str) -> Result<u64, NumberError> {
    match text.parse() {
        Ok(number @ ..=MAX_SIZE) => Ok(number),
        _ if text.is_empty() => Err(NumberError::Missing),
        _ => any_notation(text).map_err(|cause| cause(text.into())),
    }
}

/// Like [`whole_number`], for what several jugs hold together, which may be more.
pub fn total(text: &str) -> Result<u64, NumberError> {
    text.parse().or_else(|_| whole_number(text))
}

fn any_notation(text: &str) -> Result<u64, Cause> {
    if let Some(decimal) = Decimal::parse(text.strip_prefix('+').unwrap_or(text)) {
        return decimal.value();
    }
    let is_negative = text.strip_prefix(['-', '−']).and_then(Decimal::parse).is_some();
    let is_of_a_group = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,，'’_".contains(c);
    match text.split_once('^') {
        Some((base, exponent)) if is_digits(base) && is_digits(exponent) => {
            let power = || base.parse::<u64>().ok()?.checked_pow(exponent.parse().ok()?);
            power().filter(|&power| power <= MAX_SIZE).ok_or(NumberError::TooLarge)
        }
        _ if is_negative => Err(NumberError::Negative),
        _ if !text.contains(char::is_numeric) => Err(NumberError::Word),
        _ if text.chars().all(is_of_a_group) => Err(NumberError::Grouped),
        _ => Err(NumberError::OtherCharacters),
    }
}

/// Digits, with or without a point and an exponent.
struct Decimal<'a> {
    whole: &'a str,
    fraction: &'a str,
    exponent: Option<i16>,
    /// It is digits alone, which no program has rounded.
    is_plain: bool,
}

impl<'a> Decimal<'a> {
    #[inline(always)]
    fn parse(text: &'a str) -> Option<Self> {
        let (whole, rest) = split_digits(text);
        let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let exponent = match rest {
            "" => None,
            _ => Some(rest.strip_prefix(['e', 'E'])?.parse().ok()?),
        };
        let is_plain = whole.len() == text.len();
        (!whole.is_empty()).then_some(Self { whole, fraction, exponent, is_plain })
    }

    fn value(&self) -> Result<u64, Cause> {
        let Self { whole, fraction, exponent, .. } = *self;
        if exponent.is_none() && whole.len() <= 3 && fraction.len() == 3 && whole != "0" {
            return Err(NumberError::Thousands);
        }
        let places = whole.len().saturating_add_signed(exponent.unwrap_or(0).into());
        let written = whole.len() + fraction.len();
        let mut digits = whole.bytes().chain(fraction.bytes()).map(|byte| u64::from(byte - b'0'));
        let append = |number: u64, digit| number.saturating_mul(10).saturating_add(digit);
        let number = digits.by_ref().take(places).fold(0, append);
        let unwritten_zeros = places.saturating_sub(written) as u32;
        match number.saturating_mul(10_u64.saturating_pow(unwritten_zeros)) {
            number if number > MAX_SIZE => Err(NumberError::TooLarge),
            _ if digits.any(|digit| digit > 0) => Err(NumberError::Fraction),
            number if !self.is_plain && may_be_rounded(number, written, places) => {
                Err(NumberError::Rounded)
            }
            number => Ok(number),
        }
    }
}

/// R leaves out digits only if they are zeros. But a spreadsheet rounds from twelve places up, C's
/// `%g` rounds to six digits, and floating point itself rounds from 2⁵³ up.
fn may_be_rounded(number: u64, written_digits: usize, places: usize) -> bool {
    number >= 1 << 53 || written_digits < places && (places >= 12 || written_digits >= 6)
}

/// The digits that a text starts with, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
