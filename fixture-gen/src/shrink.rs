//! Making a failing request as small as it can be while it still fails.

use dicechess_protocol::{Op, Request};
use serde_json::{Value, json};

use crate::MOST_UNITS;
use crate::sketch::Sketch;

/// Bounds the time that a slow port can take over one finding.
const MOST_ATTEMPTS: usize = 1_000;

/// Takes the first simpler request that still fails, again and again.
pub fn shrink(mut request: Request, mut still_fails: impl FnMut(&Request) -> bool) -> Request {
    let mut attempts = 0;
    loop {
        let limit = size(&request);
        let smaller = simpler(&request).into_iter().filter(|candidate| size(candidate) < limit);
        let affordable = smaller.filter(|candidate| candidate.units(MOST_UNITS).is_some());
        match affordable.take(MOST_ATTEMPTS - attempts).inspect(|_| attempts += 1).find(&mut still_fails) {
            Some(candidate) => request = candidate,
            None => return request,
        }
    }
}

/// The most pieces on any of its boards, valid or not.
pub fn piece_count(request: &Request) -> usize {
    let count =
        |dfen: &str| dfen.bytes().take_while(|byte| *byte != b' ').filter(u8::is_ascii_alphabetic).count();
    request.queries().iter().filter_map(Request::dfen).map(count).max().unwrap_or(0)
}

/// What shrinking lowers at every step, so that it ends.
fn size(request: &Request) -> impl Ord + use<> {
    let json = request.to_json();
    let number = |key| json[key].as_u64();
    let dfens: Vec<&str> = request.queries().iter().filter_map(Request::dfen).collect();
    let letters: usize = dfens.iter().map(|dfen| dfen.bytes().filter(u8::is_ascii_alphabetic).count()).sum();
    let intricacy = match request.op() {
        Op::Parse => 0,
        Op::TurnPaths => 1,
        Op::Chance | Op::Search | Op::Perft | Op::SharedBudget => 3,
        _ => 2,
    };
    let counters: u64 = dfens
        .iter()
        .flat_map(|dfen| dfen.split(' ').skip(4))
        .filter_map(|n| n.parse::<u32>().ok())
        .map(u64::from)
        .sum();
    let options = ["budget", "stop_after", "candidates"].map(number);
    let moves = ["path", "played"].map(|key| json[key].as_str().map(str::len));
    (intricacy, dfens.len(), number("depth"), letters, counters, moves, options)
}

fn simpler(request: &Request) -> Vec<Request> {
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
    candidates.iter().filter_map(|candidate| Request::from_json(candidate).ok()).collect()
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
        candidates.extend(["parse", "turn_paths", "turn_states"].map(|op| json!({"op": op, "dfen": dfen})));
        if request.op() == Op::SharedBudget {
            candidates.extend([query.to_json(), with(&query.to_json(), "budget", json["budget"].clone())]);
        }
    }
    let rolls_dice = matches!(request.op(), Op::Chance | Op::Search | Op::Perft | Op::KingCaptureRolls);
    if let Some(sketch) = request.dfen().and_then(Sketch::parse).filter(|_| rolls_dice) {
        for position in [sketch.position(), sketch.position().end_turn()] {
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

fn simpler_dfens(dfen: &str) -> Vec<String> {
    let Some(sketch) = Sketch::parse(dfen) else { return simpler_spellings(dfen) };
    let mut sketches = Vec::new();
    let mut edit = |change: &dyn Fn(&mut Sketch)| {
        let mut edited = sketch.clone();
        change(&mut edited);
        sketches.push(edited.to_string());
    };
    // Whole ranks first, so that a full board does not go piece by piece.
    if sketch.piece_count() > 10 {
        (0..8).for_each(|rank| edit(&|edited| edited.board[8 * rank..][..8].fill(None)));
    }
    (0..64)
        .filter(|square| sketch.board[*square].is_some())
        .for_each(|square| edit(&|edited| edited.board[square] = None));
    (0..sketch.dice.len()).for_each(|die| edit(&|edited| _ = edited.dice.remove(die)));
    (0..sketch.targets.len()).for_each(|target| edit(&|edited| _ = edited.targets.remove(target)));
    (0..4).for_each(|right| edit(&|edited| edited.rights[right] = false));
    edit(&|edited| edited.clock = 0);
    edit(&|edited| edited.full_move = 1);
    if sketch.to_string() != dfen {
        sketches.extend(simpler_spellings(dfen));
    }
    sketches
}

/// Edits of a DFEN whose spelling may be what matters. None can add a second fault to an invalid one.
fn simpler_spellings(dfen: &str) -> Vec<String> {
    let fields: Vec<&str> = dfen.split(' ').collect();
    let replacing =
        |index: usize, field: &str| [&fields[..index], &[field], &fields[index + 1..]].concat().join(" ");
    let defaults = (2..fields.len()).zip(["-", "-", "0", "1", "-"]);
    let mut dfens: Vec<String> = defaults.map(|(index, default)| replacing(index, default)).collect();
    let has_targets = fields.get(3).is_some_and(|targets| *targets != "-");
    let ranks: Vec<&str> = fields[0].split('/').collect();
    for (index, rank) in ranks.iter().enumerate() {
        let Some(lone) = Sketch::parse(&format!("8/8/8/8/8/8/8/{rank} w - -")) else { continue };
        let holds_targets = has_targets && (3..=4).contains(&index);
        for file in (0..8)
            .filter(|file| lone.board[*file].is_some_and(|piece| !holds_targets || !b"Pp".contains(&piece)))
        {
            let mut edited = lone.clone();
            edited.board[file] = None;
            let text = edited.to_string();
            let rank = text.split(['/', ' ']).nth(7).expect("a board has eight ranks");
            dfens.push(replacing(0, &[&ranks[..index], &[rank], &ranks[index + 1..]].concat().join("/")));
        }
    }
    dfens
}
