//! The special rules that a request's legal turns call on, at any level.

use std::ops::ControlFlow;

use dicechess_explain::special::Special;
use dicechess_optimized::{CastlingRights, Color, PieceKind, Position};
use dicechess_protocol::{self as protocol, Request};

pub const RULES: [&str; 6] = ["castling", "en-passant", "promotion", "king-capture", "maximal-dice", "pass"];

pub fn rules_met(request: &Request) -> Vec<&'static str> {
    let mut met = Met::default();
    for query in request.queries() {
        let Some(position) = query.dfen().and_then(|dfen| dfen.parse::<Position>().ok()) else { continue };
        match query {
            Request::KingCaptureRolls { defender, .. } => {
                let attacker = if *defender == protocol::Color::White { Color::Black } else { Color::White };
                met.in_all_rolls(&position.with_side(attacker), 1);
            }
            Request::Chance { depth, .. } => met.in_all_rolls(&position, *depth),
            Request::Perft { depth, .. } if position.dice().is_empty() => met.in_all_rolls(&position, *depth),
            Request::Perft { depth, .. } | Request::Search { depth, .. } => met.in_roll(&position, depth - 1),
            Request::TurnPaths { .. }
            | Request::TurnStates { .. }
            | Request::Successors { .. }
            | Request::NextMoves { .. }
            | Request::PlayTurn { .. }
            | Request::KingCapturePath { .. } => met.in_roll(&position, 0),
            _ => {}
        }
    }
    let flags = [met.castling, met.en_passant, met.promotion, met.king_capture, met.unspent_die, met.pass];
    RULES.into_iter().zip(flags).filter(|(_, is_met)| *is_met).map(|(rule, _)| rule).collect()
}

#[derive(Default)]
struct Met {
    castling: bool,
    en_passant: bool,
    promotion: bool,
    king_capture: bool,
    /// The most that a turn can spend is some of the dice, and not all.
    unspent_die: bool,
    pass: bool,
    rolls: u32,
}

/// A request that stops at a budget or a capture may be cheap although all its levels are not.
const MOST_ROLLS: u32 = 2_000;

impl Met {
    fn in_all_rolls(&mut self, position: &Position, levels: u64) {
        for class in position.roll_classes().iter().filter(|_| levels > 0) {
            self.in_roll(&position.with_dice(class.dice()), levels - 1);
        }
    }

    fn in_roll(&mut self, rolled: &Position, levels_below: u64) {
        self.rolls += 1;
        if self.rolls > MOST_ROLLS {
            return;
        }
        let (dice, spent) = (rolled.dice(), rolled.begin_turn().max_dice());
        self.pass |= spent == 0;
        self.unspent_die |= 0 < spent && spent < dice.len();
        self.king_capture = self.king_capture || rolled.king_capture_path().is_some();
        if spent == 0 {
            return self.in_all_rolls(&rolled.end_turn(), levels_below);
        }
        let (side, moves_pawn) = (rolled.side_to_move(), dice.contains(PieceKind::Pawn));
        let is_advanced = |rank| if side == Color::White { rank >= 4 } else { rank <= 3 };
        let may_castle = dice.contains(PieceKind::King)
            && dice.contains(PieceKind::Rook)
            && rolled.castling_rights() != CastlingRights::NONE;
        let may_promote =
            moves_pawn && rolled.pieces(side, PieceKind::Pawn).iter().any(|pawn| is_advanced(pawn.rank()));
        let may_take = moves_pawn && !rolled.eligible_pawns().is_empty();
        let is_unsettled = |met: &Met| (may_castle && !met.castling) || (may_take && !met.en_passant);
        if levels_below == 0 && !is_unsettled(self) && (self.promotion || !may_promote) {
            return;
        }
        rolled.visit_turns(|turn| {
            let path = turn.path();
            self.promotion |= path.moves().iter().any(|one| one.promotion().is_some());
            if is_unsettled(self) {
                let specials = Special::in_moves(rolled, path.moves());
                self.castling |= specials.contains(&Special::Castling);
                self.en_passant |= specials.contains(&Special::EnPassant);
            }
            turn.next_position().iter().for_each(|next| self.in_all_rolls(next, levels_below));
            if self.rolls > MOST_ROLLS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
}
