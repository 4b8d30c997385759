//! What one call keeps on one thread, and how it values leaves.

use std::ops::ControlFlow::{self, Break};

use oracle_chance::{Cancelled, Control, Counter, Goal, Report, Score};

use super::by_leaves::GoodPaths;
use crate::search::cache::eval_cache::EvalCache;
use crate::search::dice_set::SETS;
use crate::search::error::SearchError;
use crate::search::eval::bounds::UtilityBounds;
use crate::search::eval::evaluator::{Evaluator, Token};
use crate::search::eval::price_list::PriceList;
use crate::search::movegen::replies::QuietTurns;
use crate::search::searcher::Searcher;
use crate::{Color, Position};

/// What entering a chance node costs. It is charged before the table is read.
pub(crate) const ENTRY_UNITS: u64 = 2;

/// What reaching and evaluating a position costs.
pub(crate) const LEAF_UNITS: u64 = 2;

/// A walk checks the control once for this many leaves.
pub(crate) const STRIDE: u64 = 64;

pub(crate) const INCOMPLETE: Report = Report::new(Score::Incomplete);

/// The state of one call on one thread.
pub(crate) struct Expectimax<'a, E: ?Sized> {
    pub(crate) settings: Searcher<'a, E>,
    pub(crate) bounds: UtilityBounds,
    pub(crate) perspective: Color,
    pub(crate) ignores_counters: bool,
    /// Set if leaves can be valued by their gains. A caller who asks for a cache gets one instead.
    pub(crate) prices: Option<PriceList>,
    /// Whether a deadline is checked among the turns of one roll too.
    pub(crate) checks_leaves: bool,
    /// By colour and dice, where its pieces stood after the reply that was last best. It only orders replies.
    pub(crate) killers: [[u64; SETS]; 2],
    /// By colour.
    pub(crate) good_paths: [GoodPaths; 2],
    cache: Option<EvalCache<'a, E>>,
    /// A fault unwinds the search as incomplete, and `finish` tells the two apart.
    pub(crate) inconsistent: bool,
}

impl<'a, E: Evaluator + ?Sized> Expectimax<'a, E> {
    pub(crate) fn new(settings: &Searcher<'a, E>, bounds: UtilityBounds, perspective: Color) -> Self {
        let cache =
            (settings.eval_cache > 0).then(|| EvalCache::new(settings.evaluator, settings.eval_cache));
        let ignores_counters = settings.evaluator.ignores_counters();
        let prices = settings.evaluator.price_list(Token(())).filter(|_| cache.is_none());
        Self {
            settings: *settings,
            bounds,
            perspective,
            ignores_counters,
            prices,
            checks_leaves: false,
            killers: [[0; SETS]; 2],
            good_paths: Default::default(),
            cache,
            inconsistent: false,
        }
    }

    pub(crate) fn finish(self) -> Result<(), SearchError> {
        if self.inconsistent { Err(SearchError::Inconsistent) } else { Ok(()) }
    }

    pub(crate) fn goal_of(&self, position: &Position) -> Goal {
        if position.side == self.perspective { Goal::Maximize } else { Goal::Minimize }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn leaf(&mut self, position: &Position, control: &mut Control<'_>) -> Result<i64, Cancelled> {
        if let Some(cache) = &mut self.cache {
            return cache.evaluate(position, self.perspective, control);
        }
        control.count(Counter::Leaves, 1);
        Ok(self.bounds.clamp(self.settings.evaluator.evaluate(position, self.perspective)))
    }

    /// Visits each turn's position with its leaf value, until `visitor` breaks or the control is cancelled.
    #[inline]
    pub(crate) fn leaves(
        &mut self,
        turns: &QuietTurns,
        control: &mut Control<'_>,
        mut visitor: impl FnMut(&mut Self, &Position, i64, &mut Control<'_>) -> ControlFlow<Report>,
    ) -> Option<Report> {
        let mut visited = 0_u64;
        turns.positions(self.ignores_counters, |position| {
            visited += 1;
            if visited.is_multiple_of(STRIDE) && self.checks_leaves && control.check().is_err() {
                return Break(INCOMPLETE);
            }
            match control.charge(LEAF_UNITS).and_then(|()| self.leaf(position, control)) {
                Ok(value) => visitor(self, position, value, control),
                Err(_) => Break(INCOMPLETE),
            }
        })
    }
}
