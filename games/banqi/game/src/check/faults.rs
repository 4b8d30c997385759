//! How a port with known faults answers.

use banqi_faulty as faulty;
use banqi_fixture_gen::MOST_POSITIONS;
use banqi_protocol::Request;
use oracle_harness::{Fault, Faulty, Row};
use serde_json::Value;

use super::normalise;
use super::protocol::Banqi;

impl Faulty for Banqi {
    fn catalogue() -> &'static [Row] {
        faulty::CATALOGUE
    }

    /// It refuses a request that the faults make far costlier than it is: one that hides the end of a game, for
    /// example, turns a refusal into a deep search. A diagnosis would repeat that search for every rival.
    fn faulty_answer(request: &Request, faults: &[Fault]) -> (Value, Vec<Fault>) {
        const ALWAYS_ALLOWED: u64 = 20_000;
        const TIMES_ITS_COST: u64 = 10;
        let json = request.to_json();
        let within = |positions| faulty::answer_within(&json, faulty::switches(faults), positions);
        let (mut answer, mut consulted) = within(ALWAYS_ALLOWED);
        if answer["error"] == "too_large" {
            let cost = request.positions(MOST_POSITIONS);
            (answer, consulted) =
                within(cost.map_or(u64::MAX, |cost| ALWAYS_ALLOWED + TIMES_ITS_COST * cost));
        }
        (answer, faulty::rows(consulted))
    }

    fn served_answer(request: &Request, faults: &[Fault]) -> Value {
        faulty::answer(&request.to_json(), faulty::switches(faults)).0
    }

    fn stale_faults(previous: &Request, request: &Request) -> Vec<Fault> {
        if previous.op() != request.op() {
            return Vec::new();
        }
        faulty::rows(faulty::stale_faults(&previous.to_json(), &request.to_json()))
    }

    fn normalised(request: &Request, answer: &Value, ordered: bool) -> Value {
        normalise::normalised(request, answer, ordered)
    }
}
