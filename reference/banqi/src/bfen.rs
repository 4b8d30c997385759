//! Section 2: BFEN.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::piece::{Color, Piece};
use crate::position::{Cell, MOST_PLIES, Position};

fn require(holds: bool, reason: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::InvalidBfen(reason)) }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position, Error> {
        let fields: Vec<&str> = text.split_ascii_whitespace().collect();
        require((3..=5).contains(&fields.len()), "a BFEN has three to five fields")?;
        let (files, board) = read_board(fields[0])?;
        let position = Position {
            files,
            board,
            side: read_side(fields[1])?,
            pool: read_pool(fields[2])?,
            clock: read_counter(fields.get(3).unwrap_or(&"0"))?,
            ply: read_counter(fields.get(4).unwrap_or(&"0"))?,
        };

        require(position.pool.len() == position.tiles().len(), "the pool needs one letter for each tile")?;
        if position.side.is_none() {
            let is_unopened = !position.pool.is_empty() && position.face_up().count() == 0;
            require(is_unopened, "the side `-` needs a tile and no face-up piece")?;
        }
        for color in [Color::Red, Color::Black] {
            let pieces = position.alive().filter(|piece| piece.color == color).count();
            require(pieces <= 16, "a colour has at most 16 pieces")?;
        }
        Ok(position)
    }
}

/// The number of files, and the cells.
fn read_board(text: &str) -> Result<(usize, Vec<Cell>), Error> {
    let ranks: Vec<Vec<Cell>> = text.split('/').rev().map(read_rank).collect::<Result<_, _>>()?;
    let files = ranks[0].len();
    require(ranks.iter().all(|rank| rank.len() == files), "the ranks differ in width")?;
    require(files <= 8 && ranks.len() <= 8, "a board has at most 8 files and 8 ranks")?;
    require((2..=32).contains(&(files * ranks.len())), "a board has 2 to 32 squares")?;
    Ok((files, ranks.concat()))
}

fn read_rank(text: &str) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for letter in text.chars() {
        match letter {
            '1'..='8' => {
                require(cells.last() != Some(&Cell::Empty), "a run of empty squares is one digit")?;
                cells.extend(('1'..=letter).map(|_| Cell::Empty));
            }
            'X' => cells.push(Cell::Tile),
            _ => cells.push(Cell::FaceUp(read_piece(letter)?)),
        }
    }
    Ok(cells)
}

fn read_piece(letter: char) -> Result<Piece, Error> {
    Piece::from_letter(letter).ok_or(Error::InvalidBfen("a piece is a letter of KGMRNCPkgmrncp"))
}

fn read_side(text: &str) -> Result<Option<Color>, Error> {
    match text {
        "r" => Ok(Some(Color::Red)),
        "b" => Ok(Some(Color::Black)),
        "-" => Ok(None),
        _ => Err(Error::InvalidBfen("the side is `r`, `b` or `-`")),
    }
}

fn read_pool(text: &str) -> Result<Vec<Piece>, Error> {
    if text == "-" {
        return Ok(Vec::new());
    }
    let mut pool: Vec<Piece> = text.chars().map(read_piece).collect::<Result<_, _>>()?;
    pool.sort();
    Ok(pool)
}

fn read_counter(text: &str) -> Result<u32, Error> {
    require(text.chars().all(|digit| digit.is_ascii_digit()), "a counter has digits only")?;
    let counter = text.parse().ok().filter(|counter| *counter <= MOST_PLIES);
    counter.ok_or(Error::InvalidBfen("a counter is at most 9999"))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks: Vec<String> = self.board.chunks(self.files).rev().map(write_rank).collect();
        let side = match self.side {
            Some(Color::Red) => 'r',
            Some(Color::Black) => 'b',
            None => '-',
        };
        let letters: String = self.pool.iter().map(|piece| piece.letter()).collect();
        let pool = if letters.is_empty() { "-" } else { &letters };
        write!(f, "{} {side} {pool} {} {}", ranks.join("/"), self.clock, self.ply)
    }
}

fn write_rank(cells: &[Cell]) -> String {
    let runs = cells.chunk_by(|one, next| *one == Cell::Empty && *next == Cell::Empty);
    let written = runs.map(|run| match run[0] {
        Cell::Empty => run.len().to_string(),
        Cell::Tile => "X".to_owned(),
        Cell::FaceUp(piece) => piece.letter().to_string(),
    });
    written.collect()
}
