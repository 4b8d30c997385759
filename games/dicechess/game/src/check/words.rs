//! Wrong answers in the game's terms.

use dicechess_fixture_gen::MOST_UNITS;
use dicechess_fixture_gen::case::{is_checkable_by_eye, piece_count};
use dicechess_fixture_gen::questions::with_budget;
use dicechess_optimized::Position;
use dicechess_protocol::{Case, Op, Order, Request};
use dicechess_words::kind::Kind;
use dicechess_words::{board, difference, reading};
use oracle_harness::Words;
use oracle_wire::difference::{Description, Difference};
use serde_json::{Value, json};

use super::protocol::{DiceChess, first_dfen, order};

impl Words for DiceChess {
    const POSITION_KEY: &str = "dfen";
    const PROTOCOL_SECTION: u8 = 10;
    type Kind = Kind;

    /// A port that runs out too soon is asked what it counts.
    fn follow_up(request: &Request, differences: &[Difference]) -> Option<Request> {
        let ran_out = |found: &Difference| found.key == "status" && found.actual == Some(json!("incomplete"));
        // Large enough for any miscount, and small enough for a port with 32-bit integers.
        differences.iter().any(ran_out).then(|| with_budget(request, 1_000_000_000))
    }

    fn describe(case: &Case, actual: &Value, ordered: bool, follow_up: Option<&Value>) -> Description<Kind> {
        difference::describe(&case.request, &case.expect, actual, order(ordered), follow_up)
            // The specification allows this capture, and the house rules do not.
            .or_else(|| {
                difference::describe(&case.request, &case.expect, actual, Order::Canonical, follow_up)
            })
            .expect("the answer is wrong")
    }

    fn is_direct(request: &Request) -> bool {
        matches!(request.op(), Op::Parse | Op::TurnPaths | Op::TurnStates | Op::PlayTurn | Op::Successors)
            && request.budget().is_none()
    }

    fn position(request: &Request) -> Option<String> {
        Some(first_dfen(request)?.parse::<Position>().ok()?.to_string())
    }

    fn is_position(text: &str) -> bool {
        reading::position(text, None).is_ok()
    }

    fn draw(position: &str) -> Vec<String> {
        position.parse().as_ref().map(board::draw).unwrap_or_default()
    }

    fn reading_effort(case: &Case) -> impl Ord + Send + use<> {
        let units = case.request.units(MOST_UNITS).unwrap_or(u64::MAX);
        (!is_checkable_by_eye(case), units.max(1).ilog(8), piece_count(&case.request), units)
    }
}
