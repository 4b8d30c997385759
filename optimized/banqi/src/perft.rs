//! Counting the lines of play: section 5.

use oracle_chance::Control;

use crate::bits::members;
use crate::meter::{BATCH, Meter, Stopped};
use crate::piece::{Color, Kind};
use crate::position::Position;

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
                self.count_children(self.count_flips())
            }
            _ => self.count_lines(depth, &mut meter)?,
        };
        meter.flush()?;
        Ok(lines)
    }

    /// `depth` is at least 2.
    fn count_lines(&self, depth: u32, meter: &mut Meter<'_>) -> Result<u64, PerftError> {
        if depth == 2 {
            let (mut lines, mut units) = (0, 1);
            self.for_each_child(
                #[inline(always)]
                |child, flips| {
                    lines += child.count_children(flips);
                    units += 1;
                },
            );
            meter.spend(units)?;
            return Ok(lines);
        }
        meter.spend(1)?;
        let mut lines = Ok(0u64);
        self.for_each_child(|child, _| {
            if let Ok(sum) = lines {
                let below = child.count_lines(depth - 1, meter);
                lines = below.and_then(|below| sum.checked_add(below).ok_or(PerftError::Overflow));
            }
        });
        lines
    }

    #[inline(always)]
    fn count_children(&self, flips: u32) -> u64 {
        match self.side {
            Some(mover) => (flips + self.count_moves(mover)).into(),
            None => flips.into(),
        }
    }

    #[inline]
    fn count_flips(&self) -> u32 {
        if self.tiles == 0 { 0 } else { self.tiles() * self.pool.present().count_ones() }
    }

    /// Visits each child with its number of flips, which many children share. Perft reads no counter, so they
    /// are not kept up.
    #[inline(always)]
    fn for_each_child(&self, mut visit: impl FnMut(&Self, u32)) {
        if let Some(mover) = self.side {
            let (geometry, empty, flips) = (self.geometry(), self.empty(), self.count_flips());
            let [ranks, files] = self.all_steps(mover);
            let steppers =
                ranks.upward | ranks.downward << 1 | files.upward | files.downward << geometry.files;
            for from in members(steppers | self.cannons(mover)) {
                let quiet = geometry.neighbors[from] & empty;
                for to in members(quiet | self.captures_from(from, self.kind_at(from), mover)) {
                    visit(&self.after_move(from, to), flips);
                }
            }
        }
        for (piece, _) in self.outcomes() {
            let mut drawn = Self { side: Some(!self.side.unwrap_or(piece.color())), ..*self };
            drawn.pool.remove(piece);
            let flips = drawn.count_flips();
            // Masks put the piece on its boards without an index, so that a child can stay in registers.
            let kinds = Kind::ALL.map(|kind| if kind == piece.kind() { !0 } else { 0 });
            let colors = Color::ALL.map(|color| if color == piece.color() { !0 } else { 0 });
            for square in members(self.tiles) {
                let mut child = Self { tiles: self.tiles & !(1 << square), ..drawn };
                child.kinds.iter_mut().zip(kinds).for_each(|(set, mask)| *set |= mask & 1 << square);
                child.colors.iter_mut().zip(colors).for_each(|(set, mask)| *set |= mask & 1 << square);
                visit(&child, flips);
            }
        }
    }
}
