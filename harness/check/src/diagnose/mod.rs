//! Naming a port's bugs: finding the catalogued faults that give its very answers.
//!
//! The failures suggest faults. The port is then asked their witnesses, and the cases that tell them from their
//! rivals, until the answers suggest nothing new. A false name is worse than none, so `Diagnoser::is_confirmed` has
//! the last word.

mod diagnoser;
mod model;
mod probes;

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::game::{Case, Fault, Game};
use crate::inquiry::Inquiry;
use crate::interrupt;
use crate::judge::Judged;
use crate::terms::Traced;
use diagnoser::Diagnoser;
use model::{Answered, with, without};
use probes::Probes;
pub(crate) use probes::by_promise;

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
    if judged.iter().all(|one| one.verdict.wrong_answer().is_none()) {
        return Diagnosis { blame: vec![None; judged.len()], ..Diagnosis::default() };
    }
    let traced: Vec<Traced<G>> = judged.iter().map(|one| one.traced(inquiry.terms())).collect();
    let mut answers = Vec::new();
    for (traced, one) in traced.iter().zip(judged) {
        answers.push(Answered::of(traced, &one.verdict));
    }
    let probes = Probes::new(published, inquiry.hello(), inquiry.terms());
    let mut diagnoser = Diagnoser::new(answers.iter().flatten().collect(), &probes);
    let (mut faults, rivals) = diagnoser.search(inquiry);

    while let Some(doubtful) = faults.iter().copied().find(|fault| !diagnoser.is_confirmed(&faults, *fault)) {
        faults = without(&faults, doubtful);
    }
    let mut lookalikes: BTreeMap<Fault, Vec<Fault>> = BTreeMap::new();
    for (fault, rival) in rivals {
        if faults.contains(&fault) && diagnoser.fits_as_well(&faults, &with(&without(&faults, fault), rival))
        {
            lookalikes.entry(fault).or_default().push(rival);
        }
    }
    let blame = answers.par_iter().map(|one| blame(one.as_ref()?, &faults)).collect();
    Diagnosis { faults, blame, lookalikes }
}

/// The fault of the set that gives the port's wrong answer alone, or else the first without which the set does not.
fn blame<G: Game>(one: &Answered<G>, faults: &[Fault]) -> Option<Fault> {
    if one.wrong.is_none() || interrupt::requested() {
        return None;
    }
    let first =
        |is_to_blame: &dyn Fn(Fault) -> bool| faults.iter().copied().find(|fault| is_to_blame(*fault));
    if one.fits(faults) {
        let alone = first(&|fault| faults.len() == 1 || one.fits(&[fault]));
        return alone.or_else(|| first(&|fault| !one.fits(&without(faults, fault))));
    }
    // A fault that hides the end of a game, say, sets the port a search that the right answer never needed.
    if one.traced.explodes(faults) {
        return first(&|fault| {
            one.traced.explodes(&[fault]) || !one.traced.explodes(&without(faults, fault))
        });
    }
    None
}
