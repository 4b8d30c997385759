//! The squares that a piece attacks, as in chess.

use crate::board::{Board, Piece, Side, Square, Squares, ascending, bit, offset};

/// A change of file and of rank.
type Step = (i8, i8);
type Table = [Squares; 64];

static KNIGHT: Table = table(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)], 1);
static KING: Table = table(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)], 1);
static PAWN: [Table; 2] = [table(&[(-1, 1), (1, 1)], 1), table(&[(-1, -1), (1, -1)], 1)];
static DIAGONALS: [Line; 2] = [Line::new((1, 1)), Line::new((-1, 1))];
static STRAIGHTS: [Line; 2] = [Line::new((1, 0)), Line::new((0, 1))];

/// Includes the squares of blockers of either colour.
pub fn attacks(side: Side, piece: Piece, from: Square, occupied: Squares) -> Squares {
    let slide = |[one, other]: &[Line; 2]| one.reach(from, occupied) | other.reach(from, occupied);
    match piece {
        Piece::Pawn => pawn_attacks(side, from),
        Piece::Knight => KNIGHT[usize::from(from)],
        Piece::Bishop => slide(&DIAGONALS),
        Piece::Rook => slide(&STRAIGHTS),
        Piece::Queen => slide(&DIAGONALS) | slide(&STRAIGHTS),
        Piece::King => KING[usize::from(from)],
    }
}

/// What a side's pieces of one type attack, given the blockers.
pub fn type_attacks(board: &Board, side: Side, piece: Piece, blockers: Squares) -> Squares {
    ascending(board.pieces(side, piece)).fold(0, |all, from| all | attacks(side, piece, from, blockers))
}

pub fn all_attacks(board: &Board, side: Side) -> Squares {
    Piece::ALL.into_iter().fold(0, |all, piece| all | type_attacks(board, side, piece, board.occupied()))
}

pub fn pawn_attacks(side: Side, from: Square) -> Squares {
    PAWN[side as usize][usize::from(from)]
}

/// Two opposite rays from each square, towards higher and towards lower squares.
struct Line {
    up: Table,
    down: Table,
}

impl Line {
    const fn new((files, ranks): Step) -> Line {
        Line { up: table(&[(files, ranks)], 7), down: table(&[(-files, -ranks)], 7) }
    }

    fn reach(&self, from: Square, occupied: Squares) -> Squares {
        let (up, down) = (self.up[usize::from(from)], self.down[usize::from(from)]);
        // No ray goes on past h8 or a1, so they stand in for a missing blocker.
        let blocker_up = ((up & occupied) | bit(63)).trailing_zeros() as usize;
        let blocker_down = ((down & occupied) | bit(0)).ilog2() as usize;
        (up & !self.up[blocker_up]) | (down & !self.down[blocker_down])
    }
}

/// For each square, where one of the steps leads when taken up to `range` times.
const fn table(steps: &[Step], range: i8) -> Table {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 * steps.len() {
        let (from, (files, ranks)) = (index % 64, steps[index / 64]);
        let mut distance = 1;
        while distance <= range {
            if let Some(to) = offset(from as Square, files * distance, ranks * distance) {
                table[from] |= bit(to);
            }
            distance += 1;
        }
        index += 1;
    }
    table
}
