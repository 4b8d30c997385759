//! Following a wrong count or value down, to the first node that is wrong while its children are right.

use std::time::Instant;

use serde_json::Value;

use crate::game::Game;
use crate::inquiry::Inquiry;

pub struct Descent<G: Game> {
    pub request: G::Request,
    /// The steps that lead to it.
    pub way: Vec<String>,
    /// What is known of it, if its children could be asked.
    pub verdict: Vec<String>,
}

/// The port's answer, if it is wrong; `None` if it gave none.
fn asked<G: Game>(inquiry: &mut Inquiry<G>, request: &G::Request) -> Option<Option<Value>> {
    let (case, terms) = (G::case(request), inquiry.terms());
    let case = terms.applied::<G>(&case);
    let answer = inquiry.answer(&case)?.ok()?;
    Some((!terms.compare::<G>(&case, &answer).is_empty()).then_some(answer))
}

/// For a request that the port answers wrongly.
pub fn follow<G: Game>(inquiry: &mut Inquiry<G>, request: G::Request, deadline: Instant) -> Descent<G> {
    let mut descent = Descent { request, way: Vec::new(), verdict: Vec::new() };
    let hello = inquiry.hello().clone();
    let mut known = None;
    'down: loop {
        for lower in G::shallower(&descent.request) {
            if let Some(Some(answer)) = asked(inquiry, &lower) {
                descent.way.push(format!("at depth {}", oracle_wire::to_json(&lower)["depth"]));
                (descent.request, known) = (lower, Some(answer));
                break;
            }
        }
        let Some(answer) = known.take().or_else(|| asked(inquiry, &descent.request)?) else { return descent };
        let (mut right, mut unanswered) = (0, 0);
        for (step, child) in G::children(hello.declared(), &descent.request, &answer) {
            if Instant::now() >= deadline {
                return descent;
            }
            match asked(inquiry, &child) {
                Some(Some(wrong)) => {
                    descent.way.push(step);
                    (descent.request, known) = (child, Some(wrong));
                    continue 'down;
                }
                Some(None) => right += 1,
                None => unanswered += 1,
            }
        }
        // The arithmetic is the specification's, which house rules change.
        if inquiry.terms().house_rules.is_empty() {
            descent.verdict = G::arithmetic(&descent.request, &answer);
        }
        if right > 0 && unanswered == 0 {
            let verdict = "Each child is right alone, so the fault is in this arithmetic, or in pruning, a table or unmaking.";
            descent.verdict.push(verdict.to_owned());
        }
        return descent;
    }
}
