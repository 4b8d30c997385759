//! Sharing a root's queue among the threads of the current rayon pool.

use oracle_chance::Control;
use rayon::prelude::*;

use super::candidates::{CandidateQueue, Valued};
use super::split_points::SplitPoints;
use crate::Color;
use crate::search::error::SearchError;
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::context::Expectimax;
use crate::search::searcher::Searcher;

impl<E: Evaluator + Sync + ?Sized> Searcher<'_, E> {
    /// [`CandidateQueue::drain`] on every thread. `total` has no budget, and collects units and statistics.
    pub(crate) fn drain_parallel(
        &self,
        queue: &CandidateQueue,
        perspective: Color,
        total: &mut Control<'_>,
    ) -> Result<Vec<Valued>, SearchError> {
        let split_points = SplitPoints::new(queue);
        let share = |_| {
            let mut control = Control::new();
            let mut search = Expectimax::new(self, self.evaluator.bounds(), perspective);
            // The classes of a last roll share one walk, so such a candidate goes whole to one thread.
            let results = if queue.below > 1 {
                split_points.drain(&mut search, &mut control)
            } else {
                Ok(queue.drain(&mut search, &mut control))
            };
            (search.finish().and(results), control.used(), control.stats())
        };
        let shares: Vec<_> = (0..rayon::current_num_threads()).into_par_iter().map(share).collect();
        let mut all = Vec::new();
        for (results, used, stats) in shares {
            all.extend(results?);
            total.add_stats(stats);
            // A control with no budget refuses nothing.
            let _ = total.charge(used);
        }
        Ok(all)
    }
}
