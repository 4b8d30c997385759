//! Both engines, through the protocol, against answers that neither of them produced.

use banqi_protocol::{Answer, Engine, ErrorCode, Request, compare};
use dicechess_tests::extent::Extent;
use dicechess_tests::repository::in_repository;
use rayon::prelude::*;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Recording {
    pub request: Request,
    pub expect: Answer,
}

pub fn recordings(name: &str) -> Vec<Recording> {
    let text = std::fs::read_to_string(in_repository(&format!("tests/data/banqi/{name}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

dicechess_tests::sample_and_whole!(other_engines_answers: one in 10);

fn other_engines_answers(extent: Extent) {
    let all = Vec::from_iter(
        ["games", "openspiel", "perft", "positions", "values"].into_iter().flat_map(recordings),
    );
    assert_eq!(all.len(), 2726);
    let is_taken = |(nth, case): &(usize, &Recording)| {
        extent.includes(nth) && (matches!(extent, Extent::Whole) || case.request.positions(100_000).is_some())
    };
    let on_both = all.par_iter().enumerate().filter(is_taken).filter(|(_, Recording { request, expect })| {
        let is_answered = |engine: &&Engine| {
            let answer = engine.answer(request);
            if **engine == Engine::Reference && answer.error == Some(ErrorCode::TooLarge) {
                return false;
            }
            assert!(compare(expect, &answer.to_json(), true).is_empty(), "{engine} on {}", request.to_json());
            true
        };
        Engine::ALL.iter().filter(is_answered).count() == Engine::ALL.len()
    });
    let on_both = on_both.count();
    println!("the reference answered {on_both}");
    assert!(on_both >= if matches!(extent, Extent::Whole) { 2600 } else { 200 });
}
