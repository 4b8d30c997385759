//! What values a leaf.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::Arc;

use super::prices::{Alive, Prices};
use crate::evaluation::DENOMINATOR;
use crate::{Evaluation, Kind, Position, Rules};

/// Your own evaluation. Any `Fn(&Position) -> i64` that threads can share is one, in whole points.
///
/// ```
/// # use banqi_optimized::search::Search;
/// # use banqi_optimized::{Control, Position, Rules};
/// let mobility = |position: &Position| position.actions().count() as i64;
/// let mut search = Search::with_evaluator(Rules::STANDARD, mobility);
/// let best = search.best(&"1K1/3/k2 r -".parse()?, 2, &mut Control::new())?;
/// assert_eq!((best.action().to_string(), best.value().to_string()), ("b3b2".into(), "4".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The search is much faster for one that declares a [`margin`](Self::margin).
pub trait Evaluator: Send + Sync {
    /// The value of `position` for the side to move, times the [`denominator`](Self::denominator).
    ///
    /// It must depend on the position alone, whose counters it may read. The game has not ended there. A
    /// win is 1000 points, and the search clamps the result to lie strictly between a loss and a win.
    fn evaluate(&self, position: &Position) -> i64;

    /// How many units make a point; by default 1. A smaller one lets the search go deeper among many tiles.
    fn denominator(&self) -> NonZeroU32 {
        NonZeroU32::MIN
    }

    /// Declares that [`evaluate`](Self::evaluate) never differs from the [sum](Prices::sum) of the
    /// [`prices`](Self::prices) by more units than this. By default nothing is declared.
    ///
    /// The search then evaluates only the lines that the prices leave in doubt, and with a margin of 0 none. A false
    /// claim gives wrong values, so a debug build checks it after each of the root's actions and at each leaf that it
    /// evaluates, and panics.
    fn margin(&self) -> Option<u64> {
        None
    }

    /// The prices that the [`margin`](Self::margin) is measured from, in units, while these pieces are alive. By
    /// default they are the [base values](Kind::base_value).
    fn prices(&self, alive: Alive) -> Prices {
        let _ = alive;
        Prices::by_kind(
            Kind::ALL.map(|kind| i64::from(kind.base_value()) * i64::from(self.denominator().get())),
        )
    }
}

impl<F: Fn(&Position) -> i64 + Send + Sync> Evaluator for F {
    fn evaluate(&self, position: &Position) -> i64 {
        self(position)
    }
}

impl Evaluator for Evaluation {
    fn evaluate(&self, position: &Position) -> i64 {
        self.prices(Alive::of(position)).sum(position)
    }

    fn denominator(&self) -> NonZeroU32 {
        const { NonZeroU32::new(DENOMINATOR as u32).unwrap() }
    }

    fn margin(&self) -> Option<u64> {
        Some(0)
    }

    fn prices(&self, alive: Alive) -> Prices {
        let for_red = self.for_red(alive.0);
        Prices {
            face_up: std::array::from_fn(|index| for_red[index + index / 7].abs().into()),
            face_down: [0; 14],
        }
    }
}

/// Prices, and their denominator.
pub(super) struct Priced(pub(super) Prices, pub(super) NonZeroU32);

impl Evaluator for Priced {
    fn evaluate(&self, position: &Position) -> i64 {
        self.0.sum(position)
    }

    fn denominator(&self) -> NonZeroU32 {
        self.1
    }

    fn margin(&self) -> Option<u64> {
        Some(0)
    }

    fn prices(&self, _: Alive) -> Prices {
        self.0
    }
}

/// An evaluator, with its answers that never change.
#[derive(Clone)]
pub(super) struct Leaves {
    pub(super) evaluator: Arc<dyn Evaluator>,
    pub(super) denominator: i64,
    /// One that is as large as a win rules nothing out, and is dropped.
    pub(super) margin: Option<i64>,
}

impl Leaves {
    pub(super) fn new(evaluator: impl Evaluator + 'static) -> Self {
        let denominator = evaluator.denominator().get();
        let margin = evaluator.margin().filter(|&margin| margin < 1000 * u64::from(denominator));
        Self {
            evaluator: Arc::new(evaluator),
            denominator: denominator.into(),
            margin: margin.map(u64::cast_signed),
        }
    }

    pub(super) fn win(&self) -> i64 {
        1000 * self.denominator
    }

    /// In a debug build, panics if `value`, the evaluation of `position`, exceeds the margin.
    #[inline]
    pub(super) fn check_margin(&self, position: &Position, value: i64) {
        if cfg!(debug_assertions)
            && let Some(margin) = self.margin
        {
            let sum = self.evaluator.prices(Alive::of(position)).sum(position);
            assert!(
                value.abs_diff(sum) <= margin.cast_unsigned(),
                "the evaluator declares a margin of {margin}, but gives {value} in {position}, where its prices add up to {sum}"
            );
        }
    }

    /// The same for the positions after each action, since a search may evaluate no leaf at all.
    pub(super) fn check_margin_after(&self, root: &Position, rules: &Rules) {
        if cfg!(debug_assertions) && self.margin.is_some() {
            for (from, to) in root.actions().filter_map(|action| root.legal_squares(action)) {
                let flips = root
                    .outcomes()
                    .filter(|_| from == to)
                    .map(|(piece, _)| root.after_flip(from, piece, rules));
                let children = flips.chain((from != to).then(|| root.after_move(from, to)));
                for child in children.filter(|child| child.ending(rules).is_none()) {
                    self.check_margin(&child, self.evaluator.evaluate(&child));
                }
            }
        }
    }
}

impl fmt::Debug for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { denominator, margin, .. } = self;
        f.debug_struct("Leaves")
            .field("denominator", denominator)
            .field("margin", margin)
            .finish_non_exhaustive()
    }
}
