//! Shortcut: a frontier node, which is a chance node of depth 1, as one walk, for an evaluator that ignores
//! the counters.
//!
//! The classes that capture a king are dropped first. The others share a walk that keeps the best value for
//! each set of dice spent. What it has found so far bounds the node on the mover's side, and the range of a
//! leaf bounds it on the other, which gives Star1 its cuts.

use std::ops::ControlFlow::{Break, Continue};

use arrayvec::ArrayVec;
use oracle_chance::{Cancelled, Control, Counter, Goal, Report, Score, Window};

use super::alpha_beta::Orient;
use super::context::{Expectimax, LEAF_UNITS, STRIDE};
use crate::search::dice_set::{DiceSet, DiceSets, SETS};
use crate::search::eval::best_material::BestMaterial;
use crate::search::eval::evaluator::Evaluator;
use crate::search::eval::price_list::{PriceList, Prices, Standard};
use crate::search::movegen::move_tree::MoveTree;
use crate::search::movegen::replies::QuietTurns;
use crate::search::movegen::threats::Threats;
use crate::{Position, Roll, RollClass};

/// The units for sorting the classes by the dice that they spend.
const SETUP_UNITS: u64 = 16;

/// A node whose capturing rolls are known.
struct FrontierNode<'a> {
    position: &'a Position,
    goal: Goal,
    /// The full one without Star1.
    window: Window,
    threats: Threats,
    /// The part of the value that the capturing rolls give.
    captured: i64,
    /// The weight of the other rolls.
    weight: i64,
}

impl FrontierNode<'_> {
    fn quiet_classes(&self) -> impl Iterator<Item = &'static RollClass> {
        self.position.roll_classes().iter().filter(|class| !self.threats.include(class.dice()))
    }

    /// The cut, if there is one, when the quiet rolls give the mover `sum` or better.
    #[inline]
    fn cut(&self, sum: i64) -> Option<Score> {
        let bound = self.captured + sum;
        let score = if self.goal == Goal::Maximize { Score::AtLeast(bound) } else { Score::AtMost(bound) };
        self.window.is_answered_by(score).then_some(score)
    }
}

