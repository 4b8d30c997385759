//! Iterative deepening.
//!
//! A level costs hundreds of times as much as the one before, so the last is seldom finished. It is made
//! useful by valuing the most promising candidates first. Its answer counts once the previous best has been
//! valued again or shown to be worse, so a turn gives way only to one that is as good at a greater depth.
//! Nothing depends on how much time is left: a longer search passes through the answers of a shorter one.
//!
//! An unfinished depth counts once the previous best turn has been valued again or refuted.

use std::cmp::Reverse;

use oracle_chance::{Control, Counter, Score, Window};

use super::best_turns::quiet_turns;
use super::candidate::Candidate;
use super::candidate::REPLAY_UNITS;
use super::groups::Groups;
use super::result::RootResult;
use crate::Position;
use crate::search::error::{SearchError, validate};
use crate::search::eval::bounds::denominator;
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::alpha_beta::ordered_window;
use crate::search::expectimax::context::{Expectimax, STRIDE};
use crate::search::movegen::threats::Threats;
use crate::search::searcher::Searcher;

/// How many groups get a closer look before depth 3. Together they cost less than valuing one there.
const SHORTLIST: usize = 96;

/// A guess: the opponent's turn leaves one part in this many of what a candidate threatens.
const PARRIED: i128 = 3;

impl<E: Evaluator + ?Sized> Searcher<'_, E> {
    /// The best turns that can be found before `control` is cancelled, searching at depth 1, 2 and so on up
    /// to `max_depth` or the [limit](crate::search::UtilityBounds::max_depth) of the evaluator's bounds.
    ///
    /// The paths have the exact value given at [`RootResult::depth`], and none of the
    /// [`RootResult::candidates_valued`] there is better. An unfinished depth counts only once the best turn
    /// of the one before is among those. The outcome is never `Fallback`. If the search is not cancelled, the
    /// value and paths are those of [`search`](Self::search); if it is, some ties may be left out.
    ///
    /// A deadline is checked about every 64 evaluations, even at depth 1. With no budget or deadline, a
    /// `max_depth` above 3 can take days.
    ///
    /// ```
    /// use dicechess_optimized::search::{Control, Material, Searcher};
    /// use dicechess_optimized::{Budget, Position};
    ///
    /// let position: Position = "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB".parse()?;
    /// let mut budget = Budget::new(100_000);
    /// let mut control = Control::new().with_budget(&mut budget);
    /// let result = Searcher::new(&Material).deepen(&position, u32::MAX, &mut control)?;
    /// assert!(result.depth() >= 3 && result.was_cancelled());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side has no king, `max_depth` is 0, or the evaluator or table is found to be inconsistent.
    pub fn deepen(
        &self,
        position: &Position,
        max_depth: u32,
        control: &mut Control<'_>,
    ) -> Result<RootResult, SearchError> {
        let bounds = self.evaluator.bounds();
        validate(position, max_depth, 1..=u32::MAX)?;
        let max_depth = max_depth.min(bounds.max_depth() + 1);
        let turns = match quiet_turns(position) {
            Ok(turns) => turns,
            Err((outcome, path)) => return Ok(RootResult::new(outcome, path, 1)),
        };
        let (used_before, stats_before) = (control.used(), control.stats());
        let mut is_partial = false;
        let candidates = self.candidates_of(position, &turns, control, |listed, control| {
            is_partial = listed.is_multiple_of(STRIDE) && control.check().is_err();
            is_partial
        });
        let all = if is_partial { position.count_turns() } else { candidates.len() as u64 };
        let all = all.min(self.candidates.get() as u64);
        let mut answer = RootResult::best(&candidates, 1, candidates.len() as u64);
        control.count(Counter::CandidatesValued, answer.candidates_valued);

        let mut search = Expectimax::new(self, bounds, position.side);
        search.checks_leaves = true;
        let paths = candidates.iter().map(|candidate| candidate.path);
        if max_depth > 1
            && let Ok(groups) = Groups::new(position, paths, search.ignores_counters, control)
        {
            let mut deepening = Deepening::new(&mut search, &candidates, groups);
            deepening.run(max_depth, control);
            answer = deepening.answer();
        }
        search.finish()?;
        Ok(RootResult {
            candidates: all,
            cancelled: is_partial || answer.depth < max_depth || answer.candidates_valued < all,
            work: control.used() - used_before,
            stats: control.stats().since(stats_before),
            ..answer
        })
    }
}

/// What one depth has found.
struct Level {
    depth: u32,
    value: i64,
    /// The groups that have that value. The first is the one that the next depth must value again.
    best: Vec<usize>,
    /// The candidates that are known to be no better.
    valued: u64,
}

struct Deepening<'s, 'a, E: ?Sized> {
    search: &'s mut Expectimax<'a, E>,
    candidates: &'s [Candidate],
    groups: Groups,
    /// For each group, its value or an upper bound, at the last depth that searched it.
    ceilings: Vec<i64>,
    level: Level,
}

