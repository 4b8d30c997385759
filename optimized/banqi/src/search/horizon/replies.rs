//! A flip and then the last two plies, for all of the flip's outcomes at once.
//!
//! Each reply to the flip caps an outcome, and the least cap is its value. There are three kinds of reply.
//!
//! - A move that there was before. It survives any flip, and the two can be played in either order. After the move, what
//!   remains is a flip and the last ply.
//! - The flip of another tile: see [`OtherFlips`].
//! - A move of the revealed piece, or its capture: see [`new_moves`].
//!
//! There must be four tiles, so that nobody is blocked. With t of them, an outcome is on the scale of (t-1)(t-2).

use super::choices::Prospects;
use super::last_flip::LastFlip;
use super::other_flips::OtherFlips;
use super::{Near, new_moves};
use crate::Piece;
use crate::meter::Stopped;
use crate::search::ledger::Ledger;
use crate::search::step::Step;
use crate::search::tree::{Tree, ordering};

/// By slot, a value or a cap for each outcome, for the side that has the last ply.
pub(in crate::search) type Outcomes = [i64; 16];

/// Above any outcome, and small enough to be summed.
pub(super) const NO_CAPS: Outcomes = [1 << 56; 16];

#[inline]
pub(super) fn lower(caps: &mut Outcomes, value: impl Fn(usize) -> i64) {
    for slot in Piece::ALL.map(Piece::slot) {
        caps[slot] = caps[slot].min(value(slot));
    }
}

/// A move that there was before the flip.
struct OldMove {
    step: Step,
    prospects: Prospects,
    flip: LastFlip,
    /// Of a tile that adds no choice.
    sum: i64,
    factor: i64,
}

impl OldMove {
    /// What it leaves of each outcome, on the scale of the last ply, and their weighted sum on that of the flip.
    #[inline]
    fn values(&self, ledger: &mut Ledger, square: usize, weights: &Outcomes) -> (Outcomes, i64) {
        let (mut values, mut sum) = (self.flip.values, self.sum);
        for (piece, added) in self.prospects.added_by(square).iter() {
            let value = self.flip.value_with(ledger, piece, added);
            sum += weights[piece.slot()] * (value - std::mem::replace(&mut values[piece.slot()], value));
        }
        (values, self.factor * sum)
    }
}

/// The replies to any flip in one position. Each part is worked out when it is first needed.
pub(super) struct Replies {
    /// The position before the flip, with the side that replies to move.
    pub(super) near: Near,
    weights: Outcomes,
    old_moves: Vec<OldMove>,
    has_every_move: bool,
    other_flips: Option<OtherFlips>,
}

impl Replies {
    pub(super) fn new(near: Near) -> Self {
        let weights = std::array::from_fn(|slot| near.position.pool.get(Piece::from_slot(slot)).into());
        Self { near, weights, old_moves: Vec::new(), has_every_move: false, other_flips: None }
    }

    #[inline]
    fn sum(&self, outcomes: &Outcomes) -> i64 {
        Piece::ALL.into_iter().map(|piece| self.weights[piece.slot()] * outcomes[piece.slot()]).sum()
    }

    pub(super) fn add_move(&mut self, ledger: &mut Ledger, step: Step) {
        let after = self.near.after_move(ledger, step);
        let prospects = Prospects::new(&after.position, after.mover);
        let flip = LastFlip::new(ledger, after.material, after.mover, prospects.now);
        let sum = self.sum(&flip.values);
        self.old_moves.push(OldMove {
            step,
            sum,
            prospects,
            flip,
            factor: i64::from(after.position.tiles() - 2),
        });
    }

    #[inline]
    fn other_flips(&mut self, ledger: &mut Ledger) -> &OtherFlips {
        self.other_flips.get_or_insert_with(|| OtherFlips::new(ledger, &self.near))
    }
}

impl Tree<'_> {
    /// Lowers `caps` from [`NO_CAPS`] to the values of the outcomes and gives their weighted sum, or stops once that is no more than `alpha`.
    /// The cheapest replies come first.
    #[inline]
    pub(super) fn settle(
        &mut self,
        replies: &mut Replies,
        square: usize,
        caps: &mut Outcomes,
        alpha: i64,
    ) -> Result<i64, Stopped> {
        self.meter.spend(1)?;
        let first = replies.old_moves.first();
        if let Some(old_move) = first {
            let (values, sum) = old_move.values(&mut self.ledger, square, &replies.weights);
            if sum <= alpha {
                return Ok(sum);
            }
            *caps = values.map(|value| old_move.factor * value);
        }
        let known = first.map(|known| known.step);
        if replies.other_flips(&mut self.ledger).cap(&mut self.ledger, square, caps)
            && replies.sum(caps) <= alpha
        {
            return Ok(replies.sum(caps));
        }
        self.meter.spend(new_moves::cap(&mut self.ledger, &replies.near, square, caps))?;
        if replies.sum(caps) <= alpha {
            return Ok(replies.sum(caps));
        }
        if !std::mem::replace(&mut replies.has_every_move, true) {
            for step in ordering::steps(&replies.near.position, 0, Step::default())
                .filter(|&step| Some(step) != known)
            {
                replies.add_move(&mut self.ledger, step);
                self.meter.spend(1)?;
            }
        }
        for old_move in &replies.old_moves[usize::from(known.is_some())..] {
            let (values, _) = old_move.values(&mut self.ledger, square, &replies.weights);
            lower(caps, |slot| old_move.factor * values[slot]);
        }
        let tiles = replies.other_flips(&mut self.ledger).cap_by_the_rest(&mut self.ledger, square, caps);
        self.meter.spend(u64::from(tiles) + replies.old_moves.len() as u64 / 2)?;
        Ok(replies.sum(caps))
    }
}