impl<E: Evaluator + ?Sized> Expectimax<'_, E> {
    pub(crate) fn frontier(
        &mut self,
        position: &Position,
        threats: Threats,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, Cancelled> {
        control.count(Counter::ChanceNodes, 1);
        let capturing = i64::from(threats.weight());
        let node = FrontierNode {
            position,
            goal: self.goal_of(position),
            window: if self.settings.star1 { window } else { Window::FULL },
            threats,
            captured: capturing * self.bounds.king_capture(position.side, self.perspective),
            weight: i64::from(Roll::TOTAL_WEIGHT) - capturing,
        };
        let of_leaves = |leaf| node.captured + node.weight * leaf;
        let (least, greatest) = (of_leaves(self.bounds.least_leaf()), of_leaves(self.bounds.greatest_leaf()));
        let mut bounds = [Score::AtMost(greatest), Score::AtLeast(least)].into_iter();
        let score = match bounds.find(|&bound| node.window.is_answered_by(bound)) {
            Some(bound) => bound,
            None => match self.prices {
                Some(PriceList::STANDARD) => self.by_material(&node, Standard, control)?,
                Some(prices) => self.by_material(&node, &prices, control)?,
                None => self.by_leaves(&node, control)?,
            },
        };
        let is_exact = score.exact().is_some();
        control.count(Counter::Star1Cuts, u64::from(!is_exact));
        let resolved = if is_exact { position.roll_classes().len() } else { 0 };
        let loses = capturing != 0 && node.goal == Goal::Minimize;
        Ok(Report::new(score).with_loss(loses).with_classes_resolved(resolved))
    }

    /// For material alone. The mover loses no more than its stake, and clamping keeps the order of gains.
    fn by_material(
        &mut self,
        node: &FrontierNode<'_>,
        prices: impl Prices,
        control: &mut Control<'_>,
    ) -> Result<Score, Cancelled> {
        // Values are the mover's, so a minimiser's range of leaves is mirrored.
        let (least, greatest) = (self.bounds.least_leaf(), self.bounds.greatest_leaf());
        let (sign, least, greatest) =
            if node.goal == Goal::Maximize { (1, least, greatest) } else { (-1, -greatest, -least) };
        let clamp = |value: i64| value.max(least).min(greatest);
        let stake = prices.list().stake(node.position);
        let material = prices.list().prices.material(node.position, node.position.side) - i64::from(stake);
        let standing = node.weight * clamp(material);
        control.count(Counter::Leaves, 1);
        if let Some(cut) = node.cut(sign * standing) {
            return Ok(cut);
        }
        control.charge(SETUP_UNITS)?;
        let (mut wanted, mut weights) = (DiceSets::default(), [0; SETS]);
        // Not `quiet_classes`, whose filter is not inlined here.
        for class in node.position.roll_classes() {
            if !node.threats.include(class.dice()) {
                wanted.add(DiceSet::of(class.dice()).subsets());
                weights[DiceSet::of(class.dice()).index()] = class.weight() as u8;
            }
        }
        // A gain adds itself to a leaf only between the two clamps.
        let headroom = if material < least { 0 } else { greatest - material };
        let cap = headroom.clamp(0, i32::MAX.into()) as i32;
        let mut gains = BestMaterial::new(prices, stake, wanted, &weights, cap);
        let stop = gains.walk(node.position, self.hints, |progress| {
            control.count(Counter::Leaves, progress.valued);
            match control.charge(progress.valued).and_then(|()| control.check()) {
                Ok(()) => node.cut(sign * (standing + progress.total)).map(Ok).map_or(Continue(()), Break),
                Err(cancelled) => Break(Err(cancelled)),
            }
        });
        if let Break(stop) = stop {
            return stop;
        }
        self.hints = gains.hints();
        let value = |class: &RollClass| {
            i64::from(class.weight()) * clamp(material + i64::from(gains.of_roll(DiceSet::of(class.dice()))))
        };
        Ok(Score::Exact(node.captured + sign * node.quiet_classes().map(value).sum::<i64>()))
    }

    fn by_leaves(&mut self, node: &FrontierNode<'_>, control: &mut Control<'_>) -> Result<Score, Cancelled> {
        let (position, goal) = (node.position, node.goal);
        let worst = goal.orient(self.bounds.least_leaf()).min(goal.orient(self.bounds.greatest_leaf()));
        let mut best = [worst; SETS];
        let (mut tree, mut classes) = (MoveTree::default(), ArrayVec::<(i64, DiceSets), 56>::new());
        let mut passing = 0;
        for class in node.quiet_classes() {
            control.check()?;
            control.charge(SETUP_UNITS / 4)?;
            match QuietTurns::of(&position.with_dice(class.dice())) {
                Some(turns) => {
                    tree.add(turns.spent());
                    classes.push((class.weight().into(), turns.spent()));
                }
                None => passing += i64::from(class.weight()),
            }
        }
        let passed = if passing == 0 { 0 } else { passing * self.leaf(&position.end_turn(), control)? };
        let sum = |best: &[i64; SETS]| {
            let value = |ends: DiceSets| ends.iter().map(|end| best[end.index()]).fold(worst, i64::max);
            passed + classes.iter().map(|&(weight, ends)| weight * goal.orient(value(ends))).sum::<i64>()
        };
        let pause = |best: &[i64; SETS], improved: bool, control: &mut Control<'_>| {
            control.charge(LEAF_UNITS * STRIDE)?;
            control.check()?;
            Ok(if improved && node.window != Window::FULL { node.cut(sum(best)) } else { None })
        };
        let (mut visited, mut improved) = (0, false);
        let stop = tree.visit(
            position,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |spent, leaf| {
                let value = match self.leaf(leaf, control) {
                    Ok(value) => value,
                    Err(cancelled) => return Break(Err(cancelled)),
                };
                if goal.orient(value) > best[spent.index()] {
                    (best[spent.index()], improved) = (goal.orient(value), true);
                }
                visited += 1;
                if visited % STRIDE != 0 {
                    return Continue(());
                }
                pause(&best, std::mem::take(&mut improved), control).transpose().map_or(Continue(()), Break)
            },
        );
        if let Break(stop) = stop {
            return stop;
        }
        control.charge(LEAF_UNITS * (visited % STRIDE))?;
        Ok(Score::Exact(node.captured + sum(&best)))
    }
}
