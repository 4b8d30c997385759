//! Counting the lines of play: section 5.
//!
//! The last two plies need no positions. The enemy's replies are counted once, and then corrected for each action: it
//! changes only the steps to and from its own squares, and the shots of the cannons.

use std::hint::select_unpredictable;

use oracle_chance::Control;

use crate::bits::members;
use crate::meter::{BATCH, Meter, Stopped};
use crate::moves::{hunters_by_kind, prey_by_kind};
use crate::piece::{Color, Kind};
use crate::position::Position;
use crate::rules::Rules;

const MAX_DEPTH: u32 = 64;

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is above 64.
    #[error("perft goes no deeper than 64")]
    TooDeep,
    /// The count does not fit in 64 bits.
    #[error("the count does not fit in 64 bits")]
    Overflow,
    /// The budget or the time ran out.
    #[error("perft ran out of budget or time")]
    Cancelled,
}

impl From<Stopped> for PerftError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}

impl Position {
    /// The number of lines of `depth` plies. A flip counts once for each distinct piece in the pool, and no
    /// draw or elimination stops a line.
    ///
    /// ```
    /// # use banqi_optimized::Position;
    /// assert_eq!(Position::start().perft(2), Ok(192_448));
    /// ```
    ///
    /// # Errors
    ///
    /// If the depth is above 64, or the count overflows.
    pub fn perft(&self, depth: u32) -> Result<u64, PerftError> {
        self.perft_within(depth, &mut Control::new())
    }

    /// [`perft`](Self::perft), charging `control` a unit for each position whose actions are listed or counted.
    ///
    /// # Errors
    ///
    /// As `perft`, or if the control is cancelled.
    pub fn perft_within(&self, depth: u32, control: &mut Control<'_>) -> Result<u64, PerftError> {
        if depth > MAX_DEPTH {
            return Err(PerftError::TooDeep);
        }
        let mut meter = Meter::new(control, BATCH);
        meter.flush()?;
        let lines = match depth {
            0 => 1,
            1 => {
                meter.spend(1)?;
                (self.count_flips() + self.side.map_or(0, |mover| self.count_moves(mover))).into()
            }
            _ => self.count_lines(depth, &mut meter)?,
        };
        meter.flush()?;
        Ok(lines)
    }

    /// `depth` is at least 2.
    fn count_lines(&self, depth: u32, meter: &mut Meter<'_>) -> Result<u64, PerftError> {
        if depth == 2 {
            let (moves, after_moves) = self.side.map_or((0, 0), |mover| self.count_replies_to_moves(mover));
            let flips = self.count_flips();
            meter.spend((1 + moves + flips).into())?;
            return Ok((moves * flips + after_moves + self.count_replies_to_flips()).into());
        }
        meter.spend(1)?;
        let mut lines = 0u64;
        let mut add = |child: Self| -> Result<(), PerftError> {
            lines = lines.checked_add(child.count_lines(depth - 1, meter)?).ok_or(PerftError::Overflow)?;
            Ok(())
        };
        for from in members(self.side.map_or(0, |mover| self.of(mover))) {
            for to in members(self.destinations(from)) {
                add(self.after_move(from, to))?;
            }
        }
        for (piece, _) in self.outcomes() {
            for square in members(self.tiles) {
                // Perft reads no counter, so any rules will do.
                add(self.after_flip(square, piece, &Rules::STANDARD))?;
            }
        }
        Ok(lines)
    }

    #[inline]
    fn count_flips(&self) -> u32 {
        if self.tiles == 0 { 0 } else { self.tiles() * self.pool.present().count_ones() }
    }

    /// How many moves there are, and how many moves reply to them.
    #[inline(always)]
    fn count_replies_to_moves(&self, mover: Color) -> (u32, u32) {
        let (geometry, empty, occupied) = (self.geometry(), self.empty(), self.occupied());
        let (own, enemy, cannons) = (self.of(mover), self.of(!mover), self.cannons(!mover));
        let (hunters, prey) = (hunters_by_kind(self.kinds), prey_by_kind(self.kinds));
        let around = |square: usize, set: u32| geometry.count_neighbors(square, set);
        let [ranks, files] = self.all_steps(mover);
        let steppers = ranks.upward | ranks.downward << 1 | files.upward | files.downward << geometry.files;
        let in_line = members(cannons).fold(0, |lines, from| lines | geometry.lines[from]);
        let (steps, shots) = (self.count_steps(!mover), geometry.count_shots(cannons, own, occupied));
        let (mut moves, mut replies) = (0, 0);
        for from in members(steppers | self.cannons(mover)) {
            let kind = self.kind_at(from);
            // These can step to an empty square, but not onto this piece.
            let weaker = enemy & !hunters[kind as usize];
            let steps = steps + around(from, weaker);
            for to in members(geometry.neighbors[from] & empty | self.captures_from(from, kind, mover)) {
                // A victim loses its own steps, and its friends gain one.
                let its_steps = empty | 1 << from | own & prey[self.kind_at(to) as usize];
                let (lost, gained) =
                    select_unpredictable(enemy >> to & 1 != 0, (its_steps, enemy & !weaker), (weaker, 0));
                let changed = 1 << from | 1 << to;
                let shots = match changed & in_line {
                    0 => shots,
                    _ => {
                        geometry.count_shots(cannons & !changed, own ^ changed, occupied & !changed | 1 << to)
                    }
                };
                moves += 1;
                replies += steps + shots + around(to, gained) - around(to, lost);
            }
        }
        (moves, replies)
    }

    /// A flip takes no move away. It adds those of the revealed piece, or those that capture it.
    #[inline]
    fn count_replies_to_flips(&self) -> u32 {
        if self.tiles == 0 {
            return 0;
        }
        let (geometry, tiles, occupied) = (self.geometry(), self.tiles(), self.occupied());
        let kinds = self.pool.present().count_ones();
        let mut replies = 0;
        for (_, weight) in self.outcomes() {
            replies += tiles * (tiles - 1) * (kinds - u32::from(weight == 1));
        }
        // The first piece to be revealed is the mover's, so the enemy has no move yet.
        let Some(mover) = self.side else { return replies };
        let (own, enemy) = (self.of(mover), self.of(!mover));
        let (hunters, prey) = (hunters_by_kind(self.kinds), prey_by_kind(self.kinds));
        let shots_at_tiles = geometry.count_shots(self.cannons(!mover), self.tiles, occupied);
        for (piece, _) in self.outcomes() {
            let kind = piece.kind() as usize;
            if piece.color() == mover {
                replies += geometry.count_pairs(self.tiles, enemy & hunters[kind]) + shots_at_tiles;
            } else {
                replies += geometry.count_pairs(self.tiles, self.empty() | own & prey[kind]);
                if piece.kind() == Kind::Cannon {
                    replies += geometry.count_shots(own, self.tiles, occupied);
                }
            }
        }
        replies + tiles * kinds * self.count_moves(!mover)
    }
}
