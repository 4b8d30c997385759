//! Many tree searches that fill one batch.

use banqi_optimized::{Control, Size};
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

use super::learning::{action_count, mark_legal, observe, shape};
use super::mcts::Session;
use crate::convert::{Object, result};
use crate::errors::{invalid, raise};
use crate::games::array;
use crate::learning::require_numpy;

#[pyclass(module = "dicechess_oracle._native_banqi")]
pub struct Batch {
    sessions: Vec<Py<Session>>,
    size: Size,
    /// How many leaves each is waiting for.
    counts: Vec<usize>,
}

impl Batch {
    fn borrowed<'py>(&self, py: Python<'py>) -> PyResult<Vec<PyRefMut<'py, Session>>> {
        let borrow = |session: &Py<Session>| session.bind(py).try_borrow_mut().ok();
        let all: Option<_> = self.sessions.iter().map(borrow).collect();
        all.ok_or_else(|| invalid("a search is in the batch twice, or is in use"))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, sessions: Vec<Py<Session>>) -> PyResult<Batch> {
        require_numpy(py)?;
        let mut batch = Batch { sessions, size: Size::STANDARD, counts: Vec::new() };
        let sizes = Vec::from_iter(batch.borrowed(py)?.iter().map(|session| session.size));
        batch.size = sizes.first().copied().unwrap_or(batch.size);
        if sizes.iter().all(|size| *size == batch.size) {
            Ok(batch)
        } else {
            Err(invalid("the searches' boards differ in size"))
        }
    }

    fn leaves<'py>(&mut self, py: Python<'py>, each: usize) -> PyResult<Option<Object<'py>>> {
        let ([planes, ranks, files], actions) = (shape(self.size), action_count(self.size));
        let (length, mut borrowed) = (planes * ranks * files, self.borrowed(py)?);
        let sessions = Vec::from_iter(borrowed.iter_mut().map(|borrowed| &mut borrowed.session));
        let gathered = py.detach(|| -> oracle_bindings::Result<_> {
            let (mut counts, mut observations, mut masks) = (Vec::new(), Vec::new(), Vec::new());
            for session in sessions {
                let rules = session.rules();
                let leaves = session.leaf_positions(each, &mut Control::new())?;
                counts.push(leaves.len());
                for leaf in leaves {
                    let row = masks.len() / actions;
                    observations.resize((row + 1) * length, 0.0);
                    observe(leaf, rules, true, &mut observations[row * length..]);
                    masks.resize((row + 1) * actions, false);
                    mark_legal(leaf, &mut masks[row * actions..]);
                }
            }
            Ok((counts, observations, masks))
        });
        let (counts, observations, masks) = gathered.map_err(raise)?;
        let rows = counts.iter().sum();
        self.counts = counts;
        let arrays =
            (array(py, [rows, planes, ranks, files], observations), array(py, [rows, actions], masks));
        (rows > 0).then(|| result(py, "Leaves", arrays)).transpose()
    }

    fn answer(
        &mut self,
        py: Python<'_>,
        priors: PyReadonlyArray2<'_, f32>,
        values: PyReadonlyArray1<'_, f32>,
    ) -> PyResult<()> {
        let (rows, actions) = (self.counts.iter().sum(), action_count(self.size));
        if rows == 0 {
            return Err(invalid("no leaves are waiting for priors and values"));
        }
        if priors.as_array().dim() != (rows, actions) || values.as_array().len() != rows {
            return Err(invalid(format!(
                "the batch needs {rows} rows of {actions} priors, and {rows} values"
            )));
        }
        let (mut priors, mut values, mut borrowed) =
            (priors.as_slice()?, values.as_slice()?, self.borrowed(py)?);
        let sessions = Vec::from_iter(borrowed.iter_mut().map(|borrowed| &mut borrowed.session));
        let answered = py.detach(|| {
            // Each search would see this for itself, but only after those before it had gone on.
            let are_within = |numbers: &[f32], least, most| {
                numbers.iter().fold(true, |all, one| all & (least..=most).contains(one))
            };
            if !(are_within(priors, 0.0, f32::MAX) && are_within(values, -1.0, 1.0)) {
                return Err(oracle_bindings::invalid(
                    "priors must be finite and 0 or more, and values from -1 to 1",
                ));
            }
            for (session, count) in
                sessions.into_iter().zip(&mut self.counts).filter(|(_, count)| **count > 0)
            {
                let own = priors
                    .split_off(..*count * actions)
                    .zip(values.split_off(..*count))
                    .expect("they were counted");
                session.answer(own.0, own.1)?;
                *count = 0;
            }
            Ok(())
        });
        answered.map_err(raise)
    }
}
