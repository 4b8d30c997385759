//! Selecting cases, by names that must all mean something.

use anyhow::{Result, ensure};
use oracle_wire::suite::{Label, Selection};
use oracle_wire::words::did_you_mean;

use crate::game::{Case, Protocol};
use crate::scorecard::PARTLY_SELECTED;
use crate::suites::Published;

/// At least one case. A name that matches nothing is an error, since a misspelt one would quietly change what is
/// checked.
pub fn select<'a, G: Protocol>(
    selection: &Selection,
    suites: &[&'a [Case<G>]],
    published: Published<'_, G>,
) -> Result<Vec<&'a Case<G>>> {
    let cases: Vec<&Case<G>> = suites.iter().copied().flatten().collect();
    let newest = cases.iter().map(|case| case.since).max().unwrap_or(0);
    let version = selection.suite_version.unwrap_or(newest);
    ensure!(version <= newest, "there is no suite version {version}: the newest here is {newest}");
    for op in &selection.ops {
        ensure!(
            G::ops().contains(&op.as_str()),
            "{} has no op {op:?}{}",
            G::TITLE,
            did_you_mean(op, G::ops())
        );
    }
    for id in &selection.ids {
        ensure!(cases.iter().any(|case| case.id == *id), "the suite has no case with the id {id:?}");
    }
    for tag in selection.tags.iter().chain(&selection.skip_tags) {
        let is_used =
            cases.iter().any(|case| case.has_tag(tag)) || published.iter().any(|case| case.has_tag(tag));
        ensure!(is_used || G::COMPUTED_TAGS.contains(&tag.as_str()), "no case has the tag {tag:?}");
    }

    let mut labels = Vec::new();
    for Case::<G> { id, request, since, tags, .. } in &cases {
        labels.push(Label { id, op: G::op(request), since: *since, tags, is_ruled_out: false });
    }
    let indices = selection.indices(&labels);
    ensure!(!indices.is_empty(), "no case is selected, and checking nothing is not a success");
    Ok(indices.into_iter().map(|index| cases[index]).collect())
}

/// Why a rule whose selected cases pass is not said to hold, if it is not.
pub fn shortfall(selection: &Selection, has_own_suite: bool) -> Option<&'static str> {
    let is_whole = selection.ids.is_empty() && selection.tags.is_empty() && !has_own_suite;
    (!is_whole).then_some(PARTLY_SELECTED)
}
