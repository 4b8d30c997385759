//! Putting one case to a port.

use oracle_wire::difference::Description;
use oracle_wire::to_text;
use serde_json::Value;

use crate::game::{Case, Fault, Game, Skip};
use crate::hello::Hello;
use crate::interrupt;
use crate::port::{Breakdown, Port, Symptom};
use crate::terminal::one_line;
use crate::terms::{Terms, Traced};

/// How many missing items are kept, and how many extra ones.
const ITEMS_KEPT: usize = 100;

pub enum Verdict<G: Game> {
    Passed,
    Failed(Box<Failure<G>>),
    Skipped(Skip),
}

#[derive(Clone)]
pub enum Failure<G: Game> {
    Wrong(WrongAnswer<G>),
    Broke(Breakdown),
}

/// What is kept of a wrong answer. The answer itself may be huge.
#[derive(Clone)]
pub struct WrongAnswer<G: Game> {
    pub fingerprint: String,
    /// The keys that are wrong.
    pub keys: Vec<String>,
    /// With the port's control characters spelt out.
    pub description: Description<G::Kind>,
    /// For each thing that is wrong, the rules whose breach could cause it. Neither list is empty.
    pub suspects: Vec<Vec<&'static str>>,
    /// What was due, under the house rules.
    pub expect: G::Answer,
    /// How the port took the follow-up request, if that went wrong.
    pub later_breakdown: Option<Breakdown>,
}

/// A case, and what became of it.
pub struct Judged<'a, G: Game> {
    pub case: &'a Case<G>,
    /// The request that the same process was sent just before.
    pub previous: Option<G::Request>,
    pub verdict: Verdict<G>,
    pub listing: Listing,
    /// The same for the cases that one process of the port was sent.
    pub process: (usize, u64),
}

/// What a list of known failures says of a case's verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Unlisted,
    /// It fails as listed.
    Excused,
    /// It is listed, and passes, is skipped or fails in another way.
    Changed,
}

impl<G: Game> Judged<'_, G> {
    pub fn traced<'t>(&'t self, terms: Terms<'t>) -> Traced<'t, G> {
        Traced::new(self.case, self.previous.as_ref(), terms)
    }

    /// A failure that the list of known ones does not excuse.
    pub fn new_failure(&self) -> Option<&Failure<G>> {
        self.verdict.failure().filter(|_| self.listing != Listing::Excused)
    }
}

impl<G: Game> Verdict<G> {
    pub fn failure(&self) -> Option<&Failure<G>> {
        match self {
            Verdict::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn wrong_answer(&self) -> Option<&WrongAnswer<G>> {
        self.failure()?.wrong_answer()
    }

    /// Whether the port gave an answer, right or wrong.
    pub fn is_answered(&self) -> bool {
        matches!(self, Verdict::Passed) || self.wrong_answer().is_some()
    }
}

impl<G: Game> Failure<G> {
    pub fn wrong_answer(&self) -> Option<&WrongAnswer<G>> {
        match self {
            Failure::Wrong(wrong) => Some(wrong),
            Failure::Broke(_) => None,
        }
    }

    /// On the case itself or on its follow-up.
    pub fn breakdown(&self) -> Option<&Breakdown> {
        match self {
            Failure::Wrong(wrong) => wrong.later_breakdown.as_ref(),
            Failure::Broke(breakdown) => Some(breakdown),
        }
    }

    pub fn symptom(&self) -> Option<Symptom> {
        self.breakdown().map(|breakdown| breakdown.symptom)
    }
}

/// Why a port cannot be held to a case to which the house rules have been applied, if it cannot.
pub fn skip<G: Game>(hello: &Hello<G>, house_rules: &[Fault], case: &Case<G>) -> Option<Skip> {
    let by_hello = hello.skip(&case.request, &case.expect);
    if by_hello.is_some() || house_rules.is_empty() {
        return by_hello;
    }
    if G::refusal(&case.expect).is_some_and(|(code, _)| code == "too_large") {
        return Some(Skip::TooLarge);
    }
    G::skip_unordered_under(house_rules, &case.request).filter(|_| !hello.ordered)
}

/// `None` if a signal came, which cuts an exchange short.
pub fn judge<G: Game>(port: &mut dyn Port<G>, house_rules: &[Fault], case: &Case<G>) -> Option<Verdict<G>> {
    let terms = Terms { ordered: port.hello().ordered, house_rules };
    // Applying house rules is costly, and an undeclared op is skipped whatever they say.
    if let Some(skip) = port.hello().skip_op(&case.request) {
        return Some(Verdict::Skipped(skip));
    }
    let case = terms.applied::<G>(case);
    if let Some(skip) = skip(port.hello(), house_rules, &case) {
        return Some(Verdict::Skipped(skip));
    }
    let verdict = match port.ask(&case) {
        Ok(answer) => match wrong_answer(port, terms, &case, &answer) {
            Some(wrong) => Verdict::Failed(Box::new(Failure::Wrong(wrong))),
            None => Verdict::Passed,
        },
        Err(breakdown) => Verdict::Failed(Box::new(Failure::Broke(breakdown))),
    };
    if interrupt::requested() { None } else { Some(verdict) }
}

pub fn wrong_answer<G: Game>(
    port: &mut dyn Port<G>,
    terms: Terms,
    case: &Case<G>,
    answer: &Value,
) -> Option<WrongAnswer<G>> {
    let differences = terms.compare::<G>(case, answer);
    if differences.is_empty() {
        return None;
    }
    let (mut more, mut later_breakdown) = (None, None);
    if let Some(request) = G::follow_up(&case.request, &differences) {
        match port.ask(&Case::<G>::new(request.clone(), case.expect.clone())) {
            Ok(answer) => more = Some(answer).filter(Value::is_object),
            Err(breakdown) => {
                let detail = format!("{}, when asked {}", breakdown.detail, to_text(&request));
                later_breakdown = Some(Breakdown { detail, ..breakdown });
            }
        }
    }
    let keys = differences.into_iter().map(|found| found.key).collect();
    let mut description = G::describe(case, answer, terms.ordered, more.as_ref());
    for texts in [&mut description.details, &mut description.missing, &mut description.extra] {
        *texts = texts.iter().take(ITEMS_KEPT).map(|text| one_line(text)).collect();
    }
    let fingerprint = terms.fingerprint::<G>(&case.request, answer);
    Some(WrongAnswer {
        fingerprint,
        keys,
        description,
        suspects: G::suspects(case, answer),
        expect: G::abridged(case.expect.clone()),
        later_breakdown,
    })
}
