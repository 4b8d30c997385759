//! Listing the turns of a roll, and checking one that was legal elsewhere.

use super::board::{Board, CORNERS, KING, Move, PAWN, ROOK, squares};

const STEPS: [(i8, i8); 16] = [
    (1, 0),
    (0, 1),
    (-1, 0),
    (0, -1),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
    (1, 2),
    (2, 1),
    (-1, 2),
    (-2, 1),
    (1, -2),
    (2, -1),
    (-1, -2),
    (-2, -1),
];

/// How many dice show each face.
pub type Dice = [u8; 7];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Turn {
    moves: [Move; 3],
    length: u8,
    spent: u8,
}

impl Turn {
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.length.into()]
    }

    pub fn then(mut self, one: Move) -> Turn {
        self.moves[usize::from(self.length)] = one;
        Turn { length: self.length + 1, spent: self.spent + 1 + u8::from(one.is_castling()), ..self }
    }

    pub fn gain(&self) -> i64 {
        self.moves().iter().map(|one| one.gain()).sum()
    }

    pub fn captures_king(&self) -> bool {
        self.moves().last().is_some_and(|one| one.victim & 7 == KING)
    }
}

fn shifted(square: usize, (right, up): (i8, i8)) -> Option<usize> {
    let (file, rank) = ((square % 8) as i8 + right, (square / 8) as i8 + up);
    ((file | rank) & !7 == 0).then(|| (8 * rank + file) as usize)
}

impl Board {
    pub fn move_of(&self, from: usize, to: usize, promotion: Option<u8>) -> Move {
        let piece = self.cells[from];
        let is_en_passant = piece & 7 == PAWN && from % 8 != to % 8 && self.cells[to] == 0;
        let victim_at = if is_en_passant { from / 8 * 8 + to % 8 } else { to };
        let (becomes, victim) = (promotion.map_or(piece, |kind| kind | piece & 8), self.cells[victim_at]);
        Move { from: from as u8, to: to as u8, piece, becomes, victim, victim_at: victim_at as u8 }
    }

    fn pawn_moves(&self, from: usize, is_eligible: bool, moves: &mut Vec<Move>) {
        let (m, up) = (&self.m, [1, -1][self.side]);
        let push = |from| shifted(from, (0, up)).filter(|to| self.cells[*to] == 0);
        let double = push(from).filter(|_| from / 8 == [1, 6][self.side]).and_then(push);
        let may_take = |to: &usize| {
            let is_open = m.guard(is_eligible) && self.open_targets() >> to & 1 == 1 && self.cells[*to] == 0;
            self.pieces[1 - self.side] >> to & 1 == 1 || m.step(is_open)
        };
        let captures = [1, -1].map(|right| shifted(from, (right, up)).filter(may_take));
        for to in [push(from), double].into_iter().chain(captures).flatten() {
            if (1..7).contains(&(to / 8)) || self.cells[to] & 7 == KING {
                moves.push(self.move_of(from, to, None));
            } else {
                let kinds = (2..6).filter(|kind| *kind == 5 || m.step(*kind == 2) || m.step(*kind > 2));
                moves.extend(kinds.map(|kind| self.move_of(from, to, Some(kind))));
            }
        }
    }

