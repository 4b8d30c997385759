//! A weighted chance node with Ballard's Star1 and Star2 pruning, for any game of chance.

use smallvec::{SmallVec, smallvec};

use crate::bounds::{INLINE_CLASSES, NodeBounds, validate_weights};
use crate::control::{Cancelled, Control};
use crate::error::ChanceError;
use crate::policy::Policy;
use crate::score::{Goal, Report, Score, Window};
use crate::stats::Counter;

/// What entering a chance node costs, so that budgets of 0 and 1 never value one.
const ENTRY_UNITS: u64 = 2;

/// A chance event with weighted classes. Its value is the sum of each weight times its class's value, with
/// no division: the denominator grows by the total weight.
///
/// A node of up to 64 classes allocates nothing.
#[derive(Clone, Copy, Debug)]
pub struct ChanceNode<'a> {
    weights: &'a [u32],
    order: Option<&'a [usize]>,
    star1: bool,
    star2: bool,
    entry_units: u64,
}

impl<'a> ChanceNode<'a> {
    /// A node with one class for each weight, searched in that order with Star1 and Star2.
    pub const fn new(weights: &'a [u32]) -> Self {
        Self { weights, order: None, star1: true, star2: true, entry_units: ENTRY_UNITS }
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

    /// Charges `entry_units` on entry instead of 2: 0 for a caller that paid before looking in a cache.
    #[must_use]
    pub const fn with_entry_units(self, entry_units: u64) -> Self {
        Self { entry_units, ..self }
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
        self.validate()?;
        let mut bounds = NodeBounds::new(self.weights, policy)?;
        let before = control.used();
        let score = match self.run(&mut bounds, policy, window, control) {
            Ok(score) => score,
            Err(Stop::Incomplete) => Score::Incomplete,
            Err(Stop::Fault(error)) => return Err(error),
        };
        Ok(Report {
            score,
            any_loss: bounds.any_loss,
            work: control.used().saturating_sub(before),
            resolved: bounds.resolved(),
        })
    }

    fn validate(&self) -> Result<(), ChanceError> {
        validate_weights(self.weights)?;
        let Some(order) = self.order else { return Ok(()) };
        let mut unseen: SmallVec<[bool; INLINE_CLASSES]> = smallvec![true; self.weights.len()];
        let is_new = |&class: &usize| unseen.get_mut(class).is_some_and(std::mem::take);
        if order.len() == self.weights.len() && order.iter().all(is_new) {
            Ok(())
        } else {
            Err(ChanceError::InvalidOrder)
        }
    }

    #[inline]
    fn classes(&self) -> impl Iterator<Item = usize> {
        (0..self.weights.len()).map(|place| self.order.map_or(place, |order| order[place]))
    }

    fn run<P: Policy + ?Sized>(
        &self,
        bounds: &mut NodeBounds,
        policy: &mut P,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Score, Stop> {
        control.check()?;
        control.charge(self.entry_units)?;
        control.count(Counter::ChanceNodes, 1);

        let star1_cut = |bounds: &NodeBounds| bounds.cut(window).filter(|_| self.star1);
        if self.star2
            && star1_cut(bounds).is_none()
            && let Some(bound) = self.probe_all(bounds, policy, window, control)?
        {
            control.count(Counter::Star2Cuts, 1);
            return Ok(bound);
        }
        for class in self.classes() {
            let narrow = if self.star1 { bounds.window_of(class, window) } else { Window::FULL };
            for (attempt, asked) in [narrow, Window::FULL].into_iter().enumerate() {
                if let Some(bound) = star1_cut(bounds) {
                    control.count(Counter::Star1Cuts, 1);
                    return Ok(bound);
                }
                if bounds.is_answered(class) {
                    break;
                }
                control.check()?;
                control.charge(1)?;
                control.count(Counter::ReSearches, attempt as u64);
                let report = policy.decide(class, asked, control);
                control.latched()?;
                learn(bounds, class, report)?;
            }
            if !bounds.is_answered(class) && star1_cut(bounds).is_none() {
                return Err(Stop::Fault(ChanceError::Undecided));
            }
        }
        // The last class's second attempt may have given a bound that cuts.
        bounds.cut(window).or(bounds.value().map(Score::Exact)).ok_or(Stop::Fault(ChanceError::Undecided))
    }

    /// Probes class after class until the node is cut, or no cut is possible on the side that probes bound.
    fn probe_all<P: Policy + ?Sized>(
        &self,
        bounds: &mut NodeBounds,
        policy: &mut P,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Option<Score>, Stop> {
        let goal = policy.goal();
        for class in self.classes() {
            if !bounds.is_worth_probing(goal, window) {
                break;
            }
            control.check()?;
            let probe = policy.probe(class, bounds.window_of(class, window), control);
            control.latched()?;
            let Some(report) = probe else { continue };
            if let (Goal::Maximize, Score::AtMost(_)) | (Goal::Minimize, Score::AtLeast(_)) =
                (goal, report.score)
            {
                continue;
            }
            learn(bounds, class, report)?;
            if let Some(bound) = bounds.cut(window) {
                return Ok(Some(bound));
            }
        }
        Ok(None)
    }
}

#[inline]
fn learn(bounds: &mut NodeBounds, class: usize, report: Report) -> Result<(), Stop> {
    if report.score == Score::Incomplete {
        return Err(Stop::Incomplete);
    }
    bounds.narrow(class, report).map_err(Stop::Fault)
}

/// Why a node ends without a score.
enum Stop {
    Incomplete,
    Fault(ChanceError),
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Incomplete
    }
}
