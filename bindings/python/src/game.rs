//! What a game of either kind can do. Each game's own class adds the rest.

use numpy::{PyArray1, PyArray3};
use oracle_bindings::game::Playing;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyType};

use crate::convert::{Object, from_json, joined, result};
use crate::dicechess::Turn;
use crate::errors::{invalid, raise};
use crate::games::array;
use crate::learning::{Learning, Symmetry, require_numpy};

/// What the Game of Dice Chess and that of Banqi have in common.
#[pyclass(module = "dicechess_oracle._native", subclass)]
pub struct BaseGame(pub Box<dyn Learning>);

impl BaseGame {
    pub fn of<G: Playing>(&self) -> &G {
        (&*self.0 as &dyn Playing).of()
    }

    pub fn of_mut<G: Playing>(&mut self) -> &mut G {
        (&mut *self.0 as &mut dyn Playing).of_mut()
    }
}

pub enum Given {
    Number(usize),
    Text(String),
}

impl Given {
    /// Text, a number, a `Turn` or a list.
    pub fn read(given: &Object<'_>) -> PyResult<Given> {
        if let Ok(text) = given.cast::<PyString>() {
            return text.extract().map(Given::Text);
        }
        Ok(match (given.extract::<i64>(), given.cast::<Turn>()) {
            (Ok(number), _) => {
                usize::try_from(number).map_or_else(|_| Given::Text(number.to_string()), Given::Number)
            }
            (_, Ok(turn)) => Given::Text(turn.get().path.clone()),
            _ => Given::Text(joined(given, " ")?),
        })
    }

    pub fn text(self, game: &dyn Learning) -> oracle_bindings::Result<String> {
        match self {
            Given::Number(number) => game.action_name(number),
            Given::Text(text) => Ok(text),
        }
    }
}

#[pymethods]
impl BaseGame {
    fn __copy__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.copied().into_object(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__<'py>(&self, py: Python<'py>, _memo: &Object<'_>) -> PyResult<Object<'py>> {
        self.__copy__(py)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyType>, (Object<'py>,), String)> {
        let game = this.try_borrow()?;
        Ok((this.get_type(), (game.record(this.py())?,), game.0.unrecorded()))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.0.restore(state).map_err(raise)
    }

    /// It decides the dice or the flips, and `random_turn`. A copy of the game has the same luck.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// Who is to move: 0 for the player who moves first from the usual start, or 1.
    #[getter]
    fn player(&self) -> usize {
        self.0.player()
    }

    /// "ongoing", "draw", or the winner's colour.
    #[getter]
    fn outcome(&self) -> String {
        self.0.outcome()
    }

    /// Why the game has ended, in words, or None.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.ending()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.result().is_some()
    }

    /// The letter on each square that is not empty, in the middle of a turn too.
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.board().into_py_dict(py)
    }

    /// The legal actions; none once the game has ended. Those of Dice Chess are micro-moves, or "pass".
    fn actions(&self) -> Vec<String> {
        self.0.actions()
    }

    /// Plays an action by its number, or one or more as text or a list, all or none.
    ///
    /// In Dice Chess they are of one turn, and once that is whole the next dice are rolled. In Banqi a flip may
    /// say what it reveals, as "c3=G", and otherwise the seed does.
    fn play(&mut self, actions: &Object<'_>) -> PyResult<()> {
        match Given::read(actions)? {
            Given::Number(number) => self.0.play_number(number),
            Given::Text(text) => self.0.play(&text),
        }
        .map_err(raise)
    }

    /// A legal turn to `play`, or the rest of one, with the same chance for each.
    fn random_turn(&mut self) -> PyResult<String> {
        self.0.random_turn().map_err(raise)
    }

    /// Takes back the last action of Banqi, or the last `play` of Dice Chess.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().map_err(raise)
    }

    /// The game as a dict, which the constructor takes back. `replay` reads its JSON.
    fn record<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        from_json(py, &self.0.record())
    }

    /// Planes by ranks by files of 32-bit floats, from the side of `player`: by default the mover's.
    #[pyo3(signature = (player = None))]
    fn observation<'py>(&self, py: Python<'py>, player: Option<i64>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        require_numpy(py)?;
        let player = match player {
            None => self.0.player(),
            Some(player @ (0 | 1)) => player as usize,
            Some(_) => return Err(invalid("a player is 0 or 1")),
        };
        let shape = self.0.shape();
        let mut planes = vec![0.0; shape.iter().product()];
        self.0.observe(player, &mut planes);
        Ok(array(py, shape, planes))
    }

    /// A boolean for each action number: whether it is legal.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        require_numpy(py)?;
        let mut mask = vec![false; self.0.action_count()];
        self.0.mark_legal(&mut mask);
        Ok(PyArray1::from_vec(py, mask))
    }

    /// For players 0 and 1: 1 for a win, -1 for a loss, and otherwise 0.
    fn rewards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<f32>>> {
        require_numpy(py).map(|()| PyArray1::from_slice(py, &self.0.rewards()))
    }

    /// The number that an action has for the mover, whether or not it is legal.
    fn action_number(&self, action: &str) -> PyResult<usize> {
        self.0.action_number(action).map_err(raise)
    }

    /// The action that has this number for the mover.
    fn action_name(&self, number: i128) -> PyResult<String> {
        self.0.action_name(crate::convert::whole(number, "number")?).map_err(raise)
    }

    /// The ways to turn or mirror the board that leave the rest of this game the same, the identity first.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        require_numpy(py)?;
        let indices = |numbers: Vec<usize>| Vec::from_iter(numbers.into_iter().map(|number| number as i64));
        let ([_, ranks, files], count) = (self.0.shape(), self.0.action_count());
        let arrays = |one: Symmetry| {
            (array(py, [ranks, files], indices(one.squares)), array(py, count, indices(one.actions)))
        };
        self.0.symmetries().into_iter().map(|one| result(py, "Symmetry", arrays(one))).collect()
    }
}
