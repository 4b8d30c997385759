//! Which cases a run takes.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use oracle_wire::suite::{FOLLOWS, QUICK};
use oracle_wire::words::did_you_mean;

use crate::game::{Case, Game, Suite};

/// Every part must hold, and an empty list holds for any case.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// With none, the published one.
    pub suites: Vec<PathBuf>,
    pub suite_version: Option<u32>,
    pub is_quick: bool,
    pub op: Vec<String>,
    pub tag: Vec<String>,
    pub skip_tag: Vec<String>,
    pub id: Vec<String>,
}

impl Selection {
    /// At least one case. A name that matches nothing is an error, since a misspelt one would quietly change
    /// what is checked.
    pub fn apply<'a, G: Game>(&self, suite: &'a Suite<G>, published: &Suite<G>) -> Result<Vec<&'a Case<G>>> {
        let newest = suite.version();
        let version = self.suite_version.unwrap_or(newest);
        ensure!(version <= newest, "there is no suite version {version}: the newest here is {newest}");
        for op in &self.op {
            ensure!(
                G::ops().contains(&op.as_str()),
                "{} has no op {op:?}{}",
                G::TITLE,
                did_you_mean(op, G::ops())
            );
        }
        for id in &self.id {
            ensure!(
                suite.cases.iter().any(|case| case.id == *id),
                "the suite has no case with the id {id:?}"
            );
        }
        let has_tag = |suite: &Suite<G>, tag: &str| suite.cases.iter().any(|case| case.has_tag(tag));
        for tag in self.tag.iter().chain(&self.skip_tag) {
            let is_known =
                G::COMPUTED_TAGS.contains(&tag.as_str()) || has_tag(suite, tag) || has_tag(published, tag);
            ensure!(is_known, "no case has the tag {tag:?}");
        }

        let of_the_version = Vec::from_iter(suite.cases.iter().filter(|case| case.since <= version));
        let sequences = of_the_version.chunk_by(|_, next| next.has_tag(FOLLOWS));
        let cases: Vec<&Case<G>> =
            sequences.filter(|sequence| self.takes::<G>(sequence)).flatten().copied().collect();
        ensure!(!cases.is_empty(), "no case is selected, and checking nothing is not a success");
        Ok(cases)
    }

    /// A sequence is taken or left whole. One case that is asked for brings it, and one that is ruled out, as a
    /// port may need it to be, leaves it.
    fn takes<G: Game>(&self, sequence: &[&Case<G>]) -> bool {
        let is_asked_for = |case: &&Case<G>| {
            (!self.is_quick || case.has_tag(QUICK))
                && (self.tag.is_empty() || self.tag.iter().any(|tag| case.has_tag(tag)))
                && (self.id.is_empty() || self.id.contains(&case.id))
        };
        let is_allowed = |case: &&Case<G>| {
            (self.op.is_empty() || self.op.iter().any(|op| op == G::op(&case.request)))
                && !self.skip_tag.iter().any(|tag| case.has_tag(tag))
        };
        sequence.iter().any(is_asked_for) && sequence.iter().all(is_allowed)
    }
}
