//! The state of a game (section 2), and ending a turn (section 3).

use crate::board::{Color, Kind, Piece, Square, square_at};

pub(crate) const MAX_CLOCK: u32 = 127;
pub(crate) const MAX_FULL_MOVE: u32 = 2_147_483_647;

/// One of the four ways to castle.
pub(crate) struct Castling {
    pub(crate) letter: char,
    pub(crate) color: Color,
    pub(crate) king_from: Square,
    pub(crate) king_to: Square,
    pub(crate) corner: Square,
    pub(crate) rook_to: Square,
}

/// `KQkq` is the order of the DFEN, of the packed flags and of the generator (short before long).
pub(crate) const CASTLINGS: [Castling; 4] = [
    Castling { letter: 'K', color: Color::White, king_from: 4, king_to: 6, corner: 7, rook_to: 5 },
    Castling { letter: 'Q', color: Color::White, king_from: 4, king_to: 2, corner: 0, rook_to: 3 },
    Castling { letter: 'k', color: Color::Black, king_from: 60, king_to: 62, corner: 63, rook_to: 61 },
    Castling { letter: 'q', color: Color::Black, king_from: 60, king_to: 58, corner: 56, rook_to: 59 },
];

/// Everything that a DFEN holds (section 2). Read one with [`str::parse`] and write it with `to_string`.
///
/// ```
/// use dicechess_reference::{Color, Position};
///
/// let position: Position = "4k3/8/8/8/8/8/8/4K3 b - - 0 1 KP".parse()?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K3 b - - 0 1 pk");
/// assert_eq!(position.end_turn().to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 2");
///
/// assert_eq!(position.side_to_move(), Color::Black);
/// assert_eq!((position.half_move_clock(), position.full_move_number()), (0, 1));
/// # Ok::<(), dicechess_reference::InvalidDfen>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: [Option<Piece>; 64],
    pub(crate) side: Color,
    /// Which of `CASTLINGS` are still allowed.
    pub(crate) rights: [bool; 4],
    /// Which squares are en-passant targets. Each has the pawn that skipped it directly in front of it.
    pub(crate) targets: [bool; 64],
    pub(crate) clock: u32,
    pub(crate) full_move: u32,
    /// The unspent dice, sorted.
    pub(crate) dice: Vec<Kind>,
}

impl Position {
    /// The side to move.
    pub fn side_to_move(&self) -> Color {
        self.side
    }

    /// The micro-moves since the last pawn move or capture, stopping at 127.
    pub fn half_move_clock(&self) -> u32 {
        self.clock
    }

    /// The full-move number, 1 to 2,147,483,647.
    pub fn full_move_number(&self) -> u32 {
        self.full_move
    }

    /// The side, castling rights, en-passant files, dice and half-move clock in 29 bits (section 2).
    pub fn packed_flags(&self) -> u32 {
        let mut flags = u32::from(self.side == Color::Black);
        for (right, &held) in self.rights.iter().enumerate() {
            flags += u32::from(held) << (1 + right);
        }
        for file in 1..=8 {
            let has_target = self.targets[square_at(file, 3)] || self.targets[square_at(file, 6)];
            flags += u32::from(has_target) << (4 + file);
        }
        for (slot, &die) in self.dice.iter().enumerate() {
            flags += (die as u32) << (13 + 3 * slot);
        }
        flags + (self.clock << 22)
    }

    /// The position with the turn handed to the other side (section 3). It does not ask whether passing is
    /// legal.
    #[must_use]
    pub fn end_turn(&self) -> Position {
        let mut next = self.clone();
        next.side = self.side.opponent();
        next.dice.clear();
        // The side now to move made these targets a turn ago, and the chance to capture them has gone by.
        for file in 1..=8 {
            next.targets[square_at(file, next.side.nth_rank(3))] = false;
        }
        if self.side == Color::Black {
            next.full_move = (self.full_move + 1).min(MAX_FULL_MOVE);
        }
        next
    }

    pub(crate) fn has_at(&self, color: Color, kind: Kind, square: Square) -> bool {
        self.board[square] == Some(Piece { color, kind })
    }

    pub(crate) fn has(&self, color: Color, kind: Kind) -> bool {
        self.board.contains(&Some(Piece { color, kind }))
    }

    /// `dice` must be sorted.
    pub(crate) fn with_faces(&self, dice: &[Kind]) -> Position {
        Position { dice: dice.to_vec(), ..*self }
    }
}
