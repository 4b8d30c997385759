//! Reading and writing a position (section 2).

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::board::{Color, KINDS, Kind, Piece, file_of, rank_of, square_at, square_name};
use crate::position::{CASTLINGS, MAX_CLOCK, MAX_FULL_MOVE, Position};

/// The text is not a DFEN (section 2). The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidDfen(&'static str);

impl fmt::Display for InvalidDfen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid DFEN: {}", self.0)
    }
}

impl Error for InvalidDfen {}

impl FromStr for Position {
    type Err = InvalidDfen;

    fn from_str(text: &str) -> Result<Position, InvalidDfen> {
        let fields: Vec<&str> = text.split_ascii_whitespace().collect();
        if !(4..=7).contains(&fields.len()) {
            return Err(InvalidDfen("there must be 4 to 7 fields"));
        }
        let board = read_board(fields[0])?;
        Ok(Position {
            board,
            side: read_side(fields[1])?,
            rights: read_rights(fields[2])?,
            targets: read_targets(fields[3], &board)?,
            clock: read_number(fields.get(4).unwrap_or(&"0"), 0, MAX_CLOCK)
                .ok_or(InvalidDfen("the half-move clock must be a number from 0 to 127"))?,
            full_move: read_number(fields.get(5).unwrap_or(&"1"), 1, MAX_FULL_MOVE)
                .ok_or(InvalidDfen("the full-move number must be a number from 1 to 2147483647"))?,
            dice: read_dice(fields.get(6).unwrap_or(&"-"))?,
        })
    }
}

fn read_board(field: &str) -> Result<[Option<Piece>; 64], InvalidDfen> {
    let rows: Vec<&str> = field.split('/').collect();
    if rows.len() != 8 {
        return Err(InvalidDfen("the board must have 8 ranks"));
    }
    let mut board = [None; 64];
    for rank in 1..=8 {
        // The text starts with rank 8.
        let cells = read_rank(rows[(8 - rank) as usize])?;
        board[square_at(1, rank)..=square_at(8, rank)].copy_from_slice(&cells);
    }
    Ok(board)
}

fn read_rank(row: &str) -> Result<[Option<Piece>; 8], InvalidDfen> {
    let mut cells = Vec::new();
    let mut after_digit = false;
    for letter in row.chars() {
        if let Some(gap @ 1..=8) = letter.to_digit(10) {
            if after_digit {
                return Err(InvalidDfen("the board has two digits in a row"));
            }
            for _ in 0..gap {
                cells.push(None);
            }
            after_digit = true;
        } else {
            let kind = read_kind(letter)
                .ok_or(InvalidDfen("the board may hold only the letters PNBRQK and the digits 1 to 8"))?;
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            cells.push(Some(Piece { color, kind }));
            after_digit = false;
        }
    }
    cells.try_into().or(Err(InvalidDfen("every rank must have 8 squares")))
}

fn read_kind(letter: char) -> Option<Kind> {
    KINDS.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
}

fn read_side(field: &str) -> Result<Color, InvalidDfen> {
    match field {
        "w" => Ok(Color::White),
        "b" => Ok(Color::Black),
        _ => Err(InvalidDfen("the side to move must be w or b")),
    }
}

/// The characters of a field in which `-` stands for none.
fn letters_of(field: &str) -> Vec<char> {
    if field == "-" { Vec::new() } else { field.chars().collect() }
}

fn read_rights(field: &str) -> Result<[bool; 4], InvalidDfen> {
    let mut rights = [false; 4];
    for letter in letters_of(field) {
        let right = CASTLINGS
            .iter()
            .position(|castling| castling.letter == letter)
            .ok_or(InvalidDfen("the castling rights must be - or letters of KQkq"))?;
        if rights[right] {
            return Err(InvalidDfen("a castling right is repeated"));
        }
        rights[right] = true;
    }
    Ok(rights)
}

fn read_targets(field: &str, board: &[Option<Piece>; 64]) -> Result<[bool; 64], InvalidDfen> {
    let mut targets = [false; 64];
    for pair in letters_of(field).chunks(2) {
        let name: String = pair.iter().collect();
        let target = (0..64)
            .find(|&square| square_name(square) == name)
            .ok_or(InvalidDfen("the en-passant targets must be - or squares run together"))?;
        let color = match rank_of(target) {
            3 => Color::White,
            6 => Color::Black,
            _ => return Err(InvalidDfen("an en-passant target is not on rank 3 or 6")),
        };
        if board[square_at(file_of(target), color.nth_rank(4))] != Some(Piece { color, kind: Kind::Pawn }) {
            return Err(InvalidDfen("an en-passant target has no pawn that could have skipped it"));
        }
        if targets[target] {
            return Err(InvalidDfen("an en-passant target is repeated"));
        }
        targets[target] = true;
    }
    Ok(targets)
}

fn read_number(field: &str, min: u32, max: u32) -> Option<u32> {
    // Like most number parsers, Rust's would accept a sign.
    if !field.chars().all(|letter| letter.is_ascii_digit()) {
        return None;
    }
    field.parse().ok().filter(|number| (min..=max).contains(number))
}

fn read_dice(field: &str) -> Result<Vec<Kind>, InvalidDfen> {
    let mut dice = Vec::new();
    for letter in letters_of(field) {
        dice.push(read_kind(letter).ok_or(InvalidDfen("the dice must be - or letters of PNBRQK"))?);
    }
    if dice.len() > 3 {
        return Err(InvalidDfen("there are more than 3 dice"));
    }
    dice.sort();
    Ok(dice)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        for rank in (1..=8).rev() {
            rows.push(write_rank(self, rank));
        }
        let side = match self.side {
            Color::White => 'w',
            Color::Black => 'b',
        };
        let mut rights = String::new();
        for (right, castling) in CASTLINGS.iter().enumerate() {
            if self.rights[right] {
                rights.push(castling.letter);
            }
        }
        let targets: String = (0..64).filter(|&square| self.targets[square]).map(square_name).collect();

        write!(f, "{} {side} {} {}", rows.join("/"), or_dash(&rights), or_dash(&targets))?;
        write!(f, " {} {}", self.clock, self.full_move)?;
        if !self.dice.is_empty() {
            let dice: String = self.dice.iter().map(|&die| write_kind(self.side, die)).collect();
            write!(f, " {dice}")?;
        }
        Ok(())
    }
}

fn write_rank(position: &Position, rank: i8) -> String {
    let mut row = String::new();
    let mut gap = 0;
    for file in 1..=8 {
        match position.board[square_at(file, rank)] {
            None => gap += 1,
            Some(piece) => {
                write_gap(&mut row, gap);
                gap = 0;
                row.push(write_kind(piece.color, piece.kind));
            }
        }
    }
    write_gap(&mut row, gap);
    row
}

fn write_gap(row: &mut String, gap: u8) {
    if gap > 0 {
        row.push(char::from(b'0' + gap));
    }
}

fn write_kind(color: Color, kind: Kind) -> char {
    match color {
        Color::White => kind.letter(),
        Color::Black => kind.letter().to_ascii_lowercase(),
    }
}

fn or_dash(field: &str) -> &str {
    if field.is_empty() { "-" } else { field }
}
