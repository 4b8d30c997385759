//! What the harness asks of a game, in one trait for each purpose. A method that has a body suits a game with small
//! answers. `ordered` is always the port's own word on whether it keeps canonical order.

mod faulty;
mod followed;
mod fresh;
mod greeting;
mod hazard;
mod protocol;
mod scored;
mod words;

pub use faulty::Faulty;
pub use followed::Followed;
pub use fresh::Fresh;
pub use greeting::{Declared, Greeting, Skip};
pub use hazard::Hazard;
pub use oracle_wire::fault::{Fault, Row};
pub use protocol::{Case, Engine, Protocol, Suite, game_flag};
pub use scored::{Fact, Measure, Measures, NOTATION, ORDER, Probe, Rule, Scored, Ways};
pub use words::Words;

/// All that `check` and `campaign` ask.
pub trait Game: Scored + Followed + Faulty + Words + Fresh {}

impl<G: Scored + Followed + Faulty + Words + Fresh> Game for G {}
