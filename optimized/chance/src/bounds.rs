//! What a chance node knows while its classes are searched.
//!
//! Each class has an interval that holds its value: at first the policy's range, then narrowed by probes
//! and decisions. The weighted sums of the ends bound the node, which is cut when they lie strictly outside
//! its window. Sums are kept in `i128`, so no window overflows.

use smallvec::SmallVec;

use crate::error::ChanceError;
use crate::policy::Policy;
use crate::score::{Goal, Report, Score, Window};

/// A node with no more classes than this stays on the stack.
pub(crate) const INLINE_CLASSES: usize = 64;

/// What is known of one class.
#[derive(Clone, Copy, Debug)]
struct Class {
    weight: u32,
    least: i64,
    greatest: i64,
    /// Whether the policy has reported on it and the value is known. A range of one value is not enough,
    /// since only a report says whether the class loses.
    answered: bool,
}

/// The bounds on a chance node whose classes are being searched.
///
/// [`ChanceNode`](crate::ChanceNode) keeps one itself. Use this only to schedule the classes yourself, as on
/// several threads. A method that takes a class panics if that is not an index into the weights.
#[derive(Clone, Debug)]
pub struct NodeBounds {
    classes: SmallVec<[Class; INLINE_CLASSES]>,
    least: i128,
    greatest: i128,
    pub(crate) any_loss: bool,
}

impl NodeBounds {
    /// The bounds that the policy's ranges give.
    ///
    /// # Errors
    ///
    /// If the weights or a range is invalid.
    pub fn new<P: Policy + ?Sized>(weights: &[u32], policy: &P) -> Result<Self, ChanceError> {
        validate_weights(weights)?;
        let mut bounds =
            Self { classes: SmallVec::with_capacity(weights.len()), least: 0, greatest: 0, any_loss: false };
        for (class, &weight) in weights.iter().enumerate() {
            let (least, greatest) = policy.range(class).into_inner();
            if least > greatest {
                return Err(ChanceError::InvalidRange);
            }
            bounds.least = bounds.least.saturating_add(i128::from(weight) * i128::from(least));
            bounds.greatest = bounds.greatest.saturating_add(i128::from(weight) * i128::from(greatest));
            bounds.classes.push(Class { weight, least, greatest, answered: false });
        }
        if bounds.least < i64::MIN.into() || bounds.greatest > i64::MAX.into() {
            return Err(ChanceError::InvalidRange);
        }
        Ok(bounds)
    }

    /// Takes in a report on `class`. An incomplete one changes nothing.
    ///
    /// # Errors
    ///
    /// If the score contradicts what is known of the class.
    #[inline]
    pub fn narrow(&mut self, class: usize, report: Report) -> Result<(), ChanceError> {
        let class = &mut self.classes[class];
        let (least, greatest) = match report.score {
            Score::Exact(value) => (value, value),
            Score::AtLeast(bound) => (bound, i64::MAX),
            Score::AtMost(bound) => (i64::MIN, bound),
            Score::Incomplete => return Ok(()),
        };
        let (least, greatest) = (least.max(class.least), greatest.min(class.greatest));
        if least > greatest {
            return Err(ChanceError::Contradiction);
        }
        let weight = i128::from(class.weight);
        self.least += weight * (i128::from(least) - i128::from(class.least));
        self.greatest += weight * (i128::from(greatest) - i128::from(class.greatest));
        self.any_loss |= report.any_loss;
        *class = Class { weight: class.weight, least, greatest, answered: least == greatest };
        Ok(())
    }

    /// Whether the policy has reported the value of `class`.
    #[inline]
    pub fn is_answered(&self, class: usize) -> bool {
        self.classes[class].answered
    }

    /// How many classes have a known value.
    pub(crate) fn resolved(&self) -> usize {
        self.classes.iter().filter(|class| class.least == class.greatest).count()
    }

    /// The node's value, once it is known.
    #[inline]
    pub fn value(&self) -> Option<i64> {
        (self.least == self.greatest).then(|| saturate(self.least))
    }

    /// Whether a cut is still possible on the side that probes bound.
    #[inline]
    pub fn is_worth_probing(&self, goal: Goal, window: Window) -> bool {
        match goal {
            Goal::Maximize => self.greatest > window.beta.into(),
            Goal::Minimize => self.least < window.alpha.into(),
        }
    }

    /// A bound strictly outside `window`, unless there is none or the value itself is known.
    #[inline]
    pub fn cut(&self, window: Window) -> Option<Score> {
        let bounds = [Score::AtMost(saturate(self.greatest)), Score::AtLeast(saturate(self.least))];
        bounds.into_iter().find(|&bound| self.least < self.greatest && window.is_answered_by(bound))
    }

    /// A window for `class` such that any value strictly outside it puts the node outside `window`.
    #[inline]
    pub fn window_of(&self, class: usize, window: Window) -> Window {
        let class = &self.classes[class];
        let weight = i128::from(class.weight);
        let others_at_most = self.greatest - weight * i128::from(class.greatest);
        let others_at_least = self.least - weight * i128::from(class.least);
        let alpha = -(others_at_most - i128::from(window.alpha)).div_euclid(weight);
        let beta = (i128::from(window.beta) - others_at_least).div_euclid(weight);
        // Rounding inwards can cross the ends, and swapping them only widens the window.
        Window { alpha: saturate(alpha.min(beta)), beta: saturate(alpha.max(beta)) }
    }
}

#[inline]
pub(crate) fn validate_weights(weights: &[u32]) -> Result<(), ChanceError> {
    if weights.is_empty() || weights.contains(&0) { Err(ChanceError::InvalidWeights) } else { Ok(()) }
}

#[inline]
fn saturate(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}
