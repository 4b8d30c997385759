//! Section 1: the board and the pool.

use crate::piece::{Color, Piece};

pub const MOST_PLIES: u32 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Tile,
    FaceUp(Piece),
}

/// What a BFEN says. It is read with `parse` and written with `to_string`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) files: usize,
    /// By square: a1, b1, ... then a2.
    pub(crate) board: Vec<Cell>,
    /// `None` while colours are undecided.
    pub(crate) side: Option<Color>,
    /// One piece for each tile, sorted.
    pub(crate) pool: Vec<Piece>,
    pub(crate) clock: u32,
    pub(crate) ply: u32,
}

impl Position {
    pub(crate) fn name(&self, square: usize) -> String {
        format!("{}{}", char::from(b'a' + (square % self.files) as u8), square / self.files + 1)
    }

    /// The next square in a direction, unless that is off the board.
    pub(crate) fn neighbour(&self, square: usize, (right, up): (isize, isize)) -> Option<usize> {
        let file = (square % self.files).checked_add_signed(right)?;
        let rank = (square / self.files).checked_add_signed(up)?;
        let neighbour = rank * self.files + file;
        (file < self.files && neighbour < self.board.len()).then_some(neighbour)
    }

    /// In ascending order.
    pub(crate) fn tiles(&self) -> Vec<usize> {
        (0..self.board.len()).filter(|&square| self.board[square] == Cell::Tile).collect()
    }

    pub(crate) fn face_up(&self) -> impl Iterator<Item = Piece> {
        self.board.iter().filter_map(|cell| match cell {
            Cell::FaceUp(piece) => Some(*piece),
            _ => None,
        })
    }

    /// The pieces on the board and in the pool.
    pub(crate) fn alive(&self) -> impl Iterator<Item = Piece> {
        self.face_up().chain(self.pool.iter().copied())
    }

    /// Each piece of the pool once, with how many of it there are.
    pub(crate) fn distinct_pool(&self) -> impl Iterator<Item = (Piece, usize)> {
        self.pool.chunk_by(|one, next| one == next).map(|same| (same[0], same.len()))
    }

    /// Turns a tile into a piece of the pool.
    pub(crate) fn reveal(&mut self, square: usize, piece: Piece) {
        let place = self.pool.iter().position(|hidden| *hidden == piece).expect("it is in the pool");
        self.board[square] = Cell::FaceUp(self.pool.remove(place));
    }
}
