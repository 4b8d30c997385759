//! What a chance node knows while its classes are searched.
//!
//! Each class has an interval that holds its value: at first the policy's range, then narrowed by probes
//! and decisions. The weighted sums of the ends bound the node, which is cut when they lie strictly outside
//! its window. Sums are kept in `i128`, so no window overflows.

use super::chance::Stop;
use super::{ChanceError, Goal, Policy, Report, Score, Window};

/// What is known of one class.
struct Class {
    weight: i128,
    least: i64,
    greatest: i64,
    /// Whether the policy has reported on it and the value is known. A range of one value is not enough,
    /// since only a report says whether the class loses.
    answered: bool,
}

/// What is known of the node.
pub(super) struct Sum {
    classes: Vec<Class>,
    least: i128,
    greatest: i128,
    pub(super) any_loss: bool,
}

impl Sum {
    pub(super) fn new<P: Policy + ?Sized>(weights: &[u32], policy: &P) -> Result<Self, ChanceError> {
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

    pub(super) fn learn(&mut self, class: usize, report: Report) -> Result<(), Stop> {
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

    /// Whether the policy has reported the value of `class`.
    pub(super) fn is_answered(&self, class: usize) -> bool {
        self.classes[class].answered
    }

    /// How many classes have a known value.
    pub(super) fn resolved(&self) -> usize {
        self.classes.iter().filter(|class| class.least == class.greatest).count()
    }

    /// The node's value, once it is known.
    pub(super) fn value(&self) -> Option<i64> {
        (self.least == self.greatest).then(|| saturate(self.least))
    }

    /// Whether a cut is still possible on the side that probes bound.
    pub(super) fn is_worth_probing(&self, goal: Goal, window: Window) -> bool {
        match goal {
            Goal::Maximize => self.greatest > window.beta.into(),
            Goal::Minimize => self.least < window.alpha.into(),
        }
    }

    /// A bound strictly outside `window`, unless there is none or the value itself is known.
    pub(super) fn cut(&self, window: Window) -> Option<Score> {
        let bounds = [Score::AtMost(saturate(self.greatest)), Score::AtLeast(saturate(self.least))];
        bounds.into_iter().find(|&bound| self.least < self.greatest && window.is_answered_by(bound))
    }

    /// A window for `class` such that any value strictly outside it puts the node outside `window`.
    pub(super) fn window_of(&self, class: usize, window: Window) -> Window {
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
