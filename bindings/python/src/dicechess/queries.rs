//! What can be asked of a position.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use dicechess_optimized::search::{Control, Material, Searcher, Window};
use dicechess_optimized::{self as rules, Outcome};
use dicechess_words::legality::{Legality, Ruling};
use dicechess_words::overview::listable;
use dicechess_words::{board, facts, reading};
use pyo3::prelude::*;

use oracle_bindings::Error;
use oracle_bindings::dicechess::{Aim, Options};

use super::Position;
use super::search::run;
use super::turn::{Moves, Turn};
use crate::convert::{Object, Reduced, fraction, joined, names, result, whole};
use crate::errors::{IllegalTurnError, InvalidDfenError, TooLargeError, invalid, raise};
use crate::limits::{Lent, units};

/// Runs a query without the GIL, under the caller's budget or none.
fn within<T: Send>(
    py: Python<'_>,
    mut budget: Lent<'_>,
    query: impl Send + FnOnce(&mut rules::Budget) -> Outcome<T>,
) -> PyResult<T> {
    let mut unlimited = rules::Budget::new(u64::MAX);
    let budget = units(&mut budget).unwrap_or(&mut unlimited);
    py.detach(|| query(budget)).complete().ok_or_else(|| raise(Error::exhausted(budget.limit())))
}

impl Position {
    /// Something of each of the first `limit` turns.
    fn list<T: Send>(
        &self,
        py: Python<'_>,
        limit: Option<u64>,
        budget: Lent<'_>,
        item: fn(&rules::Turn) -> T,
    ) -> PyResult<Vec<T>> {
        let limit = limit.unwrap_or(u64::MAX);
        py.detach(|| listable(&self.0, limit)).map_err(|error| TooLargeError::new_err(error.to_string()))?;
        let keep = |mut items: Vec<T>, turn: &rules::Turn| {
            if items.len() as u64 == limit {
                return ControlFlow::Break(items);
            }
            items.push(item(turn));
            ControlFlow::Continue(items)
        };
        within(py, budget, |budget| {
            self.0.fold_turns_within(Vec::new(), budget, keep).map(|(items, _)| items)
        })
    }
}

#[pymethods]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
impl Position {
    #[new]
    #[pyo3(signature = (dfen = None))]
    fn new(dfen: Option<&str>) -> PyResult<Position> {
        let parsed = dfen.map_or(Ok(rules::Position::START), str::parse);
        parsed.map(Position).map_err(|error| InvalidDfenError::new_err(error.to_string()))
    }

