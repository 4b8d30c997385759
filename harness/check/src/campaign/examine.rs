//! One case of a campaign, put to a port or to our two engines.

use std::collections::VecDeque;

use oracle_wire::to_json;

use super::aim::Aim;
use crate::certify::{Uncertified, agreed_answer};
use crate::game::{Case, Engine, Fault, Game};
use crate::hello::Hello;
use crate::judge::{Failure, Listing, Verdict, WrongAnswer, judge, wrong_answer};
use crate::known::KnownFailures;
use crate::port::{Connection, Function, Port};
use crate::terms::Terms;

/// How many of the requests before a failure are suspected of having spoiled it.
const HISTORY: usize = 256;

pub struct Examiner<'a, G: Game> {
    /// With none, our optimized engine is held to the reference.
    pub port: Option<Connection<'a, G>>,
    pub aim: &'a Aim,
    pub house_rules: &'a [Fault],
    pub set_aside: &'a [&'static str],
    pub known: &'a KnownFailures,
    /// The catalogued faults behind the known failures.
    pub known_faults: &'a [Fault],
    /// The last requests that the port passed.
    pub history: VecDeque<G::Request>,
}

pub enum Examined<G: Game> {
    Passed,
    Skipped,
    Interrupted,
    /// It fails as the faults behind the known failures make it.
    Known,
    Failed(Box<Counterexample<G>>),
}

#[derive(Clone)]
pub struct Counterexample<G: Game> {
    /// What must be sent first, to a fresh process, for the case to fail.
    pub earlier: Vec<G::Request>,
    /// With the specification's answer, whatever the house rules.
    pub case: Case<G>,
    pub failure: Failure<G>,
    pub listing: Listing,
    /// Whether the fault is in one of our own engines.
    pub is_ours: bool,
    /// Whether it passed in a fresh process, and nothing was found that makes it fail again.
    pub is_unrepeatable: bool,
}

impl<G: Game> Examiner<'_, G> {
    pub fn judge(&mut self, request: &G::Request) -> Examined<G> {
        let Some(port) = &mut self.port else { return between_engines(request) };
        let case = G::case(request);
        let failure = match judge(port, self.house_rules, &case) {
            None => return Examined::Interrupted,
            Some(Verdict::Skipped(_)) => return Examined::Skipped,
            Some(Verdict::Failed(failure)) => *failure,
            Some(Verdict::Passed) => {
                if self.history.len() == HISTORY {
                    self.history.pop_front();
                }
                self.history.push_back(case.request);
                return Examined::Passed;
            }
        };
        let is_set_aside = |suspects: &Vec<&str>| suspects.iter().any(|rule| self.set_aside.contains(rule));
        if failure.wrong_answer().is_some_and(|wrong| wrong.suspects.iter().all(is_set_aside)) {
            return Examined::Skipped;
        }
        let listing = self.known.listing(&case.id, Some(&failure));
        let terms = Terms { ordered: port.hello().ordered, house_rules: self.house_rules };
        let is_known = failure
            .wrong_answer()
            .is_some_and(|wrong| is_explained(terms, self.known_faults, request, wrong));
        if is_known && failure.symptom().is_none() && listing != Listing::Changed {
            return Examined::Known;
        }
        // A port is blamed only for an answer that both engines give.
        match between_engines(request) {
            Examined::Passed => Examined::Failed(Box::new(Counterexample {
                earlier: Vec::new(),
                case,
                failure,
                listing,
                is_ours: false,
                is_unrepeatable: false,
            })),
            ours => ours,
        }
    }

    /// The verdict of a fresh process that is first sent `earlier`, all of which it must pass.
    pub fn judge_afresh(
        &mut self,
        earlier: &[G::Request],
        request: &G::Request,
    ) -> Option<Box<Counterexample<G>>> {
        self.history.clear();
        self.port.iter_mut().for_each(Port::restart);
        for before in earlier {
            let Examined::Passed = self.judge(before) else { return None };
        }
        let Examined::Failed(mut found) = self.judge(request) else { return None };
        found.earlier = earlier.to_vec();
        Some(found)
    }
}

/// Whether the faults give this very answer, or make the request too costly for any.
fn is_explained<G: Game>(
    terms: Terms,
    faults: &[Fault],
    request: &G::Request,
    wrong: &WrongAnswer<G>,
) -> bool {
    if faults.is_empty() {
        return false;
    }
    let (answer, _) = terms.answer::<G>(request, faults);
    answer["error"] == "too_large" || terms.fingerprint::<G>(request, &answer) == wrong.fingerprint
}

fn between_engines<G: Game>(request: &G::Request) -> Examined<G> {
    match agreed_answer::<G>(request) {
        Ok(_) => Examined::Passed,
        Err(Uncertified::Unanswerable { .. }) => Examined::Skipped,
        Err(Uncertified::Disagreement { difference, .. }) => {
            let held_to = |expected, other| {
                let case = Case::<G>::new(request.clone(), G::answer(expected, request));
                let answer = |request: &G::Request| to_json(&G::answer(other, request));
                let terms = Terms { ordered: true, house_rules: &[] };
                wrong_answer(&mut Function::new(Hello::empty(), answer), terms, &case, &answer(request))
            };
            // Keys that only the optimized engine gives show only the other way round.
            let wrong = held_to(Engine::Reference, Engine::Optimized)
                .or_else(|| held_to(Engine::Optimized, Engine::Reference));
            let mut wrong = wrong.expect("two different answers differ one way round");
            wrong
                .description
                .details
                .insert(0, format!("our optimized engine differs from our reference: {difference}"));
            let case = Case::<G>::new(request.clone(), G::answer(Engine::Reference, request));
            let (failure, listing) = (Failure::Wrong(wrong), Listing::Unlisted);
            Examined::Failed(Box::new(Counterexample {
                earlier: Vec::new(),
                case,
                failure,
                listing,
                is_ours: true,
                is_unrepeatable: false,
            }))
        }
    }
}
