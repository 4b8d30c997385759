//! Monte Carlo tree search: PUCT with chance nodes, on its own or driven by a neural network.
//!
//! ```
//! use banqi_optimized::mcts::{Session, Settings};
//! use banqi_optimized::{Control, Position, Rules};
//!
//! // 2  C X k
//! // 1  . p X
//! //    a b c
//! let position: Position = "CXk/1pX r Gn".parse()?;
//! let report = Session::new(&position, Rules::STANDARD, Settings::default())?.run(&mut Control::new())?;
//! assert_eq!(report.best().to_string(), "a2c2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Values lie between -1, a loss, and 1, a win, for the side to move. Priors and policies have an entry for
//! each [action number](crate::Action::number), so their length is the square of the board's squares.

mod batch;
mod error;
mod heuristic;
mod report;
mod session;
mod settings;
mod simulator;
mod tree;

pub use self::error::MctsError;
pub use self::heuristic::evaluate;
pub use self::report::{Candidate, Report};
pub use self::session::Session;
pub use self::settings::{RootFlips, Settings};
use crate::{Action, Size};

/// The length of a row of priors, or of a policy.
fn row_length(size: Size) -> usize {
    usize::from(size.squares()).pow(2)
}

/// Where a legal action stands in such a row.
fn column(action: Action, size: Size) -> usize {
    action.number(size).expect("a legal action is on the board").into()
}
