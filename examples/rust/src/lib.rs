//! The adapter between the oracle and an engine. The reference engine stands in for yours.

use dicechess_conformance::Check;
use dicechess_conformance::protocol::{Op, Request};
use dicechess_reference as engine;
use serde_json::{Value, json};

/// What the engine can be asked.
pub fn check() -> Check {
    Check::new([Op::TurnPaths, Op::PlayTurn]).unordered().without_budgets()
}

pub fn answer(request: &Request) -> Value {
    let Some(Ok(position)) = request.dfen().map(str::parse::<engine::Position>) else {
        return json!({ "error": "invalid_dfen" });
    };
    match request {
        Request::TurnPaths { .. } => {
            let turns =
                engine::legal_turns(&position, &mut engine::Budget::unlimited()).expect("it has no limit");
            json!({ "paths": Vec::from_iter(turns.iter().map(engine::Turn::path)) })
        }
        Request::PlayTurn { path, .. } => match engine::play_turn(&position, path) {
            Ok(turn) => json!({ "dfen": turn.position().to_string(), "king_capture": turn.captures_king() }),
            Err(_) => json!({ "error": "illegal_turn" }),
        },
        _ => json!({ "error": "unsupported" }),
    }
}
