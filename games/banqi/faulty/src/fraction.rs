//! Exact fractions that refuse to overflow. They are reduced only when written, since most are only compared.

use std::cmp::Ordering;

use crate::refusal::{Refusal, Result};

#[derive(Clone, Copy)]
pub struct Fraction {
    pub numerator: i128,
    /// Positive.
    pub denominator: i128,
}

fn product(a: i128, b: i128) -> Result<i128> {
    match (i64::try_from(a), i64::try_from(b)) {
        // Much quicker than the checked product, and it cannot overflow.
        (Ok(a), Ok(b)) => Ok(i128::from(a) * i128::from(b)),
        _ => a.checked_mul(b).ok_or(Refusal::TooLarge),
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Fraction {
    pub fn whole(number: i64) -> Fraction {
        Fraction { numerator: number.into(), denominator: 1 }
    }

    pub fn times(self, factor: i64) -> Result<Fraction> {
        Ok(Fraction { numerator: product(self.numerator, factor.into())?, ..self })
    }

    /// `divisor` must be positive.
    pub fn over(self, divisor: i64) -> Result<Fraction> {
        Ok(Fraction { denominator: product(self.denominator, divisor.into())?, ..self })
    }

    pub fn plus(mut self, mut other: Fraction) -> Result<Fraction> {
        if self.denominator != other.denominator {
            let common = gcd(self.denominator, other.denominator);
            let (ours, theirs) = (self.denominator / common, other.denominator / common);
            self.numerator = product(self.numerator, theirs)?;
            other.numerator = product(other.numerator, ours)?;
            self.denominator = product(self.denominator, theirs)?;
        }
        Ok(Fraction {
            numerator: self.numerator.checked_add(other.numerator).ok_or(Refusal::TooLarge)?,
            ..self
        })
    }

    pub fn compare(self, other: Fraction) -> Result<Ordering> {
        Ok(product(self.numerator, other.denominator)?.cmp(&product(other.numerator, self.denominator)?))
    }

    pub fn max(self, other: Fraction) -> Result<Fraction> {
        Ok(if self.compare(other)?.is_lt() { other } else { self })
    }

    pub fn min(self, other: Fraction) -> Result<Fraction> {
        Ok(if self.compare(other)?.is_gt() { other } else { self })
    }

    /// Rounded towards zero, to a multiple of `unit`.
    pub fn truncated(self, unit: i64) -> Fraction {
        let unit = i128::from(unit);
        Fraction { numerator: self.numerator / self.denominator / unit * unit, denominator: 1 }
    }

    pub fn reduced(self) -> Fraction {
        let common = gcd(self.numerator, self.denominator);
        Fraction { numerator: self.numerator / common, denominator: self.denominator / common }
    }
}

impl std::ops::Neg for Fraction {
    type Output = Fraction;

    fn neg(self) -> Fraction {
        Fraction { numerator: self.numerator.saturating_neg(), ..self }
    }
}
