//! What a player can do with a roll.

use std::ops::ControlFlow::{self, Break, Continue};

use oracle_chance::Control;

use super::move_tree::MoveTree;
use crate::generator::Node;
use crate::search::dice_set::{DiceSet, DiceSets};
use crate::walk::sink::Visitor;
use crate::walk::{emit, floor};
use crate::{Path, Position, Turn};

/// The answer of [`replies`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Replies {
    /// The position after each legal turn in canonical order, one per path. The mover must choose one:
    /// the value of passing is no bound on the roll.
    Positions(Vec<Position>),
    /// A legal turn captures a king.
    KingCapture,
    /// There is no legal turn, and this is the position after the pass.
    Pass(Position),
    /// The control ran out of budget or time, so nothing is known. This is not a pass.
    Incomplete,
}

/// The replies of the side to move to its dice, for a [`Policy`](crate::search::Policy).
///
/// It checks `control` and charges what [`Position::visit_turns_within`] does, or nothing with no dice.
pub fn replies(rolled: &Position, control: &mut Control<'_>) -> Replies {
    let (mut positions, mut captures_king) = (Vec::new(), false);
    let collect = |turn: &Turn| {
        captures_king = turn.captures_king();
        positions.extend(turn.next_position());
        if captures_king { Break(()) } else { Continue(()) }
    };
    let paid = if rolled.dice().is_empty() {
        control.check()
    } else {
        control.query(|budget| rolled.visit_turns_within(budget, collect)).map(drop)
    };
    match paid {
        Err(_) => Replies::Incomplete,
        Ok(()) if captures_king => Replies::KingCapture,
        Ok(()) if positions.is_empty() => Replies::Pass(rolled.end_turn()),
        Ok(()) => Replies::Positions(positions),
    }
}

/// The turns of a roll that is known to capture no king, ready to be visited without counting them.
pub(crate) struct QuietTurns {
    root: Node,
    floor: usize,
}

impl QuietTurns {
    /// `None` for a pass.
    pub(crate) fn of(rolled: &Position) -> Option<Self> {
        let root = Node::new(rolled);
        let floor = floor::floor(&root);
        (floor < root.dice_left()).then_some(Self { root, floor })
    }

    pub(crate) fn dice(&self) -> DiceSet {
        DiceSet::of(self.root.position.dice)
    }

    /// The sets of dice that a turn may spend.
    pub(crate) fn spent(&self) -> DiceSets {
        self.dice().subsets().of_len(self.root.dice_left() - self.floor)
    }

    /// Visits the positions after the turns until `visitor` breaks. With `ignores_clock`, most that differ
    /// from another only in the clock are left out.
    #[inline]
    pub(crate) fn positions<B>(
        &self,
        ignores_clock: bool,
        mut visitor: impl FnMut(&Position) -> ControlFlow<B>,
    ) -> Option<B> {
        if !ignores_clock {
            return self.visit(|turn| visitor(&turn.position()));
        }
        let mut tree = MoveTree::default();
        tree.add(self.spent());
        tree.visit(&self.root.position, |_, position, _| visitor(position)).break_value()
    }

    /// Visits the turns in canonical order until `visitor` breaks, and returns what it broke with.
    #[inline]
    pub(crate) fn visit<B>(&self, mut visitor: impl FnMut(&Turn) -> ControlFlow<B>) -> Option<B> {
        let mut stop = None;
        let mut sink = Visitor::new(|turn: &Turn| visitor(turn).map_break(|value| stop = Some(value)));
        let _ = emit::normal_turns(&self.root, Path::PASS, self.floor, &mut sink);
        stop
    }
}
