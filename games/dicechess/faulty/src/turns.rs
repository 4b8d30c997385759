//! Legal turns, and the positions after them (section 4).

use std::collections::HashSet;

use crate::Fault;
use crate::board::Side;
use crate::budget::{Budget, Halt};
use crate::context::Context;
use crate::dice::Dice;
use crate::generate::{Caller, generate};
use crate::path::{Move, Path};
use crate::play::{Branch, end_turn};
use crate::position::Position;
use crate::refusal::Refusal;
use crate::walk::walk;

/// The legal turns in canonical order; none if the player must pass.
pub fn legal_turns(cx: &Context, position: &Position, budget: &mut Budget) -> Result<Vec<Path>, Halt> {
    let mut stopped = Vec::new();
    walk(cx, position, budget, &mut stopped)?;
    Ok(select(cx, position, stopped))
}

/// [`legal_turns`] for the ops that take no budget.
pub fn unbudgeted_turns(cx: &Context, position: &Position) -> Result<Vec<Path>, Refusal> {
    Ok(select(cx, position, stopped_paths(cx, position)?))
}

fn stopped_paths(cx: &Context, position: &Position) -> Result<Vec<Path>, Refusal> {
    let mut stopped = Vec::new();
    match walk(cx, position, &mut Budget::new(None), &mut stopped) {
        Ok(()) => Ok(stopped),
        Err(Halt::Refused(refusal)) => Err(refusal),
        Err(Halt::Exhausted) => Err(Refusal::too_large("a walk without a budget ran out of units")),
    }
}

/// What a player may do: a legal turn, or the pass if and only if there is none.
pub fn turns_or_pass(cx: &Context, position: &Position) -> Result<Vec<Path>, Refusal> {
    let turns = unbudgeted_turns(cx, position)?;
    Ok(if turns.is_empty() { vec![Path::EMPTY] } else { turns })
}

/// [`turns_or_pass`] for the ops that follow a player's micro-moves.
pub fn playable_turns(cx: &Context, position: &Position) -> Result<Vec<Path>, Refusal> {
    as_followed(cx, position, turns_or_pass(cx, position)?)
}

/// The legal `turns`, as a port finds them that goes one micro-move at a time.
pub fn as_followed(cx: &Context, position: &Position, mut turns: Vec<Path>) -> Result<Vec<Path>, Refusal> {
    if turns.iter().any(|turn| turn.moves().len() > 1) && cx.has(Fault::MaxForgotten) {
        turns.clear();
        ask_afresh(cx, &Branch::start(cx, *position), &mut turns)?;
        arrange(cx, position, &mut turns);
    }
    Ok(turns)
}

/// The turns of a port that takes the position after each micro-move for the start of a turn.
fn ask_afresh(cx: &Context, branch: &Branch, turns: &mut Vec<Path>) -> Result<(), Refusal> {
    let mut firsts: Vec<Move> = Vec::new();
    if !branch.path.captures_king {
        let mut paths = stopped_paths(cx, &branch.position)?;
        keep_legal(cx, &branch.position, &mut paths);
        firsts.extend(paths.iter().map(|path| path.moves()[0]));
        // In walk order, the paths that begin alike are together.
        firsts.dedup();
    }
    if firsts.is_empty() {
        turns.push(branch.path);
    }
    firsts.into_iter().try_for_each(|first| ask_afresh(cx, &branch.after(cx, first), turns))
}

/// The position after a legal turn or a pass. A king capture does not end the turn.
pub fn position_after(cx: &Context, position: &Position, turn: &Path) -> Position {
    let mut last = replay(cx, position, turn).position;
    if position.side == Side::Black && !turn.is_empty() && cx.has(Fault::FullMovePerMicroMove) {
        last.full_move = last.full_move.saturating_add(turn.moves().len() as i32);
    }
    if turn.captures_king && !cx.has(Fault::EndTurnAfterCapture) {
        return Position { dice: cx.unless(Fault::CaptureKeepsDice, Dice::NONE, last.dice), ..last };
    }
    let ended = end_turn(cx, &last);
    if turn.is_empty() {
        let flipped = Position { targets: last.targets, full_move: last.full_move, ..ended };
        cx.unless(Fault::PassOnlyFlipsSide, ended, flipped)
    } else if cx.has(Fault::EndTurnTwice) {
        end_turn(cx, &ended)
    } else {
        ended
    }
}