impl<'s, 'a, E: Evaluator + ?Sized> Deepening<'s, 'a, E> {
    /// Starts from depth 1, less the groups whose risk to the king alone rules them out at depth 2. So an
    /// evaluator that is too slow for depth 2 still keeps its king safe.
    fn new(search: &'s mut Expectimax<'a, E>, candidates: &'s [Candidate], groups: Groups) -> Self {
        let mut ceilings = vec![0; groups.len()];
        for (candidate, &group) in candidates.iter().zip(&groups.of_candidate) {
            ceilings[group] = candidate.value;
        }
        let bounds = search.bounds;
        let worth = |group, leaf| {
            let risk = i64::from(groups.risk(group));
            risk * bounds.loss() + (denominator(1) - risk) * leaf
        };
        let assured = (0..groups.len()).map(|group| worth(group, bounds.least_leaf())).max();
        let mut best: Vec<_> = (0..groups.len())
            .filter(|&group| Some(worth(group, bounds.greatest_leaf())) >= assured)
            .collect();
        // The groups are in the order of their leaf values, and the safest is always left.
        let (value, valued) = (ceilings[best[0]], best.iter().map(|&group| groups.size(group)).sum());
        best.retain(|&group| ceilings[group] == value);
        Self { search, candidates, groups, ceilings, level: Level { depth: 1, value, best, valued } }
    }

    /// Like its steps, this gives `None` when it is cancelled, and leaves the last level standing.
    fn run(&mut self, max_depth: u32, control: &mut Control<'_>) -> Option<()> {
        for depth in 2..=max_depth {
            let mut order: Vec<_> = (0..self.groups.len()).collect();
            match depth {
                2 => order.sort_by_cached_key(|&group| self.groups.risk(group)),
                3 => self.order_by_promise(&mut order, control)?,
                _ => order.sort_by_key(|&group| Reverse(self.ceilings[group])),
            }
            self.value_in_order(order, depth, control)?;
        }
        Some(())
    }

    /// Depth 2 is blind to what a candidate threatens, which is most of what depth 3 adds. So this adds to
    /// each value a share of what the mover would win if the opponent passed: for all groups by capturing
    /// the king, and then for a shortlist by any means.
    fn order_by_promise(&mut self, order: &mut [usize], control: &mut Control<'_>) -> Option<()> {
        let risk = self.groups.risk(self.level.best[0]);
        let mut promise: Vec<_> = self.ceilings.iter().map(|&ceiling| i128::from(ceiling)).collect();
        // Riskier groups are usually cut at once, so they can wait.
        order.sort_by_cached_key(|&group| self.groups.risk(group) > risk);
        let safe = order.partition_point(|&group| self.groups.risk(group) <= risk);
        for &group in &order[..safe] {
            control.check().ok()?;
            control.charge(REPLAY_UNITS).ok()?;
            let threats = Threats::of(&self.groups.node(group).0.end_turn(), control).ok()?;
            let worth = i128::from(self.search.bounds.win()) - i128::from(self.level.value / denominator(1));
            promise[group] += i128::from(threats.weight()) * worth / PARRIED;
        }
        order[..safe].sort_by_key(|&group| Reverse(promise[group]));

        let shortlist = &mut order[..safe.min(SHORTLIST)];
        for &group in &*shortlist {
            let after = self.groups.node(group).0;
            let mut value = |position: &Position, depth| {
                let report = self.search.chance(position, depth, Window::FULL, control).ok()?;
                report.score().exact().map(i128::from)
            };
            let threatened = value(&after.end_turn(), 1)? - value(&after, 0)? * i128::from(denominator(1));
            promise[group] = value(&after, 1)? + threatened / PARRIED;
        }
        shortlist.sort_by_key(|&group| Reverse(promise[group]));

        // Should depth 3 give no answer, the promise at least breaks the ties of depth 2.
        self.level.best.sort_unstable();
        if let Some(&favourite) = order.iter().find(|group| self.level.best.binary_search(group).is_ok()) {
            self.level.best = vec![favourite];
        }
        Some(())
    }

    /// Searches one depth, and takes its answer if it gets as far as the previous best.
    fn value_in_order(&mut self, mut order: Vec<usize>, depth: u32, control: &mut Control<'_>) -> Option<()> {
        // It goes second unless it is the favourite: refuting it is much cheaper than valuing it.
        let previous = order.iter().position(|&group| group == self.level.best[0]).unwrap_or(0);
        if previous > 1 {
            order[1..=previous].rotate_right(1);
        }
        let mut level = Level { depth, value: i64::MIN, best: Vec::new(), valued: 0 };
        let mut finished = 0;
        for &group in &order {
            let (position, threats) = self.groups.node(group);
            let window = ordered_window(level.value, i64::MAX);
            let report = (control.charge(REPLAY_UNITS)).and_then(|()| {
                self.search.chance_knowing(&position, Some(threats), depth - 1, window, control)
            });
            // A bound is below the window, so it never ties.
            let Ok(Score::Exact(ceiling) | Score::AtMost(ceiling)) = report.map(|report| report.score())
            else {
                break;
            };
            if ceiling > level.value {
                (level.value, level.best) = (ceiling, Vec::new());
            }
            level.best.extend((ceiling == level.value).then_some(group));
            self.ceilings[group] = ceiling;
            level.valued += self.groups.size(group);
            finished += 1;
        }
        control.count(Counter::CandidatesValued, level.valued);
        if finished > previous.min(1) {
            self.level = level;
        }
        (finished == order.len()).then_some(())
    }

    fn answer(mut self) -> RootResult {
        let Level { depth, value, ref mut best, valued } = self.level;
        best.sort_unstable();
        let best: Vec<_> = (self.candidates.iter().zip(&self.groups.of_candidate))
            .filter(|(_, group)| best.binary_search(group).is_ok())
            .map(|(candidate, _)| Candidate { value, ..*candidate })
            .collect();
        RootResult::best(&best, depth, valued)
    }
}
