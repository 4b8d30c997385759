//! Finding the known faults that give a port's very answers to the cases of one rule. A false name is worse than
//! none, so a fault must be wrong nowhere that the port is right, and must account for all of a habit or none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::Value;

use crate::game::{Case, Fact, Fault, Game};
use crate::inquiry::Inquiry;
use crate::interrupt;
use crate::terms::{Terms, Traced};

/// Every fault of the rule is tried on so many wrong answers of each habit.
const TRIED_PER_HABIT: usize = 6;
/// Costlier cases say no more than cheap ones, and some faults multiply their cost.
pub const CHEAP_UNITS: u64 = 3_000;
/// How many cases a fault must answer as the port does, where so many can be found among so many.
const WITNESSES: usize = 6;
const MOST_SEARCHED: usize = 2_000;

/// Something that the port was seen to answer.
pub struct Seen<'a, G: Game> {
    pub what: What<'a, G>,
    /// What the port does, if it is wrong here.
    pub habit: Option<String>,
}

pub enum What<'a, G: Game> {
    /// With the port's value, unless that is right.
    Part(&'a Fact<G>, Option<&'a Value>),
    /// With the fingerprint of the answer, unless that is right.
    Whole(Traced<'a, G>, Option<String>),
}

impl<G: Game> Seen<'_, G> {
    pub fn is_part(&self) -> bool {
        matches!(self.what, What::Part(..))
    }

    /// Whether a port with these faults would have answered the same.
    pub fn fits(&self, terms: Terms, faults: &[Fault]) -> bool {
        match &self.what {
            What::Whole(traced, given) => traced.wrong_answer(faults) == *given,
            What::Part(fact, given) => {
                let (answer, consulted) = terms.answer::<G>(&fact.request, faults);
                if !faults.iter().any(|fault| consulted.contains(fault)) {
                    return given.is_none();
                }
                let predicted = G::look(fact, &answer);
                match given {
                    Some(given) => predicted.as_ref() == Some(given),
                    None => {
                        predicted.is_none()
                            || predicted == G::look(fact, &terms.answer::<G>(&fact.request, &[]).0)
                    }
                }
            }
        }
    }
}

/// One fault, or several that nothing tells apart, and the indices of what it accounts for.
pub struct Name {
    pub faults: Vec<Fault>,
    pub explains: Vec<usize>,
}

pub struct Namer<'n, 's, 'p, 'a, G: Game> {
    pub rule: &'static str,
    /// Whether the rule is only the likeliest of several, since no probe is wrong. A fault of any rule may then fit.
    pub is_a_guess: bool,
    pub seen: &'n [Seen<'s, G>],
    /// The probes of every rule that the port has right, which can refute a fault of several rules.
    pub right: &'n [(&'static str, Seen<'s, G>)],
    /// The faults that any rule has shown.
    pub known: &'n [Fault],
    /// If another rule is broken, a whole answer may be right by chance.
    pub is_alone: bool,
    pub published: &'n [Case<G>],
    pub inquiry: &'n mut Inquiry<'p, 'a, G>,
}

/// A fault, with how the port answered its witnesses: each with the fingerprint, if it was wrong.
type Trial<'a, G> = (Fault, Vec<(Traced<'a, G>, Option<String>)>);

impl<'n, 's, 'a: 'n, G: Game> Namer<'n, 's, '_, 'a, G> {
    pub fn names(&mut self) -> Vec<Name> {
        let (seen, terms) = (self.seen, self.inquiry.terms());
        let is_open =
            |at: &usize, faults: &[Fault]| seen[*at].habit.is_some() && !seen[*at].fits(terms, faults);
        // A fault of several rules is named under each.
        let mut faults =
            Vec::from_iter(self.known.iter().copied().filter(|fault| !self.is_of_the_rule(*fault)));
        let mut open: Vec<usize> =
            (0..seen.len()).into_par_iter().filter(|at| is_open(at, &faults)).collect();
        let mut names: Vec<Name> = Vec::new();
        while !open.is_empty() && !interrupt::requested() {
            let Some(best) = self.best(&open, &faults, &names) else { break };
            faults.push(best[0]);
            let explains;
            (open, explains) = open.into_par_iter().partition(|at| is_open(at, &faults));
            names.push(Name { faults: best, explains });
        }
        // Failing in the same way where the faults are right is the mark of one wider bug.
        let is_wider = |name: &Name| {
            let has_parts = name.explains.iter().any(|at| seen[*at].is_part());
            let missed = open.iter().map(|at| &seen[*at]).filter(|missed| match &missed.what {
                What::Part(..) => true,
                What::Whole(traced, _) => {
                    // A count or a value may be spoilt by another rule, if one is broken.
                    let is_its_own = self.is_alone || G::is_direct(&traced.case.request);
                    !has_parts && is_its_own && traced.wrong_answer(&faults).is_none()
                }
            });
            missed.into_iter().any(|missed| name.explains.iter().any(|at| seen[*at].habit == missed.habit))
        };
        names.retain(|name| !is_wider(name));
        names
    }

    fn is_of_the_rule(&self, fault: Fault) -> bool {
        G::row(fault).is_stateful || G::row(fault).rules.contains(&self.rule)
    }

