//! Cases that have no answer yet, and which of them make up a suite.

use std::collections::HashSet;

use oracle_harness::certify::{Uncertified, agreed_answer, completed};
use oracle_harness::scorecard::cases;
use oracle_harness::{Case, Hello, Suite};
use oracle_wire::suite::FOLLOWS;
use rayon::prelude::*;

use crate::source::Source;

const PUBLISHED_SEED: u64 = 0;

/// A draft of a case that came from a file, such as a campaign's finding.
pub fn from_finding<G: Source>(found: Case<G>) -> Case<G> {
    let why = if found.why.is_empty() { "An implementation once answered this wrongly." } else { &found.why };
    G::draft("regressions", &["regression"], why, found.request)
}

/// The drafts of a private suite: every generated topic drawn from `seed`, and the published cases of the
/// other topics.
pub fn private<G: Source>(published: &Suite<G>, seed: u64) -> Vec<Case<G>> {
    let topics = G::seeded_topics();
    let kept = published.cases.iter().filter(|case| !topics.contains(&case.topic.as_str()));
    let seeded = topics.iter().flat_map(|topic| G::seeded(topic, seed));
    appended::<G>(&Suite::<G> { cases: Vec::new(), seed: None }, kept.cloned().chain(seeded))
}

/// The drafts that the published suite may lack: the written ones, and generated topics that it does not have.
/// A topic is drawn only once, so that editing a generator cannot reshuffle it.
pub fn unpublished<G: Source>(published: &Suite<G>) -> Vec<Case<G>> {
    let is_new = |topic: &&str| published.cases.iter().all(|case| case.topic != *topic);
    let seeded =
        G::seeded_topics().into_iter().filter(is_new).flat_map(|topic| G::seeded(topic, PUBLISHED_SEED));
    G::written().into_iter().chain(seeded).chain(isolating::<G>()).collect()
}

/// The cases of the probes, for a port that declares everything.
pub fn isolating<G: Source>() -> Vec<Case<G>> {
    cases::drafts(&G::probes(Hello::<G>::whole().declared()), |_| false)
}

/// The cases of `suite`, then as its next version those of `drafts` whose request it lacks. Drafts that
/// follow one another are added all or not at all.
pub fn appended<G: Source>(suite: &Suite<G>, drafts: impl IntoIterator<Item = Case<G>>) -> Vec<Case<G>> {
    let mut cases = suite.cases.clone();
    let mut ids: HashSet<String> = cases.iter().map(|case| case.id.clone()).collect();
    let next_version = suite.version() + 1;
    let drafts: Vec<Case<G>> = drafts.into_iter().collect();
    for run in drafts.chunk_by(|_, next| next.has_tag(FOLLOWS)) {
        if run.iter().all(|draft| !ids.contains(&draft.id)) {
            ids.extend(run.iter().map(|draft| draft.id.clone()));
            cases.extend(run.iter().map(|draft| Case::<G> { since: next_version, ..draft.clone() }));
        }
    }
    cases
}

/// Answers every draft afresh, on all cores. `progress` is called once for each.
///
/// # Errors
///
/// For the first draft, in order, that cannot be certified.
pub fn certify_all<G: Source>(
    drafts: Vec<Case<G>>,
    progress: impl Fn() + Sync,
) -> Result<Vec<Case<G>>, Uncertified> {
    let certify_one = |draft: Case<G>| {
        let expect = agreed_answer::<G>(&draft.request)?;
        progress();
        Ok(completed::<G>(draft, expect))
    };
    drafts.into_par_iter().map(certify_one).collect::<Vec<_>>().into_iter().collect()
}
