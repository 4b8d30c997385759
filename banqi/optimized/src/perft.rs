//! Counting the lines of play: section 5.

use oracle_chance::Control;

use crate::bits::members;
use crate::meter::{Meter, Stopped};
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
        let mut meter = Meter::new(control);
        meter.flush()?;
        let lines = match depth {
            0 => 1,
            1 => meter.spend(1).map(|()| self.count_children())?,
            _ => self.count_lines(depth, &mut meter)?,
        };
        meter.flush()?;
        Ok(lines)
    }

    /// `depth` is at least 2.
    fn count_lines(&self, depth: u32, meter: &mut Meter<'_>) -> Result<u64, PerftError> {
        let (mut lines, mut units) = (0u64, 1);
        self.try_for_each_child(|child| {
            let below = if depth == 2 {
                units += 1;
                child.count_children()
            } else {
                child.count_lines(depth - 1, meter)?
            };
            lines = lines.checked_add(below).ok_or(PerftError::Overflow)?;
            Ok(())
        })?;
        meter.spend(units)?;
        Ok(lines)
    }

    #[inline]
    fn count_children(&self) -> u64 {
        let flips = if self.tiles == 0 { 0 } else { self.tiles() * self.pool.present().count_ones() };
        u64::from(flips + self.side.map_or(0, |mover| self.count_moves(mover)))
    }

    #[inline]
    fn try_for_each_child(
        &self,
        mut visit: impl FnMut(&Self) -> Result<(), PerftError>,
    ) -> Result<(), PerftError> {
        if let Some(mover) = self.side {
            let (geometry, empty) = (self.geometry(), self.empty());
            for from in members(self.of(mover)) {
                let quiet = geometry.neighbors[from] & empty;
                for to in members(quiet | self.captures_from(from, self.kind_at(from), mover)) {
                    visit(&self.after_move(from, to))?;
                }
            }
        }
        for (piece, _) in self.outcomes() {
            for square in members(self.tiles) {
                visit(&self.after_flip(square, piece, &Rules::STANDARD))?;
            }
        }
        Ok(())
    }
}
