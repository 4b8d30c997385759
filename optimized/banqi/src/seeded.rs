//! The seeded numbers and test positions of section 6.

use crate::bits::members;
use crate::position::Position;

const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

fn mix(state: u64) -> u64 {
    let x = state.wrapping_add(GOLDEN);
    let x = (x ^ x >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ x >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ x >> 31
}

/// An even draw below `bound`, which is not 0.
pub(crate) fn below(seed: u64, counter: u32, bound: u32) -> u32 {
    let (mut k, bound) = (u64::from(counter), u64::from(bound));
    loop {
        k += 1;
        let hash = mix(seed ^ k.wrapping_mul(GOLDEN));
        if hash >= bound.wrapping_neg() % bound {
            return (hash % bound) as u32;
        }
    }
}

/// Why there is no such test position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TestPositionError {
    /// The board is not full of tiles, or the side is decided.
    #[error("a test position starts from a board full of tiles with the side -")]
    NotAStart,
    /// There are fewer tiles than were to be revealed.
    #[error("there are not that many tiles to reveal")]
    TooFewTiles,
}

impl Position {
    /// This start with `revealed` tiles turned, as `seed` decides.
    ///
    /// ```
    /// # use banqi_optimized::Position;
    /// let position = Position::start().test_position(42, 16)?;
    /// assert_eq!(position.to_string(), "npMXXXXX/PrXPmXXR/PGXrRknX/XpXMXXXX r KGNNCCPPggmccppp 0 16");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the board is full of tiles, at least `revealed` of them, and the side is `-`.
    pub fn test_position(&self, seed: u64, revealed: u32) -> Result<Self, TestPositionError> {
        if self.side.is_some() || self.tiles != self.geometry().board {
            return Err(TestPositionError::NotAStart);
        }
        let mut position = Self { clock: 0, ply: 0, ..*self };
        for i in 0..revealed {
            let pick = |counter| below(seed, counter, position.tiles().max(1)) as usize;
            let turned =
                members(position.tiles).nth(pick(3 * i)).zip(position.pool.letters().nth(pick(7 * i + 42)));
            let (square, piece) = turned.ok_or(TestPositionError::TooFewTiles)?;
            position.reveal(square, piece);
            position.side = Some(!position.side.unwrap_or(piece.color()));
            position.ply += 1;
        }
        Ok(position)
    }
}
