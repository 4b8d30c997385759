//! Lines that are not requests, and requests that are too large.

use dicechess_protocol::{Engine, ErrorCode, Request, Status, answer_line};
use oracle_wire::line::MAX_LINE_BYTES;
use serde_json::{Value, json};

use crate::dicechess::request;

const QUEENS: &str = "QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - 0 1 QQQ";
const START: &str = dicechess_fixture_gen::themes::START;

fn reply(line: &str) -> Value {
    serde_json::from_str(&answer_line(line.as_bytes(), |request| Engine::Optimized.answer(request)).unwrap())
        .unwrap()
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let deep = "[".repeat(100_000);
    let refusals = [
        ("[]", "invalid_request", "JSON object"),
        ("{", "invalid_request", "not JSON"),
        (&deep, "invalid_request", "not JSON"),
        ("{}", "invalid_request", "`op` is missing"),
        (r#"{"op":"fly"}"#, "unsupported", "fly"),
        (r#"{"op":"parse","dfen":7}"#, "invalid_request", "`dfen` must be a string"),
        (r#"{"op":"hello","id":1.5}"#, "invalid_request", "`id`"),
        (r#"{"op":"turn_paths","dfen":"","budget":-1}"#, "invalid_request", "`budget`"),
        (r#"{"op":"turn_paths","dfen":"","budget":null}"#, "invalid_request", "`budget`"),
        (r#"{"op":"turn_paths","dfen":"","budget":9007199254740992}"#, "invalid_request", "`budget`"),
        (r#"{"op":"turn_states","dfen":"","stop_after":0}"#, "invalid_request", "`stop_after`"),
        (r#"{"op":"perft","dfen":"","depth":0}"#, "invalid_request", "`depth`"),
        (r#"{"op":"king_capture_rolls","dfen":"","defender":"w"}"#, "invalid_request", "`defender`"),
        (r#"{"op":"shared_budget","budget":1,"queries":[{"op":"hello"}]}"#, "invalid_request", "queries[0]"),
        (
            r#"{"op":"shared_budget","budget":1,"queries":[{"op":"turn_paths","dfen":"","budget":1}]}"#,
            "invalid_request",
            "own",
        ),
    ];
    for (line, code, cause) in refusals {
        let answer = reply(line);
        assert_eq!(answer["error"], code, "{line}");
        assert!(answer["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(reply(&" ".repeat(MAX_LINE_BYTES + 1))["error"], "too_large");
}

#[test]
fn the_id_is_echoed_even_in_a_refusal() {
    assert_eq!(reply(r#"{"op":"fly","id":-3}"#)["id"], -3);
    assert_eq!(reply(r#"{"op":"hello","id":"a"}"#)["id"], "a");
    assert_eq!(reply(r#"{"op":"hello"}"#).get("id"), None);
}

#[test]
fn a_request_built_in_code_is_checked_too() {
    let nested = Request::SharedBudget { budget: 9, queries: vec![Request::Hello] };
    for engine in [Engine::Reference, Engine::Optimized] {
        assert_eq!(engine.answer(&nested).error, Some(ErrorCode::InvalidRequest));
    }
}

#[test]
fn both_engines_refuse_what_is_past_their_limits() {
    let count = json!({"op": "turn_states", "dfen": QUEENS, "stop_after": 1});
    let too_large = [
        json!({"op": "turn_paths", "dfen": QUEENS}),
        json!({"op": "turn_states", "dfen": QUEENS, "budget": 9_007_199_254_740_991_u64}),
        json!({"op": "perft", "dfen": START, "depth": 3}),
        json!({"op": "perft", "dfen": "4k3/8/8/8/8/8/8/4K3 w - -", "depth": 4}),
        json!({"op": "perft", "dfen": START, "depth": 9_007_199_254_740_991_u64}),
        json!({"op": "shared_budget", "budget": 1_u64 << 50, "queries": vec![count; 100]}),
    ];
    for json in too_large {
        for engine in [Engine::Reference, Engine::Optimized] {
            assert_eq!(
                engine.answer(&request(json.clone())).error,
                Some(ErrorCode::TooLarge),
                "{engine}: {json}"
            );
        }
    }
}

#[test]
fn a_huge_board_is_answered_where_the_answer_is_small() {
    let first = request(json!({"op": "turn_states", "dfen": QUEENS, "stop_after": 1}));
    assert_eq!(Engine::Optimized.answer(&first).total, Some(21_404_068));
    let moves = request(json!({"op": "next_moves", "dfen": QUEENS, "played": ""}));
    assert_eq!(Engine::Optimized.answer(&moves).moves.unwrap().len(), 288);
    assert_eq!(Engine::Reference.answer(&moves).error, Some(ErrorCode::TooLarge));
    let budgeted = request(json!({"op": "turn_paths", "dfen": QUEENS, "budget": 1000}));
    assert_eq!(dicechess_tests::agree::on(&budgeted).status, Some(Status::Incomplete));
}

#[test]
fn the_hardest_known_boards_get_an_answer_to_every_query_over_all_rolls() {
    let boards = [
        "6kK/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/3Q4/7n",
        "kNq3Qr/BNQBQ2b/R6R/7Q/4Q3/bQ6/r2Q4/1Kn1bQQb",
        "1brbpnbr/PkPPPPQQ/k1KkNQ1p/k2K3Q/kkr3Q1/kkpQQ1N1/kkr1b1Q1/kk1pkqQn",
    ];
    let ask = |json| Engine::Optimized.answer(&request(json));
    let first = json!({"op": "turn_states", "dfen": format!("{} w - - 0 1 QQQ", boards[0]), "stop_after": 1});
    assert_eq!(ask(first).total, Some(5_707_950));
    for dfen in boards.map(|board| format!("{board} w - - 0 1")) {
        let rolls =
            ask(json!({"op": "king_capture_rolls", "dfen": dfen, "defender": "black"})).rolls.unwrap();
        let counted = ask(
            json!({"op": "king_capture_rolls", "dfen": dfen, "defender": "black", "budget": 1_000_000_000}),
        );
        assert_eq!(counted.rolls, Some(rolls), "{dfen}");
        // For Black, each capturing roll loses 10^9, and each other roll is worth at most 10^4 either way.
        let value =
            ask(json!({"op": "chance", "dfen": dfen, "perspective": "black", "depth": 1})).numerator.unwrap();
        assert!((value + i64::from(rolls) * 1_000_000_000).abs() <= 216 * 10_000, "{dfen}");
    }
}

#[test]
fn the_reference_refuses_a_roll_that_it_could_not_hold_at_any_level() {
    let dfen = "kppp3Q/pppp4/pppp4/pppp1Q2/6Q1/3Q3Q/1Q3Q2/Q3Q2K w - - 0 1 QQQ";
    let before = dfen.replace(" w ", " b ").replace("QQQ", "p");
    for json in [
        json!({"op": "turn_paths", "dfen": dfen}),
        json!({"op": "successors", "dfen": dfen}),
        json!({"op": "next_moves", "dfen": dfen, "played": ""}),
        json!({"op": "search", "dfen": dfen, "depth": 1, "budget": 0}),
        json!({"op": "chance", "dfen": dfen, "perspective": "white", "depth": 1}),
        json!({"op": "search", "dfen": before, "depth": 2, "candidates": 1}),
    ] {
        assert_eq!(
            Engine::Reference.answer(&request(json.clone())).error,
            Some(ErrorCode::TooLarge),
            "{json}"
        );
    }
}

#[test]
fn an_invalid_query_refuses_a_shared_budget_before_any_work() {
    let queries = [QUEENS, "invalid"].map(|dfen| json!({"op": "turn_paths", "dfen": dfen}));
    let shared = request(json!({"op": "shared_budget", "budget": 1_u64 << 50, "queries": queries}));
    assert_eq!(dicechess_tests::agree::on(&shared).error, Some(ErrorCode::InvalidDfen));
}
