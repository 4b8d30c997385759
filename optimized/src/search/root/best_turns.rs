//! The search for the best turns of a roll.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use oracle_chance::{Control, Counter, Stats};

use super::candidates::{CandidateQueue, Valued};
use super::result::{RootOutcome, RootResult};
use crate::generator::Node;
use crate::search::error::{SearchError, validate};
use crate::search::eval::bounds::denominator;
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::context::Expectimax;
use crate::search::movegen::replies::QuietTurns;
use crate::search::searcher::Searcher;
use crate::walk::emit;
use crate::{Path, Position};

/// A legal turn. Its position is left out, since a roll can have millions of turns.
#[derive(Clone, Copy)]
struct Candidate {
    path: Path,
    /// Its place in canonical order.
    place: usize,
    /// The leaf value until it has been searched.
    value: i64,
}

impl<E: Evaluator + ?Sized> Searcher<'_, E> {
    /// The best turns for the side to move and its dice, looking `depth - 1` rolls beyond them.
    ///
    /// Listing and sorting the root's turns is free and is never cancelled, so there is always a legal turn
    /// to play, and depth 1 is always complete. A candidate that `control` interrupts is not ranked.
    ///
    /// # Errors
    ///
    /// If a side has no king; if `depth` is 0 or more than one above the [limit](crate::search::UtilityBounds::max_depth)
    /// of the evaluator's bounds, so above 5 for the standard ones; or if the evaluator or table is found
    /// to be inconsistent.
    pub fn search(
        &self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<RootResult, SearchError> {
        self.root(position, depth, control, |queue, search, control| Ok(queue.drain(search, control)))
    }

    /// [`search`](Self::search) with no budget or deadline, sharing the work among the threads of the
    /// current rayon pool. The outcome, value and paths are those of one thread.
    ///
    /// Needs the `rayon` feature.
    ///
    /// # Errors
    ///
    /// As for [`search`](Self::search).
    #[cfg(feature = "rayon")]
    pub fn search_parallel(&self, position: &Position, depth: u32) -> Result<RootResult, SearchError>
    where
        E: Sync,
    {
        self.root(position, depth, &mut Control::new(), |queue, _, total| {
            self.drain_parallel(queue, position.side, total)
        })
    }

    /// Everything but the search of the candidates, which is `value_all`.
    fn root(
        &self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
        value_all: impl FnOnce(
            &CandidateQueue,
            &mut Expectimax<'_, E>,
            &mut Control<'_>,
        ) -> Result<Vec<Valued>, SearchError>,
    ) -> Result<RootResult, SearchError> {
        let bounds = self.evaluator.bounds();
        validate(position, depth, 1..=bounds.max_depth() + 1)?;
        let result = |outcome, paths| RootResult {
            outcome,
            paths,
            numerator: None,
            denominator: denominator(depth - 1),
            cancelled: false,
            work: 0,
            stats: Stats::default(),
        };
        if let Some(path) = shortest_king_capture(position) {
            return Ok(result(RootOutcome::KingCapture, vec![path]));
        }
        let Some(turns) = QuietTurns::of(position) else { return Ok(result(RootOutcome::Pass, Vec::new())) };

        let (used_before, stats_before) = (control.used(), control.stats());
        let mut candidates = Vec::new();
        turns.visit::<()>(|turn| {
            let value = bounds.clamp(self.evaluator.evaluate(&turn.position(), position.side));
            candidates.push(Candidate { path: turn.path(), place: candidates.len(), value });
            Continue(())
        });
        control.count(Counter::Leaves, candidates.len() as u64);
        candidates.sort_unstable_by_key(|candidate| (Reverse(candidate.value), candidate.place));
        candidates.truncate(self.candidates.get());
        let (kept, fallback) = (candidates.len() as u64, candidates.first().map(|first| first.path));

        let mut valued = if depth == 1 {
            control.count(Counter::CandidatesValued, kept);
            candidates
        } else {
            let mut search = Expectimax::new(self, bounds, position.side);
            let paths = candidates.iter().map(|candidate| candidate.path);
            let mut valued = Vec::new();
            if let Ok(queue) = CandidateQueue::new(position, paths, depth - 1, &mut search, control) {
                let groups = value_all(&queue, &mut search, control)?;
                let values = candidates.iter().zip(queue.values(&groups));
                valued.extend(
                    values.filter_map(|(candidate, value)| Some(Candidate { value: value?, ..*candidate })),
                );
            }
            search.finish()?;
            valued
        };
        let numerator = valued.iter().map(|candidate| candidate.value).max();
        valued.retain(|candidate| Some(candidate.value) == numerator);
        valued.sort_unstable_by_key(|candidate| candidate.place);

        let answer = match numerator {
            Some(_) => result(RootOutcome::Best, valued.iter().map(|candidate| candidate.path).collect()),
            None => result(RootOutcome::Fallback, fallback.into_iter().collect()),
        };
        let stats = control.stats().since(stats_before);
        let (cancelled, work) = (stats.candidates_valued() < kept, control.used() - used_before);
        Ok(RootResult { numerator, cancelled, work, stats, ..answer })
    }
}

/// The king capture of fewest micro-moves, the first in canonical order among equals.
fn shortest_king_capture(position: &Position) -> Option<Path> {
    let mut shortest: Option<Path> = None;
    let _ = emit::king_captures(&Node::new(position), &mut |turn| {
        let moves = turn.path().moves().len();
        if shortest.is_none_or(|shortest| moves < shortest.moves().len()) {
            shortest = Some(turn.path());
        }
        if moves == 1 { Break(()) } else { Continue(()) }
    });
    shortest
}
