//! Requests put to the optimized engine.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use dicechess_optimized::search::{
    Control, Material, RootOutcome, SearchError, Searcher, Window, charge_unpruned_chance,
};
use dicechess_optimized::{self as rules, Budget, Path, PieceKind, Position, SquareSet, Turn};

use super::limits::{Listed, OPTIMIZED_UNITS, SEARCH_UNITS, perft_budget, perft_depth, too_much_work};
use crate::convert::color;
use crate::{Answer, ErrorCode, Listing, Outcome, Refusal, Request, RollClass, TurnState};

pub(super) fn answer(request: &Request) -> Result<Answer, Refusal> {
    let mut answer = Answer::default();
    match request {
        Request::Parse { dfen } => answer.dfen = Some(parse(dfen)?.to_string()),
        Request::PackFlags { dfen } => answer.flags = Some(parse(dfen)?.flags().bits()),
        Request::EndTurn { dfen } => answer.dfen = Some(parse(dfen)?.end_turn().to_string()),
        Request::NextMoves { dfen, played } => answer.moves = Some(next_moves(&parse(dfen)?, played)?),
        Request::PlayTurn { dfen, path } => {
            let turn = parse(dfen)?.play_turn(&path.parse().map_err(illegal)?).map_err(illegal)?;
            answer.dfen = Some(turn.position().to_string());
            answer.king_capture = Some(turn.captures_king());
        }
        Request::Successors { dfen } => answer = successors(&parse(dfen)?)?,
        Request::RollClasses { dfen } => {
            let class = |c: &rules::RollClass| RollClass { dice: c.dice().to_string(), weight: c.weight() };
            answer.classes = Some(parse(dfen)?.roll_classes().iter().map(class).collect());
        }
        Request::Perft { dfen, depth } => {
            let (position, depth) = (parse(dfen)?, perft_depth(*depth)?);
            let nodes = position.perft_within(depth, &mut perft_budget(&position, depth)?);
            answer.nodes = Some(nodes.complete().ok_or_else(|| too_much_work(OPTIMIZED_UNITS))?);
        }
        Request::AttackerTypes { dfen, square, attacker } => {
            let square = square.parse().expect("the request was validated");
            let types = parse(dfen)?.attacker_types(square, color(*attacker));
            (answer.mask, answer.rolls) = (Some(types.mask()), Some(types.rolls()));
        }
        Request::Features { dfen, color: side } => {
            let (position, side) = (parse(dfen)?, color(*side));
            let names = |squares: SquareSet| squares.iter().map(|square| square.to_string()).collect();
            answer.material = Some(position.material(side));
            answer.passed_pawns = Some(names(position.passed_pawns(side)));
            answer.passed_max_rank = Some(position.highest_passed_rank(side));
            answer.hanging = Some(names(position.hanging_pieces(side)));
        }
        Request::Chance { dfen, perspective, depth, budget } => {
            answer = chance(&parse(dfen)?, color(*perspective), *depth as u32, *budget)?;
        }
        Request::Search { dfen, depth, candidates, budget } => {
            answer = search(&parse(dfen)?, *depth as u32, *candidates, *budget)?;
        }
        Request::SharedBudget { budget, queries } => answer.answers = Some(charge_all(queries, *budget)?),
        query => {
            answer = match query.budget() {
                Some(limit) => charge_all(query.queries(), limit)?.remove(0),
                None => walk(query, None, &mut Listed::default())?.expect("only a budget can run out"),
            };
        }
    }
    Ok(answer)
}

fn charge_all(queries: &[Request], limit: u64) -> Result<Vec<Answer>, Refusal> {
    // One invalid position refuses them all, however large the others are.
    queries.iter().filter_map(Request::dfen).try_for_each(|dfen| parse(dfen).map(drop))?;
    let mut budget = Budget::new(limit.min(OPTIMIZED_UNITS));
    let mut listed = Listed::default();
    let charge = |query| match walk(query, Some(&mut budget), &mut listed)? {
        None if limit > OPTIMIZED_UNITS => Err(too_much_work(OPTIMIZED_UNITS)),
        result => Ok(Answer::budgeted(result, budget.used())),
    };
    queries.iter().map(charge).collect()
}

