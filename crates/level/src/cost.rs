//! [`Cost`]: a number in which decimals and multiples of √2 add up exactly.
//!
//! A cost is a whole count of tiny units. A millionth is `Q` units, and √2 millionths are `P` units, where
//! `P / Q` is a convergent of √2. No fraction with a smaller denominator lies between the two, so two costs
//! of the form `a + b√2` compare as their counts do, as long as their `b`s differ by less than `Q`.

use std::fmt;
use std::ops::{Add, AddAssign, Mul};
use std::str::FromStr;

use mazekit_error::ErrorKind;

use crate::Error;

/// A pair of Pell numbers: `P² − 2Q²` is 1 or −1. A larger pair would leave too little room for large sums.
const P: u128 = 30_122_754_096_401;
const Q: u128 = 21_300_003_689_580;
const _: () = assert!((P * P).abs_diff(2 * Q * Q) == 1);

const MILLION: u64 = 1_000_000;
/// The units in a cost of 1.
const UNITS: u128 = Q * MILLION as u128;

/// What a move or a route costs: 0 or more.
///
/// Sums of numbers with up to six decimals are exact, and so is the order of routes whose diagonals cost
/// √2 times a whole number, up to a total of 10¹³. Other numbers are kept to 19 decimals.
///
/// It prints as a whole number if it is one, and otherwise with eight decimals. A precision, as in
/// `{:.2}`, sets the decimals, up to 18.
///
/// ```
/// use mazekit_level::Cost;
///
/// assert_eq!(Cost::new(0.1)? + Cost::new(0.2)?, Cost::new(0.3)?);
/// assert_eq!((Cost::ONE.diagonal() * 2).to_string(), "2.82842712");
/// # Ok::<(), mazekit_level::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u128);

impl Cost {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// The cost of a plain step.
    pub const ONE: Self = Self(UNITS);
    /// The most that a route may cost, which is 10¹⁸. Sums far past it stop growing.
    pub const MAX: Self = Self(UNITS * 10_u128.pow(18));
    /// The largest number that [`Cost::new`] takes. An `f64` holds every whole number up to it.
    const LARGEST_GIVEN: f64 = 1e15;

    /// The cost that a number stands for.
    ///
    /// # Errors
    /// If it is negative, NaN, or over 10¹⁵.
    #[inline]
    pub fn new(number: f64) -> Result<Self, Error> {
        if !(0.0..=Self::LARGEST_GIVEN).contains(&number) {
            return Err(Self::refusal(number));
        }
        let whole = number as u64;
        if whole as f64 == number {
            return Ok(Self(u128::from(whole) * UNITS));
        }
        // An `f64` such as 0.1 only comes close to the decimal that was meant.
        let millionths = (number * MILLION as f64).round();
        Ok(Self(match millionths / MILLION as f64 == number {
            true => millionths as u128 * Q,
            false => u128::from(whole) * UNITS + (number.fract() * UNITS as f64).ceil() as u128,
        }))
    }

    #[cold]
    fn refusal(number: f64) -> Error {
        match number {
            _ if number.is_nan() => Error::new(ErrorKind::Malformed, "a cost cannot be NaN"),
            ..0.0 => Error::new(ErrorKind::Malformed, "a cost cannot be negative"),
            _ => Error::new(ErrorKind::TooLarge, "a cost cannot be over 10^15, or sums could overflow"),
        }
    }

    /// √2 times as much.
    #[inline]
    #[must_use]
    pub const fn diagonal(self) -> Self {
        Self((self.0 / Q).saturating_mul(P).saturating_add(self.0 % Q * P / Q))
    }

    /// This cost divided by `divisor`, or up to twice that, and at most 2⁶². It needs no division and never falls
    /// as the cost rises, which suits a queue's buckets.
    #[inline]
    pub fn rough_quotient(self, divisor: Self) -> u64 {
        (self.0 >> (divisor.0 | 1).ilog2()).min(1 << 62) as u64
    }

    /// The number, if it is whole.
    pub fn to_whole(self) -> Option<u64> {
        self.0.is_multiple_of(UNITS).then(|| (self.0 / UNITS).try_into().ok())?
    }

    /// The number, if it is whole and fits a byte. This needs no long division.
    #[inline]
    pub(crate) fn to_byte(self) -> Option<u8> {
        let byte = ((self.0 >> 32) as u64 / (UNITS >> 32) as u64) as u8;
        (u128::from(byte) * UNITS == self.0).then_some(byte)
    }

    /// The nearest `f64`, or very nearly.
    pub fn to_f64(self) -> f64 {
        match self.0.is_multiple_of(Q) && self.to_whole().is_none() {
            true => (self.0 / Q) as f64 / MILLION as f64,
            false => (self.0 / UNITS) as f64 + (self.0 % UNITS) as f64 / UNITS as f64,
        }
    }
}

impl From<u32> for Cost {
    #[inline]
    fn from(whole: u32) -> Self {
        Self(u128::from(whole) * UNITS)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<u64> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}

impl FromStr for Cost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let no_number = |_| Error::new(ErrorKind::Malformed, "a cost is a number, such as 5 or 0.25");
        Self::new(text.trim().parse().map_err(no_number)?)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = if self.0.is_multiple_of(UNITS) { 0 } else { 8 };
        let decimals = f.precision().unwrap_or(usual).min(18);
        let scale = 10_u128.pow(decimals as u32);
        // Rounding the fraction up can carry into the whole part.
        let fraction = (self.0 % UNITS * scale + UNITS / 2) / UNITS;
        write!(f, "{}", self.0 / UNITS + fraction / scale)?;
        if decimals > 0 { write!(f, ".{:0decimals$}", fraction % scale) } else { Ok(()) }
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_too_close_for_floats_keep_their_order() {
        // Each pair is a convergent of √2, and they lie on its two sides in turn.
        let (mut straight, mut diagonal, mut is_longer) = (1_u64, 1_u64, false);
        while diagonal < 10_u64.pow(13) {
            let order = (Cost::ONE * straight).cmp(&(Cost::ONE.diagonal() * diagonal));
            assert_eq!((order.is_gt(), order.is_eq()), (is_longer, false), "{straight} {diagonal}");
            (straight, diagonal, is_longer) = (straight + 2 * diagonal, straight + diagonal, !is_longer);
        }
    }

    #[test]
    fn numbers_come_back_as_they_were_given() {
        for number in [0.0, 1.0, 0.1, 0.3, 255.0, 256.0, 2.000001, 123_456.789, 1e15, 0.25, 1.0 / 3.0] {
            let cost = Cost::new(number).unwrap();
            assert!((cost.to_f64() - number).abs() <= number * 2e-16, "{number}");
            assert_eq!(format!("{cost:.8}"), format!("{number:.8}"));
            assert_eq!(cost.to_whole(), (number.fract() == 0.0).then_some(number as u64));
        }
        assert!((0..=256).all(|whole| Cost::from(whole).to_byte() == whole.try_into().ok()));
        assert_eq!(Cost::new(0.999_999_999).unwrap().to_string(), "1.00000000");
        assert!(Cost::new(1e-300).unwrap() > Cost::ZERO);
    }

    #[test]
    fn what_is_no_cost_is_refused() {
        for text in ["-1", "nan", "inf", "1e16", "", "five"] {
            assert!(text.parse::<Cost>().is_err(), "{text}");
        }
    }
}
