//! The cases that are made for one port. The published suite has those of a port that declares everything.

use std::collections::HashSet;
use std::sync::OnceLock;

use anyhow::Result;
use oracle_wire::suite::{FOLLOWS, QUICK, SLOW, Selection, case_id};
use rayon::prelude::*;

use crate::certify::{agreed_answer, completed};
use crate::game::{Case, Game, Probe, Rule};
use crate::hello::Hello;

/// The topic and the tag of the probes' cases.
pub const ISOLATING: &str = "isolating";

/// A port's probes. Making them takes longer than a run of a few cases, so it waits until they are needed.
pub struct Probes<G: Game> {
    hello: Hello<G>,
    selection: Selection,
    made: OnceLock<Vec<Probe<G>>>,
    unselected: OnceLock<Vec<Probe<G>>>,
}

impl<G: Game> Probes<G> {
    pub fn new(hello: &Hello<G>, selection: &Selection) -> Probes<G> {
        Probes {
            hello: hello.clone(),
            selection: selection.clone(),
            made: OnceLock::new(),
            unselected: OnceLock::new(),
        }
    }

    pub fn get(&self) -> &[Probe<G>] {
        self.made.get_or_init(|| probes(&self.hello, &self.selection))
    }

    /// Whether the selection leaves out a point of the rule that the port could be asked, or one of its ops.
    pub fn leave_out(&self, rule: &Rule) -> bool {
        let Selection { ops, skip_tags, .. } = &self.selection;
        if ops.is_empty() && skip_tags.is_empty() {
            return false;
        }
        let points = |probes: &[Probe<G>]| -> HashSet<String> {
            let own = probes.iter().filter(|probe| probe.rule == rule.name && !probe.only_names);
            own.map(|probe| probe.habit.clone()).collect()
        };
        let all = points(self.unselected.get_or_init(|| probes(&self.hello, &Selection::default())));
        let is_left_out = |op: &&str| {
            self.hello.ops.contains(op) && !ops.is_empty() && !ops.iter().any(|wanted| wanted == op)
        };
        !all.is_subset(&points(self.get())) || (all.is_empty() && rule.ops.iter().any(is_left_out))
    }
}

/// Those for the ops that the selection leaves to the port, without those that it skips by tag.
fn probes<G: Game>(hello: &Hello<G>, selection: &Selection) -> Vec<Probe<G>> {
    let mut hello = hello.clone();
    hello.ops.retain(|op| selection.ops.is_empty() || selection.ops.iter().any(|wanted| wanted == op));
    let mut probes = G::probes(hello.declared());
    probes.retain(|probe| hello.skip_op(&probe.ways[0].request).is_none());
    if !selection.skip_tags.is_empty() {
        let is_kept = |probe: &Probe<G>| {
            let draft = draft(probe);
            let answer = draft.expect.clone();
            !completed::<G>(draft, answer).tags.iter().any(|tag| selection.skip_tags.contains(tag))
        };
        probes = probes.into_par_iter().filter(is_kept).collect();
    }
    probes
}

fn draft<G: Game>(probe: &Probe<G>) -> Case<G> {
    Case::<G> {
        since: G::PROBES_SINCE,
        why: format!("Isolates the rule `{}`. A port that fails it: {}", probe.rule, probe.habit),
        tags: [ISOLATING, probe.rule, QUICK].map(str::to_owned).to_vec(),
        topic: ISOLATING.to_owned(),
        ..G::case(&probe.ways[0].request)
    }
}

/// A case for each request of the probes. They are in the order of their hashes, so that a port which crashes on one
/// rule does not do so often enough in a row to end the run.
pub fn drafts<G: Game>(probes: &[Probe<G>], is_known: impl Fn(&str) -> bool) -> Vec<Case<G>> {
    let (mut seen, mut new) = (HashSet::new(), Vec::new());
    for probe in probes.iter().filter(|probe| !probe.only_names) {
        let id = case_id(&probe.ways[0].request);
        if !is_known(&id) && seen.insert(id) {
            new.push(probe);
        }
    }
    let mut drafts: Vec<Case<G>> = new.into_par_iter().map(draft).collect();
    drafts.sort_by_cached_key(|case| case.id.rsplit('-').next().map(str::to_owned));
    drafts
}

/// What the tier of the published suite lacks for this port: its probes, and cases under rules of its own.
///
/// # Errors
///
/// If the two engines do not agree on one.
pub fn own<G: Game>(probes: &Probes<G>, published: &[Case<G>]) -> Result<Vec<Case<G>>> {
    let Probes { hello, selection: Selection { is_quick, ids, suite_version, .. }, .. } = probes;
    let is_published = |id: &String| published.iter().any(|case| case.id == *id);
    if suite_version.is_some_and(|version| version < G::PROBES_SINCE)
        || (!ids.is_empty() && ids.iter().all(is_published))
    {
        return Ok(Vec::new());
    }
    let in_the_tier = published.iter().filter(|case| !is_quick || case.has_tag(QUICK));
    let mut ids: HashSet<String> = in_the_tier.map(|case| case.id.clone()).collect();
    let mut cases = drafts(probes.get(), |id| ids.contains(id));
    ids.extend(cases.iter().map(|case| case.id.clone()));
    for sequence in published.chunk_by(|_, next| next.has_tag(FOLLOWS)) {
        let is_wanted = |case: &Case<G>| {
            hello.skip_op(&case.request).is_none()
                && !case.has_tag(SLOW)
                && (case.has_tag(QUICK) || !is_quick)
        };
        if sequence.iter().all(is_wanted) {
            for copy in recast(hello, sequence) {
                if copy.iter().all(|case| !ids.contains(&case.id)) {
                    ids.extend(copy.iter().map(|case| case.id.clone()));
                    cases.extend(copy);
                }
            }
        }
    }
    let certified = |case: Case<G>| Ok(completed::<G>(case.clone(), agreed_answer::<G>(&case.request)?));
    cases.into_par_iter().map(certified).collect()
}

/// The sequence under each set of rules that the port has of its own.
fn recast<G: Game>(hello: &Hello<G>, sequence: &[Case<G>]) -> Vec<Vec<Case<G>>> {
    let images: Vec<Vec<G::Request>> =
        sequence.iter().map(|case| G::recast(&hello.abilities, &case.request)).collect();
    let mut copies = Vec::new();
    for nth in 0..images.iter().map(Vec::len).min().unwrap_or(0) {
        let copy = sequence.iter().zip(&images).map(|(case, images)| Case::<G> {
            id: case_id(&images[nth]),
            request: images[nth].clone(),
            since: case.since.max(G::PROBES_SINCE),
            faults: Vec::new(),
            ..case.clone()
        });
        copies.push(copy.collect());
    }
    copies
}
