//! Banqi for the generator of suites.

use banqi_fixture_gen::topics::TOPICS;
use banqi_fixture_gen::{Case, case, narrow, symmetry, twins};
use banqi_protocol::Request;
use oracle_fixture_gen::{NarrowPort, Source, random};

use super::protocol::{Banqi, extent};

impl Source for Banqi {
    const SIDES: &[&str] = &["red", "black"];

    fn seeded_topics() -> Vec<&'static str> {
        TOPICS.iter().map(|topic| topic.name).collect()
    }

    fn seeded(name: &str, seed: u64) -> Vec<Case> {
        TOPICS.iter().filter(|topic| topic.name == name).flat_map(|topic| topic.drafts(seed)).collect()
    }

    fn draft(topic: &str, tags: &[&str], why: &str, request: Request) -> Case {
        case::draft(topic, tags, why, request)
    }

    fn images(request: &Request) -> Vec<Request> {
        symmetry::images(request)
    }

    fn is_checkable_by_eye(case: &Case) -> bool {
        matches!(extent(&case.request), (..=8, ..=14))
    }

    fn twins(request: &Request) -> Vec<Request> {
        (0..60).filter_map(|stream| twins::any_twin(request, &mut random(0, stream))).collect()
    }

    fn quick_shares() -> Vec<(&'static str, usize)> {
        TOPICS.iter().map(|topic| (topic.name, topic.quick_share)).collect()
    }

    /// Its sentence, which names what it varies, with its op and with each tag; and each action that it expects.
    fn covered(case: &Case) -> Vec<(String, u32)> {
        let (why, op) = (&case.why, case.request.op());
        let mut covered =
            vec![(why.clone(), 40), (format!("{why} {op}"), 4), (format!("{op} {:?}", case.tags), 4)];
        let refusal = case
            .expect
            .error
            .map(|_| format!("{:?}", banqi_protocol::Engine::Optimized.answer(&case.request).message));
        covered.extend(refusal.map(|message| (message, 4)));
        covered.extend(case.expect.actions.iter().flatten().map(|action| (action.clone(), 1)));
        covered
    }

    fn narrow_ports() -> &'static [NarrowPort<Request>] {
        &narrow::PORTS
    }
}
