//! A scorecard must be true: `check` against the faulty engine with every fault, and with seeded sets of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use oracle_harness::check::InProcess;
use oracle_harness::port::Function;
use oracle_harness::report::Report;
use oracle_harness::scorecard::{Line, Scope, Status};
use oracle_harness::{Fault, Hello, NOTATION};
use oracle_wire::suite::Selection;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::tested::Tested;
use crate::extent::Extent;

for_each_game!(
    a_port_with_no_fault_has_no_broken_rule_and_its_rules_of_play_hold,
    the_cases_that_are_made_for_a_port_do_not_change,
    every_fault_breaks_its_own_rule_and_is_named: one in 15,
    sets_of_faults_break_exactly_their_rules: one in 10,
);

static QUICK: LazyLock<Selection> = LazyLock::new(|| Selection { is_quick: true, ..Selection::default() });

/// Runs of the quick tier for ports of one greeting.
pub struct Runs<G: Tested> {
    pub greeting: Value,
    runs: InProcess<'static, G>,
}

impl<G: Tested> Runs<G> {
    pub fn new(greeting: Value) -> Runs<G> {
        Runs {
            runs: InProcess::new(&Hello::from_json(&greeting).unwrap(), G::suite(), &QUICK).unwrap(),
            greeting,
        }
    }

    /// For a port that answers everything.
    pub fn whole() -> Runs<G> {
        Runs::new(G::faulty_answer(&serde_json::from_value(json!({ "op": "hello" })).unwrap(), &[]).0)
    }

    /// A port that keeps no order gives its lists backwards.
    pub fn under(&self, scope: &Scope, mut answer: impl FnMut(&G::Request) -> Value + Send) -> Report<G> {
        let answer = |request: &G::Request| {
            let mut answer = answer(request);
            if let (Some(Value::Array(list)), Value::Bool(false)) =
                (answer.get_mut(G::LIST), &self.greeting["ordered"])
            {
                list.reverse();
            }
            answer
        };
        let mut port = Function::new(Hello::<G>::from_json(&self.greeting).unwrap(), answer);
        self.runs.report(&mut port, &[], scope).unwrap()
    }

    pub fn of(&self, answer: impl FnMut(&G::Request) -> Value + Send) -> Report<G> {
        self.under(&Scope::default(), answer)
    }

    pub fn with(&self, faults: &str) -> Report<G> {
        self.of(having::<G>(named::<G>(faults)))
    }
}

pub fn named<G: Tested>(faults: &str) -> Vec<Fault> {
    faults.split_whitespace().map(|name| G::fault_named(name).expect(name)).collect()
}

/// A port with these faults.
pub fn having<G: Tested>(faults: Vec<Fault>) -> impl FnMut(&G::Request) -> Value + Send {
    let mut previous: Option<G::Request> = None;
    move |request| {
        let is_stale =
            |before: &G::Request| G::stale_faults(before, request).iter().any(|fault| faults.contains(fault));
        let stale = previous.replace(request.clone()).filter(is_stale);
        G::faulty_answer(stale.as_ref().unwrap_or(request), &faults).0
    }
}

pub fn rules<G: Tested>(report: &Report<G>, status: Status) -> Vec<&'static str> {
    report.scorecard.iter().filter(|line| line.status == status).map(|line| line.rule).collect()
}

pub fn line<'a, G: Tested>(report: &'a Report<G>, rule: &str) -> &'a Line {
    report.scorecard.iter().find(|line| line.rule == rule).unwrap()
}

pub fn names<G: Tested>(report: &Report<G>) -> BTreeSet<&'static str> {
    report.scorecard.iter().flat_map(|line| line.faults.clone()).collect()
}

fn is_of_play<G: Tested>(name: &str) -> bool {
    G::SCORECARD.iter().any(|rule| rule.name == name && rule.is_of_play)
}

fn a_port_with_no_fault_has_no_broken_rule_and_its_rules_of_play_hold<G: Tested>() {
    assert_eq!(rules(&Runs::<G>::whole().with(""), Status::Holds).len(), G::SCORECARD.len());
    G::narrow_greetings().into_par_iter().for_each(|greeting| {
        let report = Runs::<G>::new(greeting.clone()).with("");
        let holding = rules(&report, Status::Holds).into_iter().filter(|rule| is_of_play::<G>(rule));
        let of_play = G::SCORECARD.iter().filter(|rule| rule.is_of_play);
        assert!(report.success && holding.count() == of_play.count(), "{greeting}: {:?}", report.scorecard);
    });
}

