//! The catalogue tells the truth about each fault.

use std::collections::HashMap;

use banqi_faulty::{Fault, Faults, answer};
use serde_json::{Value, json};

use super::{ask, right, sample};

#[test]
fn examples_are_fit_for_a_report() {
    for &fault in Fault::ALL {
        let example = super::example(fault.to_owned());
        let board = example["bfen"].as_str().unwrap().split(' ').next().unwrap();
        let occupied = board.chars().filter(char::is_ascii_alphabetic).count();
        let played = example["played"].as_str().map_or(0, |played| played.split(' ').count());
        assert_eq!(occupied > 8 || played > 14, fault.row().needs_a_large_case, "{fault:?}");
    }
}

/// For each fault, its wrong answers with their requests' places.
fn wrong_answers(requests: &[Value]) -> HashMap<Fault, Vec<(usize, Value)>> {
    let mut wrong: HashMap<_, Vec<_>> = HashMap::new();
    for (index, request) in requests.iter().enumerate() {
        let expected = right(request);
        for fault in answer(request, Faults::empty()).1.iter() {
            let given = ask(request, fault);
            if given != expected {
                wrong.entry(fault).or_default().push((index, given));
            }
        }
    }
    wrong
}

#[test]
fn no_two_faults_behave_alike() {
    let mut seen = HashMap::new();
    for (fault, answers) in wrong_answers(&sample::requests(1000)) {
        assert_eq!(seen.insert(json!(answers).to_string(), fault), None, "{fault:?}");
    }
}

#[test]
fn each_fault_shows_for_the_sides_that_it_says() {
    let requests = sample::requests(2000);
    for (fault, answers) in wrong_answers(&requests) {
        let shows_for = |side| {
            answers.iter().any(|&(index, _)| {
                let parsed = right(&json!({ "op": "parse", "bfen": requests[index]["bfen"] }));
                parsed["bfen"].as_str().is_some_and(|bfen| bfen.split(' ').nth(1) == Some(side))
            })
        };
        let found = match (shows_for("r"), shows_for("b")) {
            (true, true) => None,
            (true, false) => Some(&["red"][..]),
            (false, true) => Some(&["black"][..]),
            (false, false) => Some(&[][..]),
        };
        assert_eq!(found, fault.row().only_for, "{fault:?}");
    }
}
