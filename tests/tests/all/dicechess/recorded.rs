//! Both engines against answers that neither of them produced.

use crate::extent::Extent;
use dicechess_protocol::{Engine, Order, Suite, compare};
use rayon::prelude::*;
use serde_json::json;

use crate::dicechess::request;
use crate::repository::in_repository;

/// The optimized engine takes every case; `on_reference` is the share of the slow one.
fn both_engines_agree_with(path: &str, on_reference: Extent) -> usize {
    let cases = Suite::read(in_repository(path)).unwrap().cases;
    cases.par_iter().for_each(|case| {
        let reference = on_reference.includes(&case.id).then_some(Engine::Reference);
        for engine in reference.into_iter().chain([Engine::Optimized]) {
            let answer = engine.answer(&case.request).to_json();
            let differences = compare(&case.request, &case.expect, &answer, Order::Canonical);
            assert_eq!(differences, [], "{engine} on {}", case.request.to_json());
        }
    });
    cases.len()
}

sample_and_whole!(the_scala_engines_answers: one in 20);

fn the_scala_engines_answers(extent: Extent) {
    assert_eq!(both_engines_agree_with("tests/data/recorded", extent), 7512);
}

#[test]
fn the_answers_where_the_scala_engine_is_not_followed() {
    assert_eq!(both_engines_agree_with("tests/data/differences.jsonl", Extent::Whole), 4);
}

/// These counts were checked against the Scala engine.
#[test]
fn turn_counts_of_positions_that_real_implementations_got_wrong() {
    let counts = [
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK", 105),
        ("k7/8/8/8/8/8/8/R3K3 w - - 0 1 RKK", 1118),
        ("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP", 16),
        ("3k4/2P5/8/8/8/8/8/4K3 w - - 0 1 PNN", 24),
        ("7k/4P3/8/8/8/8/8/4K3 w - - 0 1 PN", 4),
        ("k4r2/8/8/8/8/8/8/4K2R w K - 0 1 PRK", 105),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1 PPK", 5),
        ("4k3/8/8/8/8/8/8/2K4R w K - 0 1 PRK", 118),
        ("7k/8/8/8/8/8/PP6/4K3 w - - 0 1 PPN", 12),
        ("7k/8/8/3pP3/8/8/8/R3K3 w - d6 0 1 PBR", 40),
        ("7k/8/8/3pP3/8/1B6/8/K7 w - d6 0 1 PNB", 26),
        ("4k3/8/8/3p4/4P3/8/8/4K3 w - d6 0 1 PP", 2),
        ("4k3/8/8/3pP3/4P3/8/8/4K3 w - d6 0 1 PPP", 17),
        ("7k/8/8/8/Ppn5/R7/8/7K b - a3 0 1 pnn", 274),
        ("7k/8/8/8/Pp6/R7/8/7K b - a3 0 1 pnn", 2),
    ];
    for (dfen, count) in counts {
        let answer = dicechess_tests::agree::on(&request(json!({"op": "turn_paths", "dfen": dfen})));
        assert_eq!(answer.paths.unwrap().count(), count, "{dfen}");
    }
}
