//! What a micro-move does to a position (section 3 of the specification).

use std::hint::select_unpredictable;

use crate::castling::CORNERS;
use crate::flags::MAX_CLOCK;
use crate::{CastlingSide, Color, Move, PieceKind, Position, Square};

/// A candidate of the generator: a move, and what playing it would otherwise have to work out again.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) from: Square,
    pub(crate) to: Square,
    /// The piece that moves.
    pub(crate) kind: PieceKind,
    pub(crate) effect: Effect,
}

/// What a step does besides moving one piece and capturing what it lands on.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    None,
    DoublePush,
    EnPassant,
    Promotion(PieceKind),
    Castling(CastlingSide),
}

impl Step {
    /// What a move that is known to be legal does, read from the board instead of found by the generator.
    #[inline]
    pub(crate) fn of(position: &Position, mv: Move) -> Self {
        let (from, to) = (mv.from(), mv.to());
        let kind = position.board.kind_on(from);
        let effect = match (kind, mv.promotion()) {
            (_, Some(kind)) => Effect::Promotion(kind),
            (PieceKind::Pawn, _) if from.rank().abs_diff(to.rank()) == 2 => Effect::DoublePush,
            (PieceKind::Pawn, _) if from.file() != to.file() && !position.occupied().contains(to) => {
                Effect::EnPassant
            }
            (PieceKind::King, _) if to.file() == from.file() + 2 => Effect::Castling(CastlingSide::Short),
            (PieceKind::King, _) if from.file() == to.file() + 2 => Effect::Castling(CastlingSide::Long),
            _ => Effect::None,
        };
        Self { from, to, kind, effect }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn to_move(self) -> Move {
        let plain = Move::new(self.from, self.to);
        match self.effect {
            Effect::Promotion(kind) => plain.promoting(kind),
            _ => plain,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn castles(self) -> bool {
        matches!(self.effect, Effect::Castling(_))
    }

    /// Squares that include the corners whose rights the moving piece gives up, and no pawn with a target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rights_given_up(self, us: Color) -> u64 {
        match self.kind {
            PieceKind::King => us.rank(1),
            PieceKind::Rook => self.from.bit() & us.rank(1),
            _ => 0,
        }
    }
}

impl Position {
    /// The board, rights, targets and clock after a step of `us`.
    ///
    /// This neither reads nor writes the side to move, the dice, the full-move number or (but to remove
    /// them) the enemy's targets, so it commutes with ending the turn.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn after(&self, us: Color, step: Step) -> Self {
        let (from, to) = (step.from.bit(), step.to.bit());
        let (mut vacated, mut lands_as, mut new_mark) = (from, step.kind, 0);
        match step.effect {
            Effect::DoublePush => new_mark = to,
            Effect::EnPassant => vacated |= (!us).forward(to),
            Effect::Promotion(kind) => lands_as = kind,
            Effect::None | Effect::Castling(_) => {}
        }
        let mut board = self.board.place(us, lands_as, to, vacated);
        if let Effect::Castling(side) = step.effect {
            board = board.place(us, PieceKind::Rook, side.rook_destination(us), side.corner(us));
        }

        // A target goes with its pawn, but a right outlives anything on its corner that is not a rook.
        let mut lost = (vacated | to) & !CORNERS | to & self.board.kind(PieceKind::Rook);
        lost |= step.rights_given_up(us);
        if to & self.board.kind(PieceKind::King) != 0 {
            lost |= us.rank(8);
        }

        let resets_clock = (step.kind == PieceKind::Pawn) | (to & self.board.occupied() != 0);
        let clock = select_unpredictable(resets_clock, 0, (self.clock + 1).min(MAX_CLOCK));
        Self { board, marks: self.marks & !lost | new_mark, clock, ..*self }
    }

    /// Becomes `before.after(us, step)` but for the clock, for a step that only takes a piece to an empty
    /// square.
    ///
    /// `self` must be `before`, or the result of another such step of the same kind of piece.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn redo_quietly(&mut self, before: &Self, us: Color, step: Step) {
        let (from, to) = (step.from.bit(), step.to.bit());
        self.board.toggle_from(&before.board, us, step.kind, from | to);
        let new_mark = if matches!(step.effect, Effect::DoublePush) { to } else { 0 };
        self.marks = before.marks & !(from & !CORNERS | step.rights_given_up(us)) | new_mark;
    }

    /// Advances the clock for such a step, which is the same for all those of a `kind`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn tick_quietly(&mut self, kind: PieceKind) {
        self.clock = if kind == PieceKind::Pawn { 0 } else { (self.clock + 1).min(MAX_CLOCK) };
    }
}
