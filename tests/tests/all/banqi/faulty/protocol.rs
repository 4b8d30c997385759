//! What the recorded answers do not cover: refusals, exact values and repetition.

use serde_json::json;

use super::right;

#[test]
fn refusals_come_in_order() {
    let error = |bfen, played| {
        let request =
            json!({ "op": "value", "bfen": bfen, "played": played, "depth": 0, "evaluation": "static" });
        right(&request)["error"].clone()
    };
    assert_eq!(error("G11g r - 60 0", "a1d1"), "invalid_bfen");
    assert_eq!(error("G2g r - 60 0", "a1b1"), "illegal_action");
    assert_eq!(error("G2g r - 59 0", "a1b1"), "game_over");
    for played in ["a1b1 ", " ", "d1d1", "d1=K", "a1c1"] {
        assert_eq!(error("G2X r k", played), "illegal_action", "{played:?}");
    }
}

#[test]
fn white_space_and_leading_zeros_are_read() {
    let answer = right(&json!({ "op": "parse", "bfen": " GXX\tr  kP 007 00000000000012\n" }));
    assert_eq!(answer, json!({ "bfen": "GXX r Pk 7 12" }));
}

#[test]
fn values_are_exact() {
    let value = |bfen| right(&json!({ "op": "value", "bfen": bfen, "depth": 0, "evaluation": "dynamic" }));
    assert_eq!(value("K1/1p r -"), json!({ "value": "6" }));
    assert_eq!(value("G1/1p b -"), json!({ "value": "-73/10" }));
}

#[test]
fn repetition_draws_at_the_third_time() {
    for (rules, moves) in [("olympiad", 8), ("ntu", 12)] {
        let words: Vec<_> = ["a2b2", "c1b1", "b2a2", "b1c1"].into_iter().cycle().take(moves).collect();
        for (words, outcome) in [(&words[..moves - 1], "ongoing"), (&words, "draw")] {
            let request =
                json!({ "op": "outcome", "bfen": "G2/2g r -", "played": words.join(" "), "rules": rules });
            assert_eq!(right(&request)["outcome"], outcome, "{request}");
        }
    }
}

#[test]
fn a_depth_above_64_is_too_large() {
    let perft = |depth: u64| right(&json!({ "op": "perft", "bfen": "Gp r -", "depth": depth }));
    assert_eq!(perft(64), json!({ "nodes": 0 }));
    assert_eq!(perft(65), json!({ "error": "too_large" }));
}
