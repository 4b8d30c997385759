//! Comparing a stored position with the right one.

use dicechess_optimized::{Color, Dice, PieceKind, Position, Square};
use dicechess_words::difference::dfen_difference;
use dicechess_words::reading::Written;

use oracle_records::audit::{Status, Stop};

/// `when` says where the game stands, in words.
pub fn check(
    right: &Written,
    is_won: bool,
    stored: &Written,
    allows_keys: bool,
    when: &str,
) -> Result<(), Stop> {
    let text = right.position.with_dice(Dice::NONE).to_string();
    let Some(found) = difference(&text, right.counters, stored) else { return Ok(()) };
    let key = key(&right.position, is_won);
    let reason = match (difference(&key, right.counters, stored), allows_keys) {
        (None, true) => return Ok(()),
        (None, false) => {
            format!("{found}; {when} it is {text}. If it is a position key, add --position-keys")
        }
        (Some(found), true) if stored.counters == 0 => format!("{found}; {when} its key is that of {key}"),
        (Some(_), _) => format!("{found}; {when} it is {text}"),
    };
    Err(Stop(Status::WrongPosition, format!("in the stored position {reason}")))
}

/// As an analytics store has it: with only the targets that can be captured on at once, and after a king capture
/// with the loser to move.
fn key(position: &Position, is_won: bool) -> String {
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
fn difference(right: &str, known_counters: usize, stored: &Written) -> Option<String> {
    let (written, counters) = (stored.position.to_string(), stored.counters.min(known_counters));
    let mut fields: Vec<&str> = written.split(' ').collect();
    fields.splice(4 + counters..6, right.split(' ').skip(4 + counters));
    dfen_difference(Some(right), &fields.join(" ").into()).map(|found| found.details.join(", and "))
}

/// The first field of its DFEN.
pub fn board(stored: &Written) -> String {
    stored.position.to_string().split(' ').next().unwrap_or_default().to_owned()
}

/// The number of turns before a position, if it has its counters.
pub fn ply(stored: &Written) -> Option<i64> {
    let is_black = stored.position.side_to_move() == Color::Black;
    (stored.counters == 2)
        .then(|| 2 * (i64::from(stored.position.full_move_number()) - 1) + i64::from(is_black))
}

pub fn lacks_a_king(position: &Position, color: Color) -> bool {
    position.pieces(color, PieceKind::King).iter().next().is_none()
}

/// Whether a side may castle with a king and a rook that are on their first rank, and not on their usual squares.
pub fn looks_like_chess960(position: &Position) -> bool {
    let text = position.to_string();
    let rights = text.split(' ').nth(2).unwrap_or_default();
    rights.chars().filter(|right| *right != '-').any(|right| {
        let (color, rank) = if right.is_ascii_uppercase() { (Color::White, 0) } else { (Color::Black, 7) };
        let corner = if right.eq_ignore_ascii_case(&'k') { 7 } else { 0 };
        let files =
            |kind| position.pieces(color, kind).iter().filter(move |on| on.rank() == rank).map(Square::file);
        let Some(king) = files(PieceKind::King).next() else { return false };
        let has_a_rook = files(PieceKind::Rook).any(|rook| (rook > king) == (corner == 7));
        has_a_rook && !(king == 4 && files(PieceKind::Rook).any(|rook| rook == corner))
    })
}
