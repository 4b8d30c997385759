//! Actions as a caller gives them, and why one is refused.

use banqi_explain::legality::why_illegal;
use banqi_explain::player;
use banqi_explain::reading::{self, Misread, Written};
use banqi_optimized::{Action, Game, PlayError, Recorded, Size};
use pyo3::prelude::*;

use crate::convert::{Object, joined, word};
use crate::errors::{GameOverError, IllegalActionError};

fn misread(error: Misread) -> PyErr {
    IllegalActionError::new_err(error.0)
}

/// One action, as text or by its number.
pub fn one(given: &Object<'_>, size: Size) -> PyResult<Written> {
    player::action(&word(given)?, size).map_err(misread)
}

/// One action, or several in the order of play, as text or a list.
pub fn sequence(given: &Object<'_>, size: Size) -> PyResult<Vec<Written>> {
    reading::actions(&word(given).or_else(|_| joined(given, " "))?, size).map_err(misread)
}

/// The test of whether an action is in a list; with no list, all are.
pub fn mask(among: Option<Vec<Object<'_>>>, size: Size) -> PyResult<impl Send + Fn(Action) -> bool + use<>> {
    let read_all = |among: Vec<Object<'_>>| -> PyResult<Vec<Action>> {
        among.iter().map(|given| Ok(one(given, size)?.action)).collect()
    };
    let listed = among.map(read_all).transpose()?;
    Ok(move |action| listed.as_ref().is_none_or(|listed| listed.contains(&action)))
}

/// For `play`, which does not choose what a flip reveals.
pub fn recorded(written: Written) -> PyResult<Recorded> {
    written.recorded().ok_or_else(|| {
        let square = written.action.from();
        IllegalActionError::new_err(format!(
            "the flip of {square} must say what it reveals, such as {square}=G; or use play_seeded"
        ))
    })
}

/// For `play_seeded`, which does.
pub fn unrevealed(written: Written) -> PyResult<Action> {
    match written.revealed {
        None => Ok(written.action),
        Some(_) => Err(IllegalActionError::new_err(format!("{written} says what it reveals: use play"))),
    }
}

pub fn refusal(game: &Game, written: Written, error: &PlayError) -> PyErr {
    let reason = why_illegal(game, written)
        .map_or_else(|| error.to_string(), |why| format!("{written}: {}", why.reason));
    match error {
        PlayError::GameOver(_) => GameOverError::new_err(reason),
        _ => IllegalActionError::new_err(reason),
    }
}
