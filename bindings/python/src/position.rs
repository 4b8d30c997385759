//! Positions and what can be asked of them.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use dicechess_explain::choice::{Settings, Unsearchable, choose};
use dicechess_explain::legality::{self, Legality};
use dicechess_explain::overview::listable;
use dicechess_explain::{board, reading};
use dicechess_optimized::search::{Control, Material, SearchError, Searcher, SystemClock, Window};
use dicechess_optimized::{self as rules, Outcome};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::{BudgetExhaustedError, GameOverError, IllegalTurnError, InvalidDfenError, TooLargeError};

/// A cumulative, sticky limit on units of work.
#[pyclass(module = "dicechess_oracle")]
pub struct Budget(rules::Budget);

#[pymethods]
impl Budget {
    #[new]
    fn new(limit: u64) -> Budget {
        Budget(rules::Budget::new(limit))
    }

    #[getter]
    fn limit(&self) -> u64 {
        self.0.limit()
    }

    #[getter]
    fn used(&self) -> u64 {
        self.0.used()
    }

    #[getter]
    fn exhausted(&self) -> bool {
        self.0.is_exhausted()
    }

    fn __repr__(&self) -> String {
        format!("<Budget: {} of {} used>", self.used(), self.limit())
    }
}

/// A legal turn and the position after it.
#[pyclass(module = "dicechess_oracle", frozen, get_all, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Turn {
    path: String,
    position: Position,
    king_capture: bool,
}

#[pymethods]
impl Turn {
    fn __repr__(&self) -> String {
        format!("<Turn {:?}>", self.path)
    }
}

impl From<&rules::Turn> for Turn {
    fn from(turn: &rules::Turn) -> Turn {
        Turn {
            path: turn.path().to_string(),
            position: Position(turn.position()),
            king_capture: turn.captures_king(),
        }
    }
}

/// Whether some moves are a legal turn, and if not why. It is true if they are.
#[pyclass(module = "dicechess_oracle", frozen, get_all)]
pub struct Ruling {
    legal: bool,
    unfinished: bool,
    reason: Option<String>,
}

#[pymethods]
impl Ruling {
    fn __bool__(&self) -> bool {
        self.legal
    }

    fn __repr__(&self) -> String {
        format!("<Ruling: {}>", self.reason.as_deref().unwrap_or("legal"))
    }
}

/// The outcome of a root search.
#[pyclass(module = "dicechess_oracle", frozen, get_all)]
pub struct SearchResult {
    outcome: &'static str,
    paths: Vec<String>,
    chosen: String,
    value: Option<Py<PyAny>>,
    cancelled: bool,
}

#[pymethods]
impl SearchResult {
    fn __repr__(&self) -> String {
        format!("<SearchResult {}: {:?}>", self.outcome, self.chosen)
    }
}

/// An immutable position with its dice, read from a strict DFEN.
#[pyclass(module = "dicechess_oracle", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(rules::Position);

type Lent<'py> = Option<PyRefMut<'py, Budget>>;

fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn search_error(error: SearchError) -> PyErr {
    if error == SearchError::GameOver { GameOverError::new_err(error.to_string()) } else { invalid(error) }
}

/// Runs a query without the GIL, under the caller's budget or none.
fn within<T: Send>(
    py: Python<'_>,
    mut budget: Lent<'_>,
    query: impl Send + FnOnce(&mut rules::Budget) -> Outcome<T>,
) -> PyResult<T> {
    let mut unlimited = rules::Budget::new(u64::MAX);
    let budget = budget.as_deref_mut().map_or(&mut unlimited, |lent| &mut lent.0);
    let result = py.detach(|| query(budget)).complete();
    result.ok_or_else(|| {
        BudgetExhaustedError::new_err(format!("the budget of {} units is exhausted", budget.limit()))
    })
}

fn fraction(py: Python<'_>, numerator: i64, denominator: i64) -> PyResult<Py<PyAny>> {
    Ok(py.import("fractions")?.call_method1("Fraction", (numerator, denominator))?.unbind())
}

