//! Reading and writing DFEN (section 2 of the specification).

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::flags::MAX_CLOCK;
use crate::position::MAX_FULL_MOVE;
use crate::{CastlingRights, Color, Dice, PieceKind, Position, Square};

/// A field of a DFEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DfenField {
    /// The pieces.
    Board,
    /// The side to move.
    Side,
    /// The castling rights.
    Castling,
    /// The en-passant targets.
    EnPassant,
    /// The half-move clock.
    HalfMoveClock,
    /// The full-move number.
    FullMoveNumber,
    /// The dice.
    Dice,
}

impl fmt::Display for DfenField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Board => "board",
            Self::Side => "side",
            Self::Castling => "castling",
            Self::EnPassant => "en passant",
            Self::HalfMoveClock => "half-move clock",
            Self::FullMoveNumber => "full-move number",
            Self::Dice => "dice",
        })
    }
}

/// The text is not a DFEN. Its message names the field and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseDfenError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    FieldCount(usize),
    RankCount(usize),
    /// Ranks are numbered as they are written, 1 to 8.
    RankLength(u8),
    AdjacentDigits(u8),
    BoardCharacter(char),
    Side,
    Castling,
    TargetSyntax,
    RepeatedTarget(Square),
    TargetWithoutPawn(Square),
    Clock,
    FullMove,
    Dice,
}

impl ParseDfenError {
    /// The field at fault, or `None` if there are too few or too many fields.
    pub fn field(&self) -> Option<DfenField> {
        Some(match self.0 {
            Cause::FieldCount(_) => return None,
            Cause::RankCount(_)
            | Cause::RankLength(_)
            | Cause::AdjacentDigits(_)
            | Cause::BoardCharacter(_) => DfenField::Board,
            Cause::Side => DfenField::Side,
            Cause::Castling => DfenField::Castling,
            Cause::TargetSyntax | Cause::RepeatedTarget(_) | Cause::TargetWithoutPawn(_) => {
                DfenField::EnPassant
            }
            Cause::Clock => DfenField::HalfMoveClock,
            Cause::FullMove => DfenField::FullMoveNumber,
            Cause::Dice => DfenField::Dice,
        })
    }
}

impl fmt::Display for ParseDfenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(field) = self.field() {
            write!(f, "invalid {field} field: ")?;
        }
        match self.0 {
            Cause::FieldCount(count) => write!(f, "a DFEN has 4 to 7 fields, not {count}"),
            Cause::RankCount(count) => write!(f, "expected 8 ranks, found {count}"),
            Cause::RankLength(rank) => write!(f, "rank {rank} does not have 8 squares"),
            Cause::AdjacentDigits(rank) => write!(f, "rank {rank} has two digits in a row"),
            Cause::BoardCharacter(found) => write!(f, "{found:?} is neither a piece nor a digit from 1 to 8"),
            Cause::Side => f.write_str("expected `w` or `b`"),
            Cause::Castling => f.write_str("expected `-` or distinct letters of `KQkq`"),
            Cause::TargetSyntax => f.write_str("expected `-` or squares run together, as in `a3c3`"),
            Cause::RepeatedTarget(target) => write!(f, "{target} is repeated"),
            Cause::TargetWithoutPawn(target) => {
                write!(f, "{target} is neither on rank 3 below a white pawn nor on rank 6 above a black one")
            }
            Cause::Clock => write!(f, "expected a number from 0 to {MAX_CLOCK}"),
            Cause::FullMove => write!(f, "expected a number from 1 to {MAX_FULL_MOVE}"),
            Cause::Dice => f.write_str("expected `-` or 1 to 3 letters of `PNBRQK`"),
        }
    }
}

impl std::error::Error for ParseDfenError {}

impl FromStr for Position {
    type Err = ParseDfenError;

    /// Reads `<board> <side> <castling> <en passant> [<half-move clock> [<full-move number> [<dice>]]]`.
    ///
    /// # Errors
    ///
    /// If the text is anything else. Numbers are never clamped and dice are never dropped.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read_position(text).map_err(ParseDfenError)
    }
}

