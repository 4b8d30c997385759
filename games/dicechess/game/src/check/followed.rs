//! The children of a count or a value.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use dicechess_optimized::{Color, Dice, Position, Roll};
use dicechess_protocol::{self as protocol, Engine, Request};
use oracle_harness::{Declared, Followed};
use oracle_wire::words::{counted, some_of};
use serde_json::Value;

use super::protocol::DiceChess;

const TERMS_SHOWN: usize = 12;

/// One step down: what leads there, how many times it counts, and the request.
type Child = (String, u64, Request);

fn side_of(position: &Position) -> protocol::Color {
    if position.side_to_move() == Color::White { protocol::Color::White } else { protocol::Color::Black }
}

/// The turns that do not capture the king, with the positions after them, or else the pass.
fn turns(position: &Position) -> Vec<(String, Position)> {
    let mut turns = Vec::new();
    let summary = position.visit_turns(|turn| {
        turns.extend(turn.next_position().map(|next| (turn.path().to_string(), next)));
        ControlFlow::Continue(())
    });
    if summary.total() == 0 { vec![("the pass".to_owned(), position.end_turn())] } else { turns }
}

fn rolling(dice: Dice) -> String {
    if dice.is_empty() { "no usable die".to_owned() } else { dice.to_string() }
}

fn children(request: &Request) -> Vec<Child> {
    let Some(position) =
        request.dfen().and_then(|dfen| dfen.parse::<Position>().ok()).filter(|_| request.budget().is_none())
    else {
        return Vec::new();
    };
    let rolls = |position: Position, ask: &dyn Fn(String) -> Request| {
        let child = |roll: &Roll| {
            (
                format!("rolling {}", roll.dice()),
                roll.weight().into(),
                ask(position.with_dice(roll.dice()).to_string()),
            )
        };
        Roll::ALL.iter().map(child).collect()
    };
    let chance = |(turn, next): (String, Position), perspective, depth| {
        (
            format!("after {turn}"),
            1,
            Request::Chance { dfen: next.to_string(), perspective, depth, budget: None },
        )
    };
    match *request {
        Request::Perft { depth, .. } if position.dice().is_empty() => {
            rolls(position, &|dfen| Request::Perft { dfen, depth })
        }
        Request::Perft { depth: depth @ 2.., .. } => {
            let child = |(turn, next): (String, Position)| {
                (format!("after {turn}"), 1, Request::Perft { dfen: next.to_string(), depth: depth - 1 })
            };
            turns(&position).into_iter().map(child).collect()
        }
        Request::KingCaptureRolls { defender, .. } => {
            let attacker = if defender == protocol::Color::White { Color::Black } else { Color::White };
            rolls(position.with_side(attacker), &|dfen| Request::KingCapturePath { dfen, budget: None })
        }
        Request::Search { depth: depth @ 2.., candidates, .. }
            if position.king_capture_path().is_none() && position.count_turns() > 0 =>
        {
            let mut kept = turns(&position);
            kept.sort_by_cached_key(|(_, next)| {
                Reverse(next.material(position.side_to_move()).clamp(-10_000, 10_000))
            });
            kept.truncate(candidates.map_or(usize::MAX, |kept| kept as usize));
            kept.into_iter().map(|turn| chance(turn, side_of(&position), depth - 1)).collect()
        }
        // No op values a roll for the side that is not to move, so the children are a level further down.
        Request::Chance { perspective, depth, .. } => {
            let mut children = Vec::new();
            for class in position.roll_classes() {
                let (rolled, step) =
                    (position.with_dice(class.dice()), format!("rolling {}", rolling(class.dice())));
                children.push((
                    step.clone(),
                    1,
                    Request::Search { dfen: rolled.to_string(), depth: 1, candidates: None, budget: None },
                ));
                if depth > 1 && rolled.king_capture_path().is_none() {
                    let below = turns(&rolled).into_iter().map(|turn| chance(turn, perspective, depth - 1));
                    children.extend(
                        below.map(|(turn, count, request)| (format!("{step}; {turn}"), count, request)),
                    );
                }
            }
            children
        }
        _ => Vec::new(),
    }
}

