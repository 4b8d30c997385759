//! The questions about one position, for Banqi.

use serde_json::{Value, json};

use crate::{Run, oracle, oracle_reading};

const CANNON: &str = "CXpg/4 r k 0 0";

fn ask(arguments: &[&str]) -> Run {
    oracle([&["--game", "banqi"], arguments].concat())
}

fn as_json(arguments: &[&str]) -> Value {
    serde_json::from_str(&ask(&[arguments, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn show_draws_the_board_and_the_pool_however_they_are_written() {
    let clean = ask(&["show", CANNON]).stdout;
    insta::assert_snapshot!(clean);
    for written in [" C?pg/....  r k\r\n", "C?pg/1..1 r k", "炮?卒士/---- r 將", "CXpg/4 r K0k1"] {
        assert_eq!(ask(&["show", written]).stdout, clean, "{written}");
    }
    assert_eq!(as_json(&["show", "K1/1p r -"])["dynamic"], "6");
    ask(&["show", "CXk/1pX r G"]).ends(2, "the board has 2 tiles, and the pool 1 letter");
    ask(&["show", "GAERHCS1 r -"]).ends(2, "OpenSpiel");
    ask(&["show", "start", "--dice", "PPP"]).ends(2, "for Dice Chess");
}

#[test]
fn explain_says_why_an_action_is_illegal_and_why_a_game_has_ended() {
    ask(&["explain", CANNON, "a2-d2"]).ends(1, "a cannon captures over exactly one piece, and there are two");
    for capture in ["a2c2", "a2-c2", "a2 c2", "A2XC2", "38"] {
        ask(&["explain", CANNON, capture]).ends(0, "leads to 1XCg/4 b k 0 1");
    }
    ask(&["explain", CANNON, "b2(G)"]).ends(1, "the pool has no red guard");
    ask(&["explain", "G2g r - 49 49", "a1b1", "--rules", "openspiel"]).ends(0, "the limit is 50");
    ask(&["explain", "G2g r - 49 49", "a1b1"]).ends(0, "The game goes on");
}

#[test]
fn perft_divides_into_parts_that_add_up() {
    ask(&["perft", "start", "1"]).ends(0, "nodes: 448");
    let count = as_json(&["perft", "test:42/16", "3", "--divide"]);
    let parts = count["divide"].as_array().unwrap().iter().map(|part| part["nodes"].as_u64().unwrap());
    let request = json!({"op": "perft", "bfen": as_json(&["show", "test:42/16"])["bfen"], "depth": 3});
    let served = oracle_reading(["serve", "--game", "banqi", "--engine", "reference"], request.to_string());
    served.ends(0, &format!(r#"{{"nodes":{}}}"#, count["nodes"]));
    assert_eq!(count["nodes"], parts.sum::<u64>());
    ask(&["perft", "start", "9"]).ends(2, "--no-limit");
}

#[test]
fn search_scores_every_action_or_stops_at_its_limit() {
    let answer = as_json(&["search", "Gp/2 r -", "--depth", "1", "--evaluation", "static"]);
    assert_eq!(
        (&answer["action"], &answer["scores"]),
        (&json!("a2b2"), &json!({"a2a1": "7", "a2b2": "1000"}))
    );
    assert!(as_json(&["search", "test:1/16", "--budget", "20000"])["depth"].as_u64().unwrap() >= 2);
    ask(&["search", "G3 b -"]).ends(2, "game is over");
}

#[test]
fn a_size_and_a_set_make_the_start_and_must_fit_any_other_position() {
    for pieces in ["KGCPPP", "K1G1C1P3", "1,1,0,0,0,1,3"] {
        let start = as_json(&["show", "start", "--size", "4x3", "--pieces", pieces]);
        assert_eq!(start["bfen"], "XXXX/XXXX/XXXX - KGCPPPkgcppp 0 0");
    }
    ask(&["show", "test:1/12", "--size", "4x3", "--pieces", "KGCPPP"]).ends(0, " - 0 12");
    ask(&["show", "start", "--size", "4x3"]).ends(2, "12 squares");
    ask(&["show", CANNON, "--pieces", "KG"]).ends(2, "--pieces");
    assert_eq!(as_json(&["show", "XXXXXXXX/XXXX4 - K1p11"])["bfen"], "XXXXXXXX/XXXX4 - Kppppppppppp 0 0");
    for pool in ["2p", "p17", "p99999999999999999999999"] {
        ask(&["show", &format!("XX - {pool}")]).ends(2, "count after its piece");
    }
}

fn fraction(text: &Value) -> (i128, i128) {
    let text = text.as_str().unwrap();
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    (numerator.parse().unwrap(), denominator.parse().unwrap())
}

#[test]
fn a_flip_splits_into_values_whose_mean_is_the_references_score() {
    // The last two can end with the flip: in a draw, and by leaving the enemy no action.
    for (bfen, tiles) in [("CXk/XpX r Gnn", 3), ("XX/XX - KPkp", 4), ("GX/1X r pp 59", 2), ("pX/G1 r M", 1)] {
        for depth in 1..=4 {
            let answer = as_json(&["search", bfen, "--divide", "--depth", &depth.to_string()]);
            let request = json!({"op": "scores", "bfen": bfen, "depth": depth, "evaluation": "dynamic"});
            let served =
                oracle_reading(["serve", "--game", "banqi", "--engine", "reference"], request.to_string());
            let right: Value = serde_json::from_str(&served.stdout).unwrap();
            for (flip, score) in
                right["scores"].as_object().unwrap().iter().filter(|(key, _)| key[..2] == key[2..])
            {
                let (mut sum, mut over) = (0, 1);
                let outcomes = answer["divide"].as_array().unwrap().iter();
                for outcome in outcomes.filter(|one| one["action"].as_str().unwrap().starts_with(&flip[..2]))
                {
                    let (value, count) =
                        (fraction(&outcome["value"]), i128::from(outcome["count"].as_i64().unwrap()));
                    (sum, over) = (sum * value.1 + count * value.0 * over, over * value.1);
                }
                assert_eq!(
                    sum * fraction(score).1,
                    fraction(score).0 * over * tiles,
                    "{bfen}: {flip} at {depth}"
                );
            }
        }
    }
}

#[test]
fn with_no_tile_the_line_ends_at_the_value() {
    let bfen = "G1p1/1r2/P2n r -";
    let answer = as_json(&["search", bfen, "--depth", "4"]);
    assert_eq!(answer["line"].as_array().unwrap().len(), 4);
    assert_eq!(as_json(&["show", bfen, "--played", &answer["line"].to_string()])["dynamic"], answer["value"]);
}
