//! What stops a long call: a budget, a deadline, Ctrl-C, or an exception in the caller's function.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dicechess_optimized::search::{Clock, Control, SystemClock};
use pyo3::prelude::*;

use crate::convert::whole;
use crate::errors::invalid;

/// How often a search lets Python handle signals.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);
/// With no deadline, the system's clock is read only once in this many checks.
const UNTIMED_STRIDE: u32 = 64;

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

pub fn duration(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    seconds
        .map(Duration::try_from_secs_f64)
        .transpose()
        .map_err(|_| invalid("seconds must be a finite number, 0 or more"))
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

    pub fn check(&self, py: Python<'_>) -> PyResult<()> {
        self.0.get().map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }
}

/// A clock that jumps to the end of time once Python has raised, which cancels any search.
pub struct Watch {
    pub raised: Raised,
    time: Option<Duration>,
    checks: Cell<u32>,
    next_signals: Cell<Duration>,
}

impl Watch {
    /// Runs a search without the GIL. An exception raised meanwhile replaces its result.
    pub fn run<T: Send>(
        py: Python<'_>,
        time: Option<Duration>,
        search: impl Send + FnOnce(&Watch) -> T,
    ) -> PyResult<T> {
        let raised = Raised::default();
        let found = py.detach(|| {
            let next_signals = Cell::new(SystemClock.now() + SIGNAL_INTERVAL);
            search(&Watch { raised: raised.clone(), time, checks: Cell::new(0), next_signals })
        });
        raised.check(py).and(Ok(found))
    }

    pub fn control(&self) -> Control<'_> {
        Control::new().with_timeout(self, self.time.unwrap_or(Duration::MAX))
    }
}

impl Clock for Watch {
    fn now(&self) -> Duration {
        if self.raised.0.get().is_some() {
            return Duration::MAX;
        }
        self.checks.set((self.checks.get() + 1) % UNTIMED_STRIDE);
        if self.time.is_none() && self.checks.get() != 0 {
            return Duration::ZERO;
        }
        let now = SystemClock.now();
        if now >= self.next_signals.get() {
            self.next_signals.set(now + SIGNAL_INTERVAL);
            self.raised.call(|py| py.check_signals());
        }
        now
    }
}
