//! Checking a port that is no process, as a test does.

use oracle_wire::to_text;
use serde_json::Value;

use super::run::Plan;
use crate::certify::agreed_answer;
use crate::game::{Case, Fault, Game};
use crate::hello::Hello;
use crate::judge::{Failure, Verdict, judge, skip};
use crate::known::KnownFailures;
use crate::port::{Function, Port};
use crate::report::Report;
use crate::terms::Terms;

/// The failures and their causes. Skips are allowed.
pub fn in_process<G: Game>(
    port: &mut dyn Port<G>,
    cases: Vec<&Case<G>>,
    published: &[Case<G>],
    house_rules: &[Fault],
) -> Report<G> {
    let plan = Plan::<G> { cases, known: &KnownFailures::default(), house_rules, fail_fast: false };
    let run = plan.run(vec![&mut *port]);
    let mut report = plan.report(&run, published, port);
    report.conclude(true);
    report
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
