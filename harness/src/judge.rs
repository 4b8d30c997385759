//! Putting one case to a port.

use oracle_wire::difference::Description;
use oracle_wire::digest::short_hash;
use serde_json::Value;

use crate::game::{Case, Game, Skip};
use crate::port::{Breakdown, Connection, Symptom};
use crate::terminal::one_line;

/// How many missing items are kept, and how many extra ones.
const ITEMS_KEPT: usize = 100;

pub enum Verdict<G: Game> {
    Passed,
    Failed(Box<Failure<G>>),
    Skipped(Skip),
}

pub enum Failure<G: Game> {
    Wrong(WrongAnswer<G>),
    Broke(Breakdown),
}

/// What is kept of a wrong answer. The answer itself may be huge.
pub struct WrongAnswer<G: Game> {
    pub fingerprint: String,
    /// The keys that are wrong.
    pub keys: Vec<String>,
    /// With the port's control characters spelt out.
    pub description: Description<G::Kind>,
}

impl<G: Game> Verdict<G> {
    pub fn failure(&self) -> Option<&Failure<G>> {
        match self {
            Verdict::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}

impl<G: Game> Failure<G> {
    pub fn symptom(&self) -> Option<Symptom> {
        match self {
            Failure::Wrong(_) => None,
            Failure::Broke(breakdown) => Some(breakdown.symptom),
        }
    }
}

/// Answers that are alike have the same one.
pub fn fingerprint<G: Game>(request: &G::Request, answer: &Value, ordered: bool) -> String {
    short_hash(G::normalised(request, answer, ordered))
}

pub fn judge<G: Game>(port: &mut Connection<G>, case: &Case<G>) -> Verdict<G> {
    if let Some(skip) = port.hello().skip(&case.request, &case.expect) {
        return Verdict::Skipped(skip);
    }
    let answer = match port.ask(case) {
        Ok(answer) => answer,
        Err(breakdown) => return Verdict::Failed(Box::new(Failure::Broke(breakdown))),
    };
    let ordered = port.hello().ordered;
    let differences = G::compare(&case.request, &case.expect, &answer, ordered);
    if differences.is_empty() {
        return Verdict::Passed;
    }
    let follow_up = G::follow_up(&case.request, &differences);
    let follow_up =
        follow_up.and_then(|request| port.ask(&Case::<G>::new(request, case.expect.clone())).ok());
    let mut description = G::describe(case, &answer, ordered, follow_up.as_ref());
    for texts in [&mut description.details, &mut description.missing, &mut description.extra] {
        *texts = texts.iter().take(ITEMS_KEPT).map(|text| one_line(text)).collect();
    }
    Verdict::Failed(Box::new(Failure::Wrong(WrongAnswer {
        fingerprint: fingerprint::<G>(&case.request, &answer, ordered),
        keys: differences.into_iter().map(|found| found.key).collect(),
        description,
    })))
}
