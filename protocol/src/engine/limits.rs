//! What is refused as `too_large`. The optimized engine counts far faster than anything can be listed, so it
//! measures a request for both engines, and a refusal comes quickly.

use dicechess_optimized::{Budget, Position};

use super::optimized::color;
use crate::{ErrorCode, Refusal, Request};

const LISTED_TURNS: u64 = 1_000_000;
const PERFT_DEPTH: u32 = 4;
pub(super) const OPTIMIZED_UNITS: u64 = 1_000_000_000;
const REFERENCE_UNITS: u64 = 100_000_000;
/// The reference holds all the turns of a roll in memory, whatever is asked about them.
const REFERENCE_UNITS_PER_ROLL: u64 = 4_000_000;

pub(super) fn too_much_work(limit: u64) -> Refusal {
    Refusal::new(ErrorCode::TooLarge, format!("the request needs more than {limit} units of work"))
}

pub(super) fn perft_depth(depth: u64) -> Result<u32, Refusal> {
    let allowed = u32::try_from(depth).ok().filter(|depth| *depth <= PERFT_DEPTH);
    allowed.ok_or_else(|| {
        Refusal::new(ErrorCode::TooLarge, format!("perft goes to depth {PERFT_DEPTH} at most"))
    })
}

/// Counts the turns that go into one answer.
#[derive(Default)]
pub(super) struct Listed(u64);

impl Listed {
    pub(super) fn add(&mut self, turns: u64) -> Result<(), Refusal> {
        self.0 += turns;
        if self.0 > LISTED_TURNS {
            let message = format!("the answer would list more than {LISTED_TURNS} turns");
            return Err(Refusal::new(ErrorCode::TooLarge, message));
        }
        Ok(())
    }
}

/// Refuses what the reference engine would take too long over, or too much memory for.
pub(super) fn admit_to_reference(request: &Request) -> Result<(), Refusal> {
    let allowed = request.budget().unwrap_or(u64::MAX);
    if allowed <= REFERENCE_UNITS_PER_ROLL {
        return Ok(());
    }
    let mut work = Budget::new(allowed.min(REFERENCE_UNITS));
    for query in request.queries() {
        // The reference gives its own verdict on a position that cannot be read.
        let Some(position) = query.dfen().and_then(|dfen| dfen.parse::<Position>().ok()) else {
            return Ok(());
        };
        charge(query, &position, &mut work)?;
    }
    if work.is_exhausted() && allowed > REFERENCE_UNITS {
        return Err(too_much_work(REFERENCE_UNITS));
    }
    Ok(())
}

fn charge(query: &Request, position: &Position, work: &mut Budget) -> Result<(), Refusal> {
    match query {
        Request::TurnPaths { .. }
        | Request::TurnStates { .. }
        | Request::NextMoves { .. }
        | Request::PlayTurn { .. } => {
            if !work.is_exhausted() {
                fits_in_memory(position)?;
            }
            let _ = position.count_turns_within(work);
        }
        Request::KingCapturePath { .. } => drop(position.king_capture_path_within(work)),
        Request::KingCaptureRolls { defender, .. } => {
            let _ = position.king_capture_rolls_within(color(*defender), work);
        }
        Request::Perft { depth, .. } => {
            let depth = perft_depth(*depth)?;
            if position.dice().is_empty() {
                every_roll_fits_in_memory(position)?;
            } else {
                fits_in_memory(position)?;
            }
            if depth > 1 {
                every_roll_fits_in_memory(&position.end_turn())?;
            }
            let _ = position.perft_within(depth, work);
        }
        _ => {}
    }
    Ok(())
}

fn every_roll_fits_in_memory(position: &Position) -> Result<(), Refusal> {
    position.roll_classes().iter().try_for_each(|class| fits_in_memory(&position.with_dice(class.dice())))
}

fn fits_in_memory(position: &Position) -> Result<(), Refusal> {
    let fits = position.count_turns_within(&mut Budget::new(REFERENCE_UNITS_PER_ROLL)).complete().is_some();
    fits.then_some(()).ok_or_else(|| {
        let message =
            format!("one roll needs more than {REFERENCE_UNITS_PER_ROLL} units; use the optimized engine");
        Refusal::new(ErrorCode::TooLarge, message)
    })
}