/// The result of a query that takes a budget, or `None` if the budget ran out.
fn walk(
    query: &Request,
    budget: Option<&mut Budget>,
    listed: &mut Listed,
) -> Result<Option<Answer>, Refusal> {
    let none = Answer::default();
    Ok(match query {
        Request::TurnPaths { dfen, .. } => {
            let position = parse(dfen)?;
            listed.add(affordable_turns(&position, budget.as_deref()))?;
            let paths = match budget {
                Some(budget) => position.turn_paths_within(budget).complete(),
                None => Some(position.turn_paths()),
            };
            let written = |paths: Vec<Path>| Listing::Items(paths.iter().map(Path::to_string).collect());
            paths.map(|paths| Answer { paths: Some(written(paths)), ..none })
        }
        Request::TurnStates { dfen, stop_after, .. } => {
            let position = parse(dfen)?;
            listed.add(affordable_turns(&position, budget.as_deref()).min(stop_after.unwrap_or(u64::MAX)))?;
            let mut turns = Vec::new();
            let visitor = |turn: &Turn| {
                turns.push(state(turn));
                let stop = Some(turns.len() as u64) == *stop_after;
                if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let summary = match budget {
                Some(budget) => position.visit_turns_within(budget, visitor).complete(),
                None => Some(position.visit_turns(visitor)),
            };
            summary.map(|summary| Answer {
                turns: Some(Listing::Items(turns)),
                total: Some(summary.total()),
                stopped_early: Some(summary.stopped_early()),
                ..none
            })
        }
        Request::KingCapturePath { dfen, .. } => {
            let position = parse(dfen)?;
            let path = match budget {
                Some(budget) => position.king_capture_path_within(budget).complete(),
                None => Some(position.king_capture_path()),
            };
            path.map(|path| Answer { path: Some(path.map(|path| path.to_string())), ..none })
        }
        Request::KingCaptureRolls { dfen, defender, .. } => {
            let (position, defender) = (parse(dfen)?, color(*defender));
            let rolls = match budget {
                Some(budget) => position.king_capture_rolls_within(defender, budget).complete(),
                None => Some(position.king_capture_rolls(defender)),
            };
            rolls.map(|rolls| Answer { rolls: Some(rolls), ..none })
        }
        other => unreachable!("`{}` takes no budget", other.op()),
    })
}

/// How many turns a walk would emit: none if what is left of the budget does not pay for it.
fn affordable_turns(position: &Position, budget: Option<&Budget>) -> u64 {
    let Some(budget) = budget else { return position.count_turns() };
    position.count_turns_within(&mut Budget::new(budget.limit() - budget.used())).complete().unwrap_or(0)
}

fn successors(position: &Position) -> Result<Answer, Refusal> {
    if position.king_capture_path().is_some() {
        return Ok(Answer { king_capture: Some(true), ..Answer::default() });
    }
    Listed::default().add(position.count_turns())?;
    let written = |after: Position| after.to_string().split(' ').take(3).collect::<Vec<_>>().join(" ");
    let (mut positions, _) = position.fold_turns(BTreeSet::new(), |mut positions, turn| {
        positions.insert(written(turn.position()));
        ControlFlow::Continue(positions)
    });
    if positions.is_empty() {
        positions.insert(written(position.end_turn()));
    }
    let positions = Some(Listing::Items(positions.into_iter().collect()));
    Ok(Answer { king_capture: Some(false), positions, ..Answer::default() })
}

fn next_moves(position: &Position, played: &str) -> Result<Vec<String>, Refusal> {
    let mut turn = position.begin_turn();
    for micro_move in played.parse::<Path>().map_err(illegal)?.moves() {
        turn.play(*micro_move).map_err(illegal)?;
    }
    let mut moves: Vec<String> = turn.next_moves().into_iter().map(|next| next.to_string()).collect();
    moves.sort_unstable();
    Ok(moves)
}

fn chance(
    position: &Position,
    perspective: rules::Color,
    depth: u32,
    limit: Option<u64>,
) -> Result<Answer, Refusal> {
    let value = || {
        let mut work = Budget::new(SEARCH_UNITS);
        let mut control = Control::new().with_budget(&mut work);
        let report =
            Searcher::new(&Material).chance(position, perspective, depth, Window::FULL, &mut control);
        let numerator =
            report.map_err(game_over)?.score().exact().ok_or_else(|| too_much_work(SEARCH_UNITS))?;
        Ok(Answer { numerator: Some(numerator), denominator: Some(216_u64.pow(depth)), ..Answer::default() })
    };
    let Some(limit) = limit else { return value() };
    let mut budget = Budget::new(limit.min(OPTIMIZED_UNITS));
    match charge_unpruned_chance(position, depth, &mut budget).map_err(game_over)?.complete() {
        None if limit > OPTIMIZED_UNITS => Err(too_much_work(OPTIMIZED_UNITS)),
        paid => Ok(Answer::budgeted(paid.map(|()| value()).transpose()?, budget.used())),
    }
}

fn search(
    position: &Position,
    depth: u32,
    candidates: Option<u64>,
    limit: Option<u64>,
) -> Result<Answer, Refusal> {
    let has_king = |side| !position.pieces(side, PieceKind::King).is_empty();
    if rules::Color::ALL.into_iter().all(has_king) && position.king_capture_path().is_none() {
        // The root holds all its turns, to sort them.
        Listed::default().add(position.count_turns())?;
    }
    let limit = limit.unwrap_or(u64::MAX);
    let kept = candidates.and_then(|kept| NonZeroUsize::new(kept.try_into().ok()?));
    let searcher = Searcher::new(&Material).with_candidates(kept.unwrap_or(NonZeroUsize::MAX));
    let mut work = Budget::new(limit.min(SEARCH_UNITS));
    let result =
        searcher.search(position, depth, &mut Control::new().with_budget(&mut work)).map_err(game_over)?;
    if result.was_cancelled() && limit > SEARCH_UNITS {
        return Err(too_much_work(SEARCH_UNITS));
    }
    let outcome = match result.outcome() {
        RootOutcome::Pass => Outcome::Pass,
        RootOutcome::KingCapture => Outcome::KingCapture,
        RootOutcome::Best => Outcome::Best,
        RootOutcome::Fallback => Outcome::Fallback,
    };
    Ok(Answer {
        outcome: Some(outcome),
        paths: Some(Listing::Items(result.paths().iter().map(Path::to_string).collect())),
        numerator: result.numerator(),
        denominator: result.numerator().map(|_| result.denominator().unsigned_abs()),
        ..Answer::default()
    })
}

/// The other errors need a depth or an evaluator that no request has.
fn game_over(error: SearchError) -> Refusal {
    Refusal::new(ErrorCode::GameOver, error.to_string())
}

fn parse(dfen: &str) -> Result<Position, Refusal> {
    dfen.parse()
        .map_err(|error: rules::ParseDfenError| Refusal::new(ErrorCode::InvalidDfen, error.to_string()))
}

fn illegal(error: impl Display) -> Refusal {
    Refusal::new(ErrorCode::IllegalTurn, error.to_string())
}

fn state(turn: &Turn) -> TurnState {
    TurnState {
        path: turn.path().to_string(),
        dfen: turn.position().to_string(),
        king_capture: turn.captures_king(),
    }
}
