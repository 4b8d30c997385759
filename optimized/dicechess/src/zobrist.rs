//! Zobrist keys.

use crate::square::squares;
use crate::{Color, PieceKind, Position};

/// The row of [`KEYS`] for castling rights and targets, after the twelve pieces.
const MARKS: usize = 12;

static KEYS: [[u64; 64]; MARKS + 1] = {
    let mut keys = [[0; 64]; MARKS + 1];
    let mut index = 0;
    while index < 64 * keys.len() {
        keys[index / 64][index % 64] = mix(index as u64);
        index += 1;
    }
    keys
};

/// SplitMix64's output for the `index`th step, which is a bijection.
const fn mix(index: u64) -> u64 {
    let mut bits = index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

fn key_of(row: usize, set: u64) -> u64 {
    squares(set).fold(0, |key, square| key ^ KEYS[row][square.index()])
}

impl Position {
    /// A 64-bit key of the whole position, dice and both counters included. Equal positions have equal
    /// keys. It is computed on each call, so it cannot go stale.
    ///
    /// Keys are the same in every run, but may change between versions of this crate.
    pub fn zobrist(&self) -> u64 {
        // The full-move number is never 0, so this index lies beyond those of the table.
        let rest = u64::from(self.full_move) << 32
            | u64::from(self.dice.bits()) << 16
            | u64::from(self.clock) << 8
            | self.side as u64;
        let mut key = mix(rest) ^ key_of(MARKS, self.marks);
        for color in Color::ALL {
            for kind in PieceKind::ALL {
                key ^= key_of(6 * color as usize + kind as usize, self.board.pieces(color, kind));
            }
        }
        key
    }
}
