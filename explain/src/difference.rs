//! How a wrong answer differs from the right one.

use std::collections::{HashMap, HashSet};

use dicechess_protocol::{Answer, Difference, Engine, Listing, Op, Order, Request, Status, compare};
use serde_json::Value;

use crate::words::{counted, shortened, some_of};

const TURNS_SHOWN: usize = 4;

/// What is wrong with one answer. Its texts may quote the port.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// The kind of difference, the same for all answers that are wrong in the same way. It quotes nothing.
    pub kind: String,
    /// The section of the specification to read.
    pub section: u8,
    pub details: Vec<String>,
    /// For `shared_budget`, the query that the account is about.
    pub query: usize,
    /// Legal turns that the port left out.
    pub missing: Vec<String>,
    /// Turns of the port's that are not legal.
    pub extra: Vec<String>,
}

fn account_of(kind: impl Into<String>, section: u8, detail: String) -> Account {
    Account { kind: kind.into(), section, details: vec![detail], ..Account::default() }
}

/// `None` if the answer is right. `recount` is the port's answer to the same request under a large budget.
pub fn account(
    request: &Request,
    expect: &Answer,
    actual: &Value,
    order: Order,
    recount: Option<&Value>,
) -> Option<Account> {
    let differences = compare(request, expect, actual, order);
    let query = differences.first()?.query;
    let differences: Vec<Difference> = differences.into_iter().filter(|found| found.query == query).collect();

    // Our own answer has the lists that a fixture gives only as digests.
    let ours = Engine::Optimized.answer(request);
    let whole =
        if compare(request, expect, &ours.to_json(), Order::Canonical).is_empty() { &ours } else { expect };
    let Some(index) = query else {
        return Some(Answers { request, expect: whole, actual, order, recount }.account(&differences));
    };
    let of_query = Answers {
        request: &request.queries()[index],
        expect: &whole.answers.as_ref()?[index],
        actual: &actual["answers"][index],
        order,
        recount: recount.map(|recount| &recount["answers"][index]),
    };
    let mut account = Account { query: index, ..of_query.account(&differences) };
    account.details.insert(0, format!("in query {} of {}:", index + 1, request.queries().len()));
    Some(account)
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
    fn account(&self, differences: &[Difference]) -> Account {
        let rank = |found: &&Difference| {
            ["error", "status", "outcome", "paths", "turns"]
                .iter()
                .position(|key| *key == found.key)
                .unwrap_or(9)
        };
        let first = differences.iter().min_by_key(rank).expect("the answer is wrong");
        let specific = match first.key.as_str() {
            "error" => Some(self.refusal(first)),
            _ if first.expected.is_none() => Some(account_of(
                "an incomplete answer has a result",
                5,
                format!("`{}` must be absent", first.key),
            )),
            "status" => self.status(),
            "used" => self.used(),
            "paths" => self.paths(),
            "turns" => self.turns(),
            "moves" => self.expect.moves.as_ref().and_then(|moves| {
                list_account(moves, &texts(&self.actual["moves"], None)?, "move", Order::Canonical)
            }),
            "dfen" => dfen_account(self.expect.dfen.as_deref(), &self.actual["dfen"]),
            _ => None,
        };
        specific.unwrap_or_else(|| {
            let op = self.request.op();
            let kind = format!(
                "`{}` of `{op}` is {}",
                first.key,
                if first.actual.is_some() { "wrong" } else { "missing" }
            );
            Account {
                kind,
                section: section_of(op),
                details: differences.iter().map(Difference::to_string).collect(),
                ..Account::default()
            }
        })
    }

    fn refusal(&self, difference: &Difference) -> Account {
        let given = difference.actual.as_ref().filter(|code| !code.is_null());
        let message = self.actual["message"]
            .as_str()
            .map_or(String::new(), |text| format!(": {}", shortened(text, 160)));
        let refused =
            given.map(|code| format!("the port refused it as {}{message}", shortened(&code.to_string(), 40)));
        let why = self.expect.message.as_ref().map_or(String::new(), |cause| format!(": {cause}"));
        match (difference.expected.as_ref().and_then(Value::as_str), refused) {
            (Some("invalid_dfen"), None) => account_of(
                "an invalid DFEN is accepted",
                2,
                format!("it must be refused as invalid_dfen{why}"),
            ),
            (Some("illegal_turn"), None) => account_of(
                "an illegal turn is accepted",
                4,
                format!("it must be refused as illegal_turn{why}"),
            ),
            (Some(code), None) => account_of(
                format!("`{code}` is not reported"),
                10,
                format!("it must be refused as {code}{why}"),
            ),
            (Some(code), Some(refused)) => {
                account_of("a refusal has the wrong code", 10, format!("it is {code}, but {refused}"))
            }
            (None, refused) => {
                let (kind, section) = match given.and_then(Value::as_str) {
                    Some("invalid_dfen") => ("a valid DFEN is refused", 2),
                    Some("illegal_turn") => ("a legal turn is refused", 4),
                    _ => ("a valid request is refused", 10),
                };
                account_of(kind, section, refused.unwrap_or_default())
            }
        }
    }

    fn status(&self) -> Option<Account> {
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
                account_of(
                    "a budget runs out too soon",
                    5,
                    format!("incomplete, though {used} units are enough{counted}"),
                )
            }
            (Status::Incomplete, "complete") => {
                let detail = format!(
                    "complete with `used` {}, though a budget of {used} is not enough",
                    brief(&self.actual["used"])
                );
                account_of("a budget lasts too long", 5, detail)
            }
            _ => return None,
        })
    }

    fn used(&self) -> Option<Account> {
        let (right, given) = (i128::from(self.expect.used?), integer(&self.actual["used"])?);
        let kind = if given > right { "too many units are counted" } else { "too few units are counted" };
        Some(account_of(kind, 5, format!("`used` is {given}, not {right}: off by {:+}", given - right)))
    }

    fn paths(&self) -> Option<Account> {
        let right = self.expect.paths.as_ref().and_then(Listing::items)?;
        let is_search = self.request.op() == Op::Search;
        let account = list_account(
            right,
            &texts(&self.actual["paths"], None)?,
            if is_search { "best turn" } else { "turn" },
            self.order,
        )?;
        Some(Account { section: if is_search { 8 } else { account.section }, ..account })
    }

    fn turns(&self) -> Option<Account> {
        let right = self.expect.turns.as_ref().and_then(Listing::items)?;
        let (paths, given) = (
            right.iter().map(|turn| turn.path.clone()).collect::<Vec<_>>(),
            self.actual["turns"].as_array()?,
        );
        if let Some(account) =
            list_account(&paths, &texts(&self.actual["turns"], Some("path"))?, "turn", self.order)
        {
            return Some(account);
        }
        let by_path: HashMap<&str, &Value> =
            given.iter().filter_map(|turn| Some((turn["path"].as_str()?, turn))).collect();
        let mut wrong =
            right.iter().map(|turn| (turn, by_path[turn.path.as_str()])).filter(|(turn, given)| {
                given["dfen"] != turn.dfen.as_str() || given["king_capture"] != turn.king_capture
            });
        let (turn, given) = wrong.next()?;
        let mut account = dfen_account(Some(&turn.dfen), &given["dfen"]).unwrap_or_else(|| {
            let detail = format!(
                "expected {} and `king_capture` {}, got {}",
                turn.dfen,
                turn.king_capture,
                brief(given)
            );
            account_of("a turn's `dfen` or `king_capture` is wrong", 10, detail)
        });
        account.details[0] = format!("after {}, {}", turn.path, account.details[0]);
        account.details.push(format!("{} of {} are wrong", 1 + wrong.count(), counted(right.len(), "turn")));
        Some(account)
    }
}

