//! How a wrong answer differs from the right one.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use dicechess_optimized::{Path, Position};
use dicechess_protocol::{Answer, Difference, Engine, Listing, Op, Order, Request, Status, compare};
use serde_json::Value;

use crate::kind::{Item, Kind, Mismatch};
use crate::legality::ruling;
use crate::special::Special;
use oracle_wire::words::{counted, shortened, some_of};

const TURNS_SHOWN: usize = 4;
/// How many wrong turns are searched for what they have in common.
const TURNS_STUDIED: usize = 100;

pub type Description = oracle_wire::difference::Description<Kind>;

fn described(kind: Mismatch, section: u8, detail: String) -> Description {
    Description::new(kind.into(), section, [detail])
}

/// `None` if the answer is right. `recount` is the port's answer to the same request under a large budget.
pub fn describe(
    request: &Request,
    expect: &Answer,
    actual: &Value,
    order: Order,
    recount: Option<&Value>,
) -> Option<Description> {
    let differences = compare(request, expect, actual, order);
    let query = differences.first()?.query;
    let differences: Vec<Difference> = differences.into_iter().filter(|found| found.query == query).collect();

    // Our own answer has the lists that a fixture gives only as digests.
    let ours = Engine::Optimized.answer(request);
    let whole =
        if compare(request, expect, &ours.to_json(), Order::Canonical).is_empty() { &ours } else { expect };
    let Some(index) = query else {
        return Some(Answers { request, expect: whole, actual, order, recount }.describe(&differences));
    };
    let of_query = Answers {
        request: &request.queries()[index],
        expect: &whole.answers.as_ref()?[index],
        actual: &actual["answers"][index],
        order,
        recount: recount.map(|recount| &recount["answers"][index]),
    };
    let mut found = of_query.describe(&differences);
    found.details.insert(0, format!("in query {} of {}:", index + 1, request.queries().len()));
    Some(found)
}

struct Answers<'a> {
    request: &'a Request,
    expect: &'a Answer,
    actual: &'a Value,
    order: Order,
    recount: Option<&'a Value>,
}

