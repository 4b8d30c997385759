//! An answer without what is never compared.

use dicechess_protocol::{Op, Request};
use oracle_wire::difference::{only_keys, refusal_code};
use serde_json::{Value, json};

pub fn normalised(request: &Request, answer: &Value, ordered: bool) -> Value {
    of_query(request, answer, request.budget().is_some(), ordered)
}

fn of_query(query: &Request, answer: &Value, is_budgeted: bool, ordered: bool) -> Value {
    if let Some(code) = refusal_code(answer) {
        return json!({ "error": code });
    }
    let reports_units = is_budgeted && !matches!(query.op(), Op::Search | Op::SharedBudget);
    let units: &[&str] = if reports_units { &["status", "used"] } else { &[] };
    let is_won = query.op() == Op::Successors && answer["king_capture"] == true;
    let results = if is_won { &["king_capture"] } else { result_keys(query.op()) };
    let mut kept = only_keys(answer, &[results, units].concat());
    for (key, value) in kept.as_object_mut().into_iter().flatten() {
        match (key.as_str(), value) {
            // Without order, any king capture is as good as another.
            ("path", capture @ Value::String(_)) if !ordered => *capture = true.into(),
            ("answers", Value::Array(answers)) => {
                for (query, answer) in query.queries().iter().zip(answers) {
                    *answer = of_query(query, answer, true, ordered);
                }
            }
            (key, Value::Array(items)) => {
                for item in items.iter_mut().filter(|item| item.is_object()) {
                    *item = only_keys(
                        item,
                        if key == "turns" { &["path", "dfen", "king_capture"] } else { &["dice", "weight"] },
                    );
                }
                if key == "positions" || (!ordered && matches!(key, "paths" | "turns")) {
                    items.sort_by(|one, other| sort_key(one).cmp(&sort_key(other)));
                }
            }
            _ => {}
        }
    }
    kept
}

fn sort_key(item: &Value) -> [Option<&str>; 3] {
    [item.as_str(), item["path"].as_str(), item["dfen"].as_str()]
}

fn result_keys(op: Op) -> &'static [&'static str] {
    match op {
        Op::Parse | Op::EndTurn => &["dfen"],
        Op::PackFlags => &["flags"],
        Op::TurnPaths => &["paths"],
        Op::TurnStates => &["turns", "total", "stopped_early"],
        Op::NextMoves => &["moves"],
        Op::PlayTurn => &["dfen", "king_capture"],
        Op::KingCapturePath => &["path"],
        Op::KingCaptureRolls => &["rolls"],
        Op::SharedBudget => &["answers"],
        Op::RollClasses => &["classes"],
        Op::Perft => &["nodes"],
        Op::AttackerTypes => &["mask", "rolls"],
        Op::Features => &["material", "passed_pawns", "passed_max_rank", "hanging"],
        Op::Chance => &["numerator", "denominator"],
        Op::Search => &["outcome", "paths", "numerator", "denominator"],
        Op::Successors => &["king_capture", "positions"],
        _ => &["protocol", "name", "ops", "ordered", "budgets"],
    }
}
