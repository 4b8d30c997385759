//! What the harness asks of a game, in one trait for each purpose. A method that has a body suits a game with small
//! answers. `ordered` is always the port's own word on whether it keeps canonical order.

mod faulty;
mod fresh;
mod greeting;
mod protocol;
mod words;

pub use faulty::Faulty;
pub use fresh::Fresh;
pub use greeting::{Greeting, Skip};
pub use oracle_wire::fault::{Fault, Row};
pub use protocol::{Case, Engine, Protocol, Suite, game_flag};
pub use words::Words;

/// All that `check` and `campaign` ask.
pub trait Game: Greeting + Faulty + Words + Fresh {}

impl<G: Greeting + Faulty + Words + Fresh> Game for G {}
