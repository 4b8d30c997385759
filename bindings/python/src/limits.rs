//! What stops a long call: a budget, a deadline, Ctrl-C, or an exception in the caller's function.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use dicechess_optimized::search::SystemClock;
use oracle_bindings::{Limits, duration};
use pyo3::prelude::*;

use crate::convert::whole;
use crate::errors::raise;

/// How often a search lets Python handle signals.
pub const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);
/// For that, the system's clock is read only once in this many checks.
const CLOCK_STRIDE: u32 = 64;

/// A limit on units of work. It is cumulative and sticky, and serves one call at a time.
#[pyclass(module = "dicechess_oracle")]
pub struct Budget(dicechess_optimized::Budget);

#[pymethods]
impl Budget {
    #[new]
    fn new(limit: i128) -> PyResult<Budget> {
        Ok(Budget(dicechess_optimized::Budget::new(whole(limit, "limit")?)))
    }

    /// The units allowed.
    #[getter]
    fn limit(&self) -> u64 {
        self.0.limit()
    }

    /// The units spent so far.
    #[getter]
    fn used(&self) -> u64 {
        self.0.used()
    }

    /// Whether a call has been refused, as all later ones will be.
    #[getter]
    fn exhausted(&self) -> bool {
        self.0.is_exhausted()
    }

    fn __repr__(&self) -> String {
        format!("<Budget: {} of {} used>", self.used(), self.limit())
    }
}

/// The caller's budget, if any, for the length of a call.
pub type Lent<'py> = Option<PyRefMut<'py, Budget>>;

pub fn units<'a>(budget: &'a mut Lent<'_>) -> Option<&'a mut dicechess_optimized::Budget> {
    budget.as_deref_mut().map(|lent| &mut lent.0)
}

/// The first exception that Python raised during a search.
#[derive(Clone, Default)]
pub struct Raised(Arc<OnceLock<PyErr>>);

impl Raised {
    /// Takes the GIL for a call. `None` if this call or an earlier one has raised, or Python is shutting down.
    pub fn call<T>(&self, call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        if self.0.get().is_some() {
            return None;
        }
        Python::try_attach(|py| call(py).map_err(|error| self.0.set(error)).ok()).flatten()
    }

    pub fn pass_on(&self, py: Python<'_>) -> PyResult<()> {
        self.0.get().map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }
}

/// Runs a call without the GIL, under the caller's limits. An exception that is raised meanwhile stops it, and takes
/// the place of its result.
pub fn limited<T: Send>(
    py: Python<'_>,
    mut budget: Lent<'_>,
    seconds: Option<f64>,
    call: impl Send + FnOnce(Limits, &Raised) -> oracle_bindings::Result<T>,
) -> PyResult<T> {
    let (budget, time, raised) = (units(&mut budget), duration(seconds).map_err(raise)?, Raised::default());
    let found = py.detach(|| {
        let (checks, next_signals) = (Cell::new(0), Cell::new(Instant::now() + SIGNAL_INTERVAL));
        let stop = || {
            checks.set((checks.get() + 1) % CLOCK_STRIDE);
            if checks.get() == 0 && Instant::now() >= next_signals.get() {
                next_signals.set(Instant::now() + SIGNAL_INTERVAL);
                raised.call(|py| py.check_signals());
            }
            raised.0.get().is_some()
        };
        call(Limits { budget, time, clock: &SystemClock, stop: &stop }, &raised)
    });
    raised.pass_on(py).and(found.map_err(raise))
}
