//! The words for a wrong answer.

use serde_json::json;

use dicechess_protocol::{Engine, Order, Request};
use dicechess_words::difference::*;
use serde_json::Value;

const LONE_KING: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K";

/// The description of our own answer, after an edit.
fn edited(request: Value, edit: impl FnOnce(&mut Value), recount: Option<Value>) -> Description {
    let request = Request::from_json(&request).unwrap();
    let right = Engine::Reference.answer(&request);
    let mut actual = right.to_json();
    edit(&mut actual);
    describe(&request, &right.abridged(), &actual, Order::Canonical, recount.as_ref()).unwrap()
}

#[test]
fn a_digest_is_expanded_into_the_turns_that_differ() {
    let request = json!({"op": "turn_paths", "dfen": "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"});
    let replace_castling = |answer: &mut Value| {
        let paths = answer["paths"].as_array_mut().unwrap();
        paths.retain(|path| path != "e1g1");
        paths.extend([json!("e1h1"), json!("h1h2 e1e2")]);
    };
    let found = edited(request, replace_castling, None);
    assert_eq!(
        found.details,
        [
            "expected 105 turns, got 106",
            "1 missing: e1g1",
            "1 extra: e1h1",
            "1 repeated: h1h2 e1e2",
            "`e1h1` is illegal: e1h1: castling is written as the king's move of two squares"
        ]
    );
}

#[test]
fn a_reordering_is_called_only_that() {
    let swap = |answer: &mut Value| answer["paths"].as_array_mut().unwrap().swap(1, 2);
    let found = edited(json!({"op": "turn_paths", "dfen": LONE_KING}), swap, None);
    assert_eq!(found.details, ["the turns are right but reordered: at number 2, expected e1f1, got e1d2"]);
}

#[test]
fn the_field_of_a_dfen_is_named() {
    let stop_the_clock =
        |answer: &mut Value| answer["turns"][4]["dfen"] = json!("4k3/8/8/8/8/8/5K2/8 b - - 0 1");
    let found = edited(json!({"op": "turn_states", "dfen": LONE_KING}), stop_the_clock, None);
    assert_eq!(
        found.details,
        ["after e1f2, the half-move clock field is `0`, and should be `1`", "1 of 5 turns are wrong"]
    );
}

#[test]
fn units_are_compared_even_when_the_port_ran_out() {
    let request = json!({"op": "turn_paths", "dfen": LONE_KING, "budget": 11});
    let undercount = edited(request.clone(), |answer| answer["used"] = json!(6), None);
    assert_eq!(undercount.details, ["`used`: expected 11, got 6, which is off by -5"]);
    let give_up = |answer: &mut Value| *answer = json!({"status": "incomplete", "used": 11});
    let overcount = edited(request, give_up, Some(json!({"status": "complete", "used": 16})));
    assert_eq!(
        overcount.details,
        ["incomplete, though 11 units are enough; under a large budget it counts 16 (+5)"]
    );
}

#[test]
fn an_answer_of_any_shape_is_described() {
    for key in ["turns", "total", "status", "used", "error"] {
        for junk in [json!(null), json!("x"), json!([1]), json!([{"path": 1}]), json!(1e300), json!({})] {
            let query = json!({"op": "turn_states", "dfen": LONE_KING});
            let request = json!({"op": "shared_budget", "budget": 99, "queries": [query]});
            if key != "error" || !junk.is_null() {
                assert!(!edited(request, |answer| answer["answers"][0][key] = junk, None).details.is_empty());
            }
        }
    }
}
