//! Sharing a root's queue among the threads of the current rayon pool.
//!
//! The first candidate has no rival to be cut by, so it is the dearest, and a thread that started on the
//! second without its value would cut nothing either. So the threads first share its roll classes, which
//! all need exact values anyway, and only then the other candidates.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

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
        let mut valued = Vec::new();
        // The classes of a last roll share one walk.
        if queue.below > 1
            && let Some(first) = queue.take()
        {
            let ((position, threats), next) = (queue.node(first), AtomicUsize::new(0));
            let terms = self.on_every_thread(perspective, total, |search, control| {
                let classes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let classes = classes.take_while(|&class| class < position.roll_classes().len());
                classes.map(|class| search.term(&position, threats, class, queue.below, control)).collect()
            })?;
            let value = terms.into_iter().sum::<Option<i64>>().ok_or(SearchError::Inconsistent)?;
            total.stats.chance_nodes += 1;
            valued.extend(queue.settle(first, Some(value), total));
        }
        valued.extend(
            self.on_every_thread(perspective, total, |search, control| queue.drain(search, control))?,
        );
        Ok(valued)
    }

    fn on_every_thread<T: Send>(
        &self,
        perspective: Color,
        total: &mut Control<'_>,
        work: impl Fn(&mut Expectimax<'_, E>, &mut Control<'_>) -> Vec<T> + Sync,
    ) -> Result<Vec<T>, SearchError> {
        let share = |_| {
            let mut control = Control::new();
            let mut search = Expectimax::new(self, self.evaluator.bounds(), perspective);
            let results = work(&mut search, &mut control);
            (search.finish().map(|()| results), control.used(), control.stats)
        };
        let shares: Vec<_> = (0..rayon::current_num_threads()).into_par_iter().map(share).collect();
        let mut all = Vec::new();
        for (results, used, stats) in shares {
            all.extend(results?);
            total.stats = total.stats.combine(stats, u64::saturating_add);
            // A control with no budget refuses nothing.
            let _ = total.charge(used);
        }
        Ok(all)
    }
}
