//! Many games, stepped together.

use numpy::ndarray::{Array, Dimension, IntoDimension};
use numpy::{Element, PyArray, PyReadonlyArray1};
use oracle_bindings::game::{MOST_SEED, stream};
use oracle_bindings::{Error, Result};
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use rand::Rng;

use crate::convert::{Object, result};
use crate::errors::{invalid, raise};
use crate::game::BaseGame;
use crate::learning::{Learning, require_numpy};

/// The arrays of so many games take 0.7 GB.
const MOST_GAMES: usize = 65_536;

/// `count` games from the start of `game` and by its rules. Its seed decides the luck of them all.
///
/// A game that ends is at once begun anew. `games[i]` is a copy of one as it stands.
#[pyclass(module = "dicechess_oracle", sequence, generic)]
pub struct Games {
    first: Box<dyn Learning>,
    games: Vec<Box<dyn Learning>>,
    /// The seeds of the games to come.
    seeds: oracle_arena::Random,
}

/// It takes over the numbers' memory.
pub fn array<T: Element, D: Dimension>(
    py: Python<'_>,
    shape: impl IntoDimension<Dim = D>,
    numbers: Vec<T>,
) -> Bound<'_, PyArray<T, D>> {
    let array = Array::from_shape_vec(shape.into_dimension(), numbers).expect("they fill the shape");
    PyArray::from_owned_array(py, array)
}

/// What a step has given each game.
struct Ends {
    rewards: Vec<f32>,
    ended: Vec<bool>,
}

impl Games {
    fn begin_all(&mut self, count: usize) -> Result<()> {
        self.seeds = stream(self.first.seed(), u64::MAX);
        self.games = (0..count)
            .map(|_| self.first.restarted(self.seeds.next_u64() & MOST_SEED))
            .collect::<Result<_>>()?;
        Ok(())
    }

    fn play(&mut self, actions: &[i64]) -> Result<Ends> {
        for (index, (game, &action)) in self.games.iter().zip(actions).enumerate() {
            if !usize::try_from(action).is_ok_and(|number| game.is_legal(number)) {
                let tried = usize::try_from(action).map(|number| game.copied().play_number(number));
                let Error { code, message } = tried
                    .ok()
                    .and_then(Result::err)
                    .unwrap_or_else(|| oracle_bindings::invalid("an action's number is 0 or more"));
                return Err(code.because(format!("game {index}: {message}")));
            }
        }
        let mut ends =
            Ends { rewards: Vec::with_capacity(2 * actions.len()), ended: Vec::with_capacity(actions.len()) };
        for (game, &action) in self.games.iter_mut().zip(actions) {
            game.play_number(action as usize)?;
            ends.rewards.extend(game.rewards());
            ends.ended.push(game.result().is_some());
            if game.result().is_some() {
                *game = self.first.restarted(self.seeds.next_u64() & MOST_SEED)?;
            }
        }
        Ok(ends)
    }

    /// Changes the games and observes them, without the GIL.
    fn after<'py>(
        &mut self,
        py: Python<'py>,
        change: impl Send + FnOnce(&mut Games) -> Result<Ends>,
    ) -> PyResult<Object<'py>> {
        let ([planes, ranks, files], actions, count) =
            (self.first.shape(), self.first.action_count(), self.games.len());
        let length = planes * ranks * files;
        let seen = py.detach(|| -> Result<_> {
            let ends = change(self)?;
            let (mut observations, mut masks) =
                (Vec::with_capacity(count * length), Vec::with_capacity(count * actions));
            // Each is cleared just before it is filled, while it is in the cache.
            for (index, game) in self.games.iter().enumerate() {
                observations.resize((index + 1) * length, 0.0);
                game.observe(game.player(), &mut observations[index * length..]);
                masks.resize((index + 1) * actions, false);
                game.mark_legal(&mut masks[index * actions..]);
            }
            Ok((
                observations,
                masks,
                Vec::from_iter(self.games.iter().map(|game| game.player() as i64)),
                ends,
            ))
        });
        let (observations, masks, players, Ends { rewards, ended }) = seen.map_err(raise)?;
        let fields = (
            array(py, [count, planes, ranks, files], observations),
            array(py, [count, actions], masks),
            array(py, count, players),
            array(py, [count, 2], rewards),
            array(py, count, ended),
        );
        result(py, "Step", fields)
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(py: Python<'_>, game: &BaseGame, count: i128) -> PyResult<Games> {
        require_numpy(py)?;
        if game.0.has_begun() || game.0.result().is_some() {
            return Err(invalid("give a game in which nothing has been played, and that is not over"));
        }
        let count = usize::try_from(count).ok().filter(|count| (1..=MOST_GAMES).contains(count));
        let count = count.ok_or_else(|| invalid(format!("count must be from 1 to {MOST_GAMES}")))?;
        let mut games = Games { first: game.0.copied(), games: Vec::new(), seeds: stream(0, 0) };
        games.begin_all(count).map_err(raise)?;
        Ok(games)
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, index: isize) -> PyResult<Object<'py>> {
        let from_start =
            if index < 0 { self.games.len().checked_add_signed(index) } else { Some(index as usize) };
        let game = from_start.and_then(|index| self.games.get(index));
        game.ok_or_else(|| PyIndexError::new_err("there is no such game"))?.copied().into_object(py)
    }

    /// Goes back to the first games, and gives what their movers see.
    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        let count = self.games.len();
        self.after(py, |games| {
            games.begin_all(count).map(|()| Ends { rewards: vec![0.0; 2 * count], ended: vec![false; count] })
        })
    }

    /// Plays one action in each game, by its number. If any is illegal, none is played.
    fn step<'py>(&mut self, py: Python<'py>, actions: &Object<'_>) -> PyResult<Object<'py>> {
        let actions: Vec<i64> = match actions.extract::<PyReadonlyArray1<i64>>() {
            Ok(array) => array.as_array().to_vec(),
            Err(_) => actions.extract().map_err(|_| PyTypeError::new_err("give an integer for each game"))?,
        };
        if actions.len() != self.games.len() {
            return Err(invalid(format!(
                "there are {} games and {} actions",
                self.games.len(),
                actions.len()
            )));
        }
        self.after(py, |games| games.play(&actions))
    }
}
