//! What values a leaf.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::Arc;

use crate::evaluation::DENOMINATOR;
use crate::{Evaluation, Position};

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
}

impl<F: Fn(&Position) -> i64 + Send + Sync> Evaluator for F {
    fn evaluate(&self, position: &Position) -> i64 {
        self(position)
    }
}

#[derive(Clone)]
pub(super) enum Leaves {
    BuiltIn(Evaluation),
    Own { evaluator: Arc<dyn Evaluator>, denominator: i64 },
}

impl Leaves {
    pub(super) fn denominator(&self) -> i64 {
        match self {
            Self::BuiltIn(_) => DENOMINATOR,
            Self::Own { denominator, .. } => *denominator,
        }
    }

    pub(super) fn win(&self) -> i64 {
        1000 * self.denominator()
    }
}

impl fmt::Debug for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(evaluation) => evaluation.fmt(f),
            Self::Own { denominator, .. } => {
                f.debug_struct("Own").field("denominator", denominator).finish_non_exhaustive()
            }
        }
    }
}
