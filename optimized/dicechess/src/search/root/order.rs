//! The order of the root's groups. It changes the work, never a result.
//!
//! Losing the king outweighs any leaf, so the best is nearly always among those that leave the fewest capturing rolls.
//! Those come first, and once one of them is valued, the rest are cut by their capturing rolls alone.

use std::cmp::Reverse;

use oracle_chance::{Cancelled, Control, Score, Window};

use super::groups::Groups;
use super::replay::REPLAY_UNITS;
use crate::search::eval::bounds::{UtilityBounds, denominator};
use crate::search::eval::evaluator::{Evaluator, Material};
use crate::search::expectimax::alpha_beta::ordered_window;
use crate::search::expectimax::context::Expectimax;
use crate::search::movegen::threats::Threats;
use crate::search::searcher::Searcher;
use crate::{Color, Position};

/// How many groups get a closer look. Together they cost less than valuing one at depth 3.
const SHORTLIST: usize = 96;

/// A guess: the opponent's turn leaves one part in this many of what a candidate threatens.
const PARRIED: i128 = 3;

/// For nodes that look `below` rolls ahead.
pub(super) fn of<E: Evaluator + ?Sized>(
    groups: &Groups,
    below: u32,
    search: &mut Expectimax<'_, E>,
    control: &mut Control<'_>,
) -> Result<Vec<usize>, Cancelled> {
    let mut order = Vec::from_iter(0..groups.len());
    order.sort_by_key(|&group| groups.risk(group));
    let safest = order.partition_point(|&group| groups.risk(group) == groups.risk(order[0]));
    if below > 1 {
        by_promise(groups, &mut order[..safest], search, control)?;
    } else if search.prices.is_none() && safest > 1 {
        by_material(groups, &mut order[..safest], search.perspective, control)?;
    }
    Ok(order)
}

/// Most evaluators are mostly material, and a search by that costs a tenth of one by them.
fn by_material(
    groups: &Groups,
    order: &mut [usize],
    us: Color,
    control: &mut Control<'_>,
) -> Result<(), Cancelled> {
    let mut search = Expectimax::new(&Searcher::new(&Material), UtilityBounds::STANDARD, us);
    let (mut ceilings, mut best) = (vec![0; groups.len()], i64::MIN);
    for &group in &*order {
        let (after, threats) = groups.node(group);
        // The statistics are those of the caller's evaluator, so only the work is passed on.
        let apart = &mut Control::new();
        let report =
            search.chance_knowing(&after, Some(threats), 1, ordered_window(best, i64::MAX), apart)?;
        control.charge(REPLAY_UNITS + apart.used()).and_then(|()| control.check())?;
        if let Score::Exact(ceiling) | Score::AtMost(ceiling) = report.score() {
            (ceilings[group], best) = (ceiling, best.max(ceiling));
        }
    }
    order.sort_by_key(|&group| Reverse(ceilings[group]));
    Ok(())
}

/// Depth 2 is blind to what a candidate threatens, which is most of what depth 3 adds. So a promise has a share of what the
/// mover would win if the opponent passed: for all by capturing the king, and then for a shortlist by any means.
fn by_promise<E: Evaluator + ?Sized>(
    groups: &Groups,
    order: &mut [usize],
    search: &mut Expectimax<'_, E>,
    control: &mut Control<'_>,
) -> Result<(), Cancelled> {
    let (mut promise, rolls) = (vec![0; groups.len()], i128::from(denominator(1)));
    for &group in &*order {
        control.check()?;
        control.charge(REPLAY_UNITS)?;
        let threats = Threats::of(&groups.node(group).0.end_turn(), control)?;
        let leaf = i128::from(groups.leaf(group));
        promise[group] =
            rolls * leaf + i128::from(threats.weight()) * (i128::from(search.bounds.win()) - leaf) / PARRIED;
    }
    order.sort_by_key(|&group| Reverse(promise[group]));

    let listed = order.len().min(SHORTLIST);
    let shortlist = &mut order[..listed];
    for &group in &*shortlist {
        let mut value = |position: &Position| {
            // Under the full window a last roll is exact, unless it is cancelled.
            let report = search.chance(position, 1, Window::FULL, control)?;
            Ok(i128::from(report.score().exact().unwrap_or(0)))
        };
        let after = groups.node(group).0;
        let threatened = value(&after.end_turn())? - rolls * i128::from(groups.leaf(group));
        promise[group] = value(&after)? + threatened / PARRIED;
    }
    shortlist.sort_by_key(|&group| Reverse(promise[group]));
    Ok(())
}
