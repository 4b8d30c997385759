//! What is wrong with an answer, in the game's terms.

use std::collections::BTreeSet;

use banqi_optimized::{self as engine, Action, Ending, Position, Recorded};
use banqi_protocol::{Answer, Engine, ErrorCode, Game, Request, compare};
use oracle_wire::difference::{Description, Difference, refusal_code};
use oracle_wire::words::{shortened, some_of};
use serde_json::{Value, json};

use crate::ending::{outcome, why_ended};
use crate::legality::{Class, Illegal, Rule, class, why_illegal};

/// A way of being wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Kind {
    #[strum(to_string = "a key is missing or of the wrong type")]
    Malformed,
    #[strum(to_string = "a valid position is refused")]
    RefusesPosition,
    #[strum(to_string = "a legal action is refused")]
    RefusesAction,
    #[strum(to_string = "a request is refused wrongly")]
    WrongRefusal,
    #[strum(to_string = "an invalid position is accepted")]
    AcceptsPosition,
    #[strum(to_string = "an action is accepted {0}")]
    AcceptsAction(Rule),
    #[strum(to_string = "a game that has ended is searched")]
    SearchesEndedGame,
    #[strum(to_string = "an action is listed {0}")]
    ExtraAction(Rule),
    #[strum(to_string = "a {0} is missing")]
    MissingAction(Class),
    #[strum(to_string = "there is no action, though the game goes on")]
    NoActions,
    #[strum(to_string = "an action is listed twice")]
    RepeatedAction,
    #[strum(to_string = "the actions are out of order")]
    Order,
    #[strum(to_string = "a position's {0} is wrong")]
    Field(&'static str),
    #[strum(to_string = "a game that goes on is called over")]
    EndsEarly,
    #[strum(to_string = "the outcome of {0} is wrong")]
    Outcome(&'static str),
    #[strum(to_string = "the perft count is wrong")]
    Perft,
    #[strum(to_string = "the evaluation is wrong")]
    Evaluation,
    #[strum(to_string = "a value is wrong")]
    Value,
    #[strum(to_string = "a value is not a fraction in lowest terms")]
    Fraction,
    #[strum(to_string = "the test position is wrong")]
    TestPosition,
    #[strum(to_string = "the state array is wrong in {0}")]
    State(&'static str),
    #[strum(to_string = "an answer is not the one that the house rules or the file expect")]
    Unspecified,
}

type Found = Description<Kind>;

/// For an answer that is wrong. `expect` may follow from house rules, and then the specification's reasons are
/// not given.
pub fn describe(request: &Request, expect: &Answer, actual: &Value, ordered: bool) -> Found {
    let reached = request.game().map(furthest);
    let (game, refused) = reached.flatten().unzip();
    let is_specified = compare(expect, &Engine::Optimized.answer(request).to_json(), true).is_empty();
    let wanted = expect.to_json();
    let key = compare(expect, actual, ordered).into_iter().next().unwrap_or_default();
    let plain = Difference::at(&key, &wanted, actual).to_string();
    let (wanted, given) = (&wanted[&key], &actual[&key]);

    let found = match (key.as_str(), &game) {
        ("error", _) => Some(refusal(request, expect, actual, refused.flatten())),
        ("actions", Some(game)) => given.as_array().map(|given| {
            let text = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            listing(
                game,
                expect.actions.as_deref().unwrap_or_default(),
                &Vec::from_iter(given.iter().map(text)),
            )
        }),
        ("scores", Some(game)) => scores(game, wanted, given),
        ("value", _) => Some(value(request.depth() == Some(0), "the value", wanted, given)),
        ("outcome", Some(game)) => given.is_string().then(|| ending(game, &plain)),
        ("bfen", _) => given.as_str().map(|given| bfen(request, wanted.as_str().unwrap_or_default(), given)),
        ("nodes", _) => given.is_number().then(|| Found::new(Kind::Perft, 5, [plain.clone()])),
        ("state", _) => state(wanted, given),
        _ => None,
    };
    let mut found = found.unwrap_or_else(|| Found::new(Kind::Malformed, 8, [plain.clone()]));
    if !is_specified {
        (found.kind, found.details) = (Kind::Unspecified, vec![plain]);
    }
    found.position = game.map(|game| game.position().to_string()).or_else(|| position(request));
    found
}

/// The position that the request is about, or that before its first illegal action, if its BFEN is valid.
pub fn position(request: &Request) -> Option<String> {
    match request.game() {
        Some(game) => Some(furthest(game)?.0.position().to_string()),
        None => Some(request.bfen()?.parse::<Position>().ok()?.to_string()),
    }
}

/// The game up to its first illegal action, and why that is illegal.
fn furthest(asked: &Game) -> Option<(engine::Game, Option<Illegal>)> {
    let mut game = engine::Game::new(asked.bfen.parse().ok()?, asked.rules.unwrap_or_default().into());
    for (word, number) in asked.words().zip(1..) {
        let recorded = word.parse::<Recorded>().ok();
        if recorded.is_none_or(|recorded| game.play(recorded).is_err()) {
            let Illegal { rule, reason } =
                recorded.and_then(|one| why_illegal(&game, one.into())).unwrap_or_else(unwritten);
            let reason = format!("action {number}, `{}`, is illegal: {reason}", shortened(word, 20));
            return Some((game, Some(Illegal { rule, reason })));
        }
    }
    Some((game, None))
}

fn unwritten() -> Illegal {
    Illegal { rule: Rule::Notation, reason: "it is not written as section 3 says".to_owned() }
}

fn refusal(request: &Request, expect: &Answer, actual: &Value, illegal: Option<Illegal>) -> Found {
    let Some(code) = refusal_code(actual) else {
        let must = format!("it must be refused as {}", json!(expect.error));
        let message = Engine::Optimized.answer(request).message;
        return match (expect.error, illegal) {
            (Some(ErrorCode::IllegalAction), Some(Illegal { rule, reason })) => {
                Found::new(Kind::AcceptsAction(rule), section_of(rule), [must, reason])
            }
            (Some(ErrorCode::InvalidBfen), _) => {
                Found::new(Kind::AcceptsPosition, 2, [must].into_iter().chain(message))
            }
            (Some(ErrorCode::GameOver), _) => {
                Found::new(Kind::SearchesEndedGame, 8, [must].into_iter().chain(message))
            }
            _ => Found::new(Kind::WrongRefusal, 8, [must]),
        };
    };
    let said = actual["message"].as_str().map_or(String::new(), |text| format!(": {}", shortened(text, 200)));
    let due = expect.error.map_or("an answer".to_owned(), |error| json!(error).to_string());
    let details = [format!("expected {due}, got the refusal {}{said}", shortened(&code.to_string(), 40))];
    match (expect.error, code.as_str()) {
        (None, Some("invalid_bfen")) => Found::new(Kind::RefusesPosition, 2, details),
        (None, Some("illegal_action")) => Found::new(Kind::RefusesAction, 3, details),
        _ => Found::new(Kind::WrongRefusal, 8, details),
    }
}

fn section_of(rule: Rule) -> u8 {
    if rule == Rule::GameOver { 4 } else { 3 }
}

fn listing(game: &engine::Game, wanted: &[String], given: &[String]) -> Found {
    let lacking = |all: &[String], other: &[String]| {
        let other: BTreeSet<&String> = other.iter().collect();
        Vec::from_iter(all.iter().filter(|action| !other.contains(action)).cloned())
    };
    let (missing, extra) = (lacking(wanted, given), lacking(given, wanted));
    let listed = |label: &str, actions: &[String]| {
        (!actions.is_empty()).then(|| format!("{label}: {}", some_of(actions, 8)))
    };
    let mut details: Vec<String> =
        listed("missing", &missing).into_iter().chain(listed("extra", &extra)).collect();
    let (kind, section) = if let Some(first) = extra.first() {
        let why = first.parse::<Action>().ok().and_then(|action| why_illegal(game, action.into()));
        let Illegal { rule, reason } = why.unwrap_or_else(unwritten);
        details.push(format!("`{}` is illegal: {reason}", shortened(first, 20)));
        (Kind::ExtraAction(rule), section_of(rule))
    } else if given.is_empty() && missing.len() > 1 {
        (Kind::NoActions, 4)
    } else if let Some(first) = missing.first() {
        (
            first
                .parse()
                .map_or(Kind::Malformed, |action| Kind::MissingAction(class(game.position(), action))),
            3,
        )
    } else {
        details.push(format!("expected {}, got {}", some_of(wanted, 12), some_of(given, 12)));
        (if given.len() == wanted.len() { Kind::Order } else { Kind::RepeatedAction }, 3)
    };
    Found { missing, extra, ..Found::new(kind, section, details) }
}

fn scores(game: &engine::Game, wanted: &Value, given: &Value) -> Option<Found> {
    let (wanted, given) = (wanted.as_object()?, given.as_object()?);
    let (due, listed) = (Vec::from_iter(wanted.keys().cloned()), Vec::from_iter(given.keys().cloned()));
    if due.len() != listed.len() || due.iter().any(|action| !given.contains_key(action)) {
        return Some(listing(game, &due, &listed));
    }
    let is_wrong = |(action, score): &(&String, &Value)| {
        let alone = serde_json::from_value(json!({ "value": score })).unwrap_or_default();
        !compare(&alone, &json!({ "value": given[*action] }), true).is_empty()
    };
    let wrong: Vec<_> = wanted.iter().filter(is_wrong).collect();
    let (action, score) = wrong.first()?;
    let mut found = value(false, &format!("the score of {action}"), score, &given[*action]);
    found.details.push(format!("{} of the {} scores differ", wrong.len(), wanted.len()));
    Some(found)
}

fn value(is_evaluation: bool, what: &str, wanted: &Value, given: &Value) -> Found {
    let number =
        |score: &Value| serde_json::from_value::<banqi_protocol::Score>(score.clone()).ok()?.to_f64();
    let about = number(wanted).map_or(String::new(), |number| format!(" (about {number:.3})"));
    let details = [format!("{what}: expected {wanted}{about}, got {}", shortened(&given.to_string(), 60))];
    match (number(given), given) {
        (Some(_), _) => Found::new(if is_evaluation { Kind::Evaluation } else { Kind::Value }, 5, details),
        (None, Value::String(_)) => {
            let advice =
                r#"write a string as "-7" or "31/10"; a port with floating point answers with a JSON number"#;
            Found::new(Kind::Fraction, 8, details.into_iter().chain([advice.to_owned()]))
        }
        (None, _) => Found::new(Kind::Malformed, 8, details),
    }
}

fn ending(game: &engine::Game, plain: &str) -> Found {
    let kind = match game.ending() {
        None => Kind::EndsEarly,
        Some(Ending::PlyLimit) => Kind::Outcome("a game at its limit of plies"),
        Some(Ending::Clock) => Kind::Outcome("a game whose clock has run out"),
        Some(Ending::Repetition) => Kind::Outcome("a repetition"),
        Some(Ending::Eliminated(_)) => Kind::Outcome("an elimination"),
        Some(_) => Kind::Outcome("a game whose mover has no action"),
    };
    let why = why_ended(game)
        .unwrap_or_else(|| format!("the game is {}: no step of section 4 applies", outcome(game)));
    Found::new(kind, 4, [plain.to_owned(), why])
}

fn bfen(request: &Request, wanted: &str, given: &str) -> Found {
    let details = [format!("expected {wanted}"), format!("got      {}", shortened(given, 200))];
    let (mut due, mut own) = (wanted.split(' '), given.split(' '));
    let field = ["board", "side", "pool", "clock", "ply"].into_iter().find(|_| due.next() != own.next());
    let kind = Kind::Field(field.unwrap_or("number of fields"));
    let is_respelt = given.parse::<Position>().is_ok_and(|position| position.to_string() == wanted);
    match request {
        Request::TestPosition { .. } if !is_respelt => Found::new(Kind::TestPosition, 6, details),
        Request::Play { .. } if !is_respelt => Found::new(kind, 3, details),
        _ => Found::new(kind, 2, details),
    }
}

fn state(wanted: &Value, given: &Value) -> Option<Found> {
    let (wanted, given) = (wanted.as_array()?, given.as_array()?);
    if given.len() != wanted.len() {
        let details = [format!("expected {} integers, got {}", wanted.len(), given.len())];
        return Some(Found::new(Kind::State("its length"), 6, details));
    }
    let wrong: Vec<usize> =
        (0..wanted.len()).filter(|at| wanted[*at].as_f64() != given[*at].as_f64()).collect();
    let region = match wrong.first()? {
        0..32 => "the squares",
        32..36 => "the player, the counters or the number of squares",
        36..50 => "the pool",
        50..64 => "the captured pieces",
        _ => "the players' colours",
    };
    let at = |index: &usize| {
        format!(
            "index {index}: expected {}, got {}",
            wanted[*index],
            shortened(&given[*index].to_string(), 20)
        )
    };
    Some(Found::new(Kind::State(region), 6, wrong.iter().take(4).map(at)))
}
