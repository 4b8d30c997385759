//! Choosing cases by what they catch. A *witness* of a fault is a case that records it in `faults`.

use std::sync::OnceLock;

use oracle_harness::certify::{agreed_answer, completed};
use oracle_harness::shrink::shrink;
use oracle_harness::{Case, Fault};
use oracle_wire::suite::{QUICK, SLOW};
use oracle_wire::to_json;
use rayon::prelude::*;

use crate::source::Source;

const WITNESSES_PER_FAULT: usize = 3;

/// Whether a port with these faults fails the case.
pub fn catches<G: Source>(case: &Case<G>, faults: &[Fault], ordered: bool) -> bool {
    !G::compare(&case.request, &case.expect, &G::faulty_answer(&case.request, faults).0, ordered).is_empty()
}

/// Whether these cases, all of which catch the fault, are witnesses enough.
pub fn suffice<G: Source>(fault: Fault, witnesses: &[&Case<G>]) -> bool {
    witnesses.len() >= WITNESSES_PER_FAULT
        && witnesses.iter().any(|case| G::is_checkable_by_eye(case))
        && G::sides(fault).iter().all(|side| witnesses.iter().any(|case| case.has_tag(side)))
}

/// Cases in the order in which they are preferred as witnesses.
struct Candidates<'a, G: Source> {
    cases: Vec<Candidate<'a, G>>,
}

struct Candidate<'a, G: Source> {
    index: usize,
    case: &'a Case<G>,
    /// Found when first needed.
    consulted: OnceLock<Vec<Fault>>,
}

impl<'a, G: Source> Candidates<'a, G> {
    fn new(cases: &'a [Case<G>]) -> Candidates<'a, G> {
        let fast = cases.iter().enumerate().filter(|(_, case)| !case.has_tag(SLOW));
        let mut cases: Vec<Candidate<G>> =
            fast.map(|(index, case)| Candidate { index, case, consulted: OnceLock::new() }).collect();
        cases.par_sort_by_cached_key(|Candidate { case, .. }| (G::reading_effort(case), case.id.clone()));
        Candidates { cases }
    }

    fn catching(
        &self,
        fault: Fault,
        ordered: bool,
        among: impl Fn(&Case<G>) -> bool,
    ) -> impl Iterator<Item = usize> {
        let is_catch = move |Candidate { case, consulted, .. }: &&Candidate<G>| {
            among(case)
                && consulted.get_or_init(|| G::faulty_answer(&case.request, &[]).1).contains(&fault)
                && catches::<G>(case, &[fault], ordered)
        };
        self.cases.iter().filter(is_catch).map(|candidate| candidate.index)
    }

    /// The indices of the fault's witnesses, and of those among them that go into the quick tier.
    fn witnesses(&self, fault: Fault) -> (Vec<usize>, Vec<usize>) {
        let mut all: Vec<usize> = self.catching(fault, true, |_| true).take(WITNESSES_PER_FAULT).collect();
        let mut quick: Vec<usize> = all.first().copied().into_iter().collect();
        for side in G::sides(fault) {
            quick.extend(self.catching(fault, true, |case| case.has_tag(side)).next());
        }
        // One that even the least port can be asked, where there is one.
        let is_basic = |case: &Case<G>| G::is_basic(&case.request) && G::is_checkable_by_eye(case);
        quick.extend(self.catching(fault, false, is_basic).next());
        all.extend(&quick);
        all.sort_unstable();
        all.dedup();
        (all, quick)
    }
}

/// Records on the cases which faults they are witnesses of, and which are in the quick tier.
pub fn label<G: Source>(cases: &mut [Case<G>]) {
    let (candidates, faults) = (Candidates::<G>::new(cases), Vec::from_iter(Fault::all::<G>()));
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
        witnesses.into_iter().for_each(|index| cases[index].faults.push(fault.entry::<G>().name.to_owned()));
        quick.extend(quick_witnesses);
    }
    for index in quick {
        let tags = &mut cases[index].tags;
        if let Err(place) = tags.binary_search_by(|tag| tag.as_str().cmp(QUICK)) {
            tags.insert(place, QUICK.to_owned());
        }
    }
}

/// Drafts for each fault that has too few witnesses among `cases`: its own example, then shrunk findings of a
/// campaign against it, each with its images.
pub fn drafts_for_uncaught<G: Source>(cases: &[Case<G>]) -> Vec<Case<G>> {
    const MOST_TRIES: u64 = 100_000;
    let (candidates, faults) = (Candidates::<G>::new(cases), Vec::from_iter(Fault::all::<G>()));
    let hunt = |fault: &Fault| {
        let known: Vec<&Case<G>> =
            candidates.witnesses(*fault).0.into_iter().map(|index| &cases[index]).collect();
        let catching = |request: &G::Request| {
            let why = format!("Guards against a known fault. {}", fault.entry::<G>().summary);
            let draft = G::draft("faults", &["fault"], &why, request.clone());
            let case = completed::<G>(draft, agreed_answer::<G>(request).ok()?);
            (!case.has_tag(SLOW) && catches::<G>(&case, &[*fault], true)).then_some(case)
        };
        let shows = |request: &G::Request| {
            let (right, consulted) = G::faulty_answer(request, &[]);
            consulted.contains(fault) && G::faulty_answer(request, &[*fault]).0 != right
        };
        let found = (0..MOST_TRIES)
            .map(|number| G::fresh(0, number))
            .filter(shows)
            .map(|request| shrink::<G>(request, shows));
        let mut requests =
            [G::example(*fault)].into_iter().chain(found).flat_map(|request| G::images(&request));
        let mut new: Vec<Case<G>> = Vec::new();
        while !suffice::<G>(*fault, &known.iter().copied().chain(&new).collect::<Vec<_>>()) {
            let Some(request) = requests.next() else { break };
            if cases.iter().chain(&new).all(|case| case.request != request) {
                new.extend(catching(&request));
            }
        }
        new
    };
    faults.par_iter().flat_map_iter(hunt).collect()
}
