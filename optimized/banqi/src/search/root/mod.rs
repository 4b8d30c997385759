//! The root of a search: its checks, and its actions on one thread or several.

mod deepening;
mod progress;
#[cfg(feature = "rayon")]
mod threads;

use oracle_chance::Control;

pub use self::deepening::Best;
use super::error::SearchError;
use super::evaluator::Leaves;
use super::ledger::Ledger;
use super::step::{INFINITY, MAX_DEPTH, Step, scale};
use super::tree::{Tree, repetition};
use crate::meter::{Limit, Stopped};
use crate::{Action, Game, Position, Rules, Value};

#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) rules: Rules,
    pub(super) leaves: Leaves,
    #[cfg(feature = "rayon")]
    pub(super) parallel: bool,
}

pub(super) struct Root<'a> {
    search: &'a Settings,
    position: &'a Position,
    /// The game that stands at the position, if it is known.
    game: Option<&'a Game>,
}

impl<'a> Root<'a> {
    pub(super) fn new(search: &'a Settings, position: &'a Position) -> Result<Self, SearchError> {
        match position.ending(&search.rules) {
            Some(_) => Err(SearchError::GameOver),
            None => {
                search.leaves.check_margin_after(position, &search.rules);
                Ok(Self { search, position, game: None })
            }
        }
    }

    /// `search` has the game's rules.
    pub(super) fn of_game(search: &'a Settings, game: &'a Game) -> Result<Self, SearchError> {
        match game.ending() {
            Some(_) => Err(SearchError::GameOver),
            None => Ok(Self { game: Some(game), ..Self::new(search, game.position())? }),
        }
    }

    pub(super) fn value(&self, depth: u32, control: &mut Control<'_>) -> Result<Value, SearchError> {
        let denominator = self.denominator(depth)?;
        #[cfg(feature = "rayon")]
        if self.is_shared(depth) {
            let (_, value) =
                self.choose(&self.ranked(&Vec::from_iter(self.position.actions()))?, depth, control)?;
            return Ok(Value::new(value, denominator));
        }
        let value = self.with_tree(control, |tree| tree.root_value(self.position, depth))?;
        Ok(Value::new(value, denominator))
    }

    pub(super) fn scores(
        &self,
        actions: &[Action],
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Vec<(Action, Value)>, SearchError> {
        if depth == 0 {
            return Err(SearchError::ZeroDepth);
        }
        let denominator = self.denominator(depth)?;
        let scores = self.score_each(actions, depth, -INFINITY, control)?;
        Ok(actions
            .iter()
            .zip(scores)
            .map(|(&action, score)| (action, Value::new(score, denominator)))
            .collect())
    }

    /// What the root's values are over at this depth, if they fit.
    fn denominator(&self, depth: u32) -> Result<i64, SearchError> {
        let (tiles, leaves) = (self.position.tiles(), &self.search.leaves);
        let fits = |depth| depth <= MAX_DEPTH && scale(tiles, depth).saturating_mul(leaves.win()) < INFINITY;
        if !fits(depth) {
            let deepest = (1..).take_while(|depth| fits(*depth)).last().unwrap_or(0);
            return Err(SearchError::TooDeep { deepest });
        }
        Ok(scale(tiles, depth) * leaves.denominator)
    }

    /// Runs `work` on a tree with empty caches.
    fn with_tree<T>(
        &self,
        limit: &mut dyn Limit,
        work: impl Fn(&mut Tree<'_>) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.with_ledger(&mut None, limit, work)
    }

    /// The same, with a ledger that is kept for later work. It saves time, and never changes the units.
    fn with_ledger<T>(
        &self,
        kept: &mut Option<Ledger>,
        limit: &mut dyn Limit,
        work: impl Fn(&mut Tree<'_>) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let Settings { rules, leaves, .. } = self.search;
        let mut margin = leaves.margin;
        loop {
            let ledger = kept.take().unwrap_or_else(|| Ledger::new(leaves));
            let mut tree = Tree::new(*rules, leaves, margin, ledger, limit);
            tree.meter.flush()?;
            let result = work(&mut tree)?;
            tree.meter.flush()?;
            if !tree.ledger.lists.are_too_dear {
                *kept = Some(tree.ledger);
                return Ok(result);
            }
            margin = None;
        }
    }

    /// The score of `action`, or an upper bound if it is no more than `alpha`.
    fn score(&self, tree: &mut Tree<'_>, action: Action, depth: u32, alpha: i64) -> Result<i64, Stopped> {
        tree.root_depth = depth;
        if let Some(game) = self.game {
            return tree.score_in(game, action, (depth, repetition::PLIES), alpha, INFINITY);
        }
        let Some((from, to)) = self.position.legal_squares(action) else { return Ok(-INFINITY) };
        let node = tree.node(*self.position, depth);
        tree.score(&node, Step::new(from, to), depth, alpha, INFINITY)
    }

    fn score_each(
        &self,
        actions: &[Action],
        depth: u32,
        alpha: i64,
        control: &mut Control<'_>,
    ) -> Result<Vec<i64>, Stopped> {
        #[cfg(feature = "rayon")]
        if self.is_shared(depth) {
            // Each action has a tree of its own, so its work does not depend on which thread took it.
            return threads::share(actions.len(), control, &|index, ledger, limit| {
                self.with_ledger(ledger, limit, |tree| self.score(tree, actions[index], depth, alpha))
            });
        }
        self.with_tree(control, |tree| {
            let score =
                |&action| self.score(tree, action, depth, alpha).inspect(|_| tree.meter.count_candidate());
            actions.iter().map(score).collect()
        })
    }

    /// The index and the score of the first best of `actions`, of which there is at least one.
    fn choose(
        &self,
        actions: &[Action],
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<(usize, i64), Stopped> {
        let better = |best: (usize, i64), next: (usize, i64)| if next.1 > best.1 { next } else { best };
        #[cfg(feature = "rayon")]
        if self.is_shared(depth) {
            // Threads that shared their latest bound would do different work on each run.
            let first = self.with_tree(control, |tree| self.score(tree, actions[0], depth, -INFINITY))?;
            return Ok((1..)
                .zip(self.score_each(&actions[1..], depth, first, control)?)
                .fold((0, first), better));
        }
        self.with_tree(control, |tree| {
            actions.iter().enumerate().try_fold((0, -INFINITY), |best, (index, &action)| {
                Ok(better(best, (index, self.score(tree, action, depth, best.1)?)))
            })
        })
    }

    /// `actions` from the best at depth 1, equal ones keeping their order. No control can stop this.
    fn ranked(&self, actions: &[Action]) -> Result<Vec<Action>, Stopped> {
        let mut scored: Vec<_> = self.with_tree(&mut Control::new(), |tree| {
            actions.iter().map(|&action| Ok((-self.score(tree, action, 1, -INFINITY)?, action))).collect()
        })?;
        scored.sort_by_key(|&(loss, _)| loss);
        Ok(scored.into_iter().map(|(_, action)| action).collect())
    }

    /// A shallower search is over before a thread would wake.
    #[cfg(feature = "rayon")]
    fn is_shared(&self, depth: u32) -> bool {
        self.search.parallel && depth >= 4
    }
}
