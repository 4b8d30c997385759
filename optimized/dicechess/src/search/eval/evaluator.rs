//! What a leaf is worth.

use super::bounds::UtilityBounds;
use super::price_list::PriceList;
use crate::{Color, PiecePrices, Position};

/// Values the positions at which a search stops. Any `Fn(&Position, Color) -> i64` is one, with the
/// standard bounds. [`IgnoresCounters`] makes most of those faster, and [`PricedMaterial`] is faster still.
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

    /// The prices of an evaluator that only counts material. No other crate can name the argument's type, so
    /// none can override this.
    #[doc(hidden)]
    fn price_list(&self, _: Token) -> Option<PriceList> {
        None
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

    fn price_list(&self, _: Token) -> Option<PriceList> {
        Some(PriceList::STANDARD)
    }
}

/// Material at your own prices and within your own bounds, searched with the shortcuts of [`Material`].
///
/// Any prices give exact values. The fastest shortcut needs those of all but the king to be from 0 to
/// 2<sup>24</sup>.
///
/// ```
/// use dicechess_optimized::search::{Control, PricedMaterial, Searcher, UtilityBounds};
/// use dicechess_optimized::{PiecePrices, Position};
///
/// let knights_first = PiecePrices::new([100, 600, 300, 500, 900, 0]);
/// let evaluator = PricedMaterial::new(knights_first, UtilityBounds::STANDARD);
/// let position: Position = "7k/8/8/2n1r3/3P4/8/8/K7 w - - 0 1 P".parse()?;
/// let result = Searcher::new(&evaluator).search(&position, 1, &mut Control::new())?;
/// assert_eq!(result.paths(), ["d4c5".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PricedMaterial {
    prices: PiecePrices,
    bounds: UtilityBounds,
}

impl PricedMaterial {
    /// Values a leaf as [`PiecePrices::material`], clamped to `bounds`.
    pub const fn new(prices: PiecePrices, bounds: UtilityBounds) -> Self {
        Self { prices, bounds }
    }
}

impl Evaluator for PricedMaterial {
    #[inline]
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        self.prices.material(position, perspective)
    }

    fn bounds(&self) -> UtilityBounds {
        self.bounds
    }

    fn ignores_counters(&self) -> bool {
        true
    }

    fn price_list(&self, _: Token) -> Option<PriceList> {
        PriceList::new(self.prices)
    }
}

/// An evaluator, such as a closure, with the promise that it
/// [ignores the counters](Evaluator::ignores_counters).
#[derive(Clone, Copy, Debug)]
pub struct IgnoresCounters<E>(E);

impl<E: Evaluator> IgnoresCounters<E> {
    /// If `evaluator` does read the half-move clock or the full-move number, values may be wrong.
    pub const fn new(evaluator: E) -> Self {
        Self(evaluator)
    }
}

impl<E: Evaluator> Evaluator for IgnoresCounters<E> {
    #[inline]
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        self.0.evaluate(position, perspective)
    }

    fn bounds(&self) -> UtilityBounds {
        self.0.bounds()
    }

    fn ignores_counters(&self) -> bool {
        true
    }

    fn price_list(&self, token: Token) -> Option<PriceList> {
        self.0.price_list(token)
    }
}
