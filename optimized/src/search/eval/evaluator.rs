//! What a leaf is worth.

use super::bounds::UtilityBounds;
use crate::{Color, Position};

/// Values the positions at which a search stops. Any `Fn(&Position, Color) -> i64` is one, with the
/// standard bounds.
///
/// Every method must give the same answer each time that it is asked the same question.
pub trait Evaluator {
    /// What `position` is worth to `perspective`, whichever side is to move. The kit clamps the value to
    /// the [`bounds`](Self::bounds).
    fn evaluate(&self, position: &Position, perspective: Color) -> i64;

    /// The range of a leaf and the worth of a king; by default [`UtilityBounds::STANDARD`].
    fn bounds(&self) -> UtilityBounds {
        UtilityBounds::STANDARD
    }

    /// Promises that neither the half-move clock nor the full-move number affects a value, so that a search
    /// may treat positions that differ only in them as one. False by default, which is always safe.
    fn ignores_counters(&self) -> bool {
        false
    }

    /// True only for [`Material`]: no other crate can name the argument's type, so none can override this.
    #[doc(hidden)]
    fn is_material(&self, _: Token) -> bool {
        false
    }
}

/// Public only in name, since this module is private.
#[derive(Clone, Copy, Debug)]
pub struct Token(pub(crate) ());

impl<F: Fn(&Position, Color) -> i64> Evaluator for F {
    #[inline]
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        self(position, perspective)
    }
}

/// The evaluator of the specification: [`Position::material`] within the standard bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Material;

impl Evaluator for Material {
    #[inline]
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        position.material(perspective)
    }

    fn ignores_counters(&self) -> bool {
        true
    }

    fn is_material(&self, _: Token) -> bool {
        true
    }
}