fn section_of(op: Op) -> u8 {
    match op {
        Op::Parse | Op::PackFlags => 2,
        Op::EndTurn => 3,
        Op::TurnPaths | Op::TurnStates | Op::NextMoves | Op::PlayTurn => 4,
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
    let text = |item: &Value| key.map_or(item, |key| &item[key]).as_str().map(|text| shortened(text, 40));
    list.as_array()?.iter().map(text).collect()
}

/// `None` if the lists are alike. A right list has no repeats.
fn list_account(right: &[String], given: &[String], noun: &str, order: Order) -> Option<Account> {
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
            "the {noun}s are right but reordered: number {} is {}, not {}",
            place + 1,
            given[place],
            right[place]
        );
        return Some(account_of(
            format!("{noun}s are in the wrong order"),
            if noun == "move" { 10 } else { 3 },
            detail,
        ));
    }
    let ways: Vec<&str> = found.iter().map(|(way, _)| *way).collect();
    let mut details = vec![format!("expected {}, got {}", counted(right.len(), noun), given.len())];
    details.extend(
        found.iter().map(|(way, items)| format!("{} {way}: {}", items.len(), some_of(items, TURNS_SHOWN))),
    );
    Some(Account {
        kind: format!("{noun}s are {}", ways.join(" and ")),
        section: 4,
        details,
        query: 0,
        missing,
        extra,
    })
}

