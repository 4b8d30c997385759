//! A game's known faults, and how a port that has them answers.

use oracle_wire::difference::Difference;
use oracle_wire::fault::{Fault, Row};
use serde_json::Value;

use super::greeting::Skip;
use super::protocol::Protocol;

pub trait Faulty: Protocol {
    fn catalogue() -> &'static [Row];

    fn faults() -> impl Iterator<Item = Fault> {
        (0..Self::catalogue().len()).map(Fault)
    }

    fn fault_named(name: &str) -> Option<Fault> {
        Self::catalogue().iter().position(|row| row.name == name).map(Fault)
    }

    fn row(fault: Fault) -> &'static Row {
        &Self::catalogue()[fault.0]
    }

    fn example(fault: Fault) -> Self::Request {
        serde_json::from_str(Self::row(fault).example).expect("every example is a valid request")
    }

    /// The answer of a port with these faults, and in ascending order the faults whose switches were consulted.
    /// No other fault can change that answer. It may be refused as `too_large`.
    fn faulty_answer(request: &Self::Request, faults: &[Fault]) -> (Value, Vec<Fault>);

    /// That answer, within the limits of `serve --fault`.
    fn served_answer(request: &Self::Request, faults: &[Fault]) -> Value {
        Self::faulty_answer(request, faults).0
    }

    /// The faults under which a port that was last sent `previous` gives that request's answer again.
    fn stale_faults(_previous: &Self::Request, _request: &Self::Request) -> Vec<Fault> {
        Vec::new()
    }

    /// The answer without all that is never compared, so that two answers are alike if these are equal.
    fn normalised(request: &Self::Request, answer: &Value, ordered: bool) -> Value;

    /// For a game that consults its rules to judge an answer in any order: the same, under these house rules.
    fn compare_unordered_under(
        _rules: &[Fault],
        request: &Self::Request,
        expect: &Self::Answer,
        actual: &Value,
    ) -> Vec<Difference> {
        Self::compare(request, expect, actual, false)
    }

    /// Rules out a request whose answer hangs on order only because of these house rules.
    fn skip_unordered_under(_rules: &[Fault], _request: &Self::Request) -> Option<Skip> {
        None
    }
}
