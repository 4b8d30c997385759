//! The faulty engine.

mod catalogue;
mod field;

use dicechess_faulty::*;
use dicechess_protocol::Request;
use serde_json::{Value, json};

const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";

fn ask(request: &Value, faults: impl Into<Faults>) -> Value {
    answer(&Request::from_json(request).unwrap(), faults.into())
}

fn trace(request: &Value) -> Faults {
    answer_traced(&Request::from_json(request).unwrap(), Faults::empty()).1
}

#[test]
fn a_promotion_erases_the_target_behind_it() {
    for (dfen, path) in [
        ("7k/3n4/2P5/3pP3/8/8/8/K7 w - d6 0 1 PPP", "c6d7 d7d8q e5d6"),
        ("k7/8/8/8/3Pp3/2p5/3N4/7K b - d3 0 1 ppp", "c3d2 d2d1q e4d3"),
    ] {
        let request = json!({ "op": "play_turn", "dfen": dfen, "path": path });
        assert_eq!(ask(&request, Faults::empty())["king_capture"], false);
        assert_eq!(ask(&request, Fault::EpErasedByPromotion)["error"], "illegal_turn");
        assert!(trace(&request).contains(Fault::EpErasedByPromotion));
    }
}

#[test]
fn capture_rolls_ignore_eligibility_only_without_a_budget() {
    let dfen = "8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1";
    let mut request = json!({ "op": "king_capture_rolls", "dfen": dfen, "defender": "black" });
    assert_eq!(ask(&request, Faults::empty())["rolls"], 0);
    assert_eq!(ask(&request, Fault::EpLooseInCaptureRolls)["rolls"], 1);
    assert!(trace(&request).contains(Fault::EpLooseInCaptureRolls));

    request["budget"] = 1_000_000.into();
    assert_eq!(ask(&request, Fault::EpLooseInCaptureRolls)["rolls"], 0);
    assert!(!trace(&request).contains(Fault::EpLooseInCaptureRolls));
}

#[test]
fn the_full_move_number_wraps() {
    let request = json!({ "op": "end_turn", "dfen": format!("{KINGS} b - - 0 2147483647 k") });
    assert_eq!(ask(&request, Faults::empty())["dfen"], format!("{KINGS} w - - 0 2147483647"));
    assert_eq!(ask(&request, Fault::FullMoveWraps)["dfen"], format!("{KINGS} w - - 0 -2147483648"));
    assert!(trace(&request).contains(Fault::FullMoveWraps));
    assert!(
        !trace(&json!({ "op": "end_turn", "dfen": format!("{KINGS} b - - 0 2147483646") }))
            .contains(Fault::FullMoveWraps)
    );
}

#[test]
fn leaves_go_unclamped_only_outside_the_range() {
    let dfen = "1N2QR2/QB1QK1Q1/8/5RN1/2Q3QQ/QQ6/8/2B1k3 w - - 0 1 PPN";
    let request = json!({ "op": "search", "dfen": dfen, "depth": 1 });
    assert_eq!(ask(&request, Faults::empty())["numerator"], 10_000);
    assert_eq!(ask(&request, Fault::LeavesUnclamped)["numerator"], 10_300);
    assert!(trace(&request).contains(Fault::LeavesUnclamped));

    let on_the_edge = json!({ "op": "search", "dfen": "k7/8/8/8/8/8/8/K6K w - - 0 1 K", "depth": 1 });
    assert_eq!(ask(&on_the_edge, Faults::empty())["numerator"], 10_000);
    assert!(!trace(&on_the_edge).contains(Fault::LeavesUnclamped));
}

#[test]
fn rounding_prunes_a_tie_and_keeps_the_value() {
    let mut request = json!({ "op": "search", "dfen": "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB", "depth": 3 });
    let mut expected = ask(&request, Faults::empty());
    assert_eq!(expected["paths"], json!(["h6g5", "h6g6"]));
    expected["paths"] = json!(["h6g5"]);
    assert_eq!(ask(&request, Fault::RoundingPrunesTie), expected);
    assert!(trace(&request).contains(Fault::RoundingPrunesTie));

    request["candidates"] = 1.into();
    assert!(!trace(&request).contains(Fault::RoundingPrunesTie));
}

#[test]
fn a_cancelled_search_ranks_only_whole_candidates() {
    let after_first = "4k3/8/8/8/8/8/8/3K4 b - -";
    let chance =
        json!({ "op": "chance", "dfen": after_first, "perspective": "white", "depth": 1, "budget": 9999 });
    let cost = ask(&chance, Faults::empty())["used"].as_u64().unwrap();
    for (budget, outcome) in [(cost - 1, "fallback"), (cost, "best"), (2 * cost - 1, "best")] {
        let dfen = format!("{KINGS} w - - 0 1 K");
        let answer =
            ask(&json!({ "op": "search", "dfen": dfen, "depth": 2, "budget": budget }), Faults::empty());
        assert_eq!((&answer["outcome"], &answer["paths"]), (&json!(outcome), &json!(["e1d1"])));
    }
}

#[test]
fn a_shared_budget_stays_exhausted() {
    let one_unit = json!({ "op": "turn_paths", "dfen": format!("{KINGS} w - -") });
    let free = json!({ "op": "king_capture_path", "dfen": "8/8/8/8/8/8/8/4K3 w - - 0 1 K" });
    let request = json!({ "op": "shared_budget", "budget": 1, "queries": [one_unit, free, one_unit, free] });
    let answers = json!([
        { "status": "complete", "used": 1, "paths": [] },
        { "status": "complete", "used": 1, "path": null },
        { "status": "incomplete", "used": 1 },
        { "status": "incomplete", "used": 1 },
    ]);
    assert_eq!(ask(&request, Faults::empty()), json!({ "answers": answers }));
}

#[test]
fn oversized_requests_are_refused() {
    let deep = json!({ "op": "perft", "dfen": format!("{KINGS} w - -"), "depth": 5 });
    let wide = json!({ "op": "turn_paths", "dfen": "8/2Q5/5Q2/1Q6/6Q1/3Q4/Q7/4Q3 w - - 0 1 QQQ" });
    assert_eq!(ask(&deep, Faults::empty())["error"], "too_large");
    assert_eq!(ask(&wide, Faults::empty())["error"], "too_large");
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 PPN";
    let search = Request::Search { dfen: start.to_owned(), depth: 3, candidates: None, budget: None };
    assert_eq!(served_answer(&search, Fault::NoCastling.into())["error"], "too_large");
}
