//! What is refused as `too_large`. The optimized engine counts far faster than anything can be listed, so it
//! measures a request for both engines, and a refusal comes quickly.

use dicechess_optimized::{Budget, Dice, Position};

use super::convert::position_of;
use crate::{ErrorCode, Refusal, Request};

const LISTED_TURNS: u64 = 1_000_000;
const PERFT_DEPTH: u32 = 4;
pub(super) const OPTIMIZED_UNITS: u64 = 1_000_000_000;
/// In the search kit's own units, each of which is real work.
pub(super) const SEARCH_UNITS: u64 = 200_000_000;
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

/// Counting up to the limit takes ten seconds on a sparse board, so a deep perft is first estimated from depth 2
/// and the number of turns that each side has now.
pub(super) fn foresee_perft(position: &Position, depth: u32) -> Result<(), Refusal> {
    let count = |from: Position, depth| {
        let nodes = from.perft_within(depth, &mut Budget::new(OPTIMIZED_UNITS)).complete();
        nodes.ok_or_else(|| too_much_work(OPTIMIZED_UNITS))
    };
    if depth > 2 {
        let mut estimate = count(*position, 2)?;
        for later in
            [position.with_dice(Dice::NONE), position.end_turn()].into_iter().take(depth as usize - 2)
        {
            estimate = estimate.saturating_mul(count(later, 1)?);
        }
        if estimate > OPTIMIZED_UNITS {
            return Err(too_much_work(OPTIMIZED_UNITS));
        }
    }
    Ok(())
}

/// Counts the turns that go into one answer.
#[derive(Default)]
pub(super) struct Listed(u64);

impl Listed {
    pub(super) fn add(&mut self, turns: u64) -> Result<(), Refusal> {
        self.0 += turns;
        if self.0 > LISTED_TURNS {
            let message = format!("the request would list more than {LISTED_TURNS} turns");
            return Err(Refusal::new(ErrorCode::TooLarge, message));
        }
        Ok(())
    }
}

/// Refuses what the reference engine would take too long over, or too much memory for.
pub(super) fn admit_to_reference(request: &Request) -> Result<(), Refusal> {
    if request.units(REFERENCE_UNITS_PER_ROLL).is_some() {
        return Ok(());
    }
    for query in request.queries() {
        // The reference gives its own verdict on a position that cannot be read.
        let Some(position) = position_of(query) else { return Ok(()) };
        let (own_dice, later_levels) = match query {
            Request::KingCapturePath { .. } | Request::KingCaptureRolls { .. } => continue,
            Request::Perft { depth, .. } => (!position.dice().is_empty(), perft_depth(*depth)? > 1),
            Request::Chance { depth, .. } => (false, *depth > 1),
            Request::Search { depth, .. } => (true, *depth > 1),
            _ => (true, false),
        };
        if own_dice { fits_in_memory(&position) } else { every_roll_fits_in_memory(&position) }?;
        if later_levels {
            every_roll_fits_in_memory(&position.end_turn())?;
        }
    }
    request.units(REFERENCE_UNITS).map(drop).ok_or_else(|| too_much_work(REFERENCE_UNITS))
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
