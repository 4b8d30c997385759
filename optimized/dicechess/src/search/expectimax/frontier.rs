//! Shortcut: a frontier node, which is a chance node of depth 1, as one walk, for an evaluator that ignores
//! the counters.
//!
//! The classes that capture a king are dropped first. The others share a walk that keeps the best value for
//! each set of dice spent. What it has found so far bounds the node on the mover's side, and the range of a
//! leaf bounds it on the other, which gives Star1 its cuts.

use std::ops::ControlFlow::{Break, Continue};

use oracle_chance::{Cancelled, Control, Counter, Goal, Report, Score, Window};

use super::context::{Expectimax, LEAF_UNITS};
use crate::search::dice_set::{Classes, DiceSet};
use crate::search::eval::best_material::BestMaterial;
use crate::search::eval::evaluator::Evaluator;
use crate::search::eval::price_list::{PriceList, Prices, Standard};
use crate::search::movegen::threats::Threats;
use crate::{Position, Roll, RollClass};

/// The units for sorting the classes by the dice that they spend.
const SETUP_UNITS: u64 = 16;

/// A node whose capturing rolls are known.
pub(super) struct FrontierNode<'a> {
    pub(super) position: &'a Position,
    pub(super) goal: Goal,
    /// The full one without Star1.
    pub(super) window: Window,
    threats: Threats,
    /// The part of the value that the capturing rolls give.
    pub(super) captured: i64,
    /// The weight of the other rolls.
    weight: i64,
}

impl FrontierNode<'_> {
    pub(super) fn quiet_classes(&self) -> impl Iterator<Item = &'static RollClass> {
        self.position.roll_classes().iter().filter(|class| !self.threats.include(class.dice()))
    }

    /// The cut, if there is one, when the quiet rolls give the mover `sum` or better.
    #[inline]
    pub(super) fn cut(&self, sum: i64) -> Option<Score> {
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
        let Classes { weights, sets } = Classes::of(node.position);
        let wanted = sets.among(node.threats.harmless());
        // A gain adds itself to a leaf only between the two clamps.
        let headroom = if material < least { 0 } else { greatest - material };
        let cap = headroom.clamp(0, i32::MAX.into()) as i32;
        let mut gains = BestMaterial::new(prices, stake, wanted, weights, cap);
        let stop = gains.walk(node.position, |progress| {
            control.count(Counter::Leaves, progress.valued);
            match control.charge(LEAF_UNITS * progress.valued).and_then(|()| control.check()) {
                Ok(()) => node.cut(sign * (standing + progress.total)).map(Ok).map_or(Continue(()), Break),
                Err(cancelled) => Break(Err(cancelled)),
            }
        });
        if let Break(stop) = stop {
            return stop;
        }
        let gains = gains.of_rolls();
        let value =
            |set: DiceSet| i64::from(weights[set.index()]) * clamp(material + i64::from(gains[set.index()]));
        Ok(Score::Exact(node.captured + sign * wanted.iter().map(value).sum::<i64>()))
    }
}
