//! All three engines against answers that none of them produced.

use banqi_faulty::Faults;
use banqi_protocol::{Case, Engine, Suite, compare};
use rayon::prelude::*;

use crate::extent::Extent;
use crate::repository::in_repository;

pub fn recordings(path: &str) -> Vec<Case> {
    Suite::read(in_repository("tests/data/banqi").join(path)).unwrap().cases
}

sample_and_whole!(other_engines_answers: one in 10);

/// The optimized engine takes every case but the largest counts, and the slow ones their share of what is cheap.
fn other_engines_answers(extent: Extent) {
    let (all, is_whole) = (recordings(""), matches!(extent, Extent::Whole));
    assert_eq!(all.len(), 2726);
    let on_all_three = all.par_iter().filter(|Case { id, request, expect, .. }| {
        let check =
            |engine: &str, answer| assert!(compare(expect, &answer, true).is_empty(), "{engine} on {id}");
        if is_whole || expect.nodes <= Some(100_000_000) {
            check("optimized", Engine::Optimized.answer(request).to_json());
        }
        let is_taken =
            extent.includes(id) && request.positions(if is_whole { 3_000_000 } else { 100_000 }).is_some();
        if is_taken {
            check("reference", Engine::Reference.answer(request).to_json());
            check("faulty", banqi_faulty::answer(&request.to_json(), Faults::empty()).0);
        }
        is_taken
    });
    assert!(on_all_three.count() >= if is_whole { 2600 } else { 200 });
}
