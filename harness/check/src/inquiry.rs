//! Asking a port more than the run did, to find out what is wrong with it.

use oracle_wire::to_text;
use serde_json::Value;

use crate::game::{Case, Fault, Game};
use crate::hello::Hello;
use crate::judge::{Verdict, judge, skip};
use crate::port::{Breakdown, Port, Symptom};
use crate::terms::Terms;

/// These requests are worth only so many restarts, and a timeout counts as a third of them.
const MOST_RESTARTS: usize = 60;

/// Its answers count towards no case's verdict.
pub struct Inquiry<'p, 'a, G: Game> {
    port: &'p mut dyn Port<G>,
    house_rules: &'a [Fault],
    restarts_left: usize,
    /// Each with its request, as a report gives it.
    pub breakdowns: Vec<String>,
}

impl<'p, 'a, G: Game> Inquiry<'p, 'a, G> {
    pub fn new(port: &'p mut dyn Port<G>, house_rules: &'a [Fault]) -> Inquiry<'p, 'a, G> {
        Inquiry { port, house_rules, restarts_left: MOST_RESTARTS, breakdowns: Vec::new() }
    }

    pub fn hello(&self) -> &Hello<G> {
        self.port.hello()
    }

    pub fn terms(&self) -> Terms<'a> {
        Terms { ordered: self.hello().ordered, house_rules: self.house_rules }
    }

    /// From now on the port is asked nothing.
    pub fn close(&mut self) {
        self.restarts_left = 0;
    }

    /// As it also is after a signal, and once the port has broken down too often.
    pub fn is_closed(&self) -> bool {
        self.restarts_left == 0 || crate::interrupt::requested()
    }

    /// `None` once it is closed.
    pub fn ask(&mut self, case: &Case<G>) -> Option<Verdict<G>> {
        if self.is_closed() {
            return None;
        }
        let verdict = judge(self.port, self.house_rules, case)?;
        if let Some(breakdown) = verdict.failure().and_then(|failure| failure.breakdown()) {
            self.record(case, breakdown);
        }
        Some(verdict)
    }

    /// The answer itself. `None` once it is closed, and if the port cannot be held to the case.
    pub fn answer(&mut self, case: &Case<G>) -> Option<Result<Value, Symptom>> {
        if self.is_closed() || skip(self.hello(), self.house_rules, case).is_some() {
            return None;
        }
        let answer = self.port.ask(case).inspect_err(|breakdown| self.record(case, breakdown));
        Some(answer.map_err(|breakdown| breakdown.symptom))
    }

    fn record(&mut self, case: &Case<G>, Breakdown { symptom, detail, .. }: &Breakdown) {
        let cost = if symptom.costs_a_timeout() { MOST_RESTARTS / 3 } else { 1 };
        self.restarts_left = self.restarts_left.saturating_sub(cost);
        self.breakdowns.push(format!("{symptom} on {}: {detail}", to_text(&case.request)));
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