fn replay(cx: &Context, position: &Position, turn: &Path) -> Branch {
    turn.moves().iter().fold(Branch::start(cx, *position), |branch, &played| branch.after(cx, played))
}

/// The legal turns among the stopped paths, in canonical order.
pub fn select(cx: &Context, position: &Position, mut paths: Vec<Path>) -> Vec<Path> {
    keep_legal(cx, position, &mut paths);
    arrange(cx, position, &mut paths);
    paths
}

/// Turns walk order into canonical order.
fn arrange(cx: &Context, position: &Position, paths: &mut Vec<Path>) {
    let is_quiet = |path: &Path| !path.captures_king;
    if !paths.iter().all(is_quiet) && paths.iter().any(is_quiet) && cx.has(Fault::CaptureCutsSearch) {
        paths.retain(|path| path.captures_king);
    }
    if !paths.is_sorted_by_key(is_quiet) && !cx.has(Fault::KingCapturesNotFirst) {
        paths.sort_by_key(is_quiet);
    }
    let may_transpose = paths.len() > 1 && paths.iter().any(|path| path.moves().len() > 1);
    if may_transpose && cx.has(Fault::TranspositionsMerged) {
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(replay(cx, position, path).position));
    }
}

/// Keeps the king captures, and the other paths that spent *max* dice.
fn keep_legal(cx: &Context, position: &Position, paths: &mut Vec<Path>) {
    let (dice, moves) = (|path: &Path| usize::from(path.dice_spent), |path: &Path| path.moves().len());
    let by_moves = paths.iter().any(|path| dice(path) != moves(path)) && cx.has(Fault::MaxCountsMoves);
    let length = |path: &Path| if by_moves { moves(path) } else { dice(path) };
    let overruns = past_captures(cx, position, paths);
    let max = paths.iter().chain(&overruns).map(length).max().unwrap_or(0);
    let quiet_max = paths.iter().filter(|path| !path.captures_king).map(length).max().unwrap_or(max);
    let max = cx.unless(Fault::MaxIgnoresCaptures, max, quiet_max);
    // A capture that is short of the maximum has at most one micro-move before it.
    let is_late_and_short = |path: &Path| path.captures_king && moves(path) > 1 && length(path) < max;
    if paths.iter().any(is_late_and_short) {
        let maximal = paths.iter().chain(&overruns).filter(|path| length(path) >= max);
        let mut openings: Vec<Move> = maximal.map(|path| path.moves()[0]).collect();
        openings.dedup();
        paths.retain(|path| {
            !is_late_and_short(path)
                || openings.contains(&path.moves()[0])
                || !cx.has(Fault::ShortCaptureFiltered)
                || cx.has(Fault::MaxNotEnforced)
        });
    }
    paths.retain(|path| {
        length(path) >= max
            || if path.captures_king {
                moves(path) == 1 || !cx.has(Fault::OnlyImmediateCapture)
            } else {
                cx.has(Fault::MaxNotEnforced)
            }
    });
}

/// Each king capture that leaves dice, played on as far as it goes. Only a fault looks there.
fn past_captures(cx: &Context, position: &Position, paths: &[Path]) -> Vec<Path> {
    let leaves_dice = |path: &&Path| path.captures_king && path.dice_spent < position.dice.len();
    let mut captures = paths.iter().filter(leaves_dice).peekable();
    if captures.peek().is_none() || !cx.has(Fault::MaxPlaysPastCapture) {
        return Vec::new();
    }
    captures.map(|path| played_out(cx, &replay(cx, position, path))).collect()
}

/// The continuation that spends the most dice, whatever it captures.
fn played_out(cx: &Context, branch: &Branch) -> Path {
    let mut candidates = Vec::new();
    generate(cx, Caller { is_capture_rolls: false, budgeted: false }, branch, &mut candidates);
    let all_dice = branch.path.dice_spent + branch.position.dice.len();
    let mut longest = branch.path;
    for candidate in candidates {
        if longest.dice_spent < all_dice && branch.can_play(cx, candidate) {
            let path = played_out(cx, &branch.after(cx, candidate));
            longest = std::cmp::max_by_key(longest, path, |path| path.dice_spent);
        }
    }
    longest
}
