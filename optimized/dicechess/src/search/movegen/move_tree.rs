//! Shortcut: one walk for any number of rolls, which skips most paths to a position that it visits anyway.
//!
//! Which moves can be played does not depend on the dice that are left over, so the turns of a roll that
//! captures no king are the paths that spend one of its subsets of *max* dice. One tree holds them for all
//! rolls.
//!
//! Order the paths by the origin, then the destination, of each move in turn. A path is skipped only if an
//! earlier one spends the same dice and reaches the same position but for the clock, so the earliest of each
//! kind is visited. That is sound only for an evaluator that ignores the counters. There are two rules:
//!
//! - **Swap.** Two successive moves of different pieces, neither castling nor en passant, can be swapped
//!   if the second was playable before the first and does not land in its way. They touch different
//!   squares, and each only clears rights, targets and eligibility or marks its own pawn.
//! - **Detour.** A piece other than a pawn that moves twice in a row, first to an empty square, leaves no
//!   trace of that square unless it holds a castling right. One such square for each destination will do.

use std::ops::ControlFlow::{self, Continue};

use crate::attacks::between;
use crate::cpu::accelerated;
use crate::generator::Node;
use crate::search::dice_set::{DiceSet, DiceSets};
use crate::square::squares;
use crate::step::{Effect, Step};
use crate::{Path, PieceKind, Position, Square};

/// The paths from one position that spend certain sets of dice.
#[derive(Default)]
pub(crate) struct MoveTree {
    /// The sets after which a turn ends.
    ends: DiceSets,
    /// Those and their subsets.
    wanted: DiceSets,
}

/// The move that led to a node, if it was neither castling nor en passant.
struct Previous<'a> {
    before: &'a Node,
    step: Step,
    /// The squares that it passed over.
    way: u64,
    /// The destinations that earlier detours of this piece have covered, if this move can be one.
    covered: Option<&'a mut u64>,
}

/// A path whose last step is written down only if it is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Trail(Path, Step);

impl Trail {
    #[inline]
    pub(crate) fn path(self) -> Path {
        self.0.then(self.1.to_move())
    }
}

impl MoveTree {
    /// Adds the paths that spend one of `ends`. No path that spends part of one may capture a king.
    pub(crate) fn add(&mut self, ends: DiceSets) {
        self.ends.add(ends);
        ends.iter().for_each(|end| self.wanted.add(end.subsets()));
    }

    #[inline]
    pub(crate) fn ends_with(&self, dice: DiceSet) -> bool {
        self.ends.contains(dice)
    }

    /// Visits each position that ends a turn at least once for each set of dice that leads to it.
    #[inline]
    pub(crate) fn visit<B>(
        &self,
        position: &Position,
        mut visitor: impl FnMut(DiceSet, &Position, Trail) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.extend(&Node::new(position), (DiceSet::NOTHING, Path::PASS), 0, None, &mut visitor)
    }

    /// Walks on from a node that has spent `len` dice, fewer than two.
    fn extend<B>(
        &self,
        node: &Node,
        (spent, path): (DiceSet, Path),
        len: usize,
        mut previous: Option<Previous<'_>>,
        visitor: &mut impl FnMut(DiceSet, &Position, Trail) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for kind in PieceKind::ALL {
            let spent = spent.with(kind);
            if !self.wanted.contains(spent) {
                continue;
            }
            for from in squares(node.own(kind)) {
                let mut covered = 0;
                new_steps(node, kind, from, &mut previous, |step| {
                    let is_detour = kind != PieceKind::Pawn
                        && step.to.bit() & (node.position.board.occupied() | node.position.marks) == 0;
                    let covered = is_detour.then_some(&mut covered);
                    let previous = Previous { before: node, step, way: between(step.from, step.to), covered };
                    let previous = (!matches!(step.effect, Effect::EnPassant)).then_some(previous);
                    self.enter(&node.after(step), (spent, Trail(path, step)), len + 1, previous, visitor)
                })?;
            }
        }
        let spent = spent.with_castling();
        if !self.wanted.contains(spent) {
            return Continue(());
        }
        node.castling_steps(u64::MAX, &mut |step| {
            self.enter(&node.after(step), (spent, Trail(path, step)), len + 2, None, visitor)
        })
    }

