//! A weighted chance node with Ballard's Star1 and Star2 pruning, for any game of chance.

use std::fmt;
use std::ops::RangeInclusive;

use super::sum::Sum;
use super::{Cancelled, Control, Report, Score, Window};

/// What entering a chance node costs, so that budgets of 0 and 1 never value one.
pub(super) const ENTRY_UNITS: u64 = 2;

/// What the player who decides after the chance event wants of the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The greatest value, so any one choice is a lower bound.
    Maximize,
    /// The least value, so any one choice is an upper bound.
    Minimize,
}

/// The game below a [`ChanceNode`]. A class is an index into the node's weights.
pub trait Policy {
    /// What the player who decides wants.
    fn goal(&self) -> Goal;

    /// The values that `class` can have. The narrower the range, the sooner the node is cut.
    fn range(&self, class: usize) -> RangeInclusive<i64>;

    /// A cheap bound on `class` for Star2, usually the value of one legal choice; by default, none.
    ///
    /// The node uses an exact score, [`Score::AtLeast`] when maximising and [`Score::AtMost`] when
    /// minimising. A bound that points the other way is ignored. The node probes only if a cut is possible.
    fn probe(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Option<Report> {
        let _ = (class, window, control);
        None
    }

    /// The value of `class`, or a true bound on it.
    ///
    /// A bound strictly outside `window` cuts the node. After a looser one the node asks again with
    /// [`Window::FULL`], and then needs the value.
    fn decide(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Report;
}

/// A chance event with weighted classes. Its value is the sum of each weight times its class's value, with
/// no division: the denominator grows by the total weight.
#[derive(Clone, Copy, Debug)]
pub struct ChanceNode<'a> {
    weights: &'a [u32],
    order: Option<&'a [usize]>,
    star1: bool,
    star2: bool,
}

impl<'a> ChanceNode<'a> {
    /// A node with one class for each weight, searched in that order with Star1 and Star2.
    pub const fn new(weights: &'a [u32]) -> Self {
        Self { weights, order: None, star1: true, star2: true }
    }

    /// Searches the classes in `order`, which must name each once. It cannot change an exact value.
    #[must_use]
    pub const fn with_order(self, order: &'a [usize]) -> Self {
        Self { order: Some(order), ..self }
    }

    /// Switches Star1: a window for each decision, and a cut once the other classes cannot matter.
    #[must_use]
    pub const fn with_star1(self, star1: bool) -> Self {
        Self { star1, ..self }
    }

    /// Switches Star2: probing the classes for a cut before deciding any.
    #[must_use]
    pub const fn with_star2(self, star2: bool) -> Self {
        Self { star2, ..self }
    }

