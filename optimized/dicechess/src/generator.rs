//! The generator of candidates, in the order of section 3 of the specification.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::attacks::{attacks, east, pawn_attacks, pawn_pushes, west};
use crate::square::squares;
use crate::step::{Effect, Step};
use crate::{CastlingSide, Move, PieceKind, Position, Square};

/// The mask of destinations that leaves none out.
pub(crate) const ANYWHERE: u64 = u64::MAX;

/// A point in a turn: the position with the dice that are left, and what a position does not remember.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) position: Position,
    /// The pawns that were eligible for en passant when the turn began and have not moved since.
    pub(crate) eligible: u64,
}

impl Node {
    /// The start of a turn.
    #[inline]
    pub(crate) fn new(position: &Position) -> Self {
        Self { position: *position, eligible: position.eligible_pawns().bits() }
    }

    #[inline]
    pub(crate) fn dice_left(&self) -> usize {
        self.position.dice.len()
    }

    /// The mover's pieces of one kind.
    #[inline]
    pub(crate) fn own(&self, kind: PieceKind) -> u64 {
        self.position.board.pieces(self.position.side, kind)
    }

    #[inline]
    pub(crate) fn enemy_kings(&self) -> u64 {
        self.position.board.pieces(!self.position.side, PieceKind::King)
    }

    #[inline]
    pub(crate) fn captures_king(&self, step: Step) -> bool {
        self.enemy_kings() & step.to.bit() != 0
    }

    /// The node after a candidate, or `None` if it is castling and there is no Rook die.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn play(&self, step: Step) -> Option<Self> {
        let dice = self.position.dice.spend(step.kind, step.castles())?;
        Some(Self {
            position: Position { dice, ..self.position.after(self.position.side, step) },
            eligible: self.eligible & !step.from.bit(),
        })
    }

    /// [`play`](Self::play) without spending the dice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn after(&self, step: Step) -> Self {
        Self {
            position: self.position.after(self.position.side, step),
            eligible: self.eligible & !step.from.bit(),
        }
    }

    /// The candidate that is written `mv`.
    pub(crate) fn find(&self, mv: Move) -> Option<Step> {
        self.steps(mv.to().bit(), |step| if step.to_move() == mv { Break(step) } else { Continue(()) })
            .break_value()
    }

    /// Calls `f` on each candidate that lands in `mask`, in generator order.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[allow(clippy::redundant_closure, reason = "a call through `&mut f` would not be forced inline")]
    pub(crate) fn steps<B>(&self, mask: u64, mut f: impl FnMut(Step) -> ControlFlow<B>) -> ControlFlow<B> {
        for kind in self.position.dice.distinct() {
            self.steps_of(
                kind,
                mask,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |step| f(step),
            )?;
        }
        Continue(())
    }

    /// The part of [`steps`](Self::steps) for one face.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[allow(clippy::redundant_closure, reason = "a call through `&mut f` would not be forced inline")]
    pub(crate) fn steps_of<B>(
        &self,
        kind: PieceKind,
        mask: u64,
        mut f: impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.steps_but_castling(
            kind,
            mask,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |step| f(step),
        )?;
        if kind == PieceKind::King { self.castling_steps(mask, &mut f) } else { Continue(()) }
    }

    /// [`steps_of`](Self::steps_of) without castling, which comes last.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn steps_but_castling<B>(
        &self,
        kind: PieceKind,
        mask: u64,
        mut f: impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if kind == PieceKind::Pawn {
            return self.pawn_steps(self.own(kind), mask, &mut f);
        }
        for from in squares(self.own(kind)) {
            for to in squares(self.destinations(kind, from) & mask) {
                f(Step { from, to, kind, effect: Effect::None })?;
            }
        }
        Continue(())
    }

    /// Where a piece can go, other than by castling or en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn destinations(&self, kind: PieceKind, from: Square) -> u64 {
        let (board, us) = (&self.position.board, self.position.side);
        let attacked = attacks(us, kind, from, board.occupied());
        if kind == PieceKind::Pawn {
            let (single, double) = pawn_pushes(us, from.bit(), board.occupied());
            single | double | attacked & board.color(!us)
        } else {
            attacked & !board.color(us)
        }
    }

    /// The part of [`steps`](Self::steps) for some of the mover's pawns.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn pawn_steps<B>(
        &self,
        pawns: u64,
        mask: u64,
        f: &mut impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (board, us) = (&self.position.board, self.position.side);
        let victims = board.color(!us) & mask;
        let (singles, doubles) = pawn_pushes(us, pawns, board.occupied());
        let pushers = (!us).forward(singles);
        let double_pushers = (!us).forward((!us).forward(doubles & mask));
        // Most pawns can only push, so the tests for everything else are skipped together.
        let others = pawn_attacks(!us, victims) | self.eligible | us.rank(7);

        for from in squares(pawns & (pushers | others)) {
            let step = |to, effect| Step { from, to: Square::lowest(to), kind: PieceKind::Pawn, effect };
            let ahead = us.forward(from.bit());
            if ahead & singles & mask & !us.rank(8) != 0 {
                f(step(ahead, Effect::None))?;
            }
            if from.bit() & double_pushers != 0 {
                f(step(us.forward(ahead), Effect::DoublePush))?;
            }
            if from.bit() & others == 0 {
                continue;
            }
            for to in [ahead & singles & mask & us.rank(8), east(ahead) & victims, west(ahead) & victims] {
                if to & us.rank(8) & !self.enemy_kings() != 0 {
                    for kind in PieceKind::PROMOTIONS {
                        f(step(to, Effect::Promotion(kind)))?;
                    }
                } else if to != 0 {
                    f(step(to, Effect::None))?;
                }
            }
            for to in squares(self.en_passant_destinations(from) & mask) {
                f(step(to.bit(), Effect::EnPassant))?;
            }
        }
        Continue(())
    }

    /// The empty targets that the pawn on `from` may capture on.
    #[inline]
    pub(crate) fn en_passant_destinations(&self, from: Square) -> u64 {
        let us = self.position.side;
        pawn_attacks(us, from.bit() & self.eligible)
            & self.position.targets_of(!us)
            & !self.position.board.occupied()
    }

    /// The castling candidates, which are listed with or without a Rook die.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn castling_steps<B>(
        &self,
        mask: u64,
        f: &mut impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (position, us) = (&self.position, self.position.side);
        let rooks = position.marks & self.own(PieceKind::Rook);
        if rooks == 0 {
            return Continue(());
        }
        for side in CastlingSide::ALL {
            let mv = side.king_move(us);
            if rooks & side.corner(us) != 0
                && position.board.occupied() & side.between(us) == 0
                && self.own(PieceKind::King) & mv.from().bit() != 0
                && mask & mv.to().bit() != 0
            {
                f(Step {
                    from: mv.from(),
                    to: mv.to(),
                    kind: PieceKind::King,
                    effect: Effect::Castling(side),
                })?;
            }
        }
        Continue(())
    }
}
