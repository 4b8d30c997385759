//! A position, its accessors and the changes that a caller can make to it.

use std::fmt;

use crate::attacks::{east, west};
use crate::board::Board;
use crate::castling::CORNERS;
use crate::{CastlingRights, Color, Dice, GameFlags, PieceKind, Square, SquareSet};

/// The value at which the full-move number stops.
pub(crate) const MAX_FULL_MOVE: u32 = i32::MAX as u32;

/// Everything that a DFEN says: the board, the side to move, castling rights, en-passant targets, both
/// counters and the dice.
///
/// It is read with [`FromStr`](std::str::FromStr) and written with [`Display`](fmt::Display). Two
/// positions are equal when they are written alike, however they were reached. Every query treats the
/// position as the start of a turn; [`TurnInProgress`](crate::TurnInProgress) is the middle of one.
///
/// The default is [`START`](Self::START).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// The corners whose castling right is held, and the pawns (on ranks 4 and 5) that have an en-passant
    /// target behind them. Both go when their square is disturbed, so one mask updates both.
    pub(crate) marks: u64,
    pub(crate) full_move: u32,
    pub(crate) dice: Dice,
    pub(crate) clock: u8,
    pub(crate) side: Color,
}

impl Position {
    /// The initial position of a game, before White rolls.
    pub const START: Self = Self {
        board: Board::START,
        marks: CORNERS,
        full_move: 1,
        dice: Dice::NONE,
        clock: 0,
        side: Color::White,
    };

    /// The side to move.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The dice left to spend. With none, the only turn is a pass.
    #[inline]
    pub const fn dice(&self) -> Dice {
        self.dice
    }

    /// The piece on `square`, if any.
    pub fn piece_on(&self, square: Square) -> Option<(Color, PieceKind)> {
        self.board.piece_on(square)
    }

    /// The squares of the pieces of one colour and kind.
    #[inline]
    pub const fn pieces(&self, color: Color, kind: PieceKind) -> SquareSet {
        SquareSet::from_bits(self.board.pieces(color, kind))
    }

    /// The squares of all the pieces of one colour.
    #[inline]
    pub const fn occupied_by(&self, color: Color) -> SquareSet {
        SquareSet::from_bits(self.board.color(color))
    }

    /// The squares of all the pieces.
    #[inline]
    pub const fn occupied(&self) -> SquareSet {
        SquareSet::from_bits(self.board.occupied())
    }

    /// The castling rights, which need not match the pieces.
    pub fn castling_rights(&self) -> CastlingRights {
        CastlingRights::from_corners(self.marks)
    }

    /// The en-passant targets of both colours: the squares that double pushes skipped.
    #[inline]
    pub fn targets(&self) -> SquareSet {
        SquareSet::from_bits(self.targets_of(Color::White) | self.targets_of(Color::Black))
    }

    /// The pawns of the side to move that may capture en passant in a turn that starts here: those that
    /// attack an enemy target, whether or not it is occupied.
    #[inline]
    pub fn eligible_pawns(&self) -> SquareSet {
        let victims = self.marks & self.side.rank(5);
        SquareSet::from_bits((east(victims) | west(victims)) & self.board.pieces(self.side, PieceKind::Pawn))
    }

    /// The micro-moves since the last pawn move or capture, stopping at 127.
    #[inline]
    pub const fn half_move_clock(&self) -> u32 {
        self.clock as u32
    }

    /// The full-move number, 1 to 2,147,483,647.
    #[inline]
    pub const fn full_move_number(&self) -> u32 {
        self.full_move
    }

    /// The side, rights, target files, dice and clock, packed.
    pub fn flags(&self) -> GameFlags {
        GameFlags::default()
            .with_side(self.side)
            .with_castling_rights(self.castling_rights())
            .with_target_files(self.targets().iter().fold(0, |files, target| files | 1 << target.file()))
            .with_dice(self.dice)
            .with_half_move_clock(self.half_move_clock())
    }

    /// The same board and move number with these flags: the way back from [`flags`](Self::flags). `None` if a
    /// target file has no pawn that could have left a target.
    ///
    /// Flags do not hold a target's rank. A file keeps the targets that it has here. Any other gets that of the side
    /// which is not to move, or failing that the mover's.
    pub fn with_flags(&self, flags: GameFlags) -> Option<Self> {
        const A_FILE: u64 = 0x0101_0101_0101_0101;
        let side = flags.side_to_move();
        let pushed = |color: Color| self.pieces(color, PieceKind::Pawn).bits() & color.rank(4);
        let mut marks = flags.castling_rights().corners();
        for file in (0..8).filter(|file| flags.target_files() >> file & 1 == 1) {
            let choices = [self.marks & !CORNERS, pushed(!side), pushed(side)];
            marks |= choices.into_iter().map(|pawns| pawns & A_FILE << file).find(|pawns| *pawns != 0)?;
        }
        Some(Self { marks, dice: flags.dice(), clock: flags.half_move_clock() as u8, side, ..*self })
    }

    /// The same position with `side` to move. Nothing else changes, not even the dice.
    #[inline]
    #[must_use]
    pub const fn with_side(&self, side: Color) -> Self {
        Self { side, ..*self }
    }

    /// The same position with other dice.
    #[inline]
    #[must_use]
    pub const fn with_dice(&self, dice: Dice) -> Self {
        Self { dice, ..*self }
    }

    /// The same position without the targets that the pawns of `color` created.
    #[inline]
    #[must_use]
    pub const fn without_targets(&self, color: Color) -> Self {
        Self { marks: self.marks & !color.rank(4), ..*self }
    }

    /// Hands the move to the other side, whether or not the turn was over: drops the dice and that
    /// side's old targets and, after Black, counts a full move.
    ///
    /// This is for turns put together with [`play_move`](Self::play_move). A [`Turn`](crate::Turn) has
    /// already been ended if it should be, so its position never needs this.
    #[inline]
    #[must_use]
    pub fn end_turn(&self) -> Self {
        Self {
            side: !self.side,
            dice: Dice::NONE,
            full_move: (self.full_move + u32::from(self.side == Color::Black)).min(MAX_FULL_MOVE),
            ..self.without_targets(!self.side)
        }
    }

    /// The targets that the pawns of `color` created.
    #[inline]
    pub(crate) fn targets_of(&self, color: Color) -> u64 {
        (!color).forward(self.marks & color.rank(4))
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
