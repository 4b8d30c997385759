//! A search of one position, and the two ways to drive it.

use super::batch::Batch;
use super::error::{MctsError, require};
use super::heuristic::estimate;
use super::report::Report;
use super::settings::Settings;
use super::simulator::Simulator;
use crate::{Action, Control, Game, PieceSet, Position, Rules};

/// A search of one position. Either [`run`](Self::run) it, or evaluate its [`leaves`](Self::leaves) yourself
/// until there are none.
///
/// The same settings and the same calls give the same report. Only a search [`of_game`](Self::of_game) sees repetition.
///
/// A [`Control`] is asked before each simulation but the first, and charged one unit for it. A simulation that
/// has begun is always finished. A search that one control has stopped can go on under another.
#[derive(Clone, Debug)]
pub struct Session {
    simulator: Simulator,
    batch: Option<Batch>,
}

impl Session {
    /// A search of `position` that has not begun.
    ///
    /// # Errors
    ///
    /// If a setting is out of its range, or the game has ended.
    pub fn new(position: &Position, rules: Rules, settings: Settings) -> Result<Self, MctsError> {
        Self::among(position, rules, settings, |_| true)
    }

    /// A search of the legal actions that `mask` allows. The mask applies to the root alone.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new), or if the mask allows none.
    pub fn among(
        position: &Position,
        rules: Rules,
        settings: Settings,
        mask: impl FnMut(Action) -> bool,
    ) -> Result<Self, MctsError> {
        Self::begin(position, rules, None, settings, mask)
    }

    /// A search of where `game` stands, by its rules. A repetition is a draw at any depth; under rules that have
    /// none, a position's third occurrence is.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new).
    pub fn of_game(game: &Game, settings: Settings) -> Result<Self, MctsError> {
        Self::begin(game.position(), game.rules(), Some(game), settings, |_| true)
    }

    fn begin(
        position: &Position,
        rules: Rules,
        game: Option<&Game>,
        settings: Settings,
        mut mask: impl FnMut(Action) -> bool,
    ) -> Result<Self, MctsError> {
        settings.check()?;
        if game.map_or_else(|| position.ending(&rules), Game::ending).is_some() {
            return Err(MctsError::GameOver);
        }
        let allowed: Vec<_> = position.actions().filter(|&action| mask(action)).collect();
        if allowed.is_empty() {
            return Err(MctsError::NoAction);
        }
        Ok(Self { simulator: Simulator::new(*position, rules, game, settings, allowed), batch: None })
    }

    /// The rules that it searches by.
    pub const fn rules(&self) -> Rules {
        self.simulator.rules
    }

    /// Searches with the [built-in](super::evaluate) priors and values, until a limit of the settings is reached
    /// or `control` is cancelled.
    ///
    /// # Errors
    ///
    /// If a batch of leaves is waiting for its answer.
    pub fn run(&mut self, control: &mut Control<'_>) -> Result<Report, MctsError> {
        self.require_no_batch()?;
        let mut weights = Vec::new();
        while let Some(leaf) = self.simulator.next_leaf(1, control) {
            let value = estimate(&leaf.position, &mut weights);
            self.simulator.finish(&leaf, &mut weights, value);
        }
        self.report()
    }

    /// The next positions to evaluate, as [state arrays](Position::to_state) for the set `pieces`. There are none
    /// once a limit of the settings is reached or `control` is cancelled, and every simulation has finished.
    ///
    /// A batch has at most `batch_size` leaves, and at most 4096. They are all different, and in none has the
    /// game ended. The first batch is the root alone. Until it is [answered](Self::answer), the same batch is
    /// handed out again.
    ///
    /// # Errors
    ///
    /// If `batch_size` is 0, or the set has fewer of a kind than the root has alive.
    pub fn leaves(
        &mut self,
        batch_size: usize,
        pieces: PieceSet,
        control: &mut Control<'_>,
    ) -> Result<Vec<[i32; 66]>, MctsError> {
        // No piece comes back to life, so a set that holds the root holds every leaf.
        self.simulator.root.to_state(pieces)?;
        let positions = self.leaf_positions(batch_size, control)?;
        positions.iter().map(|position| Ok(position.to_state(pieces)?)).collect()
    }

    /// The [`leaves`](Self::leaves) as positions.
    ///
    /// # Errors
    ///
    /// If `batch_size` is 0.
    pub fn leaf_positions(
        &mut self,
        batch_size: usize,
        control: &mut Control<'_>,
    ) -> Result<&[Position], MctsError> {
        require(batch_size >= 1, "batch_size", "at least 1")?;
        if self.batch.is_none() {
            self.batch = Batch::gather(&mut self.simulator, batch_size, control);
        }
        Ok(self.batch.as_ref().map_or(&[], |batch| &batch.positions))
    }

    /// Takes the evaluation of the last [`leaves`](Self::leaves): a row of `priors` for each, one after another,
    /// and one of `values`, from -1 to 1 for the leaf's side to move.
    ///
    /// A row has a weight, not a logit, for each action number. Those of the legal actions are scaled to add up
    /// to 1, and count alike if they are all 0.
    ///
    /// # Errors
    ///
    /// If no batch is waiting, a length is wrong, or any number is NaN, infinite or out of its range. The batch
    /// can then be answered again.
    pub fn answer(&mut self, priors: &[f32], values: &[f32]) -> Result<(), MctsError> {
        self.batch.as_ref().ok_or(MctsError::NoBatch)?.answer(&mut self.simulator, priors, values)?;
        self.batch = None;
        Ok(())
    }

    /// What the simulations have found so far.
    ///
    /// # Errors
    ///
    /// If a batch is waiting for its answer, or no simulation has finished.
    pub fn report(&self) -> Result<Report, MctsError> {
        self.require_no_batch()?;
        Report::of(&self.simulator.tree, self.simulator.root.size())
    }

    fn require_no_batch(&self) -> Result<(), MctsError> {
        if self.batch.is_none() { Ok(()) } else { Err(MctsError::BatchPending) }
    }
}
