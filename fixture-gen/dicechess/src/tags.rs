//! The tags that follow from a request and its answer.

use dicechess_faulty::{self as faulty, Fault};
use dicechess_protocol::{Answer, Order, Request, compare};
use oracle_wire::suite::SLOW;

use super::MOST_UNITS;
use super::ordinary::has_odd_board;
use super::setup::Setup;

pub const COMPUTED: [&str; 7] = ["white", "black", "budget", "refusal", SLOW, "scala-differs", "odd-board"];

/// For one of [`COMPUTED`].
pub fn applies(tag: &str, request: &Request, answer: &Answer) -> bool {
    let mover = || request.queries().first().and_then(Request::dfen).and_then(Setup::parse);
    match tag {
        "white" => mover().is_some_and(|setup| !setup.black_to_move),
        "black" => mover().is_some_and(|setup| setup.black_to_move),
        "budget" => request.budget().is_some(),
        "refusal" => answer.error.is_some(),
        SLOW => request.units(MOST_UNITS).is_none(),
        "scala-differs" => scala_differs(request, answer),
        "odd-board" => has_odd_board(request),
        _ => unreachable!("`{tag}` is not computed"),
    }
}

/// Whether the answer would change under the rules of section 9, all together or any one alone.
///
/// The Scala engine's rounding and pruning cannot be reproduced exactly, so a search counts whenever it could
/// be affected: if its best turns tie, or if it meets a leaf that needs clamping.
fn scala_differs(request: &Request, expect: &Answer) -> bool {
    let is_wrong = |answer| !compare(request, expect, &answer, Order::Canonical).is_empty();
    let (answer, consulted) = faulty::answer_traced(request, faulty::SCALA);
    let mut alone = faulty::SCALA.iter().filter(|fault| consulted.contains(*fault));
    let could_lose_a_tie = matches!(request, Request::Search { depth: 2.., .. })
        && expect.paths.as_ref().is_some_and(|paths| paths.count() > 1);
    let could_prune_unsoundly = expect.numerator.is_some() && consulted.contains(Fault::LeavesUnclamped);
    could_lose_a_tie
        || could_prune_unsoundly
        || is_wrong(answer)
        || alone.any(|fault| is_wrong(faulty::answer(request, fault.into())))
}
