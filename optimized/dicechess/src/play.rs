//! Playing a caller's micro-moves and turns, checked (section 4 of the specification).

use std::convert::Infallible;
use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use rand_core::Rng;

use crate::error::simple_error;
use crate::generator::{ANYWHERE, Node};
use crate::step::Step;
use crate::walk::census::Census;
use crate::walk::{capture, floor};
use crate::{Move, Path, Position, SquareSet, Turn};

/// A turn being played move by move, from [`Position::begin_turn`].
///
/// It remembers which pawns were eligible for en passant and how many dice the turn must spend, and
/// accepts only moves that lead to a legal turn, so it never reaches a dead end.
///
/// ```
/// # use dicechess_optimized::Position;
/// let position: Position = "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP".parse()?;
/// let mut turn = position.begin_turn();
/// turn.play("c2c4".parse()?)?;
///
/// // The pawn is now blocked, so only capturing the king excuses the unspent die.
/// assert_eq!(turn.next_moves(), ["b3c5".parse()?]);
/// assert!(turn.play("b3d4".parse()?).is_err());
/// turn.play("b3c5".parse()?)?;
/// assert!(turn.finish()?.captures_king());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TurnInProgress {
    node: Node,
    path: Path,
    rolled: usize,
    /// The dice left by a turn that spends the most.
    floor: usize,
    captured_king: bool,
}

impl TurnInProgress {
    /// The micro-moves played so far.
    pub const fn path(&self) -> Path {
        self.path
    }

    /// The position that they have led to, with the dice that are left, for showing to a player. Its own
    /// queries would treat it as the start of a new turn.
    pub const fn position(&self) -> Position {
        self.node.position
    }

    /// The pawns that were eligible for en passant when the turn began and have not moved since.
    pub const fn eligible_pawns(&self) -> SquareSet {
        SquareSet::from_bits(self.node.eligible)
    }

    /// The dice that the whole turn must spend unless it captures a king; 0 for a pass.
    pub const fn max_dice(&self) -> usize {
        self.rolled - self.floor
    }

    /// Whether the moves so far are a legal turn or pass. Exactly then, no move can follow.
    pub fn is_complete(&self) -> bool {
        self.captured_king || self.node.dice_left() == self.floor
    }

    /// The distinct micro-moves that can come next in a legal turn, in generator order.
    pub fn next_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let Continue(()) = self.node.steps::<Infallible>(ANYWHERE, |step| {
            if self.legal_successor(step).is_some() {
                moves.push(step.to_move());
            }
            Continue(())
        });
        moves
    }

    /// Plays the next micro-move.
    ///
    /// # Errors
    ///
    /// If `mv` is not one of [`next_moves`](Self::next_moves). The turn is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMoveError> {
        let step = self.node.find(mv).ok_or(IllegalMoveError)?;
        let next = self.legal_successor(step).ok_or(IllegalMoveError)?;
        self.advance(step, next);
        Ok(())
    }

    /// Finishes the turn at random, with the same chance for each legal turn that begins with the moves so far.
    ///
    /// It counts the turns through each move, and lists none. It calls `next_u64` once, unless the turn is complete.
    pub fn finish_randomly(mut self, rng: &mut (impl Rng + ?Sized)) -> Turn {
        if !self.is_complete() {
            // The bias is below 2^-40.
            let mut index =
                ((u128::from(rng.next_u64()) * u128::from(self.turns_through(&self.node))) >> 64) as u64;
            while !self.is_complete() {
                let found = self.node.steps(ANYWHERE, |step| {
                    let Some(next) = self.node.play(step) else { return Continue(()) };
                    let turns = if self.node.captures_king(step) { 1 } else { self.turns_through(&next) };
                    if index < turns {
                        return Break((step, next));
                    }
                    index -= turns;
                    Continue(())
                });
                let (step, next) = found.break_value().expect("the turns through the moves add up");
                self.advance(step, next);
            }
        }
        self.finish().expect("the turn is complete")
    }

    /// Finishes the turn, ending it unless it captured a king. With no move played, this is the pass.
    ///
    /// # Errors
    ///
    /// If the turn is not [complete](Self::is_complete).
    pub fn finish(self) -> Result<Turn, UnfinishedTurnError> {
        if self.captured_king {
            Ok(Turn::king_capture(self.path, &self.node.position))
        } else if self.is_complete() {
            Ok(Turn::ended(self.path, self.node.position.end_turn()))
        } else {
            Err(UnfinishedTurnError)
        }
    }

    fn advance(&mut self, step: Step, next: Node) {
        self.captured_king = self.node.captures_king(step);
        self.node = next;
        self.path = self.path.then(step.to_move());
    }

    /// For a node of this turn that no king capture led to.
    fn turns_through(&self, node: &Node) -> u64 {
        if node.dice_left() == self.floor { 1 } else { Census::of(node).turns_at(self.floor) }
    }

    /// The node after `step`, if a legal turn goes through it.
    fn legal_successor(&self, step: Step) -> Option<Node> {
        if self.captured_king {
            return None;
        }
        self.node.play(step).filter(|next| {
            self.node.captures_king(step)
                || floor::reaches(next, self.floor)
                || capture::first(next).is_some()
        })
    }
}

