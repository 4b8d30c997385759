//! A mailbox with make and unmake, and a hash for each of its symmetries. It takes only ordinary positions.

use dicechess_optimized::{Color, Position, Square};

use crate::Mutant;
use crate::table::zobrist;

/// A piece is its die's face, plus 8 for Black. An empty square is 0.
pub const PAWN: u8 = 1;
pub const ROOK: u8 = 4;
pub const KING: u8 = 6;
pub const WORTH: [i64; 8] = [0, 100, 300, 300, 500, 900, 10_000, 0];
/// Those of `KQkq`.
pub const CORNERS: [usize; 4] = [7, 0, 63, 56];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Move {
    pub from: u8,
    pub to: u8,
    pub piece: u8,
    pub becomes: u8,
    pub victim: u8,
    pub victim_at: u8,
}

impl Move {
    pub fn is_castling(self) -> bool {
        self.piece & 7 == KING && self.from.abs_diff(self.to) == 2
    }

    /// The corner, and where the rook goes.
    fn rook(self) -> (u8, u8) {
        (if self.to > self.from { self.from + 3 } else { self.from - 4 }, self.from.midpoint(self.to))
    }

    pub fn gain(self) -> i64 {
        let worth = |piece: u8| WORTH[usize::from(piece & 7)];
        worth(self.victim) + worth(self.becomes) - worth(self.piece)
    }
}

pub struct Board {
    pub m: Mutant,
    pub cells: [u8; 64],
    pub side: usize,
    pub rights: u8,
    pub targets: u64,
    /// The squares of each colour's pieces.
    pub pieces: [u64; 2],
    /// For each colour, with the colours swapped for Black; as it is, and with the files mirrored.
    hashes: [[u64; 2]; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Undo(u8, u64);

pub fn squares(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(square)
    })
}

impl Board {
    pub fn new(m: Mutant, position: &Position) -> Board {
        let (text, side) = (position.to_string(), usize::from(position.side_to_move() == Color::Black));
        let held =
            text.split(' ').nth(2).unwrap_or_default().chars().filter_map(|letter| "KQkq".find(letter));
        let (rights, targets) = (held.map(|right| 1 << right).sum(), position.targets().bits());
        let mut board =
            Board { m, cells: [0; 64], side, rights, targets, pieces: [0; 2], hashes: [[0; 2]; 2] };
        for square in 0..64 {
            if let Some((color, kind)) =
                Square::from_index(square).and_then(|square| position.piece_on(square))
            {
                board.set(square as u8, kind.face() + 8 * u8::from(color == Color::Black));
            }
        }
        board
    }

    fn set(&mut self, square: u8, piece: u8) {
        let m = &self.m;
        let old = std::mem::replace(&mut self.cells[usize::from(square)], piece);
        for piece in [old, piece].into_iter().filter(|piece| *piece != 0) {
            self.pieces[usize::from(piece >> 3)] ^= 1 << square;
            for (swap, hashes) in [0, 1].into_iter().zip(&mut self.hashes) {
                let kind =
                    if matches!(piece & 7, PAWN | KING) { piece & 7 } else { 2 + m.key((piece & 7) - 2) };
                let seen = usize::from(kind + 8 * m.key((piece >> 3) ^ swap));
                let square = square ^ m.key(56 * swap);
                hashes[0] ^= zobrist(seen, square.into());
                hashes[1] ^= zobrist(seen, (square ^ if piece & 7 == KING { m.key(7) } else { 7 }).into());
            }
        }
    }

    /// The same for positions that are images of one another, seen by the mover.
    pub fn key(&self) -> u64 {
        let (m, [plain, mirrored]) = (&self.m, self.hashes[self.m.key(self.side)]);
        let files = squares(self.targets).fold(0_u8, |files, target| files | 1 << (target % 8));
        let files = if m.step(files.count_ones() > 1) { files } else { files & files.wrapping_neg() };
        let rights =
            if m.step(self.side == 1) { self.rights >> 2 | (self.rights & 3) << 2 } else { self.rights };
        let rights = zobrist(20, (m.key(rights & 3) | m.key(rights & 12)).into());
        if m.guard(self.rights == 0) && mirrored < plain {
            let files = if m.step(files != 0) { files.reverse_bits() } else { files };
            return mirrored ^ rights ^ zobrist(21, m.key(files).into());
        }
        plain ^ rights ^ zobrist(21, m.key(files).into())
    }

    pub fn make(&mut self, one: Move) -> Undo {
        let (m, undo) = (self.m, Undo(self.rights, self.targets));
        self.set(one.victim_at, 0);
        self.set(one.from, 0);
        self.set(one.to, one.becomes);
        if one.is_castling() {
            let (corner, arrival) = one.rook();
            self.set(corner, 0);
            self.set(arrival, ROOK | one.piece & 8);
        }
        for (right, corner) in CORNERS.into_iter().enumerate().filter(|_| undo.0 != 0) {
            let is_left = m.step(usize::from(one.from) == corner) || m.step(usize::from(one.to) == corner);
            if is_left || m.step(one.piece == KING + 8 * (right / 2) as u8) {
                self.rights &= !(1 << right);
            }
        }
        let target_of = |pawn: u8| {
            if pawn / 8 == 3 { 1 << (pawn - 8) } else { u64::from(pawn / 8 == 4) << (pawn % 8 + 40) }
        };
        self.targets &= !(m.key(target_of(one.from)) | m.key(target_of(one.victim_at)));
        if m.step(one.piece & 7 == PAWN && one.from.abs_diff(one.to) == 16) {
            self.targets |= target_of(one.to);
        }
        undo
    }

    pub fn unmake(&mut self, one: Move, Undo(rights, targets): Undo) {
        let m = self.m;
        if m.step(one.is_castling()) {
            let (corner, arrival) = one.rook();
            self.set(arrival, 0);
            self.set(corner, ROOK | one.piece & 8);
        }
        self.set(one.to, 0);
        self.set(if m.step(one.victim_at != one.to) { one.victim_at } else { one.to }, one.victim);
        self.set(one.from, if m.step(one.becomes != one.piece) { one.piece } else { one.becomes });
        if m.step(one.victim != 0) || m.step(one.victim == 0) {
            self.rights = rights;
        }
        if m.step(targets > self.targets) || m.step(targets < self.targets) {
            self.targets = targets;
        }
    }

    /// The opponent's targets.
    pub fn open_targets(&self) -> u64 {
        self.targets & 0xff << [40, 16][self.side]
    }

    /// Plays the moves, and ends the turn.
    pub fn enter(&mut self, moves: &[Move]) -> ([Undo; 3], u64) {
        let (m, mut undos) = (self.m, [Undo::default(); 3]);
        moves.iter().zip(&mut undos).for_each(|(one, undo)| *undo = self.make(*one));
        let targets = self.targets;
        if m.step(moves.is_empty()) || m.step(!moves.is_empty()) {
            self.targets ^= self.open_targets();
        }
        self.side ^= 1;
        (undos, targets)
    }

    pub fn leave(&mut self, moves: &[Move], (undos, targets): ([Undo; 3], u64)) {
        let m = self.m;
        self.side ^= 1;
        if m.step(moves.is_empty()) {
            self.targets = targets;
        }
        moves.iter().zip(undos).rev().for_each(|(one, undo)| self.unmake(*one, undo));
    }

    pub fn material_of(&self, color: usize) -> i64 {
        squares(self.pieces[color]).map(|square| WORTH[usize::from(self.cells[square] & 7)]).sum()
    }
}
