//! A micro-move, and what playing it changes (section 3).

use crate::board::{Kind, Piece, Square, file_of, rank_of, square_at, square_name};
use crate::position::{CASTLINGS, MAX_CLOCK, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// The type of the piece that moves, and so the die that it spends.
    pub(crate) kind: Kind,
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) effect: Effect,
}

/// What a micro-move does besides taking a piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Plain,
    DoublePush,
    EnPassant,
    Promotion(Kind),
    /// An index into `CASTLINGS`.
    Castling(usize),
}

impl Move {
    pub(crate) fn uci(self) -> String {
        let mut text = square_name(self.from) + &square_name(self.to);
        if let Effect::Promotion(kind) = self.effect {
            text.push(kind.letter().to_ascii_lowercase());
        }
        text
    }
}

/// A path as text (section 1).
pub(crate) fn write_path(path: &[Move]) -> String {
    let words: Vec<String> = path.iter().map(|mv| mv.uci()).collect();
    words.join(" ")
}

pub(crate) fn dice_spent(path: &[Move]) -> u32 {
    let mut spent = 0;
    for mv in path {
        spent += if let Effect::Castling(_) = mv.effect { 2 } else { 1 };
    }
    spent
}

pub(crate) fn captures_king(position: &Position, to: Square) -> bool {
    position.has_at(position.side.opponent(), Kind::King, to)
}

/// The position after a candidate of the generator, with the same side to move. `None` if the dice cannot pay
/// for it, which happens only to castling without a Rook die.
pub(crate) fn play(position: &Position, mv: Move) -> Option<Position> {
    let color = position.side;
    let mut next = position.clone();
    spend(&mut next.dice, mv.kind)?;

    let captured = lift(&mut next, mv.to);
    lift(&mut next, mv.from);
    next.board[mv.to] = Some(Piece { color, kind: mv.kind });

    match mv.effect {
        Effect::Plain => {}
        Effect::DoublePush => next.targets[square_at(file_of(mv.from), color.nth_rank(3))] = true,
        Effect::EnPassant => {
            lift(&mut next, square_at(file_of(mv.to), rank_of(mv.from)));
        }
        Effect::Promotion(kind) => next.board[mv.to] = Some(Piece { color, kind }),
        Effect::Castling(right) => {
            spend(&mut next.dice, Kind::Rook)?;
            next.board[CASTLINGS[right].rook_to] = lift(&mut next, CASTLINGS[right].corner);
        }
    }

    // A DFEN's rights are not checked against the pieces, so it matters who stood where: a knight that leaves
    // h1 clears nothing, and neither does a black rook, unless it is captured there.
    for (right, castling) in CASTLINGS.iter().enumerate() {
        let king = Some(Piece { color: castling.color, kind: Kind::King });
        let king_moved = position.board[mv.from] == king;
        let king_captured = captured == king;
        let rook_left = mv.from == castling.corner && position.has_at(castling.color, Kind::Rook, mv.from);
        let rook_captured =
            mv.to == castling.corner && captured.is_some_and(|piece| piece.kind == Kind::Rook);
        if king_moved || king_captured || rook_left || rook_captured {
            next.rights[right] = false;
        }
    }

    if mv.kind == Kind::Pawn || captured.is_some() {
        next.clock = 0;
    } else {
        next.clock = (position.clock + 1).min(MAX_CLOCK);
    }
    Some(next)
}

/// Removes one die with this face. `None` if there is no such die.
fn spend(dice: &mut Vec<Kind>, face: Kind) -> Option<Kind> {
    let slot = dice.iter().position(|&die| die == face)?;
    Some(dice.remove(slot))
}

/// Takes whatever stands on a square off the board, because it moves or is captured.
fn lift(position: &mut Position, square: Square) -> Option<Piece> {
    let piece = position.board[square].take()?;
    // A target goes with its pawn, which is the only piece that can stand in front of it. The rank matters: a
    // white pawn that leaves d7 has nothing to do with the target d6 (section 9).
    if rank_of(square) == piece.color.nth_rank(4) {
        position.targets[square_at(file_of(square), piece.color.nth_rank(3))] = false;
    }
    Some(piece)
}
