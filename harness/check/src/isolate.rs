//! Narrowing down a wrong answer that no probe explains.

use std::time::{Duration, Instant};

use crate::certify::{agreed_answer, completed};
use crate::follow::follow;
use crate::game::{Case, Game};
use crate::inquiry::Inquiry;
use crate::judge::{Failure, Verdict, WrongAnswer};
use crate::shrink::shrink_until;
use crate::terminal::one_line;

/// Each replay starts the port anew.
const MOST_REPLAYS: usize = 40;
/// For each step of narrowing. A wrong port can be very slow on a request that is cheap for a right one.
const STEP_TIME: Duration = Duration::from_secs(15);

pub enum Isolated<G: Game> {
    Shrunk(Box<Shrunk<G>>),
    /// The case passes in a fresh process, and fails after these.
    SpoiledBy(Vec<Case<G>>),
    /// It passes in a fresh process, and no earlier request was found that makes it fail.
    Unrepeatable,
}

/// A small case that fails by itself.
pub struct Shrunk<G: Game> {
    pub case: Case<G>,
    pub failure: Failure<G>,
    /// For a count or a value: the way to it, and its arithmetic.
    pub trail: Vec<String>,
}

type IsNew<'a, G> = &'a dyn Fn(&WrongAnswer<G>) -> bool;

/// `earlier` is what the same process had been sent before. `is_new` keeps a bug that is already known from taking
/// the failure's place.
pub fn isolate<G: Game>(
    inquiry: &mut Inquiry<G>,
    earlier: &[&Case<G>],
    case: &Case<G>,
    is_new: IsNew<G>,
) -> Option<Isolated<G>> {
    match inquiry.ask_afresh(&[], case)? {
        Verdict::Passed => spoilers(inquiry, earlier, case),
        verdict => verdict.wrong_answer().and_then(|_| shrunk(inquiry, case, is_new)),
    }
}

fn shrunk<G: Game>(inquiry: &mut Inquiry<G>, case: &Case<G>, is_new: IsNew<G>) -> Option<Isolated<G>> {
    let mut descent = follow(inquiry, case.request.clone(), Instant::now() + STEP_TIME);
    let (is_unreachable, deadline) = (G::is_unreachable(&descent.request), Instant::now() + STEP_TIME);
    let smaller = shrink_until::<G>(descent.request.clone(), |simpler| {
        if Instant::now() >= deadline {
            return None;
        }
        if !is_unreachable && G::is_unreachable(simpler) {
            return Some(false);
        }
        Some(inquiry.ask(&G::case(simpler))?.wrong_answer().is_some_and(is_new))
    });
    if smaller != descent.request {
        let mut way = descent.way;
        way.extend((!way.is_empty()).then(|| "made smaller".to_owned()));
        descent = follow(inquiry, smaller, Instant::now() + STEP_TIME);
        descent.way.splice(..0, way);
    }
    let way = (!descent.way.is_empty()).then(|| format!("The way down: {}.", descent.way.join("; ")));
    let trail: Vec<String> = way.iter().chain(&descent.verdict).map(|line| one_line(line)).collect();
    if descent.request == case.request && trail.is_empty() {
        return None;
    }
    let answer = if descent.request == case.request {
        case.expect.clone()
    } else {
        agreed_answer::<G>(&descent.request).ok()?
    };
    let case = Case::<G>::new(descent.request, answer.clone());
    // The answers on the way may have hung on earlier requests.
    let Verdict::Failed(failure) = inquiry.ask_afresh(&[], &case)? else { return None };
    Some(Isolated::Shrunk(Box::new(Shrunk { case: completed::<G>(case, answer), failure: *failure, trail })))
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
