//! Dice Chess for the generator of suites.

use dicechess_faulty::{self as faulty, ShowsFor};
use dicechess_fixture_gen::dicechess::case::{self, Case};
use dicechess_fixture_gen::dicechess::{constructions, narrow, seeded, symmetry, twins, written};
use dicechess_fixture_gen::{NarrowPort, Source, random};
use dicechess_protocol::Request;
use oracle_harness::Fault;

use super::game::DiceChess;

impl Source for DiceChess {
    fn written() -> Vec<Case> {
        written::drafts()
    }

    fn seeded_topics() -> Vec<&'static str> {
        seeded::TOPICS
            .iter()
            .map(|topic| topic.name)
            .chain(constructions::ALL.map(|built| built.topic))
            .collect()
    }

    fn seeded(name: &str, seed: u64) -> Vec<Case> {
        if let Some(built) = constructions::ALL.iter().find(|built| built.topic == name) {
            return (built.drafts)(name, seed);
        }
        seeded::TOPICS
            .iter()
            .filter(|topic| topic.name == name)
            .flat_map(|topic| topic.drafts(seed))
            .collect()
    }

    fn draft(topic: &str, tags: &[&str], why: &str, request: Request) -> Case {
        case::draft(topic, tags, why, request)
    }

    fn example(fault: Fault) -> Request {
        faulty::Fault::ALL[fault.0].example()
    }

    fn images(request: &Request) -> Vec<Request> {
        symmetry::images(request)
    }

    fn sides(fault: Fault) -> &'static [&'static str] {
        match faulty::Fault::ALL[fault.0].shows_for() {
            ShowsFor::Both => &["white", "black"],
            ShowsFor::White => &["white"],
            ShowsFor::Black => &["black"],
            ShowsFor::Neither => &[],
        }
    }

    fn is_checkable_by_eye(case: &Case) -> bool {
        case::is_checkable_by_eye(case)
    }

    fn needs_a_large_case(fault: Fault) -> bool {
        faulty::Fault::ALL[fault.0].needs_a_large_case()
    }

    fn is_stateful(fault: Fault) -> bool {
        faulty::Fault::ALL[fault.0].is_stateful()
    }

    fn twins(request: &Request) -> Vec<Request> {
        (0..60).filter_map(|stream| twins::twin_of(request, &mut random(0, stream))).collect()
    }

    fn quick_shares() -> Vec<(&'static str, usize)> {
        constructions::ALL.map(|built| (built.tag, built.quick_share)).to_vec()
    }

    fn covered(case: &Case) -> Vec<(String, u32)> {
        constructions::covered(case)
    }

    fn narrow_ports() -> &'static [NarrowPort<Request>] {
        narrow::PORTS
    }
}
