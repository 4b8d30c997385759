//! The requests that shrinking tries in the place of one that fails.

use dicechess_fixture_gen::MOST_UNITS;
use dicechess_fixture_gen::setup::Setup;
use dicechess_protocol::{Op, Request};
use serde_json::{Value, json};

use super::simpler_dfens::simpler_dfens;

/// What shrinking lowers at every step, so that it ends.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    /// How far the op is from the rules themselves.
    indirection: u8,
    queries: usize,
    depth: Option<u64>,
    /// Pieces, rights, targets and dice.
    letters: usize,
    /// The sum of the clocks and move numbers.
    counters: u64,
    moves: [Option<usize>; 2],
    options: [Option<u64>; 3],
}

fn size(request: &Request) -> Size {
    let json = request.to_json();
    let dfens: Vec<&str> = request.queries().iter().filter_map(Request::dfen).collect();
    let counters = dfens.iter().flat_map(|dfen| dfen.split(' ').skip(4));
    Size {
        indirection: match request.op() {
            Op::Parse => 0,
            Op::TurnPaths => 1,
            Op::Chance | Op::Search | Op::Perft | Op::SharedBudget => 4,
            Op::Successors => 3,
            _ => 2,
        },
        queries: dfens.len(),
        depth: json["depth"].as_u64(),
        letters: dfens.iter().flat_map(|dfen| dfen.bytes()).filter(u8::is_ascii_alphabetic).count(),
        counters: counters.filter_map(|field| field.parse::<u32>().ok()).map(u64::from).sum(),
        moves: ["path", "played"].map(|key| json[key].as_str().map(str::len)),
        options: ["budget", "stop_after", "candidates"].map(|key| json[key].as_u64()),
    }
}

pub fn simpler(request: &Request) -> Vec<Request> {
    let json = request.to_json();
    let mut candidates = simpler_questions(request, &json);
    let edited = match request {
        Request::SharedBudget { queries, .. } => simpler_queries(queries, &json),
        _ => simpler_keys(&json),
    };
    let slack =
        request.budget().zip(full_cost(&json)).and_then(|(budget, cost)| budget.checked_signed_diff(cost));
    for candidate in edited {
        // A budget fault usually shows only near the exact cost, which the edit has moved.
        let refitted =
            slack.zip(full_cost(&candidate)).map(|(slack, cost)| cost.saturating_add_signed(slack));
        if let Some(budget) = refitted.filter(|_| request.op() != Op::Search) {
            candidates.push(with(&candidate, "budget", budget));
        }
        candidates.push(candidate);
    }
    if let Some(budget) = request.budget() {
        candidates
            .extend([0, 1, budget / 2, budget.saturating_sub(1)].map(|lower| with(&json, "budget", lower)));
    }
    let valid = candidates.iter().filter_map(|candidate| Request::from_json(candidate).ok());
    let limit = size(request);
    valid.filter(|candidate| size(candidate) < limit).collect()
}

fn with(json: &Value, key: &str, value: impl Into<Value>) -> Value {
    let mut json = json.clone();
    json[key] = value.into();
    json
}

fn without(json: &Value, key: &str) -> Option<Value> {
    let mut json = json.clone();
    json.as_object_mut()?.remove(key).map(|_| json)
}

fn full_cost(json: &Value) -> Option<u64> {
    Request::from_json(&with(json, "budget", 2 * MOST_UNITS)).ok()?.units(MOST_UNITS)
}

/// Plainer ops on the same position, where a fault in the rules shows directly.
fn simpler_questions(request: &Request, json: &Value) -> Vec<Value> {
    let mut candidates = Vec::new();
    for query in request.queries() {
        let Some(dfen) = query.dfen() else { continue };
        candidates.extend(
            ["parse", "turn_paths", "turn_states", "successors"].map(|op| json!({"op": op, "dfen": dfen})),
        );
        if request.op() == Op::SharedBudget {
            candidates.extend([query.to_json(), with(&query.to_json(), "budget", json["budget"].clone())]);
        }
    }
    let rolls_dice = matches!(request.op(), Op::Chance | Op::Search | Op::Perft | Op::KingCaptureRolls);
    if let Some(setup) = request.dfen().and_then(Setup::parse).filter(|_| rolls_dice) {
        for position in [setup.position(), setup.position().end_turn()] {
            let rolled =
                position.roll_classes().iter().map(|class| position.with_dice(class.dice()).to_string());
            candidates.extend(rolled.map(|dfen| json!({"op": "turn_paths", "dfen": dfen})));
        }
    }
    candidates
}

fn simpler_queries(queries: &[Request], json: &Value) -> Vec<Value> {
    let all: Vec<Value> = queries.iter().map(Request::to_json).collect();
    let replacing = |index: usize, query: Option<Value>| {
        let mut queries = all.clone();
        queries.splice(index..=index, query);
        with(json, "queries", queries)
    };
    let fewer = (0..all.len()).map(|index| replacing(index, None));
    let edits = all
        .iter()
        .enumerate()
        .flat_map(|(index, query)| simpler_keys(query).into_iter().map(move |edit| (index, edit)));
    fewer.chain(edits.map(|(index, edit)| replacing(index, Some(edit)))).collect()
}

fn simpler_keys(json: &Value) -> Vec<Value> {
    let mut candidates: Vec<Value> =
        ["budget", "stop_after", "candidates"].iter().filter_map(|key| without(json, key)).collect();
    for key in ["depth", "stop_after", "candidates"] {
        candidates.extend(json[key].as_u64().map(|number| with(json, key, number - 1)));
    }
    let dfens = simpler_dfens(json["dfen"].as_str().unwrap_or_default());
    candidates.extend(dfens.iter().map(|dfen| with(json, "dfen", dfen.as_str())));
    for key in ["path", "played"] {
        let moves: Vec<&str> = json[key].as_str().map_or(Vec::new(), |path| path.split(' ').collect());
        for dropped in 0..moves.len() {
            let shorter = with(json, key, [&moves[..dropped], &moves[dropped + 1..]].concat().join(" "));
            // A move can often go only together with its die or its piece.
            candidates.extend(dfens.iter().map(|dfen| with(&shorter, "dfen", dfen.as_str())));
            candidates.push(shorter);
        }
    }
    candidates
}
