//! A name must be true: `check` against the faulty engine with every fault, and with seeded sets of them.

use std::collections::BTreeSet;

use dicechess_faulty::{self as faulty, Fault, Faults};
use dicechess_fixture_gen::witness::catches;
use dicechess_protocol::{Op, Request};
use dicechess_tests::extent::Extent;
use oracle_games::dicechess::{Case, DiceChess};
use oracle_harness::port::Function;
use oracle_harness::{Hello, check};
use oracle_wire::suite::QUICK;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::published::SUITE;

dicechess_tests::sample_and_whole!(
    every_fault_is_named: one in 20,
    one_case_gives_the_true_name_or_none: one in 25,
    sets_of_faults_get_no_false_name: one in 20,
);

#[derive(Clone, Copy, Debug)]
enum Port {
    Whole,
    PathsOnly,
}

impl Port {
    fn hello(self) -> Hello<DiceChess> {
        let json = match self {
            Port::Whole => faulty::answer(&Request::Hello, Faults::NONE),
            Port::PathsOnly => {
                json!({"protocol": 1, "name": "", "ops": ["turn_paths"], "ordered": false, "budgets": false})
            }
        };
        Hello::from_json(&json).unwrap()
    }

    /// The names in the report, the lookalikes, and the number of failures that have neither.
    fn check(
        self,
        cases: Vec<&Case>,
        mut answer: impl FnMut(&Request) -> Value + Send,
    ) -> (BTreeSet<Fault>, BTreeSet<Fault>, usize) {
        let port = Function::new(self.hello(), move |request: &Request| {
            let mut answer = answer(request);
            if let (Port::PathsOnly, Some(Value::Array(paths))) = (self, answer.get_mut("paths")) {
                paths.reverse();
            }
            answer
        });
        let causes = check::in_process(port, cases, &SUITE.cases, &[]).causes;
        let unnamed = causes.iter().filter(|cause| cause.fault.is_none() && cause.lookalikes.is_empty());
        (
            causes.iter().flat_map(|cause| &cause.fault).map(|name| name.parse().unwrap()).collect(),
            causes.iter().flat_map(|cause| &cause.lookalikes).map(|name| name.parse().unwrap()).collect(),
            unnamed.map(|cause| cause.failures.len()).sum(),
        )
    }

    fn catches(self, case: &Case, fault: Fault) -> bool {
        let hello = self.hello();
        hello.skip(&case.request, &case.expect).is_none()
            && catches::<DiceChess>(case, &[oracle_harness::Fault(fault as usize)], hello.ordered)
    }
}

fn quick_tier() -> Vec<&'static Case> {
    SUITE.cases.iter().filter(|case| case.has_tag(QUICK)).collect()
}

fn having(faults: impl IntoIterator<Item = Fault>) -> impl FnMut(&Request) -> Value + Send {
    let faults: Faults = faults.into_iter().collect();
    let mut previous = Request::Hello;
    move |request| {
        let before = std::mem::replace(&mut previous, request.clone());
        faulty::answer_in_proportion(
            if faulty::stale_faults(&before, request).intersects(faults) { &before } else { request },
            faults,
        )
        .0
    }
}

fn sampled(extent: Extent) -> impl Iterator<Item = Fault> {
    Fault::ALL.iter().copied().filter(move |fault| extent.includes(fault))
}

fn every_fault_is_named(extent: Extent) {
    for fault in sampled(extent) {
        assert_eq!(Port::Whole.check(quick_tier(), having([fault])), ([fault].into(), [].into(), 0));
        let (named, lookalikes, unnamed) = Port::PathsOnly.check(quick_tier(), having([fault]));
        let is_true =
            named.iter().all(|name| *name == fault) && (lookalikes.is_empty() || lookalikes.contains(&fault));
        assert!(is_true && unnamed == 0, "{fault}: {named:?} {lookalikes:?} {unnamed}");
    }
}

fn one_case_gives_the_true_name_or_none(extent: Extent) {
    for (fault, port) in sampled(extent).flat_map(|fault| [(fault, Port::Whole), (fault, Port::PathsOnly)]) {
        // A case that is there for another fault is the likeliest to mislead.
        let for_others =
            quick_tier().into_iter().filter(|case| case.faults.iter().any(|name| name != fault.name()));
        for case in for_others.filter(|case| port.catches(case, fault)).take(2) {
            let (named, lookalikes, _) = port.check(vec![case], having([fault]));
            assert!(
                named == [fault].into() || lookalikes.contains(&fault),
                "{fault} {port:?} {}: {named:?}",
                case.id
            );
        }
    }
}

fn sets_of_faults_get_no_false_name(extent: Extent) {
    let (mut planted, mut found) = (0, 0);
    for seed in (0..100).filter(|seed| extent.includes(seed)) {
        let mut random = dicechess_fixture_gen::random(seed, 0);
        let faults: BTreeSet<Fault> =
            Fault::ALL.sample(&mut random, 2 + seed as usize % 5).copied().collect();
        for port in [Port::Whole, Port::PathsOnly] {
            let (named, _, _) = port.check(quick_tier(), having(faults.clone()));
            assert!(named.is_subset(&faults), "{faults:?} {port:?}: {named:?}");
            if matches!(port, Port::Whole) {
                (planted, found) = (planted + faults.len(), found + named.len());
            }
        }
    }
    // One fault may hide another on every case.
    println!("{found} of {planted} faults were named");
    assert!(10 * found >= 9 * planted);
}

#[test]
fn the_five_faults_of_a_simple_game_are_all_named() {
    use Fault::*;
    let faults = [NoCastling, NoEnPassant, NoPromotion, MaxNotEnforced, DoublePushJumps];
    for port in [Port::Whole, Port::PathsOnly] {
        let cheap = quick_tier().into_iter().filter(|case| case.request.op() != Op::Search).collect();
        assert_eq!(port.check(cheap, having(faults)), (faults.into(), [].into(), 0), "{port:?}");
    }
}

#[test]
fn a_port_that_has_only_half_of_a_fault_is_not_said_to_have_it() {
    for fault in [Fault::EpLoose, Fault::QueenOnlyPromotion, Fault::ClockWraps] {
        let for_black = move |request: &Request| {
            let is_black = request.dfen().is_some_and(|dfen| dfen.contains(" b "));
            faulty::answer_in_proportion(request, is_black.then_some(fault).into_iter().collect()).0
        };
        let (named, lookalikes, unnamed) = Port::Whole.check(quick_tier(), for_black);
        assert!(named.is_empty() && lookalikes.is_empty() && unnamed > 0, "{fault}: {named:?}");
    }
}
