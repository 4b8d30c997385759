//! From a campaign's failure to the smallest request, or sequence of requests, that fails in a fresh process.

use std::time::Instant;

use oracle_wire::to_json;
use serde_json::Value;

use super::examine::{Counterexample, Examined, Examiner};
use crate::game::Game;
use crate::interrupt;
use crate::isolate::fewest;
use crate::judge::Listing;
use crate::port::Symptom;
use crate::shrink::shrink_until;

/// Shrinking a breakdown restarts the port at each step that still fails.
const MOST_RESTARTS: usize = 30;
/// Shrinking a sequence restarts it at every step.
const MOST_REPLAYS: usize = 60;

type Found<G> = Box<Counterexample<G>>;

pub struct Minimiser<'e, 'a, G: Game> {
    pub examiner: &'e mut Examiner<'a, G>,
    pub deadline: Option<Instant>,
}

impl<G: Game> Minimiser<'_, '_, G> {
    pub fn minimised(&mut self, found: Found<G>) -> Found<G> {
        if found.failure.symptom().is_some_and(Symptom::costs_a_timeout) {
            return found;
        }
        let (request, history) =
            (found.case.request.clone(), Vec::from(std::mem::take(&mut self.examiner.history)));
        if let Some(alone) = self.examiner.judge_afresh(&[], &request) {
            return self.shrunk_alone(alone);
        }
        let mut sequence = None;
        fewest(&Vec::from_iter(&history), |earlier| {
            let earlier: Vec<G::Request> = earlier.iter().copied().cloned().collect();
            let again = if self.must_stop() { None } else { self.examiner.judge_afresh(&earlier, &request) };
            let Some(again) = again else { return false };
            sequence = Some(again);
            true
        });
        match sequence {
            Some(sequence) => self.shrunk_together(sequence),
            None => Box::new(Counterexample { is_unrepeatable: !interrupt::requested(), ..*found }),
        }
    }

    fn must_stop(&self) -> bool {
        interrupt::requested() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn shrunk_alone(&mut self, found: Found<G>) -> Found<G> {
        let (mut restarts, mut listing) = (0, found.listing);
        let request = shrink_until::<G>(found.case.request.clone(), |simpler| {
            if restarts >= MOST_RESTARTS || self.must_stop() {
                return None;
            }
            if !self.examiner.aim.allows::<G>(simpler) {
                return Some(false);
            }
            let Examined::Failed(smaller) = self.examiner.judge(simpler) else { return Some(false) };
            let symptom = smaller.failure.symptom();
            if let Some(symptom) = symptom {
                restarts += if symptom.costs_a_timeout() { MOST_RESTARTS } else { 1 };
            }
            // A listed case that fails in a new way must not shrink into one that is excused.
            let is_hidden = listing == Listing::Changed && smaller.listing == Listing::Excused;
            let is_same =
                symptom == found.failure.symptom() && smaller.is_ours == found.is_ours && !is_hidden;
            if is_same && listing != Listing::Changed {
                listing = smaller.listing;
            }
            Some(is_same)
        });
        // The answers on the way may have hung on earlier requests.
        if request == found.case.request {
            found
        } else {
            self.examiner.judge_afresh(&[], &request).unwrap_or(found)
        }
    }

    /// Makes each edit of the last request in the earlier ones too, so that they stay as alike as they were.
    fn shrunk_together(&mut self, mut found: Found<G>) -> Found<G> {
        let mut replays = 0;
        shrink_until::<G>(found.case.request.clone(), |simpler| {
            if replays >= MOST_REPLAYS || self.must_stop() {
                return None;
            }
            let (before, after) = (to_json(&found.case.request), to_json(simpler));
            let edited =
                |request| serde_json::from_value(transplanted(&to_json(request), &before, &after)).ok();
            let earlier: Option<Vec<G::Request>> = found.earlier.iter().map(edited).collect();
            let is_fair = |request: &G::Request| {
                request != simpler
                    && self.examiner.aim.allows::<G>(request)
                    && G::cost(request, G::MOST_UNITS).is_some()
            };
            let Some(earlier) = earlier
                .filter(|earlier| earlier.iter().all(is_fair) && self.examiner.aim.allows::<G>(simpler))
            else {
                return Some(false);
            };
            replays += 1;
            match self.examiner.judge_afresh(&earlier, simpler) {
                Some(smaller) if smaller.failure.symptom() == found.failure.symptom() => found = smaller,
                _ => return Some(false),
            }
            Some(true)
        });
        found
    }
}

/// `value` with the edit from `before` to `after` made wherever it agrees with `before`: key by key, and in a text
/// word by word.
fn transplanted(value: &Value, before: &Value, after: &Value) -> Value {
    match (value, before, after) {
        _ if value == before => after.clone(),
        (Value::Object(keys), ..) => {
            let edited =
                keys.iter().map(|(key, value)| (key.clone(), transplanted(value, &before[key], &after[key])));
            Value::Object(edited.filter(|(_, value)| !value.is_null()).collect())
        }
        (Value::String(text), Value::String(before), Value::String(after)) => {
            let [before, after] = [before, after].map(|text| Vec::from_iter(text.split(' ')));
            let edited = |(place, word)| {
                if before.get(place) == Some(&word) { after.get(place).copied() } else { Some(word) }
            };
            Vec::from_iter(text.split(' ').enumerate().filter_map(edited)).join(" ").into()
        }
        _ => value.clone(),
    }
}