impl Answers<'_> {
    /// Takes the keys in the order in which one difference causes the next.
    fn describe(&self, differences: &[Difference]) -> Description {
        let rank = |found: &&Difference| {
            ["error", "status", "outcome", "paths", "turns", "positions"]
                .iter()
                .position(|key| *key == found.key)
                .unwrap_or(9)
        };
        let first = differences.iter().min_by_key(rank).expect("the answer is wrong");
        let specific = match first.key.as_str() {
            "error" => Some(self.refusal(first)),
            _ if first.expected.is_none() => {
                Some(described(Mismatch::IncompleteHasResult, 5, format!("`{}` must be absent", first.key)))
            }
            "status" => self.status(),
            "used" => self.used(),
            "paths" => self.paths(),
            "turns" => self.turns(),
            "positions" => self.positions(),
            "moves" => self.expect.moves.as_ref().and_then(|moves| {
                list_difference(moves, &texts(&self.actual["moves"], None)?, Item::Move, Order::Canonical)
            }),
            "dfen" => dfen_difference(self.expect.dfen.as_deref(), &self.actual["dfen"]),
            _ => None,
        };
        let found = specific.unwrap_or_else(|| {
            let op = self.request.op();
            let kind = Mismatch::Key { op, key: first.key.clone(), is_missing: first.actual.is_none() };
            let path = |value: &Option<Value>| {
                Vec::from_iter(
                    value
                        .iter()
                        .filter(|_| first.key == "path")
                        .filter_map(Value::as_str)
                        .map(|path| shortened(path, 100)),
                )
            };
            let found =
                Description::new(kind.into(), section_of(op), differences.iter().map(Difference::to_string));
            Description { missing: path(&first.expected), extra: path(&first.actual), ..found }
        });
        Description {
            position: self.position().map(|position| position.to_string()),
            ..self.with_cause(found)
        }
    }

    fn position(&self) -> Option<Position> {
        self.request.dfen()?.parse().ok()
    }

    /// Adds what the turns concerned have in common, and why the first illegal one is illegal.
    fn with_cause(&self, mut found: Description) -> Description {
        let Some(start) = self.position() else { return found };
        let (legal, doubtful) = match (self.request, &found.kind.mismatch) {
            (Request::PlayTurn { path, .. }, _)
            | (
                Request::NextMoves { played: path, .. },
                Mismatch::LegalTurnRefused | Mismatch::IllegalTurnAccepted,
            ) => (Vec::new(), vec![path.clone()]),
            (Request::NextMoves { played, .. }, _) => {
                let continued = |moves: &[String]| {
                    moves.iter().map(|next| format!("{played} {next}").trim().to_owned()).collect()
                };
                (continued(&found.missing), continued(&found.extra))
            }
            (_, Mismatch::WrongItems { item: Item::Turn, .. }) => {
                (found.missing.clone(), found.extra.clone())
            }
            _ => return found,
        };
        let concerned = legal.iter().take(TURNS_STUDIED).chain(doubtful.iter().take(TURNS_STUDIED));
        found.kind.special = Special::common_to(&start, concerned.map(String::as_str));
        let is_accepted = !matches!(found.kind.mismatch, Mismatch::LegalTurnRefused);
        if let Some(path) =
            doubtful.first().and_then(|path| path.parse::<Path>().ok()).filter(|_| is_accepted)
        {
            let ruling = ruling(&start, path.moves());
            found.kind.rule = ruling.broken;
            let turn = if path.moves().is_empty() { "the pass".to_owned() } else { format!("`{path}`") };
            found.details.extend(ruling.reason.map(|reason| format!("{turn} is illegal: {reason}")));
        }
        found
    }

    fn positions(&self) -> Option<Description> {
        let right = self.expect.positions.as_ref().and_then(Listing::items)?;
        let mut found =
            list_difference(right, &texts(&self.actual["positions"], None)?, Item::Position, Order::Any)?;
        let start = self.position()?;
        let mut unreached: HashSet<&String> = found.missing.iter().take(TURNS_STUDIED).collect();
        let mut paths = Vec::new();
        start.visit_turns(|turn| {
            let fields = turn.position().to_string().split(' ').take(3).collect::<Vec<_>>().join(" ");
            paths.extend(unreached.take(&fields).map(|position| (turn.path().to_string(), position.clone())));
            if unreached.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found.kind.special = Special::common_to(&start, paths.iter().map(|(path, _)| path.as_str()));
        found.details.extend(paths.first().map(|(path, position)| format!("`{path}` leads to {position}")));
        Some(found)
    }

    fn refusal(&self, difference: &Difference) -> Description {
        let given = difference.actual.as_ref().filter(|code| !code.is_null());
        let message = self.actual["message"]
            .as_str()
            .map_or(String::new(), |text| format!(": {}", shortened(text, 160)));
        let refused =
            given.map(|code| format!("the port refused it as {}{message}", shortened(&code.to_string(), 40)));
        let why = self.expect.message.as_ref().map_or(String::new(), |cause| format!(": {cause}"));
        match (difference.expected.as_ref().and_then(Value::as_str), refused) {
            (Some("invalid_dfen"), None) => described(
                Mismatch::InvalidDfenAccepted,
                2,
                format!("it must be refused as invalid_dfen{why}"),
            ),
            (Some("illegal_turn"), None) => described(
                Mismatch::IllegalTurnAccepted,
                4,
                format!("it must be refused as illegal_turn{why}"),
            ),
            (Some(code), None) => described(
                Mismatch::NotRefused(code.to_owned()),
                10,
                format!("it must be refused as {code}{why}"),
            ),
            (Some(code), Some(refused)) => {
                described(Mismatch::WrongRefusalCode, 10, format!("it is {code}, but {refused}"))
            }
            (None, refused) => {
                let (kind, section) = match given.and_then(Value::as_str) {
                    Some("invalid_dfen") => (Mismatch::ValidDfenRefused, 2),
                    Some("illegal_turn") => (Mismatch::LegalTurnRefused, 4),
                    _ => (Mismatch::ValidRequestRefused, 10),
                };
                described(kind, section, refused.unwrap_or_default())
            }
        }
    }

    fn status(&self) -> Option<Description> {
        let used = self.expect.used?;
        Some(match (self.expect.status?, self.actual["status"].as_str()?) {
            (Status::Complete, "incomplete") => {
                let counted = match self
                    .recount
                    .filter(|again| again["status"] == "complete")
                    .and_then(|again| integer(&again["used"]))
                {
                    Some(count) if count == i128::from(used) => format!(
                        "; under a large budget it counts {count} too, so it gives up with units to spare"
                    ),
                    Some(count) => {
                        format!("; under a large budget it counts {count} ({:+})", count - i128::from(used))
                    }
                    None if self.recount.is_some() => {
                        "; it does not complete under a large budget either".to_owned()
                    }
                    None => String::new(),
                };
                described(
                    Mismatch::BudgetRunsOutTooSoon,
                    5,
                    format!("incomplete, though {used} units are enough{counted}"),
                )
            }
            (Status::Incomplete, "complete") => {
                let detail = format!(
                    "complete with `used` {}, though a budget of {used} is not enough",
                    brief(&self.actual["used"])
                );
                described(Mismatch::BudgetLastsTooLong, 5, detail)
            }
            _ => return None,
        })
    }

    fn used(&self) -> Option<Description> {
        let (right, given) = (i128::from(self.expect.used?), integer(&self.actual["used"])?);
        let kind = if given > right { Mismatch::TooManyUnits } else { Mismatch::TooFewUnits };
        Some(described(
            kind,
            5,
            format!("`used`: expected {right}, got {given}, which is off by {:+}", given - right),
        ))
    }

    fn paths(&self) -> Option<Description> {
        let right = self.expect.paths.as_ref().and_then(Listing::items)?;
        let is_search = self.request.op() == Op::Search;
        let found = list_difference(
            right,
            &texts(&self.actual["paths"], None)?,
            if is_search { Item::BestTurn } else { Item::Turn },
            self.order,
        )?;
        Some(Description { section: if is_search { 8 } else { found.section }, ..found })
    }

    fn turns(&self) -> Option<Description> {
        let right = self.expect.turns.as_ref().and_then(Listing::items)?;
        let (paths, given) = (
            right.iter().map(|turn| turn.path.clone()).collect::<Vec<_>>(),
            self.actual["turns"].as_array()?,
        );
        if let Some(found) =
            list_difference(&paths, &texts(&self.actual["turns"], Some("path"))?, Item::Turn, self.order)
        {
            return Some(found);
        }
        let by_path: HashMap<&str, &Value> =
            given.iter().filter_map(|turn| Some((turn["path"].as_str()?, turn))).collect();
        let mut wrong =
            right.iter().map(|turn| (turn, by_path[turn.path.as_str()])).filter(|(turn, given)| {
                given["dfen"] != turn.dfen.as_str() || given["king_capture"] != turn.king_capture
            });
        let (turn, given) = wrong.next()?;
        let paths: Vec<&str> =
            [turn].into_iter().chain(wrong.map(|(turn, _)| turn)).map(|turn| turn.path.as_str()).collect();
        let mut found = dfen_difference(Some(&turn.dfen), &given["dfen"]).unwrap_or_else(|| {
            let detail = format!(
                "expected {} and `king_capture` {}, got {}",
                turn.dfen,
                turn.king_capture,
                brief(given)
            );
            described(Mismatch::TurnState, 10, detail)
        });
        found.kind.special = Special::common_to(&self.position()?, paths.iter().copied().take(TURNS_STUDIED));
        found.details[0] = format!("after {}, {}", turn.path, found.details[0]);
        found.details.push(format!("{} of {} are wrong", paths.len(), counted(right.len(), "turn")));
        Some(found)
    }
}

fn section_of(op: Op) -> u8 {
    match op {
        Op::Parse | Op::PackFlags => 2,
        Op::EndTurn => 3,
        Op::TurnPaths | Op::TurnStates | Op::NextMoves | Op::PlayTurn | Op::Successors => 4,
        Op::KingCapturePath | Op::KingCaptureRolls | Op::SharedBudget => 5,
        Op::RollClasses => 6,
        Op::AttackerTypes | Op::Features => 7,
        Op::Chance | Op::Search => 8,
        _ => 10,
    }
}

fn brief(value: &Value) -> String {
    shortened(&value.to_string(), 160)
}

fn integer(value: &Value) -> Option<i128> {
    value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e19).map(|number| number as i128)
}

