//! Closing in. A few plies see no gain in a step towards a distant prey, and without such steps most games are drawn.

use banqi_optimized::{Action, Cell, Kind, Piece, Position, Square};

/// Whether the first captures the second with a step.
fn hunts(hunter: Kind, prey: Kind) -> bool {
    match (hunter, prey) {
        (Kind::Cannon, _) | (Kind::King, Kind::Pawn) => false,
        (Kind::Pawn, Kind::King) => true,
        _ => hunter as u8 <= prey as u8,
    }
}

fn piece_on(position: &Position, square: Square) -> Option<Piece> {
    match position.cell(square)? {
        Cell::Piece(piece) => Some(piece),
        _ => None,
    }
}

/// How much farther the action takes its piece from the nearest enemy that it hunts; 0 for a flip.
pub fn retreat(position: &Position, action: Action) -> i32 {
    let Some(hunter) = piece_on(position, action.from()) else { return 0 };
    let is_prey = |square: &Square| {
        piece_on(position, *square)
            .is_some_and(|prey| prey.color() != hunter.color() && hunts(hunter.kind(), prey.kind()))
    };
    let nearest = |from: Square| {
        let prey = (0..32).filter_map(|number| position.size().square(number)).filter(is_prey);
        let squared =
            |to: Square| from.file().abs_diff(to.file()).pow(2) + from.rank().abs_diff(to.rank()).pow(2);
        prey.map(squared).min().map_or(0, i32::from)
    };
    nearest(action.to()) - nearest(action.from())
}
