//! Faults that need memory, modelled as a cache of one entry whose key leaves something out.

use serde_json::Value;

use crate::Fault::{self, *};
use crate::Faults;
use crate::rules::Rules;

/// The keys of a request that a cache can forget whole.
const KEYS: [(&str, Fault); 5] = [
    ("rules", CacheForgetsRules),
    ("played", CacheForgetsPlayed),
    ("evaluation", CacheForgetsEvaluation),
    ("depth", CacheForgetsDepth),
    ("seed", CacheForgetsSeed),
];
/// The fault for each field of a BFEN.
const FIELDS: [Fault; 5] =
    [CacheForgetsShape, CacheForgetsSide, CacheForgetsPool, CacheForgetsClock, CacheForgetsPly];

/// The faults under which a port gives the answer of `previous` again, because `request` differs from it only in
/// what their key forgets.
pub fn stale_faults(previous: &Value, request: &Value) -> Faults {
    if previous["op"] != request["op"] {
        return Faults::empty();
    }
    let changes = ["bfen", "rules", "played", "evaluation", "depth", "seed", "revealed", "pieces"]
        .into_iter()
        .filter(|&key| differs(key, &previous[key], &request[key]));
    let fault = only(changes).and_then(|key| match key {
        "bfen" => forgotten_field(previous[key].as_str()?, request[key].as_str()?),
        _ => KEYS.iter().find(|&&(name, _)| name == key).map(|&(_, fault)| fault),
    });
    fault.into_iter().collect()
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// A default that is spelt out is no difference.
fn differs(key: &str, old: &Value, new: &Value) -> bool {
    old != new
        && match key {
            "played" => old.as_str().unwrap_or("") != new.as_str().unwrap_or(""),
            "rules" => Rules::from_json(old) != Rules::from_json(new),
            _ => true,
        }
}

fn forgotten_field(old: &str, new: &str) -> Option<Fault> {
    let (old, new) = (fields(old)?, fields(new)?);
    let index = only((0..FIELDS.len()).filter(|&index| old[index] != new[index]))?;
    (index > 0 || squares(old[0]).eq(squares(new[0]))).then_some(FIELDS[index])
}

fn fields(bfen: &str) -> Option<[&str; 5]> {
    let mut fields = bfen.split_ascii_whitespace();
    let five = [
        fields.next()?,
        fields.next()?,
        fields.next()?,
        fields.next().unwrap_or("0"),
        fields.next().unwrap_or("0"),
    ];
    fields.next().is_none().then_some(five)
}

/// A board's squares in ascending order, which says nothing of its shape.
fn squares(board: &str) -> impl Iterator<Item = u8> {
    board.rsplit('/').flat_map(str::bytes).flat_map(|letter| match letter {
        b'1'..=b'8' => std::iter::repeat_n(b'1', usize::from(letter - b'0')),
        _ => std::iter::repeat_n(letter, 1),
    })
}