fn names(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Position {
    fn ruling(&self, path: &str) -> PyResult<legality::Ruling> {
        let moves = reading::moves(path).map_err(|error| IllegalTurnError::new_err(error.0))?;
        Ok(legality::ruling(&self.0, &moves))
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (dfen = None))]
    fn new(dfen: Option<&str>) -> PyResult<Position> {
        let parsed = dfen.map_or(Ok(rules::Position::START), str::parse);
        parsed.map(Position).map_err(|error| InvalidDfenError::new_err(error.to_string()))
    }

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

    fn __getnewargs__(&self) -> (String,) {
        (self.0.to_string(),)
    }

    #[getter]
    fn side(&self) -> String {
        self.0.side_to_move().to_string()
    }

    #[getter]
    fn dice(&self) -> String {
        self.0.dice().to_string()
    }

    #[getter]
    fn targets(&self) -> Vec<String> {
        names(self.0.targets())
    }

    #[getter]
    fn eligible_pawns(&self) -> Vec<String> {
        names(self.0.eligible_pawns())
    }

    fn draw(&self) -> String {
        board::draw(&self.0).join("\n")
    }

    fn with_dice(&self, dice: &str) -> PyResult<Position> {
        Ok(Position(self.0.with_dice(reading::dice(dice).map_err(invalid)?)))
    }

    #[pyo3(signature = (*, budget = None))]
    fn count_turns(&self, py: Python<'_>, budget: Lent<'_>) -> PyResult<u64> {
        within(py, budget, |budget| self.0.count_turns_within(budget))
    }

    #[pyo3(signature = (*, limit = None, budget = None))]
    fn turns(&self, py: Python<'_>, limit: Option<u64>, budget: Lent<'_>) -> PyResult<Vec<Turn>> {
        let limit = limit.unwrap_or(u64::MAX);
        py.detach(|| listable(&self.0, limit)).map_err(|error| TooLargeError::new_err(error.to_string()))?;
        let keep = |mut turns: Vec<Turn>, turn: &rules::Turn| {
            if turns.len() as u64 == limit {
                return ControlFlow::Break(turns);
            }
            turns.push(turn.into());
            ControlFlow::Continue(turns)
        };
        within(py, budget, |budget| {
            self.0.fold_turns_within(Vec::new(), budget, keep).map(|(turns, _)| turns)
        })
    }

    #[pyo3(signature = (played = ""))]
    fn next_moves(&self, played: &str) -> PyResult<Vec<String>> {
        let ruling = self.ruling(played)?;
        if ruling.verdict == Legality::Illegal {
            Err(IllegalTurnError::new_err(ruling.reason))
        } else {
            Ok(ruling.next_moves)
        }
    }

    fn play(&self, path: &str) -> PyResult<Turn> {
        match self.ruling(path)? {
            legality::Ruling { legal: true, path, dfen, king_capture, .. } => {
                Ok(Turn { path, position: Position::new(dfen.as_deref())?, king_capture })
            }
            ruling => Err(IllegalTurnError::new_err(ruling.reason)),
        }
    }

    fn explain(&self, path: &str) -> PyResult<Ruling> {
        let legality::Ruling { legal, verdict, reason, .. } = self.ruling(path)?;
        Ok(Ruling { legal, unfinished: verdict == Legality::Unfinished, reason })
    }

    #[pyo3(signature = (*, budget = None))]
    fn king_capture_path(&self, py: Python<'_>, budget: Lent<'_>) -> PyResult<Option<String>> {
        Ok(within(py, budget, |budget| self.0.king_capture_path_within(budget))?.map(|path| path.to_string()))
    }

    #[pyo3(signature = (defender, *, budget = None))]
    fn king_capture_rolls(&self, py: Python<'_>, defender: &str, budget: Lent<'_>) -> PyResult<u32> {
        let defender = defender.parse().map_err(invalid)?;
        match budget {
            None => Ok(self.0.king_capture_rolls(defender)),
            budget => within(py, budget, |budget| self.0.king_capture_rolls_within(defender, budget)),
        }
    }

    fn roll_classes(&self) -> Vec<(String, u32)> {
        self.0.roll_classes().iter().map(|class| (class.dice().to_string(), class.weight())).collect()
    }

    #[pyo3(signature = (perspective, depth = 1))]
    fn chance(&self, py: Python<'_>, perspective: &str, depth: u32) -> PyResult<Py<PyAny>> {
        let perspective = perspective.parse().map_err(invalid)?;
        if depth > 2 {
            return Err(TooLargeError::new_err("chance goes to depth 2 at most"));
        }
        let report = py.detach(|| {
            Searcher::new(&Material).chance(&self.0, perspective, depth, Window::FULL, &mut Control::new())
        });
        fraction(
            py,
            report.map_err(search_error)?.score().exact().expect("nothing cancels it"),
            216_i64.pow(depth),
        )
    }

    #[pyo3(signature = (depth = 2, *, candidates = None, budget = None, seconds = None, seed = 0))]
    fn search(
        &self,
        py: Python<'_>,
        depth: u32,
        candidates: Option<NonZeroUsize>,
        mut budget: Lent<'_>,
        seconds: Option<f64>,
        seed: u64,
    ) -> PyResult<SearchResult> {
        let time = seconds.map(Duration::try_from_secs_f64).transpose().map_err(invalid)?;
        let settings =
            Settings { depth, candidates, budget: budget.as_deref_mut().map(|lent| &mut lent.0), time, seed };
        let choice = py.detach(|| choose(&self.0, settings, &SystemClock)).map_err(|error| match error {
            Unsearchable::Search(error) => search_error(error),
            Unsearchable::TooLarge(_) | Unsearchable::Unlimited => TooLargeError::new_err(error.to_string()),
        })?;
        let value = choice
            .numerator
            .zip(choice.denominator)
            .map(|(above, below)| fraction(py, above, below))
            .transpose()?;
        Ok(SearchResult {
            outcome: choice.outcome,
            paths: choice.paths,
            chosen: choice.chosen,
            value,
            cancelled: choice.cancelled,
        })
    }
}