/// The value of each roll class for the perspective, times 216 for each level below.
fn class_values(position: &Position, perspective: protocol::Color, depth: u64) -> Vec<String> {
    let (is_own, scale) = (side_of(position) == perspective, 216_i64.pow(depth as u32 - 1));
    let color = if is_own { position.side_to_move() } else { !position.side_to_move() };
    let below = |(_, next): (String, Position)| match depth {
        1 => Some(next.material(color).clamp(-10_000, 10_000)),
        _ => {
            Engine::Optimized
                .answer(&Request::Chance {
                    dfen: next.to_string(),
                    perspective,
                    depth: depth - 1,
                    budget: None,
                })
                .numerator
        }
    };
    let mut terms = Vec::new();
    for class in position.roll_classes() {
        let rolled = position.with_dice(class.dice());
        let value = match (rolled.king_capture_path(), is_own) {
            (Some(_), true) => Some(10_001 * scale),
            (Some(_), false) => Some(-1_000_000_000 * scale),
            (None, true) => turns(&rolled).into_iter().filter_map(below).max(),
            (None, false) => turns(&rolled).into_iter().filter_map(below).min(),
        };
        terms
            .extend(value.map(|value| format!("{} × {value} for {}", class.weight(), rolling(class.dice()))));
    }
    terms
}

impl Followed for DiceChess {
    fn shallower(request: &Request) -> Vec<Request> {
        let mut json = request.to_json();
        let at = |depth: u64| {
            json["depth"] = depth.into();
            Request::from_json(&json).ok()
        };
        (1..request.to_json()["depth"].as_u64().filter(|_| request.budget().is_none()).unwrap_or(0))
            .filter_map(at)
            .collect()
    }

    fn children(_port: Declared<DiceChess>, request: &Request, _answer: &Value) -> Vec<(String, Request)> {
        let mut seen = HashSet::new();
        children(request)
            .into_iter()
            .filter(|(_, _, child)| seen.insert(child.clone()))
            .map(|(step, _, child)| (step, child))
            .collect()
    }

    fn arithmetic(request: &Request, _answer: &Value) -> Vec<String> {
        let Some(position) = request
            .dfen()
            .and_then(|dfen| dfen.parse::<Position>().ok())
            .filter(|_| request.budget().is_none())
        else {
            return Vec::new();
        };
        let right = Engine::Optimized.answer(request);
        let terms = |term: &dyn Fn(&str, u64, protocol::Answer) -> Option<String>| {
            let terms = children(request)
                .into_iter()
                .filter_map(|(step, weight, child)| term(&step, weight, Engine::Optimized.answer(&child)));
            some_of(&Vec::from_iter(terms), TERMS_SHOWN)
        };
        let sentence = match (request, right.nodes, right.rolls, right.numerator) {
            (Request::Perft { depth: 1, .. }, Some(nodes), ..) if !position.dice().is_empty() => {
                format!(
                    "It has {}, and a pass counts as one: {nodes}.",
                    counted(position.count_turns(), "legal turn")
                )
            }
            (_, Some(nodes), ..) => format!(
                "These should add up to {nodes}: {}.",
                terms(&|step, _, below| Some(format!("{} {step}", below.nodes?)))
            ),
            (Request::KingCaptureRolls { .. }, _, Some(rolls), _) => {
                let weights =
                    terms(&|step, weight, below| below.path.flatten().map(|_| format!("{weight} {step}")));
                format!(
                    "The weights of the rolls that capture should add up to {rolls}{}{weights}.",
                    if weights.is_empty() { "" } else { ": " }
                )
            }
            (Request::Chance { perspective, depth, .. }, .., Some(numerator)) => {
                format!(
                    "These should add up to {numerator}: {}.",
                    some_of(&class_values(&position, *perspective, *depth), TERMS_SHOWN)
                )
            }
            (Request::Search { depth: 2.., .. }, .., Some(numerator)) => {
                format!(
                    "The best turns are all those with the greatest of these, {numerator}: {}.",
                    terms(&|step, _, below| Some(format!("{} {step}", below.numerator?)))
                )
            }
            _ => return Vec::new(),
        };
        vec![sentence]
    }
}
