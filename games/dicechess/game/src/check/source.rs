//! Dice Chess for the generator of suites.

use dicechess_fixture_gen::case::{self, Case};
use dicechess_fixture_gen::{constructions, narrow, seeded, symmetry, twins, written};
use dicechess_protocol::Request;
use oracle_fixture_gen::{NarrowPort, Source, random};

use super::protocol::DiceChess;

impl Source for DiceChess {
    const SIDES: &[&str] = &["white", "black"];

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

    fn images(request: &Request) -> Vec<Request> {
        symmetry::images(request)
    }

    fn is_checkable_by_eye(case: &Case) -> bool {
        case::is_checkable_by_eye(case)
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
