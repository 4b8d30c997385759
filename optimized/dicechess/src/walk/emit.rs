//! Handing the legal turns to a visitor in canonical order, in constant memory.
//!
//! Knowing the floor in advance lets each turn be emitted as it is found: one walk for the king captures,
//! then one for the rest.

use std::ops::ControlFlow::{self, Continue};

use super::sink::Sink;
use super::{capture, last_two};
use crate::capture_rolls::{capturing_among, holding};
use crate::cpu::accelerated;
use crate::generator::Node;
use crate::step::Step;
use crate::{Path, PieceKind, Turn};

/// Visits the turns that capture a king.
#[inline]
pub(crate) fn king_captures(
    root: &Node,
    visit: &mut impl FnMut(&Turn) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if let [Some(a), Some(b), Some(c)] = root.position.dice.faces().map(PieceKind::from_face)
        && capturing_among(&root.position, holding([a, b, c])) == 0
    {
        return Continue(());
    }
    capture::each(root, Path::PASS, &mut |node, path, step| {
        visit(&Turn::king_capture(path, &node.position.after(node.position.side, step)))
    })
}

/// Visits the other turns through `node`, which has more dice than the `floor`.
pub(crate) fn normal_turns(node: &Node, path: Path, floor: usize, sink: &mut dyn Sink) -> ControlFlow<()> {
    let dice = node.position.dice;
    if let Some(pair) = last_two::pair(dice, node.eligible, floor) {
        return last_two::visit(node, path, pair, sink);
    }
    for kind in dice.distinct() {
        let mask = !node.enemy_kings();
        // A move can only take eligibility away, so a pair found now holds after each of them.
        match dice.without(kind).and_then(|rest| last_two::pair(rest, node.eligible, floor)) {
            Some(pair) => accelerated(
                #[cfg_attr(not(debug_assertions), inline(always))]
                || {
                    node.steps_but_castling(
                        kind,
                        mask,
                        #[cfg_attr(not(debug_assertions), inline(always))]
                        |step| last_two::visit(&node.after(step), path.then(step.to_move()), pair, sink),
                    )
                },
            ),
            None => node.steps_but_castling(kind, mask, |step| through(node, path, step, floor, sink)),
        }?;
        if kind == PieceKind::King {
            node.castling_steps(mask, &mut |step| through(node, path, step, floor, sink))?;
        }
    }
    Continue(())
}

/// Visits the normal turns that go on with `step`.
fn through(node: &Node, path: Path, step: Step, floor: usize, sink: &mut dyn Sink) -> ControlFlow<()> {
    let Some(next) = node.play(step) else { return Continue(()) };
    let path = path.then(step.to_move());
    if next.dice_left() == floor {
        sink.turn(&Turn::ended(path, next.position.end_turn()))
    } else {
        normal_turns(&next, path, floor, sink)
    }
}
