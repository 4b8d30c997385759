//! The limits that a port may declare in `hello`.

use dicechess_fixture_gen::themes::Theme;
use dicechess_game::DiceChess;
use dicechess_protocol::{Answer, Request};
use oracle_harness::{Hello, Skip};
use serde_json::{Value, json};

use crate::dicechess::published::SUITE;
use crate::dicechess::request;

fn hello(mut keys: Value) -> Result<Hello<DiceChess>, String> {
    let ops = ["turn_paths", "shared_budget"];
    let required = json!({"protocol": 1, "name": "", "ops": ops, "ordered": true, "budgets": true});
    keys.as_object_mut().unwrap().extend(required.as_object().unwrap().clone());
    Hello::from_json(&keys)
}

/// The key of `hello` that rules a request out, or the op that it lacks.
pub fn key(skip: Option<Skip>) -> Option<&'static str> {
    match skip? {
        Skip::Limit { key, .. } | Skip::Op(key) => Some(key),
        Skip::TooLarge | Skip::SetAside => unreachable!("there are no house rules"),
    }
}

fn skip(keys: Value, dfen: &str) -> Option<&'static str> {
    let request = Request::TurnPaths { dfen: dfen.to_owned(), budget: None };
    key(hello(keys).unwrap().skip(&request, &Answer::default()))
}

fn is_odd(dfen: &str) -> bool {
    skip(json!({"boards": "ordinary"}), dfen) == Some("boards")
}

#[test]
fn a_wrong_value_is_named() {
    let wrong = json!([
        ["boards", "normal"],
        ["boards", null],
        ["max_targets", -1],
        ["max_targets", 1.5],
        ["max_targets", "1"],
        ["parses", 0]
    ]);
    for pair in wrong.as_array().unwrap() {
        let key = pair[0].as_str().unwrap();
        assert!(hello(json!({key: pair[1]})).err().unwrap().contains(key), "{pair}");
    }
}

#[test]
fn each_rule_of_ordinary_boards_holds() {
    for odd in [
        "8/8/8/8/8/8/8/K7 w - -",
        "k6k/8/8/8/8/8/8/K7 w - -",
        "k6P/8/8/8/8/8/8/K7 w - -",
        "k7/8/8/8/8/P7/PPPPPPPP/K7 w - -",
        "k7/8/8/8/8/NNNNNNNN/PPPPPPPP/K7 w - -",
        "k7/8/8/8/8/8/8/4K2R w Q -",
        "k6r/8/8/8/8/8/8/4K3 w k -",
        "k7/8/8/8/P7/8/8/K7 w - a3",
        "k7/8/8/8/PPPP4/8/8/K7 b - a3b3c3d3",
        "k7/8/8/8/PPP5/N7/8/K7 b - a3b3c3",
        "k7/8/8/8/P7/n7/8/K7 b - a3",
        "k7/8/8/8/P7/8/P7/K7 b - a3",
        "k6P/8/8/8/8/8/8/K7 w - - 200 1",
    ] {
        assert!(is_odd(odd), "{odd}");
        assert_eq!(skip(json!({}), odd), None);
    }
    for other in [
        "r3k3/8/8/8/8/8/8/4K2R w Kq -",
        "k7/8/8/8/PPP5/8/8/K7 b - a3b3c3",
        "k7/8/8/8/P7/N7/R7/K7 b - a3",
        "k7/8/8/8/8/8/8/K7 w - - 200 1",
        "k7/8/8 w - -",
        "",
    ] {
        assert!(!is_odd(other), "{other}");
    }
}

#[test]
fn play_reaches_no_odd_position() {
    let mut with_targets = 0;
    for stream in 0..3000 {
        let setup = Theme::Play.position(&mut oracle_fixture_gen::random(1, stream));
        with_targets += usize::from(!setup.targets.is_empty());
        assert!(!is_odd(&setup.to_string()), "{setup}");
    }
    assert!(with_targets > 100, "{with_targets}");
}

#[test]
fn targets_and_spelling_rule_out_any_query() {
    let two = "7k/8/8/2pPp3/8/8/8/K7 w - c6e6 0 1 P";
    assert_eq!(skip(json!({"max_targets": 1}), two), Some("max_targets"));
    assert_eq!(skip(json!({"max_targets": 2, "parses": false}), two), None);
    for dfen in ["k7/8/8/8/8/8/8/K7 w - -", "k7/8/8/8/8/8/8/K7 w - - 0 1 KP", "k7"] {
        assert_eq!(skip(json!({"parses": false}), dfen), Some("parses"));
    }
    let queries = ["k7/8/8/8/8/8/8/K7 w - - 0 1", two].map(|dfen| json!({"op": "turn_paths", "dfen": dfen}));
    let shared = request(json!({"op": "shared_budget", "budget": 9, "queries": queries}));
    assert_eq!(
        key(hello(json!({"max_targets": 1})).unwrap().skip(&shared, &Answer::default())),
        Some("max_targets")
    );
}

#[test]
fn the_odd_board_tag_is_the_same_test() {
    for case in &SUITE.cases {
        let has_odd_board = case.request.queries().iter().filter_map(Request::dfen).any(is_odd);
        assert_eq!(case.has_tag("odd-board"), has_odd_board, "{}", case.id);
    }
}
