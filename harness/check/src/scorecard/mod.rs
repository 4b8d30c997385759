//! Telling a port, rule by rule, what it gets wrong.
//!
//! The probes say which rules are broken. A failure that none of those could cause breaks one more. Only then are
//! known faults looked for, each among the cases of its own rule.

mod blame;
pub mod cases;
mod evidence;
mod groups;
mod lines;
mod name;
mod observe;
mod scope;
mod seen;

use std::collections::HashSet;

use crate::game::{Fault, Game};
use crate::inquiry::Inquiry;
use crate::interrupt;
use crate::judge::Failure;
use crate::port::Symptom;
pub use evidence::{Evidence, PARTLY_SELECTED, PROTOCOL};
pub use groups::{Group, Key};
pub use lines::{Line, Status};
pub use scope::Scope;

pub struct Score<G: Game> {
    pub lines: Vec<Line>,
    /// Every failure is in one.
    pub groups: Vec<Group<G>>,
    /// The known faults that the port has.
    pub faults: Vec<Fault>,
    /// The keys of `hello` that would declare what was measured, and the broken rules that they speak for.
    pub hello: Vec<(&'static str, serde_json::Value)>,
    pub declared: Vec<&'static str>,
}

pub fn score<G: Game>(evidence: &Evidence<G>, inquiry: &mut Inquiry<G>) -> Score<G> {
    let is_worth_asking = |failure: &Failure<G>| failure.symptom().is_none_or(|seen| seen == Symptom::Crash);
    if !evidence.judged.iter().filter_map(|one| one.verdict.failure()).any(is_worth_asking) {
        inquiry.close();
    }
    let observations = observe::all(evidence, inquiry);
    let mut blame = blame::all(evidence, &observations, inquiry);
    let (mut groups, faults) = groups::all(evidence, &observations, &mut blame, inquiry);
    if evidence.shortfall.is_some() {
        // The verdict is on the cases of the run. Other probes were asked only to explain those.
        let failed =
            HashSet::<&String>::from_iter(blame.rules.keys().map(|at| &evidence.judged[*at].case.id));
        let shown = observations.iter().filter(|one| one.is_wrong() && failed.contains(&one.id));
        let in_the_run = HashSet::<&str>::from_iter(shown.map(|one| one.probe.rule));
        groups.retain(|group| !group.members.is_empty() || in_the_run.contains(group.rule));
    }
    let mut lines = lines::all(evidence, &observations, &blame, &groups, inquiry.hello());
    let (hello, declared) = lines::measure(&mut lines, inquiry);
    if interrupt::requested() {
        return undiagnosed(evidence);
    }
    Score { lines, groups, faults, hello, declared }
}

/// What was found before a signal may rest on requests that were never sent.
fn undiagnosed<G: Game>(evidence: &Evidence<G>) -> Score<G> {
    let why = "the run was interrupted, and did not diagnose";
    let lines = G::SCORECARD.iter().map(|rule| Line::new(rule.name, Status::NotJudged, why)).collect();
    let failed = (0..evidence.judged.len()).filter(|at| evidence.judged[*at].verdict.failure().is_some());
    let group = Group { members: failed.collect(), ..Group::new(PROTOCOL, Key::Undiagnosed) };
    let groups = Vec::from_iter((!group.members.is_empty()).then_some(group));
    Score { lines, groups, faults: Vec::new(), hello: Vec::new(), declared: Vec::new() }
}
