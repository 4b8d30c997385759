//! The suite and campaigns against the catalogue of faults.

use dicechess_faulty::{self as faulty, Fault, Faults};
use dicechess_fixture_gen::case::piece_count;
use dicechess_fixture_gen::{MOST_UNITS, fresh, narrow};
use dicechess_game::DiceChess;
use dicechess_protocol::Case;
use dicechess_protocol::{Engine, Order, Request, compare};
use oracle_fixture_gen::Plainness;
use oracle_fixture_gen::witness::catches;
use oracle_harness::certify::{Uncertified, agreed_answer};
use oracle_harness::shrink::shrink;
use oracle_wire::suite::QUICK;
use rayon::prelude::*;

use crate::dicechess::published::SUITE;
use crate::extent::Extent;

/// Of the suite's cases, and of fresh ones from a seed that the hunt for witnesses does not use.
#[test]
fn the_quick_tier_catches_all_that_a_narrow_port_can_show() {
    for (port, oddest) in narrow::PORTS.iter().flat_map(|port| Plainness::ALL.map(|oddest| (port, oddest))) {
        let is_asked = |case: &&Case| {
            (port.takes)(&case.request) && (port.plainness)(&case.request) <= oddest && !case.has_tag("slow")
        };
        let quick: Vec<&Case> =
            SUITE.cases.iter().filter(is_asked).filter(|case| case.has_tag(QUICK)).collect();
        let is_caught = |case: &Case, fault: Fault| {
            catches::<DiceChess>(case, &[oracle_harness::Fault(fault as usize)], false)
        };
        let uncaught: Faults = Fault::ALL
            .iter()
            .copied()
            .filter(|fault| !quick.iter().any(|case| is_caught(case, *fault)))
            .collect();
        let fresh = (0..600).flat_map(|number| (port.recast)(&fresh::request(77, number)));
        let fresh: Vec<Case> = fresh
            .filter(|request| request.units(1000).is_some())
            .map(|request| Case::new(request.clone(), Engine::Optimized.answer(&request)))
            .collect();
        let missed: Vec<(Fault, &Request)> = SUITE
            .cases
            .par_iter()
            .chain(&fresh)
            .filter(is_asked)
            .flat_map_iter(|case| {
                let consulted = faulty::answer_traced(&case.request, Faults::empty()).1;
                let shown =
                    consulted.iter().filter(|fault| uncaught.contains(*fault) && is_caught(case, *fault));
                shown.map(|fault| (fault, &case.request))
            })
            .collect();
        assert_eq!(missed, []);
    }
}

sample_and_whole!(the_costliest_cases_are_served_under_any_fault_but_for_searches: one in 5);

/// A fault can turn a search into quite another, which is then rightly refused.
fn the_costliest_cases_are_served_under_any_fault_but_for_searches(extent: Extent) {
    let is_costly =
        |request: &Request| !matches!(request, Request::Search { .. }) && request.units(100_000).is_none();
    SUITE.cases.par_iter().filter(|case| extent.includes(&case.id) && is_costly(&case.request)).for_each(
        |case| {
            for fault in faulty::answer_traced(&case.request, Faults::empty()).1.iter() {
                assert_ne!(
                    faulty::served_answer(&case.request, fault.into())["error"],
                    "too_large",
                    "{fault:?}: {}",
                    case.id
                );
            }
        },
    );
}

/// The Python example does about 200,000 units a second at its slowest.
#[test]
fn the_quick_tier_is_small() {
    let quick: Vec<&Case> = SUITE.cases.iter().filter(|case| case.has_tag(QUICK)).collect();
    let units: u64 = quick.iter().map(|case| case.request.units(MOST_UNITS).unwrap()).sum();
    assert!((100..=3000).contains(&quick.len()) && units < 2_500_000, "{} cases, {units} units", quick.len());
}

/// A campaign sends a port well over 200,000 cases a minute.
#[test]
fn a_campaign_finds_every_fault_and_shrinks_it() {
    const CASES: u64 = 200_000;
    let shows = |fault: Fault, answered: &Request, request: &Request| {
        let answer = faulty::answer(answered, fault.into());
        !compare(request, &Engine::Optimized.answer(request), &answer, Order::Canonical).is_empty()
    };
    // These show only in searches that cost more than a campaign's usually may.
    let too_rare = [Fault::RoundingPrunesTie, Fault::SearchComparesFloats, Fault::SearchTableForgetsTargets];
    let mut unfound: Vec<Fault> =
        Fault::ALL.iter().copied().filter(|fault| !too_rare.contains(fault)).collect();
    for case in (0..CASES).map(|number| fresh::case(0, number, &|_| true, &|_| true)) {
        let request = &case[0];
        let (_, consulted) = faulty::answer_traced(request, Faults::empty());
        unfound.retain(|&fault| {
            let is_found = consulted.contains(fault) && shows(fault, request, request);
            if is_found {
                let shrunk = shrink::<DiceChess>(request.clone(), |simpler| shows(fault, simpler, simpler));
                let is_small = piece_count(&shrunk) <= 7 || fault.row().needs_a_large_case;
                assert!(is_small && shows(fault, &shrunk, &shrunk), "{fault:?}: {shrunk:?}");
            }
            let spoils =
                |twin| faulty::stale_faults(request, twin).contains(fault) && shows(fault, request, twin);
            !is_found && !case.get(1).is_some_and(spoils)
        });
        if unfound.is_empty() {
            return;
        }
    }
    panic!("not found in {CASES} cases: {unfound:?}");
}

#[test]
fn a_request_past_the_limits_is_never_certified() {
    let request = Request::Perft { dfen: "4k3/8/8/8/8/8/8/4K3 w - -".to_owned(), depth: 9 };
    assert!(matches!(agreed_answer::<DiceChess>(&request), Err(Uncertified::Unanswerable { .. })));
}
