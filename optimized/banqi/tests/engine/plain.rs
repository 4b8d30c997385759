//! Section 5 as it is written, on the public interface, with no pruning or caching.

use banqi_optimized::{Action, Position, Recorded, Rules, Value};

/// A numerator and a positive denominator, in lowest terms.
pub type Fraction = (i128, i128);

pub fn fraction(value: Value) -> Fraction {
    (value.numerator(), value.denominator())
}

pub fn reduced(numerator: i128, denominator: i128) -> Fraction {
    let (mut divisor, mut rest) = (denominator, numerator.abs());
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (numerator / divisor, denominator / divisor)
}

pub struct Plain<F> {
    pub rules: Rules,
    pub evaluate: F,
}

impl<F: Fn(&Position) -> Fraction> Plain<F> {
    pub fn value(&self, position: &Position, depth: u32) -> Fraction {
        match position.ending(&self.rules) {
            Some(ending) => (ending.winner().map_or(0, |_| -1000), 1),
            None if depth == 0 => (self.evaluate)(position),
            None => greatest(position.actions().map(|action| self.score(position, action, depth))),
        }
    }

    pub fn score(&self, position: &Position, action: Action, depth: u32) -> Fraction {
        let after = |recorded| self.value(&position.play(recorded, &self.rules).unwrap(), depth - 1);
        if let Some((numerator, denominator)) = Recorded::of_move(action).map(after) {
            return (-numerator, denominator);
        }
        let (numerator, denominator) = position.outcomes().fold((0, 1), |(a, b), (piece, weight)| {
            let (c, d) = after(Recorded::flip(action.from(), piece));
            reduced(a * d - i128::from(weight) * c * b, b * d)
        });
        reduced(numerator, denominator * i128::from(position.tiles()))
    }
}

pub fn greatest(fractions: impl Iterator<Item = Fraction>) -> Fraction {
    fractions.max_by(|(a, b), (c, d)| (a * d).cmp(&(c * b))).unwrap()
}
