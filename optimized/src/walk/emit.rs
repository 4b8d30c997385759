//! Handing the legal turns to a visitor in canonical order, in constant memory.
//!
//! Knowing the floor in advance lets each turn be emitted as it is found: one walk for the king captures,
//! then one for the rest.
//!
//! Shortcut: the last two moves are made in one loop, compiled for the last die's kind. The turn is ended
//! once *before* the last micro-move, for all the moves that can be last. The two commute (see
//! `Position::after`), and the dice and eligible pawns no longer matter. Last moves that
//! capture nothing differ in only a few words, so they share one [`Turn`] that is rewritten in place.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use arrayvec::ArrayVec;

use super::capture;
use crate::capture_rolls::{capturing_rolls, holding};
use crate::generator::Node;
use crate::step::{Effect, Step};
use crate::{Dice, Path, PieceKind, Turn};

/// More than the moves of one kind: at most eight pieces reach a square, or three pawns in four ways.
const MAX_STEPS: usize = 8 * 64;

/// Visits the turns that capture a king.
#[inline]
pub(crate) fn king_captures(
    root: &Node,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if let [Some(a), Some(b), Some(c)] = root.position.dice.faces().map(PieceKind::from_face)
        && capturing_rolls(&root.position) & holding([a, b, c]) == 0
    {
        return Continue(());
    }
    capture::each(root, Path::PASS, &mut |node, path, step| {
        visit(&Turn::king_capture(path, &node.position.after(node.position.side, step)))
    })
}

/// Visits the other turns through `node`, which has more dice than the `floor`.
pub(crate) fn normal_turns(
    node: &Node,
    path: Path,
    floor: usize,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let dice = node.position.dice;
    for kind in dice.distinct() {
        let rest = dice.without(kind).unwrap_or(Dice::NONE);
        if rest.len() == floor + 1 {
            last_two_moves(node, path, kind, rest, visit)?;
            continue;
        }
        node.steps_of(kind, !node.enemy_kings(), |step| through(node, path, step, floor, visit))?;
    }
    Continue(())
}

/// Visits the normal turns that go on with `step`.
#[inline(never)]
fn through(
    node: &Node,
    path: Path,
    step: Step,
    floor: usize,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some(next) = node.play(step) else { return Continue(()) };
    let path = path.then(step.to_move());
    if next.dice_left() == floor {
        visit(&Turn::ended(path, next.position.end_turn()))
    } else {
        normal_turns(&next, path, floor, visit)
    }
}

/// Visits the turns that go on with a move of a `kind`, and end with one of the `rest` of the dice.
fn last_two_moves(
    node: &Node,
    path: Path,
    kind: PieceKind,
    rest: Dice,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut steps = ArrayVec::<Step, MAX_STEPS>::new();
    let Continue(()) = node.steps_of::<Infallible>(
        kind,
        !node.enemy_kings(),
        #[inline(always)]
        |step| {
            steps.push(step);
            Continue(())
        },
    );
    let (plain, castling) =
        steps.split_at(steps.len() - steps.iter().rev().take_while(|step| step.castles()).count());
    // If two kinds can be last, their moves alternate.
    let run = if rest.distinct().count() == 1 { MAX_STEPS } else { 1 };
    for steps in plain.chunks(run) {
        for last in rest.distinct() {
            // One copy per kind takes every choice that depends on it out of the innermost loop.
            match last {
                PieceKind::Pawn => each_then::<0>(node, path, steps, visit),
                PieceKind::Knight => each_then::<1>(node, path, steps, visit),
                PieceKind::Bishop => each_then::<2>(node, path, steps, visit),
                PieceKind::Rook => each_then::<3>(node, path, steps, visit),
                PieceKind::Queen => each_then::<4>(node, path, steps, visit),
                PieceKind::King => each_then::<5>(node, path, steps, visit),
            }?;
        }
    }
    // Castling spends two dice, so it reaches the floor by itself.
    castling.iter().try_for_each(|&step| through(node, path, step, rest.len() - 1, visit))
}

/// Visits each of `steps` followed by each move of the kind with index `LAST` in [`PieceKind::ALL`].
#[inline(never)]
fn each_then<const LAST: usize>(
    node: &Node,
    path: Path,
    steps: &[Step],
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let node = *node;
    let us = node.position.side;
    for &step in steps {
        let next = node.after(step);
        let (path, ended) = (path.then(step.to_move()), next.position.end_turn());
        let (mut quiet, occupied) = (Turn::ended(path, ended), ended.board.occupied());
        next.steps_of(
            PieceKind::ALL[LAST],
            !node.enemy_kings(),
            #[inline(always)]
            |last| {
                // Castling cannot be playable one die above the floor, or the floor would be lower.
                if last.castles() {
                    return Continue(());
                }
                let path = path.then(last.to_move());
                if matches!(last.effect, Effect::None | Effect::DoublePush) && occupied & last.to.bit() == 0 {
                    quiet.rewrite(path).redo_quietly(&ended, us, last);
                    return visit(&quiet);
                }
                visit(&Turn::ended(path, ended.after(us, last)))
            },
        )?;
    }
    Continue(())
}
