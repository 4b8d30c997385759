//! Section 6: test positions and seeded flips.

use crate::error::Error;
use crate::piece::Piece;
use crate::position::Position;

const GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

fn mix(state: u64) -> u64 {
    let x = state.wrapping_add(GAMMA);
    let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}

fn below(seed: u64, counter: u64, n: usize) -> usize {
    let n = n as u128;
    let mut hashes = (counter + 1..).map(|k| u128::from(mix(seed ^ k.wrapping_mul(GAMMA))));
    // Without the few lowest hashes, every remainder is equally likely.
    let hash = hashes.find(|hash| *hash >= (1 << 64) % n).expect("nearly every hash will do");
    (hash % n) as usize
}

impl Position {
    /// What the seed says that the tile on this square reveals now; `None` if there is no tile.
    pub fn seeded_flip(&self, seed: u64, square: usize) -> Option<Piece> {
        if !self.tiles().contains(&square) {
            return None;
        }
        let counter = 1000 + 32 * u64::from(self.ply) + square as u64;
        Some(self.pool[below(seed, counter, self.pool.len())])
    }

    /// This board with `revealed` of its tiles turned, as the seed decides.
    ///
    /// # Errors
    ///
    /// Unless the board is full of tiles, at least `revealed` of them, and the side is `-`.
    pub fn test_position(&self, seed: u64, revealed: u64) -> Result<Position, Error> {
        if self.pool.len() != self.board.len() || self.side.is_some() {
            return Err(Error::InvalidRequest("a test position starts from tiles alone, with the side `-`"));
        }
        if revealed > self.pool.len() as u64 {
            return Err(Error::InvalidRequest("there are not so many tiles to reveal"));
        }
        let mut position = Position { clock: 0, ply: revealed as u32, ..self.clone() };
        for i in 0..revealed {
            let tiles = position.tiles();
            let piece = position.pool[below(seed, 7 * i + 42, tiles.len())];
            position.reveal(tiles[below(seed, 3 * i, tiles.len())], piece);
            position.side = Some(position.side.unwrap_or(piece.color).enemy());
        }
        Ok(position)
    }
}
