//! Section 8: from a request to its answer.

use serde_json::{Map, Value, json};

use crate::Fault::*;
use crate::context::Context;
use crate::ending::Ending;
use crate::game::{self, Game};
use crate::position::{Colour, Position, STANDARD_SET};
use crate::refusal::{Refusal, Result};
use crate::rules::Rules;
use crate::search::Search;
use crate::{actions, perft, read, seeded, state, write};

const OPS: [&str; 10] = [
    "hello",
    "parse",
    "actions",
    "play",
    "outcome",
    "perft",
    "value",
    "scores",
    "test_position",
    "pack_state",
];

pub fn answer(context: &mut Context, request: &Value) -> Result<Value> {
    let op = request["op"].as_str().ok_or(Refusal::InvalidRequest("`op` must be a string"))?;
    let (key, value): (&str, Value) = match op {
        "hello" => return Ok(hello()),
        "parse" => ("bfen", write::bfen(context, &position(context, request)?).into()),
        "actions" => ("actions", list_actions(context, request)?.into()),
        "play" => {
            let game = replay(context, request, None)?;
            ("bfen", write::bfen(context, &game.position).into())
        }
        "outcome" => ("outcome", outcome(context, request)?.into()),
        "perft" => {
            let depth = depth(request, 1)?;
            let position = position(context, request)?;
            context.look_ahead(&position, depth);
            ("nodes", perft::perft(context, &position, depth)?.into())
        }
        "value" => ("value", value(context, request)?.into()),
        "scores" => ("scores", scores(context, request)?.into()),
        "test_position" => {
            let seed =
                request["seed"].as_u64().ok_or(Refusal::InvalidRequest("`seed` must be at least 0"))?;
            let revealed = request["revealed"]
                .as_u64()
                .ok_or(Refusal::InvalidRequest("`revealed` must be at least 0"))?;
            let position = seeded::test_position(context, position(context, request)?, seed, revealed)?;
            ("bfen", write::bfen(context, &position).into())
        }
        "pack_state" => {
            let set =
                set(&request["pieces"]).ok_or(Refusal::InvalidRequest("`pieces` must be seven counts"))?;
            ("state", state::pack(context, &position(context, request)?, set)?.into())
        }
        _ => return Err(Refusal::Unsupported),
    };
    Ok(Value::Object(Map::from_iter([(key.to_owned(), value)])))
}

fn hello() -> Value {
    json!({
        "protocol": 1, "game": "banqi", "name": "banqi-faulty", "ops": OPS,
        "ordered": true, "rules": "any", "boards": "any",
    })
}

fn position(context: &Context, request: &Value) -> Result<Position> {
    read::bfen(context, request["bfen"].as_str().ok_or(Refusal::InvalidRequest("`bfen` must be a string"))?)
}

fn depth(request: &Value, least: u64) -> Result<u64> {
    let depth = request["depth"].as_u64().filter(|&depth| depth >= least);
    depth.ok_or(Refusal::InvalidRequest("`depth` is missing or too small"))
}

fn is_dynamic(request: &Value) -> Result<bool> {
    match request["evaluation"].as_str() {
        Some("static") => Ok(false),
        Some("dynamic") => Ok(true),
        _ => Err(Refusal::InvalidRequest("`evaluation` must be \"static\" or \"dynamic\"")),
    }
}

fn set(pieces: &Value) -> Option<[u32; 7]> {
    if pieces.is_null() {
        return Some(STANDARD_SET);
    }
    let counts = pieces.as_array()?.iter().map(|count| count.as_u64()?.try_into().ok());
    counts.collect::<Option<Vec<u32>>>()?.try_into().ok()
}

/// The request's game. `depth` is how far past it the answer looks, or none if the answer shows the counters.
fn replay(context: &mut Context, request: &Value, depth: Option<u64>) -> Result<Game> {
    context.rules = Rules::from_json(&request["rules"])
        .ok_or(Refusal::InvalidRequest("`rules` must be a preset or six options"))?;
    let played = match &request["played"] {
        Value::Null => "",
        played => played.as_str().ok_or(Refusal::InvalidRequest("`played` must be a string"))?,
    };
    let start = position(context, request)?;
    if let Some(depth) = depth {
        context.look_ahead(&start, depth.saturating_add(game::words(played).count() as u64));
    }
    Game::replay(context, start, played)
}

fn list_actions(context: &mut Context, request: &Value) -> Result<Vec<String>> {
    let game = replay(context, request, Some(0))?;
    if game.ending(context).is_some() && !context.has(ActionsAfterEnd) {
        return Ok(Vec::new());
    }
    let actions = actions::listed(context, &game.position);
    Ok(actions.into_iter().map(|action| write::action(&game.position, action)).collect())
}

fn outcome(context: &mut Context, request: &Value) -> Result<&'static str> {
    let game = replay(context, request, Some(0))?;
    let mover_has_won = match game.ending(context) {
        None => return Ok("ongoing"),
        Some(Ending::Drawn) => return Ok("draw"),
        Some(ending) => (ending == Ending::Won) != context.has(LoserNamed),
    };
    let mover_is_red = game.position.side != Some(Colour::Black);
    Ok(if mover_is_red == mover_has_won { "red" } else { "black" })
}

fn value(context: &mut Context, request: &Value) -> Result<String> {
    let (depth, is_dynamic) = (depth(request, 0)?, is_dynamic(request)?);
    let game = replay(context, request, Some(depth))?;
    let ending = game.ending(context).filter(|_| !(depth == 0 && context.has(DepthZeroIgnoresEnd)));
    if ending.is_some() && !context.has(EndedGameSearched) {
        return Err(Refusal::GameOver);
    }
    Search::new(context, game.position, depth, is_dynamic)?.root_value(ending)
}

fn scores(context: &mut Context, request: &Value) -> Result<Map<String, Value>> {
    let (depth, is_dynamic) = (depth(request, 1)?, is_dynamic(request)?);
    let game = replay(context, request, Some(depth))?;
    if game.ending(context).is_some() {
        return if context.has(EndedGameSearched) { Ok(Map::new()) } else { Err(Refusal::GameOver) };
    }
    let scores = Search::new(context, game.position, depth, is_dynamic)?.root_scores()?;
    Ok(scores
        .into_iter()
        .map(|(action, score)| (write::action(&game.position, action), score.into()))
        .collect())
}
