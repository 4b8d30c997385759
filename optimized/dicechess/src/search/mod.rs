//! A kit for building a player: exact expectimax with your own evaluator (section 8 of the specification).
//!
//! [`Searcher`] is the whole search: [`Searcher::deepen`] finds a turn in a given time, and
//! [`Searcher::search`] at a given depth. [`ChanceNode`], [`replies`], [`EvalCache`] and
//! [`TranspositionTable`] are the parts for a search of your own. All of them run under a [`Control`],
//! which is checked on entry, between root candidates, between roll classes (or as often, where they share
//! a walk) and before every cache look-up.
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
//!
//! # Shortcuts
//!
//! None changes a value or a set of best paths. Each module argues why.
//!
//! | module | shortcut | for |
//! |---|---|---|
//! | `movegen/threats` | finds all the capturing rolls at once, and lists no turns for them | any evaluator |
//! | `root/order` | searches first the candidates that leave the fewest capturing rolls, and of those the most promising | any evaluator |
//! | `cache/duplicates`, `root/groups` | values equal positions once | any; across clocks only with `ignores_counters` |
//! | `movegen/move_tree` | skips move orders that commute, and all but one route of a piece that moves twice | `ignores_counters` |
//! | `expectimax/frontier` | walks one tree for all the classes of the last roll | `ignores_counters` |
//! | `expectimax/by_leaves` | tries the paths that were best in earlier nodes before that walk | `ignores_counters` |
//! | `eval/best_material` | finds the most material that each set of dice wins, without listing turns | `Material` and `PricedMaterial`, with no `EvalCache` |
//! | `root/split_points` | shares each candidate's classes among threads, so that all search with the latest bound | `search_parallel`, from depth 3 |

mod cache;
mod dice_set;
mod error;
mod eval;
mod expectimax;
mod movegen;
mod root;
mod searcher;
#[cfg(test)]
mod tests;

pub use cache::eval_cache::EvalCache;
pub use cache::transposition::{Role, TableKey, TranspositionTable};
pub use error::SearchError;
pub use eval::bounds::{BoundsError, UtilityBounds};
pub use eval::evaluator::{Evaluator, IgnoresCounters, Material, PricedMaterial};
pub use movegen::replies::{Replies, replies};
pub use movegen::unpruned_cost::charge_unpruned_chance;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[doc(inline)]
pub use oracle_chance::SystemClock;
#[doc(inline)]
pub use oracle_chance::{
    Cancelled, ChanceError, ChanceNode, Clock, Control, Counter, Goal, Policy, Report, Score, Stats, Window,
};
pub use root::result::{RootOutcome, RootResult};
pub use searcher::Searcher;
