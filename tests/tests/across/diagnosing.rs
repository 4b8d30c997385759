//! Naming the bug, for every fault in the catalogue and for pairs of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use dicechess_faulty::{self as faulty, Fault, Faults};
use dicechess_protocol::{Order, compare};
use oracle_games::dicechess::{Case, DiceChess};
use oracle_harness::diagnose::{diagnose, fingerprint};
use rayon::prelude::*;

use crate::published::SUITE;

/// The witnesses and the cheapest cases, each with the switches that it consults.
static CASES: LazyLock<Vec<(&Case, Faults)>> = LazyLock::new(|| {
    let cases =
        SUITE.cases.iter().filter(|case| !case.faults.is_empty() || case.request.units(100).is_some());
    cases.map(|case| (case, faulty::answer_traced(&case.request, Faults::NONE).1)).collect()
});

/// What is blamed for the failures of a port that has `faults` where `applies` and is right elsewhere.
fn blamed(faults: Faults, applies: impl Fn(&Case) -> bool) -> BTreeSet<Option<Fault>> {
    let wrong_answer = |(case, consulted): &(&Case, Faults)| {
        let answer =
            (applies(case) && consulted.intersects(faults)).then(|| faulty::answer(&case.request, faults))?;
        (!compare(&case.request, &case.expect, &answer, Order::Canonical).is_empty())
            .then(|| fingerprint::<DiceChess>(&case.request, &answer, true))
    };
    let answers: Vec<Option<String>> = CASES.iter().map(wrong_answer).collect();
    let observations: Vec<_> =
        CASES.iter().zip(&answers).map(|((case, _), answer)| (*case, answer.as_deref())).collect();
    let blame = diagnose::<DiceChess>(&observations, true).blame;
    blame
        .into_iter()
        .zip(&answers)
        .filter(|(_, answer)| answer.is_some())
        .map(|(fault, _)| Some(Fault::ALL[fault?.0]))
        .collect()
}

fn misnamed(sets: Vec<Faults>) -> Vec<(Vec<Fault>, BTreeSet<Option<Fault>>)> {
    let blamed =
        sets.into_par_iter().map(|faults| (faults.iter().collect::<Vec<_>>(), blamed(faults, |_| true)));
    blamed.filter(|(faults, blamed)| !blamed.iter().copied().eq(faults.iter().copied().map(Some))).collect()
}

#[test]
fn every_fault_is_named_and_blamed_for_all_its_failures() {
    assert_eq!(misnamed(Fault::ALL.iter().map(|fault| (*fault).into()).collect()), []);
}

#[test]
fn two_faults_at_once_are_both_named() {
    let pair = |first: usize| {
        [first, (7 * first + 31) % Fault::ALL.len()].map(|index| Fault::ALL[index]).into_iter().collect()
    };
    let hidden = misnamed((0..Fault::ALL.len()).step_by(4).map(pair).collect());
    // One fault may hide the other on every case. Then it explains every failure alone, and only it is named.
    let is_one_of_them = |(faults, blamed): &(Vec<Fault>, BTreeSet<_>)| {
        faults.iter().any(|fault| *blamed == [Some(*fault)].into())
    };
    assert!(hidden.len() <= 2 && hidden.iter().all(is_one_of_them), "{hidden:?}");
}

#[test]
fn a_port_that_has_only_half_of_a_fault_is_not_said_to_have_it() {
    for name in ["ep-loose", "queen-only-promotion", "clock-wraps"] {
        let fault: Fault = name.parse().unwrap();
        assert_eq!(blamed(fault.into(), |case| case.has_tag("black")), [None].into(), "{fault}");
    }
}