impl Position {
    /// Plays one micro-move and spends its dice. The side to move stays.
    ///
    /// A position remembers neither which pawns were eligible nor how many dice the turn has to spend,
    /// so a series of these calls need not be a legal turn. [`begin_turn`](Self::begin_turn) sees to that.
    ///
    /// # Errors
    ///
    /// If no piece of the side to move can make `mv`, or a die for it is missing.
    pub fn play_move(&self, mv: Move) -> Result<Self, UnplayableMoveError> {
        let node = Node::new(self);
        let next = node.find(mv).and_then(|step| node.play(step));
        next.map(|next| next.position).ok_or(UnplayableMoveError)
    }

    /// Whether [`play_move`](Self::play_move) accepts `mv` and it captures an enemy king.
    pub fn captures_king(&self, mv: Move) -> bool {
        let node = Node::new(self);
        node.find(mv).is_some_and(|step| node.captures_king(step))
    }

    /// Starts a turn with this position's dice, to be played move by move.
    pub fn begin_turn(&self) -> TurnInProgress {
        let node = Node::new(self);
        let (rolled, floor) = (node.dice_left(), floor::floor(&node));
        TurnInProgress { node, path: Path::PASS, rolled, floor, captured_king: false }
    }

    /// Plays a whole turn, or passes if `path` is empty.
    ///
    /// # Errors
    ///
    /// If `path` is not a legal turn, or is a pass while there is one.
    pub fn play_turn(&self, path: &Path) -> Result<Turn, IllegalTurnError> {
        let mut turn = self.begin_turn();
        for (index, &mv) in path.moves().iter().enumerate() {
            turn.play(mv).map_err(|_| IllegalTurnError::IllegalMove { index, mv })?;
        }
        turn.finish().map_err(|_| IllegalTurnError::Unfinished)
    }
}

simple_error!(
    /// [`Position::play_move`] was given a move that the pieces or the dice do not allow.
    UnplayableMoveError,
    "the pieces or the dice do not allow this micro-move"
);

simple_error!(
    /// [`TurnInProgress::play`] was given a move that no legal turn continues with.
    IllegalMoveError,
    "no legal turn continues with this micro-move"
);

simple_error!(
    /// [`TurnInProgress::finish`] was called while a micro-move still had to be played.
    UnfinishedTurnError,
    "the turn is not over: another micro-move must be played"
);

/// Why [`Position::play_turn`] refused a path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalTurnError {
    /// No legal turn continues with one of the moves.
    IllegalMove {
        /// Its place in the path, from 0.
        index: usize,
        /// The move.
        mv: Move,
    },
    /// The path only begins a legal turn, or is a pass while there is one.
    Unfinished,
}

impl fmt::Display for IllegalTurnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::IllegalMove { index: 0, mv } => write!(f, "no legal turn begins with {mv}"),
            Self::IllegalMove { mv, .. } => write!(f, "no legal turn continues with {mv}"),
            Self::Unfinished => UnfinishedTurnError.fmt(f),
        }
    }
}

impl std::error::Error for IllegalTurnError {}
