//! One request of a campaign, put to a port or to our two engines, and shrunk if it fails.

use std::time::Instant;

use oracle_wire::to_json;

use crate::certify::{Uncertified, agreed_answer, completed};
use crate::game::{Case, Engine, Fault, Game};
use crate::interrupt;
use crate::isolate::is_explained;
use crate::judge::{Failure, Verdict, judge};
use crate::known::{KnownFailures, Listing};
use crate::port::{Connection, Port, Symptom};
use crate::shrink::shrink_until;
use crate::terms::Terms;

/// Shrinking a breakdown restarts the port at each step that still fails.
const MOST_RESTARTS: usize = 30;

pub struct Examiner<'a, G: Game> {
    /// With none, our optimized engine is held to the reference.
    pub port: Option<Connection<'a, G>>,
    pub skipped_tags: &'a [String],
    pub house_rules: &'a [Fault],
    pub known: &'a KnownFailures,
    /// The catalogued faults behind the known failures.
    pub known_faults: &'a [Fault],
    /// When shrinking must stop.
    pub deadline: Option<Instant>,
}

pub enum Examined<G: Game> {
    Passed,
    Skipped,
    Interrupted,
    /// It fails as the faults behind the known failures make it.
    Known,
    Failed(Box<Counterexample<G>>),
}

pub struct Counterexample<G: Game> {
    /// With the specification's answer, whatever the house rules.
    pub case: Case<G>,
    /// The keys that were wrong.
    pub keys: Vec<String>,
    pub symptom: Option<Symptom>,
    pub explanation: String,
    pub listing: Listing,
}

impl<G: Game> Examiner<'_, G> {
    pub fn examine(&mut self, request: G::Request) -> Examined<G> {
        let mut smallest = match self.judge(&request) {
            Examined::Failed(found) if !found.symptom.is_some_and(Symptom::costs_a_timeout) => found,
            examined => return examined,
        };
        let mut restarts = 0;
        shrink_until::<G>(request, |simpler| {
            let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if restarts >= MOST_RESTARTS || is_late || interrupt::requested() {
                return None;
            }
            let Examined::Failed(found) = self.judge(simpler) else { return Some(false) };
            restarts +=
                found.symptom.map_or(0, |symptom| if symptom.costs_a_timeout() { MOST_RESTARTS } else { 1 });
            // A listed case that fails in a new way must not shrink into one that is excused.
            let is_hidden = smallest.listing == Listing::Changed && found.listing == Listing::Excused;
            let is_same_kind = found.symptom == smallest.symptom && !is_hidden;
            if is_same_kind {
                smallest = found;
            }
            Some(is_same_kind)
        });
        let answer = smallest.case.expect.clone();
        smallest.case = completed::<G>(smallest.case, answer);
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
        let failure = match judge(port, self.house_rules, &case) {
            None => return Examined::Interrupted,
            Some(Verdict::Passed) => return Examined::Passed,
            Some(Verdict::Skipped(_)) => return Examined::Skipped,
            Some(Verdict::Failed(failure)) => *failure,
        };
        let (symptom, listing) = (failure.symptom(), self.known.listing(&case.id, Some(&failure)));
        let terms = Terms { ordered: port.hello().ordered, house_rules: self.house_rules };
        let mut lines = Vec::new();
        if let Failure::Wrong(wrong) = &failure {
            if symptom.is_none()
                && listing != Listing::Changed
                && is_explained(terms, self.known_faults, request, wrong)
            {
                return Examined::Known;
            }
            lines.clone_from(&wrong.description.details);
        }
        lines.extend(failure.breakdown().map(ToString::to_string));
        let keys = failure.wrong_answer().map_or(Vec::new(), |wrong| wrong.keys.clone());
        // A port is blamed only for an answer that both engines give.
        match between_engines(request) {
            Examined::Passed => Examined::Failed(Box::new(Counterexample {
                case,
                keys,
                symptom,
                explanation: lines.join("\n"),
                listing,
            })),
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
            let keys = G::compare(request, &case.expect, &optimized, true)
                .into_iter()
                .map(|found| found.key)
                .collect();
            let explanation = format!("our optimized engine differs from our reference: {difference}");
            Examined::Failed(Box::new(Counterexample {
                case,
                keys,
                symptom: None,
                explanation,
                listing: Listing::Unlisted,
            }))
        }
    }
}
