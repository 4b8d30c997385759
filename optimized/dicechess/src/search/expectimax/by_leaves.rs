//! A frontier node for an evaluator that has to see every leaf.
//!
//! Nodes that follow one another differ by a turn, so the paths that were best in one are mostly legal and good in the
//! next. They are tried first, and usually cut the node before its tree is walked. Any legal turn bounds its roll, so they
//! change no value.

use std::ops::ControlFlow::{Break, Continue};

use arrayvec::ArrayVec;
use oracle_chance::{Cancelled, Control, Goal, Score, Window};

use super::alpha_beta::Orient;
use super::context::{Expectimax, LEAF_UNITS, STRIDE};
use super::frontier::FrontierNode;
use crate::cpu::accelerated;
use crate::search::dice_set::{DiceSet, DiceSets, SETS};
use crate::search::eval::evaluator::Evaluator;
use crate::search::movegen::move_tree::{MoveTree, replay};
use crate::search::movegen::replies::QuietTurns;
use crate::{Path, Position};

/// The units for finding which dice a class spends.
const CLASS_UNITS: u64 = 4;

/// How many paths that cut a node are remembered, and how many are tried between two looks at the bound.
const REFUTATIONS: usize = 512;
const BETWEEN_LOOKS: usize = 32;

/// One colour's paths that did well in earlier nodes.
pub(crate) struct GoodPaths {
    /// For each set of dice, the best in the last node that was valued.
    best: [Path; SETS],
    /// Those that a walk had to find in order to cut a node, the latest last.
    refutations: Vec<(DiceSet, Path)>,
}

impl Default for GoodPaths {
    fn default() -> Self {
        Self { best: [Path::PASS; SETS], refutations: Vec::new() }
    }
}

/// What is known of a node, with values that the mover wants high.
struct Found {
    goal: Goal,
    values: [i64; SETS],
    paths: [Path; SETS],
    /// Each class's weight, and the sets that its turns spend.
    classes: ArrayVec<(i64, DiceSets), 56>,
    /// The part of the value that the classes with no turn give.
    passed: i64,
}

impl Found {
    #[inline]
    fn offer(&mut self, spent: DiceSet, value: i64, path: impl FnOnce() -> Path) -> bool {
        let is_better = self.goal.orient(value) > self.values[spent.index()];
        if is_better {
            (self.values[spent.index()], self.paths[spent.index()]) = (self.goal.orient(value), path());
        }
        is_better
    }

    fn sum(&self) -> i64 {
        let value = |ends: DiceSets| ends.iter().map(|end| self.values[end.index()]).fold(i64::MIN, i64::max);
        self.passed
            + self.classes.iter().map(|&(weight, ends)| weight * self.goal.orient(value(ends))).sum::<i64>()
    }
}

impl<E: Evaluator + ?Sized> Expectimax<'_, E> {
    pub(super) fn by_leaves(
        &mut self,
        node: &FrontierNode<'_>,
        control: &mut Control<'_>,
    ) -> Result<Score, Cancelled> {
        let (position, goal, may_be_cut) = (node.position, node.goal, node.window != Window::FULL);
        let worst = goal.orient(self.bounds.least_leaf()).min(goal.orient(self.bounds.greatest_leaf()));
        let mut found = Found {
            goal,
            values: [worst; SETS],
            paths: [Path::PASS; SETS],
            classes: ArrayVec::new(),
            passed: 0,
        };
        let (mut tree, mut passing) = (MoveTree::default(), 0);
        for class in node.quiet_classes() {
            control.check()?;
            control.charge(CLASS_UNITS)?;
            let all = DiceSet::of(class.dice());
            let ends = if may_be_cut
                && self.try_paths(position, &[self.best_path(position, all)], &mut found, control)?
            {
                all.alone()
            } else if let Some(turns) = QuietTurns::of(&position.with_dice(class.dice())) {
                for end in turns.spent().iter().filter(|&end| may_be_cut && end != all) {
                    self.try_paths(position, &[self.best_path(position, end)], &mut found, control)?;
                }
                turns.spent()
            } else {
                passing += i64::from(class.weight());
                continue;
            };
            tree.add(ends);
            found.classes.push((class.weight().into(), ends));
        }
        if passing > 0 {
            found.passed = passing * self.leaf(&position.end_turn(), control)?;
        }
        if let Some(cut) = node.cut(found.sum()) {
            return Ok(cut);
        }
        let mover = position.side as usize;
        for end in
            (1..=self.good_paths[mover].refutations.len()).rev().step_by(BETWEEN_LOOKS).filter(|_| may_be_cut)
        {
            let some = &self.good_paths[mover].refutations[end.saturating_sub(BETWEEN_LOOKS)..end];
            let some = ArrayVec::<_, BETWEEN_LOOKS>::from_iter(
                some.iter().copied().filter(|&(dice, _)| tree.ends_with(dice)),
            );
            self.try_paths(position, &some, &mut found, control)?;
            if let Some(cut) = node.cut(found.sum()) {
                return Ok(cut);
            }
        }
        let known = found.paths;

        let pause = |found: &Found, improved: bool, control: &mut Control<'_>| {
            control.charge(LEAF_UNITS * STRIDE)?;
            control.check()?;
            Ok(if improved && may_be_cut { node.cut(found.sum()) } else { None })
        };
        let (mut visited, mut improved) = (0, false);
        let stop = tree.visit(
            position,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |spent, leaf, trail| {
                match self.leaf(leaf, control) {
                    Ok(value) => improved |= found.offer(spent, value, || trail.path()),
                    Err(cancelled) => return Break(Err(cancelled)),
                }
                visited += 1;
                if visited % STRIDE != 0 {
                    return Continue(());
                }
                pause(&found, std::mem::take(&mut improved), control).transpose().map_or(Continue(()), Break)
            },
        );
        let GoodPaths { best, refutations } = &mut self.good_paths[mover];
        if let Break(stop) = stop {
            let is_new = |dice: &DiceSet| found.paths[dice.index()] != known[dice.index()];
            refutations
                .extend(DiceSets::ALL.iter().filter(is_new).map(|dice| (dice, found.paths[dice.index()])));
            refutations.drain(..refutations.len().saturating_sub(REFUTATIONS));
            return stop;
        }
        *best = found.paths;
        control.charge(LEAF_UNITS * (visited % STRIDE))?;
        Ok(Score::Exact(node.captured + found.sum()))
    }

    fn best_path(&self, position: &Position, dice: DiceSet) -> (DiceSet, Path) {
        (dice, self.good_paths[position.side as usize].best[dice.index()])
    }

    /// Values those of the `paths` that are legal with their dice, which capture no king, and says whether any is.
    fn try_paths(
        &mut self,
        position: &Position,
        paths: &[(DiceSet, Path)],
        found: &mut Found,
        control: &mut Control<'_>,
    ) -> Result<bool, Cancelled> {
        control.charge(LEAF_UNITS * paths.len() as u64)?;
        accelerated(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || {
                let mut is_any_legal = false;
                for &(dice, path) in paths {
                    if let Some(leaf) = replay(position, path, dice) {
                        found.offer(dice, self.leaf(&leaf, control)?, || path);
                        is_any_legal = true;
                    }
                }
                Ok(is_any_legal)
            },
        )
    }
}
