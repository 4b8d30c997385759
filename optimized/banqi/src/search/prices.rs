//! What pieces are worth wherever they stand.

use crate::counts::Counts;
use crate::{Color, Piece, Position};

/// How many of each piece are on the board or in the pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Alive(pub(super) Counts);

impl Alive {
    /// The pieces of `position`.
    pub fn of(position: &Position) -> Self {
        Self(position.alive_counts())
    }

    /// How many of `piece` are alive.
    pub const fn count(&self, piece: Piece) -> u32 {
        self.0.get(piece)
    }
}

/// What each piece is worth to its owner, in the order of [`Piece::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Prices {
    /// On the board.
    pub face_up: [i64; 14],
    /// In the pool.
    pub face_down: [i64; 14],
}

impl Prices {
    /// These for the face-up pieces of either colour, in the order KGMRNCP, and nothing for the pool.
    pub fn by_kind(prices: [i64; 7]) -> Self {
        Self { face_up: std::array::from_fn(|index| prices[index % 7]), face_down: [0; 14] }
    }

    /// The prices of the mover's pieces less the enemy's. Before the first flip the mover is taken to be red.
    pub fn sum(&self, position: &Position) -> i64 {
        let mut sum = 0;
        for (index, piece) in Piece::ALL.into_iter().enumerate() {
            let worth = i128::from(self.face_up[index]) * i128::from(position.squares_of(piece).count_ones())
                + i128::from(self.face_down[index]) * i128::from(position.pool_count(piece));
            sum += if piece.color() == position.side.unwrap_or(Color::Red) { worth } else { -worth };
        }
        sum.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }
}
