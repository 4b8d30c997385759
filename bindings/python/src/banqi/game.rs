//! A game in progress.

use banqi_explain::ending;
use banqi_explain::legality::ruling;
use banqi_explain::reading::Written;
use banqi_optimized as engine;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::action::{self, refusal};
use super::position::Position;
use super::variant::{Given, Variant, options, read_rules};
use crate::convert::{Object, Reduced, names, result, whole};

/// A position with its rules and history. It sees repetition, and refuses actions after the end.
///
/// It begins from a Position, or a Variant, whose rules it has unless `rules` are given; by default from the
/// standard start. `played` are actions to `play` at once.
#[pyclass(module = "dicechess_oracle.banqi")]
pub struct Game(engine::Game, engine::PieceSet);

fn advance(game: &mut engine::Game, written: Written) -> PyResult<()> {
    game.play(action::recorded(written)?).map_err(|error| refusal(game, written, &error))
}

/// Those of the constructor.
type Arguments<'py> = (Position, Bound<'py, PyDict>, Vec<String>);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start = None, rules = None, played = None))]
    fn new(start: Given<'_, '_>, rules: Given<'_, '_>, played: Given<'_, '_>) -> PyResult<Game> {
        let (start, own_rules) = match start.map(|start| (start, start.cast::<Variant>())) {
            None => (Position::start_of(engine::Variant::STANDARD), engine::Rules::STANDARD),
            Some((_, Ok(variant))) => (Position::start_of(variant.get().0), variant.get().0.rules()),
            Some((start, Err(_))) => (*start.cast::<Position>()?.get(), engine::Rules::STANDARD),
        };
        let rules = if rules.is_some() { read_rules(rules)? } else { own_rules };
        let mut game = Game(engine::Game::new(start.0, rules), start.1);
        if let Some(played) = played {
            game.play(played)?;
        }
        Ok(game)
    }

    fn __repr__(&self) -> String {
        format!("<Game {}: {}>", self.0.position(), self.outcome())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, Arguments<'py>>> {
        Ok((py.get_type::<Game>(), (Position(*self.0.start(), self.1), self.rules(py)?, self.history())))
    }

    /// The position now.
    #[getter]
    fn position(&self) -> Position {
        Position(*self.0.position(), self.1)
    }

    /// The six options.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        options(py, self.0.rules())
    }

    /// The actions played, a flip with what it revealed.
    #[getter]
    fn history(&self) -> Vec<String> {
        names(self.0.history())
    }

    /// "ongoing", "draw", or the winner: "red" or "black".
    #[getter]
    fn outcome(&self) -> String {
        ending::outcome(&self.0)
    }

    /// Why the game has ended, in words, or None.
    #[getter]
    fn ending(&self) -> Option<String> {
        ending::why_ended(&self.0)
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.ending().is_some()
    }

    /// The legal actions in ascending order; none once the game has ended.
    fn actions(&self) -> Vec<String> {
        names(self.0.actions())
    }

    /// Plays one action or several, as text or a list, all or none. A flip must say what it reveals.
    fn play(&mut self, actions: &Object<'_>) -> PyResult<()> {
        let actions = action::sequence(actions, self.0.position().size())?;
        // One refusal changes nothing, so a single action needs no copy of the history.
        if let [only] = actions[..] {
            return advance(&mut self.0, only);
        }
        let mut game = self.0.clone();
        actions.into_iter().try_for_each(|written| advance(&mut game, written))?;
        self.0 = game;
        Ok(())
    }

    /// Plays an action and returns its record, such as "c3=G". The seed decides what a flip reveals.
    fn play_seeded(&mut self, action: &Object<'_>, seed: i128) -> PyResult<String> {
        let written = action::one(action, self.0.position().size())?;
        let played = self.0.play_seeded(action::unrevealed(written)?, whole(seed, "seed")?);
        played.map(|recorded| recorded.to_string()).map_err(|error| refusal(&self.0, written, &error))
    }

    /// Whether one action, or several in turn, are legal, and if not why. Nothing is played.
    fn explain<'py>(&self, py: Python<'py>, actions: &Object<'_>) -> PyResult<Object<'py>> {
        let ruling = ruling(&mut self.0.clone(), &action::sequence(actions, self.0.position().size())?);
        result(py, "Ruling", (ruling.legal, false, ruling.reason))
    }
}
