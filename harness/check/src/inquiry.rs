//! Asking a port more than the run did, to find out what is wrong with it.

use oracle_wire::to_text;

use crate::game::{Case, Fault, Game};
use crate::hello::Hello;
use crate::judge::{Verdict, judge};
use crate::port::{BreakdownStreak, Port};
use crate::terms::Terms;

/// Its answers count towards no verdict.
pub struct Inquiry<'p, 'a, G: Game> {
    port: &'p mut dyn Port<G>,
    house_rules: &'a [Fault],
    /// Never reset, since these requests are not worth many restarts.
    streak: BreakdownStreak,
    /// Each with its request, as a report gives it.
    pub breakdowns: Vec<String>,
}

impl<'p, 'a, G: Game> Inquiry<'p, 'a, G> {
    pub fn new(port: &'p mut dyn Port<G>, house_rules: &'a [Fault]) -> Inquiry<'p, 'a, G> {
        Inquiry { port, house_rules, streak: BreakdownStreak::default(), breakdowns: Vec::new() }
    }

    pub fn hello(&self) -> &Hello<G> {
        self.port.hello()
    }

    pub fn terms(&self) -> Terms<'a> {
        Terms { ordered: self.hello().ordered, house_rules: self.house_rules }
    }

    /// `None` after a signal, or once the port has broken down too often.
    pub fn ask(&mut self, case: &Case<G>) -> Option<Verdict<G>> {
        if self.streak.is_too_long() || crate::interrupt::requested() {
            return None;
        }
        let verdict = judge(self.port, self.house_rules, case)?;
        if let Some(breakdown) = verdict.failure().and_then(|failure| failure.breakdown()) {
            self.streak.record(Some(breakdown.symptom));
            self.breakdowns.push(format!(
                "{} on {}: {}",
                breakdown.symptom,
                to_text(&case.request),
                breakdown.detail
            ));
        }
        Some(verdict)
    }

    pub fn ask_after(&mut self, previous: Option<&G::Request>, case: &Case<G>) -> Option<Verdict<G>> {
        if let Some(request) = previous
            && !self.ask(&G::case(request))?.is_answered()
        {
            return None;
        }
        self.ask(case)
    }

    /// The verdict on `case` of a fresh process that is first sent `earlier`.
    pub fn ask_afresh(&mut self, earlier: &[&Case<G>], case: &Case<G>) -> Option<Verdict<G>> {
        self.port.restart();
        for before in earlier {
            self.ask(before)?;
        }
        self.ask(case)
    }
}
