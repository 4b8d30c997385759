//! A player that is meant to win. Unlike [`search`](crate::search), it gives no exact values.
//!
//! ```
//! use std::time::Duration;
//! use banqi_optimized::{Control, Game, Position, Rules, SystemClock, player};
//!
//! let game = Game::new(Position::start().test_position(42, 16)?, Rules::NTU);
//! let mut control = Control::new().with_timeout(&SystemClock, Duration::from_millis(20));
//! let choice = player::choose(&game, u32::MAX, &mut control)?;
//! println!("{} at depth {}, estimated at {:.2}", choice.action, choice.depth, choice.estimate);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | module | what it does |
//! |---|---|
//! | `material` | values a piece by the enemies that can still capture it |
//! | `placement` | adds threats, room to move, and the distance from hunters to their prey |
//! | `hunt` | corners the last few pieces of a side that is well behind |
//! | `tree` | searches the moves, and plays out the captures at the horizon |
//! | `root` | weighs every outcome of a flip, and compares the best tile with the moves |
//! | `weights` | holds the numbers, which `examples/tune.rs` finds by self-play |

mod hunt;
mod material;
mod node;
mod placement;
mod root;
mod table;
mod tree;
mod weights;

use oracle_chance::Control;

use self::material::Material;
use self::node::{Node, SURE};
use self::root::Root;
use self::tree::Tree;
#[doc(hidden)]
pub use self::weights::Weights;
use crate::meter::{BATCH, Meter};
use crate::search::SearchError;
use crate::{Action, Game, Position, Rules};

const MAX_DEPTH: u32 = 64;

/// What the player would do.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// A legal action.
    pub action: Action,
    /// How well the mover stands, by the player's estimate: from -1 for a loss to 1 for a win.
    pub estimate: f64,
    /// The last depth that was finished, which is at least 1.
    pub depth: u32,
}

/// An action for the side to move in `game`, found by deepening up to `max_depth` until `control` is cancelled.
///
/// Depth 1 always finishes, free of charge. It stops early once it sees a win or a loss. Under a budget, the same game always
/// gives the same choice.
///
/// # Errors
///
/// If the game has ended, or `max_depth` is 0.
pub fn choose(game: &Game, max_depth: u32, control: &mut Control<'_>) -> Result<Choice, SearchError> {
    Weights::TUNED.choose(game, max_depth, control)
}

impl Weights {
    /// [`choose`] by these weights.
    pub fn choose(
        &self,
        game: &Game,
        max_depth: u32,
        control: &mut Control<'_>,
    ) -> Result<Choice, SearchError> {
        if game.ending().is_some() {
            return Err(SearchError::GameOver);
        }
        if max_depth == 0 {
            return Err(SearchError::ZeroDepth);
        }
        let line: Vec<u64> = game.recent_positions().iter().map(table::key).collect();
        let node = Node::new(game.position(), line.len() - 1);
        let mut root = Root::new(node);
        let mut unlimited = Control::new();
        let mut tree = Tree::new(&node, game.rules(), self, line, Meter::new(&mut unlimited, BATCH));
        root.deepen(&mut tree, 1)?;
        tree.meter = Meter::new(control, BATCH);
        let mut depth = 1;
        while depth < max_depth.min(MAX_DEPTH)
            && root.score.abs() <= SURE
            && tree.meter.flush().and_then(|()| root.deepen(&mut tree, depth as i32 + 1)).is_ok()
        {
            depth += 1;
        }
        // The answer stands, whether or not the last units can be paid for.
        let _ = tree.meter.flush();
        let (best, names) = (root.best(), &game.position().geometry().names);
        let action = Action::new(names[best.from()], names[best.to()]);
        Ok(Choice { action, estimate: estimate(root.score), depth })
    }

    /// The [`Choice::estimate`] of a position, with no search.
    pub fn estimate(&self, position: &Position, rules: &Rules) -> f64 {
        let node = Node::new(position, 0);
        let material = Material::new(node.alive, position.pool, self);
        estimate(node.score(node.lead(&material, self), &material, rules))
    }
}

fn estimate(score: i32) -> f64 {
    f64::from(score.clamp(-SURE, SURE)) / f64::from(SURE)
}
