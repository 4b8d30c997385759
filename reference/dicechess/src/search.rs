//! Expectimax over every roll and every path, with no pruning, caching or merging (section 8).
//!
//! A value at depth n is kept as its numerator over 216^n, which is an integer, so that ties are exact.

use std::cmp::Reverse;
use std::error::Error;
use std::fmt;
use std::num::{NonZeroU32, NonZeroUsize};

use crate::board::{Color, Kind};
use crate::budget::Budget;
use crate::position::Position;
use crate::rolls::rolls;
use crate::search_units::charge_chance;
use crate::turns::{Turn, turns_or_pass};

const LOSS: i128 = -1_000_000_000;
const WIN: i128 = 10_001;
const GREATEST_LEAF: i64 = 10_000;

/// A search from one position. The work grows a thousandfold or more with each level, so keep depths small.
///
/// ```
/// use dicechess_reference::{Color, Expectimax, Position, material};
///
/// // 91 of the 216 rolls show a King die, and so win. The others leave material level.
/// let position: Position = "8/8/8/8/8/8/1k6/K7 w - - 0 1".parse()?;
/// assert_eq!(Expectimax::new(&position, &material)?.chance(Color::White, 1), 91 * 10_001);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Expectimax<'a> {
    position: &'a Position,
    evaluate: &'a dyn Fn(&Position, Color) -> i64,
}

/// The four outcomes of a root search, in the order in which they apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Root {
    /// There is no legal turn.
    Pass,
    /// The king capture of fewest micro-moves, the first in canonical order among equals.
    KingCapture(String),
    /// The greatest value among the candidates that were valued.
    Best {
        /// The value times 216^(depth - 1).
        numerator: i128,
        /// Every candidate that has it, in canonical order.
        paths: Vec<String>,
    },
    /// The budget ran out before any candidate was valued: the turn with the greatest leaf value.
    Fallback(String),
}

/// A side has no king, so there is nothing to search (section 10).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver;

impl fmt::Display for GameOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a search needs a king on each side")
    }
}

impl Error for GameOver {}

impl<'a> Expectimax<'a> {
    /// `evaluate` values a leaf for a colour, and is clamped to ±10,000. The specification's is
    /// [`material`](crate::material).
    ///
    /// # Errors
    ///
    /// [`GameOver`] unless each side has a king.
    pub fn new(
        position: &'a Position,
        evaluate: &'a dyn Fn(&Position, Color) -> i64,
    ) -> Result<Self, GameOver> {
        if position.has(Color::White, Kind::King) && position.has(Color::Black, Kind::King) {
            Ok(Expectimax { position, evaluate })
        } else {
            Err(GameOver)
        }
    }

    /// `chance(position, depth)` times 216^depth. The position's own dice are ignored.
    pub fn chance(&self, perspective: Color, depth: u32) -> i128 {
        self.before_roll(&self.position.with_faces(&[]), perspective, depth)
    }

    fn before_roll(&self, position: &Position, perspective: Color, depth: u32) -> i128 {
        if depth == 0 {
            return (self.evaluate)(position, perspective).clamp(-GREATEST_LEAF, GREATEST_LEAF).into();
        }
        let mut sum = 0;
        for roll in rolls() {
            sum +=
                i128::from(roll.weight) * self.decide(&position.with_faces(&roll.dice), perspective, depth);
        }
        sum
    }

    /// `decide(rolled, depth)` times 216^(depth - 1).
    fn decide(&self, rolled: &Position, perspective: Color, depth: u32) -> i128 {
        let maximising = rolled.side == perspective;
        let turns = turns_or_pass(rolled);
        if turns.iter().any(Turn::captures_king) {
            return (if maximising { WIN } else { LOSS }) * 216_i128.pow(depth - 1);
        }
        let values = turns.iter().map(|turn| self.before_roll(turn.position(), perspective, depth - 1));
        let best = if maximising { values.max() } else { values.min() };
        best.expect("there is a turn or the pass")
    }

    /// The root search for the side to move and its dice, over the first `candidates` turns or all of them.
    /// A budget pays for each candidate as [`charge_chance`] says.
    pub fn root(
        &self,
        depth: NonZeroU32,
        candidates: Option<NonZeroUsize>,
        mut budget: Option<&mut Budget>,
    ) -> Root {
        let mover = self.position.side;
        let turns = turns_or_pass(self.position);
        if turns[0].moves.is_empty() {
            return Root::Pass;
        }
        // Among equals, `min_by_key` gives the first.
        if let Some(capture) =
            turns.iter().filter(|turn| turn.captures_king()).min_by_key(|turn| turn.moves.len())
        {
            return Root::KingCapture(capture.path());
        }

        // The sort is stable, so turns of equal leaf value stay in canonical order.
        let mut sorted: Vec<usize> = (0..turns.len()).collect();
        sorted.sort_by_key(|&index| Reverse(self.before_roll(turns[index].position(), mover, 0)));
        if let Some(kept) = candidates {
            sorted.truncate(kept.get());
        }

        let mut values = vec![None; turns.len()];
        for &index in &sorted {
            let (after, levels) = (turns[index].position(), depth.get() - 1);
            // At depth 1 the sort has done all the work, and that was free.
            if levels != 0
                && let Some(budget) = budget.as_deref_mut()
                && charge_chance(after, levels, budget).is_err()
            {
                break;
            }
            values[index] = Some(self.before_roll(after, mover, levels));
        }

        let Some(&numerator) = values.iter().flatten().max() else {
            return Root::Fallback(turns[sorted[0]].path());
        };
        let mut paths = Vec::new();
        for (turn, value) in turns.iter().zip(values) {
            if value == Some(numerator) {
                paths.push(turn.path());
            }
        }
        Root::Best { numerator, paths }
    }
}
