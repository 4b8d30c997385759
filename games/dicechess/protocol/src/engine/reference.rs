//! Requests put to the reference engine.

use std::num::{NonZeroU32, NonZeroUsize};

use dicechess_reference::{self as rules, Budget, Expectimax, Position, Root, Turn};

use super::limits::{Listed, perft_depth};
use crate::{Answer, Color, ErrorCode, Listing, Outcome, Refusal, Request, RollClass, TurnState};

/// One invalid position refuses a whole request, so all are read before any work is measured or done.
pub(super) fn read_positions(request: &Request) -> Result<(), Refusal> {
    for dfen in request.queries().iter().filter_map(Request::dfen) {
        parse(dfen)?;
    }
    Ok(())
}

pub(super) fn answer(request: &Request) -> Result<Answer, Refusal> {
    let mut answer = Answer::default();
    match request {
        Request::Parse { dfen } => answer.dfen = Some(parse(dfen)?.to_string()),
        Request::PackFlags { dfen } => answer.flags = Some(parse(dfen)?.packed_flags()),
        Request::EndTurn { dfen } => answer.dfen = Some(parse(dfen)?.end_turn().to_string()),
        Request::NextMoves { dfen, played } => {
            answer.moves = Some(rules::next_moves(&parse(dfen)?, played).map_err(illegal)?);
        }
        Request::PlayTurn { dfen, path } => {
            let turn = rules::play_turn(&parse(dfen)?, path).map_err(illegal)?;
            answer.dfen = Some(turn.position().to_string());
            answer.king_capture = Some(turn.captures_king());
        }
        Request::Successors { dfen } => answer = successors(&parse(dfen)?),
        Request::RollClasses { dfen } => {
            let classes = rules::roll_classes(&parse(dfen)?).into_iter();
            answer.classes =
                Some(classes.map(|c| RollClass { dice: c.dice(), weight: c.weight() }).collect());
        }
        Request::Perft { dfen, depth } => {
            answer.nodes = Some(rules::perft(&parse(dfen)?, perft_depth(*depth)?))
        }
        Request::AttackerTypes { dfen, square, attacker } => {
            answer.mask = rules::attacker_types(&parse(dfen)?, square, color(*attacker));
            answer.rolls = answer.mask.map(rules::rolls_showing);
        }
        Request::Features { dfen, color: side } => {
            let (position, side) = (parse(dfen)?, color(*side));
            answer.material = Some(rules::material(&position, side));
            answer.passed_pawns = Some(rules::passed_pawns(&position, side));
            answer.passed_max_rank = Some(rules::passed_max_rank(&position, side));
            answer.hanging = Some(rules::hanging_pieces(&position, side));
        }
        Request::Chance { dfen, perspective, depth, budget } => {
            answer = chance(&parse(dfen)?, color(*perspective), *depth as u32, *budget)?;
        }
        Request::Search { dfen, depth, candidates, budget } => {
            answer = search(&parse(dfen)?, *depth as u32, *candidates, *budget)?;
        }
        Request::SharedBudget { budget, queries } => {
            let mut budget = Budget::new(*budget);
            let mut listed = Listed::default();
            let mut answers = Vec::new();
            for query in queries {
                answers.push(Answer::budgeted(walk(query, &mut budget, &mut listed)?, budget.used()));
            }
            answer.answers = Some(answers);
        }
        query => {
            let mut budget = query.budget().map_or_else(Budget::unlimited, Budget::new);
            answer = match (walk(query, &mut budget, &mut Listed::default())?, query.budget()) {
                (Some(result), None) => result,
                (result, _) => Answer::budgeted(result, budget.used()),
            };
        }
    }
    Ok(answer)
}

