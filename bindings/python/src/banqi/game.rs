//! A game in progress.

use std::collections::BTreeMap;

use banqi_optimized as engine;
use banqi_words::legality::ruling;
use oracle_bindings::actions;
use oracle_bindings::game::{Playing, banqi};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::position::Position;
use super::search::{Options, best};
use super::variant::{Given, Variant, options, read_rules};
use crate::convert::{Object, any_seed, result, to_json, whole, word};
use crate::errors::{invalid, raise};
use crate::game::{self, BaseGame};
use crate::limits::{Lent, limited};

/// A position with its rules and history. It sees repetition, and refuses actions after the end.
///
/// It begins from a Position; or a Variant, whose rules it has unless `rules` are given; or a `record`; by default
/// from the standard start. `played` are actions to `play` at once. `seed` decides its flips, and is by default random.
#[pyclass(module = "dicechess_oracle.banqi", extends = BaseGame)]
pub struct Game;

type This<'py> = PyRef<'py, Game>;

pub fn own<'a>(this: &'a This<'_>) -> &'a banqi::Game {
    this.as_super().of()
}

pub fn wrapped(game: banqi::Game) -> PyClassInitializer<Game> {
    PyClassInitializer::from(BaseGame(Box::new(game))).add_subclass(Game)
}

fn begun(start: Given<'_, '_>, rules: Given<'_, '_>, seed: u64) -> PyResult<banqi::Game> {
    let (start, own_rules) = match start.map(|start| (start, start.cast::<Variant>())) {
        None => (Position::start_of(engine::Variant::STANDARD), engine::Rules::STANDARD),
        Some((_, Ok(variant))) => (Position::start_of(variant.get().0), variant.get().0.rules()),
        Some((start, Err(_))) => (*start.cast::<Position>()?.get(), engine::Rules::STANDARD),
    };
    let rules = if rules.is_some() { read_rules(rules)? } else { own_rules };
    banqi::Game::new(engine::Game::new(start.0, rules), Some(start.1), seed).map_err(raise)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start = None, rules = None, played = None, seed = None))]
    fn new(
        py: Python<'_>,
        start: Given<'_, '_>,
        rules: Given<'_, '_>,
        played: Given<'_, '_>,
        seed: Option<i128>,
    ) -> PyResult<PyClassInitializer<Game>> {
        let seed = seed.map(|seed| whole(seed, "seed")).transpose()?;
        let any = seed.map_or_else(|| any_seed(py, 53), Ok)?;
        let mut game = match start.filter(|start| start.is_instance_of::<PyDict>()) {
            Some(_) if rules.is_some() => return Err(invalid("a record has rules of its own")),
            Some(record) => banqi::Game::from_record(&to_json(record)?, seed, any).map_err(raise)?,
            None => begun(start, rules, any)?,
        };
        if let Some(played) = played {
            game::Given::read(played)?.text(&game).and_then(|text| game.play(&text)).map_err(raise)?;
        }
        Ok(wrapped(game))
    }

    fn __repr__(this: This<'_>) -> String {
        format!("<Game {}: {}>", own(&this).game.position(), own(&this).outcome())
    }

    /// The position now.
    #[getter]
    pub fn position(this: This<'_>) -> Position {
        Position(*own(&this).game.position(), own(&this).pieces)
    }

    /// The six options.
    #[getter]
    fn rules(this: This<'_>) -> PyResult<Object<'_>> {
        options(this.py(), own(&this).game.rules())
    }

    /// The actions played, a flip with what it revealed.
    #[getter]
    fn history(this: This<'_>) -> Vec<String> {
        own(&this).history()
    }

    /// Plays an action and returns its record, such as "c3=G". This seed decides what a flip reveals.
    fn play_seeded(mut this: PyRefMut<'_, Self>, action: &Object<'_>, seed: i128) -> PyResult<String> {
        let game = &mut this.as_super().of_mut::<banqi::Game>().game;
        Ok(actions::play_seeded(game, &word(action)?, whole(seed, "seed")?).map_err(raise)?.to_string())
    }

    /// Whether one action, or several in turn, are legal, and if not why. Nothing is played.
    fn explain<'py>(this: This<'py>, actions: &Object<'_>) -> PyResult<Object<'py>> {
        let game = own(&this);
        let text = game::Given::read(actions)?.text(game).map_err(raise)?;
        let ruling = ruling(
            &mut game.game.clone(),
            &actions::several(&text, game.game.position().size()).map_err(raise)?,
        );
        result(this.py(), "Ruling", (ruling.legal, false, ruling.reason))
    }

    /// `Position.best` by the game's rules, where a repetition within four plies counts as a draw.
    ///
    /// Of equal actions it takes one that closes in on a prey and, when ahead, brings no position back.
    #[pyo3(signature = (
        *, seconds = None, budget = None, depth = 64, evaluation = None, prices = None, evaluate = None
    ))]
    fn best<'py>(
        this: This<'py>,
        seconds: Option<f64>,
        budget: Lent<'py>,
        depth: i128,
        evaluation: Option<&str>,
        prices: Option<BTreeMap<String, f64>>,
        evaluate: Option<Py<PyAny>>,
    ) -> PyResult<Object<'py>> {
        let (py, depth, banqi::Game { game, pieces, .. }) = (this.py(), whole(depth, "depth")?, own(&this));
        let options = Options { pieces: *pieces, rules: None, evaluation, prices, evaluate, budget, seconds };
        best(py, options.run(py, |search, control| search.best_in(game, depth, control))?)
    }

    /// The action of the player that is meant to win, within these limits.
    #[pyo3(signature = (*, seconds = None, budget = None, depth = 64))]
    fn choose<'py>(
        this: This<'py>,
        seconds: Option<f64>,
        budget: Lent<'py>,
        depth: i128,
    ) -> PyResult<String> {
        let (depth, game) = (whole(depth, "depth")?, &own(&this).game);
        limited(this.py(), budget, seconds, |limits, _| oracle_bindings::banqi::choose(game, depth, limits))
    }
}
