//! Judging a port's answer.

use oracle_wire::difference::{Difference, differences, refusal_code, same_value};
use oracle_wire::digest::hash_lines;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::listing::{Item, Listing, lines};
use crate::order::is_legal_capture;
use crate::{Answer, Op, Order, Request, Status};

/// The ways in which `actual` is not a right answer to `request`. None means that it is right.
///
/// Only the keys of `expect` are compared, except that an unexpected refusal is wrong, and so is an
/// incomplete answer that has a result. With [`Order::Any`], first ask [`Order::hides`] whether
/// the case can be judged.
pub fn compare(request: &Request, expect: &Answer, actual: &Value, order: Order) -> Vec<Difference> {
    let expected = expect.to_json();
    let mut differences = differences(&expected, actual, |key, wanted, given| match key {
        "paths" => same_listing(expect.paths.as_ref(), given, order),
        "turns" => same_listing(expect.turns.as_ref(), given, order),
        "positions" => same_positions(expect.positions.clone(), given),
        "path" if order == Order::Any && wanted.is_string() => is_legal_capture(request, given),
        "answers" => given.as_array().map(Vec::len) == wanted.as_array().map(Vec::len),
        _ => same_value(wanted, given),
    });
    let is_wrongly_refused = refusal_code(actual) != refusal_code(&expected);
    if expect.status == Some(Status::Incomplete) && !is_wrongly_refused {
        let leaked = result_keys(request.op()).iter().filter(|key| actual.get(key).is_some());
        differences.extend(leaked.map(|key| Difference::at(key, &expected, actual)));
    }
    if is_wrongly_refused {
        return differences;
    }

    if let (Some(expects), Some(answers)) = (&expect.answers, actual["answers"].as_array()) {
        for (index, ((query, expect), answer)) in
            request.queries().iter().zip(expects).zip(answers).enumerate()
        {
            let within = compare(query, expect, answer, order);
            differences.extend(within.into_iter().map(|found| Difference { query: Some(index), ..found }));
        }
    }
    differences
}

/// The keys that an incomplete answer to this op must not have.
fn result_keys(op: Op) -> &'static [&'static str] {
    match op {
        Op::TurnPaths => &["paths"],
        Op::TurnStates => &["turns", "total", "stopped_early"],
        Op::KingCapturePath => &["path"],
        Op::KingCaptureRolls => &["rolls"],
        Op::Chance => &["numerator", "denominator"],
        _ => &[],
    }
}

/// In any order. The expected positions are distinct, so a repeat is wrong.
fn same_positions(mut wanted: Option<Listing<String>>, given: &Value) -> bool {
    if let Some(Listing::Digest(digest)) = &mut wanted {
        digest.sha256_sorted.get_or_insert_with(|| digest.sha256.clone());
    }
    same_listing(wanted.as_ref(), given, Order::Any)
}

fn same_listing<T: Item + DeserializeOwned>(
    wanted: Option<&Listing<T>>,
    given: &Value,
    order: Order,
) -> bool {
    let (Some(wanted), Some(given)) = (wanted, given.as_array()) else { return false };
    // Serde would read a turn from an array of its three values, which the protocol does not allow.
    let read = |item: &Value| if item.is_array() { None } else { T::deserialize(item).ok() };
    let Some(given) = given.iter().map(read).collect::<Option<Vec<T>>>() else { return false };
    if wanted.count() != given.len() as u64 {
        return false;
    }
    let arranged = |items| {
        let mut lines = lines(items);
        if order == Order::Any {
            lines.sort_unstable();
        }
        lines
    };
    match (wanted, order) {
        (Listing::Items(items), _) => arranged(items) == arranged(&given),
        (Listing::Digest(digest), Order::Canonical) => digest.sha256 == hash_lines(arranged(&given)),
        (Listing::Digest(digest), Order::Any) => digest.sha256_sorted == Some(hash_lines(arranged(&given))),
    }
}
