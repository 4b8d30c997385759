//! The only part of a visit that is compiled for each visitor: the loops that call it.
//!
//! Shortcut: last moves that capture nothing differ from each other in only a few words, so each is written
//! over the one before it.

use std::ops::ControlFlow::{self, Continue};

use crate::cpu::accelerated;
use crate::generator::Node;
use crate::step::Effect;
use crate::{Color, PieceKind, Turn};

/// Where a walk puts its turns.
pub(crate) trait Sink {
    fn turn(&mut self, turn: &Turn) -> ControlFlow<()>;

    /// Takes each of `batch` followed by each move of a `kind` of `us`, but for castling, en passant and
    /// king captures. The batch is of no use afterwards.
    fn last_moves(&mut self, batch: &mut [Turn], us: Color, kind: PieceKind) -> ControlFlow<()>;
}

/// A caller's closure, and how often it has been called.
pub(crate) struct Visitor<F> {
    visit: F,
    pub(crate) calls: u64,
}

impl<F: FnMut(&Turn) -> ControlFlow<()>> Visitor<F> {
    pub(crate) fn new(visit: F) -> Self {
        Self { visit, calls: 0 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn extend_each(&mut self, batch: &mut [Turn], us: Color, kind: PieceKind) -> ControlFlow<()> {
        // Counting in `self` would keep the count out of a register.
        let (mut calls, mut flow) = (0, Continue(()));
        let mut visit = |turn: &Turn| {
            calls += 1;
            (self.visit)(turn)
        };
        for turn in batch {
            flow = extend(turn, us, kind, &mut visit);
            if flow.is_break() {
                break;
            }
        }
        self.calls += calls;
        flow
    }
}

impl<F: FnMut(&Turn) -> ControlFlow<()>> Sink for Visitor<F> {
    fn turn(&mut self, turn: &Turn) -> ControlFlow<()> {
        self.calls += 1;
        (self.visit)(turn)
    }

    fn last_moves(&mut self, batch: &mut [Turn], us: Color, kind: PieceKind) -> ControlFlow<()> {
        // One copy per kind, and for pawns per colour, takes those choices out of the innermost loop.
        macro_rules! compiled_for {
            ($us:expr, $kind:ident) => {
                accelerated(
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    move || self.extend_each(batch, $us, PieceKind::$kind),
                )
            };
        }
        match kind {
            PieceKind::Pawn if us == Color::White => compiled_for!(Color::White, Pawn),
            PieceKind::Pawn => compiled_for!(Color::Black, Pawn),
            PieceKind::Knight => compiled_for!(us, Knight),
            PieceKind::Bishop => compiled_for!(us, Bishop),
            PieceKind::Rook => compiled_for!(us, Rook),
            PieceKind::Queen => compiled_for!(us, Queen),
            PieceKind::King => compiled_for!(us, King),
        }
    }
}

/// Visits `turn` followed by each move of a `kind`, overwriting it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn extend(
    turn: &mut Turn,
    us: Color,
    kind: PieceKind,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (path, before) = (turn.path(), turn.position());
    let node = Node { position: before.with_side(us), eligible: 0 };
    turn.rewrite(path).tick_quietly(kind);
    node.steps_but_castling(
        kind,
        !node.enemy_kings(),
        #[cfg_attr(not(debug_assertions), inline(always))]
        |step| {
            let path = path.then(step.to_move());
            let is_plain = matches!(step.effect, Effect::None | Effect::DoublePush);
            if is_plain && before.board.occupied() & step.to.bit() == 0 {
                turn.rewrite(path).redo_quietly(&before, us, step);
                return visit(turn);
            }
            std::hint::cold_path();
            visit(&Turn::ended(path, before.after(us, step)))
        },
    )
}
