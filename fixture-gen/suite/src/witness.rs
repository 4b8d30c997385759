//! Choosing cases by what they catch. A *witness* of a fault is a case that records it in `faults`.

use std::collections::HashSet;
use std::sync::OnceLock;

use oracle_harness::certify::{agreed_answer, completed};
use oracle_harness::scorecard::cases::ISOLATING;
use oracle_harness::shrink::shrink;
use oracle_harness::{Case, Fault};
use oracle_wire::suite::{FOLLOWS, QUICK, SLOW};
use oracle_wire::to_json;
use rayon::prelude::*;

use crate::source::{NarrowPort, Plainness, Source};
use crate::{cover, draft};

/// The tag of the cases that are published for telling a searcher's mutant from the truth.
pub const SEPARATING: &str = "separating";
/// The topic of those that the quick tier takes.
pub const SMALL_SEPARATING: &str = "separating-small";

const WITNESSES_PER_FAULT: usize = 3;

/// Whether a port with these faults fails the case.
pub fn catches<G: Source>(case: &Case<G>, faults: &[Fault], ordered: bool) -> bool {
    !G::compare(&case.request, &case.expect, &G::faulty_answer(&case.request, faults).0, ordered).is_empty()
}

/// Whether a port with this stateful fault fails the case, if it was sent `previous` just before.
pub fn catches_after<G: Source>(previous: &Case<G>, case: &Case<G>, fault: Fault, ordered: bool) -> bool {
    G::stale_faults(&previous.request, &case.request).contains(&fault)
        && !G::compare(&case.request, &case.expect, &G::faulty_answer(&previous.request, &[]).0, ordered)
            .is_empty()
}

/// Whether these cases, all of which catch the fault, are witnesses enough.
pub fn suffice<G: Source>(fault: Fault, witnesses: &[&Case<G>]) -> bool {
    lack::<G>(fault, witnesses) == 0
}

/// The tags of the sides that must each have a witness of the fault.
pub fn sides<G: Source>(fault: Fault) -> &'static [&'static str] {
    G::row(fault).only_for.unwrap_or(G::SIDES)
}

/// How many of the things that are asked of a fault's witnesses are still missing.
fn lack<G: Source>(fault: Fault, witnesses: &[&Case<G>]) -> usize {
    let has_small =
        G::row(fault).needs_a_large_case || witnesses.iter().any(|case| G::is_checkable_by_eye(case));
    let sides = sides::<G>(fault).iter().filter(|side| !witnesses.iter().any(|case| case.has_tag(side)));
    WITNESSES_PER_FAULT.saturating_sub(witnesses.len()) + usize::from(!has_small) + sides.count()
}

fn fits<R>(port: &NarrowPort<R>, request: &R, kind: Plainness) -> bool {
    (port.takes)(request) && (port.plainness)(request) == kind
}

/// Cases in the order in which they are preferred as witnesses.
struct Candidates<'a, G: Source> {
    cases: Vec<Candidate<'a, G>>,
}

struct Candidate<'a, G: Source> {
    index: usize,
    case: &'a Case<G>,
    /// The case that it follows, if it is sent right after one.
    previous: Option<&'a Case<G>>,
    /// For each narrow port, if it takes the case.
    plainness: Vec<Option<Plainness>>,
    /// Found when first needed.
    consulted: OnceLock<Vec<Fault>>,
}

