//! The options of a search.

use super::error::{MctsError, require};

/// How to search. Start from the default, and set the fields that differ.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The most simulations, at least 1; 1000 by default. Use `u32::MAX` to leave the limit to a
    /// [`Control`](crate::Control).
    pub simulations: u32,
    /// No simulation begins once the tree holds this many MiB, from 1 to 16384; 256 by default. Room to grow
    /// can double what is allocated.
    pub memory_mib: u32,
    /// PUCT's constant, from 0 to 1000; 1 by default. A greater one spreads the visits more widely.
    pub exploration: f64,
    /// The share of Dirichlet noise in the root's priors, from 0 to 1; none by default.
    pub noise_weight: f64,
    /// The noise's concentration, from 0.001 to 1000; 0.3 by default. A smaller one favours fewer actions.
    pub noise_alpha: f64,
    /// How a flip at the root is simulated. Deeper flips are always sampled.
    pub root_flips: RootFlips,
    /// Decides the noise and what sampled flips reveal; 0 by default.
    pub seed: u64,
}

/// How a simulation treats a flip at the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RootFlips {
    /// It follows one outcome, drawn evenly from the pool.
    #[default]
    Sample,
    /// It follows every outcome to a leaf, up to 14 of them, and takes their mean by the pool's weights.
    Enumerate,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            simulations: 1000,
            memory_mib: 256,
            exploration: 1.0,
            noise_weight: 0.0,
            noise_alpha: 0.3,
            root_flips: RootFlips::default(),
            seed: 0,
        }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), MctsError> {
        require(self.simulations >= 1, "simulations", "at least 1")?;
        // The upper bound keeps the tree's indices within 32 bits.
        require((1..=16384).contains(&self.memory_mib), "memory_mib", "from 1 to 16384")?;
        require((0.0..=1000.0).contains(&self.exploration), "exploration", "from 0 to 1000")?;
        require((0.0..=1.0).contains(&self.noise_weight), "noise_weight", "from 0 to 1")?;
        require((0.001..=1000.0).contains(&self.noise_alpha), "noise_alpha", "from 0.001 to 1000")
    }
}
