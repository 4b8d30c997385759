//! Playing Banqi's actions as a caller writes them, and why one is refused.

use banqi_optimized::{Action, Game, PlayError, Position, Recorded, Rules, Size};
use banqi_words::legality::why_illegal;
use banqi_words::reading::{self, Written};

use crate::error::{Code, Error, Result};

pub fn several(text: &str, size: Size) -> Result<Vec<Written>> {
    reading::actions(text, size).map_err(|error| Code::IllegalAction.because(error))
}

pub fn one(text: &str, size: Size) -> Result<Written> {
    match several(text, size)?[..] {
        [one] => Ok(one),
        _ => Err(Code::IllegalAction.because("expected one action, such as a1b1, c3c3 or c3=G")),
    }
}

/// The test of whether an action is in a list; with no list, all are.
pub fn mask(among: Option<Vec<String>>, size: Size) -> Result<impl Send + Fn(Action) -> bool + use<>> {
    let read = |texts: Vec<String>| {
        texts.iter().map(|text| Ok(one(text, size)?.action)).collect::<Result<Vec<Action>>>()
    };
    let listed = among.map(read).transpose()?;
    Ok(move |action| listed.as_ref().is_none_or(|listed| listed.contains(&action)))
}

pub(crate) fn recorded(written: Written) -> Result<Recorded> {
    let square = written.action.from();
    let advice = format!(
        "the flip of {square} must say what it reveals, such as {square}=G, or be played with a seed"
    );
    written.recorded().ok_or_else(|| Code::IllegalAction.because(advice))
}

fn unrevealed(written: Written) -> Result<Action> {
    match written.revealed {
        None => Ok(written.action),
        Some(_) => Err(Code::IllegalAction.because(format!("{written} says what it reveals: use play"))),
    }
}

fn refusal(game: &Game, written: Written, error: &PlayError) -> Error {
    let reason = why_illegal(game, written).map_or_else(|| error.to_string(), |why| why.reason);
    let code =
        if matches!(error, PlayError::GameOver(_)) { Code::ActionAfterTheEnd } else { Code::IllegalAction };
    code.because(format!("{written}: {reason}"))
}

/// A position alone knows no limit, so none may be given as the reason.
fn refusal_on(position: &Position, written: Written, error: &PlayError) -> Error {
    let unlimited = banqi_protocol::Rules::from(banqi_protocol::Options::default());
    refusal(&Game::new(*position, unlimited.into()), written, error)
}

pub fn after(position: &Position, action: &str, rules: Rules) -> Result<Position> {
    let written = one(action, position.size())?;
    position.play(recorded(written)?, &rules).map_err(|error| refusal_on(position, written, &error))
}

pub fn after_seeded(
    position: &Position,
    action: &str,
    rules: Rules,
    seed: u64,
) -> Result<(Position, Recorded)> {
    let written = one(action, position.size())?;
    position
        .play_seeded(unrevealed(written)?, &rules, seed)
        .map_err(|error| refusal_on(position, written, &error))
}

/// Plays all the actions, or none. The seed decides what a flip reveals, unless it says.
pub fn play(game: &mut Game, actions: &[Written], seed: u64) -> Result<()> {
    // One refusal changes nothing, so a single action needs no copy of the history.
    let mut copy = (actions.len() > 1).then(|| game.clone());
    let played = copy.as_mut().unwrap_or(game);
    for &written in actions {
        let went = match written.recorded() {
            Some(recorded) => played.play(recorded),
            None => played.play_seeded(written.action, seed).map(drop),
        };
        went.map_err(|error| refusal(played, written, &error))?;
    }
    if let Some(copy) = copy {
        *game = copy;
    }
    Ok(())
}

pub fn play_seeded(game: &mut Game, action: &str, seed: u64) -> Result<Recorded> {
    let written = one(action, game.position().size())?;
    game.play_seeded(unrevealed(written)?, seed).map_err(|error| refusal(game, written, &error))
}
