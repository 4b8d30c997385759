//! `choose` for `serve`: one of the moves that its engine lists, so that a fault shows in play too.

use oracle_arena::{Arena, Listing};
use oracle_harness::hello::CHOOSE;
use serde_json::{Value, json};

/// `reply_to` answers a line with any other op.
pub fn reply<G: Arena>(line: &[u8], reply_to: &mut impl FnMut(&[u8]) -> Option<String>) -> Option<String> {
    let reply = reply_to(line)?;
    // Most lines are read only once.
    let is_concerned = || reply.len() < 1000 && (reply.contains("unsupported") || reply.contains("\"ops\""));
    let Some(listing) = G::LISTING.filter(|_| is_concerned()) else { return Some(reply) };
    let mut request: Value = serde_json::from_slice(line).unwrap_or_default();
    match request["op"].as_str() {
        Some("hello") => Some(reply.replacen("\"ops\":[", &format!("\"ops\":[\"{CHOOSE}\","), 1)),
        Some(CHOOSE) => {
            request["op"] = json!(listing.op);
            request.as_object_mut()?.remove("budget");
            let listed = serde_json::from_str(&reply_to(request.to_string().as_bytes())?).ok()?;
            let mut answer = choose::<G>(&request, listed, &listing);
            if let Some(id) = request.get("id") {
                answer["id"] = id.clone();
            }
            Some(answer.to_string())
        }
        _ => Some(reply),
    }
}

fn choose<G: Arena>(request: &Value, listed: Value, listing: &Listing) -> Value {
    let [seed, time] = ["seed", "time_left_ms"].map(|key| request.get(key).map_or(Some(0), Value::as_u64));
    let Some((seed, _)) = seed.zip(time) else {
        return json!({ "error": "invalid_request", "message": "`seed` and `time_left_ms` are integers, 0 or more" });
    };
    match (listed[listing.key].as_array().map(Vec::as_slice), listing.pass) {
        (None, _) => listed,
        (Some([]), Some(pass)) => json!({ G::MOVE_KEY: pass }),
        (Some([]), None) => json!({ "error": "game_over", "message": "the game is over" }),
        (Some(moves), _) => json!({ G::MOVE_KEY: moves[(seed % moves.len() as u64) as usize] }),
    }
}
