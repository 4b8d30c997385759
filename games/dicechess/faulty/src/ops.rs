//! Dispatch, and the ops that take no budget (section 10).

use std::collections::{BTreeSet, HashSet};

use dicechess_protocol::Request;
use serde_json::{Value, json};

use crate::Fault;
use crate::board::Side;
use crate::context::Context;
use crate::path::{Move, Path};
use crate::perft::perft;
use crate::play::end_turn;
use crate::position::Position;
use crate::queries::side;
use crate::refusal::Refusal;
use crate::rolls::{Roll, roll_classes};
use crate::turns::{playable_turns, position_after};
use crate::{evaluation, queries, read, write};

const OPS: [&str; 17] = [
    "parse",
    "pack_flags",
    "end_turn",
    "turn_paths",
    "turn_states",
    "next_moves",
    "play_turn",
    "king_capture_path",
    "king_capture_rolls",
    "shared_budget",
    "roll_classes",
    "perft",
    "attacker_types",
    "features",
    "chance",
    "search",
    "successors",
];

pub fn answer(cx: &Context, request: &Request) -> Result<Value, Refusal> {
    match request {
        Request::Hello => Ok(hello()),
        Request::Parse { dfen } => Ok(json!({ "dfen": write::dfen(cx, &read::dfen(cx, dfen)?) })),
        Request::PackFlags { dfen } => {
            Ok(json!({ "flags": write::packed_flags(cx, &read::dfen(cx, dfen)?) }))
        }
        Request::EndTurn { dfen } => {
            Ok(json!({ "dfen": write::dfen(cx, &end_turn(cx, &read::dfen(cx, dfen)?)) }))
        }
        Request::TurnPaths { .. }
        | Request::TurnStates { .. }
        | Request::KingCapturePath { .. }
        | Request::KingCaptureRolls { .. }
        | Request::Chance { .. } => queries::single(cx, request),
        Request::SharedBudget { budget, queries } => queries::shared_budget(cx, *budget, queries),
        Request::NextMoves { dfen, played } => next_moves(cx, &read::dfen(cx, dfen)?, played),
        Request::PlayTurn { dfen, path } => play_turn(cx, &read::dfen(cx, dfen)?, path),
        Request::Successors { dfen, .. } => successors(cx, &read::dfen(cx, dfen)?),
        Request::RollClasses { dfen } => Ok(classes(cx, &read::dfen(cx, dfen)?)),
        Request::Perft { dfen, depth } => Ok(json!({ "nodes": perft(cx, &read::dfen(cx, dfen)?, *depth)? })),
        Request::AttackerTypes { dfen, square, attacker } => {
            evaluation::attacker_types(cx, &read::dfen(cx, dfen)?.board, square, side(*attacker))
        }
        Request::Features { dfen, color } => {
            Ok(evaluation::features(cx, &read::dfen(cx, dfen)?.board, side(*color)))
        }
        Request::Search { dfen, depth, candidates, budget } => {
            evaluation::search(cx, &read::dfen(cx, dfen)?, *depth, *candidates, *budget)
        }
        _ => Err(Refusal::unsupported("this op is not implemented")),
    }
}

fn hello() -> Value {
    json!({ "protocol": 1, "name": "dicechess-faulty", "ops": OPS, "ordered": true, "budgets": true })
}

fn successors(cx: &Context, position: &Position) -> Result<Value, Refusal> {
    let turns = playable_turns(cx, position)?;
    if turns.iter().any(|turn| turn.captures_king) {
        return Ok(json!({ "king_capture": true }));
    }
    cx.list_positions(turns.len())?;
    let written = |turn| {
        let dfen = write::dfen(cx, &position_after(cx, position, turn));
        dfen.split(' ').take(3).collect::<Vec<_>>().join(" ")
    };
    Ok(json!({ "king_capture": false, "positions": turns.iter().map(written).collect::<BTreeSet<_>>() }))
}

fn next_moves(cx: &Context, position: &Position, played: &str) -> Result<Value, Refusal> {
    let turns = playable_turns(cx, position)?;
    let played = words(played);
    let rests: Vec<&[Move]> = turns.iter().filter_map(|turn| rest_of(cx, turn, &played)).collect();
    if rests.is_empty() && !cx.has(Fault::NextMovesNeverRefuses) {
        return Err(Refusal::illegal_turn("`played` begins no legal turn"));
    }
    let is_over = !played.is_empty() && !rests.is_empty() && rests.iter().all(|rest| rest.is_empty());
    if is_over && cx.has(Fault::NextMovesRefusesWholeTurn) {
        return Err(Refusal::illegal_turn("the turn is over"));
    }
    let mut next: Vec<Move> = rests.iter().filter_map(|rest| rest.first().copied()).collect();
    // Only saves writing each move many times over; `moves` is made distinct below.
    next.dedup();
    let mut moves: Vec<String> = next.into_iter().map(|next| write::path(cx, &[next])).collect();
    let mut seen = HashSet::new();
    moves.retain(|next| seen.insert(next.clone()));
    if !moves.is_sorted() && !cx.has(Fault::NextMovesUnsorted) {
        moves.sort();
    }
    Ok(json!({ "moves": moves }))
}

fn play_turn(cx: &Context, position: &Position, path: &str) -> Result<Value, Refusal> {
    let turns = playable_turns(cx, position)?;
    let path = words(path);
    let turn = turns.iter().find(|turn| rest_of(cx, turn, &path).is_some_and(<[Move]>::is_empty));
    let turn = turn.copied().or_else(|| unfinished_turn(cx, &turns, &path));
    let turn = turn.ok_or(Refusal::illegal_turn("`path` is not a legal turn"))?;
    let dfen = write::dfen(cx, &position_after(cx, position, &turn));
    Ok(json!({ "dfen": dfen, "king_capture": turn.captures_king }))
}

/// None is legal.
fn unfinished_turn(cx: &Context, turns: &[Path], words: &[&str]) -> Option<Path> {
    let begun = turns.iter().find(|turn| rest_of(cx, turn, words).is_some())?;
    let fault = if words.is_empty() { Fault::EmptyListIsPass } else { Fault::UnfinishedTurnAccepted };
    cx.has(fault).then(|| begun.cut_to(words.len()))
}

/// A stray space leaves an empty word, which no micro-move matches.
fn words(path: &str) -> Vec<&str> {
    if path.is_empty() { Vec::new() } else { path.split(' ').collect() }
}

/// What remains of a turn that begins with these words.
fn rest_of<'a>(cx: &Context, turn: &'a Path, words: &[&str]) -> Option<&'a [Move]> {
    let (beginning, rest) = turn.moves().split_at_checked(words.len())?;
    beginning.iter().zip(words).all(|(&played, word)| write::uci(cx, played).eq(word.chars())).then_some(rest)
}

fn classes(cx: &Context, position: &Position) -> Value {
    let class = |class: Roll| json!({ "dice": write::dice(class.dice, Side::White), "weight": class.weight });
    json!({ "classes": roll_classes(cx, position).into_iter().map(class).collect::<Value>() })
}
