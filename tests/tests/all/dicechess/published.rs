//! What is promised of the published suite.

use dicechess_fixture_gen::MOST_UNITS;
use dicechess_protocol::Case;
use dicechess_protocol::Op;
use serde_json::{Value, json};

use crate::dicechess::request;

pub use crate::both::tested::DICECHESS as SUITE;

fn case_of(json: Value) -> &'static Case {
    let wanted = request(json);
    SUITE.cases.iter().find(|case| case.request == wanted).unwrap()
}

#[test]
fn it_is_light() {
    assert!(dicechess_fixtures::files().map(|(_, text)| text.len()).sum::<usize>() < 10_000_000);
    let slow = SUITE.cases.iter().filter(|case| case.request.units(MOST_UNITS).is_none());
    assert!(slow.clone().all(|case| case.has_tag("slow")) && slow.count() <= 10);
}

/// The hash is that of `printf '{"dfen":"4k3/8/8/8/8/8/8/4K3 w - - 0 1 K","op":"turn_paths"}' | sha256sum`.
#[test]
fn an_id_is_the_op_and_a_hash_of_the_request() {
    assert_eq!(
        case_of(json!({"op": "turn_paths", "dfen": "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K"})).id,
        "turn_paths-2b9cf744cb8d"
    );
}

#[test]
fn every_op_is_asked_of_both_colours() {
    for op in Op::ALL.iter().filter(|op| **op != Op::Hello) {
        for color in ["white", "black"] {
            let count =
                SUITE.cases.iter().filter(|case| case.request.op() == *op && case.has_tag(color)).count();
            assert!(count >= 30, "{count} cases of {op} for {color}");
        }
    }
}

#[test]
fn the_inputs_of_section_9_are_tagged_and_their_neighbours_are_not() {
    let differs = |json| case_of(json).has_tag("scala-differs");
    let loose = json!({"op": "king_capture_rolls", "dfen": "8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1", "defender": "black"});
    assert!(differs(loose));
    assert!(differs(json!({"op": "turn_paths", "dfen": "7k/3n4/2P5/3pP3/8/8/8/K7 w - d6 0 1 PPP"})));
    assert!(differs(json!({"op": "turn_states", "dfen": "4k3/8/8/8/8/8/8/4K3 b - - 0 2147483647 k"})));
    assert!(!differs(json!({"op": "turn_paths", "dfen": "4k3/8/8/8/8/8/8/4K3 b - - 0 2147483647 k"})));
}

#[test]
fn no_case_uses_a_spelling_on_which_implementations_differ() {
    for dfen in SUITE.cases.iter().flat_map(|case| case.request.queries()).filter_map(|query| query.dfen()) {
        let fields: Vec<&str> = dfen.split_ascii_whitespace().collect();
        assert_eq!(fields.join(" "), dfen);
        let board = fields.first().copied().unwrap_or("");
        let digits_in_a_row = board.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
        assert!(!digits_in_a_row && !board.contains('0') && !board.ends_with('/'), "{dfen}");
        let padded = |field: &&str| field.len() > 1 && field.starts_with('0') && field.parse::<u64>().is_ok();
        assert!(!fields.iter().any(padded), "{dfen}");
    }
}
