//! Exact expectimax search: the values of section 5.

mod tree;

use oracle_chance::Control;

use self::tree::{INFINITY, Tree};
use crate::meter::Stopped;
use crate::{Action, Evaluation, Position, Rules, Value};

/// Why a search has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended in this position.
    #[error("the game is over")]
    GameOver,
    /// The depth is above 64, or too great for exact values with this many tiles.
    #[error("the depth is too great for exact values with this many tiles")]
    TooDeep,
    /// Actions were to be scored at depth 0.
    #[error("an action has no score at depth 0")]
    ZeroDepth,
    /// The budget or the time ran out.
    #[error("the search ran out of budget or time")]
    Cancelled,
}

impl From<Stopped> for SearchError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}

/// A search under some rules and an evaluation.
#[derive(Clone, Debug)]
pub struct Search {
    rules: Rules,
    evaluation: Evaluation,
}

impl Search {
    /// A search that values its leaves by `evaluation`.
    pub fn new(rules: Rules, evaluation: Evaluation) -> Self {
        Self { rules, evaluation }
    }

    /// The value of `position` for the side to move, `depth` plies deep.
    ///
    /// # Errors
    ///
    /// If the game has ended, the depth is too great, or the control is cancelled.
    pub fn value(
        &mut self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Value, SearchError> {
        let mut tree = Tree::new(self.rules, self.evaluation, position, depth, control)?;
        let value = tree.value(position, depth, -INFINITY, INFINITY)?;
        tree.meter.flush()?;
        Ok(Value::new(value, tree.denominator))
    }

    /// The score of each action, in ascending order of the actions.
    ///
    /// # Errors
    ///
    /// As [`value`](Self::value), or if the depth is 0.
    pub fn scores(
        &mut self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Vec<(Action, Value)>, SearchError> {
        let mut tree = Tree::new(self.rules, self.evaluation, position, depth, control)?;
        if depth == 0 {
            return Err(SearchError::ZeroDepth);
        }
        let mut scores = Vec::new();
        for action in position.actions() {
            let score = tree.score(position, action, depth, -INFINITY, INFINITY)?;
            scores.push((action, Value::new(score, tree.denominator)));
        }
        tree.meter.flush()?;
        Ok(scores)
    }
}
