//! Exact expectimax search: the values of section 5, and a best action in a given time.
//!
//! ```
//! use std::time::Duration;
//! use banqi_optimized::search::Search;
//! use banqi_optimized::{Control, Evaluation, Position, Rules, SystemClock};
//!
//! let position = Position::start().test_position(42, 16)?;
//! let mut control = Control::new().with_timeout(&SystemClock, Duration::from_millis(20));
//! let best = Search::new(Rules::STANDARD, Evaluation::Dynamic).best(&position, u32::MAX, &mut control)?;
//! println!("{} scores {} at depth {}", best.action(), best.value(), best.depth());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod evaluator;
mod horizon;
mod root;
mod tree;

use std::sync::Arc;

use oracle_chance::Control;

pub use self::evaluator::Evaluator;
use self::evaluator::Leaves;
pub use self::root::Best;
use self::root::Root;
use crate::meter::Stopped;
use crate::{Action, Evaluation, Position, Rules, Value};

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended in this position.
    #[error("the game is over")]
    GameOver,
    /// The depth is above 64, or too great for exact values with this many tiles.
    #[error("with this many tiles the depth is at most {deepest}, or exact values would not fit")]
    #[non_exhaustive]
    TooDeep {
        /// The greatest depth that this position allows.
        deepest: u32,
    },
    /// Actions were to be scored at depth 0.
    #[error("an action has no score at depth 0")]
    ZeroDepth,
    /// A best action was asked for, but the mask allows no legal one.
    #[error("the mask allows no legal action")]
    NoAction,
    /// The budget or the time ran out.
    #[error("the search ran out of budget or time")]
    Cancelled,
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}

/// A search under some rules and an evaluation.
///
/// Nothing is remembered between calls, so the same call always gives the same answer and charges its
/// [`Control`] the same units. Repetition plays no part.
#[derive(Clone, Debug)]
pub struct Search {
    rules: Rules,
    leaves: Leaves,
    #[cfg(feature = "rayon")]
    parallel: bool,
}

impl Search {
    /// A search that values its leaves by `evaluation`.
    pub fn new(rules: Rules, evaluation: Evaluation) -> Self {
        Self::of(rules, Leaves::BuiltIn(evaluation))
    }

    /// A search that values its leaves by your own `evaluator`. It has to visit them one by one, so it is
    /// much slower than with an [`Evaluation`].
    pub fn with_evaluator(rules: Rules, evaluator: impl Evaluator + 'static) -> Self {
        let denominator = evaluator.denominator().get().into();
        Self::of(rules, Leaves::Own { evaluator: Arc::new(evaluator), denominator })
    }

    fn of(rules: Rules, leaves: Leaves) -> Self {
        Self {
            rules,
            leaves,
            #[cfg(feature = "rayon")]
            parallel: false,
        }
    }

    /// Shares the root's actions among the threads of rayon's current pool. It needs the `rayon` feature.
    ///
    /// A finished answer is the same as without. The units charged differ, but do not depend on the number
    /// of threads. Only the calling thread reads the control's clock.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn parallel(self) -> Self {
        Self { parallel: true, ..self }
    }

    /// The value of `position` for the side to move, `depth` plies deep.
    ///
    /// # Errors
    ///
    /// If the game has ended, the depth is too great, or the control is cancelled.
    pub fn value(
        &mut self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Value, SearchError> {
        Root::new(self, position)?.value(depth, control)
    }

    /// The score of each action, in ascending order of the actions.
    ///
    /// # Errors
    ///
    /// As [`value`](Self::value), or if the depth is 0.
    pub fn scores(
        &mut self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Vec<(Action, Value)>, SearchError> {
        self.scores_among(position, depth, |_| true, control)
    }

    /// The [`scores`](Self::scores) of the legal actions that `mask` allows, which may be none. The mask
    /// applies to the root alone.
    ///
    /// # Errors
    ///
    /// As `scores`.
    pub fn scores_among(
        &mut self,
        position: &Position,
        depth: u32,
        mut mask: impl FnMut(Action) -> bool,
        control: &mut Control<'_>,
    ) -> Result<Vec<(Action, Value)>, SearchError> {
        let actions: Vec<_> = position.actions().filter(|&action| mask(action)).collect();
        Root::new(self, position)?.scores(&actions, depth, control)
    }

    /// A best action at the greatest depth, up to `max_depth`, that finishes before `control` is cancelled.
    ///
    /// Depth 1 always finishes, free of charge. The search also stops at the greatest depth whose values fit, and at the
    /// first that proves a win or a loss, so it takes the shortest win. Of equal actions it prefers the one
    /// that was best a ply shallower.
    ///
    /// # Errors
    ///
    /// If the game has ended, or `max_depth` is 0.
    pub fn best(
        &mut self,
        position: &Position,
        max_depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        self.best_among(position, max_depth, |_| true, control)
    }

    /// The [`best`](Self::best) of the legal actions that `mask` allows.
    ///
    /// # Errors
    ///
    /// As `best`, or if the mask allows none.
    pub fn best_among(
        &mut self,
        position: &Position,
        max_depth: u32,
        mut mask: impl FnMut(Action) -> bool,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        let actions: Vec<_> = position.actions().filter(|&action| mask(action)).collect();
        Root::new(self, position)?.deepen(&actions, max_depth, control)
    }
}