/// `--suite-version` promises a port the same cases in every release, and these are in no file.
fn the_cases_that_are_made_for_a_port_do_not_change<G: Tested>() {
    let mut ids = Vec::new();
    for greeting in G::narrow_greetings() {
        let probes = G::probes(Hello::<G>::from_json(&greeting).unwrap().declared());
        let cases = probes.iter().filter(|probe| !probe.only_names).map(|probe| &probe.ways[0].request);
        ids.extend(BTreeSet::from_iter(
            cases
                .inspect(|request| assert!(!G::is_unreachable(request), "{request:?}"))
                .map(oracle_wire::suite::case_id),
        ));
    }
    let digest = format!("{} {}", ids.len(), &oracle_wire::digest::hash_lines(&ids)[..16]);
    assert_eq!(digest, G::PROBES, "a new probe needs a new suite version");
}

fn every_fault_breaks_its_own_rule_and_is_named<G: Tested>(extent: Extent) {
    let (whole, narrow) = (Runs::<G>::whole(), Runs::<G>::new(G::narrow_greetings().swap_remove(0)));
    let is_named_through_the_narrow_port = |fault: Fault| {
        let row = G::row(fault);
        let is_its_own = |report: &Report<G>| {
            row.is_stateful || rules(report, Status::Broken).iter().all(|rule| row.rules.contains(rule))
        };
        let report = whole.of(having::<G>(vec![fault]));
        let is_named = !report.causes.is_empty()
            && report.causes.iter().all(|cause| cause.fault.as_deref() == Some(row.name));
        assert!(is_named && is_its_own(&report), "{}: {:?}", row.name, report.scorecard);
        let grouped: usize = report.causes.iter().map(|cause| cause.failures.len()).sum();
        assert_eq!(grouped, report.failures.len(), "{}", row.name);

        // Such a port cannot show every fault, nor tell all apart that it shows. With no `parse`, a position that
        // it misreads looks like a broken rule.
        let report = narrow.of(having::<G>(vec![fault]));
        let is_true = report.causes.iter().all(|cause| {
            cause.fault.as_deref() == Some(row.name) || cause.lookalikes.contains(&row.name.to_owned())
        });
        assert!(
            row.rules.contains(&NOTATION) || (is_true && is_its_own(&report)),
            "{}: {:?}",
            row.name,
            report.scorecard
        );
        !names(&report).is_empty()
    };
    let faults: Vec<Fault> = G::faults().filter(|fault| extent.includes(fault)).collect();
    assert!(faults.into_par_iter().filter(|fault| is_named_through_the_narrow_port(*fault)).count() > 0);
}

/// Up to six faults, each of another rule of play.
fn sets_of_faults_break_exactly_their_rules<G: Tested>(extent: Extent) {
    let narrow = Vec::from_iter(G::narrow_greetings().into_iter().take(2).map(Runs::<G>::new));
    let left_out = named::<G>(G::LEFT_OUT_OF_SETS);
    let planted_and_named = |seed: u64| {
        let (runs, mut random) = (&narrow[seed as usize % narrow.len()], oracle_fixture_gen::random(seed, 0));
        let mut all =
            Vec::from_iter(G::SCORECARD.iter().filter(|rule| rule.is_of_play).map(|rule| rule.name));
        all.shuffle(&mut random);
        let mut faults = Vec::new();
        for rule in all.into_iter().take(2 + seed as usize / 2 % 5) {
            let own = Vec::from_iter(
                G::faults().filter(|fault| G::row(*fault).rules == [rule] && !left_out.contains(fault)),
            );
            faults.extend(
                own.sample(&mut random, 4).copied().find(|fault| !runs.of(having::<G>(vec![*fault])).success),
            );
        }
        let report = runs.of(having::<G>(faults.clone()));
        let planted = BTreeSet::from_iter(faults.iter().map(|fault| G::row(*fault).name));
        // One fault can take away every answer that another would change.
        let shows = |fault: &&Fault| {
            let others = Vec::from_iter(faults.iter().copied().filter(|other| other != *fault));
            let differs =
                |request| G::faulty_answer(request, &faults).0 != G::faulty_answer(request, &others).0;
            report.failures.iter().any(|failure| differs(&failure.request))
        };
        let truth = BTreeSet::from_iter(faults.iter().filter(shows).map(|fault| G::row(*fault).rules[0]));
        assert_eq!(
            BTreeSet::from_iter(rules(&report, Status::Broken)),
            truth,
            "{planted:?} through {}",
            runs.greeting
        );
        assert!(
            names(&report).is_subset(&planted),
            "{planted:?} through {}: {:?}",
            runs.greeting,
            names(&report)
        );
        (planted.len(), names(&report).len())
    };
    let seeds = Vec::from_iter((0..100).filter(|seed| extent.includes(seed)));
    let (planted, found) = seeds
        .into_par_iter()
        .map(planted_and_named)
        .reduce(|| (0, 0), |one, other| (one.0 + other.0, one.1 + other.1));
    println!("{found} of {planted} faults were named");
    assert!(planted > 0 && 10 * found >= 8 * planted);
}