    /// Reads a position as people write it: a DFEN, a FEN, an opening book's key, or "start".
    #[staticmethod]
    fn read(text: &str) -> PyResult<Position> {
        reading::position(text, None)
            .map(|written| Position(written.position))
            .map_err(|error| InvalidDfenError::new_err(error.0))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String,)> {
        (py.get_type::<Position>(), (self.0.to_string(),))
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn side(&self) -> String {
        self.0.side_to_move().to_string()
    }

    /// The dice left to play, in the order PNBRQK.
    #[getter]
    fn dice(&self) -> String {
        self.0.dice().to_string()
    }

    /// The en passant targets.
    #[getter]
    fn targets(&self) -> Vec<String> {
        names(self.0.targets())
    }

    /// The pawns that may capture en passant.
    #[getter]
    fn eligible_pawns(&self) -> Vec<String> {
        names(self.0.eligible_pawns())
    }

    /// Whether a side has no king.
    #[getter]
    fn is_over(&self) -> bool {
        facts::is_over(&self.0)
    }

    /// The only side with a king, or None.
    #[getter]
    fn winner(&self) -> Option<String> {
        facts::winner(&self.0).map(|color| color.to_string())
    }

    /// The letter of the piece on a square, in upper case for White, or None.
    fn at(&self, square: &str) -> PyResult<Option<String>> {
        Ok(facts::at(&self.0, square.parse().map_err(invalid)?))
    }

    /// The material, passed pawns and hanging pieces of a colour.
    fn features<'py>(&self, py: Python<'py>, color: &str) -> PyResult<Object<'py>> {
        let found = facts::features(&self.0, color.parse().map_err(invalid)?);
        result(py, "Features", (found.material, found.passed_pawns, found.passed_max_rank, found.hanging))
    }

    /// The board as text.
    fn draw(&self) -> String {
        board::draw(&self.0).join("\n")
    }

    /// The same position with other dice: letters or faces, as text or a list.
    fn with_dice(&self, dice: &Object<'_>) -> PyResult<Position> {
        Ok(Position(self.0.with_dice(reading::dice(&joined(dice, " ")?).map_err(invalid)?)))
    }

    /// The number of legal turns; 0 is a pass.
    #[pyo3(signature = (*, budget = None))]
    fn count_turns(&self, py: Python<'_>, budget: Lent<'_>) -> PyResult<u64> {
        within(py, budget, |budget| self.0.count_turns_within(budget))
    }

    /// The legal turns in canonical order, or the first `limit`. More than 1,000,000 are a TooLargeError.
    #[pyo3(signature = (*, limit = None, budget = None))]
    fn turns(&self, py: Python<'_>, limit: Option<u64>, budget: Lent<'_>) -> PyResult<Vec<Turn>> {
        self.list(py, limit, budget, |turn| turn.into())
    }

    /// The paths alone of `turns`.
    #[pyo3(signature = (*, limit = None, budget = None))]
    fn paths(&self, py: Python<'_>, limit: Option<u64>, budget: Lent<'_>) -> PyResult<Vec<String>> {
        self.list(py, limit, budget, |turn| turn.path().to_string())
    }

    /// The moves that can follow those `played` in a legal turn.
    #[pyo3(signature = (played = Moves::default()), text_signature = "($self, played='')")]
    fn next_moves(&self, #[pyo3(from_py_with = Moves::read)] played: Moves) -> PyResult<Vec<String>> {
        match played.ruling(self) {
            Ruling { verdict: Legality::Illegal, reason, .. } => Err(IllegalTurnError::new_err(reason)),
            ruling => Ok(ruling.next_moves),
        }
    }

    /// Plays a whole turn, given as text, a list of moves or a Turn. Raises IllegalTurnError with the reason.
    fn play(&self, path: &Object<'_>) -> PyResult<Turn> {
        match Moves::read(path)?.ruling(self) {
            Ruling { legal: true, path, dfen, king_capture, .. } => {
                Ok(Turn::of(path, Position::new(dfen.as_deref())?, king_capture))
            }
            ruling => Err(IllegalTurnError::new_err(ruling.reason)),
        }
    }

    /// Whether some moves are a legal turn, and if not why.
    fn explain<'py>(&self, py: Python<'py>, path: &Object<'_>) -> PyResult<Object<'py>> {
        let Ruling { legal, verdict, reason, .. } = Moves::read(path)?.ruling(self);
        result(py, "Ruling", (legal, verdict == Legality::Unfinished, reason))
    }

    /// The first legal turn that captures the king, or None.
    #[pyo3(signature = (*, budget = None))]
    fn king_capture_path(&self, py: Python<'_>, budget: Lent<'_>) -> PyResult<Option<String>> {
        Ok(within(py, budget, |budget| self.0.king_capture_path_within(budget))?.map(|path| path.to_string()))
    }

    /// With how many of the 216 rolls the other side would capture the king of `defender`.
    #[pyo3(signature = (defender, *, budget = None))]
    fn king_capture_rolls(&self, py: Python<'_>, defender: &str, budget: Lent<'_>) -> PyResult<u32> {
        let defender = defender.parse().map_err(invalid)?;
        match budget {
            None => Ok(self.0.king_capture_rolls(defender)),
            budget => within(py, budget, |budget| self.0.king_capture_rolls_within(defender, budget)),
        }
    }

    /// The rolls that play alike here: each class's dice, and its weight out of 216.
    fn roll_classes(&self) -> Vec<(String, u32)> {
        self.0.roll_classes().iter().map(|class| (class.dice().to_string(), class.weight())).collect()
    }

    /// The value before the roll, for the colour `perspective`, at most 2 rolls deep.
    #[pyo3(signature = (perspective, depth = 1))]
    fn chance<'py>(&self, py: Python<'py>, perspective: &str, depth: i128) -> PyResult<Object<'py>> {
        let perspective = perspective.parse().map_err(invalid)?;
        let depth = whole(depth, "depth")?;
        if depth > 2 {
            return Err(TooLargeError::new_err("chance goes to depth 2 at most"));
        }
        let report = py.detach(|| {
            Searcher::new(&Material).chance(&self.0, perspective, depth, Window::FULL, &mut Control::new())
        });
        let numerator = report.map_err(raise)?.score().exact().expect("nothing cancels it");
        fraction(py, numerator.into(), 216_i128.pow(depth))
    }

    /// The best turns for the dice, `depth` turns ahead: 1 to 5, and above 3 only with `budget` or `seconds`.
    ///
    /// `candidates` keeps only so many turns, the best by their leaves, and `seed` picks among equals. A leaf is
    /// worth its material, with any `prices` such as {"N": 320} changed; or else `evaluate(position, color)`, an
    /// int that must not depend on the move counters. Either is clamped to 10,000 on both sides of 0.
    #[pyo3(signature = (
        depth = 2, *, candidates = None, budget = None, seconds = None, seed = 0, prices = None, evaluate = None
    ))]
    fn search<'py>(
        &self,
        py: Python<'py>,
        depth: i128,
        candidates: Option<NonZeroUsize>,
        budget: Lent<'_>,
        seconds: Option<f64>,
        seed: i128,
        prices: Option<BTreeMap<String, i32>>,
        evaluate: Option<Py<PyAny>>,
    ) -> PyResult<Object<'py>> {
        let options =
            Options { depth: whole(depth, "depth")?, candidates, seed: whole(seed, "seed")?, prices };
        run(py, self, Aim::Search, options, evaluate, (budget, seconds))
    }

    /// The best turns that ever deeper searches, up to `depth`, find in `seconds` or within `budget`.
    ///
    /// The options and limits are those of `search`.
    #[pyo3(signature = (
        *, seconds = None, budget = None, depth = 5, candidates = None, seed = 0, prices = None, evaluate = None
    ))]
    fn best<'py>(
        &self,
        py: Python<'py>,
        seconds: Option<f64>,
        budget: Lent<'_>,
        depth: i128,
        candidates: Option<NonZeroUsize>,
        seed: i128,
        prices: Option<BTreeMap<String, i32>>,
        evaluate: Option<Py<PyAny>>,
    ) -> PyResult<Object<'py>> {
        let options =
            Options { depth: whole(depth, "depth")?, candidates, seed: whole(seed, "seed")?, prices };
        run(py, self, Aim::Best, options, evaluate, (budget, seconds))
    }

    /// `search`, with the exact value of every candidate. None is pruned, so it takes much longer.
    #[pyo3(signature = (
        depth = 2, *, candidates = None, budget = None, seconds = None, seed = 0, prices = None, evaluate = None
    ))]
    fn rank<'py>(
        &self,
        py: Python<'py>,
        depth: i128,
        candidates: Option<NonZeroUsize>,
        budget: Lent<'_>,
        seconds: Option<f64>,
        seed: i128,
        prices: Option<BTreeMap<String, i32>>,
        evaluate: Option<Py<PyAny>>,
    ) -> PyResult<Object<'py>> {
        let options =
            Options { depth: whole(depth, "depth")?, candidates, seed: whole(seed, "seed")?, prices };
        run(py, self, Aim::Rank, options, evaluate, (budget, seconds))
    }
}
