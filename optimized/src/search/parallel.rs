//! Sharing a root's queue among the threads of the current rayon pool.

use rayon::prelude::*;

use super::agenda::Agenda;
use super::expectimax::Expectimax;
use super::queue::{Queue, Valued};
use super::{Control, Evaluator, SearchError, Searcher};
use crate::Color;

impl<E: Evaluator + Sync + ?Sized> Searcher<'_, E> {
    /// [`Queue::drain`] on every thread. `total` has no budget, and collects the units and statistics.
    pub(super) fn drain_parallel(
        &self,
        queue: &Queue,
        perspective: Color,
        total: &mut Control<'_>,
    ) -> Result<Vec<Valued>, SearchError> {
        let agenda = Agenda::new(queue);
        let share = |_| {
            let mut control = Control::new();
            let mut search = Expectimax::new(self, self.evaluator.bounds(), perspective);
            // The classes of a last roll share one walk, so such a candidate goes whole to one thread.
            let results = if queue.below > 1 {
                agenda.drain(&mut search, &mut control)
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
