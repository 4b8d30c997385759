//! What can be asked of a position.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use banqi_optimized::{Kind, PieceSet};
use banqi_words::{board, reading};
use oracle_bindings::{actions, banqi};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::position::Position;
use super::search::{Options, best, exact, mask};
use super::variant::{Given, Variant, read_pieces, read_rules, read_size};
use crate::convert::{Object, Reduced, names, whole, word};
use crate::errors::{IllegalActionError, InvalidBfenError, invalid, raise};
use crate::limits::{Lent, limited};

fn invalid_bfen(error: impl ToString) -> PyErr {
    InvalidBfenError::new_err(error.to_string())
}

#[pymethods]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
impl Position {
    #[new]
    #[pyo3(signature = (bfen, pieces = None))]
    fn new(bfen: &str, pieces: Given<'_, '_>) -> PyResult<Position> {
        Ok(Position(bfen.parse().map_err(invalid_bfen)?, read_pieces(pieces)?))
    }

    /// Reads a position as people write it: a loose BFEN, Chinese characters, "start" or "test:42/16".
    #[staticmethod]
    fn read(text: &str) -> PyResult<Position> {
        Ok(Position(reading::position(text, None).map_err(invalid_bfen)?, PieceSet::STANDARD))
    }

    /// The board of a variant, by default the standard one, full of tiles.
    #[staticmethod]
    #[pyo3(signature = (variant = None))]
    fn start(variant: Option<&Variant>) -> Position {
        Position::start_of(Variant::or_standard(variant))
    }

    /// The start with `revealed` tiles turned, as the seed decides.
    #[staticmethod]
    #[pyo3(signature = (seed, revealed, variant = None))]
    fn test_position(seed: i128, revealed: i128, variant: Option<&Variant>) -> PyResult<Position> {
        let Position(start, pieces) = Position::start(variant);
        let position = start.test_position(whole(seed, "seed")?, whole(revealed, "revealed")?);
        Ok(Position(position.map_err(invalid)?, pieces))
    }

    /// The position of a state array, which does not hold the board's `size`.
    #[staticmethod]
    #[pyo3(signature = (state, size = None))]
    fn from_state(state: Vec<i32>, size: Given<'_, '_>) -> PyResult<Position> {
        let (position, pieces) = banqi::from_state(&state, read_size(size)?).map_err(invalid_bfen)?;
        Ok(Position(position, pieces))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let pieces =
            if self.1 == PieceSet::STANDARD { String::new() } else { format!(", {}", self.pieces(py)?) };
        Ok(format!("Position('{}'{pieces})", self.0))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, (String, Bound<'py, PyTuple>)>> {
        Ok((py.get_type::<Position>(), (self.0.to_string(), self.pieces(py)?)))
    }

    /// How many of each of KGMRNCP a colour began with.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Kind::ALL.map(|kind| self.1.count(kind)))
    }

    /// The files and the ranks.
    #[getter]
    fn size(&self) -> (u8, u8) {
        (self.0.size().files(), self.0.size().ranks())
    }

    /// The side to move: "red", "black", or None before the first flip.
    #[getter]
    fn side(&self) -> Option<String> {
        self.0.side().map(|color| color.to_string())
    }

    /// A letter for each piece that is still face down.
    #[getter]
    fn pool(&self) -> String {
        self.0.outcomes().flat_map(|(piece, count)| repeat_n(piece.letter(), count as usize)).collect()
    }

    /// The plies without progress.
    #[getter]
    fn clock(&self) -> u16 {
        self.0.clock()
    }

    /// The plies played.
    #[getter]
    fn ply(&self) -> u16 {
        self.0.ply()
    }

    /// The letter of the piece on a square, in upper case for red; "X" for a tile; or None.
    fn at(&self, square: &str) -> PyResult<Option<char>> {
        banqi::at(&self.0, square).map_err(raise)
    }

    /// The board as text.
    fn draw(&self) -> String {
        board::draw(&self.0).join("\n")
    }

    /// The state array of 66 integers. It counts the captured from `pieces`, by default its own.
    #[pyo3(signature = (pieces = None))]
    fn state(&self, pieces: Given<'_, '_>) -> PyResult<[i32; 66]> {
        self.0.to_state(self.pieces_or(pieces)?).map_err(invalid)
    }

    /// The moves and flips in ascending order, even if some rules would have ended the game.
    fn actions(&self) -> Vec<String> {
        names(self.0.actions())
    }

    /// An action's number on this board, whether or not it is legal.
    fn action_number(&self, action: &Object<'_>) -> PyResult<u16> {
        let action = actions::one(&word(action)?, self.0.size()).map_err(raise)?.action;
        let outside = || IllegalActionError::new_err(format!("{action} is not on this board"));
        action.number(self.0.size()).ok_or_else(outside)
    }

    /// The action that has this number on this board.
    fn action_name(&self, number: &Object<'_>) -> PyResult<String> {
        Ok(actions::one(&word(number)?, self.0.size()).map_err(raise)?.action.to_string())
    }