/// The strings of an array, or those under `key` in its items.
fn texts(list: &Value, key: Option<&str>) -> Option<Vec<String>> {
    let text = |item: &Value| key.map_or(item, |key| &item[key]).as_str().map(|text| shortened(text, 100));
    list.as_array()?.iter().map(text).collect()
}

/// `None` if the lists are alike. A right list has no repeats.
fn list_difference(right: &[String], given: &[String], item: Item, order: Order) -> Option<Description> {
    let noun = item.noun();
    let (in_right, mut in_given) = (right.iter().collect::<HashSet<_>>(), HashSet::new());
    let (first_seen, repeated): (Vec<&String>, Vec<&String>) =
        given.iter().partition(|item| in_given.insert(*item));
    let missing: Vec<String> = right.iter().filter(|item| !in_given.contains(item)).cloned().collect();
    let extra: Vec<String> =
        first_seen.into_iter().filter(|item| !in_right.contains(item)).cloned().collect();
    let repeated: Vec<String> = repeated.into_iter().cloned().collect();

    let found = [("missing", &missing), ("extra", &extra), ("repeated", &repeated)];
    let found: Vec<_> = found.into_iter().filter(|(_, items)| !items.is_empty()).collect();
    if found.is_empty() {
        let place = right
            .iter()
            .zip(given)
            .position(|(right, given)| right != given)
            .filter(|_| order == Order::Canonical)?;
        let detail = format!(
            "the {noun}s are right but reordered: at number {}, expected {}, got {}",
            place + 1,
            right[place],
            given[place]
        );
        return Some(described(Mismatch::Reordered(item), if item == Item::Move { 10 } else { 3 }, detail));
    }
    let mut details = vec![format!("expected {}, got {}", counted(right.len(), noun), given.len())];
    for (way, items) in found {
        let named =
            Vec::from_iter(items.iter().map(|item| if item.is_empty() { "an empty text" } else { item }));
        details.push(format!("{} {way}: {}", items.len(), some_of(&named, TURNS_SHOWN)));
    }
    let kind = Mismatch::WrongItems {
        item,
        missing: !missing.is_empty(),
        extra: !extra.is_empty(),
        repeated: !repeated.is_empty(),
    };
    Some(Description { missing, extra, ..Description::new(kind.into(), 4, details) })
}

/// `None` if they are the same, or the port gave no string.
pub fn dfen_difference(right: Option<&str>, given: &Value) -> Option<Description> {
    const FIELDS: [&str; 8] =
        ["board", "side", "castling", "en-passant", "half-move clock", "full-move number", "dice", "eighth"];
    let (right, given) = (right?, given.as_str()?);
    let field = |dfen: &str, index| {
        dfen.splitn(FIELDS.len(), ' ')
            .nth(index)
            .map_or("absent".to_owned(), |text| format!("`{}`", shortened(text, 80)))
    };
    let differing: Vec<usize> =
        (0..FIELDS.len()).filter(|index| field(right, *index) != field(given, *index)).collect();
    let in_words = |index: &usize| {
        format!(
            "the {} field is {}, and should be {}",
            FIELDS[*index],
            field(given, *index),
            field(right, *index)
        )
    };
    Some(Description::new(
        Mismatch::DfenField(FIELDS[*differing.first()?]).into(),
        3,
        differing.iter().map(in_words),
    ))
}
