//! Remembering evaluations during one call.

use std::collections::HashMap;
use std::fmt;

use oracle_chance::{Cancelled, Control, Counter};

use crate::search::eval::evaluator::Evaluator;
use crate::{Color, Position};

/// The values of a slow evaluator, keyed by the whole position and the colour. Make one for each call.
///
/// It saves evaluations and merges nothing: paths that reach one position each get their answer, so counts
/// and ties over paths are kept.
pub struct EvalCache<'a, E: ?Sized> {
    evaluator: &'a E,
    values: HashMap<(Position, Color), i64>,
    capacity: usize,
}

impl<'a, E: Evaluator + ?Sized> EvalCache<'a, E> {
    /// An empty cache that grows to `capacity` values (at least 1), and then starts afresh.
    pub fn new(evaluator: &'a E, capacity: usize) -> Self {
        Self { evaluator, values: HashMap::new(), capacity }
    }

    /// The evaluator's value, clamped to its bounds. It costs no units.
    ///
    /// # Errors
    ///
    /// If the check of `control` fails, which comes before the look-up.
    pub fn evaluate(
        &mut self,
        position: &Position,
        perspective: Color,
        control: &mut Control<'_>,
    ) -> Result<i64, Cancelled> {
        control.check()?;
        let key = (*position, perspective);
        if let Some(&value) = self.values.get(&key) {
            control.count(Counter::CacheHits, 1);
            return Ok(value);
        }
        control.count(Counter::Leaves, 1);
        let value = self.evaluator.bounds().clamp(self.evaluator.evaluate(position, perspective));
        if self.values.len() >= self.capacity {
            self.values.clear();
        }
        self.values.insert(key, value);
        Ok(value)
    }
}

impl<E: ?Sized> fmt::Debug for EvalCache<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EvalCache").field("capacity", &self.capacity).finish_non_exhaustive()
    }
}
