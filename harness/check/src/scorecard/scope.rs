//! Which rules decide a run.

use anyhow::{Result, anyhow, ensure};
use oracle_wire::words::did_you_mean;

use crate::game::Scored;

/// The short name for the rules of play.
const PLAY: &str = "play";

#[derive(Clone, Default)]
pub struct Scope {
    /// With none, every case decides.
    pub claimed: Vec<&'static str>,
    pub set_aside: Vec<&'static str>,
}

fn named<G: Scored>(flag: &str, name: &str) -> Result<&'static str> {
    let names = Vec::from_iter(G::SCORECARD.iter().map(|rule| rule.name));
    names.iter().copied().find(|known| *known == name).ok_or_else(|| {
        let nearest = did_you_mean(name, names.iter().copied());
        anyhow!("{flag}: {} has no rule {name:?}{nearest}; its rules are {}", G::TITLE, names.join(", "))
    })
}

impl Scope {
    /// # Errors
    ///
    /// For an unknown rule, for one that is both claimed by name and set aside, and if nothing is left.
    pub fn new<G: Scored>(claims: &[String], set_aside: &[String]) -> Result<Scope> {
        let aside: Vec<_> =
            set_aside.iter().map(|name| named::<G>("--set-aside", name)).collect::<Result<_>>()?;
        for name in claims.iter().filter(|name| *name != PLAY) {
            ensure!(!aside.contains(&named::<G>("--claim", name)?), "`{name}` is both claimed and set aside");
        }
        let mut scope = Scope::default();
        for rule in G::SCORECARD {
            if aside.contains(&rule.name) {
                scope.set_aside.push(rule.name);
            } else if claims.iter().any(|name| name == rule.name || (name == PLAY && rule.is_of_play)) {
                scope.claimed.push(rule.name);
            }
        }
        let is_empty = if claims.is_empty() {
            scope.set_aside.len() == G::SCORECARD.len()
        } else {
            scope.claimed.is_empty()
        };
        ensure!(!is_empty, "every rule is set aside, and checking nothing is not a success");
        Ok(scope)
    }

    /// Whether a breach fails the run. One of the protocol always does.
    pub(crate) fn counts<G: Scored>(&self, rule: &str) -> bool {
        let is_of_the_game = G::SCORECARD.iter().any(|known| known.name == rule);
        !self.set_aside.contains(&rule)
            && (self.claimed.is_empty() || self.claimed.contains(&rule) || !is_of_the_game)
    }
}
