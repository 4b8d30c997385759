//! Answers recorded from other implementations.

use banqi_optimized::search::Search;
use banqi_optimized::{Control, Game, PieceSet, Position, Repetition, Rules};
use serde_json::{Value as Json, from_value, json};

use crate::position;

fn rules(json: &Json) -> Rules {
    let mut rules = json.as_str().map_or(Rules::STANDARD, |name| name.parse().unwrap());
    if json.is_object() {
        rules.draw_plies = json["draw_plies"].as_u64().unwrap() as u16;
        rules.max_plies = json["max_plies"].as_u64().unwrap() as u16;
        rules.flip_resets_clock = json["flip_resets_clock"] == true;
        rules.elimination = json["elimination"] == true;
        rules.clock_first = json["clock_first"] == true;
        assert_eq!((json["repetition"].as_str(), rules.repetition), (Some("none"), Repetition::None));
    }
    rules
}

fn check(request: &Json, expect: &Json) {
    let mut game = Game::new(position(request["bfen"].as_str().unwrap()), rules(&request["rules"]));
    for word in request["played"].as_str().unwrap_or("").split_whitespace() {
        game.play(word.parse().unwrap()).unwrap();
    }
    let (position, number) = (game.position(), |key: &str| request[key].as_u64().unwrap());
    let answer = match request["op"].as_str().unwrap() {
        "actions" => json!({"actions": game.actions().map(|action| action.to_string()).collect::<Vec<_>>()}),
        "play" => json!({"bfen": position.to_string()}),
        "outcome" => json!({"outcome": match game.ending() {
            Some(ending) => ending.winner().map_or("draw".into(), |winner| winner.to_string()),
            None => "ongoing".into(),
        }}),
        "perft" if expect["nodes"].as_u64() > Some(100_000_000) => return,
        "perft" => json!({"nodes": position.perft(number("depth") as u32).unwrap()}),
        "test_position" => {
            json!({"bfen": position.test_position(number("seed"), number("revealed") as u32).unwrap().to_string()})
        }
        "pack_state" => {
            let counts = from_value(request["pieces"].clone());
            let state =
                position.to_state(counts.map_or(PieceSet::STANDARD, |c| PieceSet::new(c).unwrap())).unwrap();
            assert_eq!(Position::from_state(&state, position.size()).as_ref(), Ok(position));
            json!({"state": state.to_vec()})
        }
        "scores" => {
            let mut search =
                Search::new(game.rules(), request["evaluation"].as_str().unwrap().parse().unwrap());
            let scores = search.scores(position, number("depth") as u32, &mut Control::new()).unwrap();
            assert_eq!(scores.len(), expect["scores"].as_object().unwrap().len(), "{request}");
            for (action, score) in &scores {
                let recorded = expect["scores"][action.to_string()].as_f64().unwrap();
                assert!((score.to_f64() - recorded).abs() <= 0.002, "{request}: {action} is {score}");
            }
            let value = search.value(position, number("depth") as u32, &mut Control::new());
            return assert_eq!(value.ok(), scores.iter().map(|&(_, score)| score).max(), "{request}");
        }
        op => panic!("unknown op {op}"),
    };
    assert_eq!(&answer, expect, "{request}");
}

fn check_file(name: &str) {
    let path = format!("{}/../../tests/data/banqi/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let case: Json = serde_json::from_str(line).unwrap();
        check(&case["request"], &case["expect"]);
    }
}

#[test]
fn games() {
    check_file("games");
}

#[test]
fn openspiel() {
    check_file("openspiel");
}

#[test]
fn perft() {
    check_file("perft");
}

#[test]
fn positions() {
    check_file("positions");
}

#[test]
fn values() {
    check_file("values");
}
