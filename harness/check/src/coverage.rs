//! What a run could not have found.

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use crate::game::{Case, Fault, Game};
use crate::hello::Hello;
use crate::interrupt;
use crate::judge::Judged;
use crate::terms::{Terms, Traced, by_promise};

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
    /// The op that the port lacks, and whose cases in the suite would show most of those.
    pub best_op: Option<String>,
    /// How many it would show, at least.
    pub best_op_adds: usize,
}

impl Coverage {
    pub(crate) fn of<G: Game>(
        judged: &[Judged<G>],
        suite: &[Case<G>],
        hello: &Hello<G>,
        terms: Terms,
    ) -> Coverage {
        let faults: Vec<Fault> = G::faults().filter(|fault| !terms.house_rules.contains(fault)).collect();
        let answered = judged.iter().filter(|one| one.verdict.is_answered());
        let mut cases = by_promise(answered.map(|one| one.traced(terms)).collect(), G::MOST_UNITS);
        cases.truncate(MOST_CASES);
        let untested = uncaught(&faults, &cases);

        let (mut best_op, mut best_op_adds) = (None, 0);
        for op in G::ops() {
            if untested.is_empty() || hello.ops.contains(&op) || G::NEVER_ADVISED.contains(&op) {
                continue;
            }
            let adds = untested.len() - uncaught(&untested, &cases_of(op, suite, hello, terms)).len();
            if adds > best_op_adds {
                (best_op, best_op_adds) = (Some(op.to_owned()), adds);
            }
        }
        Coverage {
            known_faults: faults.len(),
            could_catch: faults.len() - untested.len(),
            untested: untested.iter().map(|fault| G::row(*fault).name.to_owned()).collect(),
            best_op,
            best_op_adds,
        }
    }
}

/// The most promising of a suite's cases that a port could be sent if it had this op too.
fn cases_of<'a, G: Game>(
    op: &'static str,
    suite: &'a [Case<G>],
    hello: &Hello<G>,
    terms: Terms<'a>,
) -> Vec<Traced<'a, G>> {
    const MOST_UNITS: u64 = 1_000;
    let hello = hello.with_op(op);
    let fits =
        |case: &Case<G>| G::op(&case.request) == op && hello.skip(&case.request, &case.expect).is_none();
    let mut cases =
        by_promise(Traced::<G>::all(suite, terms, true).filter(|one| fits(one.case)).collect(), MOST_UNITS);
    let witnesses = cases.iter().filter(|one| one.is_witness()).count();
    cases.truncate(witnesses + MOST_CASES_OF_AN_OP);
    cases
}

fn uncaught<G: Game>(faults: &[Fault], cases: &[Traced<G>]) -> Vec<Fault> {
    let is_caught = |fault: Fault| {
        let own = cases.iter().filter(|one| one.is_witness_of(fault));
        let others = cases.iter().filter(|one| one.consults_any(&[fault])).take(MOST_TRIES);
        own.chain(others).any(|one| interrupt::requested() || one.wrong_answer(&[fault]).is_some())
    };
    faults.par_iter().copied().filter(|fault| !is_caught(*fault)).collect()
}
