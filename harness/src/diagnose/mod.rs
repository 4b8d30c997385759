//! Naming a port's bugs: finding the catalogued faults that give its very answers.
//!
//! The failures suggest faults. The port is then asked their witnesses, and the cases that tell them from their
//! rivals, until the answers suggest nothing new. A false name is worse than none, so `Diagnoser::is_confirmed` has
//! the last word.

mod model;
mod probes;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use rayon::prelude::*;

use crate::game::{Case, Fault, Game};
use crate::inquiry::Inquiry;
use crate::interrupt;
use crate::judge::{Judged, Verdict};
use crate::terms::Traced;
use model::{Answered, Model, with, without};
pub(crate) use probes::by_promise;
use probes::{CHEAP_UNITS, Probes};

/// How many of the run's failures the search starts from, of each of two sorts: the smallest, and a spread.
const FAILURES_SAMPLED: usize = 80;
const MOST_ROUNDS: usize = 10;
/// For so many failures that no fault explains, every fault that they consult gets a hearing.
const UNEXPLAINED_FOLLOWED: usize = 3;

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The faults that the port is confirmed to have, in ascending order.
    pub faults: Vec<Fault>,
    /// For each case, the fault that explains it, if it failed and one does.
    pub blame: Vec<Option<Fault>>,
    /// For a fault, the others that nothing this port can be asked tells from it.
    pub lookalikes: BTreeMap<Fault, Vec<Fault>>,
}

pub fn diagnose<G: Game>(judged: &[Judged<G>], published: &[Case<G>], inquiry: &mut Inquiry<G>) -> Diagnosis {
    let mut diagnosis = Diagnosis { blame: vec![None; judged.len()], ..Diagnosis::default() };
    if judged.iter().all(|one| one.verdict.wrong_answer().is_none()) {
        return diagnosis;
    }
    let traced: Vec<Traced<G>> = judged.iter().map(|one| one.traced(inquiry.terms())).collect();
    let answers = traced.iter().zip(judged).map(|(traced, one)| answered(traced, &one.verdict));
    let answers: Vec<Option<Answered<G>>> = answers.collect();
    let probes = Probes::new(published, inquiry.hello(), inquiry.terms());
    let mut diagnoser = Diagnoser::new(answers.iter().flatten().collect(), &probes);

    let (mut faults, rivals) = diagnoser.search(inquiry);
    while let Some(doubtful) = faults.iter().copied().find(|fault| !diagnoser.is_confirmed(&faults, *fault)) {
        faults = without(&faults, doubtful);
    }
    for (fault, rival) in rivals.into_iter().filter(|(fault, _)| faults.contains(fault)) {
        if diagnoser.fits_as_well(&faults, &with(&without(&faults, fault), rival)) {
            diagnosis.lookalikes.entry(fault).or_default().push(rival);
        }
    }
    let blame = |one: &Option<Answered<G>>| blame(one.as_ref().filter(|_| !interrupt::requested())?, &faults);
    Diagnosis { blame: answers.par_iter().map(blame).collect(), faults, ..diagnosis }
}

fn answered<'e, 'a, G: Game>(traced: &'e Traced<'a, G>, verdict: &Verdict<G>) -> Option<Answered<'e, 'a, G>> {
    let wrong =
        verdict.wrong_answer().map(|wrong| (wrong.fingerprint.clone(), wrong.description.kind.clone()));
    verdict.is_answered().then_some(Answered { traced, wrong })
}

/// The fault of the set that gives the port's wrong answer alone, or else the first without which the set does not.
fn blame<G: Game>(one: &Answered<G>, faults: &[Fault]) -> Option<Fault> {
    one.wrong.as_ref()?;
    if !one.fits(faults) {
        // A fault that hides a king capture, say, sets the port a search that the right answer never needed.
        let to_blame =
            |fault: &Fault| one.traced.explodes(&[*fault]) || !one.traced.explodes(&without(faults, *fault));
        return one.traced.explodes(faults).then(|| faults.iter().copied().find(to_blame))?;
    }
    let alone = faults.iter().copied().find(|fault| faults.len() == 1 || one.fits(&[*fault]));
    alone.or_else(|| faults.iter().copied().find(|fault| !one.fits(&without(faults, *fault))))
}

