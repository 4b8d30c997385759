//! Shortcut: charging the 56 walks of the king-capture rolls query in one pass over the first moves.
//!
//! Every roll meets its first moves in the same order, so each is played once for all the rolls that hold
//! its die and have not yet captured. A branch without a capture costs what the [`PairTable`] says, and
//! only a branch that may hold a roll's first capture is walked in order.

use std::ops::ControlFlow::{Break, Continue};

use super::capture;
use super::pair_table::PairTable;
use super::reach::may_capture_king;
use crate::capture_rolls::{capturing_rolls, holding};
use crate::generator::{ANYWHERE, Node};
use crate::meter::{Meter, OverBudget};
use crate::step::Step;
use crate::{Path, PieceKind, Position, Roll, cpu};

/// [`capturing_rolls`], charging the units of the king-capture rolls query.
pub(crate) fn capturing_rolls_metered(position: &Position, meter: &mut Meter) -> Result<u64, OverBudget> {
    let root = Node::new(position);
    if root.enemy_kings() == 0 {
        return Ok(0);
    }
    // Each roll costs a unit and a generator call.
    meter.charge(2 * Roll::ALL.len() as u64)?;
    let (capturing, mut captured) = (capturing_rolls(position), 0);
    for kind in PieceKind::ALL {
        let flow = root.steps_of(kind, ANYWHERE, |step| {
            let Ok(rolls) = branch(&root, step, holding([kind]) & !captured, capturing, meter) else {
                return Break(OverBudget);
            };
            captured |= rolls;
            Continue(())
        });
        flow.break_value().map_or(Ok(()), Err)?;
    }
    Ok(captured)
}

/// Charges each of `rolls` for the branch that begins with `step`, and returns those that capture in it.
fn branch(root: &Node, step: Step, rolls: u64, capturing: u64, meter: &mut Meter) -> Result<u64, OverBudget> {
    meter.charge(rolls.count_ones().into())?;
    if rolls == 0 || root.captures_king(step) {
        return Ok(rolls);
    }
    let mut next = root.after(step);
    let table = cpu::accelerated(
        #[cfg_attr(not(debug_assertions), inline(always))]
        || PairTable::new(&next),
    );
    let covers_pawns = PairTable::covers_pawns(&next);
    let (mut left, mut captured) = (rolls, 0);
    while left != 0 {
        let index = left.trailing_zeros() as usize;
        left &= left - 1;
        let Some(dice) = Roll::ALL[index].dice().spend(step.kind, step.castles()) else { continue };
        next.position.dice = dice;
        match dice.faces().map(PieceKind::from_face) {
            [Some(a), Some(b), _]
                if (covers_pawns || a != PieceKind::Pawn)
                    && (capturing >> index & 1 == 0 || !may_capture_king(&next)) =>
            {
                meter.charge(table.units(a, b))?;
            }
            _ => captured |= u64::from(capture::search(&next, Path::PASS, true, meter)?.is_some()) << index,
        }
    }
    Ok(captured)
}
