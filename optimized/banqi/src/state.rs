//! The state array of section 6.

use crate::piece::{Cell, Color, Piece};
use crate::position::{MAX_COUNTER, MAX_PIECES, Position};
use crate::size::Size;
use crate::variant::PieceSet;

const PLAYER: usize = 32;
const CLOCK: usize = 33;
const PLY: usize = 34;
const POOL: usize = 36;
const CAPTURED: usize = 50;
const COLORS: usize = 64;
const LENGTH: usize = 66;
const TILE_CODE: i32 = 15;

/// The set has fewer of a piece than are alive.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position has more of {piece} than the set")]
pub struct ToStateError {
    piece: Piece,
}

/// Why some integers are not a state array.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FromStateError {
    /// There are this many, not 66.
    #[error("a state array has 66 integers, not {0}")]
    Length(usize),
    /// The one at this index is out of range, or contradicts the board's size or the others.
    #[error("entry {0} of the state array is out of range, or contradicts the rest")]
    Entry(usize),
    /// The pool does not have one piece for each tile.
    #[error("the pool does not have one piece for each tile")]
    PoolSize,
    /// This colour has more than 16 pieces.
    #[error("{0} has more than 16 pieces on the board and in the pool")]
    TooManyPieces(Color),
    /// The colours are undecided, but there is no tile or a piece is face up.
    #[error("undecided colours need a tile and no face-up piece")]
    Undecided,
}

impl Position {
    /// The 66 integers of section 6. `pieces` tells what has been captured.
    ///
    /// # Errors
    ///
    /// If the set has fewer of a kind than a colour has alive.
    pub fn to_state(&self, pieces: PieceSet) -> Result<[i32; 66], ToStateError> {
        let mut state = [0; LENGTH];
        for (square, code) in state[..PLAYER].iter_mut().enumerate() {
            *code = match self.cell_at(square) {
                Cell::Empty => 0,
                Cell::Tile => TILE_CODE,
                Cell::Piece(piece) => 1 + 7 * piece.color() as i32 + piece.kind() as i32,
            };
        }
        let player = self.ply % 2;
        state[PLAYER..POOL]
            .copy_from_slice(&[player, self.clock, self.ply, self.size.squares().into()].map(i32::from));
        for (i, piece) in Piece::ALL.into_iter().enumerate() {
            let captured = u32::from(pieces.count(piece.kind())).checked_sub(self.alive(piece));
            state[POOL + i] = self.pool.get(piece) as i32;
            state[CAPTURED + i] = captured.ok_or(ToStateError { piece })? as i32;
        }
        let code = |color| self.side.map_or(-1, |side| i32::from(side == color));
        state[COLORS + usize::from(player)] = code(Color::Red);
        state[COLORS + usize::from(1 - player)] = code(Color::Black);
        Ok(state)
    }

    /// The position of a state array. The array has the number of squares, but not the board's shape.
    ///
    /// # Errors
    ///
    /// Unless [`to_state`](Self::to_state) gives this array for some position of this size and some set.
    pub fn from_state(state: &[i32], size: Size) -> Result<Self, FromStateError> {
        if state.len() != LENGTH {
            return Err(FromStateError::Length(state.len()));
        }
        let read = |index: usize, most: u32| {
            u32::try_from(state[index])
                .ok()
                .filter(|&entry| entry <= most)
                .ok_or(FromStateError::Entry(index))
        };
        let mut position = Self::blank(size);
        for square in 0..usize::from(size.squares()) {
            let cell = match read(square, TILE_CODE as u32)? as usize {
                0 => Cell::Empty,
                code => Piece::ALL.get(code - 1).map_or(Cell::Tile, |&piece| Cell::Piece(piece)),
            };
            position.put(square, cell);
        }
        position.clock = read(CLOCK, MAX_COUNTER.into())? as u16;
        position.ply = read(PLY, MAX_COUNTER.into())? as u16;
        for (i, piece) in Piece::ALL.into_iter().enumerate() {
            position.pool.add(piece, read(POOL + i, MAX_PIECES)?);
        }
        position.side = match state[COLORS + usize::from(position.ply % 2)] {
            -1 => None,
            0 => Some(Color::Black),
            _ => Some(Color::Red),
        };
        if position.tiles() != position.tiles.count_ones() {
            return Err(FromStateError::PoolSize);
        }
        if let Some(color) = position.overfull_color() {
            return Err(FromStateError::TooManyPieces(color));
        }
        if !position.has_valid_side() {
            return Err(FromStateError::Undecided);
        }

        // Red's entries give the set. All the rest is redundant, and must be what would be written.
        let mut counts = [0; 7];
        for (i, count) in counts.iter_mut().enumerate() {
            let alive = position.alive(Piece::ALL[i]);
            *count = (alive + read(CAPTURED + i, MAX_PIECES - alive)?) as u8;
        }
        let pieces = PieceSet::new(counts).map_err(|_| FromStateError::Entry(CAPTURED))?;
        let written = position
            .to_state(pieces)
            .map_err(|error| FromStateError::Entry(CAPTURED + error.piece.kind() as usize))?;
        (0..LENGTH).find(|&i| written[i] != state[i]).map_or(Ok(position), |i| Err(FromStateError::Entry(i)))
    }
}