    fn enter<B>(
        &self,
        node: &Node,
        (spent, trail): (DiceSet, Trail),
        len: usize,
        previous: Option<Previous<'_>>,
        visitor: &mut impl FnMut(DiceSet, &Position, Trail) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.ends.contains(spent) {
            visitor(spent, &node.position.end_turn(), trail)?;
        }
        match len {
            1 => self.extend(node, (spent, trail.path()), len, previous, visitor),
            2 => accelerated(
                #[cfg_attr(not(debug_assertions), inline(always))]
                || self.finish(node, (spent, trail.path()), previous, visitor),
            ),
            _ => Continue(()),
        }
    }

    /// Plays the third die. Ending the turn commutes with that, so it is done once beforehand.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn finish<B>(
        &self,
        node: &Node,
        (spent, path): (DiceSet, Path),
        mut previous: Option<Previous<'_>>,
        visitor: &mut impl FnMut(DiceSet, &Position, Trail) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let ended = node.position.end_turn();
        // One copy per kind takes every choice that depends on it out of the innermost loop.
        macro_rules! for_kinds {
            ($($kind:ident)*) => {$(
                let end = spent.with(PieceKind::$kind);
                if self.ends.contains(end) {
                    for from in squares(node.own(PieceKind::$kind)) {
                        new_steps(node, PieceKind::$kind, from, &mut previous, #[cfg_attr(not(debug_assertions), inline(always))] |step| {
                            visitor(end, &ended.after(node.position.side, step), Trail(path, step))
                        })?;
                    }
                }
            )*};
        }
        for_kinds!(Pawn Knight Bishop Rook Queen King);
        Continue(())
    }
}

/// The position after a `path` from some other position, if it can be played here with exactly these `dice`, which capture no
/// king. A pass cannot, and nor can castling or en passant.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn replay(position: &Position, path: Path, dice: DiceSet) -> Option<Position> {
    let (mut node, mut spent, us) =
        (Node { position: *position, eligible: 0 }, DiceSet::NOTHING, position.side);
    for &mv in path.moves() {
        let step = Step::of(&node.position, mv);
        let promotes = step.kind == PieceKind::Pawn && step.to.bit() & us.rank(8) != 0;
        let is_own = node.position.board.color(us) & step.from.bit() != 0;
        if !is_own
            || node.destinations(step.kind, step.from) & step.to.bit() == 0
            || promotes != mv.promotion().is_some()
        {
            return None;
        }
        (node, spent) = (node.after(step), spent.with(step.kind));
    }
    (spent == dice && path != Path::PASS).then(|| node.position.end_turn())
}

/// The steps of one piece, but for castling, that neither rule skips.
#[cfg_attr(not(debug_assertions), inline(always))]
fn new_steps<B>(
    node: &Node,
    kind: PieceKind,
    from: Square,
    previous: &mut Option<Previous<'_>>,
    mut f: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let destinations = node.destinations(kind, from);
    let skipped = match previous {
        Some(Previous { step, covered, .. }) if from == step.to => {
            covered.as_deref_mut().map_or(0, |covered| std::mem::replace(covered, *covered | destinations))
        }
        Some(Previous { before, step, way, .. }) if from.index() < step.from.index() => {
            before.destinations(kind, from) & !*way
        }
        _ => 0,
    };
    if kind == PieceKind::Pawn {
        if destinations & !skipped == 0 && node.eligible == 0 {
            return Continue(());
        }
        return node.pawn_steps(from.bit(), !skipped, &mut f);
    }
    for to in squares(destinations & !skipped) {
        f(Step { from, to, kind, effect: Effect::None })?;
    }
    Continue(())
}
