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
            (_, Some(fault)) => {
                let mut faults = vec![*fault];
                faults.extend(diagnosis.lookalikes.get(fault).into_iter().flatten());
                Key::Faults(faults)
            }
            (Some(Failure::Wrong(wrong)), _) => Key::Difference(wrong.description.kind.clone()),
            (Some(Failure::Broke(breakdown)), _) => Key::Breakdown(breakdown.symptom),
        };
        by_key.entry(key).or_default().push(index);
    }
    let mut groups = Vec::new();
    for (key, mut members) in by_key {
        members.sort_by_cached_key(|index| {
            let case = judged[*index].case;
            (!G::is_direct(&case.request), G::reading_effort(case), &case.id)
        });
        groups.push(Group { key, members, is_prominent: true, isolated: None });
    }
    groups.sort_by_key(|group| Reverse(group.members.len()));
    choose_prominent(&mut groups);
    (groups, diagnosis.faults)
}

/// Of the groups with no name, the largest stay prominent. So does the first that makes most other answers wrong too,
/// even if its own failures are few.
fn choose_prominent<G: Game>(groups: &mut [Group<G>]) {
    let (mut larger, mut has_fundamental) = (0, false);
    for group in groups {
        let Key::Difference(kind) = &group.key else { continue };
        let is_fundamental = G::is_fundamental(kind);
        group.is_prominent = larger < LARGEST_SHOWN || (is_fundamental && !has_fundamental);
        has_fundamental |= is_fundamental;
        larger += 1;
    }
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