struct Diagnoser<'e, 'a, G: Game> {
    probes: &'e Probes<'a, G>,
    /// What the run itself saw, by id.
    seen: HashMap<&'e str, &'e Answered<'e, 'a, G>>,
    /// The cheap part of that.
    cheap: Vec<&'e Answered<'e, 'a, G>>,
    /// What the search works on: a sample of the failures, and the probes.
    evidence: Vec<Answered<'e, 'a, G>>,
    /// The ids of the evidence, and of the probes that got no answer.
    asked: HashSet<&'e str>,
}

impl<'e, 'a, G: Game> Diagnoser<'e, 'a, G> {
    fn new(seen: Vec<&'e Answered<'e, 'a, G>>, probes: &'e Probes<'a, G>) -> Diagnoser<'e, 'a, G> {
        let cost = |one: &&'e Answered<'e, 'a, G>| {
            (G::cost(&one.traced.case.request, G::MOST_UNITS).unwrap_or(u64::MAX), *one)
        };
        let mut by_cost: Vec<_> = seen.par_iter().map(cost).collect();
        by_cost.sort_by_key(|(cost, _)| *cost);
        // If only costly cases fail, the cheapest of those must do.
        let least = by_cost.iter().find(|(_, one)| one.wrong.is_some()).map_or(0, |(cost, _)| *cost);
        by_cost.retain(|(cost, one)| *cost <= least.max(CHEAP_UNITS) || !one.traced.case.faults.is_empty());
        let cheap: Vec<_> = by_cost.into_iter().map(|(_, one)| one).collect();

