//! Exact expectimax search: the values of section 5, and a best action in a given time.
//!
//! ```
//! use std::time::Duration;
//! use banqi_optimized::search::Search;
//! use banqi_optimized::{Control, Evaluation, Position, Rules, SystemClock};
//!
//! let position = Position::start().test_position(42, 16)?;
//! let mut control = Control::new().with_timeout(&SystemClock, Duration::from_millis(20));
//! let best = Search::new(Rules::STANDARD, Evaluation::Dynamic).best(&position, u32::MAX, &mut control)?;
//! println!("{} scores {} at depth {}", best.action(), best.value(), best.depth());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Shortcuts
//!
//! Each module begins with the argument for it, and `tests/src/banqi/shortcuts.rs` aims searches at its conditions.
//!
//! | module | what it does | where |
//! |---|---|---|
//! | `tree/flip` | Star1 and Star2, by the chance node of `oracle-chance` | any flip before the last ply |
//! | `tree/table` | remembers bounds, by the whole position and the depth | 3 plies or more from the leaves |
//! | `tree/ordering` | tries captures, then the action that was last best at that depth | everywhere |
//! | `tree/repetition` | follows a game's history only on lines that may still repeat | the first 4 plies of `best_in` |
//! | `tree/margin` | bounds an evaluator's values by those of its prices | with a margin above 0 |
//! | `ledger`, `price_lists` | evaluates each mix of pieces once | the last 4 plies |
//! | `horizon/last_ply` | values the last ply from the kinds that can be captured | with 2 tiles, or an enemy that one action cannot block |
//! | `horizon/last_flip`, `choices` | values a flip and the ply after it for all outcomes at once | with 3 tiles |
//! | `horizon/two_plies` | skips futile moves, and stops at the first flip that gives the enemy nothing new | with a tile, or such an enemy |
//! | `horizon/replies`, `new_moves`, `other_flips` | values a flip and two plies after it for all outcomes at once | with 4 tiles |
//! | `horizon/three_plies` | rules out flips by replies that survive any flip | with 4 tiles |
//! | `horizon/four_plies` | the same, a ply earlier | with 5 tiles |
//!
//! The ledger and the horizon search by prices. The horizon also needs the clock, the ply limit and elimination to be out
//! of reach; elsewhere one flip still stands for all on the last ply.

mod error;
mod evaluator;
mod horizon;
mod ledger;
mod price_lists;
mod prices;
mod root;
pub(crate) mod step;
mod tree;

use std::num::NonZeroU32;

use oracle_chance::Control;

pub use self::error::SearchError;
pub use self::evaluator::Evaluator;
use self::evaluator::{Leaves, Priced};
pub use self::prices::{Alive, Prices};
pub use self::root::Best;
use self::root::{Root, Settings};
use crate::{Action, Evaluation, Game, Position, Rules, Value};

/// A search under some rules and an evaluation.
///
/// Nothing is remembered between calls, so the same call always gives the same answer and charges its
/// [`Control`] the same units. Only [`best_in`](Self::best_in) sees repetition.
#[derive(Clone, Debug)]
pub struct Search(Settings);

impl Search {
    /// A search that values its leaves by `evaluation`.
    pub fn new(rules: Rules, evaluation: Evaluation) -> Self {
        Self::with_evaluator(rules, evaluation)
    }

    /// A search that values its leaves by your own `prices`, of which `denominator` make a point. It is as fast as
    /// with an [`Evaluation`], as long as neither side's pieces could add up to a win's 1000 points, or to 2^29 units.
    pub fn with_prices(rules: Rules, prices: Prices, denominator: NonZeroU32) -> Self {
        Self::with_evaluator(rules, Priced(prices, denominator))
    }

    /// A search that values its leaves by your own `evaluator`. It has to visit them one by one, and so is
    /// much slower than with an [`Evaluation`], unless the evaluator declares a [margin](Evaluator::margin).
    pub fn with_evaluator(rules: Rules, evaluator: impl Evaluator + 'static) -> Self {
        Self(Settings {
            rules,
            leaves: Leaves::new(evaluator),
            #[cfg(feature = "rayon")]
            parallel: false,
        })
    }

    /// Shares the root's actions among the threads of rayon's current pool. It needs the `rayon` feature.
    ///
    /// A finished answer is the same as without. The units charged differ, but do not depend on the number
    /// of threads. Only the calling thread reads the control's clock.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn parallel(self) -> Self {
        Self(Settings { parallel: true, ..self.0 })
    }

    /// The value of `position` for the side to move, `depth` plies deep.
    ///
    /// # Errors
    ///
    /// If the game has ended, the depth is too great, or the control is cancelled.
    pub fn value(
        &mut self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Value, SearchError> {
        Root::new(&self.0, position)?.value(depth, control)
    }

    /// The score of each action, in ascending order of the actions.
    ///
    /// # Errors
    ///
    /// As [`value`](Self::value), or if the depth is 0.
    pub fn scores(
        &mut self,
        position: &Position,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Vec<(Action, Value)>, SearchError> {
        self.scores_among(position, depth, |_| true, control)
    }

    /// The [`scores`](Self::scores) of the legal actions that `mask` allows, which may be none. The mask
    /// applies to the root alone.
    ///
    /// # Errors
    ///
    /// As `scores`.
    pub fn scores_among(
        &mut self,
        position: &Position,
        depth: u32,
        mut mask: impl FnMut(Action) -> bool,
        control: &mut Control<'_>,
    ) -> Result<Vec<(Action, Value)>, SearchError> {
        let actions: Vec<_> = position.actions().filter(|&action| mask(action)).collect();
        Root::new(&self.0, position)?.scores(&actions, depth, control)
    }

    /// A best action at the greatest depth, up to `max_depth`, that finishes before `control` is cancelled.
    ///
    /// Depth 1 always finishes, free of charge. The search also stops at the greatest depth whose values fit, and at the
    /// first that proves a win or a loss, so it takes the shortest win. Of equal actions it prefers the one
    /// that was best a ply shallower.
    ///
    /// # Errors
    ///
    /// If the game has ended, or `max_depth` is 0.
    pub fn best(
        &mut self,
        position: &Position,
        max_depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        self.best_among(position, max_depth, |_| true, control)
    }

    /// The [`best`](Self::best) of the legal actions that `mask` allows.
    ///
    /// # Errors
    ///
    /// As `best`, or if the mask allows none.
    pub fn best_among(
        &mut self,
        position: &Position,
        max_depth: u32,
        mut mask: impl FnMut(Action) -> bool,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        let actions: Vec<_> = position.actions().filter(|&action| mask(action)).collect();
        Root::new(&self.0, position)?.deepen(&actions, max_depth, control)
    }

    /// The [`best`](Self::best) action to play in `game`, by its rules in place of this search's.
    ///
    /// A repetition that would end the game within four plies counts as the draw that it is. Under rules that have
    /// none, a position's third occurrence does, since going round in circles ends at the clock. Of equal actions it
    /// prefers one that closes in on a prey and, if the mover is ahead, one that brings no position back.
    ///
    /// # Errors
    ///
    /// As `best`.
    pub fn best_in(
        &mut self,
        game: &Game,
        max_depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Best, SearchError> {
        let mut settings = self.0.clone();
        settings.rules = game.rules();
        Root::of_game(&settings, &game.for_search())?.deepen(
            &Vec::from_iter(game.actions()),
            max_depth,
            control,
        )
    }
}
