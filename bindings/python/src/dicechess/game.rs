//! A game in progress.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroUsize};

use dicechess_words::legality::{Legality, Ruling};
use oracle_bindings::dicechess::{Aim, Options};
use oracle_bindings::game::{Playing, dicechess};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{Position, search};
use crate::convert::{Object, any_seed, joined, result, to_json, whole};
use crate::errors::{invalid, raise};
use crate::game::{BaseGame, Given};
use crate::limits::Lent;

/// A position with its history. It rolls the dice for each turn, and can stand in the middle of one.
///
/// It begins from a Position or a `record`; by default from the start. It is drawn once a turn leaves the half-move
/// clock at `draw_clock` or more: by default 100, and 0 for never. `seed` decides its dice, and is by default random.
#[pyclass(module = "dicechess_oracle", extends = BaseGame)]
pub struct Game;

type This<'py> = PyRef<'py, Game>;

fn own<'a>(this: &'a This<'_>) -> &'a dicechess::Game {
    this.as_super().of()
}

pub fn wrapped(game: dicechess::Game) -> PyClassInitializer<Game> {
    PyClassInitializer::from(BaseGame(Box::new(game))).add_subclass(Game)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (start = None, *, draw_clock = None, seed = None))]
    fn new(
        py: Python<'_>,
        start: Option<&Object<'_>>,
        draw_clock: Option<i128>,
        seed: Option<i128>,
    ) -> PyResult<PyClassInitializer<Game>> {
        let seed = seed.map(|seed| whole(seed, "seed")).transpose()?;
        let draw_clock = draw_clock.map(|limit| whole(limit, "draw_clock")).transpose()?;
        let any = seed.map_or_else(|| any_seed(py, 53), Ok)?;
        let game = match start.filter(|start| start.is_instance_of::<PyDict>()) {
            Some(_) if draw_clock.is_some() => return Err(invalid("a record has a draw clock of its own")),
            Some(record) => dicechess::Game::from_record(&to_json(record)?, seed, any),
            None => {
                let start =
                    start.map(|start| start.cast::<Position>()).transpose()?.map(|start| start.get().0);
                dicechess::draw_clock(draw_clock)
                    .and_then(|limit| dicechess::Game::new(start.unwrap_or_default(), limit, any))
            }
        };
        Ok(wrapped(game.map_err(raise)?))
    }

    fn __repr__(this: This<'_>) -> String {
        format!("<Game {}: {}>", own(&this).turn().position(), own(&this).outcome())
    }

    /// The position at which the turn under way began, with all its dice. `board` shows the moves since.
    #[getter]
    fn position(this: This<'_>) -> Position {
        Position(*own(&this).position())
    }

    /// The dice that are left of this turn.
    #[getter]
    fn dice(this: This<'_>) -> String {
        own(&this).turn().position().dice().to_string()
    }

    /// The micro-moves of this turn so far.
    #[getter]
    fn played(this: This<'_>) -> String {
        own(&this).turn().path().to_string()
    }

    /// The half-move clock that draws; 0 for none.
    #[getter]
    fn draw_clock(this: This<'_>) -> u8 {
        own(&this).draw_clock().map_or(0, NonZeroU8::get)
    }

    /// The finished turns, each as its dice and its moves.
    #[getter]
    fn history(this: This<'_>) -> Vec<(String, String)> {
        own(&this).history().into_iter().map(|turn| (turn.dice, turn.moves)).collect()
    }

    /// Replaces the dice of a turn that has not begun, as when a referee rolls them.
    fn set_dice(mut this: PyRefMut<'_, Self>, dice: &Object<'_>) -> PyResult<()> {
        this.as_super().of_mut::<dicechess::Game>().set_dice(&joined(dice, " ")?).map_err(raise)
    }

    /// Whether these moves would make the turn a whole and legal one, and if not why. Nothing is played.
    fn explain<'py>(this: This<'py>, actions: &Object<'_>) -> PyResult<Object<'py>> {
        let ruling = Given::read(actions)?.text(own(&this)).and_then(|text| own(&this).explain(&text));
        let Ruling { legal, verdict, reason, .. } = ruling.map_err(raise)?;
        result(this.py(), "Ruling", (legal, verdict == Legality::Unfinished, reason))
    }

    /// A best turn, as `Position.best` finds it; with no limit, at depth 2. The draw clock plays no part.
    #[pyo3(signature = (
        *, seconds = None, budget = None, depth = None, candidates = None, prices = None, evaluate = None
    ))]
    fn best<'py>(
        this: This<'py>,
        seconds: Option<f64>,
        budget: Lent<'py>,
        depth: Option<i128>,
        candidates: Option<NonZeroUsize>,
        prices: Option<BTreeMap<String, i32>>,
        evaluate: Option<Py<PyAny>>,
    ) -> PyResult<Object<'py>> {
        let (py, (position, seed)) = (this.py(), own(&this).to_search().map_err(raise)?);
        let depth =
            whole(depth.unwrap_or(if seconds.is_some() || budget.is_some() { 5 } else { 2 }), "depth")?;
        let options = Options { depth, candidates, seed, prices };
        let found = search::run(py, &Position(position), Aim::Best, options, evaluate, (budget, seconds))?;
        let turn: String = found.getattr("chosen")?.extract()?;
        let turn = if turn.is_empty() { dicechess::PASS } else { &turn };
        result(py, "Best", (turn, found.getattr("value")?, found.getattr("depth")?))
    }
}
