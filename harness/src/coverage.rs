//! What a run could not have found.

use std::cmp::Reverse;

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use crate::diagnose::by_promise;
use crate::game::{Case, Fault, Game};
use crate::hello::Hello;
use crate::interrupt;
use crate::judge::Judged;
use crate::terms::{Terms, Traced};

/// A fault is put to its witnesses, and to at most so many other cases that consult it, the cheapest first.
const MOST_TRIES: usize = 300;
const MOST_CASES: usize = 2_500;
/// The same, for each op that might be added.
const MOST_CASES_OF_AN_OP: usize = 150;

/// The known faults that the answered cases would have shown. House rules are left out.
#[derive(Serialize, JsonSchema)]
pub struct Coverage {
    pub known_faults: usize,
    pub could_catch: usize,
    /// The names of the others.
    pub untested: Vec<String>,
    /// The op that the port lacks, and whose published cases would show most of those.
    pub best_op: Option<String>,
    /// How many it would show, at least.
    pub best_op_adds: usize,
}

impl Coverage {
    pub(crate) fn of<G: Game>(
        judged: &[Judged<G>],
        published: &[Case<G>],
        hello: &Hello<G>,
        terms: Terms,
    ) -> Coverage {
        let faults: Vec<Fault> =
            Fault::all::<G>().filter(|fault| !terms.house_rules.contains(fault)).collect();
        let answered = judged.iter().filter(|one| one.verdict.is_answered());
        let mut cases = by_promise(answered.map(|one| one.traced(terms)).collect(), G::MOST_UNITS);
        cases.truncate(MOST_CASES);
        let untested = uncaught(&faults, &cases);

        let gain = |op: &'static str| {
            let hello = hello.with_op(op);
            let fits = |case: &Case<G>| {
                G::op(&case.request) == op && hello.skip(&case.request, &case.expect).is_none()
            };
            let mut cases =
                by_promise(Traced::<G>::all(published, terms).filter(|one| fits(one.case)).collect(), 1_000);
            cases.truncate(
                cases.iter().filter(|one| !one.case.faults.is_empty()).count() + MOST_CASES_OF_AN_OP,
            );
            (op, untested.len() - uncaught(&untested, &cases).len())
        };
        let is_lacking = |op: &&str| !untested.is_empty() && !hello.ops.contains(op);
        let gains = G::ops().into_iter().filter(is_lacking).map(gain);
        let best = gains.filter(|(_, adds)| *adds > 0).min_by_key(|(_, adds)| Reverse(*adds));
        Coverage {
            known_faults: faults.len(),
            could_catch: faults.len() - untested.len(),
            untested: untested.iter().map(|fault| fault.entry::<G>().name.to_owned()).collect(),
            best_op: best.map(|(op, _)| op.to_owned()),
            best_op_adds: best.map_or(0, |(_, adds)| adds),
        }
    }
}

fn uncaught<G: Game>(faults: &[Fault], cases: &[Traced<G>]) -> Vec<Fault> {
    let is_caught = |fault: Fault| {
        let own = cases.iter().filter(|one| one.is_witness_of(fault));
        let others = cases.iter().filter(|one| one.consults_any(&[fault])).take(MOST_TRIES);
        own.chain(others).any(|one| interrupt::requested() || one.wrong_answer(&[fault]).is_some())
    };
    faults.par_iter().copied().filter(|fault| !is_caught(*fault)).collect()
}
