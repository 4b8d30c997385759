//! A weighted chance node with Ballard's Star1 and Star2 pruning, for any game of chance.
//!
//! Each class has an interval that holds its value: at first the policy's range, then narrowed by probes
//! and decisions. The weighted sums of the ends bound the node, which is cut when they lie strictly outside
//! its window. Sums are kept in `i128`, so no window overflows.

use std::fmt;
use std::ops::RangeInclusive;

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
            resolved: sum.classes.iter().filter(|class| class.is_known()).count(),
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
                if sum.classes[class].answered {
                    break;
                }
                control.check()?;
                control.charge(1)?;
                control.stats.re_searches += attempt as u64;
                let report = policy.decide(class, asked, control);
                control.latched()?;
                sum.learn(class, report)?;
            }
            if !sum.classes[class].answered && star1_cut(sum).is_none() {
                return Err(Stop::Fault(ChanceError::Undecided));
            }
        }
        // The last class's second attempt may have given a bound that cuts.
        Ok(sum.cut(window).unwrap_or(Score::Exact(saturate(sum.least))))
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
            let may_cut = match goal {
                Goal::Maximize => sum.greatest > window.beta.into(),
                Goal::Minimize => sum.least < window.alpha.into(),
            };
            if !may_cut {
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

/// What is known of one class.
struct Class {
    weight: i128,
    least: i64,
    greatest: i64,
    /// Whether the policy has reported on it and the value is known. A range of one value is not enough,
    /// since only a report says whether the class loses.
    answered: bool,
}

impl Class {
    fn is_known(&self) -> bool {
        self.least == self.greatest
    }
}

/// What is known of the node.
struct Sum {
    classes: Vec<Class>,
    least: i128,
    greatest: i128,
    any_loss: bool,
}

impl Sum {
    fn new<P: Policy + ?Sized>(weights: &[u32], policy: &P) -> Result<Self, ChanceError> {
        let mut sum =
            Self { classes: Vec::with_capacity(weights.len()), least: 0, greatest: 0, any_loss: false };
        for (class, &weight) in weights.iter().enumerate() {
            let (weight, (least, greatest)) = (i128::from(weight), policy.range(class).into_inner());
            if least > greatest {
                return Err(ChanceError::InvalidRange);
            }
            sum.least = sum.least.saturating_add(weight * i128::from(least));
            sum.greatest = sum.greatest.saturating_add(weight * i128::from(greatest));
            sum.classes.push(Class { weight, least, greatest, answered: false });
        }
        if sum.least < i64::MIN.into() || sum.greatest > i64::MAX.into() {
            return Err(ChanceError::InvalidRange);
        }
        Ok(sum)
    }

    fn learn(&mut self, class: usize, report: Report) -> Result<(), Stop> {
        let class = &mut self.classes[class];
        let (least, greatest) = match report.score {
            Score::Exact(value) => (value, value),
            Score::AtLeast(bound) => (bound, i64::MAX),
            Score::AtMost(bound) => (i64::MIN, bound),
            Score::Incomplete => return Err(Stop::Incomplete),
        };
        let (least, greatest) = (least.max(class.least), greatest.min(class.greatest));
        if least > greatest {
            return Err(Stop::Fault(ChanceError::Contradiction));
        }
        self.least += class.weight * (i128::from(least) - i128::from(class.least));
        self.greatest += class.weight * (i128::from(greatest) - i128::from(class.greatest));
        self.any_loss |= report.any_loss;
        *class = Class { weight: class.weight, least, greatest, answered: least == greatest };
        Ok(())
    }

    /// A bound strictly outside `window`, unless there is none or the value itself is known.
    fn cut(&self, window: Window) -> Option<Score> {
        let bounds = [Score::AtMost(saturate(self.greatest)), Score::AtLeast(saturate(self.least))];
        bounds.into_iter().find(|&bound| self.least < self.greatest && window.is_answered_by(bound))
    }

    /// A window for `class` such that any value strictly outside it puts the node outside `window`.
    fn window_of(&self, class: usize, window: Window) -> Window {
        let class = &self.classes[class];
        let others_at_most = self.greatest - class.weight * i128::from(class.greatest);
        let others_at_least = self.least - class.weight * i128::from(class.least);
        let alpha = -(others_at_most - i128::from(window.alpha)).div_euclid(class.weight);
        let beta = (i128::from(window.beta) - others_at_least).div_euclid(class.weight);
        // Rounding inwards can cross the ends, and swapping them only widens the window.
        Window { alpha: saturate(alpha.min(beta)), beta: saturate(alpha.max(beta)) }
    }
}

fn saturate(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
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
