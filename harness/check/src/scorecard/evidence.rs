//! What a scorecard is made from.

use super::cases::Probes;
use super::scope::Scope;
use crate::game::Game;
use crate::judge::Judged;
use crate::suites::Published;

/// The line for what is wrong with the port as a program, and with no rule of the game.
pub const PROTOCOL: &str = "protocol";

pub const PARTLY_SELECTED: &str = "not all of its cases were selected";

/// What a run did, for its scorecard.
pub struct Evidence<'a, G: Game> {
    pub judged: &'a [Judged<'a, G>],
    pub probes: &'a Probes<G>,
    pub published: Published<'a, G>,
    /// Why a rule that passed is not said to hold, if the run had only some of its cases.
    pub shortfall: Option<&'static str>,
    pub scope: &'a Scope,
}