/// `None` if they are the same, or the port gave no string.
pub(crate) fn dfen_account(right: Option<&str>, given: &Value) -> Option<Account> {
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
    let described = |index: &usize| {
        format!("the {} field is {}, not {}", FIELDS[*index], field(given, *index), field(right, *index))
    };
    let kind = format!("the {} field of a DFEN is wrong", FIELDS[*differing.first()?]);
    Some(Account {
        kind,
        section: 3,
        details: differing.iter().map(described).collect(),
        ..Account::default()
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const LONE_KING: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K";

    /// The account of our own answer, after an edit.
    fn edited(request: Value, edit: impl FnOnce(&mut Value), recount: Option<Value>) -> Account {
        let request = Request::from_json(&request).unwrap();
        let right = Engine::Reference.answer(&request);
        let mut actual = right.to_json();
        edit(&mut actual);
        account(&request, &right.abridged(), &actual, Order::Canonical, recount.as_ref()).unwrap()
    }

    #[test]
    fn a_digest_is_expanded_into_the_turns_that_differ() {
        let request = json!({"op": "turn_paths", "dfen": "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK"});
        let replace_castling = |answer: &mut Value| {
            let paths = answer["paths"].as_array_mut().unwrap();
            paths.retain(|path| path != "e1g1");
            paths.extend([json!("e1h1"), json!("h1h2 e1e2")]);
        };
        let account = edited(request, replace_castling, None);
        assert_eq!(
            account.details,
            ["expected 105 turns, got 106", "1 missing: e1g1", "1 extra: e1h1", "1 repeated: h1h2 e1e2"]
        );
    }

    #[test]
    fn a_reordering_is_called_only_that() {
        let swap = |answer: &mut Value| answer["paths"].as_array_mut().unwrap().swap(1, 2);
        let account = edited(json!({"op": "turn_paths", "dfen": LONE_KING}), swap, None);
        assert_eq!(account.details, ["the turns are right but reordered: number 2 is e1d2, not e1f1"]);
    }

    #[test]
    fn the_field_of_a_dfen_is_named() {
        let stop_the_clock =
            |answer: &mut Value| answer["turns"][4]["dfen"] = json!("4k3/8/8/8/8/8/5K2/8 b - - 0 1");
        let account = edited(json!({"op": "turn_states", "dfen": LONE_KING}), stop_the_clock, None);
        assert_eq!(
            account.details,
            ["after e1f2, the half-move clock field is `0`, not `1`", "1 of 5 turns are wrong"]
        );
    }

    #[test]
    fn units_are_compared_even_when_the_port_ran_out() {
        let request = json!({"op": "turn_paths", "dfen": LONE_KING, "budget": 11});
        let undercount = edited(request.clone(), |answer| answer["used"] = json!(6), None);
        assert_eq!(undercount.details, ["`used` is 6, not 11: off by -5"]);
        let give_up = |answer: &mut Value| *answer = json!({"status": "incomplete", "used": 11});
        let overcount = edited(request, give_up, Some(json!({"status": "complete", "used": 16})));
        assert_eq!(
            overcount.details,
            ["incomplete, though 11 units are enough; under a large budget it counts 16 (+5)"]
        );
    }

    #[test]
    fn an_answer_of_any_shape_gets_an_account() {
        for key in ["turns", "total", "status", "used", "error"] {
            for junk in [json!(null), json!("x"), json!([1]), json!([{"path": 1}]), json!(1e300), json!({})] {
                let query = json!({"op": "turn_states", "dfen": LONE_KING});
                let request = json!({"op": "shared_budget", "budget": 99, "queries": [query]});
                if key != "error" || !junk.is_null() {
                    assert!(
                        !edited(request, |answer| answer["answers"][0][key] = junk, None).kind.is_empty()
                    );
                }
            }
        }
    }
}
