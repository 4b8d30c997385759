//! One request of a campaign, put to a port or to our two engines, and shrunk if it fails.

use oracle_wire::to_json;

use crate::certify::{Uncertified, agreed_answer, completed};
use crate::game::{Case, Engine, Game};
use crate::interrupt;
use crate::judge::{Failure, Verdict, judge};
use crate::port::{Connection, Symptom};
use crate::shrink::shrink;

/// Shrinking a breakdown restarts the port at each step that still fails.
const MOST_RESTARTS: usize = 30;

pub struct Examiner<'a, G: Game> {
    /// With none, our optimized engine is held to the reference.
    pub port: Option<Connection<'a, G>>,
    pub skipped_tags: &'a [String],
}

pub enum Examined<G: Game> {
    Passed,
    Skipped,
    Interrupted,
    Failed(Box<Counterexample<G>>),
}

pub struct Counterexample<G: Game> {
    /// With the right answer.
    pub case: Case<G>,
    /// The keys that were wrong.
    pub keys: Vec<String>,
    pub symptom: Option<Symptom>,
    pub explanation: String,
}

impl<G: Game> Examiner<'_, G> {
    pub fn examine(&mut self, request: G::Request) -> Examined<G> {
        let mut smallest = match self.judge(&request) {
            Examined::Failed(found) if !found.symptom.is_some_and(Symptom::costs_a_timeout) => found,
            examined => return examined,
        };
        let mut restarts = 0;
        shrink::<G>(request, |simpler| {
            if restarts >= MOST_RESTARTS || interrupt::requested() {
                return false;
            }
            let Examined::Failed(found) = self.judge(simpler) else { return false };
            restarts +=
                found.symptom.map_or(0, |symptom| if symptom.costs_a_timeout() { MOST_RESTARTS } else { 1 });
            let is_same_kind = found.symptom == smallest.symptom;
            if is_same_kind {
                smallest = found;
            }
            is_same_kind
        });
        Examined::Failed(smallest)
    }

    fn judge(&mut self, request: &G::Request) -> Examined<G> {
        if !self.skipped_tags.is_empty() {
            let tags = G::computed_tags(request, &G::answer(Engine::Optimized, request));
            if self.skipped_tags.iter().any(|tag| tags.contains(&tag.as_str())) {
                return Examined::Skipped;
            }
        }
        let Some(port) = &mut self.port else { return between_engines(request) };
        let case = Case::<G>::new(request.clone(), G::answer(Engine::Optimized, request));
        let (keys, symptom, explanation) = match judge(port, &case) {
            Verdict::Passed => return Examined::Passed,
            Verdict::Skipped(_) => return Examined::Skipped,
            Verdict::Failed(failure) => match *failure {
                Failure::Broke(_) if interrupt::requested() => return Examined::Interrupted,
                Failure::Broke(breakdown) => (Vec::new(), Some(breakdown.symptom), breakdown.to_string()),
                Failure::Wrong(wrong) => (wrong.keys, None, wrong.description.details.join("\n")),
            },
        };
        // A port is blamed only for an answer that both engines give.
        match between_engines(request) {
            Examined::Passed => failed(case, keys, symptom, explanation),
            ours => ours,
        }
    }
}

fn between_engines<G: Game>(request: &G::Request) -> Examined<G> {
    match agreed_answer::<G>(request) {
        Ok(_) => Examined::Passed,
        Err(Uncertified::Unanswerable { .. }) => Examined::Skipped,
        Err(Uncertified::Disagreement { difference, .. }) => {
            let case = Case::<G>::new(request.clone(), G::answer(Engine::Reference, request));
            let optimized = to_json(&G::answer(Engine::Optimized, request));
            let keys = G::compare(request, &case.expect, &optimized, true).into_iter().map(|found| found.key);
            let explanation = format!("our optimized engine differs from our reference: {difference}");
            failed(case, keys.collect(), None, explanation)
        }
    }
}

fn failed<G: Game>(
    case: Case<G>,
    keys: Vec<String>,
    symptom: Option<Symptom>,
    explanation: String,
) -> Examined<G> {
    let answer = case.expect.clone();
    Examined::Failed(Box::new(Counterexample {
        case: completed::<G>(case, answer),
        keys,
        symptom,
        explanation,
    }))
}
