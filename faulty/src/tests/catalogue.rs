//! What holds for every fault.

use std::collections::{HashMap, HashSet};

use super::*;

fn first_dfen(request: &Request) -> &str {
    request.queries()[0].dfen().unwrap()
}

fn stateless() -> impl Iterator<Item = Fault> {
    Fault::ALL.iter().copied().filter(|fault| !fault.is_stateful())
}

#[test]
fn a_stateful_fault_shows_after_a_twin_of_its_example() {
    let twins = [
        (Fault::CacheForgetsClock, " 5 1", " 0 1"),
        (Fault::CacheForgetsRights, "w K", "w -"),
        (Fault::CacheForgetsTargetRank, "d6", "d3"),
        (Fault::CacheForgetsPerspective, "black", "white"),
        (Fault::CacheForgetsBudget, "100", "1"),
    ];
    assert_eq!(twins.len(), Fault::ALL.len() - stateless().count());
    for (fault, own, other) in twins {
        let example = fault.example();
        let twin: Request = serde_json::from_str(&example.to_json().to_string().replace(own, other)).unwrap();
        assert_eq!(crate::stale_faults(&twin, &example), fault.into());
        assert_ne!(answer(&twin, Faults::NONE), answer(&example, Faults::NONE), "{fault}");
        assert!(crate::stale_faults(&example, &example).is_empty());
    }
}

#[test]
fn names_are_unique_and_in_kebab_case() {
    let mut names = HashSet::new();
    for name in Fault::ALL.iter().map(|fault| fault.name()) {
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        assert!(name.split('-').all(is_word) && names.insert(name), "{name}");
    }
}

#[test]
fn every_fault_has_one_row() {
    assert!(crate::catalogue::rows().map(|row| row.fault).eq(Fault::ALL.iter().copied()));
}

#[test]
fn every_example_shows_its_fault() {
    for fault in stateless() {
        let example = fault.example();
        let (right, consulted) = answer_traced(&example, Faults::NONE);
        assert!(consulted.contains(fault), "{fault} is not consulted");
        assert_ne!(answer(&example, fault.into()), right, "{fault}");
        let side = first_dfen(&example).split(' ').nth(1).unwrap();
        assert_eq!(fault.shows_for() == ShowsFor::Neither, right["error"] == "invalid_dfen", "{fault}");
        assert!(
            !matches!((fault.shows_for(), side), (ShowsFor::White, "b") | (ShowsFor::Black, "w")),
            "{fault}"
        );
    }
}

#[test]
fn every_example_is_small() {
    for &fault in Fault::ALL.iter().filter(|fault| !fault.needs_a_large_case()) {
        let (example, cx) = (fault.example(), Context::new(Faults::NONE));
        let board = first_dfen(&example).split(' ').next().unwrap();
        assert!(board.chars().filter(char::is_ascii_alphabetic).count() <= 6, "{fault}");
        let _ = ops::answer(&cx, &example);
        assert!(cx.steps() < 200_000, "{fault} takes {} units", cx.steps());
    }
}

#[test]
fn the_examples_tell_all_faults_apart() {
    let examples = Fault::ALL.iter().map(|fault| fault.example());
    let examples: Vec<_> = examples.map(|example| (answer_traced(&example, Faults::NONE), example)).collect();
    let mut seen = HashMap::new();
    for fault in stateless() {
        let answers = examples.iter().map(|((right, consulted), example)| {
            if consulted.contains(fault) { answer(example, fault.into()) } else { right.clone() }
        });
        assert_eq!(seen.insert(answers.collect::<Value>().to_string(), fault), None, "{fault}");
    }
}

#[test]
fn faults_combine_without_panicking() {
    for stride in [1, 2, 3, 5, 7] {
        for skip in 0..stride {
            // The reader's faults would refuse many examples before any other rule is reached.
            let rules = Fault::ALL.iter().copied().filter(|fault| fault.section() > 2);
            let faults: Faults = rules.skip(skip).step_by(stride).collect();
            assert!(Fault::ALL.iter().all(|fault| answer(&fault.example(), faults).is_object()));
        }
    }
}

#[test]
fn the_scala_engine_has_five_faults() {
    assert_eq!(Faults::scala().iter().count(), 5);
}
