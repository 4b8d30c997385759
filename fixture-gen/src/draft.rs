//! Cases that have no answer yet, and which of them make up a suite.

use std::collections::HashSet;

use dicechess_protocol::{Answer, Case, Request, Suite};

use crate::{generated, written};

const PUBLISHED_SEED: u64 = 0;

/// A case with an empty answer.
pub fn draft(topic: &str, tags: &[&str], why: impl Into<String>, request: Request) -> Case {
    let mut case = Case::new(request, Answer::default());
    case.topic = topic.to_owned();
    case.tags = tags.iter().map(|tag| (*tag).to_owned()).collect();
    case.why = why.into();
    case
}

/// A draft of a case that came from a file, such as a campaign's finding.
pub fn from_finding(found: Case) -> Case {
    let why = if found.why.is_empty() { "An implementation once answered this wrongly." } else { &found.why };
    draft("regressions", &["regression"], why, found.request)
}

/// The drafts of a private suite: every generated topic drawn from `seed`, and the published cases of the
/// other topics.
pub fn private(published: &Suite, seed: u64) -> Vec<Case> {
    let generated = generated::TOPICS.iter().flat_map(|topic| topic.drafts(seed));
    let is_kept = |case: &&Case| generated::TOPICS.iter().all(|topic| topic.name != case.topic);
    appended(&Suite::default(), published.cases.iter().filter(is_kept).cloned().chain(generated))
}

/// The drafts that the published suite may lack: the written ones, and generated topics that it does not have.
/// A topic is drawn only once, so that editing a generator cannot reshuffle it.
pub fn unpublished(published: &Suite) -> Vec<Case> {
    let is_new = |topic: &&generated::Topic| published.cases.iter().all(|case| case.topic != topic.name);
    let generated = generated::TOPICS.iter().filter(is_new).flat_map(|topic| topic.drafts(PUBLISHED_SEED));
    written::drafts().into_iter().chain(generated).collect()
}

/// The cases of `suite`, then as its next version those of `drafts` whose request it lacks.
pub fn appended(suite: &Suite, drafts: impl IntoIterator<Item = Case>) -> Vec<Case> {
    let mut cases = suite.cases.clone();
    let mut ids: HashSet<String> = cases.iter().map(|case| case.id.clone()).collect();
    let next_version = suite.version() + 1;
    for mut draft in drafts {
        if ids.insert(draft.id.clone()) {
            draft.since = next_version;
            cases.push(draft);
        }
    }
    cases
}
