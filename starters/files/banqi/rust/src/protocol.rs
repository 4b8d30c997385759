//! The greeting and the ops (section 8 of the specification), answered by asking rules.rs.

use serde_json::{json, Value};

use crate::notation::{read_action, read_bfen, write_action, write_bfen, write_outcome};
use crate::notation::{Action, Game, Outcome};
use crate::refusal::{read_integer, read_string, Refusal};
use crate::rules;

pub fn answer(request: &Value) -> Result<Value, Refusal> {
    let op = read_string(request, "op", None)?;
    let declared = rules::OPS.contains(&op);
    match op {
        "hello" => Ok(hello()),
        "parse" if declared => parse(request),
        "actions" if declared => actions(request),
        "play" if declared => Ok(json!({"bfen": write_bfen(replay(request)?.current())})),
        "outcome" if declared => Ok(json!({"outcome": write_outcome(rules::outcome(&replay(request)?))})),
        "choose" if declared => choose(request),
        _ => Err(Refusal::new("unsupported", format!("this port does not answer {op}"))),
    }
}

fn hello() -> Value {
    json!({
        "protocol": 1,
        "game": "banqi",
        "name": rules::NAME,
        "ops": rules::OPS,
        "ordered": false,
        "rules": [rules::RULES],
        "boards": "any",
    })
}

fn parse(request: &Value) -> Result<Value, Refusal> {
    let position = read_bfen(read_string(request, "bfen", None)?)?;
    Ok(json!({"bfen": write_bfen(&position)}))
}

fn actions(request: &Value) -> Result<Value, Refusal> {
    let game = replay(request)?;
    let mut words = Vec::new();
    for action in legal_actions(&game) {
        words.push(write_action(action, game.current()));
    }
    Ok(json!({"actions": words}))
}

fn choose(request: &Value) -> Result<Value, Refusal> {
    let time_left_ms = read_integer(request, "time_left_ms", 0)?;
    let seed = read_integer(request, "seed", 0)?.unwrap_or(0);
    let game = replay(request)?;
    let legal = legal_actions(&game);
    if legal.is_empty() {
        return Err(Refusal::new("game_over", "the game has ended, or has no action"));
    }
    Ok(json!({"action": write_action(rules::choose(&game, &legal, time_left_ms, seed), game.current())}))
}

/// The game that starts at the request's `bfen`, after its `played`.
fn replay(request: &Value) -> Result<Game, Refusal> {
    let bfen = read_string(request, "bfen", None)?;
    let played = read_string(request, "played", Some(""))?;
    if read_string(request, "rules", Some("standard"))? != rules::RULES {
        return Err(Refusal::new("invalid_request", format!("this port plays only {}", rules::RULES)));
    }
    let mut game = Game { positions: vec![read_bfen(bfen)?], actions: Vec::new() };
    if played.is_empty() {
        return Ok(game);
    }
    for word in played.split(' ') {
        let Some(action) = read_action(word, game.current()).filter(|&action| is_legal(&game, action)) else {
            let message = format!("action {}, {word:?}, is not legal", game.actions.len() + 1);
            return Err(Refusal::new("illegal_action", message));
        };
        game.positions.push(rules::play(game.current(), action));
        game.actions.push(action);
    }
    Ok(game)
}

fn legal_actions(game: &Game) -> Vec<Action> {
    match rules::outcome(game) {
        Outcome::Ongoing => rules::actions(game.current()),
        _ => Vec::new(),
    }
}

fn is_legal(game: &Game, action: Action) -> bool {
    if action.revealed.is_some_and(|piece| !game.current().pool.contains(piece)) {
        return false;
    }
    legal_actions(game).contains(&Action { revealed: None, ..action })
}
