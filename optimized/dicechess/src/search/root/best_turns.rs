//! The search for the best turns of a roll.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use oracle_chance::{Control, Counter, Window};

use super::candidates::{CandidateQueue, Valued};
use super::groups::Groups;
use super::result::{RootOutcome, RootResult};
use crate::generator::Node;
use crate::search::error::{SearchError, validate};
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::context::Expectimax;
use crate::search::movegen::replies::QuietTurns;
use crate::search::searcher::Searcher;
use crate::walk::emit;
use crate::{Path, Position};

impl<E: Evaluator + ?Sized> Searcher<'_, E> {
    /// The best turns for the side to move and its dice, looking `depth - 1` rolls beyond them.
    ///
    /// Listing and sorting the root's turns is free and is never cancelled, so there is always a legal turn
    /// to play, and depth 1 is always complete. A candidate that `control` interrupts is not ranked. To
    /// play within a time, use [`deepen`](Self::deepen).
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
            .map(|(result, _)| result)
    }

    /// [`search`](Self::search), and the exact value of every candidate over the result's denominator: the
    /// best first, and equals in canonical order. No candidate is pruned, so it takes much longer.
    ///
    /// A pass and a king capture have no candidates, and a cancelled search lists only those that it valued.
    ///
    /// # Errors
    ///
    /// As for [`search`](Self::search).
    pub fn rank(
        &self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<(RootResult, Vec<(Path, i64)>), SearchError> {
        let (result, mut valued) = self.root(position, depth, control, |queue, search, control| {
            Ok(queue.drain_within(|| Window::FULL, search, control))
        })?;
        valued.sort_by_key(|&(_, value)| Reverse(value));
        Ok((result, valued))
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
        .map(|(result, _)| result)
    }

    /// Everything but the search of the candidates, which is `value_all`. Also returns those valued exactly.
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
    ) -> Result<(RootResult, Vec<(Path, i64)>), SearchError> {
        let bounds = self.evaluator.bounds();
        validate(position, depth, 1..=bounds.max_depth() + 1)?;
        let turns = match quiet_turns(position) {
            Ok(turns) => turns,
            Err((outcome, path)) => return Ok((RootResult::new(outcome, path, depth), Vec::new())),
        };
        let (used_before, stats_before) = (control.used(), control.stats());
        let groups = Groups::list(self, position, &turns, control, |_, _| false);
        let (kept, fallback) = (groups.candidates(), Some(groups.favourite()));

        let valued = if depth == 1 {
            control.count(Counter::CandidatesValued, kept);
            groups.valued(|group| Some(groups.leaf(group)))
        } else {
            let mut search = Expectimax::new(self, bounds, position.side);
            let valued = match CandidateQueue::new(groups, depth - 1, &mut search, control) {
                Ok(queue) => queue.paths(&value_all(&queue, &mut search, control)?),
                Err(_) => Vec::new(),
            };
            search.finish()?;
            valued
        };
        let stats = control.stats().since(stats_before);
        let answer = if valued.is_empty() {
            RootResult::new(RootOutcome::Fallback, fallback, depth)
        } else {
            RootResult::best(&valued, depth, stats.candidates_valued())
        };
        let (cancelled, work) = (stats.candidates_valued() < kept, control.used() - used_before);
        Ok((RootResult { candidates: kept, cancelled, work, stats, ..answer }, valued))
    }
}

/// The turns to choose from, or the outcome and path of a roll that leaves no choice.
pub(super) fn quiet_turns(position: &Position) -> Result<QuietTurns, (RootOutcome, Option<Path>)> {
    match shortest_king_capture(position) {
        Some(path) => Err((RootOutcome::KingCapture, Some(path))),
        None => QuietTurns::of(position).ok_or((RootOutcome::Pass, None)),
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
