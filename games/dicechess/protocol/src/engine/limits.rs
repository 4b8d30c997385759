//! What is refused as `too_large`. The optimized engine counts far faster than anything can be listed, so it
//! measures a request for both engines, and a refusal comes quickly.

use std::ops::ControlFlow;

use dicechess_optimized::{Budget, Dice, Position};

use super::cost::kept_candidates;
use crate::convert::position_of;
use crate::{ErrorCode, Refusal, Request};

const LISTED_TURNS: u64 = 1_000_000;
const PERFT_DEPTH: u32 = 4;
pub(super) const OPTIMIZED_UNITS: u64 = 1_000_000_000;
/// In the search kit's own units, each of which is real work.
pub(super) const SEARCH_UNITS: u64 = 200_000_000;
const REFERENCE_UNITS: u64 = 100_000_000;
/// The reference holds all the turns of a roll in memory, whatever is asked about them.
const REFERENCE_UNITS_PER_ROLL: u64 = 1_000_000;

pub(super) fn too_much_work(limit: u64) -> Refusal {
    Refusal::new(ErrorCode::TooLarge, format!("the request needs more than {limit} units of work"))
}

pub(super) fn perft_depth(depth: u64) -> Result<u32, Refusal> {
    let allowed = u32::try_from(depth).ok().filter(|depth| *depth <= PERFT_DEPTH);
    allowed.ok_or_else(|| {
        Refusal::new(ErrorCode::TooLarge, format!("perft goes to depth {PERFT_DEPTH} at most"))
    })
}

/// What a count may spend, unless it is refused at once.
pub fn perft_budget(position: &Position, depth: u32) -> Result<Budget, Refusal> {
    foresee_perft(position, perft_depth(depth.into())?)?;
    Ok(Budget::new(OPTIMIZED_UNITS))
}

/// Counting up to the limit takes ten seconds on a sparse board, so a deep perft is first estimated from depth 2
/// and the number of turns that each side has now.
fn foresee_perft(position: &Position, depth: u32) -> Result<(), Refusal> {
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
    let unlimited = || Rehearsal { units_left: u64::MAX, captures_cut: false };
    let positions = || request.queries().iter().filter_map(|query| Some((query, position_of(query)?)));
    // These come first because measuring the whole request holds the turns of a search's root.
    for (query, position) in positions() {
        match query {
            Request::Search { .. } => unlimited().roll(&position, 0)?,
            Request::Perft { depth, .. } => foresee_perft(&position, perft_depth(*depth)?)?,
            _ => {}
        }
    }
    request.units(REFERENCE_UNITS).ok_or_else(|| too_much_work(REFERENCE_UNITS))?;

    let mut rehearsal = Rehearsal { units_left: request.budget().unwrap_or(u64::MAX), captures_cut: true };
    positions().try_for_each(|(query, position)| match query {
        Request::KingCapturePath { .. } | Request::KingCaptureRolls { .. } => Ok(()),
        Request::Perft { depth, .. } if position.dice().is_empty() => {
            unlimited().all_rolls(&position, *depth)
        }
        Request::Perft { depth, .. } => unlimited().roll(&position, depth - 1),
        Request::Chance { depth, .. } => rehearsal.all_rolls(&position, *depth),
        Request::Search { .. } if position.king_capture_path().is_some() => Ok(()),
        Request::Search { depth, candidates, .. } => kept_candidates(&position, *candidates)
            .iter()
            .try_for_each(|after| rehearsal.all_rolls(after, depth - 1)),
        _ => rehearsal.roll(&position, 0),
    })
}

/// Measures every roll whose turns the reference would hold, at every level: a turn can open lines for the next.
struct Rehearsal {
    /// Of the request's own budget, at whose end the reference stops too.
    units_left: u64,
    /// Whether a roll that captures a king has no levels below it, as in a search.
    captures_cut: bool,
}

impl Rehearsal {
    fn all_rolls(&mut self, position: &Position, levels: u64) -> Result<(), Refusal> {
        if levels == 0 || self.units_left == 0 {
            return Ok(());
        }
        let classes = position.roll_classes();
        classes.iter().try_for_each(|class| self.roll(&position.with_dice(class.dice()), levels - 1))
    }

    fn roll(&mut self, rolled: &Position, levels_below: u64) -> Result<(), Refusal> {
        let mut budget = Budget::new(self.units_left.min(REFERENCE_UNITS_PER_ROLL));
        let Some(turns) = rolled.count_turns_within(&mut budget).complete() else {
            if self.units_left > REFERENCE_UNITS_PER_ROLL {
                let message = format!(
                    "one roll needs more than {REFERENCE_UNITS_PER_ROLL} units; use the optimized engine"
                );
                return Err(Refusal::new(ErrorCode::TooLarge, message));
            }
            self.units_left = 0;
            return Ok(());
        };
        if !rolled.dice().is_empty() {
            self.units_left -= budget.used();
        }
        if levels_below == 0 || (self.captures_cut && rolled.king_capture_path().is_some()) {
            return Ok(());
        }
        if turns == 0 {
            return self.all_rolls(&rolled.end_turn(), levels_below);
        }
        let (fits, _) = rolled.fold_turns(Ok(()), |_, turn| {
            let levels = if turn.captures_king() { 0 } else { levels_below };
            match self.all_rolls(&turn.position(), levels) {
                Ok(()) => ControlFlow::Continue(Ok(())),
                refused => ControlFlow::Break(refused),
            }
        });
        fits
    }
}
