//! Section 6: the state array.

use crate::error::Error;
use crate::piece::{Color, Piece};
use crate::position::{Cell, Position};

impl Position {
    /// The state array, for a set with these counts of `KGMRNCP` in each colour.
    ///
    /// # Errors
    ///
    /// If more pieces of a kind are alive than the set has.
    pub fn pack_state(&self, set: [u8; 7]) -> Result<[i32; 66], Error> {
        let mut state = [0; 66];
        for (square, cell) in self.board.iter().enumerate() {
            state[square] = match *cell {
                Cell::Empty => 0,
                Cell::FaceUp(piece) => 1 + Piece::all().filter(|other| *other < piece).count() as i32,
                Cell::Tile => 15,
            };
        }

        let player = self.ply as usize % 2;
        state[32] = player as i32;
        state[33] = self.clock as i32;
        state[34] = self.ply as i32;
        state[35] = self.board.len() as i32;

        for (index, piece) in Piece::all().enumerate() {
            let alive = self.alive().filter(|other| *other == piece).count() as i32;
            let captured = i32::from(set[piece.kind as usize]) - alive;
            if captured < 0 {
                return Err(Error::InvalidRequest("the set has fewer pieces of a kind than are alive"));
            }
            state[36 + index] = self.pool.iter().filter(|other| **other == piece).count() as i32;
            state[50 + index] = captured;
        }

        (state[64 + player], state[65 - player]) = match self.side {
            Some(Color::Red) => (1, 0),
            Some(Color::Black) => (0, 1),
            None => (-1, -1),
        };
        Ok(state)
    }
}
