//! The two rules of repetition, kept up move by move.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::action::Action;
use crate::position::Position;
use crate::rules::Repetition;

/// The fewest moves that bring a position back, or that can be played again at once.
pub(crate) const SHORTEST_CYCLE: usize = 4;

/// What a rule needs to know of the moves since the last capture or flip.
#[derive(Clone, Debug)]
pub(crate) enum Repeats {
    Ignored,
    Positions(FxHashMap<Position, u32>),
    Cycles(Cycles),
}

impl Repeats {
    /// No move has been made yet from `position`.
    pub(crate) fn new(rule: Repetition, position: &Position) -> Self {
        match rule {
            Repetition::None => Self::Ignored,
            Repetition::Position => Self::of_positions([*position]),
            Repetition::Cycle => Self::Cycles(Cycles::default()),
        }
    }

    /// The rule of positions, after these have stood.
    pub(crate) fn of_positions(positions: impl IntoIterator<Item = Position>) -> Self {
        let mut seen = FxHashMap::default();
        for position in positions {
            *seen.entry(without_counters(&position)).or_default() += 1;
        }
        Self::Positions(seen)
    }

    /// Takes in a quiet move that led to `position`, and says whether it draws.
    pub(crate) fn push(&mut self, action: Action, position: &Position) -> bool {
        match self {
            Self::Ignored => false,
            Self::Positions(seen) => {
                let times = seen.entry(without_counters(position)).or_default();
                *times += 1;
                *times >= 3
            }
            Self::Cycles(cycles) => cycles.push(action),
        }
    }

    /// False only if no `plies` moves from `position`, at most 4, can draw.
    ///
    /// A position takes 4 plies to come back, so it must have stood twice already; and a move changes two squares.
    pub(crate) fn may_draw_within(&self, plies: u32, position: &Position) -> bool {
        let is_near = |other: &Position| {
            let sets = position.kinds.iter().zip(other.kinds).chain(position.colors.iter().zip(other.colors));
            sets.fold(0, |changed, (now, then)| changed | now ^ then).count_ones() <= 2 * plies
        };
        match self {
            Self::Ignored => false,
            Self::Positions(seen) => seen.iter().any(|(other, times)| *times >= 2 && is_near(other)),
            Self::Cycles(cycles) => cycles.may_draw_within(plies as usize),
        }
    }
}

pub(crate) fn without_counters(position: &Position) -> Position {
    Position { clock: 0, ply: 0, ..*position }
}

/// A sequence of k moves stands three times over when each of the last 2k moves equals the one k before it.
/// If only the last r do, that cannot be for another 2k - r moves, so k is not looked at until then. A game
/// of n moves makes about n log n checks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cycles {
    moves: Vec<Action>,
    /// For each k, the number of moves at which it is next looked at, and k.
    due: BinaryHeap<Reverse<(usize, usize)>>,
}

impl Cycles {
    fn push(&mut self, action: Action) -> bool {
        self.moves.push(action);
        let count = self.moves.len();
        if count.is_multiple_of(3) {
            self.due.push(Reverse((count, count / 3)));
        }
        while let Some(mut next) = self.due.peek_mut().filter(|next| next.0.0 == count) {
            let Reverse((_, k)) = *next;
            let equal =
                (count - 2 * k..count).rev().take_while(|&i| self.moves[i] == self.moves[i - k]).count();
            if equal == 2 * k {
                return true;
            }
            *next = Reverse((count + 2 * k - equal, k));
        }
        false
    }

    /// The last 2k - `plies` moves must each equal the one k before it already.
    fn may_draw_within(&self, plies: usize) -> bool {
        let count = self.moves.len();
        (SHORTEST_CYCLE..=(count + plies) / 3)
            .any(|k| (count + plies - 2 * k..count).all(|i| self.moves[i] == self.moves[i - k]))
    }
}
