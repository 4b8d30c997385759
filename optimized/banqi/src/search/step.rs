//! An action within a search, and the scale of values.

/// Above every value.
pub(super) const INFINITY: i64 = 1 << 62;
pub(super) const MAX_DEPTH: u32 = 64;

pub(super) fn scale(tiles: u32, depth: u32) -> i64 {
    (0..depth.min(tiles)).fold(1, |scale, ply| scale.saturating_mul((tiles - ply).into()))
}

/// An action, by the numbers of its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step(u8, u8);

impl Step {
    pub(crate) const fn new(from: usize, to: usize) -> Self {
        Self(from as u8, to as u8)
    }

    pub(crate) const fn from(self) -> usize {
        self.0 as usize % 32
    }

    pub(crate) const fn to(self) -> usize {
        self.1 as usize % 32
    }

    pub(super) const fn is_flip(self) -> bool {
        self.0 == self.1
    }
}
