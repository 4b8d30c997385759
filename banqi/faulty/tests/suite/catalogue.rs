//! The catalogue tells the truth about each fault.

use std::collections::{BTreeSet, HashMap};

use banqi_faulty::{Fault, Faults, ShowsFor, answer};
use serde_json::{Value, json};

use crate::{ask, right, sample, stateless};

#[test]
fn names_are_unique_and_read_back() {
    let names: BTreeSet<_> = Fault::ALL.iter().map(|fault| fault.name()).collect();
    assert_eq!(names.len(), Fault::ALL.len());
    for (index, &fault) in Fault::ALL.iter().enumerate() {
        assert_eq!(fault as usize, index);
        assert_eq!(fault.name().parse(), Ok(fault));
        assert!(fault.summary().ends_with('.') && fault.hint().ends_with('.'), "{fault}");
        assert!((2..=8).contains(&fault.section()), "{fault}");
    }
    assert!(Fault::ALL.iter().copied().collect::<Faults>().iter().eq(Fault::ALL.iter().copied()));
}

#[test]
fn each_example_shows_its_fault() {
    let shows = |fault: Fault| {
        let example = fault.example();
        right(&example) != ask(&example, fault) && answer(&example, Faults::NONE).1.contains(fault)
    };
    assert_eq!(stateless().filter(|&fault| !shows(fault)).collect::<Vec<_>>(), []);
}

#[test]
fn examples_are_fit_for_a_report() {
    for &fault in Fault::ALL {
        let example = fault.example();
        let error = &right(&example)["error"];
        assert!(error != "invalid_request" && error != "too_large", "{fault}");
        let board = example["bfen"].as_str().unwrap().split(' ').next().unwrap();
        let occupied = board.chars().filter(char::is_ascii_alphabetic).count();
        let played = example["played"].as_str().map_or(0, |played| played.split(' ').count());
        assert_eq!(occupied > 8 || played > 14, fault.needs_a_large_case(), "{fault}");
    }
}

/// For each fault, its wrong answers with their requests' places.
fn wrong_answers(requests: &[Value]) -> HashMap<Fault, Vec<(usize, Value)>> {
    let mut wrong: HashMap<_, Vec<_>> = HashMap::new();
    for (index, request) in requests.iter().enumerate() {
        let expected = right(request);
        for fault in answer(request, Faults::NONE).1.iter() {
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
        assert_eq!(seen.insert(json!(answers).to_string(), fault), None, "{fault}");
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
            (true, true) => ShowsFor::Both,
            (true, false) => ShowsFor::Red,
            (false, true) => ShowsFor::Black,
            (false, false) => ShowsFor::Neither,
        };
        assert_eq!(found, fault.shows_for(), "{fault}");
    }
}
