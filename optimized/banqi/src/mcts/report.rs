//! What a search found at its root.

use super::error::{MctsError, require};
use super::tree::{ROOT, Tree};
use super::{column, row_length};
use crate::{Action, Size};

/// The root's actions after at least one simulation.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    candidates: Vec<Candidate>,
    best: Candidate,
    size: Size,
}

/// An action at the root, and what its simulations found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    action: Action,
    prior: f32,
    visits: u32,
    value: Option<f32>,
}

impl Candidate {
    /// The action.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// Its prior, with any noise. Those of all the candidates add up to 1.
    pub const fn prior(&self) -> f32 {
        self.prior
    }

    /// How many finished simulations began with it.
    pub const fn visits(&self) -> u32 {
        self.visits
    }

    /// Their mean value for the root's side to move, if there were any.
    pub const fn value(&self) -> Option<f32> {
        self.value
    }
}

impl Report {
    pub(super) fn of(tree: &Tree, size: Size) -> Result<Self, MctsError> {
        let candidates: Vec<_> = tree
            .edges(ROOT)
            .map(|(edge, branch)| {
                // A visit's shares add up to 1 but for rounding, and the least of them is 1/32.
                let visits = branch.map_or(0, |branch| (branch.finished + 1.0 / 64.0) as u32);
                let value =
                    branch.filter(|_| visits > 0).map(|branch| (branch.total / branch.finished) as f32);
                Candidate { action: edge.action, prior: edge.prior, visits, value }
            })
            .collect();
        let rank = |candidate: &Candidate| (candidate.visits, candidate.value, candidate.prior);
        let visited = candidates.iter().filter(|candidate| candidate.visits > 0);
        let best = visited.reduce(|best, next| if rank(next) > rank(best) { next } else { best });
        Ok(Self { best: *best.ok_or(MctsError::NoEvaluation)?, candidates, size })
    }

    /// The action with the most visits. Ties go to the greater value, the greater prior, then the lower number.
    pub const fn best(&self) -> Action {
        self.best.action
    }

    /// The mean value of all the simulations, for the root's side to move.
    pub fn value(&self) -> f32 {
        let total = |candidate: &Candidate| Some(f64::from(candidate.value?) * f64::from(candidate.visits));
        (self.candidates.iter().filter_map(total).sum::<f64>() / f64::from(self.simulations())) as f32
    }

    /// How many simulations have finished.
    pub fn simulations(&self) -> u32 {
        self.candidates.iter().map(Candidate::visits).sum()
    }

    /// The legal actions that the mask allows, ascending.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// A probability for each action number, in proportion to its visits to the power of 1 / `temperature`.
    /// At 0 the [`best`](Self::best) action has it all. An action with no visit always has none.
    ///
    /// # Errors
    ///
    /// If the temperature is NaN, infinite or negative.
    pub fn policy(&self, temperature: f64) -> Result<Vec<f32>, MctsError> {
        require((0.0..=f64::MAX).contains(&temperature), "temperature", "finite and at least 0")?;
        let weight = |candidate: &Candidate| {
            if temperature == 0.0 {
                return f64::from(candidate.action == self.best.action);
            }
            // As a part of the most visits, no power overflows.
            (f64::from(candidate.visits) / f64::from(self.best.visits)).powf(temperature.recip())
        };
        let sum: f64 = self.candidates.iter().map(weight).sum();
        let mut policy = vec![0.0; row_length(self.size)];
        for candidate in &self.candidates {
            policy[column(candidate.action, self.size)] = (weight(candidate) / sum) as f32;
        }
        Ok(policy)
    }
}
