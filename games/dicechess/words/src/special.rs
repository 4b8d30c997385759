//! The special rules that a turn calls on.

use dicechess_optimized::{Move, Path, PieceKind, Position};

/// In the order in which they are suspected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Special {
    Castling,
    EnPassant,
    Promotion,
    KingCapture,
}

impl Special {
    pub fn name(self) -> &'static str {
        match self {
            Special::Castling => "castling",
            Special::EnPassant => "en passant",
            Special::Promotion => "a promotion",
            Special::KingCapture => "a king capture",
        }
    }

    /// The first that all these paths have, legal or not.
    pub fn common_to<'a>(start: &Position, paths: impl IntoIterator<Item = &'a str>) -> Option<Special> {
        let mut specials = paths
            .into_iter()
            .map(|path| Special::in_moves(start, path.parse::<Path>().unwrap_or_default().moves()));
        let mut common = specials.next()?;
        for others in specials {
            common.retain(|special| others.contains(special));
        }
        common.into_iter().min()
    }

    /// As far as the moves can be played, and in the first that cannot.
    fn in_moves(start: &Position, moves: &[Move]) -> Vec<Special> {
        let (mut now, mut found) = (*start, Vec::new());
        for one in moves {
            found.extend(Special::of_move(&now, *one));
            let Ok(next) = now.play_move(*one) else { break };
            now = next;
        }
        found
    }

    pub fn of_move(now: &Position, one: Move) -> impl Iterator<Item = Special> {
        let (from, to) = (one.from(), one.to());
        let (mover, victim) = (now.piece_on(from).map(|(_, kind)| kind), now.piece_on(to));
        let (is_pawn, files) = (mover == Some(PieceKind::Pawn), from.file().abs_diff(to.file()));
        let applying = [
            (
                Special::Castling,
                mover == Some(PieceKind::King) && from.file() == 4 && from.rank() == to.rank() && files > 1,
            ),
            (Special::EnPassant, is_pawn && files == 1 && victim.is_none()),
            (Special::Promotion, is_pawn && matches!(to.rank(), 0 | 7)),
            (Special::KingCapture, victim == Some((!now.side_to_move(), PieceKind::King))),
        ];
        applying.into_iter().filter(|(_, applies)| *applies).map(|(special, _)| special)
    }
}
