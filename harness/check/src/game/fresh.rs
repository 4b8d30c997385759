//! Making up requests, and making them smaller.

use serde_json::Value;

use super::hazard::Hazard;
use super::protocol::Protocol;

pub trait Fresh: Protocol {
    /// All that [`Fresh::rules_met`] can give.
    const RULES: &'static [&'static str] = &[];
    /// The ops that look ahead.
    const SEARCH_OPS: &'static [&'static str] = &[];

    /// A campaign's case: a request, or a few to be sent back to back, all of which `wants` accepts; none if such
    /// are too rare. It accepts only these ops. The case depends on nothing else, so it can be drawn again alone.
    fn draw_case(
        seed: u64,
        number: u64,
        ops: &[&str],
        wants: &dyn Fn(&Self::Request) -> bool,
    ) -> Vec<Self::Request>;

    /// Sequences of searches, none of which costs more than `units`. Some are empty. They depend on nothing else.
    fn draw_searches(
        _hazard: Hazard,
        _seed: u64,
        _number: u64,
        _units: u64,
    ) -> impl Iterator<Item = Vec<Self::Request>> {
        std::iter::empty()
    }

    /// The first request of a case that is not aimed.
    fn fresh(seed: u64, number: u64) -> Self::Request {
        Self::draw_case(seed, number, &Self::ops(), &|_| true).swap_remove(0)
    }

    /// The special rules that bear on the request's answer.
    fn rules_met(_request: &Self::Request) -> Vec<&'static str> {
        Vec::new()
    }

    /// Requests like this one, the most promising first. Each is smaller by a measure that cannot fall for ever.
    fn simpler(request: &Self::Request) -> Vec<Self::Request>;

    /// What two shrunk requests of one op share if they probably fail for one bug.
    fn signature(_request: &Self::Request, _broke_down: bool) -> Value {
        Value::Null
    }
}
