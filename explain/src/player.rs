//! What the bindings offer a player: searches with the caller's prices or evaluation, and seeded dice.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::time::Duration;

use dicechess_optimized::search::{
    Clock, Control, Evaluator, IgnoresCounters, Material, PricedMaterial, SearchError, Searcher,
    UtilityBounds,
};
use dicechess_optimized::{Color, Dice, PieceKind, PiecePrices, Position, Roll};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::choice::{Choice, Reached, Settings, Unsearchable, check_limits, choice};
use crate::reading::Misread;

/// A call into another language costs far more than a look-up.
const CACHED_LEAVES: usize = 1 << 16;

/// What a leaf is worth. Values are clamped to the specification's bounds.
#[derive(Clone, Copy)]
pub enum Valuation<'a> {
    Material,
    Prices(PiecePrices),
    /// The worth of a position to a colour, which must not depend on the counters. `None` stops the search and
    /// is its last call: the caller keeps the cause, and discards whatever the search returns.
    Own(&'a dyn Fn(&Position, Color) -> Option<i64>),
}

/// The standard prices, but for those of these letters.
pub fn prices<'a>(changes: impl IntoIterator<Item = (&'a str, i32)>) -> Result<PiecePrices, Misread> {
    let mut prices = PieceKind::ALL.map(|kind| PiecePrices::STANDARD.price(kind));
    for (letter, price) in changes {
        let place = PieceKind::ALL.iter().position(|kind| kind.to_string() == letter);
        let unknown = || Misread(format!("{letter:?} has no price: the pieces are P, N, B, R, Q and K"));
        prices[place.ok_or_else(unknown)?] = price;
    }
    Ok(PiecePrices::new(prices))
}

/// The best turns at one depth. In all these searches, a `clock` that reads [`Duration::MAX`] cancels, so it is
/// read even with no time limit.
pub fn search(
    position: &Position,
    settings: Settings<'_>,
    valuation: Valuation<'_>,
    clock: &dyn Clock,
) -> Result<Choice, Unsearchable> {
    let Settings { depth, seed, .. } = settings;
    run(position, settings, valuation, clock, |searcher, control| {
        Ok(choice(&searcher.search(position, depth, control)?, seed))
    })
}

/// The best turns of the deepest search, up to `settings.depth`, that the budget and the time allow. It has no
/// outcome `fallback`, for which every turn would have to be evaluated after the deadline.
pub fn best(
    position: &Position,
    settings: Settings<'_>,
    valuation: Valuation<'_>,
    clock: &dyn Clock,
) -> Result<Choice, Unsearchable> {
    let Settings { depth, seed, .. } = settings;
    run(position, settings, valuation, clock, |searcher, control| {
        let result = searcher.deepen(position, depth, control)?;
        let reached = Some(Reached { depth: result.depth(), candidates: result.candidates() });
        Ok(Choice { reached, ..choice(&result, seed) })
    })
}

/// [`search`], and each valued candidate's path and numerator over the choice's denominator, the best first. A
/// pass and a king capture have no candidates.
pub fn rank(
    position: &Position,
    settings: Settings<'_>,
    valuation: Valuation<'_>,
    clock: &dyn Clock,
) -> Result<(Choice, Vec<(String, i64)>), Unsearchable> {
    let Settings { depth, seed, .. } = settings;
    run(position, settings, valuation, clock, |searcher, control| {
        let (result, ranked) = searcher.rank(position, depth, control)?;
        Ok((choice(&result, seed), ranked.iter().map(|(path, value)| (path.to_string(), *value)).collect()))
    })
}

/// The evaluator is `dyn`, so that the search is compiled once and the WebAssembly file stays small.
fn run<T>(
    position: &Position,
    settings: Settings<'_>,
    valuation: Valuation<'_>,
    clock: &dyn Clock,
    search: impl FnOnce(&Searcher<'_, dyn Evaluator + '_>, &mut Control<'_>) -> Result<T, SearchError>,
) -> Result<T, Unsearchable> {
    check_limits(position, &settings)?;
    let failed = Cell::new(false);
    let (evaluator, cached): (&dyn Evaluator, _) = match valuation {
        Valuation::Material => (&Material, false),
        Valuation::Prices(prices) => (&PricedMaterial::new(prices, UtilityBounds::STANDARD), false),
        Valuation::Own(evaluate) => {
            let failed = &failed;
            let guarded = move |leaf: &Position, color: Color| {
                let value = if failed.get() { None } else { evaluate(leaf, color) };
                failed.set(value.is_none());
                value.unwrap_or(0)
            };
            (&IgnoresCounters::new(guarded), true)
        }
    };
    let mut searcher =
        Searcher::new(evaluator).with_candidates(settings.candidates.unwrap_or(NonZeroUsize::MAX));
    if cached {
        searcher = searcher.with_eval_cache(CACHED_LEAVES);
    }
    let now = || if failed.get() { Duration::MAX } else { clock.now() };
    let mut control = Control::new().with_timeout(&now, settings.time.unwrap_or(Duration::MAX));
    if let Some(budget) = settings.budget {
        control = control.with_budget(budget);
    }
    Ok(search(&searcher, &mut control)?)
}

/// Three fair dice. A seed gives the same roll in every language and version.
pub fn roll_dice(seed: u64) -> Dice {
    // The bias is below 2^-56.
    let ordered = ChaCha8Rng::seed_from_u64(seed).next_u64() % u64::from(Roll::TOTAL_WEIGHT);
    Roll::new([1, 6, 36].map(|place| PieceKind::ALL[(ordered / place % 6) as usize])).dice()
}
