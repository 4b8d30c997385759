//! What a port is held to: the order that it keeps, and the faults that it has on purpose.

use std::borrow::Cow;
use std::sync::{Mutex, OnceLock};

use anyhow::{Result, anyhow, bail};
use oracle_wire::difference::Difference;
use oracle_wire::digest::short_hash;
use oracle_wire::suite::FOLLOWS;
use oracle_wire::words::did_you_mean;
use rayon::prelude::*;
use serde_json::Value;

use crate::game::{Case, Fault, Faulty, game_flag};

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub ordered: bool,
    pub house_rules: &'a [Fault],
}

/// The fault whose name was given with this flag.
pub fn named_fault<G: Faulty>(flag: &str, name: &str) -> Result<Fault> {
    G::fault_named(name).ok_or_else(|| {
        let (nearest, game) =
            (did_you_mean(name, G::catalogue().iter().map(|entry| entry.name)), game_flag::<G>());
        anyhow!(
            "{flag}: there is no such fault as {name:?} in {}{nearest}; `dicechess-oracle faults{game}` lists them", G::TITLE
        )
    })
}

/// The faults of these names, in ascending order.
pub fn house_rules<G: Faulty>(names: &[String]) -> Result<Vec<Fault>> {
    let mut faults =
        names.iter().map(|name| named_fault::<G>("--house-rule", name)).collect::<Result<Vec<_>>>()?;
    if let Some(entry) = faults.iter().map(|fault| G::row(*fault)).find(|entry| entry.is_stateful) {
        bail!("--house-rule: `{}` hangs on earlier requests, so it is no rule", entry.name);
    }
    faults.sort_unstable();
    faults.dedup();
    Ok(faults)
}

impl Terms<'_> {
    /// The answer of a port with the house rules and these faults, and the switches that it consults.
    pub fn answer<G: Faulty>(self, request: &G::Request, faults: &[Fault]) -> (Value, Vec<Fault>) {
        G::faulty_answer(request, &[self.house_rules, faults].concat())
    }

    /// The case with the answer that follows from the house rules.
    pub fn applied<G: Faulty>(self, case: &Case<G>) -> Cow<'_, Case<G>> {
        if self.house_rules.is_empty() {
            return Cow::Borrowed(case);
        }
        let (answer, consulted) = self.answer::<G>(&case.request, &[]);
        let matters = self.house_rules.iter().any(|rule| consulted.contains(rule));
        if !matters || G::compare(&case.request, &case.expect, &answer, true).is_empty() {
            return Cow::Borrowed(case);
        }
        let expect = serde_json::from_value(answer).expect("a faulty answer has the form of a right one");
        Cow::Owned(Case::<G> { expect, ..case.clone() })
    }

    /// For a case to which the house rules have been applied.
    pub fn compare<G: Faulty>(self, case: &Case<G>, actual: &Value) -> Vec<Difference> {
        if self.ordered || self.house_rules.is_empty() {
            G::compare(&case.request, &case.expect, actual, self.ordered)
        } else {
            G::compare_unordered_under(self.house_rules, &case.request, &case.expect, actual)
        }
    }

    /// Answers that are alike have the same one. Lists of known failures store it.
    pub fn fingerprint<G: Faulty>(self, request: &G::Request, answer: &Value) -> String {
        short_hash(G::normalised(request, answer, self.ordered))
    }
}

/// A case, with what the faulty engine makes of it when it has only the house rules. That is found when first
/// needed.
pub struct Traced<'a, G: Faulty> {
    pub case: &'a Case<G>,
    /// The request that is sent just before it.
    pub previous: Option<&'a G::Request>,
    /// The faults under which it gets that request's answer.
    pub stale: Vec<Fault>,
    terms: Terms<'a>,
    consulted: OnceLock<Vec<Fault>>,
    applied: OnceLock<Cow<'a, Case<G>>>,
    trials: Mutex<Vec<Trial>>,
}