/// The result of a query that takes a budget, or `None` if the budget ran out.
fn walk(query: &Request, budget: &mut Budget, listed: &mut Listed) -> Result<Option<Answer>, Refusal> {
    let mut answer = Answer::default();
    match query {
        Request::TurnPaths { dfen, .. } => {
            let Ok(turns) = rules::legal_turns(&parse(dfen)?, budget) else { return Ok(None) };
            listed.add(turns.len() as u64)?;
            answer.paths = Some(Listing::Items(turns.iter().map(Turn::path).collect()));
        }
        Request::TurnStates { dfen, stop_after, .. } => {
            let Ok(turns) = rules::legal_turns(&parse(dfen)?, budget) else { return Ok(None) };
            let total = turns.len() as u64;
            let calls = stop_after.map_or(total, |nth| nth.min(total));
            listed.add(calls)?;
            answer.turns = Some(Listing::Items(turns[..calls as usize].iter().map(state).collect()));
            answer.total = Some(total);
            answer.stopped_early = Some(*stop_after == Some(calls));
        }
        Request::KingCapturePath { dfen, .. } => {
            let Ok(path) = rules::king_capture_path(&parse(dfen)?, budget) else { return Ok(None) };
            answer.path = Some(path);
        }
        Request::KingCaptureRolls { dfen, defender, .. } => {
            let Ok(rolls) = rules::king_capture_rolls(&parse(dfen)?, color(*defender), budget) else {
                return Ok(None);
            };
            answer.rolls = Some(rolls);
        }
        other => unreachable!("`{}` takes no budget", other.op()),
    }
    Ok(Some(answer))
}

fn successors(position: &Position) -> Answer {
    let turns = rules::legal_turns(position, &mut Budget::unlimited()).expect("the budget has no limit");
    if turns.iter().any(Turn::captures_king) {
        return Answer { king_capture: Some(true), ..Answer::default() };
    }
    let mut positions: Vec<String> = turns.iter().map(|turn| first_three_fields(turn.position())).collect();
    if turns.is_empty() {
        positions.push(first_three_fields(&position.end_turn()));
    }
    positions.sort();
    positions.dedup();
    Answer { king_capture: Some(false), positions: Some(Listing::Items(positions)), ..Answer::default() }
}

fn first_three_fields(position: &Position) -> String {
    let dfen = position.to_string();
    let fields: Vec<&str> = dfen.split(' ').collect();
    fields[..3].join(" ")
}

fn chance(
    position: &Position,
    perspective: rules::Color,
    depth: u32,
    limit: Option<u64>,
) -> Result<Answer, Refusal> {
    let search = Expectimax::new(position, &rules::material).map_err(game_over)?;
    let value = || valued(search.chance(perspective, depth), depth);
    let Some(mut budget) = limit.map(Budget::new) else { return Ok(value()) };
    let is_paid = rules::charge_chance(position, depth, &mut budget).is_ok();
    Ok(Answer::budgeted(is_paid.then(value), budget.used()))
}

fn search(
    position: &Position,
    depth: u32,
    candidates: Option<u64>,
    limit: Option<u64>,
) -> Result<Answer, Refusal> {
    let search = Expectimax::new(position, &rules::material).map_err(game_over)?;
    let candidates = candidates.and_then(|most| usize::try_from(most).ok()).and_then(NonZeroUsize::new);
    let plies = NonZeroU32::new(depth).expect("the request was validated");
    let (outcome, paths, value) = match search.root(plies, candidates, limit.map(Budget::new).as_mut()) {
        Root::Pass => (Outcome::Pass, Vec::new(), Answer::default()),
        Root::KingCapture(path) => (Outcome::KingCapture, vec![path], Answer::default()),
        Root::Best { numerator, paths } => (Outcome::Best, paths, valued(numerator, depth - 1)),
        Root::Fallback(path) => (Outcome::Fallback, vec![path], Answer::default()),
    };
    Listed::default().add(paths.len() as u64)?;
    Ok(Answer { outcome: Some(outcome), paths: Some(Listing::Items(paths)), ..value })
}

fn valued(numerator: i128, depth: u32) -> Answer {
    Answer {
        numerator: numerator.try_into().ok(),
        denominator: Some(216_u64.pow(depth)),
        ..Answer::default()
    }
}

fn game_over(error: rules::GameOver) -> Refusal {
    Refusal::new(ErrorCode::GameOver, error.to_string())
}

fn parse(dfen: &str) -> Result<Position, Refusal> {
    dfen.parse().map_err(|error: rules::InvalidDfen| Refusal::new(ErrorCode::InvalidDfen, error.to_string()))
}

fn illegal(error: rules::IllegalTurn) -> Refusal {
    Refusal::new(ErrorCode::IllegalTurn, error.to_string())
}

fn color(color: Color) -> rules::Color {
    match color {
        Color::White => rules::Color::White,
        Color::Black => rules::Color::Black,
    }
}

fn state(turn: &Turn) -> TurnState {
    TurnState { path: turn.path(), dfen: turn.position().to_string(), king_capture: turn.captures_king() }
}