impl<'a, G: Source> Candidates<'a, G> {
    fn new(cases: &'a [Case<G>]) -> Candidates<'a, G> {
        let fast = cases.iter().enumerate().filter(|(_, case)| !case.has_tag(SLOW));
        let plainness = |request: &G::Request| {
            G::narrow_ports()
                .iter()
                .map(|port| (port.takes)(request).then(|| (port.plainness)(request)))
                .collect()
        };
        let before = |index: usize| cases[..index].last().filter(|_| cases[index].has_tag(FOLLOWS));
        let mut cases: Vec<Candidate<G>> = fast
            .map(|(index, case)| Candidate {
                index,
                case,
                previous: before(index),
                plainness: plainness(&case.request),
                consulted: OnceLock::new(),
            })
            .collect();
        // These have their own way into the quick tier, and must not push an older witness out of an older version's.
        cases.par_sort_by_cached_key(|Candidate { case, .. }| {
            (case.has_tag(SEPARATING), case.has_tag(ISOLATING), G::reading_effort(case), case.id.clone())
        });
        Candidates { cases }
    }

    fn catching(
        &self,
        fault: Fault,
        ordered: bool,
        among: impl Fn(&Candidate<G>) -> bool,
    ) -> impl Iterator<Item = usize> {
        let is_catch = move |candidate: &&Candidate<G>| {
            let Candidate { case, previous, consulted, .. } = candidate;
            if G::row(fault).is_stateful {
                return previous.is_some_and(|previous| {
                    among(candidate) && catches_after::<G>(previous, case, fault, ordered)
                });
            }
            among(candidate)
                && consulted.get_or_init(|| G::faulty_answer(&case.request, &[]).1).contains(&fault)
                && catches::<G>(case, &[fault], ordered)
        };
        self.cases.iter().filter(is_catch).map(|candidate| candidate.index)
    }

    /// The first case that shows the fault through this port, among those of this kind.
    fn catching_through(
        &self,
        port: &NarrowPort<G::Request>,
        fault: Fault,
        kind: Plainness,
    ) -> Option<usize> {
        let nth = G::narrow_ports().iter().position(|known| std::ptr::eq(known, port))?;
        self.catching(fault, false, |candidate| candidate.plainness[nth] == Some(kind)).next()
    }

    /// The indices of the fault's witnesses, and of those among them that go into the quick tier.
    fn witnesses(&self, fault: Fault) -> (Vec<usize>, Vec<usize>) {
        let mut all: Vec<usize> = self.catching(fault, true, |_| true).take(WITNESSES_PER_FAULT).collect();
        let mut quick: Vec<usize> = all.first().copied().into_iter().collect();
        for side in sides::<G>(fault) {
            quick.extend(self.catching(fault, true, |candidate| candidate.case.has_tag(side)).next());
        }
        for port in G::narrow_ports() {
            quick
                .extend(Plainness::ALL.into_iter().find_map(|kind| self.catching_through(port, fault, kind)));
        }
        all.extend(&quick);
        all.sort_unstable();
        all.dedup();
        (all, quick)
    }
}

/// Records on the cases which faults they are witnesses of, and which are in the quick tier.
pub fn label<G: Source>(cases: &mut [Case<G>]) {
    let (candidates, faults) = (Candidates::<G>::new(cases), Vec::from_iter(G::faults()));
    let chosen: Vec<_> = faults.par_iter().map(|fault| candidates.witnesses(*fault)).collect();
    let easiest_of = |op: &str| {
        let is_plain =
            |case: &Case<G>| G::op(&case.request) == op && to_json(&case.expect)["error"].is_null();
        candidates.cases.iter().find(|candidate| is_plain(candidate.case)).map(|candidate| candidate.index)
    };
    let mut quick: Vec<usize> = G::ops().into_iter().filter_map(easiest_of).collect();

    for case in cases.iter_mut() {
        case.faults.clear();
        case.tags.retain(|tag| tag != QUICK);
    }
    for (fault, (witnesses, quick_witnesses)) in faults.iter().zip(chosen) {
        witnesses.into_iter().for_each(|index| cases[index].faults.push(G::row(*fault).name.to_owned()));
        quick.extend(quick_witnesses);
    }
    let isolating: HashSet<String> = draft::isolating::<G>().into_iter().map(|case| case.id).collect();
    quick.extend((0..cases.len()).filter(|index| isolating.contains(&cases[*index].id)));
    quick.extend((0..cases.len()).filter(|index| cases[*index].topic == SMALL_SEPARATING));
    for (tag, share) in G::quick_shares() {
        quick.extend(cover::greedy::<G>(cases, tag, share));
    }
    let quick: Vec<usize> =
        quick.into_iter().flat_map(|index| cover::run_around::<G>(cases, index)).collect();
    for index in quick {
        let tags = &mut cases[index].tags;
        if let Err(place) = tags.binary_search_by(|tag| tag.as_str().cmp(QUICK)) {
            tags.insert(place, QUICK.to_owned());
        }
    }
}

/// Drafts for each fault that has too few witnesses among `cases`, or none for a narrow port that can show it.
pub fn drafts_for_uncaught<G: Source>(cases: &[Case<G>]) -> Vec<Case<G>> {
    // The witnesses of stateful faults are twins, which a topic provides.
    let faults: Vec<Fault> = G::faults().filter(|fault| !G::row(*fault).is_stateful).collect();
    let candidates = Candidates::<G>::new(cases);
    let mut drafts: Vec<Case<G>> =
        faults.par_iter().flat_map_iter(|fault| hunt::<G>(*fault, cases, &candidates)).collect();
    for port in G::narrow_ports() {
        let fresh = fresh_through::<G>(port);
        let hunt = |fault: &Fault| hunt_through::<G>(port, *fault, cases, &candidates, &fresh);
        drafts.par_extend(faults.par_iter().filter_map(hunt));
    }
    drafts
}

/// The request as a case, if it can be one and catches the fault.
fn guard<G: Source>(fault: Fault, request: &G::Request, ordered: bool) -> Option<Case<G>> {
    let why = format!("Guards against a known fault. {}", G::row(fault).summary);
    let draft = G::draft("faults", &["fault"], &why, request.clone());
    let case = completed::<G>(draft, agreed_answer::<G>(request).ok()?);
    (!case.has_tag(SLOW) && catches::<G>(&case, &[fault], ordered)).then_some(case)
}

fn shows<G: Source>(fault: Fault, request: &G::Request, ordered: bool) -> bool {
    let (right, consulted) = G::faulty_answer(request, &[]);
    consulted.contains(&fault) && {
        let wrong = G::faulty_answer(request, &[fault]).0;
        wrong != right && G::normalised(request, &wrong, ordered) != G::normalised(request, &right, ordered)
    }
}

/// The fault's own example and its twins, then shrunk findings of a campaign against it, each with its images.
fn hunt<G: Source>(fault: Fault, cases: &[Case<G>], candidates: &Candidates<G>) -> Vec<Case<G>> {
    const MOST_TRIES: u64 = 100_000;
    let known: Vec<&Case<G>> = candidates.witnesses(fault).0.into_iter().map(|index| &cases[index]).collect();
    let shows = |request: &G::Request| shows::<G>(fault, request, true);
    let twins = std::iter::once_with(|| G::twins(&G::example(fault))).flatten().filter(shows);
    let found = (0..MOST_TRIES)
        .map(|number| G::fresh(0, number))
        .filter(shows)
        .map(|request| shrink::<G>(request, shows));
    let mut requests =
        [G::example(fault)].into_iter().chain(twins).chain(found).flat_map(|request| G::images(&request));
    let mut new: Vec<Case<G>> = Vec::new();
    // The example of a new fault is always published, since it tells the fault from its lookalikes.
    if !cases.iter().flat_map(|case| &case.faults).any(|name| name == G::row(fault).name) {
        let images = G::images(&G::example(fault));
        let unpublished = images.iter().filter(|image| cases.iter().all(|case| case.request != **image));
        new.extend(unpublished.filter_map(|image| guard::<G>(fault, image, true)));
    }
    while !suffice::<G>(fault, &known.iter().copied().chain(&new).collect::<Vec<_>>()) {
        let Some(request) = requests.next() else { break };
        if cases.iter().chain(&new).all(|case| case.request != request) {
            let have: Vec<&Case<G>> = known.iter().copied().chain(&new).collect();
            let helps =
                |case: &Case<G>| lack::<G>(fault, &[&have[..], &[case]].concat()) < lack::<G>(fault, &have);
            let helpful = guard::<G>(fault, &request, true).filter(helps);
            new.extend(helpful);
        }
    }
    new
}

/// Cheap requests of a campaign that the port takes, each with the faults that it consults.
fn fresh_through<G: Source>(port: &NarrowPort<G::Request>) -> Vec<(G::Request, Vec<Fault>)> {
    const DRAWS: u64 = 15_000;
    const MOST_UNITS: u64 = 500;
    let traced = |request: G::Request| {
        let consulted = G::faulty_answer(&request, &[]).1;
        (request, consulted)
    };
    let requests = (0..DRAWS).into_par_iter().flat_map_iter(|number| (port.recast)(&G::fresh(0, number)));
    requests.filter(|request| G::cost(request, MOST_UNITS).is_some()).map(traced).collect()
}

/// A witness for this port that is plainer than any that it has. The positions on which
/// the fault shows through other ops are tried first.
fn hunt_through<G: Source>(
    port: &NarrowPort<G::Request>,
    fault: Fault,
    cases: &[Case<G>],
    candidates: &Candidates<G>,
    fresh: &[(G::Request, Vec<Fault>)],
) -> Option<Case<G>> {
    const MOST_KNOWN: usize = 30;
    const MOST_FRESH: usize = 600;
    let consulting =
        || fresh.iter().filter(|(_, consulted)| consulted.contains(&fault)).map(|(request, _)| request);
    let mut known = (port.recast)(&G::example(fault));
    if consulting().next().is_some() {
        let catching = candidates
            .catching(fault, false, |candidate| G::is_checkable_by_eye(candidate.case))
            .take(MOST_KNOWN);
        known.extend(catching.flat_map(|index| (port.recast)(&cases[index].request)));
    }
    for kind in Plainness::ALL {
        if candidates.catching_through(port, fault, kind).is_some() {
            return None;
        }
        let is_witness =
            |request: &G::Request| fits(port, request, kind) && shows::<G>(fault, request, false);
        let fresh = consulting().filter(|request| fits(port, request, kind)).take(MOST_FRESH);
        let mut found = known.iter().chain(fresh).filter(|request| is_witness(request));
        let case =
            found.find_map(|request| guard::<G>(fault, &shrink::<G>(request.clone(), is_witness), false));
        if case.is_some() {
            return case;
        }
    }
    None
}
