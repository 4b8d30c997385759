//! A name must be true: `check` against the faulty engine with every fault, and with seeded sets of them.

use std::collections::BTreeSet;

use banqi_faulty::{self as faulty, Fault, Faults};
use banqi_protocol::{Preset, Request};
use dicechess_tests::extent::Extent;
use oracle_games::banqi::Banqi;
use oracle_harness::port::Function;
use oracle_harness::{Hello, check};
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::published::{SUITE, quick_tier};

dicechess_tests::sample_and_whole!(
    every_fault_is_named: one in 20,
    sets_of_faults_get_no_false_name: one in 10,
);

#[derive(Clone, Copy, Debug)]
enum Port {
    Whole,
    /// It knows one preset, cannot load a position, keeps no order, and has only `actions` and `outcome`.
    Referee(Preset),
}

#[derive(Debug, Default, PartialEq)]
struct Verdict {
    named: BTreeSet<Fault>,
    lookalikes: BTreeSet<Fault>,
    /// The failures that have neither.
    unnamed: usize,
}

impl Port {
    fn hello(self) -> Hello<Banqi> {
        let json = match self {
            Port::Whole => faulty::answer(&Request::Hello.to_json(), Faults::NONE).0,
            Port::Referee(preset) => json!({
                "protocol": 1, "game": "banqi", "name": "", "ops": ["actions", "outcome"], "ordered": false,
                "rules": [preset], "boards": "start",
            }),
        };
        Hello::from_json(&json).unwrap()
    }

    /// On the quick tier.
    fn check(self, faults: Faults) -> Verdict {
        let mut previous = Request::Hello.to_json();
        let port = Function::new(self.hello(), move |request: &Request| {
            let before = std::mem::replace(&mut previous, request.to_json());
            let is_stale = faulty::stale_faults(&before, &previous).intersects(faults);
            let mut answer = faulty::answer(if is_stale { &before } else { &previous }, faults).0;
            if let (Port::Referee(_), Some(Value::Array(actions))) = (self, answer.get_mut("actions")) {
                actions.reverse();
            }
            answer
        });
        let causes = check::in_process(port, quick_tier(), &SUITE.cases, &[]).causes;
        let unnamed = causes.iter().filter(|cause| cause.fault.is_none() && cause.lookalikes.is_empty());
        Verdict {
            named: causes.iter().flat_map(|cause| &cause.fault).map(|name| name.parse().unwrap()).collect(),
            lookalikes: causes
                .iter()
                .flat_map(|cause| &cause.lookalikes)
                .map(|name| name.parse().unwrap())
                .collect(),
            unnamed: unnamed.map(|cause| cause.failures.len()).sum(),
        }
    }
}

fn every_fault_is_named(extent: Extent) {
    let ports = Preset::ALL.iter().copied().map(Port::Referee).chain([Port::Whole]);
    let faults = Fault::ALL.iter().copied().filter(|fault| extent.includes(fault));
    let trials: Vec<(Fault, Port)> =
        faults.flat_map(|fault| ports.clone().map(move |port| (fault, port))).collect();
    let verdicts: Vec<_> =
        trials.into_par_iter().map(|(fault, port)| (fault, port, port.check(fault.into()))).collect();
    let is_true = |fault: Fault, port: Port, verdict: &Verdict| match port {
        Port::Whole => *verdict == Verdict { named: [fault].into(), ..Verdict::default() },
        // It cannot show every fault, nor tell all apart that it shows.
        Port::Referee(_) => {
            verdict.named.iter().all(|name| *name == fault)
                && (verdict.lookalikes.is_empty() || verdict.lookalikes.contains(&fault))
                && verdict.unnamed == 0
        }
    };
    let wrong = verdicts.iter().filter(|(fault, port, verdict)| !is_true(*fault, *port, verdict));
    let wrong: Vec<String> = wrong.map(|trial| format!("{trial:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    let by_referees = verdicts
        .iter()
        .filter(|(_, port, verdict)| matches!(port, Port::Referee(_)) && !verdict.named.is_empty());
    let by_referees: BTreeSet<Fault> = by_referees.map(|trial| trial.0).collect();
    println!("{} faults were named through a referee", by_referees.len());
    assert!(!by_referees.is_empty());
}

fn sets_of_faults_get_no_false_name(extent: Extent) {
    let trial = |seed: u64| {
        let mut random = dicechess_fixture_gen::random(seed, 0);
        let faults: BTreeSet<Fault> =
            Fault::ALL.sample(&mut random, 2 + seed as usize % 5).copied().collect();
        let [_, found] = [Port::Referee(Preset::ALL[seed as usize % 4]), Port::Whole].map(|port| {
            let named = port.check(faults.iter().copied().collect()).named;
            assert!(named.is_subset(&faults), "{faults:?} {port:?}: {named:?}");
            named.len()
        });
        (faults.len(), found)
    };
    let seeds = (0..40_u64).into_par_iter().filter(|seed| extent.includes(seed));
    let (planted, found) =
        seeds.map(trial).reduce(|| (0, 0), |one, other| (one.0 + other.0, one.1 + other.1));
    // One fault may hide another on every case.
    println!("{found} of {planted} faults were named");
    assert!(planted > 0 && 10 * found >= 9 * planted);
}

#[test]
fn a_port_with_no_fault_is_told_of_none() {
    for port in Preset::ALL.iter().copied().map(Port::Referee).chain([Port::Whole]) {
        assert_eq!(port.check(Faults::NONE), Verdict::default(), "{port:?}");
    }
}
