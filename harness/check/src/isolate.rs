//! Narrowing down a wrong answer that no known fault explains.

use std::time::{Duration, Instant};

use crate::certify::{agreed_answer, completed};
use crate::game::{Case, Fault, Game};
use crate::inquiry::Inquiry;
use crate::judge::{Failure, Verdict, WrongAnswer};
use crate::shrink::shrink_until;
use crate::terms::Terms;

/// Each replay starts the port anew.
const MOST_REPLAYS: usize = 40;
/// A wrong port can be very slow on a request that is cheap for a right one.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

pub enum Isolated<G: Game> {
    /// A smaller case that fails by itself.
    Shrunk(Box<(Case<G>, Failure<G>)>),
    /// The case passes in a fresh process, and fails after these.
    SpoiledBy(Vec<Case<G>>),
    /// It passes in a fresh process, and no earlier request was found that makes it fail.
    Unrepeatable,
}

/// `earlier` is what the same process had been sent before. `faults` are those that the port is known to have,
/// which must not take the failure's place.
pub fn isolate<G: Game>(
    inquiry: &mut Inquiry<G>,
    earlier: &[&Case<G>],
    case: &Case<G>,
    faults: &[Fault],
) -> Option<Isolated<G>> {
    match inquiry.ask_afresh(&[], case)? {
        Verdict::Passed => spoilers(inquiry, earlier, case),
        verdict => shrunk(inquiry, case, verdict.wrong_answer()?, faults),
    }
}

/// Whether the faults give this very answer, or make the request too costly for any.
pub fn is_explained<G: Game>(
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

fn shrunk<G: Game>(
    inquiry: &mut Inquiry<G>,
    case: &Case<G>,
    wrong: &WrongAnswer<G>,
    faults: &[Fault],
) -> Option<Isolated<G>> {
    let (terms, started) = (inquiry.terms(), Instant::now());
    let request = shrink_until::<G>(case.request.clone(), |simpler| {
        if started.elapsed() >= SHRINKING_TIME {
            return None;
        }
        let verdict = inquiry.ask(&G::case(simpler))?;
        Some(verdict.wrong_answer().is_some_and(|found| {
            // A wrong count or value may turn out to be a wrong rule, but a wrong rule must stay the same one.
            let is_same = !G::is_direct(&case.request) || found.description.kind == wrong.description.kind;
            is_same && !is_explained(terms, faults, simpler, found)
        }))
    });
    if request == case.request {
        return None;
    }
    let answer = agreed_answer::<G>(&request).ok()?;
    let smaller = Case::<G>::new(request, answer);
    // The answers on the way may have hung on earlier requests.
    let Verdict::Failed(failure) = inquiry.ask_afresh(&[], &smaller)? else { return None };
    let answer = smaller.expect.clone();
    Some(Isolated::Shrunk(Box::new((completed::<G>(smaller, answer), *failure))))
}

fn spoilers<G: Game>(inquiry: &mut Inquiry<G>, earlier: &[&Case<G>], case: &Case<G>) -> Option<Isolated<G>> {
    let mut is_cut_short = false;
    let found = fewest(earlier, |before| {
        let verdict = inquiry.ask_afresh(before, case);
        is_cut_short |= verdict.is_none();
        verdict.is_some_and(|verdict| verdict.failure().is_some())
    });
    match found {
        Some(found) => Some(Isolated::SpoiledBy(found.into_iter().cloned().collect())),
        None => (!is_cut_short).then_some(Isolated::Unrepeatable),
    }
}

/// Few of the items that, in their order, still `spoil`; `None` if all of them do not.
pub fn fewest<T: Copy>(items: &[T], mut spoils: impl FnMut(&[T]) -> bool) -> Option<Vec<T>> {
    // The culprit is usually recent, and a short replay is cheap.
    let mut length = 1;
    let mut kept = loop {
        let last = &items[items.len().saturating_sub(length)..];
        if !last.is_empty() && spoils(last) {
            break last.to_vec();
        }
        if length >= items.len() {
            return None;
        }
        length *= 4;
    };
    let (mut chunk, mut replays) = (kept.len() / 2, 0);
    while chunk > 0 {
        let mut start = 0;
        while start < kept.len() && replays < MOST_REPLAYS {
            let rest = [&kept[..start], &kept[kept.len().min(start + chunk)..]].concat();
            replays += usize::from(!rest.is_empty());
            if !rest.is_empty() && spoils(&rest) { kept = rest } else { start += chunk }
        }
        chunk = if chunk == 1 { 0 } else { chunk.div_ceil(2) };
    }
    Some(kept)
}
