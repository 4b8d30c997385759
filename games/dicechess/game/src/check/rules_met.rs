//! The special rules that a request's legal turns call on, at any level. Of a capture query, only the captures
//! that it finds count.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use dicechess_optimized::{CastlingRights, Color, Move, PieceKind, Position, Square};
use dicechess_protocol::{self as protocol, Op, Request};

pub const RULES: [&str; 6] = ["castling", "en-passant", "promotion", "king-capture", "maximal-dice", "pass"];

pub fn rules_met(request: &Request) -> Vec<&'static str> {
    // At least every other roll costs a unit.
    let rolls_left = request.budget().map_or(u64::MAX, |budget| 2 * budget + 1);
    let mut met = Met { is_search: request.op() != Op::Perft, rolls_left, ..Met::default() };
    for query in request.queries() {
        let Some(position) = query.dfen().and_then(|dfen| dfen.parse::<Position>().ok()) else { continue };
        match query {
            Request::Chance { .. } | Request::Search { .. } if is_over(&position) => {}
            Request::KingCaptureRolls { defender, .. } => {
                let attacker = if *defender == protocol::Color::White { Color::Black } else { Color::White };
                let position = position.with_side(attacker);
                if position.king_capture_rolls(!attacker) > 0 {
                    position
                        .roll_classes()
                        .iter()
                        .for_each(|class| met.in_first_capture(&position.with_dice(class.dice())));
                }
            }
            Request::Chance { depth, .. } => met.in_all_rolls(&position, *depth),
            Request::Perft { depth, .. } if position.dice().is_empty() => met.in_all_rolls(&position, *depth),
            Request::Perft { depth, .. } => met.in_roll(&position, depth - 1),
            Request::Search { depth, candidates, .. } => {
                met.root_candidates = *candidates;
                met.in_roll(&position, if position.count_turns() == 0 { 0 } else { depth - 1 });
            }
            Request::KingCapturePath { .. } => met.in_first_capture(&position),
            Request::TurnPaths { .. }
            | Request::TurnStates { .. }
            | Request::Successors { .. }
            | Request::NextMoves { .. }
            | Request::PlayTurn { .. } => met.in_roll(&position, 0),
            _ => {}
        }
    }
    let flags = [met.castling, met.en_passant, met.promotion, met.king_capture, met.unspent_die, met.pass];
    RULES.into_iter().zip(flags).filter(|(_, is_met)| *is_met).map(|(rule, _)| rule).collect()
}

fn is_over(position: &Position) -> bool {
    Color::ALL.into_iter().any(|side| position.pieces(side, PieceKind::King).is_empty())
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
    /// After so many rolls no level is entered: a budget may make a request cheap although all its levels are not.
    rolls_left: u64,
    /// Whether a roll that captures a king has no levels below it.
    is_search: bool,
    root_candidates: Option<u64>,
}

impl Met {
    fn in_all_rolls(&mut self, position: &Position, levels: u64) {
        if levels == 0 || self.rolls_left == 0 {
            return;
        }
        for class in position.roll_classes().iter() {
            self.in_roll(&position.with_dice(class.dice()), levels - 1);
        }
    }

    fn in_first_capture(&mut self, rolled: &Position) {
        if let Some(path) = rolled.king_capture_path() {
            self.king_capture = true;
            self.in_path(rolled, path.moves());
        }
    }

    fn in_roll(&mut self, rolled: &Position, levels_below: u64) {
        self.rolls_left = self.rolls_left.saturating_sub(1);
        let captures = rolled.king_capture_path().is_some();
        self.king_capture |= captures;
        let levels_below =
            if (captures && self.is_search) || self.rolls_left == 0 { 0 } else { levels_below };
        let (dice, spent) = (rolled.dice(), rolled.begin_turn().max_dice());
        self.pass |= spent == 0;
        self.unspent_die |= 0 < spent && spent < dice.len();
        if spent == 0 {
            return self.in_all_rolls(&rolled.end_turn(), levels_below);
        }
        let (side, moves_pawn) = (rolled.side_to_move(), dice.contains(PieceKind::Pawn));
        let is_advanced =
            |pawn: Square| if side == Color::White { pawn.rank() >= 4 } else { pawn.rank() <= 3 };
        let may_promote = moves_pawn && rolled.pieces(side, PieceKind::Pawn).iter().any(is_advanced);
        let may_take = moves_pawn && !rolled.eligible_pawns().is_empty();
        let may_castle = dice.contains(PieceKind::King) && rolled.castling_rights() != CastlingRights::NONE;
        let is_open = (may_promote && !self.promotion)
            || (may_take && !self.en_passant)
            || (may_castle && !self.castling);
        if !is_open && levels_below == 0 {
            return;
        }
        let mut afters = Vec::new();
        rolled.visit_turns(|turn| {
            if is_open {
                self.in_path(rolled, turn.path().moves());
            }
            afters.extend(turn.next_position().filter(|_| levels_below > 0));
            ControlFlow::Continue(())
        });
        if let Some(kept) = self.root_candidates.take() {
            afters.sort_by_cached_key(|after| Reverse(after.material(side).clamp(-10_000, 10_000)));
            afters.truncate(kept.try_into().unwrap_or(usize::MAX));
        }
        afters.iter().for_each(|after| self.in_all_rolls(after, levels_below));
    }

    /// The moves are legal, so where they start and end says what they are.
    fn in_path(&mut self, start: &Position, moves: &[Move]) {
        for (nth, one) in moves.iter().enumerate() {
            let (from, to, earlier) = (one.from(), one.to(), &moves[..nth]);
            self.promotion |= one.promotion().is_some();
            if earlier.iter().any(|before| before.to() == from) {
                continue;
            }
            let files = from.file().abs_diff(to.file());
            self.castling |= files == 2 && start.pieces(start.side_to_move(), PieceKind::King).contains(from);
            let is_empty =
                || !start.occupied().contains(to) || earlier.iter().any(|before| before.from() == to);
            self.en_passant |= files == 1 && start.eligible_pawns().contains(from) && is_empty();
        }
    }
}
