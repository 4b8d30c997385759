//! Banqi's published suite as the only test of its reference. It does without `banqi-protocol`, so that a mutant
//! rebuilds nothing but the reference and this file.
#![cfg(test)]

use banqi_reference::{Error, Evaluation, Game, Outcome, Position, Repetition, Rules};
use serde_json::{Map, Value, json};

fn rules(json: &Value) -> Rules {
    let mut rules = match json.as_str() {
        Some("olympiad") => Rules::OLYMPIAD,
        Some("ntu") => Rules::NTU,
        Some("openspiel") => Rules::OPENSPIEL,
        _ => Rules::STANDARD,
    };
    if json.is_object() {
        [rules.draw_plies, rules.max_plies] =
            ["draw_plies", "max_plies"].map(|key| json[key].as_u64().unwrap() as u32);
        [rules.flip_resets_clock, rules.elimination, rules.clock_first] =
            ["flip_resets_clock", "elimination", "clock_first"].map(|key| json[key] == true);
        rules.repetition = match json["repetition"].as_str() {
            Some("position") => Repetition::Position,
            Some("cycle") => Repetition::Cycle,
            _ => Repetition::None,
        };
    }
    rules
}

fn answer(request: &Value) -> Result<Value, Error> {
    let mut game =
        Game::new(request["bfen"].as_str().unwrap().parse::<Position>()?, rules(&request["rules"]));
    if let Some(played) = request["played"].as_str().filter(|played| !played.is_empty()) {
        played.split(' ').try_for_each(|word| game.play(word))?;
    }
    let (position, number) = (game.position(), |key: &str| request[key].as_u64().unwrap());
    let evaluation =
        if request["evaluation"] == "dynamic" { Evaluation::Dynamic } else { Evaluation::Static };
    Ok(match request["op"].as_str().unwrap() {
        "parse" | "play" => json!({"bfen": position.to_string()}),
        "actions" => json!({"actions": game.actions()}),
        "outcome" => json!({"outcome": match game.outcome() {
            Outcome::Ongoing => "ongoing",
            Outcome::Draw => "draw",
            Outcome::RedWins => "red",
            Outcome::BlackWins => "black",
        }}),
        "perft" => json!({"nodes": position.perft(number("depth") as u32)}),
        "value" => json!({"value": game.value(number("depth") as u32, evaluation)?.to_string()}),
        "scores" => {
            let scores = game.scores(number("depth") as u32, evaluation)?.into_iter();
            json!({"scores": Map::from_iter(scores.map(|(action, score)| (action, score.to_string().into())))})
        }
        "test_position" => {
            json!({"bfen": position.test_position(number("seed"), number("revealed"))?.to_string()})
        }
        "pack_state" => {
            let set = serde_json::from_value(request["pieces"].clone()).unwrap_or([1, 2, 2, 2, 2, 2, 5]);
            json!({"state": position.pack_state(set)?.to_vec()})
        }
        op => panic!("unknown op {op}"),
    })
}

fn code(error: Error) -> &'static str {
    match error {
        Error::InvalidBfen(_) => "invalid_bfen",
        Error::IllegalAction(_) => "illegal_action",
        Error::GameOver => "game_over",
        _ => "invalid_request",
    }
}

fn read(name: &str) -> Value {
    let path = format!("{}/../../../fixtures/banqi/{name}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// Goes from shallow cases to deep ones and stops at the first that is wrong, so most mutants die at once.
#[test]
#[ignore = "slow: .ci/full runs it"]
fn the_reference_passes_the_suite() {
    let manifest = read("manifest.json");
    let files = manifest["files"].as_array().unwrap().iter();
    let topics: Vec<Value> = files.map(|file| read(file["name"].as_str().unwrap())).collect();
    let mut cases: Vec<&Value> = topics.iter().flat_map(|topic| topic["cases"].as_array().unwrap()).collect();
    assert!(!cases.is_empty() && manifest["cases"] == cases.len());
    cases.sort_by_cached_key(|case| case["request"]["depth"].as_u64());
    for case in cases {
        let answer = answer(&case["request"]).unwrap_or_else(|error| json!({"error": code(error)}));
        assert_eq!(answer, case["expect"], "{}", case["id"]);
    }
}
