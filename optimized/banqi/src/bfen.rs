//! Reading and writing BFEN: section 2.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::piece::{Cell, Color, Piece};
use crate::position::{MAX_COUNTER, Position};
use crate::size::Size;

/// Why a text is not BFEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBfenError {
    /// There are fewer than three fields, or more than five.
    #[error("BFEN has three to five fields: board, side, pool, clock and ply")]
    Fields,
    /// The board has this character, which means nothing there.
    #[error("the board has {0:?}, which is not a piece's letter, X or a digit from 1 to 8")]
    BoardCharacter(char),
    /// The board has two digits in a row.
    #[error("the board has two digits in a row")]
    AdjacentDigits,
    /// The ranks differ in width.
    #[error("the board's ranks differ in width")]
    UnevenRanks,
    /// No board has this size.
    #[error("a board has 1 to 8 files, 1 to 8 ranks and 2 to 32 squares")]
    Size,
    /// The side is not `r`, `b` or `-`.
    #[error("the side is not r, b or -")]
    Side,
    /// The side is `-`, but there is no tile or a piece is face up.
    #[error("the side - needs a tile and no face-up piece")]
    Undecided,
    /// The pool has this character, which is no piece's letter.
    #[error("the pool has {0:?}, which is not a piece's letter")]
    PoolCharacter(char),
    /// The pool does not have one letter for each tile.
    #[error("the pool needs one letter for each tile, or - if there is none")]
    PoolSize,
    /// This colour has more than 16 pieces.
    #[error("{0} has more than 16 pieces on the board and in the pool")]
    TooManyPieces(Color),
    /// The clock is not a number from 0 to 9999.
    #[error("the clock is not a number from 0 to 9999")]
    Clock,
    /// The ply is not a number from 0 to 9999.
    #[error("the ply is not a number from 0 to 9999")]
    Ply,
}

impl FromStr for Position {
    type Err = ParseBfenError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut fields = text.split_ascii_whitespace();
        let [Some(board), Some(side), Some(pool), clock, ply, None] = std::array::from_fn(|_| fields.next())
        else {
            return Err(ParseBfenError::Fields);
        };
        let mut position = read_board(board)?;
        position.side = match side {
            "r" => Some(Color::Red),
            "b" => Some(Color::Black),
            "-" => None,
            _ => return Err(ParseBfenError::Side),
        };
        if !position.has_valid_side() {
            return Err(ParseBfenError::Undecided);
        }
        read_pool(pool, &mut position)?;
        position.clock = clock.map_or(Some(0), read_counter).ok_or(ParseBfenError::Clock)?;
        position.ply = ply.map_or(Some(0), read_counter).ok_or(ParseBfenError::Ply)?;
        Ok(position)
    }
}

fn read_board(text: &str) -> Result<Position, ParseBfenError> {
    let ranks = u8::try_from(text.split('/').count()).map_err(|_| ParseBfenError::Size)?;
    let (_, files) = read_rank(text.split('/').next().unwrap_or(text))?;
    let mut position = Position::blank(Size::new(files, ranks).map_err(|_| ParseBfenError::Size)?);
    for (rank, text) in text.rsplit('/').enumerate() {
        let (cells, width) = read_rank(text)?;
        if width != files {
            return Err(ParseBfenError::UnevenRanks);
        }
        for (file, &cell) in cells[..files.into()].iter().enumerate() {
            position.put(rank * usize::from(files) + file, cell);
        }
    }
    Ok(position)
}

/// A rank's cells and its width.
fn read_rank(text: &str) -> Result<([Cell; 8], u8), ParseBfenError> {
    let (mut cells, mut width, mut after_digit) = ([Cell::Empty; 8], 0, false);
    for character in text.chars() {
        let (cell, run) = match character {
            '1'..='8' if after_digit => return Err(ParseBfenError::AdjacentDigits),
            '1'..='8' => (Cell::Empty, character as u8 - b'0'),
            'X' => (Cell::Tile, 1),
            _ => (
                Cell::Piece(Piece::from_letter(character).ok_or(ParseBfenError::BoardCharacter(character))?),
                1,
            ),
        };
        if width + run > 8 {
            return Err(ParseBfenError::Size);
        }
        cells[usize::from(width)] = cell;
        (width, after_digit) = (width + run, cell == Cell::Empty);
    }
    Ok((cells, width))
}

fn read_pool(text: &str, position: &mut Position) -> Result<(), ParseBfenError> {
    let tiles = position.tiles.count_ones();
    for letter in if text == "-" { "" } else { text }.chars() {
        let piece = Piece::from_letter(letter).ok_or(ParseBfenError::PoolCharacter(letter))?;
        if position.tiles() == tiles {
            return Err(ParseBfenError::PoolSize);
        }
        position.pool.add(piece, 1);
    }
    if position.tiles() != tiles {
        return Err(ParseBfenError::PoolSize);
    }
    position.overfull_color().map_or(Ok(()), |color| Err(ParseBfenError::TooManyPieces(color)))
}

fn read_counter(text: &str) -> Option<u16> {
    // `parse` alone would accept a sign.
    text.parse().ok().filter(|&count| count <= MAX_COUNTER && !text.starts_with('+'))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files = usize::from(self.size.files());
        for rank in (0..usize::from(self.size.ranks())).rev() {
            let mut cells = (0..files).map(|file| self.cell_at(rank * files + file)).peekable();
            while let Some(cell) = cells.next() {
                match cell {
                    Cell::Piece(piece) => f.write_char(piece.letter())?,
                    Cell::Tile => f.write_char('X')?,
                    Cell::Empty => {
                        write!(f, "{}", 1 + std::iter::from_fn(|| cells.next_if_eq(&Cell::Empty)).count())?;
                    }
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_str(match self.side {
            Some(Color::Red) => "r ",
            Some(Color::Black) => "b ",
            None => "- ",
        })?;
        if self.tiles == 0 {
            f.write_char('-')?;
        }
        self.pool.letters().try_for_each(|piece| f.write_char(piece.letter()))?;
        write!(f, " {} {}", self.clock, self.ply)
    }
}