fn read_position(text: &str) -> Result<Position, Cause> {
    let count = text.split_ascii_whitespace().count();
    if !(4..=7).contains(&count) {
        return Err(Cause::FieldCount(count));
    }
    let fields: ArrayVec<&str, 7> = text.split_ascii_whitespace().collect();
    let optional = |index: usize, default| fields.get(index).copied().unwrap_or(default);

    let board = read_board(fields[0])?;
    let side = match fields[1] {
        "w" => Color::White,
        "b" => Color::Black,
        _ => return Err(Cause::Side),
    };
    let rights: CastlingRights = fields[2].parse().map_err(|_| Cause::Castling)?;
    let marks = rights.corners() | read_target_pawns(fields[3], &board)?;
    let clock = read_number(optional(4, "0"), 0..=MAX_CLOCK).ok_or(Cause::Clock)?;
    let full_move = read_number(optional(5, "1"), 1..=MAX_FULL_MOVE).ok_or(Cause::FullMove)?;
    let dice = match optional(6, "-") {
        "-" => Dice::NONE,
        letters => letters.parse().map_err(|_| Cause::Dice)?,
    };
    Ok(Position { board, marks, full_move, dice, clock, side })
}

fn read_board(text: &str) -> Result<Board, Cause> {
    let count = text.split('/').count();
    if count != 8 {
        return Err(Cause::RankCount(count));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in (0..8).rev().zip(text.split('/')) {
        let (mut file, mut after_digit) = (0, false);
        for character in row.chars() {
            let square = Square::new(file, rank).ok_or(Cause::RankLength(rank + 1))?;
            if let '1'..='8' = character {
                if after_digit {
                    return Err(Cause::AdjacentDigits(rank + 1));
                }
                file += character as u8 - b'0';
            } else {
                let kind = PieceKind::from_letter(character).ok_or(Cause::BoardCharacter(character))?;
                let color = if character.is_ascii_uppercase() { Color::White } else { Color::Black };
                board = board.place(color, kind, square.bit(), 0);
                file += 1;
            }
            after_digit = character.is_ascii_digit();
        }
        if file != 8 {
            return Err(Cause::RankLength(rank + 1));
        }
    }
    Ok(board)
}

/// The pawns in front of the targets.
fn read_target_pawns(text: &str, board: &Board) -> Result<u64, Cause> {
    if text == "-" {
        return Ok(0);
    }
    text.as_bytes().chunks(2).try_fold(0, |pawns, name| {
        let &[file, rank] = name else { return Err(Cause::TargetSyntax) };
        let target = Square::from_name(file, rank).ok_or(Cause::TargetSyntax)?;
        let pawn_of =
            |color: Color| color.forward(target.bit() & color.rank(3)) & board.pieces(color, PieceKind::Pawn);
        match pawn_of(Color::White) | pawn_of(Color::Black) {
            0 => Err(Cause::TargetWithoutPawn(target)),
            pawn if pawns & pawn != 0 => Err(Cause::RepeatedTarget(target)),
            pawn => Ok(pawns | pawn),
        }
    })
}

fn read_number<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    // `parse` alone would accept a plus sign.
    let digits_only = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|number| digits_only && range.contains(number))
}

impl fmt::Display for Position {
    /// Writes the DFEN in its one written form.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_board(&self.board, f)?;
        let side = if self.side == Color::White { 'w' } else { 'b' };
        write!(f, " {side} {} ", self.castling_rights())?;
        if self.targets().is_empty() {
            f.write_char('-')?;
        }
        self.targets().iter().try_for_each(|target| target.fmt(f))?;
        write!(f, " {} {}", self.clock, self.full_move)?;
        if !self.dice.is_empty() {
            f.write_char(' ')?;
        }
        self.dice.iter().try_for_each(|kind| f.write_char(kind.letter(self.side)))
    }
}

fn write_board(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for rank in (0..8).rev() {
        let mut empty = 0;
        for file in 0..8 {
            let piece = board.piece_on(Square::from_low_bits(rank * 8 + file));
            empty += u8::from(piece.is_none());
            if empty > 0 && (piece.is_some() || file == 7) {
                f.write_char(char::from(b'0' + empty))?;
                empty = 0;
            }
            if let Some((color, kind)) = piece {
                f.write_char(kind.letter(color))?;
            }
        }
        if rank > 0 {
            f.write_char('/')?;
        }
    }
    Ok(())
}
