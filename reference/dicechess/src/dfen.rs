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

/// The parts of a position that are text in a DFEN.
///
/// ```
/// use dicechess_reference::Position;
///
/// let position: Position = "r3k3/8/8/8/P3P3/8/8/4K2R b qK e3a3 0 1 kp".parse()?;
/// assert_eq!(position.piece_on("a8"), Some('r'));
/// assert_eq!(position.piece_on("e1"), Some('K'));
/// assert_eq!((position.piece_on("e2"), position.piece_on("e9")), (None, None));
/// assert_eq!(position.castling_rights(), "Kq");
/// assert_eq!(position.targets(), ["a3", "e3"]);
/// assert_eq!(position.dice(), "PK");
/// # Ok::<(), dicechess_reference::InvalidDfen>(())
/// ```
impl Position {
    /// The letter of the piece on `square`, upper case for White. `None` if the square is empty, or if
    /// `square` is not the name of one.
    pub fn piece_on(&self, square: &str) -> Option<char> {
        let square = (0..64).find(|&index| square_name(index) == square)?;
        let piece = self.board[square]?;
        Some(write_kind(piece.color, piece.kind))
    }

    /// The castling rights, as letters in the order `KQkq`. Empty if there are none.
    pub fn castling_rights(&self) -> String {
        let mut rights = String::new();
        for (right, castling) in CASTLINGS.iter().enumerate() {
            if self.rights[right] {
                rights.push(castling.letter);
            }
        }
        rights
    }

    /// The en-passant targets of both colours, ascending.
    pub fn targets(&self) -> Vec<String> {
        (0..64).filter(|&square| self.targets[square]).map(square_name).collect()
    }

    /// The unspent dice, as upper-case letters in the order `PNBRQK`. Empty if there are none.
    pub fn dice(&self) -> String {
        self.dice.iter().map(|die| die.letter()).collect()
    }

    /// The same position with other dice: letters in any order and case, or `-` or nothing for none.
    ///
    /// ```
    /// use dicechess_reference::Position;
    ///
    /// let position: Position = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 Q".parse()?;
    /// assert_eq!(position.with_dice("kPn")?.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1 PNK");
    /// assert_eq!(position.with_dice("")?.dice(), "");
    /// assert!(position.with_dice("PPPP").is_err() && position.with_dice("X").is_err());
    /// # Ok::<(), dicechess_reference::InvalidDfen>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are more than three dice, or a letter is not one of `PNBRQK`.
    pub fn with_dice(&self, dice: &str) -> Result<Position, InvalidDfen> {
        Ok(self.with_faces(&read_dice(dice)?))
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
        let (rights, targets) = (self.castling_rights(), self.targets().concat());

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
