//! The tree search, with batches as bytes for `_mcts.py`: the stable ABI of Python 3.10 has no buffers.

use banqi_optimized::mcts::{self, Report, Settings};
use banqi_optimized::{PieceSet, Size};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::game::{Game, own};
use super::position::Position;
use super::search::mask;
use super::variant::{Given, read_rules};
use crate::convert::{Object, result};
use crate::errors::{invalid, raise};
use crate::limits::limited;

#[pyclass(module = "dicechess_oracle._native_banqi")]
pub struct Session {
    pub session: mcts::Session,
    pub size: Size,
    pieces: PieceSet,
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|float| f32::from_ne_bytes(*float)).collect()
}

fn report<'py>(py: Python<'py>, report: &Report) -> PyResult<Object<'py>> {
    let candidate = |one: &mcts::Candidate| {
        result(py, "Candidate", (one.action().to_string(), one.prior(), one.visits(), one.value()))
    };
    let candidates = report.candidates().iter().map(candidate).collect::<PyResult<Vec<_>>>()?;
    result(py, "Report", (report.best().to_string(), report.value(), report.simulations(), candidates))
}

#[pymethods]
impl Session {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn new(
        root: &Object<'_>,
        rules: Given<'_, '_>,
        pieces: Given<'_, '_>,
        among: Option<Vec<Object<'_>>>,
        simulations: Option<u32>,
        memory_mib: u32,
        exploration: f64,
        noise_weight: f64,
        noise_alpha: f64,
        root_flips: &str,
        seed: u64,
    ) -> PyResult<Session> {
        let mut settings = Settings::default();
        (settings.simulations, settings.memory_mib) = (simulations.unwrap_or(u32::MAX), memory_mib);
        (settings.exploration, settings.seed) = (exploration, seed);
        (settings.noise_weight, settings.noise_alpha) = (noise_weight, noise_alpha);
        settings.root_flips = oracle_bindings::banqi::root_flips(root_flips).map_err(raise)?;
        let (session, position) = match root.cast::<Game>() {
            Ok(_) if rules.is_some() || among.is_some() => {
                return Err(invalid(
                    "rules and among are for a Position: a Game has its rules, and sees repetition",
                ));
            }
            Ok(game) => (
                mcts::Session::of_game(&own(&game.try_borrow()?).game, settings),
                Game::position(game.try_borrow()?),
            ),
            Err(_) => {
                let position = *root.cast::<Position>()?.get();
                (
                    mcts::Session::among(
                        &position.0,
                        read_rules(rules)?,
                        settings,
                        mask(among, position.0.size())?,
                    ),
                    position,
                )
            }
        };
        Ok(Session {
            session: session.map_err(raise)?,
            size: position.0.size(),
            pieces: position.pieces_or(pieces)?,
        })
    }

    fn run<'py>(&mut self, py: Python<'py>, seconds: Option<f64>) -> PyResult<Object<'py>> {
        report(py, &limited(py, None, seconds, |limits, _| Ok(self.session.run(&mut limits.control())?))?)
    }

    fn leaves<'py>(&mut self, py: Python<'py>, batch_size: usize) -> PyResult<Bound<'py, PyByteArray>> {
        let leaves = limited(py, None, None, |limits, _| {
            Ok(self.session.leaves(batch_size, self.pieces, &mut limits.control())?)
        })?;
        let bytes: Vec<u8> = leaves.as_flattened().iter().flat_map(|number| number.to_ne_bytes()).collect();
        Ok(PyByteArray::new(py, &bytes))
    }

    fn answer(&mut self, py: Python<'_>, priors: &[u8], values: &[u8]) -> PyResult<()> {
        py.detach(|| self.session.answer(&floats(priors), &floats(values))).map_err(raise)
    }

    fn report<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        report(py, &self.session.report().map_err(raise)?)
    }

    fn policy(&self, temperature: f64) -> PyResult<Vec<f32>> {
        self.session.report().and_then(|report| report.policy(temperature)).map_err(raise)
    }
}
