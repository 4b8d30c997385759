//! Iterative deepening.
//!
//! A level costs hundreds of times as much as the one before, so the last is seldom finished. It is made
//! useful by valuing the most promising candidates first. Its answer counts once the previous best has been
//! valued again or shown to be worse, so a turn gives way only to one that is as good at a greater depth.
//! Nothing depends on how much time is left: a longer search passes through the answers of a shorter one.
//!
//! An unfinished depth counts once the previous best turn has been valued again or refuted.

use std::cmp::Reverse;

use oracle_chance::{Control, Counter, Score};

use super::best_turns::quiet_turns;
use super::groups::Groups;
use super::order;
use super::replay::REPLAY_UNITS;
use super::result::RootResult;
use crate::Position;
use crate::search::error::{SearchError, validate};
use crate::search::eval::bounds::denominator;
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::alpha_beta::ordered_window;
use crate::search::expectimax::context::{Expectimax, STRIDE};
use crate::search::searcher::Searcher;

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
        let mut groups = Groups::list(self, position, &turns, control, |listed, control| {
            is_partial = listed.is_multiple_of(STRIDE) && control.check().is_err();
            is_partial
        });
        let all = if is_partial { position.count_turns() } else { groups.candidates() };
        let all = all.min(self.candidates.get() as u64);
        let mut answer =
            RootResult::best(&groups.valued(|group| Some(groups.leaf(group))), 1, groups.candidates());
        control.count(Counter::CandidatesValued, answer.candidates_valued);

        let mut search = Expectimax::new(self, bounds, position.side);
        search.checks_leaves = true;
        if max_depth > 1 && groups.assess(control).is_ok() {
            let mut deepening = Deepening::new(&mut search, groups);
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
    groups: Groups,
    /// For each group, its value or an upper bound, at the last depth that searched it.
    ceilings: Vec<i64>,
    level: Level,
}

impl<'s, 'a, E: Evaluator + ?Sized> Deepening<'s, 'a, E> {
    /// Starts from depth 1, less the groups whose risk to the king alone rules them out at depth 2. So an
    /// evaluator that is too slow for depth 2 still keeps its king safe.
    fn new(search: &'s mut Expectimax<'a, E>, groups: Groups) -> Self {
        let ceilings = Vec::from_iter((0..groups.len()).map(|group| groups.leaf(group)));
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
        Self { search, groups, ceilings, level: Level { depth: 1, value, best, valued } }
    }

    /// Like its steps, this gives `None` when it is cancelled, and leaves the last level standing.
    fn run(&mut self, max_depth: u32, control: &mut Control<'_>) -> Option<()> {
        for depth in 2..=max_depth {
            let mut order = Vec::from_iter(0..self.groups.len());
            if depth > 3 {
                order.sort_by_key(|&group| Reverse(self.ceilings[group]));
            } else {
                order = order::of(&self.groups, depth - 1, self.search, control).ok()?;
            }
            if depth == 3 {
                self.break_ties(&order);
            }
            self.value_in_order(order, depth, control)?;
        }
        Some(())
    }

    /// Should depth 3 give no answer, its order at least breaks the ties of depth 2.
    fn break_ties(&mut self, order: &[usize]) {
        self.level.best.sort_unstable();
        if let Some(&favourite) = order.iter().find(|group| self.level.best.binary_search(group).is_ok()) {
            self.level.best = vec![favourite];
        }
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
        let best = self.groups.valued(|group| best.binary_search(&group).ok().map(|_| value));
        RootResult::best(&best, depth, valued)
    }
}
