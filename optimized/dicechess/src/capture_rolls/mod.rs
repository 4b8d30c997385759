//! Shortcut: finding the rolls that capture a king by working backwards from the king.
//!
//! A king capture is legal whatever it spends, so a roll captures exactly if it holds the dice of some
//! capturing path. The answer is a union of precomputed [`sets`] of rolls, and only paths with no idle move
//! matter. A path that meets another king on its way needs no care: it captures with fewer dice still.
//!
//! Call the piece that captures the **hunter**, and a move of any other piece a **helping** move. A plain
//! helping move changes nothing for the better but to empty its origin. So a path is one of these:
//!
//! | the hunter moves | helping moves | module |
//! |---|---|---|
//! | once | up to two, which clear its line | [`lines`] |
//! | twice | up to one, which clears its route | [`routes`] |
//! | three times | none | [`routes`] |
//!
//! En passant, castling and promotion do more than a plain move, and are left to [`special`].

mod lines;
mod occupancy;
mod routes;
mod sets;
mod special;
#[cfg(test)]
mod tests;

use self::occupancy::Occupancy;
pub(crate) use self::sets::{holding, weight};
use crate::generator::Node;
use crate::square::squares;
use crate::{Position, Square, cpu};

/// Bit [`Roll::index`](crate::Roll::index) is set if the side to move captures a king with that roll. Its
/// own dice are ignored.
pub(crate) fn capturing_rolls(position: &Position) -> u64 {
    capturing_among(position, u64::MAX)
}

/// Those of the `wanted` rolls that capture. The fewer are wanted, the fewer routes are tried.
pub(crate) fn capturing_among(position: &Position, wanted: u64) -> u64 {
    cpu::accelerated(
        #[cfg_attr(not(debug_assertions), inline(always))]
        || {
            let mut rolls = 0;
            for king in squares(Occupancy::new(position).kings()) {
                rolls |= capturing_plainly(position, king, wanted & !rolls);
            }
            (rolls | special::rolls(&Node::new(position))) & wanted
        },
    )
}

/// Those of the `wanted` rolls that capture the enemy on `target`, whatever it is, by plain moves alone.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn capturing_plainly(position: &Position, target: Square, wanted: u64) -> u64 {
    let occupancy = Occupancy::new(position);
    let rolls = lines::rolls(occupancy, target);
    (rolls | routes::rolls(occupancy, target, rolls | !wanted)) & wanted
}
