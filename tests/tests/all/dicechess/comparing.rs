//! The comparer must pass every right answer and no wrong one.

use dicechess_game::DiceChess;
use dicechess_protocol::{Answer, Engine, Order, compare};
use oracle_harness::Hello;
use serde_json::{Value, json};

use crate::dicechess::request;

const LONE_KING: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K";
const CAN_CAPTURE: &str = "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP";

fn wrong_keys(asked: &Value, actual: &Value, order: Order) -> Vec<String> {
    let request = request(asked.clone());
    let expect = Engine::Reference.answer(&request).abridged();
    compare(&request, &expect, actual, order).into_iter().map(|difference| difference.key).collect()
}

fn right_answer(asked: &Value) -> Value {
    Engine::Optimized.answer(&request(asked.clone())).to_json()
}

#[test]
fn order_repeats_and_gaps_show_in_lists_and_in_digests() {
    for dfen in [LONE_KING, "k7/8/8/8/8/8/8/R3K3 w - - 0 1 RKK"] {
        for (op, key) in [("turn_paths", "paths"), ("turn_states", "turns")] {
            let asked = json!({"op": op, "dfen": dfen});
            let edited = |edit: fn(&mut Vec<Value>)| {
                let mut answer = right_answer(&asked);
                edit(answer[key].as_array_mut().unwrap());
                [Order::Canonical, Order::Any].map(|order| wrong_keys(&asked, &answer, order).is_empty())
            };
            assert_eq!(edited(|_| {}), [true, true]);
            assert_eq!(edited(|items| items.swap(0, 1)), [false, true]);
            assert_eq!(edited(|items| items[0] = items[1].clone()), [false, false]);
            assert_eq!(edited(|items| items.push(items[0].clone())), [false, false]);
            assert_eq!(edited(|items| items.truncate(1)), [false, false]);
        }
    }
}

#[test]
fn a_port_may_not_answer_with_the_digest() {
    let asked = json!({"op": "turn_paths", "dfen": "k7/8/8/8/8/8/8/R3K3 w - - 0 1 RKK"});
    let digest = Engine::Reference.answer(&request(asked.clone())).abridged().to_json();
    assert_eq!(digest["paths"]["count"], 1118);
    assert_eq!(wrong_keys(&asked, &digest, Order::Canonical), ["paths"]);
}

#[test]
fn an_incomplete_answer_may_have_no_result_even_inside_a_shared_budget() {
    let asked = json!({"op": "turn_paths", "dfen": LONE_KING, "budget": 3});
    let leaky = json!({"status": "incomplete", "used": 3, "paths": []});
    assert_eq!(wrong_keys(&asked, &leaky, Order::Canonical), ["paths"]);
    let shared =
        json!({"op": "shared_budget", "budget": 3, "queries": [{"op": "turn_paths", "dfen": LONE_KING}]});
    assert_eq!(wrong_keys(&shared, &json!({"answers": [leaky]}), Order::Canonical), ["paths"]);
    assert_eq!(wrong_keys(&shared, &json!({"answers": []}), Order::Canonical), ["answers"]);
}

#[test]
fn types_matter_but_unknown_keys_and_number_spelling_do_not() {
    let asked = json!({"op": "king_capture_path", "dfen": LONE_KING, "budget": 11});
    let judge = |actual: Value| wrong_keys(&asked, &actual, Order::Canonical);
    assert!(judge(json!({"status": "complete", "used": 11.0, "path": null, "nodes": "many"})).is_empty());
    assert_eq!(judge(json!({"status": "complete", "used": "11", "path": null})), ["used"]);
    assert_eq!(judge(json!({"status": "complete", "used": 11})), ["path"]);
    assert_eq!(
        judge(json!({"status": "complete", "used": 11, "path": null, "error": "too_large"})),
        ["error"]
    );
}

#[test]
fn only_the_code_of_a_refusal_is_compared() {
    let asked = json!({"op": "parse", "dfen": "x"});
    assert!(
        wrong_keys(&asked, &json!({"error": "invalid_dfen", "message": "?"}), Order::Canonical).is_empty()
    );
    assert_eq!(wrong_keys(&asked, &json!({"error": "invalid_request"}), Order::Canonical), ["error"]);
}

#[test]
fn without_order_any_legal_capture_is_right() {
    let asked = json!({"op": "king_capture_path", "dfen": CAN_CAPTURE});
    let passes = |path: Value, order| wrong_keys(&asked, &json!({"path": path}), order).is_empty();
    assert!(passes(json!("b3c5"), Order::Any));
    assert!(!passes(json!("b3c5"), Order::Canonical));
    assert!(!passes(json!("c2c3 c3c4 b3a5"), Order::Any));
    assert!(!passes(json!(null), Order::Any));
}

#[test]
fn a_port_is_spared_exactly_what_its_hello_rules_out() {
    let ops = ["turn_states", "king_capture_path", "king_capture_rolls", "shared_budget", "from_the_future"];
    let skip = |budgets: bool, asked: Value| {
        let hello = json!({"protocol": 1, "name": "", "ops": ops, "ordered": false, "budgets": budgets});
        crate::dicechess::greeting::key(
            Hello::<DiceChess>::from_json(&hello).unwrap().skip(&request(asked), &Answer::default()),
        )
    };
    let paths = json!({"op": "turn_paths", "dfen": LONE_KING});
    assert_eq!(
        skip(true, json!({"op": "shared_budget", "budget": 1, "queries": [paths]})),
        Some("turn_paths")
    );
    assert_eq!(skip(false, json!({"op": "turn_states", "dfen": LONE_KING, "budget": 99})), Some("budgets"));
    assert_eq!(skip(true, json!({"op": "turn_states", "dfen": LONE_KING, "stop_after": 4})), Some("ordered"));
    assert_eq!(skip(true, json!({"op": "turn_states", "dfen": LONE_KING, "stop_after": 5})), None);
    assert_eq!(
        skip(true, json!({"op": "king_capture_path", "dfen": CAN_CAPTURE, "budget": 9})),
        Some("ordered")
    );
    assert_eq!(skip(true, json!({"op": "king_capture_path", "dfen": LONE_KING, "budget": 9})), None);
    assert_eq!(skip(true, json!({"op": "king_capture_path", "dfen": CAN_CAPTURE})), None);
}

#[test]
fn engines_are_read_by_name_and_answers_are_built_from_their_parts() {
    use dicechess_protocol::{Answer, Engine, ErrorCode, Listing, Refusal, RollClass, TurnState};

    assert!(["reference", "optimized"].map(|name| name.parse::<Engine>().unwrap()) == Engine::ALL);
    assert!("fast".parse::<Engine>().is_err());
    let mut answer = Answer::from(Refusal::new(ErrorCode::GameOver, "why"));
    answer.turns = Some(Listing::Items(vec![TurnState::new("a1a2", "after", true)]));
    answer.classes = Some(vec![RollClass::new("K", 75)]);
    let expected = json!({
        "error": "game_over",
        "message": "why",
        "turns": [{"path": "a1a2", "dfen": "after", "king_capture": true}],
        "classes": [{"dice": "K", "weight": 75}],
    });
    assert_eq!(answer.to_json(), expected);
}