    /// What a flip can reveal: each letter of the pool, and how many of it there are.
    fn outcomes(&self) -> Vec<(char, u32)> {
        self.0.outcomes().map(|(piece, count)| (piece.letter(), count)).collect()
    }

    /// The position after a move, or a flip that says what it reveals. Raises IllegalActionError with the reason.
    #[pyo3(signature = (action, *, rules = None))]
    fn play(&self, action: &Object<'_>, rules: Given<'_, '_>) -> PyResult<Position> {
        Ok(Position(actions::after(&self.0, &word(action)?, read_rules(rules)?).map_err(raise)?, self.1))
    }

    /// The position after an action and its record, such as "c3=G". The seed decides what a flip reveals.
    #[pyo3(signature = (action, seed, *, rules = None))]
    fn play_seeded(
        &self,
        action: &Object<'_>,
        seed: i128,
        rules: Given<'_, '_>,
    ) -> PyResult<(Position, String)> {
        let played = actions::after_seeded(&self.0, &word(action)?, read_rules(rules)?, whole(seed, "seed")?);
        played.map(|(next, recorded)| (Position(next, self.1), recorded.to_string())).map_err(raise)
    }

    /// The "static" or "dynamic" evaluation, for the side to move.
    #[pyo3(signature = (evaluation = "dynamic"))]
    fn evaluate<'py>(&self, py: Python<'py>, evaluation: &str) -> PyResult<Object<'py>> {
        exact(py, self.0.evaluate(evaluation.parse().map_err(invalid)?))
    }

    /// The number of lines of `depth` plies. With no budget it may cost 25,000,000 units.
    #[pyo3(signature = (depth, *, budget = None))]
    fn perft(&self, py: Python<'_>, depth: i128, budget: Lent<'_>) -> PyResult<u64> {
        let depth = whole(depth, "depth")?;
        limited(py, budget, None, |limits, _| banqi::perft(&self.0, depth, limits))
    }

    /// The exact value for the side to move, `depth` plies deep. With no budget it may cost 25,000,000 units.
    ///
    /// A leaf is worth its `evaluation`, by default "dynamic"; or the static one with `prices` such as {"C": 7}
    /// changed; or `evaluate(position)`, in points for the side to move there. Those two are rounded to
    /// thousandths, and clamped to lie between a loss, -1000, and a win, 1000.
    #[pyo3(signature = (
        depth, *, rules = None, evaluation = None, prices = None, evaluate = None, budget = None
    ))]
    fn value<'py>(
        &self,
        py: Python<'py>,
        depth: i128,
        rules: Given<'_, 'py>,
        evaluation: Option<&str>,
        prices: Option<BTreeMap<String, f64>>,
        evaluate: Option<Py<PyAny>>,
        budget: Lent<'py>,
    ) -> PyResult<Object<'py>> {
        let depth = whole(depth, "depth")?;
        let options = Options { pieces: self.1, rules, evaluation, prices, evaluate, budget, seconds: None };
        exact(py, options.run(py, |search, control| search.value(&self.0, depth, control))?)
    }

    /// The exact score of every action, in the order of `actions`. The options are those of `value`.
    #[pyo3(signature = (
        depth, *, rules = None, evaluation = None, prices = None, evaluate = None, budget = None
    ))]
    fn scores<'py>(
        &self,
        py: Python<'py>,
        depth: i128,
        rules: Given<'_, 'py>,
        evaluation: Option<&str>,
        prices: Option<BTreeMap<String, f64>>,
        evaluate: Option<Py<PyAny>>,
        budget: Lent<'py>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let depth = whole(depth, "depth")?;
        let options = Options { pieces: self.1, rules, evaluation, prices, evaluate, budget, seconds: None };
        let scores = PyDict::new(py);
        for (action, score) in options.run(py, |search, control| search.scores(&self.0, depth, control))? {
            scores.set_item(action.to_string(), exact(py, score)?)?;
        }
        Ok(scores)
    }

    /// A best action of the deepest search, up to `depth`, that ends in `seconds` and within `budget`; with
    /// neither, within 25,000,000 units.
    ///
    /// `among` lists the actions to choose from. The other options are those of `value`.
    #[pyo3(signature = (
        *, seconds = None, budget = None, depth = 64, among = None, rules = None, evaluation = None,
        prices = None, evaluate = None
    ))]
    fn best<'py>(
        &self,
        py: Python<'py>,
        seconds: Option<f64>,
        budget: Lent<'py>,
        depth: i128,
        among: Option<Vec<Object<'py>>>,
        rules: Given<'_, 'py>,
        evaluation: Option<&str>,
        prices: Option<BTreeMap<String, f64>>,
        evaluate: Option<Py<PyAny>>,
    ) -> PyResult<Object<'py>> {
        let mask = mask(among, self.0.size())?;
        let depth = whole(depth, "depth")?;
        let options = Options { pieces: self.1, rules, evaluation, prices, evaluate, budget, seconds };
        best(py, options.run(py, |search, control| search.best_among(&self.0, depth, mask, control))?)
    }
}
