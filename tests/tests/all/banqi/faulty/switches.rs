//! The trace of consulted switches, and switches in combination.

use banqi_faulty::{Fault, Faults, answer};
use serde_json::json;

use super::sample::{self, Random};
use super::{ask, right};

#[test]
fn switches_that_were_not_consulted_change_nothing() {
    let mut random = Random(2);
    for request in sample::requests(1500) {
        let odds = random.pick(&[1000, 50, 10]);
        let faults = random.faults(odds);
        let (given, consulted) = answer(&request, faults);
        let toggled = Fault::ALL
            .iter()
            .copied()
            .filter(|&fault| faults.contains(fault) == consulted.contains(fault))
            .collect();
        assert_eq!(answer(&request, toggled), (given, consulted), "{request} {faults:?}");
        assert!(!consulted.iter().any(|fault| fault.row().is_stateful));
    }
}

#[test]
fn a_plain_request_consults_few_switches() {
    let request = json!({ "op": "outcome", "bfen": "K7/8/8/7p r - 0 0", "played": "a4a3" });
    let consulted = answer(&request, Faults::empty()).1;
    assert!(!consulted.contains(Fault::KingTakesPawn));
    assert!(consulted.iter().count() <= 6, "{consulted:?}");
}

#[test]
fn nothing_panics_with_any_faults_or_a_damaged_request() {
    let mut random = Random(3);
    // Many faults together refuse nearly every BFEN, which would leave the rest of the engine untried.
    let is_strict =
        |fault: &Fault| ["-refused", "-only", "-required"].iter().any(|end| fault.row().name.ends_with(end));
    for request in sample::requests(1500) {
        for odds in [1, 2, 4, 10, 30] {
            let mut request = request.clone();
            let key = random.pick(&["bfen", "played", "none"]);
            if let Some(text) = request[key].as_str() {
                let mut text: Vec<char> = text.chars().collect();
                let place = random.below(text.len() + 1);
                let end = (place + random.below(2)).min(text.len());
                text.splice(
                    place..end,
                    [random.pick(&['X', 'C', 'p', '/', ' ', '-', '=', '0', '1', '8', 'a', '帥'])],
                );
                request[key] = String::from_iter(text).into();
            }
            answer(&request, random.faults(odds).iter().filter(|fault| !is_strict(fault)).collect());
        }
    }
}

#[test]
fn a_hard_coded_preset_is_that_preset() {
    for mut request in sample::requests(1000) {
        for preset in ["standard", "olympiad", "ntu", "openspiel"] {
            let given = ask(&request, named(&format!("{preset}-rules")));
            let asked = std::mem::replace(&mut request["rules"], preset.into());
            assert_eq!(given, right(&request), "{request} for {asked}");
            request["rules"] = asked;
        }
    }
}

#[test]
fn a_hard_coded_option_wins_over_a_hard_coded_preset() {
    let faults = Fault::OlympiadRules | Fault::DrawAt50;
    let outcome = |bfen| ask(&json!({ "op": "outcome", "bfen": bfen }), faults)["outcome"].clone();
    assert_eq!(outcome("G2g r - 50 50"), "draw");
    assert_eq!(outcome("G2g r - 0 512"), "ongoing");
}

fn named(name: &str) -> Fault {
    Fault::ALL.iter().copied().find(|fault| fault.row().name == name).unwrap()
}
