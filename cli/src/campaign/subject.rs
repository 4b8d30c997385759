//! What a campaign examines: a port, or our optimized engine against the reference.

use dicechess_explain::difference::account;
use dicechess_fixture_gen::certify::{Uncertified, agreed_answer, completed};
use dicechess_fixture_gen::shrink::shrink;
use dicechess_protocol::{Answer, Case, Engine, Order, Request, compare};

use crate::interrupt;
use crate::port::{Connection, Symptom};
use crate::terminal::one_line;

/// Shrinking a breakdown restarts the port at each step that still fails.
const MOST_RESTARTS: usize = 30;

pub struct Subject<'a> {
    pub port: Option<Connection<'a>>,
    pub skipped_tags: &'a [String],
}

pub enum Examined {
    Passed,
    Skipped,
    Interrupted,
    /// Our own code did.
    Panicked,
    Failed(Box<Failure>),
}

pub struct Failure {
    /// With the right answer.
    pub case: Case,
    /// The keys that were wrong.
    pub keys: Vec<String>,
    pub symptom: Option<Symptom>,
    pub explanation: String,
}

impl Subject<'_> {
    /// Judges a request, and shrinks it if it fails.
    pub fn examine(&mut self, request: Request) -> Examined {
        let mut smallest = match self.judge(&request) {
            Examined::Failed(failure) if !failure.symptom.is_some_and(Symptom::costs_a_timeout) => failure,
            examined => return examined,
        };
        let mut restarts = 0;
        shrink(request, |simpler| {
            if restarts >= MOST_RESTARTS || interrupt::requested() {
                return false;
            }
            let Examined::Failed(failure) = self.judge(simpler) else { return false };
            restarts += failure
                .symptom
                .map_or(0, |symptom| if symptom.costs_a_timeout() { MOST_RESTARTS } else { 1 });
            let is_same_kind = failure.symptom == smallest.symptom;
            if is_same_kind {
                smallest = failure;
            }
            is_same_kind
        });
        Examined::Failed(smallest)
    }

    fn judge(&mut self, request: &Request) -> Examined {
        if !self.skipped_tags.is_empty() {
            let tagged =
                completed(Case::new(request.clone(), Answer::default()), Engine::Optimized.answer(request));
            if self.skipped_tags.iter().any(|tag| tagged.has_tag(tag)) {
                return Examined::Skipped;
            }
        }
        let Some(port) = &mut self.port else { return between_engines(request) };
        let case = Case::new(request.clone(), Engine::Optimized.answer(request));
        if port.hello().skip(request, &case.expect).is_some() {
            return Examined::Skipped;
        }
        let (keys, symptom, explanation) = match port.ask(&case) {
            Err(_) if interrupt::requested() => return Examined::Interrupted,
            Err(breakdown) => (Vec::new(), Some(breakdown.symptom), breakdown.to_string()),
            Ok(answer) => {
                let differences = compare(request, &case.expect, &answer, port.hello().order);
                if differences.is_empty() {
                    return Examined::Passed;
                }
                let account =
                    account(request, &case.expect, &answer, port.hello().order, None).unwrap_or_default();
                let details: Vec<String> = account.details.iter().map(|detail| one_line(detail)).collect();
                (differences.iter().map(|found| found.key.clone()).collect(), None, details.join("\n"))
            }
        };
        // A port is blamed only for an answer that both engines give.
        match between_engines(request) {
            Examined::Passed => failed(case, keys, symptom, explanation),
            ours => ours,
        }
    }
}

fn between_engines(request: &Request) -> Examined {
    match agreed_answer(request) {
        Ok(_) => Examined::Passed,
        Err(Uncertified::Unanswerable { .. }) => Examined::Skipped,
        Err(Uncertified::Disagreement { difference, .. }) => {
            let case = Case::new(request.clone(), Engine::Reference.answer(request));
            let differences = compare(
                request,
                &case.expect,
                &Engine::Optimized.answer(request).to_json(),
                Order::Canonical,
            );
            let keys = differences.into_iter().map(|found| found.key).collect();
            failed(case, keys, None, format!("our optimized engine differs from our reference: {difference}"))
        }
    }
}

fn failed(case: Case, keys: Vec<String>, symptom: Option<Symptom>, explanation: String) -> Examined {
    let answer = case.expect.clone();
    Examined::Failed(Box::new(Failure { case: completed(case, answer), keys, symptom, explanation }))
}
