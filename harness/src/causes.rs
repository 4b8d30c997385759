//! Grouping a run's failures by cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::diagnose::diagnose;
use crate::game::{Case, Fault, Game};
use crate::inquiry::Inquiry;
use crate::isolate::{Isolated, isolate};
use crate::judge::{Failure, Judged};
use crate::port::Symptom;

/// The largest groups are shown in full, and so are worth narrowing down.
const LARGEST_SHOWN: usize = 3;

/// What the failures of one group share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Key<Kind> {
    /// One fault, or several that this port cannot tell apart.
    Faults(Vec<Fault>),
    Difference(Kind),
    Breakdown(Symptom),
}

pub struct Group<G: Game> {
    pub key: Key<G::Kind>,
    /// Indices of the judged cases, the smallest case first.
    pub members: Vec<usize>,
    /// Whether a brief report shows it in full.
    pub is_prominent: bool,
    pub isolated: Option<Isolated<G>>,
}

/// The groups of the failures that are not excused, the largest first, and the faults that the port has.
pub fn groups<G: Game>(
    judged: &[Judged<G>],
    published: &[Case<G>],
    inquiry: &mut Inquiry<G>,
) -> (Vec<Group<G>>, Vec<Fault>) {
    if judged.iter().all(|one| one.new_failure().is_none()) {
        return Default::default();
    }
    let diagnosis = diagnose(judged, published, inquiry);
    let mut by_key: BTreeMap<Key<G::Kind>, Vec<usize>> = BTreeMap::new();
    for (index, (one, fault)) in judged.iter().zip(&diagnosis.blame).enumerate() {
        let key = match (one.new_failure(), fault) {
            (None, _) => continue,
            (_, Some(fault)) => Key::Faults(
                [fault]
                    .into_iter()
                    .chain(diagnosis.lookalikes.get(fault).into_iter().flatten())
                    .copied()
                    .collect(),
            ),
            (Some(Failure::Wrong(wrong)), _) => Key::Difference(wrong.description.kind.clone()),
            (Some(Failure::Broke(breakdown)), _) => Key::Breakdown(breakdown.symptom),
        };
        by_key.entry(key).or_default().push(index);
    }
    let group = |(key, mut members): (Key<G::Kind>, Vec<usize>)| {
        members.sort_by_cached_key(|index| {
            let case = judged[*index].case;
            (!G::is_direct(&case.request), G::reading_effort(case), &case.id)
        });
        Group { is_prominent: !matches!(key, Key::Difference(_)), key, members, isolated: None }
    };
    let mut groups: Vec<Group<G>> = by_key.into_iter().map(group).collect();
    groups.sort_by_key(|group| Reverse(group.members.len()));

    // What makes most other answers wrong too is shown even if its own failures are few.
    let fundamental = groups
        .iter()
        .position(|group| matches!(&group.key, Key::Difference(kind) if G::is_fundamental(kind)));
    let unnamed = groups.iter_mut().enumerate().filter(|(_, group)| !group.is_prominent);
    for (_, (_, group)) in
        unnamed.enumerate().filter(|(rank, (place, _))| *rank < LARGEST_SHOWN || Some(*place) == fundamental)
    {
        group.is_prominent = true;
    }
    (groups, diagnosis.faults)
}

/// Narrows down the smallest case of each prominent group that has no name.
pub fn isolate_unnamed<G: Game>(
    groups: &mut [Group<G>],
    judged: &[Judged<G>],
    faults: &[Fault],
    inquiry: &mut Inquiry<G>,
) {
    for group in
        groups.iter_mut().filter(|group| group.is_prominent && matches!(group.key, Key::Difference(_)))
    {
        let smallest = &judged[group.members[0]];
        let was_sent = |one: &&Judged<G>| one.process == smallest.process && one.verdict.is_answered();
        let earlier: Vec<&Case<G>> =
            judged[..group.members[0]].iter().filter(was_sent).map(|one| one.case).collect();
        group.isolated = isolate(inquiry, &earlier, smallest.case, faults);
    }
}