    /// The faults that, added to `faults`, give most of the open answers and are not refuted.
    fn best(&mut self, open: &[usize], faults: &[Fault], names: &[Name]) -> Option<Vec<Fault>> {
        let (seen, terms) = (self.seen, self.inquiry.terms());
        let with = |fault: Fault| [faults, &[fault]].concat();
        let mut by_habit: BTreeMap<_, Vec<&Seen<G>>> = BTreeMap::new();
        for one in open.iter().map(|at| &seen[*at]) {
            by_habit.entry((one.is_part(), &one.habit)).or_default().push(one);
        }
        let spread = |alike: Vec<&'n Seen<'s, G>>| {
            Vec::from_iter(alike.iter().copied().step_by(alike.len().div_ceil(TRIED_PER_HABIT)))
        };
        let sample: Vec<&Seen<G>> = by_habit.into_values().flat_map(spread).collect();
        let is_candidate = |fault: &Fault| {
            let is_named = names.iter().any(|name| name.faults.contains(fault));
            (self.is_of_the_rule(*fault) || (self.is_a_guess && !faults.contains(fault)))
                && !is_named
                && !terms.house_rules.contains(fault)
        };
        let worth = |fault: Fault| {
            let mended = sample.iter().filter(|one| one.fits(terms, &with(fault)));
            let (parts, wholes): (Vec<&&Seen<G>>, Vec<_>) = mended.partition(|one| one.is_part());
            ((parts.len(), if parts.is_empty() { wholes.len() } else { 0 }), fault)
        };
        let mut ranked: Vec<_> =
            Vec::from_iter(G::faults().filter(is_candidate)).into_par_iter().map(worth).collect();
        ranked.retain(|(worth, _)| *worth > (0, 0));
        ranked.sort_by_key(|(worth, _)| Reverse(*worth));

        for tied in ranked.chunk_by(|one, next| one.0 == next.0) {
            let has_parts = tied[0].0.0 > 0;
            let is_refuted = |fault: Fault| {
                let weighed = seen.par_iter().filter(|one| one.is_part() || !has_parts);
                let elsewhere = self
                    .right
                    .par_iter()
                    .filter(|(other, _)| *other != self.rule && G::row(fault).rules.contains(other));
                weighed
                    .chain(elsewhere.map(|(_, one)| one))
                    .any(|one| !one.fits(terms, &with(fault)) && one.fits(terms, faults))
            };
            let standing: Vec<Fault> =
                tied.iter().map(|(_, fault)| *fault).filter(|fault| !is_refuted(*fault)).collect();
            let wants_more = !has_parts || standing.len() > 1;
            let mut trials: Vec<Trial<G>> =
                standing.into_iter().map(|fault| (fault, self.witnesses(fault, wants_more))).collect();
            trials.retain(|(fault, witnesses)| self.is_confirmed(&with(*fault), witnesses, has_parts));
            let fitted = |fault: Fault| {
                let witnesses = trials.iter().flat_map(|(_, witnesses)| witnesses);
                let on_witnesses =
                    witnesses.filter(|(traced, given)| traced.wrong_answer(&with(fault)) == *given);
                (open.iter().filter(|at| seen[**at].fits(terms, &with(fault))).count(), on_witnesses.count())
            };
            // Of two that fit alike, the one that claims less is taken.
            let score = |fault: Fault| {
                (trials.len() > 1).then(|| (fitted(fault), Reverse(G::row(fault).rules.len().max(1))))
            };
            let scores = Vec::from_iter(trials.iter().map(|(fault, _)| (score(*fault), *fault)));
            if let Some(most) = scores.iter().map(|(score, _)| *score).max() {
                return Some(
                    scores.into_iter().filter(|(score, _)| *score == most).map(|(_, fault)| fault).collect(),
                );
            }
        }
        None
    }

    /// A fault that no probe shows has only whole answers to speak for it, so more is asked of those.
    fn is_confirmed(
        &self,
        faults: &[Fault],
        witnesses: &[(Traced<G>, Option<String>)],
        has_parts: bool,
    ) -> bool {
        let mut predictions =
            Vec::from_iter(witnesses.iter().map(|(traced, given)| (traced.wrong_answer(faults), given)));
        predictions.retain(|(predicted, _)| predicted.is_some());
        let is_refuted = predictions.iter().any(|(_, given)| given.is_none());
        let came_true = predictions.iter().filter(|(predicted, given)| predicted == *given).count();
        if has_parts {
            !(is_refuted && self.is_alone)
        } else {
            !is_refuted && came_true > 0 && 3 * came_true >= 2 * predictions.len()
        }
    }

    /// The port's answers to the published cases that are there to catch the fault. With `wants_more`, others
    /// that catch it are added if the port can take few of those.
    fn witnesses(&mut self, fault: Fault, wants_more: bool) -> Vec<(Traced<'n, G>, Option<String>)> {
        let (hello, terms, row) = (self.inquiry.hello(), self.inquiry.terms(), G::row(fault));
        let can_be_sent = |one: &Traced<G>| hello.skip(&one.case.request, &one.case.expect).is_none();
        let all = || Traced::<G>::all(self.published, terms, row.is_stateful);
        let mut found = Vec::from_iter(all().filter(|one| one.is_witness_of(fault) && can_be_sent(one)));
        if wants_more && !row.is_stateful {
            let ops = Vec::from_iter(found.iter().map(|one| G::op(&one.case.request)));
            let others = all().filter(|one| {
                (ops.is_empty() || ops.contains(&G::op(&one.case.request)))
                    && !one.is_witness_of(fault)
                    && can_be_sent(one)
            });
            let cheap =
                others.take(MOST_SEARCHED).filter(|one| G::cost(&one.case.request, CHEAP_UNITS).is_some());
            let lacking = WITNESSES.saturating_sub(found.len());
            found.extend(cheap.filter(|one| one.wrong_answer(&[fault]).is_some()).take(lacking));
        }
        let mut answered = Vec::new();
        for traced in found {
            if let Some(verdict) =
                self.inquiry.ask_after(traced.previous, traced.case).filter(|verdict| verdict.is_answered())
            {
                answered.push((traced, verdict.wrong_answer().map(|wrong| wrong.fingerprint.clone())));
            }
        }
        answered
    }
}
