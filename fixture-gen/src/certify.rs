//! Giving drafts their answers. Nothing becomes a case unless both engines agree on it.

use dicechess_protocol::{Answer, Case, Engine, ErrorCode, Order, Request, compare};
use rayon::prelude::*;

use crate::MOST_UNITS;
use crate::faulty::{self, Fault, Faults};
use crate::sketch::Sketch;

pub const SCALA_DIFFERS: &str = "scala-differs";

#[derive(Debug, thiserror::Error)]
pub enum Uncertified {
    #[error("the engines disagree on {request} (the reference is taken as expected): {difference}")]
    Disagreement { request: String, difference: String },
    #[error("no case can be made of {request}: {cause}")]
    Unanswerable { request: String, cause: String },
}

/// Answers every draft afresh, on all cores. `progress` is called once for each.
///
/// # Errors
///
/// For the first draft, in order, that cannot be certified.
pub fn certify_all(drafts: Vec<Case>, progress: impl Fn() + Sync) -> Result<Vec<Case>, Uncertified> {
    let certify_one = |draft: Case| {
        let expect = agreed_answer(&draft.request)?;
        progress();
        Ok(completed(draft, expect))
    };
    drafts.into_par_iter().map(certify_one).collect::<Vec<_>>().into_iter().collect()
}

/// The answer of both engines, with whole lists.
///
/// # Errors
///
/// If they differ, or if the request is of a kind that no fixture holds.
pub fn agreed_answer(request: &Request) -> Result<Answer, Uncertified> {
    agreement(request, Engine::Reference.answer(request), Engine::Optimized.answer(request))
}

fn agreement(request: &Request, mut reference: Answer, mut optimized: Answer) -> Result<Answer, Uncertified> {
    let text = || request.to_json().to_string();
    for answer in [&mut reference, &mut optimized] {
        let message = answer.message.take().unwrap_or_default();
        if matches!(answer.error, Some(ErrorCode::TooLarge | ErrorCode::InvalidRequest)) {
            return Err(Uncertified::Unanswerable { request: text(), cause: message });
        }
    }
    if matches!(request, Request::Search { depth: 2.., budget: Some(2..), .. }) {
        return Err(Uncertified::Unanswerable {
            request: text(),
            cause: "each search counts its own work".into(),
        });
    }
    if *request == Request::Hello {
        return Err(Uncertified::Unanswerable {
            request: text(),
            cause: "each port has its own answer".into(),
        });
    }
    if reference != optimized {
        let differences = compare(request, &reference, &optimized.to_json(), Order::Canonical);
        let difference = differences.first().map_or("the other has extra keys".into(), ToString::to_string);
        return Err(Uncertified::Disagreement { request: text(), difference });
    }
    Ok(reference)
}

/// The tags that follow from a request and its answer.
pub const DERIVED_TAGS: [&str; 6] = ["white", "black", "budget", "refusal", "slow", SCALA_DIFFERS];

/// The case with its answer, and with those of [`DERIVED_TAGS`] that apply.
pub fn completed(mut case: Case, answer: Answer) -> Case {
    let request = &case.request;
    let mover = request.queries().first().and_then(Request::dfen).and_then(Sketch::parse);
    let applying = [
        mover.as_ref().is_some_and(|sketch| !sketch.black_to_move),
        mover.as_ref().is_some_and(|sketch| sketch.black_to_move),
        request.budget().is_some(),
        answer.error.is_some(),
        request.units(MOST_UNITS).is_none(),
        scala_differs(request, &answer),
    ];
    for (tag, applies) in DERIVED_TAGS.into_iter().zip(applying) {
        case.tags.retain(|own| own != tag);
        case.tags.extend(applies.then(|| tag.to_owned()));
    }
    case.tags.sort();
    case.tags.dedup();
    case.expect = answer.abridged();
    case
}

/// Whether the answer would change under the rules of section 9, all together or any one alone.
///
/// The Scala engine's rounding and pruning cannot be reproduced exactly, so a search counts whenever it could
/// be affected: if its best turns tie, or if it meets a leaf that needs clamping.
pub fn scala_differs(request: &Request, expect: &Answer) -> bool {
    let is_wrong = |answer| !compare(request, expect, &answer, Order::Canonical).is_empty();
    let (answer, consulted) = faulty::answer_traced(request, Faults::scala());
    let mut alone = Faults::scala().iter().filter(|fault| consulted.contains(*fault));
    let could_lose_a_tie = matches!(request, Request::Search { depth: 2.., .. })
        && expect.paths.as_ref().is_some_and(|paths| paths.count() > 1);
    let could_prune_unsoundly = expect.numerator.is_some() && consulted.contains(Fault::LeavesUnclamped);
    could_lose_a_tie
        || could_prune_unsoundly
        || is_wrong(answer)
        || alone.any(|fault| is_wrong(faulty::answer(request, fault.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disagreement_is_never_certified() {
        let flags = |dfen: &str| Request::PackFlags { dfen: dfen.to_owned() };
        let (white, black) = (flags("8/8/8/8/8/8/8/8 w - -"), flags("8/8/8/8/8/8/8/8 b - -"));
        let refused = agreement(&white, Engine::Reference.answer(&white), Engine::Optimized.answer(&black));
        assert!(refused.unwrap_err().to_string().ends_with("flags: expected 0, got 1"));
    }

    #[test]
    fn a_request_past_the_limits_is_never_certified() {
        let request = Request::Perft { dfen: crate::themes::START.to_owned(), depth: 9 };
        assert!(matches!(agreed_answer(&request), Err(Uncertified::Unanswerable { .. })));
    }
}
