//! Exact values.

use std::cmp::Ordering;
use std::fmt;

/// A fraction in lowest terms, written as `-7` or `31/10`.
///
/// A denominator is at most 2,402,400 times the number of lines that a search follows, so 128 bits hold any
/// search that can be waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// The denominator must be positive.
    pub(crate) fn new(numerator: i128, denominator: i128) -> Fraction {
        let (mut divisor, mut rest) = (denominator, numerator.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Fraction { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    pub(crate) fn whole(number: i128) -> Fraction {
        Fraction { numerator: number, denominator: 1 }
    }

    pub(crate) fn plus(self, other: Fraction) -> Fraction {
        let numerator = self.numerator * other.denominator + other.numerator * self.denominator;
        Fraction::new(numerator, self.denominator * other.denominator)
    }

    pub(crate) fn times(self, other: Fraction) -> Fraction {
        Fraction::new(self.numerator * other.numerator, self.denominator * other.denominator)
    }

    pub(crate) fn negated(self) -> Fraction {
        Fraction { numerator: -self.numerator, denominator: self.denominator }
    }

    /// It carries the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// It is positive.
    pub fn denominator(self) -> i128 {
        self.denominator
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Fraction) -> Ordering {
        (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Fraction) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}
