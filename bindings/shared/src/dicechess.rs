//! Dice Chess's searches, with the caller's prices or evaluation, and seeded dice.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use dicechess_optimized::search::{
    Control, Evaluator, IgnoresCounters, Material, PricedMaterial, SearchError, Searcher, UtilityBounds,
};
use dicechess_optimized::{Color, Dice, PieceKind, PiecePrices, Position, Roll};
use dicechess_words::choice::{Choice, Unsearchable, check_limits};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::error::{Code, Error, Result, invalid};
use crate::limits::Limits;

/// A call into another language costs far more than a look-up.
const CACHED_LEAVES: usize = 1 << 16;

/// The worth of a position to a colour, which must not depend on the counters.
pub type Evaluate<'a> = &'a dyn Fn(&Position, Color) -> i64;

#[derive(Clone, Copy)]
pub enum Aim {
    /// The best turns at one depth.
    Search,
    /// Those of the deepest search that the limits allow. It has no outcome `fallback`, for which every turn would have
    /// to be evaluated after the deadline.
    Best,
    /// The best turns at one depth, and the value of every candidate.
    Rank,
}

pub struct Options {
    pub depth: u32,
    pub candidates: Option<NonZeroUsize>,
    pub seed: u64,
    /// They replace the standard ones of these letters.
    pub prices: Option<BTreeMap<String, i32>>,
}

/// The choice and, for [`Aim::Rank`], each valued candidate's path and numerator, the best first.
pub fn search(
    position: &Position,
    aim: Aim,
    Options { depth, candidates, seed, prices }: Options,
    evaluate: Option<Evaluate>,
    limits: Limits,
) -> Result<(Choice, Vec<(String, i64)>)> {
    // The evaluator is `dyn`, so that the search is compiled once and the WebAssembly file stays small.
    let evaluator: &dyn Evaluator = match (prices, evaluate) {
        (None, None) => &Material,
        (Some(prices), None) => &PricedMaterial::new(price_list(&prices)?, UtilityBounds::STANDARD),
        (None, Some(evaluate)) => &IgnoresCounters::new(evaluate),
        _ => return Err(invalid("give prices or evaluate, not both")),
    };
    check_limits(position, depth, limits.has_budget_or_time())?;
    let mut searcher = Searcher::new(evaluator).with_candidates(candidates.unwrap_or(NonZeroUsize::MAX));
    if evaluate.is_some() {
        searcher = searcher.with_eval_cache(CACHED_LEAVES);
    }
    let control: &mut Control = &mut limits.control();
    Ok(match aim {
        Aim::Search => (Choice::of(&searcher.search(position, depth, control)?, seed), Vec::new()),
        Aim::Best => (Choice::deepened(&searcher.deepen(position, depth, control)?, seed), Vec::new()),
        Aim::Rank => {
            let (result, ranked) = searcher.rank(position, depth, control)?;
            (
                Choice::of(&result, seed),
                ranked.iter().map(|(path, value)| (path.to_string(), *value)).collect(),
            )
        }
    })
}

fn price_list(changes: &BTreeMap<String, i32>) -> Result<PiecePrices> {
    let mut prices = PieceKind::ALL.map(|kind| PiecePrices::STANDARD.price(kind));
    for (letter, price) in changes {
        let place = PieceKind::ALL.iter().position(|kind| kind.to_string() == *letter);
        let unknown = || invalid(format!("{letter:?} has no price: the pieces are P, N, B, R, Q and K"));
        prices[place.ok_or_else(unknown)?] = *price;
    }
    Ok(PiecePrices::new(prices))
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Error {
        if error == SearchError::GameOver { Code::GameOver.because(error) } else { invalid(error) }
    }
}

impl From<Unsearchable> for Error {
    fn from(error: Unsearchable) -> Error {
        Code::TooLarge.because(error)
    }
}

/// Three fair dice. A seed gives the same roll in every language and version.
pub fn roll_dice(seed: u64) -> Dice {
    Roll::random(&mut ChaCha8Rng::seed_from_u64(seed)).dice()
}
