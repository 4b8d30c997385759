//! The greeting and the ops (section 10 of the specification), answered by asking rules.rs.

use serde_json::{json, Value};

use crate::notation::{read_dfen, write_dfen, write_path, Move, Position};
use crate::refusal::{read_integer, read_string, Refusal};
use crate::rules;

pub fn answer(request: &Value) -> Result<Value, Refusal> {
    let op = read_string(request, "op", None)?;
    let declared = rules::OPS.contains(&op);
    match op {
        "hello" => Ok(hello()),
        "parse" if declared => Ok(json!({"dfen": write_dfen(&read_position(request)?)})),
        "turn_paths" if declared => turn_paths(request),
        "turn_states" if declared => turn_states(request),
        "play_turn" if declared => play_turn(request),
        "choose" if declared => choose(request),
        _ => Err(Refusal::new("unsupported", format!("this port does not answer {op}"))),
    }
}

fn hello() -> Value {
    json!({"protocol": 1, "name": rules::NAME, "ops": rules::OPS, "ordered": false, "budgets": false})
}

fn turn_paths(request: &Value) -> Result<Value, Refusal> {
    let position = read_position(request)?;
    let paths: Vec<String> = rules::turn_paths(&position).iter().map(|path| write_path(path)).collect();
    Ok(json!({"paths": paths}))
}

fn turn_states(request: &Value) -> Result<Value, Refusal> {
    let stop_after = read_integer(request, "stop_after", 1)?.unwrap_or(u64::MAX);
    let stop_after = usize::try_from(stop_after).unwrap_or(usize::MAX);
    let position = read_position(request)?;
    let paths = rules::turn_paths(&position);
    let mut turns = Vec::new();
    for path in paths.iter().take(stop_after) {
        let mut turn = state_after(&position, path);
        turn["path"] = write_path(path).into();
        turns.push(turn);
    }
    Ok(json!({"turns": turns, "total": paths.len(), "stopped_early": turns.len() == stop_after}))
}

fn play_turn(request: &Value) -> Result<Value, Refusal> {
    let text = read_string(request, "path", None)?;
    let position = read_position(request)?;
    let mut paths = rules::turn_paths(&position);
    if paths.is_empty() {
        // The empty path, a pass, is legal only when no turn is.
        paths.push(Vec::new());
    }
    match paths.iter().find(|path| write_path(path) == text) {
        Some(path) => Ok(state_after(&position, path)),
        None => Err(Refusal::new("illegal_turn", format!("{text:?} is not a legal turn"))),
    }
}

fn choose(request: &Value) -> Result<Value, Refusal> {
    let time_left_ms = read_integer(request, "time_left_ms", 0)?;
    let seed = read_integer(request, "seed", 0)?.unwrap_or(0);
    let position = read_position(request)?;
    let paths = rules::turn_paths(&position);
    if paths.is_empty() {
        return Ok(json!({"path": ""}));
    }
    Ok(json!({"path": write_path(&rules::choose(&position, &paths, time_left_ms, seed))}))
}

fn state_after(position: &Position, path: &[Move]) -> Value {
    let (after, king_capture) = rules::play_turn(position, path);
    json!({"dfen": write_dfen(&after), "king_capture": king_capture})
}

fn read_position(request: &Value) -> Result<Position, Refusal> {
    read_dfen(read_string(request, "dfen", None)?)
}
