//! Iterative deepening.

use oracle_chance::Control;

use super::{Root, progress};
use crate::search::error::SearchError;
use crate::{Action, Value};

/// The answer of the deepest search that finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Best {
    action: Action,
    value: Value,
    depth: u32,
}

impl Best {
    /// An action that no other allowed one beats at this depth.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// Its exact score at this depth.
    pub const fn value(&self) -> Value {
        self.value
    }

    /// The depth, which is at least 1.
    pub const fn depth(&self) -> u32 {
        self.depth
    }
}

impl Root<'_> {
    pub(in crate::search) fn deepen(
        &self,
        actions: &[Action],
        max_depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        if max_depth == 0 {
            return Err(SearchError::ZeroDepth);
        }
        let mut actions = actions.to_vec();
        if let Some(game) = self.game {
            progress::put_first(&mut actions, game);
        }
        let mut actions = self.ranked(&actions)?;
        let first = actions.get_mut(..1).ok_or(SearchError::NoAction)?;
        let mut best = self.promote_best(first, 1, &mut Control::new())?;
        while best.depth < max_depth && best.value.max(-best.value) < Value::new(1000, 1) {
            // Too deep and cancelled both leave the last answer standing.
            let Ok(deeper) = self.promote_best(&mut actions, best.depth + 1, control) else { break };
            best = deeper;
        }
        Ok(best)
    }

    /// Moves the best action to the front, so that those that were best before follow it, the latest first.
    fn promote_best(
        &self,
        actions: &mut [Action],
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        let denominator = self.denominator(depth)?;
        let (index, score) = self.choose(actions, depth, control)?;
        actions[..=index].rotate_right(1);
        Ok(Best { action: actions[0], value: Value::new(score, denominator), depth })
    }
}