        let failures: Vec<_> = cheap.iter().copied().filter(|one| one.wrong.is_some()).collect();
        let spread = failures.iter().step_by(failures.len() / FAILURES_SAMPLED + 1);
        let witnesses = failures.iter().filter(|one| !one.traced.case.faults.is_empty());
        let seen = seen.into_iter().map(|one| (one.traced.case.id.as_str(), one)).collect();
        let mut diagnoser = Diagnoser { probes, seen, cheap, evidence: Vec::new(), asked: HashSet::new() };
        for one in failures.iter().take(FAILURES_SAMPLED).chain(spread).chain(witnesses) {
            if diagnoser.asked.insert(&one.traced.case.id) {
                diagnoser.evidence.push(Answered { traced: one.traced, wrong: one.wrong.clone() });
            }
        }
        diagnoser
    }

    /// The faults that fit best, and pairs of one of them and a rival.
    fn search(&mut self, inquiry: &mut Inquiry<G>) -> (Vec<Fault>, BTreeSet<(Fault, Fault)>) {
        let mut faults = Vec::new();
        for _ in 0..MOST_ROUNDS {
            let model = Model::best(&self.evidence, faults);
            let (rivals, known) = (self.rivals(&model), self.evidence.len());
            let probes = self.probes;
            let mut wanted: Vec<&Traced<G>> = Vec::new();
            wanted.par_extend(
                model.faults.par_iter().flat_map_iter(|fault| probes.witnesses(&model.faults, *fault)),
            );
            let tie_breakers =
                |&(fault, rival): &(Fault, Fault)| probes.tie_breakers(&model.faults, fault, rival);
            wanted.par_extend(rivals.par_iter().flat_map_iter(tie_breakers));
            let misfits = model.fits.iter().filter(|fit| !fit.is_exact).take(UNEXPLAINED_FOLLOWED);
            wanted.extend(
                misfits.flat_map(|fit| &fit.consulted).filter_map(|fault| probes.first_witness(*fault)),
            );
            self.ask(wanted, inquiry);
            if self.evidence.len() == known {
                // What the run saw and the model gets wrong may be another fault's doing.
                let is_news = |one: &&&Answered<G>| {
                    !self.asked.contains(&*one.traced.case.id) && !one.fits(&model.faults)
                };
                let news: Vec<_> = self.cheap.par_iter().filter(is_news).map(|one| one.traced).collect();
                self.ask(news.into_iter().take(FAILURES_SAMPLED / 4).collect(), inquiry);
            }
            if self.evidence.len() == known {
                return (model.faults, rivals);
            }
            faults = model.faults;
        }
        let model = Model::best(&self.evidence, faults);
        let rivals = self.rivals(&model);
        (model.faults, rivals)
    }

    /// Adds the port's answers to the evidence. It is not asked what the run has seen.
    fn ask(&mut self, cases: Vec<&'e Traced<'a, G>>, inquiry: &mut Inquiry<G>) {
        for traced in cases {
            if self.asked.insert(&traced.case.id) {
                self.evidence.extend(match self.seen.get(traced.case.id.as_str()) {
                    Some(one)
                        if one.traced.case.expect == traced.case.expect
                            && one.traced.stale == traced.stale =>
                    {
                        Some(Answered { traced, wrong: one.wrong.clone() })
                    }
                    _ => inquiry
                        .ask_after(traced.previous, traced.case)
                        .and_then(|verdict| answered(traced, &verdict)),
                });
            }
        }
    }

    /// A rival of a fault could take its place on one of the first failures that need it.
    fn rivals(&self, model: &Model) -> BTreeSet<(Fault, Fault)> {
        let rivals_of = |&fault: &Fault| {
            let others = without(&model.faults, fault);
            let explained = self
                .evidence
                .iter()
                .zip(&model.fits)
                .filter(|(one, fit)| fit.is_exact && one.wrong.is_some());
            let mut rivals = Vec::new();
            for (one, _) in explained.filter(|(one, _)| !one.fits(&others)).take(8) {
                let consulted =
                    one.traced.outcome(&others).1.into_iter().filter(|other| !model.faults.contains(other));
                rivals.extend(
                    consulted.filter(|other| one.fits(&with(&others, *other))).map(|other| (fault, other)),
                );
            }
            rivals
        };
        model.faults.par_iter().flat_map_iter(rivals_of).collect()
    }

    /// The evidence and the rest of what is cheap, each once.
    fn all(&self) -> impl ParallelIterator<Item = &Answered<'e, 'a, G>> {
        let rest = self.cheap.par_iter().copied().filter(|one| !self.asked.contains(&*one.traced.case.id));
        self.evidence.par_iter().chain(rest).filter(|_| !interrupt::requested())
    }

    fn fits_as_well(&self, faults: &[Fault], rival_faults: &[Fault]) -> bool {
        self.all().all(|one| one.fits(rival_faults) || !one.fits(faults))
    }

    /// Whether the port has this one of the faults, and not merely a bug that overlaps with it.
    fn is_confirmed(&self, faults: &[Fault], fault: Fault) -> bool {
        let answer_to = |case: &Case<G>| self.evidence.iter().find(|one| one.traced.case.id == case.id);
        let witnesses = self.probes.witnesses(faults, fault);
        if witnesses.is_empty()
            || !witnesses.iter().all(|one| answer_to(one.case).is_some_and(|one| one.fits(faults)))
        {
            return false;
        }
        let others = without(faults, fault);
        let prediction = |traced: &Traced<G>| {
            let (wrong, consulted) = traced.consults_any(faults).then(|| traced.outcome(faults))?;
            (consulted.contains(&fault) && wrong != traced.wrong_answer(&others)).then_some(wrong)
        };
        let predictions: Vec<_> = self.all().filter_map(|one| Some((one, prediction(one.traced)?))).collect();
        let is_contradicted = predictions.iter().any(|(one, wrong)| one.wrong.is_none() && wrong.is_some());
        let came_true: Vec<_> =
            predictions.iter().filter(|(one, wrong)| one.fingerprint() == wrong.as_ref()).collect();

        // Failing in the same way where the faults are right is the mark of one wider bug.
        let direct_kind =
            |one: &Answered<G>| Some(one.wrong.clone().filter(|_| G::is_direct(&one.traced.case.request))?.1);
        let kinds: BTreeSet<G::Kind> = came_true.iter().filter_map(|(one, _)| direct_kind(one)).collect();
        let is_wider = self.all().any(|one| {
            direct_kind(one).is_some_and(|kind| kinds.contains(&kind))
                && one.traced.wrong_answer(faults).is_none()
        });
        !is_contradicted
            && !is_wider
            && 3 * came_true.len() >= 2 * predictions.len()
            && !interrupt::requested()
    }
}
