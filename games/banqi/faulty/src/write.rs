//! Writing BFEN and actions.

use crate::Fault::*;
use crate::context::Context;
use crate::position::{Action, Code, Colour, EMPTY, LETTERS, Position};

fn letter(code: Code) -> char {
    LETTERS[usize::from(code)].into()
}

pub fn bfen(context: &Context, position: &Position) -> String {
    let side = match position.side {
        Some(Colour::Red) => 'r',
        Some(Colour::Black) => 'b',
        None => '-',
    };
    let (board, pool) = (board(context, position), pool(context, position));
    format!("{board} {side} {pool} {} {}", position.clock, position.ply)
}

fn board(context: &Context, position: &Position) -> String {
    let mut board = position.board;
    // A port that numbers its ranks from the top turns the board back as it writes.
    if position.upside_down().board != board
        && context.has(RanksFromTheTop) != context.has(RanksWrittenUpwards)
    {
        board = position.upside_down().board;
    }
    let mut text = String::with_capacity(40);
    for rank in board[..position.size().into()].chunks(position.width.into()).rev() {
        for run in rank.chunk_by(|&left, &right| left == EMPTY && right == EMPTY) {
            match run {
                [EMPTY, _, ..] if context.has(EmptyRunsSplit) => text.extend(run.iter().map(|_| '1')),
                [EMPTY, ..] => text.push((b'0' + run.len() as u8).into()),
                _ => text.push(letter(run[0])),
            }
        }
        text.push('/');
    }
    text.pop();
    text
}

fn pool(context: &Context, position: &Position) -> String {
    let mut letters: Vec<char> = position.pool_pieces().map(letter).collect();
    if letters.is_empty() {
        return if context.has(EmptyPoolOmitted) { "" } else { "-" }.to_owned();
    }
    if !letters.is_sorted() && context.has(PoolSortedAsText) {
        letters.sort_unstable();
    }
    if !letters.is_sorted_by_key(char::is_ascii_uppercase) && context.has(PoolBlackFirst) {
        letters.sort_by_key(char::is_ascii_uppercase);
    }
    letters.into_iter().collect()
}

/// An action as it is offered.
pub fn action(position: &Position, action: Action) -> String {
    let name = |square| [b'a' + square % position.width, b'1' + square / position.width].map(char::from);
    name(action.from).into_iter().chain(name(action.to)).collect()
}
