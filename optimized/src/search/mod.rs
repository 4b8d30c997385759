//! A kit for building a player: exact expectimax with your own evaluator (section 8 of the specification).
//!
//! [`Searcher`] is the whole search. [`ChanceNode`], [`replies`], [`EvalCache`] and [`TranspositionTable`]
//! are the parts for a search of your own. All of them run under a [`Control`], which is checked on
//! entry, between root candidates, between roll classes (or as often, where they share a walk) and before
//! every cache look-up.
//!
//! Values are exact: one that looks `n` rolls ahead is an `i64` numerator over 216<sup>n</sup>. With the
//! standard bounds that allows a chance node of depth 4 and a root search of depth 5; see
//! [`UtilityBounds::max_depth`].
//!
//! ```
//! use dicechess_optimized::search::{Control, Material, RootOutcome, Searcher};
//! use dicechess_optimized::{Budget, Position};
//!
//! let position: Position = "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB".parse()?;
//! let mut budget = Budget::new(10_000_000);
//! let mut control = Control::new().with_budget(&mut budget);
//! let result = Searcher::new(&Material).search(&position, 3, &mut control)?;
//!
//! assert_eq!(result.outcome(), RootOutcome::Best);
//! assert_eq!(result.paths(), ["h6g5".parse()?, "h6g6".parse()?]);
//! assert_eq!((result.numerator(), result.denominator()), (Some(-4_644_000), 216 * 216));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "rayon")]
mod agenda;
mod best;
mod bounds;
mod cost;
mod eval_cache;
mod evaluator;
mod expectimax;
mod gains;
mod last_roll;
mod merge;
#[cfg(feature = "rayon")]
mod parallel;
mod queue;
mod replies;
mod result;
mod rolls;
mod root;
mod searcher;
mod spent;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod tree;

pub use bounds::{BoundsError, UtilityBounds};
pub use cost::charge_unpruned_chance;
pub use eval_cache::EvalCache;
pub use evaluator::{Evaluator, Material};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[doc(inline)]
pub use oracle_chance::SystemClock;
#[doc(inline)]
pub use oracle_chance::{
    Cancelled, ChanceError, ChanceNode, Clock, Control, Counter, Goal, Policy, Report, Score, Stats, Window,
};
pub use replies::{Replies, replies};
pub use result::{RootOutcome, RootResult};
pub use searcher::{SearchError, Searcher};
pub use table::{Role, TableKey, TranspositionTable};
