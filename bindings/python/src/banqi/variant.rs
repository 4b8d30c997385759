//! A board's size, a set of pieces and rules, each in the forms that a caller may give.

use banqi_optimized::{self as engine, Kind, PieceSet, Rules, Size};
use banqi_words::reading;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::convert::{Object, Reduced, from_json, joined, to_json};
use crate::errors::invalid;

/// An argument that is None for the standard game's.
pub type Given<'a, 'py> = Option<&'a Object<'py>>;

/// "8x4" or (8, 4).
pub fn read_size(given: Given<'_, '_>) -> PyResult<Size> {
    given.map_or(Ok(Size::STANDARD), |given| reading::size(&joined(given, "x")?).map_err(invalid))
}

/// Letters or seven counts.
pub fn read_pieces(given: Given<'_, '_>) -> PyResult<PieceSet> {
    given.map_or(Ok(PieceSet::STANDARD), |given| reading::pieces(&joined(given, " ")?).map_err(invalid))
}

/// A preset's name or the six options.
pub fn read_rules(given: Given<'_, '_>) -> PyResult<Rules> {
    given.map_or(Ok(Rules::STANDARD), |given| Ok(read_named_rules(given)?.into()))
}

pub fn read_named_rules(given: &Object<'_>) -> PyResult<banqi_protocol::Rules> {
    let text: String = if given.is_instance_of::<PyString>() {
        given.extract()?
    } else {
        to_json(&given.py().get_type::<PyDict>().call1((given,))?)?
    };
    reading::rules(&text).map_err(invalid)
}

/// The six options, as the protocol names them.
pub fn options(py: Python<'_>, rules: Rules) -> PyResult<Object<'_>> {
    let options = banqi_protocol::Options::from(oracle_bindings::game::banqi::named(rules));
    from_json(py, &serde_json::to_string(&options).map_err(invalid)?)
}

/// A board, the pieces that fill it, and rules. Each is by default the standard game's.
///
/// `size` is (files, ranks) or "8x4". `pieces` are one colour's, as letters or as seven counts in the order
/// KGMRNCP. `rules` is a preset's name or a dict of all six options.
#[pyclass(module = "dicechess_oracle.banqi", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Variant(pub engine::Variant);

impl Variant {
    pub fn or_standard(given: Option<&Variant>) -> engine::Variant {
        given.map_or(engine::Variant::STANDARD, |variant| variant.0)
    }

    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.size(), self.pieces(py)?, self.rules(py)?).into_pyobject(py)
    }
}

#[pymethods]
impl Variant {
    #[new]
    #[pyo3(signature = (size = None, pieces = None, rules = None))]
    fn new(size: Given<'_, '_>, pieces: Given<'_, '_>, rules: Given<'_, '_>) -> PyResult<Variant> {
        engine::Variant::new(read_size(size)?, read_pieces(pieces)?, read_rules(rules)?)
            .map(Variant)
            .map_err(invalid)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Variant{}", self.arguments(py)?.repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, Bound<'py, PyTuple>>> {
        Ok((py.get_type::<Variant>(), self.arguments(py)?))
    }

    /// The files and the ranks.
    #[getter]
    fn size(&self) -> (u8, u8) {
        (self.0.size().files(), self.0.size().ranks())
    }

    /// How many of each of KGMRNCP a colour has.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, Kind::ALL.map(|kind| self.0.pieces().count(kind)))
    }

    /// The six options.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        options(py, self.0.rules())
    }
}
