//! The two evaluations of section 5.
//!
//! Both give each face-up piece a price, and the prices depend only on how many of each piece are alive.

use std::fmt;
use std::str::FromStr;

use crate::counts::Counts;
use crate::piece::Color;
use crate::position::Position;
use crate::value::Value;

/// Evaluations times this are integers.
pub(crate) const DENOMINATOR: i64 = 2_402_400;

const BASE_VALUES: [i32; 7] = [10, 8, 6, 4, 2, 5, 1];

impl crate::Kind {
    /// What the static evaluation gives for a piece of this kind.
    pub const fn base_value(self) -> i32 {
        BASE_VALUES[self as usize]
    }
}

/// 3/10 of [`DENOMINATOR`], shared among 1 to 16 hunters.
const SHARES: [i32; 32] = {
    let mut shares = [0; 32];
    let mut hunters = 1;
    while hunters <= 16 {
        shares[hunters] = (DENOMINATOR * 3 / 10) as i32 / hunters as i32;
        hunters += 1;
    }
    shares
};

/// A way to value a position without searching. It is read and written as `static` or `dynamic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evaluation {
    /// The base values of the mover's face-up pieces, less the enemy's.
    Static,
    /// The same, with a bonus for a piece that is among the few that can capture some enemy.
    Dynamic,
}

impl Evaluation {
    /// What each face-up piece adds to red's value, times [`DENOMINATOR`], by slot.
    pub(crate) fn for_red(self, alive: Counts) -> [i32; 16] {
        let mut prices = [0; 16];
        for (color, sign) in [(Color::Red, 1), (Color::Black, -1)] {
            let bonuses = match self {
                Self::Static => [0; 7],
                Self::Dynamic => bonuses(alive.0[color as usize], alive.0[!color as usize]),
            };
            for kind in 0..7 {
                prices[color as usize * 8 + kind] =
                    sign * (BASE_VALUES[kind] * DENOMINATOR as i32 + bonuses[kind]);
            }
        }
        prices
    }
}

/// The sum of the prices of some alive pieces. A colour's is at most 171 points, so it fits.
pub(crate) fn worth(prices: &[i32; 16], counts: Counts) -> i32 {
    let (red, black) = (counts.0[0].to_le_bytes(), counts.0[1].to_le_bytes());
    (0..7).map(|kind| prices[kind] * i32::from(red[kind]) + prices[8 + kind] * i32::from(black[kind])).sum()
}

/// The bonus of each kind, from the counts of its own colour's alive pieces and of the enemy's.
fn bonuses(own: u64, enemy: u64) -> [i32; 7] {
    let ([k, g, m, r, n, c, p, _], enemy) = (own.to_le_bytes(), enemy.to_le_bytes());
    let all = k + g + m + r + n + c;
    let hunters = [c + p, k + g + c, k + g + m + c, all - n, all, all, all - k + p];
    // From here a letter is what each hunter of that kind gains.
    let [k, g, m, r, n, c, p] = std::array::from_fn(|prey| {
        i32::from(enemy[prey] != 0) * BASE_VALUES[prey] * SHARES[usize::from(hunters[prey]) % 32]
    });
    let horse = n + c + p;
    let guard = g + m + r + horse;
    [guard - p, guard, m + r + horse, r + horse, horse, k + guard, k + p]
}

impl FromStr for Evaluation {
    type Err = ParseEvaluationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "static" => Ok(Self::Static),
            "dynamic" => Ok(Self::Dynamic),
            _ => Err(ParseEvaluationError),
        }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Static => "static",
            Self::Dynamic => "dynamic",
        })
    }
}

/// The text names no [`Evaluation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the evaluations are static and dynamic")]
#[non_exhaustive]
pub struct ParseEvaluationError;

impl Position {
    /// The evaluation for the side to move, whether or not the game has ended.
    ///
    /// ```
    /// # use banqi_optimized::{Evaluation, Position};
    /// let position: Position = "K1/1p r -".parse()?;
    /// assert_eq!(position.evaluate(Evaluation::Static).to_string(), "9");
    /// assert_eq!(position.evaluate(Evaluation::Dynamic).to_string(), "6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(&self, evaluation: Evaluation) -> Value {
        let alive = self.alive_counts();
        let prices = evaluation.for_red(alive);
        let for_red = i64::from(worth(&prices, alive) - worth(&prices, self.pool));
        Value::new(if self.side == Some(Color::Black) { -for_red } else { for_red }, DENOMINATOR)
    }

    pub(crate) fn alive_counts(&self) -> Counts {
        let mut alive = self.pool;
        for (kind, set) in self.kinds.into_iter().enumerate() {
            for (word, own) in alive.0.iter_mut().zip(self.colors) {
                *word += u64::from((set & own).count_ones()) << (8 * kind);
            }
        }
        alive
    }
}
