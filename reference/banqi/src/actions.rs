//! Section 3: what the mover may do, and what comes of it.

use crate::piece::{Kind, Piece};
use crate::position::{Cell, MOST_PLIES, Position};
use crate::rules::Rules;

const DIRECTIONS: [(isize, isize); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// A move, or a flip if the squares are the same. Actions sort by origin, then by destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Action {
    pub from: usize,
    pub to: usize,
}

impl Action {
    pub fn is_flip(self) -> bool {
        self.from == self.to
    }
}

impl Position {
    /// In order, whether or not the game has ended.
    pub(crate) fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for (from, cell) in self.board.iter().enumerate() {
            match *cell {
                Cell::Tile => actions.push(Action { from, to: from }),
                Cell::FaceUp(piece) if Some(piece.color) == self.side => {
                    for direction in DIRECTIONS {
                        actions.extend(self.step(piece, from, direction).map(|to| Action { from, to }));
                        actions.extend(self.jump(piece, from, direction).map(|to| Action { from, to }));
                    }
                }
                _ => {}
            }
        }
        actions.sort();
        actions
    }

    /// Any piece steps to an empty square, and any but a cannon captures with that step.
    fn step(&self, piece: Piece, from: usize, direction: (isize, isize)) -> Option<usize> {
        let to = self.neighbour(from, direction)?;
        let captures = piece.kind != Kind::Cannon && self.holds_prey(piece, to);
        (self.board[to] == Cell::Empty || captures).then_some(to)
    }

    /// A cannon captures over exactly one occupied square.
    fn jump(&self, piece: Piece, from: usize, direction: (isize, isize)) -> Option<usize> {
        if piece.kind != Kind::Cannon {
            return None;
        }
        let screen = self.next_occupied(from, direction)?;
        let to = self.next_occupied(screen, direction)?;
        self.holds_prey(piece, to).then_some(to)
    }

    fn next_occupied(&self, from: usize, direction: (isize, isize)) -> Option<usize> {
        let mut square = self.neighbour(from, direction)?;
        while self.board[square] == Cell::Empty {
            square = self.neighbour(square, direction)?;
        }
        Some(square)
    }

    fn holds_prey(&self, piece: Piece, square: usize) -> bool {
        match self.board[square] {
            Cell::FaceUp(victim) => victim.color != piece.color && piece.kind.can_capture(victim.kind),
            Cell::Empty | Cell::Tile => false,
        }
    }

    pub(crate) fn is_capture(&self, legal_move: Action) -> bool {
        self.board[legal_move.to] != Cell::Empty
    }

    pub(crate) fn after_move(&self, legal_move: Action) -> Position {
        let mut next = self.clone();
        next.board[legal_move.to] = self.board[legal_move.from];
        next.board[legal_move.from] = Cell::Empty;
        next.pass_the_move(self.is_capture(legal_move));
        next
    }

    pub(crate) fn after_flip(&self, tile: usize, piece: Piece, rules: &Rules) -> Position {
        let mut next = self.clone();
        next.reveal(tile, piece);
        // The first flip gives its player the colour that it reveals.
        next.side = self.side.or(Some(piece.color));
        next.pass_the_move(rules.flip_resets_clock);
        next
    }

    fn pass_the_move(&mut self, resets_clock: bool) {
        self.side = self.side.map(|side| side.enemy());
        self.clock = if resets_clock { 0 } else { (self.clock + 1).min(MOST_PLIES) };
        self.ply = (self.ply + 1).min(MOST_PLIES);
    }

    /// As it is offered: `a1b1`, or `c3c3` for a flip.
    pub(crate) fn write(&self, action: Action) -> String {
        self.name(action.from) + &self.name(action.to)
    }
}
