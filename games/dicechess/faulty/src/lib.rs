//! A third implementation, written from the specification alone, that can be made wrong on purpose.
//!
//! Each [`Fault`] is a switch that breaks one rule at the place where the rule is applied, as a mistaken port
//! would. With [`Faults::empty()`] every answer is right.
//!
//! | section of the specification | files |
//! |---|---|
//! | 1, the game | `board`, `dice`, `path` |
//! | 2, DFEN | `position`, `read`, `write` |
//! | 3, micro-moves | `attacks`, `generate`, `move_class`, `play`, `rights`, `targets` |
//! | 4, legal turns | `turns`, `walk` |
//! | 5, budgets | `budget`, `captures` |
//! | 6, rolls | `rolls` |
//! | 7, features | `features` |
//! | 8, search | `chance`, `search` |
//! | 10, protocol | `ops`, `queries`, `evaluation`, `perft`, `refusal`, `stale` |
//!
//! To add a fault, give it a row in `catalogue`, and ask `cx.has(..)` at its rule. Ask
//! **last** in the condition, when all else says that the switch would matter, so that the trace of
//! [`answer_traced`] stays small. `cx.unless(..)` and `cx.has_if(..)` see to that themselves.

#![forbid(unsafe_code)]

mod attacks;
mod board;
mod budget;
mod captures;
mod catalogue;
mod chance;
mod context;
mod dice;
mod evaluation;
mod features;
mod generate;
mod move_class;
mod ops;
mod path;
mod perft;
mod play;
mod position;
mod queries;
mod read;
mod refusal;
mod rights;
mod rolls;
mod search;
mod stale;
mod targets;
mod turns;
mod walk;
mod write;

use dicechess_protocol::Request;
use serde_json::Value;

pub use catalogue::{CATALOGUE, Fault, Faults, rows, switches};
use context::{Context, MAX_SERVED_STEPS};
pub use move_class::MoveClass;
pub use stale::stale_faults;

/// Where the Scala engine differs (section 9).
pub const SCALA: Faults = enumset::enum_set!(
    Fault::EpErasedByPromotion
        | Fault::EpLooseInCaptureRolls
        | Fault::FullMoveWraps
        | Fault::LeavesUnclamped
        | Fault::RoundingPrunesTie
);

/// The JSON object that a port with these faults would print: whole lists, and no `id`.
///
/// A request is refused as `too_large` past 200 million steps of work, 2,000,000 listed paths, 250,000 turns
/// listed with their positions, 4,000,000 stopped paths in one walk, or a `perft` depth of 4.
pub fn answer(request: &Request, faults: Faults) -> Value {
    answer_traced(request, faults).0
}

/// The [`answer`] for `serve`, which refuses past 10 million steps of work, so that a refusal comes quickly.
///
/// Two faults multiply the work, even of published cases. With one of them the steps are counted without faults,
/// and a request that passes has the limits of [`answer`].
pub fn served_answer(request: &Request, faults: Faults) -> Value {
    let limited = |faults| {
        let cx = Context::new(faults).with_max_steps(MAX_SERVED_STEPS);
        ops::answer(&cx, request).unwrap_or_else(|refusal| refusal.to_json())
    };
    if !faults.contains(Fault::FaceListedPerDie) && !faults.contains(Fault::PerftIgnoresDice) {
        return limited(faults);
    }
    let right = limited(Faults::empty());
    if right["error"] == "too_large" { right } else { answer(request, faults) }
}

/// The [`answer`], and the switches that were consulted on the way to it, whether set or not.
///
/// Setting or clearing switches outside that set cannot change the answer.
pub fn answer_traced(request: &Request, faults: Faults) -> (Value, Faults) {
    let cx = Context::new(faults);
    let answer = ops::answer(&cx, request).unwrap_or_else(|refusal| refusal.to_json());
    (answer, cx.consulted())
}

/// [`answer_traced`] for a diagnosis, which refuses a request that the faults make far costlier than it is: one that
/// hides a king capture, for example, turns a free search into a real one.
pub fn answer_in_proportion(request: &Request, faults: Faults) -> (Value, Faults) {
    const STEPS_ALLOWED: u64 = 200_000;
    const STEPS_PER_UNIT: u64 = 60;
    let within = |steps| {
        let cx = Context::new(faults).with_max_steps(steps);
        (ops::answer(&cx, request).unwrap_or_else(|refusal| refusal.to_json()), cx.consulted())
    };
    let first = within(STEPS_ALLOWED);
    if first.0["error"] != "too_large" {
        return first;
    }
    let multiplies = |fault| faults.contains(fault) && first.1.contains(fault);
    match request.units(MAX_SERVED_STEPS / STEPS_PER_UNIT) {
        Some(units) if !faults.is_empty() && !multiplies(Fault::PerftIgnoresDice) => {
            within(STEPS_ALLOWED + STEPS_PER_UNIT * units)
        }
        _ => answer_traced(request, faults),
    }
}

/// A way to break one rule, which proves that an answer hangs on that rule if it changes the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Probe {
    Fault(Fault),
    /// The generator leaves these moves out.
    Omit(MoveClass),
}

/// The answer when the probe acts on one level alone, and the probes that could act there.
///
/// In `perft`, `chance` and `search`, a turn's level is the depth that remains, so 1 for the last. Every other op
/// is all at level 0.
pub fn answer_probed(request: &Request, level: u64, probe: Option<Probe>) -> (Value, Vec<Probe>) {
    let cx = match probe {
        Some(Probe::Fault(fault)) => Context::new(fault.into()).only_at(level, None),
        Some(Probe::Omit(class)) => Context::new(Faults::empty()).only_at(level, Some(class)),
        None => Context::new(Faults::empty()).only_at(level, None),
    };
    let cx = cx.with_max_steps(MAX_SERVED_STEPS);
    let answer = ops::answer(&cx, request).unwrap_or_else(|refusal| refusal.to_json());
    (answer, cx.consulted().iter().map(Probe::Fault).chain(cx.listed_classes().map(Probe::Omit)).collect())
}
