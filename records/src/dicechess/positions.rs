//! Comparing a stored position with the right one.

use dicechess_explain::difference::dfen_difference;
use dicechess_explain::reading::Written;
use dicechess_optimized::{Color, Dice, PieceKind, Position, Square};

/// As an analytics store has it: with only the targets that can be captured on at once, and after a king capture
/// with the loser to move.
pub fn key(position: &Position, is_won: bool) -> String {
    let position = if is_won { position.end_turn() } else { *position };
    let (text, mover) = (position.with_dice(Dice::NONE).to_string(), position.side_to_move());
    let (target_rank, pawn_rank) = if mover == Color::White { (5, 4) } else { (2, 3) };
    let is_open = |target: &Square| {
        let attacks = |pawn: Square| pawn.rank() == pawn_rank && pawn.file().abs_diff(target.file()) == 1;
        target.rank() == target_rank
            && position.piece_on(*target).is_none()
            && position.pieces(mover, PieceKind::Pawn).iter().any(attacks)
    };
    let targets: String =
        position.targets().iter().filter(is_open).map(|target| target.to_string()).collect();
    let mut fields: Vec<&str> = text.split(' ').collect();
    fields[3] = if targets.is_empty() { "-" } else { &targets };
    fields.join(" ")
}

/// How the stored position differs from `right`, which has no dice. Only the counters that both have are compared.
pub fn difference(right: &str, known_counters: usize, stored: &Written) -> Option<String> {
    let (written, counters) = (stored.position.to_string(), stored.counters.min(known_counters));
    let mut fields: Vec<&str> = written.split(' ').collect();
    fields.splice(4 + counters..6, right.split(' ').skip(4 + counters));
    dfen_difference(Some(right), &fields.join(" ").into()).map(|found| found.details.join(", and "))
}
