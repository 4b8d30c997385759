//! The settings of a search.

use std::fmt;
use std::num::NonZeroUsize;

use crate::search::cache::transposition::TranspositionTable;
use crate::search::eval::evaluator::Evaluator;

/// Expectimax over Dice Chess with an evaluator. It keeps no state, so one can serve many calls at once.
///
/// Pruning and caches never change a value or a set of best paths. They do change the units charged, which
/// follow the work done and may differ between versions of this crate; but a chance node of depth 1 or more
/// always charges at least 2 before it looks in any cache.
pub struct Searcher<'a, E: ?Sized> {
    pub(crate) evaluator: &'a E,
    pub(crate) star1: bool,
    pub(crate) star2: bool,
    pub(crate) table: Option<&'a TranspositionTable>,
    pub(crate) eval_cache: usize,
    pub(crate) candidates: NonZeroUsize,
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

    /// Switches [Star1](crate::search::ChanceNode::with_star1).
    #[must_use]
    pub const fn with_star1(self, star1: bool) -> Self {
        Self { star1, ..self }
    }

    /// Switches [Star2](crate::search::ChanceNode::with_star2).
    #[must_use]
    pub const fn with_star2(self, star2: bool) -> Self {
        Self { star2, ..self }
    }

    /// Reads and writes `table`, which must hold no other evaluator's values.
    #[must_use]
    pub const fn with_table(self, table: &'a TranspositionTable) -> Self {
        Self { table: Some(table), ..self }
    }

    /// Gives each call, and each thread of it, an [`EvalCache`](crate::search::EvalCache) of `capacity` values;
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