/// What a set of faults gave. So does any set that agrees with it on the faults that were consulted.
struct Trial {
    faults: Vec<Fault>,
    consulted: Vec<Fault>,
    wrong_answer: Option<String>,
}

impl<'a, G: Faulty> Traced<'a, G> {
    pub fn new(case: &'a Case<G>, previous: Option<&'a G::Request>, terms: Terms<'a>) -> Traced<'a, G> {
        let stale = previous.map_or(Vec::new(), |previous| G::stale_faults(previous, &case.request));
        let (consulted, applied, trials) = Default::default();
        Traced { case, previous, stale, terms, consulted, applied, trials }
    }

    /// The cases of a suite, each after the one that it is tagged to follow if `in_sequence`.
    pub fn all(
        cases: &'a [Case<G>],
        terms: Terms<'a>,
        in_sequence: bool,
    ) -> impl Iterator<Item = Traced<'a, G>> {
        let before = [None].into_iter().chain(cases.iter().map(|case| Some(&case.request)));
        cases.iter().zip(before).map(move |(case, before)| {
            Traced::new(case, before.filter(|_| in_sequence && case.has_tag(FOLLOWS)), terms)
        })
    }

    fn answer(&self, faults: &[Fault]) -> (Value, Vec<Fault>) {
        let answered = self.previous.filter(|_| self.stale.iter().any(|fault| faults.contains(fault)));
        let (answer, mut consulted) = self.terms.answer::<G>(answered.unwrap_or(&self.case.request), faults);
        consulted.extend(&self.stale);
        (answer, consulted)
    }

    pub fn consulted(&self) -> &[Fault] {
        self.consulted.get_or_init(|| self.answer(&[]).1)
    }

    pub fn consults_any(&self, faults: &[Fault]) -> bool {
        faults.iter().any(|fault| self.consulted().contains(fault))
    }

    /// With the answer that the house rules give.
    pub fn applied(&self) -> &Case<G> {
        self.applied.get_or_init(|| match self.terms.applied::<G>(self.case) {
            Cow::Owned(case) => Cow::Owned(Case::<G> { expect: G::abridged(case.expect), ..case }),
            unchanged => unchanged,
        })
    }

    /// The fingerprint of the answer of a port with these faults, if that is wrong.
    pub fn wrong_answer(&self, faults: &[Fault]) -> Option<String> {
        if faults.is_empty() || !self.consults_any(faults) {
            return None;
        }
        let trials = || self.trials.lock().expect("nothing panics while it is held");
        let is_alike = |trial: &&Trial| {
            trial.consulted.iter().all(|fault| trial.faults.contains(fault) == faults.contains(fault))
        };
        if let Some(trial) = trials().iter().find(is_alike) {
            return trial.wrong_answer.clone();
        }
        let (answer, consulted) = self.answer(faults);
        // Nothing is known of an answer that is too large to find.
        let is_right =
            answer["error"] == "too_large" || self.terms.compare::<G>(self.applied(), &answer).is_empty();
        let wrong_answer = (!is_right).then(|| self.terms.fingerprint::<G>(&self.case.request, &answer));
        trials().push(Trial { faults: faults.to_vec(), consulted, wrong_answer: wrong_answer.clone() });
        wrong_answer
    }

    /// Whether the case is there to catch some fault.
    pub fn is_witness(&self) -> bool {
        !self.case.faults.is_empty()
    }

    pub fn is_witness_of(&self, fault: Fault) -> bool {
        self.case.faults.iter().any(|name| name == G::row(fault).name)
    }
}

/// The witnesses of all faults, and then the cases that cost at most `units`, each with the cheapest first.
pub fn by_promise<G: Faulty>(cases: Vec<Traced<G>>, units: u64) -> Vec<Traced<G>> {
    let rank = |case: &Case<G>| {
        let cap = if case.faults.is_empty() { units } else { G::MOST_UNITS };
        Some((case.faults.is_empty(), G::cost(&case.request, cap)?))
    };
    let mut ranked: Vec<_> = cases.into_par_iter().filter_map(|one| Some((rank(one.case)?, one))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, one)| one).collect()
}
