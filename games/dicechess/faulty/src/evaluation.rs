//! The ops of sections 7 and 8, and how their answers are assembled (section 10).

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::Fault;
use crate::board::{Board, Side, Square, square_name};
use crate::budget::{Budget, Halt};
use crate::captures::has_king;
use crate::chance::{Valuer, denominator};
use crate::context::Context;
use crate::path::Path;
use crate::position::Position;
use crate::refusal::Refusal;
use crate::rolls::Roll;
use crate::search::{self, Outcome};
use crate::{features, read, write};

pub fn attacker_types(cx: &Context, board: &Board, square: &str, attacker: Side) -> Result<Value, Refusal> {
    let square =
        read::square(square.as_bytes()).ok_or(Refusal::invalid_request("`square` is not a square"))?;
    let mask = features::attacker_types(cx, board, square, attacker);
    Ok(json!({ "mask": mask, "rolls": features::rolls_showing(mask) }))
}

pub fn features(cx: &Context, board: &Board, side: Side) -> Value {
    json!({
        "material": features::material(cx, board, side),
        "passed_pawns": names(features::passed_pawns(cx, board, side)),
        "passed_max_rank": features::passed_max_rank(cx, board, side),
        "hanging": names(features::hanging(cx, board, side)),
    })
}

fn names(squares: Vec<Square>) -> Value {
    squares.into_iter().map(|square| String::from_iter(square_name(square))).collect()
}

pub fn chance(
    cx: &Context,
    position: &Position,
    perspective: Side,
    depth: u64,
    budget: &mut Budget,
) -> Result<Value, Halt> {
    let depth = depth_within(depth, 1..=2)?;
    require_kings(cx, position)?;
    let mut valuer = Valuer { cx, perspective, budget };
    let numerator = if !position.dice.is_empty() && cx.has(Fault::ChanceUsesDfenDice) {
        216 * valuer.decide(&Roll { dice: position.dice, weight: 216 }, position, depth)?.value
    } else {
        valuer.chance(position, depth)?
    };
    Ok(json!({ "numerator": numerator, "denominator": denominator(depth) }))
}

/// Even under a budget, the answer has no `status` or `used`.
pub fn search(
    cx: &Context,
    position: &Position,
    depth: u64,
    candidates: Option<u64>,
    budget: Option<u64>,
) -> Result<Value, Refusal> {
    let depth = depth_within(depth, 1..=3)?;
    if candidates == Some(0) {
        return Err(Refusal::invalid_request("`candidates` is 0"));
    }
    require_kings(cx, position)?;
    let search = || search::search(cx, position, depth, candidates, &mut Budget::new(budget));
    match cx.at_level(depth.into(), search)? {
        Outcome::Pass => outcome(cx, "pass", &[]),
        Outcome::KingCapture(path) => outcome(cx, "king_capture", &[path]),
        Outcome::Fallback(path) => outcome(cx, "fallback", &[path]),
        Outcome::Best { paths, value } => {
            let mut answer = outcome(cx, "best", &paths)?;
            answer["numerator"] = value.into();
            answer["denominator"] = denominator(depth - 1).into();
            Ok(answer)
        }
    }
}

fn outcome(cx: &Context, name: &str, paths: &[Path]) -> Result<Value, Refusal> {
    cx.list_turns(paths.len())?;
    let paths: Value = paths.iter().map(|path| write::path(cx, path.moves())).collect();
    Ok(json!({ "outcome": name, "paths": paths }))
}

fn depth_within(depth: u64, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
    let depth = u32::try_from(depth).ok().filter(|depth| range.contains(depth));
    depth.ok_or(Refusal::invalid_request("`depth` is out of range"))
}

/// Comes before any outcome and any `incomplete`.
fn require_kings(cx: &Context, position: &Position) -> Result<(), Refusal> {
    if has_king(position, position.side)
        && (has_king(position, position.side.opponent()) || cx.has(Fault::GameOverOnlyForMover))
    {
        Ok(())
    } else {
        Err(Refusal::game_over("a side has no king"))
    }
}
