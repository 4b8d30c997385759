//! A game in progress.

use banqi_optimized as engine;
use banqi_words::ending;
use banqi_words::legality::ruling;
use oracle_bindings::actions;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::position::Position;
use super::variant::{Given, Variant, options, read_rules};
use crate::convert::{Object, Reduced, joined, names, result, whole, word};
use crate::errors::raise;

/// A position with its rules and history. It sees repetition, and refuses actions after the end.
///
/// It begins from a Position, or a Variant, whose rules it has unless `rules` are given; by default from the
/// standard start. `played` are actions to `play` at once.
#[pyclass(module = "dicechess_oracle.banqi")]
pub struct Game(engine::Game, engine::PieceSet);

/// One action, or several in the order of play, as text or a list.
fn sequence(given: &Object<'_>) -> PyResult<String> {
    word(given).or_else(|_| joined(given, " "))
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
        actions::play(&mut self.0, &sequence(actions)?).map_err(raise)
    }

    /// Plays an action and returns its record, such as "c3=G". The seed decides what a flip reveals.
    fn play_seeded(&mut self, action: &Object<'_>, seed: i128) -> PyResult<String> {
        Ok(actions::play_seeded(&mut self.0, &word(action)?, whole(seed, "seed")?)
            .map_err(raise)?
            .to_string())
    }

    /// Whether one action, or several in turn, are legal, and if not why. Nothing is played.
    fn explain<'py>(&self, py: Python<'py>, actions: &Object<'_>) -> PyResult<Object<'py>> {
        let written = actions::several(&sequence(actions)?, self.0.position().size()).map_err(raise)?;
        let ruling = ruling(&mut self.0.clone(), &written);
        result(py, "Ruling", (ruling.legal, false, ruling.reason))
    }
}
