//! Why an action is illegal. The engine decides whether it is; this only finds the words.

use banqi_optimized::{Action, Cell, Game, Kind, Piece, Position, Recorded, Square};
use serde::Serialize;

use crate::board::{kind_name, piece_name};
use crate::ending::{outcome, why_ended};
use crate::reading::Written;

/// The rule that an action breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Rule {
    #[strum(to_string = "after the game has ended")]
    GameOver,
    #[strum(to_string = "that is not written as an action on this board")]
    Notation,
    #[strum(to_string = "that flips what is not a tile")]
    OnlyTilesFlip,
    #[strum(to_string = "that reveals a piece which is not in the pool")]
    Pool,
    #[strum(to_string = "that moves what is not the mover's piece")]
    OwnPiece,
    #[strum(to_string = "that is not one step along a rank or file")]
    OneStep,
    #[strum(to_string = "that captures a tile or a friend")]
    OnlyEnemies,
    #[strum(to_string = "that captures against the ranks")]
    Rank,
    #[strum(to_string = "in which a cannon does not capture over exactly one piece")]
    Screen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub rule: Rule,
    pub reason: String,
}

fn broken(rule: Rule, reason: impl Into<String>) -> Illegal {
    Illegal { rule, reason: reason.into() }
}

/// `None` if the action is legal. A flip need not say what it reveals.
pub fn why_illegal(game: &Game, Written { action, revealed }: Written) -> Option<Illegal> {
    let position = game.position();
    if let Some(ending) = why_ended(game) {
        return Some(broken(Rule::GameOver, format!("the game has ended ({ending})")));
    }
    if !position.is_legal(action) {
        return Some(against_section_3(position, action));
    }
    let absent = revealed.filter(|piece| position.pool_count(*piece) == 0)?;
    Some(broken(Rule::Pool, format!("the pool has no {}", piece_name(absent))))
}

fn against_section_3(position: &Position, action: Action) -> Illegal {
    let (from, to) = (action.from(), action.to());
    let (Some(origin), Some(destination)) = (position.cell(from), position.cell(to)) else {
        let (size, outside) = (position.size(), if position.cell(from).is_none() { from } else { to });
        let (files, ranks) = (size.files(), size.ranks());
        return broken(
            Rule::Notation,
            format!("{outside} is off the board, which is {files} wide and {ranks} high"),
        );
    };
    match origin {
        Cell::Empty if action.is_flip() => {
            broken(Rule::OnlyTilesFlip, format!("only a tile is flipped, and {from} is empty"))
        }
        Cell::Piece(piece) if action.is_flip() => {
            broken(Rule::OnlyTilesFlip, format!("the {} on {from} is already face up", piece_name(piece)))
        }
        Cell::Empty => broken(Rule::OwnPiece, format!("there is no piece on {from}")),
        Cell::Tile => broken(Rule::OwnPiece, format!("{from} is a tile, which can only be flipped")),
        Cell::Piece(piece) if Some(piece.color()) != position.side() => broken(
            Rule::OwnPiece,
            format!("{from} has a {}, and {} is to move", piece_name(piece), !piece.color()),
        ),
        Cell::Piece(piece) => against_movement(position, piece, action, destination),
    }
}

fn against_movement(position: &Position, piece: Piece, action: Action, destination: Cell) -> Illegal {
    let (to, name) = (action.to(), kind_name(piece.kind()));
    let Some(between) = between(action) else {
        return broken(
            Rule::OneStep,
            format!("pieces move along a rank or a file, and {} is on neither with {to}", action.from()),
        );
    };
    let is_cannon = piece.kind() == Kind::Cannon;
    match destination {
        Cell::Empty if is_cannon => broken(Rule::OneStep, "a cannon that does not capture moves one square"),
        _ if !is_cannon && !between.is_empty() => broken(
            Rule::OneStep,
            format!("the {name} goes one square, and {to} is {} away", between.len() + 1),
        ),
        Cell::Piece(victim) if victim.color() != piece.color() && is_cannon => {
            let screens =
                between.iter().filter(|square| position.cell(**square) != Some(Cell::Empty)).count();
            let count =
                ["is none", "is one", "are two", "are three", "are four", "are five", "are six"][screens];
            broken(Rule::Screen, format!("a cannon captures over exactly one piece, and there {count}"))
        }
        Cell::Piece(victim) if victim.color() != piece.color() => match piece.kind() {
            Kind::King => broken(Rule::Rank, "a king cannot capture a pawn"),
            _ => broken(Rule::Rank, format!("the {} on {to} outranks the {name}", kind_name(victim.kind()))),
        },
        Cell::Piece(own) => {
            broken(Rule::OnlyEnemies, format!("{to} has the mover's own {}", kind_name(own.kind())))
        }
        _ => broken(Rule::OnlyEnemies, format!("{to} is a tile, which is never captured")),
    }
}

/// The squares that a move passes over, if it keeps to a rank or a file.
fn between(action: Action) -> Option<Vec<Square>> {
    let (from, to) = (action.from(), action.to());
    let inner = |one: u8, other: u8| one.min(other) + 1..one.max(other);
    if from.rank() == to.rank() {
        inner(from.file(), to.file()).map(|file| Square::new(file, from.rank())).collect()
    } else if from.file() == to.file() {
        inner(from.rank(), to.rank()).map(|rank| Square::new(from.file(), rank)).collect()
    } else {
        None
    }
}

/// What a legal action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Flip,
    Step,
    Capture,
    #[strum(to_string = "cannon's jump")]
    Jump,
}

pub fn class(position: &Position, legal: Action) -> Class {
    match (position.cell(legal.from()), position.cell(legal.to())) {
        (Some(Cell::Piece(piece)), Some(Cell::Piece(_))) if piece.kind() == Kind::Cannon => Class::Jump,
        (_, Some(Cell::Piece(_))) => Class::Capture,
        (_, Some(Cell::Tile)) => Class::Flip,
        _ => Class::Step,
    }
}

/// What became of some actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ruling {
    pub legal: bool,
    /// The illegal action's place, from 1.
    pub number: Option<usize>,
    pub reason: Option<String>,
    /// Before the illegal action, or a last flip that does not say what it reveals; or else after all.
    pub bfen: String,
    pub outcome: String,
    pub ending: Option<String>,
}

/// Plays the actions up to the first that is illegal, or a flip that does not say what it reveals.
pub fn ruling(game: &mut Game, actions: &[Written]) -> Ruling {
    let mut illegal = None;
    for (written, number) in actions.iter().zip(1..) {
        illegal = why_illegal(game, *written).map(|why| (number, format!("{written}: {}", why.reason)));
        let recorded: Option<Recorded> = written.recorded().filter(|_| illegal.is_none());
        if recorded.is_none_or(|recorded| game.play(recorded).is_err()) {
            break;
        }
    }
    let (number, reason) = illegal.unzip();
    let (bfen, outcome, ending) = (game.position().to_string(), outcome(game), why_ended(game));
    Ruling { legal: reason.is_none(), number, reason, bfen, outcome, ending }
}