    fn moves(&self, dice: Dice, eligible: u64) -> Vec<Move> {
        let (m, mut moves) = (&self.m, Vec::new());
        for from in
            squares(self.pieces[self.side]).filter(|from| dice[usize::from(self.cells[*from] & 7)] > 0)
        {
            let kind = self.cells[from] & 7;
            if kind == PAWN {
                self.pawn_moves(from, eligible >> from & 1 == 1, &mut moves);
            }
            for step in &STEPS[[0..0, 0..0, 8..16, 4..8, 0..4, 0..8, 0..8][usize::from(kind)].clone()] {
                let mut at = from;
                while let Some(to) = shifted(at, *step).filter(|to| self.pieces[self.side] >> to & 1 == 0) {
                    moves.push(self.move_of(from, to, None));
                    if self.cells[to] != 0 || matches!(kind, 2 | KING) {
                        break;
                    }
                    at = to;
                }
            }
            for right in
                [2 * self.side, 2 * self.side + 1].into_iter().filter(|right| self.rights >> right & 1 == 1)
            {
                let corner = CORNERS[right];
                let is_clear =
                    || (from.min(corner) + 1..from.max(corner)).all(|square| self.cells[square] == 0);
                if m.step(kind == KING) && from % 56 == 4 && dice[usize::from(ROOK)] > 0 && is_clear() {
                    moves.push(self.move_of(from, if corner > from { from + 2 } else { from - 2 }, None));
                }
            }
        }
        moves
    }

    fn walk(&mut self, dice: Dice, eligible: u64, turn: Turn, stopped: &mut Vec<Turn>) {
        let moves = self.moves(dice, eligible);
        stopped.extend((moves.is_empty() && turn.length > 0).then_some(turn));
        for one in moves {
            let (mut dice, turn) = (dice, turn.then(one));
            dice[usize::from(one.piece & 7)] -= 1;
            dice[usize::from(ROOK)] -= u8::from(one.is_castling());
            if turn.captures_king() || dice == [0; 7] {
                stopped.push(turn);
            } else {
                let undo = self.make(one);
                self.walk(dice, eligible & !(1 << one.from), turn, stopped);
                self.unmake(one, undo);
            }
        }
    }

    /// A pass is one turn with no moves.
    pub fn turns(&mut self, dice: Dice) -> Vec<Turn> {
        let (m, mut turns) = (self.m, Vec::new());
        let beside = |target| {
            [1, -1]
                .into_iter()
                .filter_map(move |right| shifted(target, (right, if target > 32 { -1 } else { 1 })))
        };
        let pawns =
            squares(self.open_targets()).flat_map(beside).filter(|square| self.cells[*square] & 7 == PAWN);
        let eligible = pawns.fold(0, |set, square| set | 1 << square);
        self.walk(dice, eligible & self.pieces[self.side], Turn::default(), &mut turns);
        m.room(&mut turns);
        let most = turns.iter().map(|turn| turn.spent).max().unwrap_or(0);
        turns.retain(|turn| m.guard(turn.spent == most) || m.step(turn.captures_king()));
        turns.extend(turns.is_empty().then(Turn::default));
        turns
    }

    /// Whether a turn of plain moves is legal here. One that spends every die needs no look at the others.
    pub fn allows(&mut self, turn: &Turn, mut dice: Dice) -> bool {
        let (m, mut made) = (self.m, Vec::new());
        for one in turn.moves() {
            let (from, to, die) = (usize::from(one.from), usize::from(one.to), usize::from(one.piece & 7));
            let step =
                (((to % 8) as i8 - (from % 8) as i8).signum(), ((to / 8) as i8 - (from / 8) as i8).signum());
            let line = std::iter::successors(shifted(from, step), |at| shifted(*at, step));
            let is_blocked = die != 2 && line.take_while(|at| *at != to).any(|at| self.cells[at] != 0);
            let is_clear = !(m.step(is_blocked && die == 1) || m.step(is_blocked && die > 1));
            let is_plain = m.guard(!one.is_castling()) && m.guard(one.victim_at == one.to);
            let is_alike = m.guard(self.cells[usize::from(one.victim_at)] == one.victim);
            let is_own = self.cells[from] == one.piece && m.guard(usize::from(one.piece >> 3) == self.side);
            if !is_own || !m.guard(dice[die] > 0) || !is_clear || !is_plain || !is_alike {
                break;
            }
            dice[die] = dice[die].saturating_sub(1);
            made.push((*one, self.make(*one)));
        }
        made.iter().rev().for_each(|(one, undo)| self.unmake(*one, *undo));
        made.len() == turn.moves().len() && m.guard(dice == [0; 7])
    }
}
