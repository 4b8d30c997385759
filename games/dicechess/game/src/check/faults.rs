//! How a port with known faults answers.

use dicechess_faulty as faulty;
use dicechess_protocol::{Answer, Request};
use oracle_harness::{Fault, Faulty, Protocol, Row, Skip};
use oracle_wire::difference::Difference;
use serde_json::Value;

use super::protocol::DiceChess;
use super::{house_rules, normalise};

impl Faulty for DiceChess {
    fn catalogue() -> &'static [Row] {
        faulty::CATALOGUE
    }

    fn faulty_answer(request: &Request, faults: &[Fault]) -> (Value, Vec<Fault>) {
        let (answer, consulted) = faulty::answer_in_proportion(request, faulty::switches(faults));
        (answer, faulty::rows(consulted))
    }

    fn served_answer(request: &Request, faults: &[Fault]) -> Value {
        faulty::served_answer(request, faulty::switches(faults))
    }

    fn stale_faults(previous: &Request, request: &Request) -> Vec<Fault> {
        faulty::rows(faulty::stale_faults(previous, request))
    }

    fn normalised(request: &Request, answer: &Value, ordered: bool) -> Value {
        normalise::normalised(request, answer, ordered)
    }

    fn compare_unordered_under(
        rules: &[Fault],
        request: &Request,
        expect: &Answer,
        actual: &Value,
    ) -> Vec<Difference> {
        // Under a budget, a capture hangs on order, so `shared_budget` needs no such care.
        let mut differences = Self::compare(request, expect, actual, false);
        if let Some(is_right) =
            house_rules::is_a_capture(request, expect, actual, |asked| Self::faulty_answer(asked, rules).0)
        {
            differences.retain(|found| found.key != "path");
            differences.extend((!is_right).then(|| Difference::at("path", &expect.to_json(), actual)));
        }
        differences
    }

    fn skip_unordered_under(rules: &[Fault], request: &Request) -> Option<Skip> {
        house_rules::skip(request, |asked| Self::faulty_answer(asked, rules).0)
    }
}
