//! The walks that look for king captures, skipping the branches that [`reach`](super::reach) rules out.

use std::ops::ControlFlow::{self, Break, Continue};

use super::census::Census;
use super::reach::may_capture_king;
use crate::Path;
use crate::generator::{ANYWHERE, Node};
use crate::meter::{Meter, OverBudget};
use crate::step::Step;

/// Calls `f` on each king capture below `node` in walk order, with the node, path and step that make it.
pub(super) fn each<B>(
    node: &Node,
    path: Path,
    f: &mut impl FnMut(&Node, Path, Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if !may_capture_king(node) {
        return Continue(());
    }
    let mask = if node.dice_left() == 1 { node.enemy_kings() } else { ANYWHERE };
    node.steps(mask, |step| {
        let path = path.then(step.to_move());
        if node.captures_king(step) {
            return f(node, path, step);
        }
        node.play(step).map_or(Continue(()), |next| each(&next, path, f))
    })
}

/// The first king capture from `node` in walk order.
pub(crate) fn first(node: &Node) -> Option<Path> {
    each(node, Path::PASS, &mut |_, path, _| Break(path)).break_value()
}

/// [`first`], charging the units of the king-capture path query.
pub(crate) fn first_metered(root: &Node, meter: &mut Meter) -> Result<Option<Path>, OverBudget> {
    if root.enemy_kings() == 0 {
        return Ok(None);
    }
    search(root, Path::PASS, root.dice_left() == 3, meter)
}

/// A branch with no capture is walked to its end, so it costs what its census costs, less the generator
/// calls that this query does not make once it has spent a `full_roll`.
pub(super) fn search(
    node: &Node,
    path: Path,
    full_roll: bool,
    meter: &mut Meter,
) -> Result<Option<Path>, OverBudget> {
    if !may_capture_king(node) {
        let census = Census::of(node);
        let spared =
            if full_roll { census.paths_without_dice() + u64::from(node.dice_left() == 0) } else { 0 };
        meter.charge(census.units() - spared)?;
        return Ok(None);
    }
    meter.charge(1)?;
    let mut examine = |step: Step| {
        meter.charge(1)?;
        let path = path.then(step.to_move());
        if node.captures_king(step) {
            return Ok(Some(path));
        }
        node.play(step).map_or(Ok(None), |next| search(&next, path, full_roll, meter))
    };
    node.steps(ANYWHERE, |step| examine(step).transpose().map_or(Continue(()), Break))
        .break_value()
        .transpose()
}
