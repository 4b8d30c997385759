//! The choice among equal actions. A few plies see no gain in a step towards a distant prey, nor any loss in going back
//! and forth, and a player that leaves those to chance draws most of the games that it has won.

use crate::bits::members;
use crate::moves::prey_by_kind;
use crate::repetition::without_counters;
use crate::{Action, Evaluation, Game, Position};

/// Orders legal actions: those that close in come first, and for a mover who is ahead, those that bring a position back
/// come last.
pub(super) fn put_first(actions: &mut [Action], game: &Game) {
    let position = game.position();
    let is_ahead = position.evaluate(Evaluation::Dynamic).numerator() > 0;
    let to_avoid = if is_ahead { game.recent_positions() } else { Vec::new() };
    actions.sort_by_cached_key(|&action| match position.legal_squares(action) {
        Some((from, to)) if from != to => (
            to_avoid.contains(&without_counters(&position.after_move(from, to))),
            retreat(position, from, to),
        ),
        _ => (false, 0),
    });
}

/// How much farther a move takes its piece from the nearest enemy that it can capture with a step.
fn retreat(position: &Position, from: usize, to: usize) -> i32 {
    let enemies = position.side.map_or(0, |mover| position.of(!mover));
    let prey = prey_by_kind(position.kinds)[position.kind_at(from) as usize] & enemies;
    let names = &position.geometry().names;
    let nearest = |here: usize| {
        let squared = |there: usize| {
            let (here, there) = (names[here], names[there]);
            here.file().abs_diff(there.file()).pow(2) + here.rank().abs_diff(there.rank()).pow(2)
        };
        members(prey).map(squared).min().map_or(0, i32::from)
    };
    nearest(to) - nearest(from)
}
