//! Nothing becomes a case, and no port is blamed for a new one, unless both engines agree on it.

use oracle_wire::to_json;
use serde_json::Value;

use crate::game::{Case, Engine, Game};

#[derive(Debug, thiserror::Error)]
pub enum Uncertified {
    #[error("the engines disagree on {request} (the reference is taken as expected): {difference}")]
    Disagreement { request: String, difference: String },
    #[error("no case can be made of {request}: {cause}")]
    Unanswerable { request: String, cause: String },
}

/// The answer of both engines, with whole lists.
///
/// # Errors
///
/// If they differ, or if the request is of a kind that no fixture holds.
pub fn agreed_answer<G: Game>(request: &G::Request) -> Result<G::Answer, Uncertified> {
    let text = || to_json(request).to_string();
    let unanswerable =
        |cause: &str| Err(Uncertified::Unanswerable { request: text(), cause: cause.to_owned() });
    let (reference, optimized) =
        (G::answer(Engine::Reference, request), G::answer(Engine::Optimized, request));
    let mut answers = [to_json(&reference), to_json(&optimized)];
    for answer in &mut answers {
        let message = answer.as_object_mut().and_then(|keys| keys.remove("message"));
        if matches!(answer["error"].as_str(), Some("too_large" | "invalid_request")) {
            return unanswerable(message.as_ref().and_then(Value::as_str).unwrap_or_default());
        }
    }
    if G::op(request) == "hello" {
        return unanswerable("each port has its own answer");
    }
    if let Some(cause) = G::has_no_one_answer(request) {
        return unanswerable(cause);
    }
    if answers[0] != answers[1] {
        let differences = G::compare(request, &reference, &answers[1], true);
        let difference = differences.first().map_or("the other has extra keys".into(), ToString::to_string);
        return Err(Uncertified::Disagreement { request: text(), difference });
    }
    Ok(reference)
}

/// The case with this answer, as a fixture states it, and with the tags that follow from the two.
pub fn completed<G: Game>(mut case: Case<G>, answer: G::Answer) -> Case<G> {
    case.tags.retain(|tag| !G::COMPUTED_TAGS.contains(&tag.as_str()));
    case.tags.extend(G::computed_tags(&case.request, &answer).into_iter().map(str::to_owned));
    case.tags.sort();
    case.tags.dedup();
    case.expect = G::abridged(answer);
    case
}
