//! Playing an action.

use rand_core::Rng;

use crate::action::{Action, Recorded};
use crate::ending::Ending;
use crate::piece::{Cell, Piece};
use crate::position::{MAX_COUNTER, Position};
use crate::rules::Rules;
use crate::seeded::below;

/// Why an action cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The position does not allow this action.
    #[error("{0} is not a legal action")]
    Illegal(Action),
    /// The flip reveals this piece, which is not in the pool.
    #[error("the pool has no {0}")]
    NotInPool(Piece),
    /// The [`Game`](crate::Game) has ended so. A position alone never reports this.
    #[error("the game is over ({0})")]
    GameOver(Ending),
}

impl Position {
    /// The position after `recorded`, whether or not the game had ended. `rules` only say if a flip resets
    /// the clock.
    ///
    /// # Errors
    ///
    /// If the action is not legal, or reveals a piece that is not in the pool.
    #[inline]
    pub fn play(&self, recorded: Recorded, rules: &Rules) -> Result<Self, PlayError> {
        let action = recorded.action();
        let (from, to) = self.legal_squares(action).ok_or(PlayError::Illegal(action))?;
        match recorded.revealed() {
            Some(piece) if self.pool.get(piece) == 0 => Err(PlayError::NotInPool(piece)),
            Some(piece) => Ok(self.after_flip(from, piece, rules)),
            None => Ok(self.after_move(from, to)),
        }
    }

    /// Plays `action`, and draws what a flip reveals evenly from the pool. Only a legal flip uses `rng`.
    ///
    /// # Errors
    ///
    /// If the action is not legal.
    pub fn play_random(
        &self,
        action: Action,
        rules: &Rules,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<(Self, Recorded), PlayError> {
        // The bias is below 2^-59, and unlike rejection this ends with any generator.
        self.play_drawing(action, rules, |tiles| {
            ((u128::from(rng.next_u64()) * u128::from(tiles)) >> 64) as u32
        })
    }

    /// Plays `action`. What a flip reveals follows from `seed`, the ply and the square, as in section 6.
    /// The flips of one seed are independent, so one seed serves a whole game.
    ///
    /// # Errors
    ///
    /// If the action is not legal.
    pub fn play_seeded(
        &self,
        action: Action,
        rules: &Rules,
        seed: u64,
    ) -> Result<(Self, Recorded), PlayError> {
        let square = self.size.number(action.from()).ok_or(PlayError::Illegal(action))?;
        let counter = 1000 + 32 * u32::from(self.ply) + u32::from(square);
        self.play_drawing(action, rules, |tiles| below(seed, counter, tiles))
    }

    /// `draw` picks a letter of the written pool, given their number.
    fn play_drawing(
        &self,
        action: Action,
        rules: &Rules,
        draw: impl FnOnce(u32) -> u32,
    ) -> Result<(Self, Recorded), PlayError> {
        let flip = || {
            let piece =
                self.pool.letters().nth(self.is_legal(action).then(|| draw(self.tiles()))? as usize)?;
            Some(Recorded::flip(action.from(), piece))
        };
        let recorded = Recorded::of_move(action).or_else(flip).ok_or(PlayError::Illegal(action))?;
        Ok((self.play(recorded, rules)?, recorded))
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn after_move(&self, from: usize, to: usize) -> Self {
        let mut next = *self;
        let (from_bit, to_bit) = (1 << from, 1 << to);
        let carry = |set: &mut u32| {
            *set = *set & !(from_bit | to_bit) | to_bit & u32::from(*set & from_bit == 0).wrapping_sub(1);
        };
        next.kinds.iter_mut().for_each(carry);
        next.colors.iter_mut().for_each(carry);
        next.side = self.side.map(|mover| !mover);
        next.count_ply(self.face_up() >> to & 1 != 0);
        next
    }

    /// The position after a legal flip.
    #[inline]
    pub(crate) fn after_flip(&self, square: usize, piece: Piece, rules: &Rules) -> Self {
        let mut next = *self;
        next.reveal(square, piece);
        let mover = self.side.unwrap_or(piece.color());
        next.side = Some(!mover);
        next.count_ply(rules.flip_resets_clock);
        next
    }

    #[inline]
    pub(crate) fn reveal(&mut self, square: usize, piece: Piece) {
        self.tiles &= !(1 << square);
        self.pool.remove(piece);
        self.put(square, Cell::Piece(piece));
    }

    #[inline]
    pub(crate) fn count_ply(&mut self, progress: bool) {
        self.clock = if progress { 0 } else { MAX_COUNTER.min(self.clock + 1) };
        self.ply = MAX_COUNTER.min(self.ply + 1);
    }
}
