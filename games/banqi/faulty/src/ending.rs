//! The endings that a position shows by itself: section 4, steps 1 to 5.

use crate::Fault::{self, *};
use crate::actions::{can_flip, can_move};
use crate::context::Context;
use crate::options;
use crate::position::{Colour, Position};
use crate::rules::Rules;

/// How a game has ended for the side to move. Only a fault lets that side have won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Drawn,
    Lost,
    Won,
}

/// Who asks, since a search has its own ways of forgetting an ending.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Game,
    Inner,
    Leaf,
}

/// One of the two limits, and the faults that bear on it.
struct Limit {
    option: fn(&Rules) -> u32,
    hard_coded: &'static [(Fault, u32)],
    zero_draws: Fault,
    early: Fault,
    late: Fault,
    exact: Fault,
    skipped_at_leaf: Fault,
}

const CLOCK: Limit = Limit {
    option: |rules| rules.draw_plies,
    hard_coded: &[(DrawAt50, 50), (DrawAt60, 60), (DrawAt180, 180), (NoDraw, 0)],
    zero_draws: ZeroClockLimitDraws,
    early: DrawOneEarly,
    late: DrawOneLate,
    exact: DrawOnlyAtLimit,
    skipped_at_leaf: LeafIgnoresClock,
};

const PLY: Limit = Limit {
    option: |rules| rules.max_plies,
    hard_coded: &[(PlyLimit512, 512), (NoPlyLimit, 0)],
    zero_draws: ZeroPlyLimitDraws,
    early: PlyLimitOneEarly,
    late: PlyLimitOneLate,
    exact: PlyLimitOnlyAtLimit,
    skipped_at_leaf: LeafIgnoresPlyLimit,
};

impl Limit {
    #[inline]
    fn is_reached(&self, context: &Context, counter: u32, matters: bool, place: Place) -> bool {
        let reaches = |limit: u32| match limit {
            0 => false,
            _ if counter < limit => counter + 1 == limit && context.has(self.early),
            _ => !context.has(if counter == limit { self.late } else { self.exact }),
        };
        let limit = (self.option)(&context.rules);
        let asked = if limit == 0 { context.has(self.zero_draws) } else { reaches(limit) };
        (matters || asked)
            && options::decide(context, asked, self.option, self.hard_coded, reaches)
            && !(place != Place::Game && context.has(SearchIgnoresDraws))
            && !(place == Place::Leaf && context.has(self.skipped_at_leaf))
    }
}

pub fn ending(context: &Context, position: &Position, place: Place) -> Option<Ending> {
    let at_ply_limit = PLY.is_reached(context, position.ply, context.ply_matters, place);
    let at_clock_limit = CLOCK.is_reached(context, position.clock, context.clock_matters, place);
    let decisive = decisive(context, position, at_clock_limit)
        .filter(|_| !(place == Place::Leaf && context.has(LeafNeverLost)));
    match decisive {
        None => (at_ply_limit || at_clock_limit).then_some(Ending::Drawn),
        Some(_) if at_ply_limit && !context.has(LossBeforePlyLimit) => Some(Ending::Drawn),
        Some(_) if at_clock_limit && options::clock_first(context) => Some(Ending::Drawn),
        ending => ending,
    }
}

/// Steps 3 and 4.
fn decisive(context: &Context, position: &Position, at_clock_limit: bool) -> Option<Ending> {
    let Some(side) = position.side else {
        let red_is_out = || position.alive_of(Colour::Red) == 0 && options::elimination(context);
        return context.has_if(UndecidedEliminated, red_is_out).then_some(Ending::Lost);
    };
    if position.king_fell && context.has(KingCaptureEndsGame) {
        return Some(Ending::Lost);
    }
    if is_eliminated(context, position, side) && !(at_clock_limit && context.has(ClockBeforeElimination)) {
        return Some(Ending::Lost);
    }
    // With no tile it loses anyway. The board starts full, so an empty square shows a capture.
    if position.held_by(side) == 0
        && position.tiles != 0
        && (position.tiles | position.held()).count_ones() < position.size().into()
        && context.has(LastColourOnBoardWins)
    {
        return Some(Ending::Lost);
    }
    let can_flip = can_flip(context, position);
    if can_flip {
        if context.has_if(FlipsOnlyIsOver, || !can_move(context, position, side)) {
            return Some(Ending::Lost);
        }
    } else if !can_move(context, position, side) {
        return match position.held_by(side) {
            1.. if context.has(BlockedPlaysOn) => None,
            1.. if context.has(BlockedIsDraw) => Some(Ending::Drawn),
            _ => Some(Ending::Lost),
        };
    }
    let enemy = side.other();
    let has_won = !can_flip && context.has_if(BlockedOutOfTurn, || !can_move(context, position, enemy))
        || context.has_if(EliminatedOutOfTurn, || is_eliminated(context, position, enemy));
    has_won.then_some(Ending::Won)
}

fn is_eliminated(context: &Context, position: &Position, colour: Colour) -> bool {
    position.held_by(colour) == 0
        && if position.alive_of(colour) == 0 {
            options::elimination(context)
        } else {
            context.has_if(EliminationIgnoresPool, || options::elimination(context))
        }
}
