//! The settings of a search, and its entry point for a chance node.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::expectimax::Expectimax;
use super::{Control, Evaluator, Report, Score, TranspositionTable, Window};
use crate::{Color, Dice, PieceKind, Position};

/// Expectimax over Dice Chess with an evaluator. It keeps no state, so one can serve many calls at once.
///
/// Pruning and caches never change a value or a set of best paths. They do change the units charged, which
/// follow the work done and may differ between versions of this crate; but a chance node of depth 1 or more
/// always charges at least 2 before it looks in any cache.
pub struct Searcher<'a, E: ?Sized> {
    pub(super) evaluator: &'a E,
    pub(super) star1: bool,
    pub(super) star2: bool,
    pub(super) table: Option<&'a TranspositionTable>,
    pub(super) eval_cache: usize,
    pub(super) candidates: NonZeroUsize,
}

impl<'a, E: Evaluator + ?Sized> Searcher<'a, E> {
    /// A search of every candidate with Star1 and Star2, and with neither cache.
    pub const fn new(evaluator: &'a E) -> Self {
        Self {
            evaluator,
            star1: true,
            star2: true,
            table: None,
            eval_cache: 0,
            candidates: NonZeroUsize::MAX,
        }
    }

    /// Switches [Star1](super::ChanceNode::with_star1).
    #[must_use]
    pub const fn with_star1(self, star1: bool) -> Self {
        Self { star1, ..self }
    }

    /// Switches [Star2](super::ChanceNode::with_star2).
    #[must_use]
    pub const fn with_star2(self, star2: bool) -> Self {
        Self { star2, ..self }
    }

    /// Reads and writes `table`, which must hold no other evaluator's values.
    #[must_use]
    pub const fn with_table(self, table: &'a TranspositionTable) -> Self {
        Self { table: Some(table), ..self }
    }

    /// Gives each call, and each thread of it, an [`EvalCache`](super::EvalCache) of `capacity` values;
    /// 0 for none. It pays only for an evaluator that is slower than a hash look-up.
    #[must_use]
    pub const fn with_eval_cache(self, capacity: usize) -> Self {
        Self { eval_cache: capacity, ..self }
    }

    /// Values only this many of the root's turns: those with the best leaf values.
    #[must_use]
    pub const fn with_candidates(self, candidates: NonZeroUsize) -> Self {
        Self { candidates, ..self }
    }

    /// What `position` is worth to `perspective` before the side to move rolls, looking `depth` rolls
    /// ahead. Its dice are ignored.
    ///
    /// The score and `window` are numerators over 216<sup>depth</sup>. Under [`Window::FULL`] the score is
    /// exact unless `control` is cancelled.
    ///
    /// # Errors
    ///
    /// If a side has no king, `depth` is above the [limit](super::UtilityBounds::max_depth) of the
    /// evaluator's bounds, or the evaluator or table is found to be inconsistent.
    pub fn chance(
        &self,
        position: &Position,
        perspective: Color,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, SearchError> {
        let bounds = self.evaluator.bounds();
        validate(position, depth, 0..=bounds.max_depth())?;
        let before = control.used();
        let mut search = Expectimax::new(self, bounds, perspective);
        let report = search.chance(&position.with_dice(Dice::NONE), depth, window, control);
        search.finish()?;
        let report = report.unwrap_or(Report::new(Score::Incomplete));
        Ok(report.with_work(control.used() - before))
    }
}

impl<E: ?Sized> Clone for Searcher<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E: ?Sized> Copy for Searcher<'_, E> {}

impl<E: ?Sized> fmt::Debug for Searcher<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("star1", &self.star1)
            .field("star2", &self.star2)
            .field("table", &self.table)
            .field("eval_cache", &self.eval_cache)
            .field("candidates", &self.candidates)
            .finish_non_exhaustive()
    }
}

/// Refuses a finished game, then a depth that is not among `depths`.
pub(super) fn validate(
    position: &Position,
    depth: u32,
    depths: RangeInclusive<u32>,
) -> Result<(), SearchError> {
    if Color::ALL.into_iter().any(|color| position.pieces(color, PieceKind::King).is_empty()) {
        return Err(SearchError::GameOver);
    }
    if depths.contains(&depth) { Ok(()) } else { Err(SearchError::InvalidDepth) }
}

/// Why a search gave no result. Running out of budget or time is not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// A side has no king.
    GameOver,
    /// The depth is 0 at the root, or too great for its values to fit in an `i64`.
    InvalidDepth,
    /// Values contradicted each other: the evaluator changes its answers, or the table holds another's.
    /// Neither mistake is always noticed.
    Inconsistent,
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over: a search needs a king on each side",
            Self::InvalidDepth => "the depth is 0 at the root, or too great for exact 64-bit values",
            Self::Inconsistent => "the evaluator changes its answers, or the table holds another's",
        })
    }
}

impl std::error::Error for SearchError {}
