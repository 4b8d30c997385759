//! What holds for every fault.

use std::collections::HashMap;

use super::*;

fn first_dfen(request: &Request) -> &str {
    request.queries()[0].dfen().unwrap()
}

fn stateless() -> impl Iterator<Item = Fault> {
    Fault::ALL.iter().copied().filter(|fault| !fault.row().is_stateful)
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
        assert_eq!(stale_faults(&twin, &example), Faults::only(fault));
        assert_ne!(answer(&twin, Faults::empty()), answer(&example, Faults::empty()), "{fault:?}");
        assert!(stale_faults(&example, &example).is_empty());
    }
}

#[test]
fn every_example_is_for_a_side_that_its_row_names() {
    for fault in stateless() {
        let (example, only_for) = (fault.example(), fault.row().only_for);
        let is_invalid = answer(&example, Faults::empty())["error"] == "invalid_dfen";
        let side = if first_dfen(&example).contains(" b ") { "black" } else { "white" };
        assert_eq!(only_for == Some(&[]), is_invalid, "{fault:?}");
        assert!(is_invalid || only_for.is_none_or(|sides| sides.contains(&side)), "{fault:?}");
    }
}

#[test]
fn every_example_is_small() {
    for &fault in Fault::ALL.iter().filter(|fault| !fault.row().needs_a_large_case) {
        let example = fault.example();
        let board = first_dfen(&example).split(' ').next().unwrap();
        assert!(board.chars().filter(char::is_ascii_alphabetic).count() <= 6, "{fault:?}");
        assert!(example.units(200_000).is_some(), "{fault:?}");
    }
}

#[test]
fn the_examples_tell_all_faults_apart() {
    let examples = Fault::ALL.iter().map(|fault| fault.example());
    let examples: Vec<_> =
        examples.map(|example| (answer_traced(&example, Faults::empty()), example)).collect();
    let mut seen = HashMap::new();
    for fault in stateless() {
        let answers = examples.iter().map(|((right, consulted), example)| {
            if consulted.contains(fault) { answer(example, fault.into()) } else { right.clone() }
        });
        assert_eq!(seen.insert(answers.collect::<Value>().to_string(), fault), None, "{fault:?}");
    }
}

#[test]
fn faults_combine_without_panicking() {
    for stride in [1, 2, 3, 5, 7] {
        for skip in 0..stride {
            // The reader's faults would refuse many examples before any other rule is reached.
            let rules = Fault::ALL.iter().copied().filter(|fault| fault.row().section > 2);
            let faults: Faults = rules.skip(skip).step_by(stride).collect();
            assert!(Fault::ALL.iter().all(|fault| answer(&fault.example(), faults).is_object()));
        }
    }
}
