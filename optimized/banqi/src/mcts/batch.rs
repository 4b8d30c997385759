//! Leaves that are evaluated together.

use rustc_hash::FxHashMap;

use super::error::MctsError;
use super::simulator::{Simulator, Walk};
use super::{column, row_length};
use crate::{Control, Position};

/// The most leaves in a batch, which bounds the memory of the simulations under way.
const MOST_LEAVES: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Batch {
    /// They are all different.
    pub(super) positions: Vec<Position>,
    /// Each with the index of its position, which a transposition shares.
    walks: Vec<(Walk, usize)>,
}

impl Batch {
    /// From 1 to `size` leaves, unless the search has reached a limit.
    pub(super) fn gather(simulator: &mut Simulator, size: usize, control: &mut Control<'_>) -> Option<Self> {
        let size = size.min(MOST_LEAVES);
        let (mut positions, mut walks, mut rows) = (Vec::new(), Vec::new(), FxHashMap::default());
        while walks.len() < size
            && let Some(walk) = simulator.next_leaf(size, control)
        {
            let row = *rows.entry(walk.position).or_insert_with(|| {
                positions.push(walk.position);
                positions.len() - 1
            });
            walks.push((walk, row));
        }
        (!walks.is_empty()).then_some(Self { positions, walks })
    }

    /// Finishes the walks, or changes nothing if the numbers are wrong.
    pub(super) fn answer(
        &self,
        simulator: &mut Simulator,
        priors: &[f32],
        values: &[f32],
    ) -> Result<(), MctsError> {
        let size = simulator.root.size();
        let length = row_length(size);
        self.check(length, priors, values)?;
        let mut weights = Vec::new();
        for (walk, row) in &self.walks {
            let priors = &priors[row * length..];
            weights.clear();
            weights.extend(walk.position.actions().map(|action| (action, priors[column(action, size)])));
            simulator.finish(walk, &mut weights, values[*row]);
        }
        simulator.unblock();
        Ok(())
    }

    fn check(&self, row: usize, priors: &[f32], values: &[f32]) -> Result<(), MctsError> {
        let leaves = self.positions.len();
        if priors.len() != leaves * row || values.len() != leaves {
            return Err(MctsError::Shape { leaves, row, priors: priors.len(), values: values.len() });
        }
        if let Some(index) = priors.iter().position(|prior| !(0.0..=f32::MAX).contains(prior)) {
            return Err(MctsError::Prior { leaf: index / row, number: index % row });
        }
        let wrong = values.iter().position(|value| !(-1.0..=1.0).contains(value));
        wrong.map_or(Ok(()), |leaf| Err(MctsError::Value { leaf }))
    }
}
