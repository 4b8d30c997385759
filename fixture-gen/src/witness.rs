//! Choosing cases by what they catch. A *witness* of a fault is a case that records it in `faults`.

use std::sync::OnceLock;

use dicechess_protocol::{Case, Op, Order, Request, compare};
use rayon::prelude::*;

use crate::certify::{agreed_answer, completed};
use crate::draft::draft;
use crate::faulty::{self, Fault, Faults, ShowsFor};
use crate::shrink::{piece_count, shrink};
use crate::symmetry::images;
use crate::{MOST_UNITS, fresh};

/// The tag of the quick tier.
pub const QUICK: &str = "quick";
pub const WITNESSES_PER_FAULT: usize = 3;

/// Whether a port with these faults, held to this order, fails the case.
pub fn catches(case: &Case, faults: Faults, order: Order) -> bool {
    !compare(&case.request, &case.expect, &faulty::answer(&case.request, faults), order).is_empty()
}

/// At most six pieces and twenty listed turns.
pub fn is_checkable_by_eye(case: &Case) -> bool {
    let answers = [&case.expect].into_iter().chain(case.expect.answers.iter().flatten());
    let listed = answers.map(|answer| {
        answer.paths.as_ref().map_or(0, |paths| paths.count())
            + answer.turns.as_ref().map_or(0, |turns| turns.count())
    });
    piece_count(&case.request) <= 6 && listed.sum::<u64>() <= 20 && !case.has_tag("slow")
}

/// Orders cases from the easiest to read to the hardest.
pub fn reading_effort(case: &Case) -> impl Ord + use<> {
    let units = case.request.units(MOST_UNITS).unwrap_or(u64::MAX);
    (!is_checkable_by_eye(case), units.max(1).ilog(8), piece_count(&case.request), units, case.id.clone())
}

/// The tags of the colours that must each have a witness.
pub fn colors_of(fault: Fault) -> &'static [&'static str] {
    match fault.shows_for() {
        ShowsFor::Both => &["white", "black"],
        ShowsFor::White => &["white"],
        ShowsFor::Black => &["black"],
        ShowsFor::Neither => &[],
    }
}

/// Whether these cases, all of which catch the fault, are witnesses enough.
pub fn suffice(fault: Fault, witnesses: &[&Case]) -> bool {
    witnesses.len() >= WITNESSES_PER_FAULT
        && witnesses.iter().any(|case| is_checkable_by_eye(case))
        && colors_of(fault).iter().all(|color| witnesses.iter().any(|case| case.has_tag(color)))
}

/// Cases in the order in which they are preferred as witnesses.
struct Panel<'a> {
    /// Each with its index, and the switches that it consults, found when first needed.
    cases: Vec<(usize, &'a Case, OnceLock<Faults>)>,
}

impl<'a> Panel<'a> {
    fn new(cases: &'a [Case]) -> Panel<'a> {
        let mut cases: Vec<_> =
            cases.iter().enumerate().map(|(index, case)| (index, case, OnceLock::new())).collect();
        cases.retain(|(_, case, _)| !case.has_tag("slow"));
        cases.par_sort_by_cached_key(|(_, case, _)| reading_effort(case));
        Panel { cases }
    }

    fn catching(
        &self,
        fault: Fault,
        order: Order,
        among: impl Fn(&Case) -> bool,
    ) -> impl Iterator<Item = usize> {
        let is_catch = move |(_, case, consulted): &&(usize, &Case, OnceLock<Faults>)| {
            among(case)
                && consulted
                    .get_or_init(|| faulty::answer_traced(&case.request, Faults::NONE).1)
                    .contains(fault)
                && catches(case, fault.into(), order)
        };
        self.cases.iter().filter(is_catch).map(|(index, ..)| *index)
    }

    /// The indices of the fault's witnesses, and of those among them that go into the quick tier.
    fn witnesses(&self, fault: Fault) -> (Vec<usize>, Vec<usize>) {
        let mut all: Vec<usize> =
            self.catching(fault, Order::Canonical, |_| true).take(WITNESSES_PER_FAULT).collect();
        let mut quick: Vec<usize> = all.first().copied().into_iter().collect();
        for color in colors_of(fault) {
            quick.extend(self.catching(fault, Order::Canonical, |case| case.has_tag(color)).next());
        }
        // One that even the least port can be asked, where there is one.
        let is_basic = |case: &Case| {
            matches!(case.request, Request::TurnPaths { budget: None, .. }) && is_checkable_by_eye(case)
        };
        quick.extend(self.catching(fault, Order::Any, is_basic).next());
        all.extend(&quick);
        all.sort_unstable();
        all.dedup();
        (all, quick)
    }
}

/// Records on the cases which faults they are witnesses of, and which are in the quick tier.
pub fn label(cases: &mut [Case]) {
    let panel = Panel::new(cases);
    let chosen: Vec<_> = Fault::ALL.par_iter().map(|fault| panel.witnesses(*fault)).collect();
    let easiest_of = |op: &Op| {
        panel.cases.iter().find(|(_, case, _)| case.request.op() == *op && case.expect.error.is_none())
    };
    let mut quick: Vec<usize> = Op::ALL.iter().filter_map(easiest_of).map(|(index, ..)| *index).collect();

    for case in cases.iter_mut() {
        case.faults.clear();
        case.tags.retain(|tag| tag != QUICK);
    }
    for (fault, (witnesses, quick_witnesses)) in Fault::ALL.iter().zip(chosen) {
        witnesses.into_iter().for_each(|index| cases[index].faults.push(fault.name().to_owned()));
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
pub fn drafts_for_uncaught(cases: &[Case]) -> Vec<Case> {
    const MOST_TRIES: u64 = 100_000;
    let panel = Panel::new(cases);
    let hunt = |fault: &Fault| {
        let known: Vec<&Case> = panel.witnesses(*fault).0.into_iter().map(|index| &cases[index]).collect();
        let catching = |request: &Request| {
            let why = format!("Guards against a known fault. {}", fault.summary());
            let case =
                completed(draft("faults", &["fault"], why, request.clone()), agreed_answer(request).ok()?);
            (!case.has_tag("slow") && catches(&case, (*fault).into(), Order::Canonical)).then_some(case)
        };
        let shows = |request: &Request| {
            let (right, consulted) = faulty::answer_traced(request, Faults::NONE);
            consulted.contains(*fault) && faulty::answer(request, (*fault).into()) != right
        };
        let found = (0..MOST_TRIES)
            .map(|number| fresh::request(0, number))
            .filter(shows)
            .map(|request| shrink(request, shows));
        let mut requests = [fault.example()].into_iter().chain(found).flat_map(|request| images(&request));
        let mut new: Vec<Case> = Vec::new();
        while !suffice(*fault, &known.iter().copied().chain(&new).collect::<Vec<_>>()) {
            let Some(request) = requests.next() else { break };
            if cases.iter().chain(&new).all(|case| case.request != request) {
                new.extend(catching(&request));
            }
        }
        new
    };
    Fault::ALL.par_iter().flat_map_iter(hunt).collect()
}
