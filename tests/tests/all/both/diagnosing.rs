//! A name must be true: `check` against the faulty engine with every fault, and with seeded sets of them.

use std::collections::BTreeSet;

use oracle_harness::port::Function;
use oracle_harness::{Case, Fault, Hello, check};
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::tested::Tested;
use crate::extent::Extent;

for_each_game!(
    a_port_with_no_fault_is_told_of_none,
    every_fault_is_named: one in 20,
    sets_of_faults_get_no_false_name: one in 20,
);

#[derive(Debug, Default, PartialEq)]
pub struct Names {
    pub named: BTreeSet<&'static str>,
    pub lookalikes: BTreeSet<&'static str>,
    /// The failures that have neither.
    pub unnamed: usize,
}

impl Names {
    pub fn just<G: Tested>(faults: &[Fault]) -> Names {
        Names { named: faults.iter().map(|fault| G::row(*fault).name).collect(), ..Names::default() }
    }
}

/// The greeting of a port that answers everything.
pub fn whole<G: Tested>() -> Value {
    G::faulty_answer(&serde_json::from_value(json!({ "op": "hello" })).unwrap(), &[]).0
}

/// A port with these faults.
pub fn having<G: Tested>(faults: &[Fault]) -> impl FnMut(&G::Request) -> Value + Send {
    let mut previous: Option<G::Request> = None;
    move |request| {
        let is_stale =
            |before: &G::Request| G::stale_faults(before, request).iter().any(|fault| faults.contains(fault));
        let stale = previous.replace(request.clone()).filter(is_stale);
        G::faulty_answer(stale.as_ref().unwrap_or(request), faults).0
    }
}

/// A port that keeps no order gives its lists backwards.
pub fn diagnosis<G: Tested>(
    greeting: &Value,
    cases: Vec<&Case<G>>,
    mut answer: impl FnMut(&G::Request) -> Value + Send,
) -> Names {
    let answer = |request: &G::Request| {
        let mut answer = answer(request);
        if let (Some(Value::Array(list)), Value::Bool(false)) =
            (answer.get_mut(G::LIST), &greeting["ordered"])
        {
            list.reverse();
        }
        answer
    };
    let mut port = Function::new(Hello::<G>::from_json(greeting).unwrap(), answer);
    let (mut names, known) = (Names::default(), |name: &String| G::row(G::fault_named(name).unwrap()).name);
    for cause in check::in_process(&mut port, cases, &G::suite().cases, &[]).causes {
        names.named.extend(cause.fault.iter().map(known));
        names.lookalikes.extend(cause.lookalikes.iter().map(known));
        if cause.fault.is_none() && cause.lookalikes.is_empty() {
            names.unnamed += cause.failures.len();
        }
    }
    names
}

fn on_the_quick_tier<G: Tested>(greeting: &Value, faults: &[Fault]) -> Names {
    diagnosis::<G>(greeting, G::quick_tier(), having::<G>(faults))
}

fn a_port_with_no_fault_is_told_of_none<G: Tested>() {
    for greeting in G::narrow_greetings().into_iter().chain([whole::<G>()]) {
        assert_eq!(on_the_quick_tier::<G>(&greeting, &[]), Names::default(), "{greeting}");
    }
}

fn every_fault_is_named<G: Tested>(extent: Extent) {
    let is_named_through_a_narrow_port = |fault: Fault| {
        let name = G::row(fault).name;
        assert_eq!(on_the_quick_tier::<G>(&whole::<G>(), &[fault]), Names::just::<G>(&[fault]));
        let mut is_named = false;
        // Such a port cannot show every fault, nor tell all apart that it shows.
        for greeting in G::narrow_greetings() {
            let names = on_the_quick_tier::<G>(&greeting, &[fault]);
            let is_true = names.named.iter().all(|named| *named == name)
                && (names.lookalikes.is_empty() || names.lookalikes.contains(name));
            assert!(is_true && names.unnamed == 0, "{name} through {greeting}: {names:?}");
            is_named |= !names.named.is_empty();
        }
        is_named
    };
    let faults: Vec<Fault> = G::faults().filter(|fault| extent.includes(fault)).collect();
    assert!(faults.into_par_iter().filter(|fault| is_named_through_a_narrow_port(*fault)).count() > 0);
}

fn sets_of_faults_get_no_false_name<G: Tested>(extent: Extent) {
    let (all, narrow) = (Vec::from_iter(G::faults()), G::narrow_greetings());
    let (mut planted, mut found) = (0, 0);
    for seed in (0..100).filter(|seed| extent.includes(seed)) {
        let mut random = oracle_fixture_gen::random(seed, 0);
        let faults: Vec<Fault> = all.sample(&mut random, 2 + seed as usize % 5).copied().collect();
        let truth = Names::just::<G>(&faults).named;
        let [_, named] = [&narrow[seed as usize % narrow.len()], &whole::<G>()].map(|greeting| {
            let named = on_the_quick_tier::<G>(greeting, &faults).named;
            assert!(named.is_subset(&truth), "{truth:?} through {greeting}: {named:?}");
            named.len()
        });
        (planted, found) = (planted + faults.len(), found + named);
    }
    // One fault may hide another on every case.
    println!("{found} of {planted} faults were named");
    assert!(planted > 0 && 10 * found >= 9 * planted);
}
