//! A game as requests, and their right answers.

use oracle_wire::difference::{Difference, differences, same_value};
use oracle_wire::{Message, Request, line, suite, to_json};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub type Case<G> = suite::Case<<G as Protocol>::Request, <G as Protocol>::Answer>;
pub type Suite<G> = suite::Suite<<G as Protocol>::Request, <G as Protocol>::Answer>;

/// One of a game's two engines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Reference,
    Optimized,
}

/// What a command line needs in order to mean this game.
pub fn game_flag<G: Protocol>() -> String {
    G::Request::GAME.map_or(String::new(), |name| format!(" --game {name}"))
}

pub trait Protocol: Clone + 'static {
    /// The value of `--game`.
    const NAME: &'static str;
    const TITLE: &'static str;
    /// The tags that follow from a request and its answer.
    const COMPUTED_TAGS: &'static [&'static str] = &[];
    /// No request that the harness makes up may [cost](Protocol::cost) more.
    const MOST_UNITS: u64 = u64::MAX;

    type Request: Request;
    type Answer: Message;

    /// In the order of the specification, `hello` included.
    fn ops() -> Vec<&'static str>;

    fn op(request: &Self::Request) -> &'static str;

    /// The names and texts of the published suite's files.
    fn published_files() -> Vec<(&'static str, &'static str)>;

    /// The same for the cases that only the deep tier has.
    fn deep_files() -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// With whole lists.
    fn answer(engine: Engine, request: &Self::Request) -> Self::Answer;

    /// The request with the optimized engine's answer.
    fn case(request: &Self::Request) -> Case<Self> {
        Case::<Self>::new(request.clone(), Self::answer(Engine::Optimized, request))
    }

    /// The reply to one line of input; `None` for a blank one.
    fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Self::Request) -> A) -> Option<String> {
        let refusal =
            |error: serde_json::Error| json!({ "error": "invalid_request", "message": error.to_string() });
        line::reply_to(line, |json| Self::Request::deserialize(json).map_err(refusal), answer)
    }

    /// The code and the message of an answer that is a refusal.
    fn refusal(answer: &Self::Answer) -> Option<(String, String)> {
        let json = to_json(answer);
        Some((json["error"].as_str()?.to_owned(), json["message"].as_str().unwrap_or_default().to_owned()))
    }

    /// Why right implementations may answer this request differently, if they may.
    fn has_no_one_answer(_request: &Self::Request) -> Option<&'static str> {
        None
    }

    /// The answer as a fixture states it.
    fn abridged(answer: Self::Answer) -> Self::Answer {
        answer
    }

    /// For one of [`Protocol::COMPUTED_TAGS`].
    fn has_tag(_tag: &str, _request: &Self::Request, _answer: &Self::Answer) -> bool {
        false
    }

    /// None means that the answer is right.
    fn compare(
        _request: &Self::Request,
        expect: &Self::Answer,
        actual: &Value,
        _ordered: bool,
    ) -> Vec<Difference> {
        differences(&to_json(expect), actual, |_, wanted, given| same_value(wanted, given))
    }

    /// Whether a port without order is held to a part of the expectation that one with order is not.
    fn has_unordered_part(_request: &Self::Request, _expect: &Self::Answer) -> bool {
        false
    }

    /// The work that a plain implementation does for the request, or `None` if that is more than `cap`.
    fn cost(_request: &Self::Request, _cap: u64) -> Option<u64> {
        Some(0)
    }
}
