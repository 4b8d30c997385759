//! The questions about one position, for Banqi.

use serde_json::{Value, json};

use crate::{Run, oracle};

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
    for written in [" C?pg/....  r k\r\n", "C?pg/1..1 r k", "炮?卒士/---- r 將"] {
        assert_eq!(ask(&["show", written]).stdout, clean, "{written}");
    }
    assert_eq!(as_json(&["show", "K1/1p r -"])["dynamic"], "6");
    ask(&["show", "CXk/1pX r G"]).ends(2, "the board has 2 tiles, and the pool 1 letter");
    ask(&["show", "GAERHCS1 r -"]).ends(2, "OpenSpiel");
    oracle(["show", CANNON]).ends(2, "add --game banqi");
    ask(&["show", "start", "--dice", "PPP"]).ends(2, "for Dice Chess");
}

#[test]
fn explain_says_why_an_action_is_illegal_and_why_a_game_has_ended() {
    ask(&["explain", CANNON, "a2-d2"]).ends(1, "a cannon captures over exactly one piece, and there are two");
    for capture in ["a2c2", "a2-c2", "a2 c2", "38"] {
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
    assert_eq!(count["nodes"], parts.sum::<u64>());
    ask(&["perft", "start", "9"]).ends(2, "more than");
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
