//! Nothing becomes a case, and no port is blamed for a new one, unless both engines agree on it.

use oracle_wire::to_json;

use crate::game::{Case, Engine, Protocol};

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
pub fn agreed_answer<G: Protocol>(request: &G::Request) -> Result<G::Answer, Uncertified> {
    let text = || to_json(request).to_string();
    let unanswerable =
        |cause: &str| Err(Uncertified::Unanswerable { request: text(), cause: cause.to_owned() });
    let (reference, optimized) =
        (G::answer(Engine::Reference, request), G::answer(Engine::Optimized, request));
    let refusals = [&reference, &optimized].map(G::refusal);
    if let Some((_, message)) =
        refusals.iter().flatten().find(|(code, _)| code == "too_large" || code == "invalid_request")
    {
        return unanswerable(message);
    }
    if G::op(request) == "hello" {
        return unanswerable("each port has its own answer");
    }
    if let Some(cause) = G::has_no_one_answer(request) {
        return unanswerable(cause);
    }
    // Each engine words its refusals in its own way.
    let is_same_refusal = matches!(&refusals, [Some((one, _)), Some((other, _))] if one == other);
    if !is_same_refusal && reference != optimized {
        let differences = G::compare(request, &reference, &to_json(&optimized), true);
        let difference = differences.first().map_or("the other has extra keys".into(), ToString::to_string);
        return Err(Uncertified::Disagreement { request: text(), difference });
    }
    Ok(reference)
}

/// The case with this answer, as a fixture states it, and with the tags that follow from the two.
pub fn completed<G: Protocol>(mut case: Case<G>, answer: G::Answer) -> Case<G> {
    case.tags.retain(|tag| !G::COMPUTED_TAGS.contains(&tag.as_str()));
    let applying = G::COMPUTED_TAGS.iter().filter(|tag| G::has_tag(tag, &case.request, &answer));
    case.tags.extend(applying.map(ToString::to_string));
    case.tags.sort();
    case.tags.dedup();
    case.expect = G::abridged(answer);
    case
}
