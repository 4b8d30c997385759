//! The first plies of a game's search, in which a repetition is a draw.
//!
//! The table and the horizon know a position and not the way to it. So a line is followed here, with its history, for as
//! long as it may still end by repetition within [`PLIES`], and is then handed to them. A capture or a flip hands it over
//! at once, since no repetition follows one so soon.

use super::Tree;
use crate::meter::Stopped;
use crate::search::step::{INFINITY, Step};
use crate::{Action, Ending, Game, Recorded};

pub(in crate::search) const PLIES: u32 = 4;
/// For a copy of the game.
const UNITS: u64 = 5;

impl Tree<'_> {
    /// [`score`](Self::score) for a legal action, where a repetition within `plies` is a draw.
    pub(in crate::search) fn score_in(
        &mut self,
        game: &Game,
        action: Action,
        (depth, plies): (u32, u32),
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        let (position, plies) = (game.position(), plies.min(depth));
        if let Some(quiet) = Recorded::of_move(action).filter(|_| position.is_quiet(action))
            && game.may_repeat_within(plies)
        {
            self.meter.spend(UNITS)?;
            let mut next = game.clone();
            next.play(quiet).expect("the action is legal");
            if next.ending() == Some(Ending::Repetition) {
                return Ok(0);
            }
            if next.ending().is_none() && next.may_repeat_within(plies - 1) {
                let factor = (i64::from(position.tiles()) - i64::from(depth) + 1).max(1);
                let (alpha, beta) = ((-beta).div_euclid(factor), -alpha.div_euclid(factor));
                let mut best = -INFINITY;
                for reply in next.actions() {
                    best = best.max(self.score_in(
                        &next,
                        reply,
                        (depth - 1, plies - 1),
                        alpha.max(best),
                        beta,
                    )?);
                    if best >= beta {
                        break;
                    }
                }
                return Ok(-factor * best);
            }
        }
        let (from, to) = position.legal_squares(action).expect("the action is legal");
        let node = self.node(*position, depth);
        self.score(&node, Step::new(from, to), depth, alpha, beta)
    }
}
