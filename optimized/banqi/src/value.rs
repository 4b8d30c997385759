//! Exact fractions.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

/// An exact value for the side to move: a win is 1000, a draw 0 and a loss -1000.
///
/// It is displayed in lowest terms, as `-7` or `31/10`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value {
    numerator: i64,
    denominator: i64,
}

impl Value {
    /// `denominator` is positive.
    pub(crate) fn new(numerator: i64, denominator: i64) -> Self {
        let (mut divisor, mut rest) = (denominator, numerator.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The numerator in lowest terms, which has the sign.
    pub const fn numerator(self) -> i128 {
        self.numerator as i128
    }

    /// The denominator in lowest terms, which is positive.
    pub const fn denominator(self) -> i128 {
        self.denominator as i128
    }

    /// The value, rounded.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.numerator() * other.denominator()).cmp(&(other.numerator() * self.denominator()))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Value({self})")
    }
}