    /// The node's value, or a bound strictly outside `window`.
    ///
    /// It charges 2 units on entry and 1 for each decision, and checks `control` on entry and before each
    /// call of the policy. It is incomplete if the control is cancelled or the policy reports incomplete.
    ///
    /// # Errors
    ///
    /// If the weights, the order or a range is invalid, or if the policy contradicts itself or gives no
    /// value under the full window.
    pub fn search<P: Policy + ?Sized>(
        &self,
        policy: &mut P,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, ChanceError> {
        self.search_charging(ENTRY_UNITS, policy, window, control)
    }

    /// [`search`](Self::search) for a caller that may have paid for the entry already.
    pub(super) fn search_charging<P: Policy + ?Sized>(
        &self,
        entry_units: u64,
        policy: &mut P,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, ChanceError> {
        self.validate()?;
        let mut sum = Sum::new(self.weights, policy)?;
        let before = control.used();
        let score = match self.run(entry_units, &mut sum, policy, window, control) {
            Ok(score) => score,
            Err(Stop::Incomplete) => Score::Incomplete,
            Err(Stop::Fault(error)) => return Err(error),
        };
        Ok(Report {
            score,
            any_loss: sum.any_loss,
            work: control.used().saturating_sub(before),
            resolved: sum.resolved(),
        })
    }

    fn validate(&self) -> Result<(), ChanceError> {
        if self.weights.is_empty() || self.weights.contains(&0) {
            return Err(ChanceError::InvalidWeights);
        }
        let Some(order) = self.order else { return Ok(()) };
        let mut unseen = vec![true; self.weights.len()];
        let is_new = |&class: &usize| unseen.get_mut(class).is_some_and(std::mem::take);
        if order.len() == self.weights.len() && order.iter().all(is_new) {
            Ok(())
        } else {
            Err(ChanceError::InvalidOrder)
        }
    }

    fn classes(&self) -> impl Iterator<Item = usize> {
        (0..self.weights.len()).map(|place| self.order.map_or(place, |order| order[place]))
    }

    fn run<P: Policy + ?Sized>(
        &self,
        entry_units: u64,
        sum: &mut Sum,
        policy: &mut P,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Score, Stop> {
        control.check()?;
        control.charge(entry_units)?;
        control.stats.chance_nodes += 1;

        let star1_cut = |sum: &Sum| sum.cut(window).filter(|_| self.star1);
        if self.star2
            && star1_cut(sum).is_none()
            && let Some(bound) = self.probe_all(sum, policy, window, control)?
        {
            control.stats.star2_cuts += 1;
            return Ok(bound);
        }
        for class in self.classes() {
            let narrow = if self.star1 { sum.window_of(class, window) } else { Window::FULL };
            for (attempt, asked) in [narrow, Window::FULL].into_iter().enumerate() {
                if let Some(bound) = star1_cut(sum) {
                    control.stats.star1_cuts += 1;
                    return Ok(bound);
                }
                if sum.is_answered(class) {
                    break;
                }
                control.check()?;
                control.charge(1)?;
                control.stats.re_searches += attempt as u64;
                let report = policy.decide(class, asked, control);
                control.latched()?;
                sum.learn(class, report)?;
            }
            if !sum.is_answered(class) && star1_cut(sum).is_none() {
                return Err(Stop::Fault(ChanceError::Undecided));
            }
        }
        // The last class's second attempt may have given a bound that cuts.
        sum.cut(window).or(sum.value().map(Score::Exact)).ok_or(Stop::Fault(ChanceError::Undecided))
    }

    /// Probes class after class until the node is cut, or no cut is possible on the side that probes bound.
    fn probe_all<P: Policy + ?Sized>(
        &self,
        sum: &mut Sum,
        policy: &mut P,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Option<Score>, Stop> {
        let goal = policy.goal();
        for class in self.classes() {
            if !sum.is_worth_probing(goal, window) {
                break;
            }
            control.check()?;
            let probe = policy.probe(class, sum.window_of(class, window), control);
            control.latched()?;
            let Some(report) = probe else { continue };
            if let (Goal::Maximize, Score::AtMost(_)) | (Goal::Minimize, Score::AtLeast(_)) =
                (goal, report.score)
            {
                continue;
            }
            sum.learn(class, report)?;
            if let Some(bound) = sum.cut(window) {
                return Ok(Some(bound));
            }
        }
        Ok(None)
    }
}

/// Why a node ends without a score.
pub(super) enum Stop {
    Incomplete,
    Fault(ChanceError),
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Incomplete
    }
}

/// A [`ChanceNode`] or its [`Policy`] is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChanceError {
    /// There are no classes, or a weight is 0.
    InvalidWeights,
    /// The order does not name each class exactly once.
    InvalidOrder,
    /// A range is empty, or the weighted sum of the ranges does not fit in an `i64`.
    InvalidRange,
    /// A score contradicts its class's range or an earlier score.
    Contradiction,
    /// The policy answered the full window with a bound that settles nothing.
    Undecided,
}

impl fmt::Display for ChanceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::InvalidWeights => "a chance node needs one or more classes, each of positive weight",
            Self::InvalidOrder => "a class order must name each class exactly once",
            Self::InvalidRange => "a class's range is empty, or the weighted ranges overflow 64 bits",
            Self::Contradiction => "a score contradicts its class's range or an earlier score",
            Self::Undecided => "the policy gave no value under the full window",
        })
    }
}

impl std::error::Error for ChanceError {}
