//! Why a turn is illegal. The engine alone decides whether it is; this module only finds the words.

use std::ops::ControlFlow;

use dicechess_optimized::{
    CastlingSide, Color, Move, Path, PieceKind, Position, Square, SquareSet, TurnInProgress,
};
use serde::Serialize;

use crate::board::{color_name, kind_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Legality {
    Legal,
    /// The start of a legal turn.
    Unfinished,
    Illegal,
}

/// The part of the rules that an illegal turn breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    MostDice,
    Die,
    GameOver,
    Move,
}

impl Rule {
    pub fn breach(self) -> &'static str {
        match self {
            Rule::MostDice => "too few dice are spent",
            Rule::Die => "a move has no die",
            Rule::GameOver => "play goes on after a king is captured",
            Rule::Move => "a move is not allowed",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ruling {
    pub legal: bool,
    pub verdict: Legality,
    /// The moves, in their strict form.
    pub path: String,
    /// Why the moves are not a legal turn.
    pub reason: Option<String>,
    #[serde(skip)]
    pub broken: Option<Rule>,
    /// The position after a legal turn, or so far in an unfinished one.
    pub dfen: Option<String>,
    pub king_capture: bool,
    /// What may follow an unfinished turn.
    pub next_moves: Vec<String>,
    /// The pawns that may still capture en passant in an unfinished turn.
    pub eligible_pawns: Vec<String>,
}

pub fn ruling(start: &Position, moves: &[Move]) -> Ruling {
    let path = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let mut ruling = Ruling {
        legal: false,
        verdict: Legality::Illegal,
        path,
        reason: None,
        broken: None,
        dfen: None,
        king_capture: false,
        next_moves: Vec::new(),
        eligible_pawns: Vec::new(),
    };
    let mut turn = start.begin_turn();
    if moves.iter().any(|one| turn.play(*one).is_err()) {
        let (rule, reason) = first_unplayable(start, moves)
            .unwrap_or_else(|| (Rule::MostDice, too_few_dice(start, moves, &turn)));
        (ruling.broken, ruling.reason) = (Some(rule), Some(reason));
    } else if let Ok(whole) = turn.clone().finish() {
        (ruling.legal, ruling.verdict) = (true, Legality::Legal);
        (ruling.dfen, ruling.king_capture) = (Some(whole.position().to_string()), whole.captures_king());
    } else {
        (ruling.verdict, ruling.broken) = (Legality::Unfinished, Some(Rule::MostDice));
        ruling.reason = Some(if moves.is_empty() {
            format!("passing is illegal while a turn exists, and `{}` is one", completed(turn.clone()))
        } else {
            format!("the turn is not over: {}", too_few_dice(start, moves, &turn))
        });
        ruling.dfen = Some(turn.position().to_string());
        ruling.next_moves = turn.next_moves().iter().map(Move::to_string).collect();
        ruling.next_moves.sort();
        ruling.eligible_pawns = turn.eligible_pawns().iter().map(|square| square.to_string()).collect();
    }
    ruling
}

/// Some legal turn that begins in this way.
fn completed(mut turn: TurnInProgress) -> Path {
    while turn.next_moves().first().is_some_and(|next| turn.play(*next).is_ok()) {}
    turn.path()
}

fn dice_spent(start: &Position, moves: &[Move]) -> usize {
    let end = moves.iter().try_fold(*start, |now, one| now.play_move(*one)).unwrap_or(*start);
    start.dice().len() - end.dice().len()
}

fn number_word(dice: usize) -> &'static str {
    ["no", "one", "two", "three"][dice]
}

/// For moves that can all be played. `legal_start` holds as many of them as begin a legal turn.
fn too_few_dice(start: &Position, moves: &[Move], legal_start: &TurnInProgress) -> String {
    let mut example = completed(legal_start.clone());
    let (spent, most) = (dice_spent(start, moves), legal_start.max_dice());
    if dice_spent(start, example.moves()) <= spent {
        start.visit_turns(|turn| {
            example = turn.path();
            if dice_spent(start, example.moves()) == most {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }
    let dice = if spent == 1 { "die" } else { "dice" };
    format!(
        "this spends {} {dice} and `{example}` spends {}; a turn must spend as many dice as any can, unless it captures the king",
        number_word(spent),
        number_word(dice_spent(start, example.moves())),
    )
}

/// The reason against the first move that the pieces, the dice or eligibility forbid.
fn first_unplayable(start: &Position, moves: &[Move]) -> Option<(Rule, String)> {
    let mut progress = Progress { start, now: *start, moved_to: SquareSet::default() };
    let mut is_won = false;
    for one in moves {
        let objection = if is_won {
            Some("the king has been captured, so the game is over".to_owned())
        } else {
            progress.objection(*one)
        };
        match (objection, progress.now.play_move(*one)) {
            (None, Ok(next)) => (is_won, progress.now) = (progress.now.captures_king(*one), next),
            (objection, _) => {
                let rule = if is_won { Rule::GameOver } else { progress.rule_against(*one) };
                return Some((
                    rule,
                    format!("{one}: {}", objection.unwrap_or_else(|| progress.geometry(*one))),
                ));
            }
        }
        progress.moved_to = progress.moved_to.iter().chain([one.to()]).collect();
    }
    None
}

/// A turn as far as it has been played.
struct Progress<'a> {
    start: &'a Position,
    now: Position,
    moved_to: SquareSet,
}

impl Progress<'_> {
    fn mover(&self) -> Color {
        self.now.side_to_move()
    }

    /// Ranks from the mover's side, from 0.
    fn advance(&self, square: Square) -> u8 {
        if self.mover() == Color::White { square.rank() } else { 7 - square.rank() }
    }

    fn lacks_die(&self, kind: PieceKind) -> Option<String> {
        let (left, name) = (self.now.dice(), kind_name(kind));
        (!left.contains(kind)).then(|| match (self.start.dice().is_empty(), left.is_empty()) {
            (true, _) => "there is no such die: the position has no dice".to_owned(),
            (_, true) => "there is no such die: all the dice are spent".to_owned(),
            _ => format!("there is no such die: it takes a {name} die, and the dice left are {left}"),
        })
    }

    /// For a move that cannot be played.
    fn rule_against(&self, one: Move) -> Rule {
        let lacks = |kind| !self.now.dice().contains(kind);
        match self.now.piece_on(one.from()) {
            Some((color, _)) if color != self.mover() => Rule::Move,
            Some((_, kind)) if lacks(kind) => Rule::Die,
            Some((_, PieceKind::King))
                if one.from().file().abs_diff(one.to().file()) == 2 && lacks(PieceKind::Rook) =>
            {
                Rule::Die
            }
            _ => Rule::Move,
        }
    }

    fn objection(&self, one: Move) -> Option<String> {
        let (from, to) = (one.from(), one.to());
        let kind = match self.now.piece_on(from) {
            None => return Some(format!("there is no piece on {from}")),
            Some((color, kind)) if color != self.mover() => {
                return Some(format!(
                    "the {} on {from} is {}'s, and it is {}'s turn",
                    kind_name(kind),
                    color_name(color),
                    color_name(!color)
                ));
            }
            Some((_, kind)) => kind,
        };
        let from_home =
            kind == PieceKind::King && from.file() == 4 && self.advance(from) == 0 && self.advance(to) == 0;
        self.lacks_die(kind).or_else(|| match (kind, to.file()) {
            (PieceKind::Pawn, _) => self.against_en_passant(one).or_else(|| self.against_promotion(one)),
            _ if one.promotion().is_some() => Some("only a pawn promotes".to_owned()),
            (_, 2 | 6) if from_home => self.against_castling(one),
            (_, 0 | 7) if from_home => {
                Some("castling is written as the king's move of two squares".to_owned())
            }
            _ => None,
        })
    }

    fn against_promotion(&self, one: Move) -> Option<String> {
        let plain = Move::new(one.from(), one.to());
        let can_play = |other: Option<Move>| other.is_some_and(|other| self.now.play_move(other).is_ok());
        let reason = match one.promotion() {
            Some(_) if self.now.captures_king(plain) => {
                format!("a king capture takes no promotion letter: write {plain}")
            }
            Some(_) if can_play(Some(plain)) => {
                "only a move to the last rank takes a promotion letter".to_owned()
            }
            None if can_play(plain.with_promotion(PieceKind::Queen)) => {
                "a promotion needs its letter: q, r, b or n".to_owned()
            }
            _ => return None,
        };
        Some(reason)
    }

    fn against_en_passant(&self, one: Move) -> Option<String> {
        let (from, to) = (one.from(), one.to());
        let is_diagonal = from.file().abs_diff(to.file()) == 1 && self.advance(to) == self.advance(from) + 1;
        if !is_diagonal || self.now.piece_on(to).is_some() {
            return None;
        }
        match (self.now.targets().contains(to), self.advance(to) == 5) {
            (true, true) if self.moved_to.contains(from) => {
                Some("that pawn was not eligible when the turn began: only one that already attacked a target, and has not moved since, captures en passant".to_owned())
            }
            (true, true) => None,
            (true, false) => Some(format!("{to} is {}'s own en-passant target", color_name(self.mover()))),
            _ if self.start.targets().contains(to) => Some(format!("the target {to} went with its pawn")),
            _ => Some(format!("a pawn moves diagonally only to capture, and {to} is empty and no en-passant target")),
        }
    }

    fn against_castling(&self, one: Move) -> Option<String> {
        let is_short = one.to().file() == 6;
        let (side, wing, corner) =
            if is_short { (CastlingSide::Short, "short", 7) } else { (CastlingSide::Long, "long", 0) };
        let corner = Square::new(corner, one.from().rank())?;
        if !self.now.castling_rights().contains(self.mover(), side) {
            Some(format!("{} has no right to castle {wing}", color_name(self.mover())))
        } else if !self.now.pieces(self.mover(), PieceKind::Rook).contains(corner) {
            Some(format!("castling needs an own rook on {corner}"))
        } else if let Some(blocker) = self.first_between(one.from(), corner) {
            Some(format!("the piece on {blocker} is in the way of castling"))
        } else {
            self.lacks_die(PieceKind::Rook)
                .map(|lack| format!("castling spends a king die and a rook die, and {lack}"))
        }
    }

    fn first_between(&self, from: Square, to: Square) -> Option<Square> {
        let (files, ranks) =
            (i16::from(to.file()) - i16::from(from.file()), i16::from(to.rank()) - i16::from(from.rank()));
        let (distance, step) = (files.abs().max(ranks.abs()), files.signum() + 8 * ranks.signum());
        let mut between = (1..distance)
            .filter_map(|steps| Square::from_index(from.index().checked_add_signed((steps * step).into())?));
        between.find(|square| self.now.occupied().contains(*square))
    }

    /// For a move of an own piece, with its die, that cannot be played.
    fn geometry(&self, one: Move) -> String {
        let (from, to) = (one.from(), one.to());
        let kind = self.now.piece_on(from).map_or(PieceKind::Pawn, |(_, kind)| kind);
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let (is_straight, is_diagonal) = ((files == 0) != (ranks == 0), files == ranks && files > 0);
        let is_push = files == 0
            && self.advance(to) > self.advance(from)
            && ranks <= if self.advance(from) == 1 { 2 } else { 1 };
        let is_on_its_line = match kind {
            PieceKind::Pawn => is_push,
            PieceKind::Bishop => is_diagonal,
            PieceKind::Rook => is_straight,
            PieceKind::Queen => is_straight || is_diagonal,
            PieceKind::Knight | PieceKind::King => false,
        };
        match self.first_between(from, to).filter(|_| is_on_its_line) {
            Some(blocker) => format!("the piece on {blocker} is in the way"),
            None if self.now.occupied_by(self.mover()).contains(to) => {
                format!("{} has its own piece on {to}", color_name(self.mover()))
            }
            None if kind == PieceKind::Pawn && is_push && self.now.occupied().contains(to) => {
                "a pawn does not capture straight ahead".to_owned()
            }
            None => format!("a {} does not move from {from} to {to}", kind_name(kind)),
        }
    }
}
