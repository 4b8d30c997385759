//! Checking a port that is no process, as a test does.

use anyhow::Result;
use oracle_wire::suite::Selection;
use oracle_wire::to_text;
use serde_json::Value;

use super::run::Plan;
use super::selection::{select, shortfall};
use crate::certify::agreed_answer;
use crate::game::{Case, Fault, Game, Suite};
use crate::hello::Hello;
use crate::judge::{Failure, Verdict, judge, skip};
use crate::known::KnownFailures;
use crate::port::{Function, Port};
use crate::report::Report;
use crate::scorecard::{Scope, cases};
use crate::suites;
use crate::terms::Terms;

/// Runs of the published suite, for ports that give one greeting. The cases that they cannot take are left out.
pub struct InProcess<'a, G: Game> {
    published: &'a Suite<G>,
    selection: &'a Selection,
    probes: cases::Probes<G>,
    /// The cases that are made for the port, and those of the deep tier.
    more: Vec<Case<G>>,
}

impl<'a, G: Game> InProcess<'a, G> {
    /// # Errors
    ///
    /// If our engines do not agree on a case that is made for the port.
    pub fn new(
        hello: &Hello<G>,
        published: &'a Suite<G>,
        selection: &'a Selection,
    ) -> Result<InProcess<'a, G>> {
        let probes = cases::Probes::new(hello, selection);
        let more = [cases::own(&probes, &published.cases)?, suites::deep_for::<G>(selection)?].concat();
        Ok(InProcess { published, selection, more, probes })
    }

    /// # Errors
    ///
    /// If the selection is not valid.
    pub fn report(&self, port: &mut dyn Port<G>, house_rules: &[Fault], scope: &Scope) -> Result<Report<G>> {
        let InProcess { published, selection, probes, more } = self;
        let mut cases = select::<G>(selection, &[&published.cases, more], &&published.cases)?;
        cases.retain(|case| port.hello().skip(&case.request, &case.expect).is_none());
        let (known, shortfall) = (&KnownFailures::default(), shortfall(selection, false));
        let plan = Plan::<G> { cases, probes, shortfall, scope, known, house_rules, fail_fast: false };
        let mut run = plan.run(vec![&mut *port]);
        let mut report = plan.report(&mut run, &&published.cases, port);
        report.conclude(true);
        Ok(report)
    }
}

/// Whether a port can be held to one answer to the request.
pub fn can_judge<G: Game>(hello: &Hello<G>, house_rules: &[Fault], request: &G::Request) -> bool {
    let terms = Terms { ordered: hello.ordered, house_rules };
    hello.skip_op(request).is_none()
        && G::has_no_one_answer(request).is_none()
        && skip(hello, house_rules, &terms.applied::<G>(&G::case(request))).is_none()
}

/// # Errors
///
/// With what is wrong with the answer, or why it cannot be judged.
pub fn judge_request<G: Game>(
    hello: Hello<G>,
    house_rules: &[Fault],
    request: &G::Request,
    answer: Value,
) -> Result<(), String> {
    let case =
        Case::<G>::new(request.clone(), agreed_answer::<G>(request).map_err(|error| error.to_string())?);
    // There is only this one answer, so a follow-up request gets none.
    let answer_to = |asked: &G::Request| if asked == request { answer.clone() } else { Value::Null };
    match judge(&mut Function::new(hello, answer_to), house_rules, &case) {
        Some(Verdict::Passed) => Ok(()),
        Some(Verdict::Failed(failure)) => Err(match *failure {
            Failure::Broke(breakdown) => breakdown.to_string(),
            Failure::Wrong(wrong) => {
                let found = wrong.description;
                let picture = found.position.as_deref().map(G::draw).unwrap_or_default();
                [vec![found.kind.to_string()], picture, found.details, vec![to_text(request)]]
                    .concat()
                    .join("\n")
            }
        }),
        _ => Err(format!("the port cannot be held to {}", to_text(request))),
    }
}
