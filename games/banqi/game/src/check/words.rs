//! Wrong answers in the game's terms.

use banqi_protocol::{Case, Request};
use banqi_words::difference::{self, Kind};
use banqi_words::{board, reading};
use oracle_harness::Words;
use oracle_wire::difference::Description;
use serde_json::Value;

use super::protocol::{Banqi, extent};

impl Words for Banqi {
    const POSITION_KEY: &str = "bfen";
    const PROTOCOL_SECTION: u8 = 8;
    type Kind = Kind;

    fn describe(case: &Case, actual: &Value, ordered: bool, _follow_up: Option<&Value>) -> Description<Kind> {
        difference::describe(&case.request, &case.expect, actual, ordered)
    }

    fn is_direct(request: &Request) -> bool {
        request.depth().is_none()
    }

    fn position(request: &Request) -> Option<String> {
        difference::position(request)
    }

    fn is_position(text: &str) -> bool {
        reading::is_meant_as_position(text)
    }

    fn draw(position: &str) -> Vec<String> {
        position.parse().as_ref().map(board::draw).unwrap_or_default()
    }

    fn reading_effort(case: &Case) -> impl Ord + Send + use<> {
        let ((occupied, played), depth) = (extent(&case.request), case.request.depth());
        (occupied > 8 || played > 14, depth, occupied + played, case.request.bfen().map(str::len))
    }
}
