//! The questions about all the turns of a position, each with and without a budget.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::capture_rolls;
use crate::generator::Node;
use crate::meter::Meter;
use crate::walk::census::Census;
use crate::walk::sink::{Sink, Visitor};
use crate::walk::{all_rolls, capture, emit, floor};
use crate::{Budget, Color, Outcome, Path, Position, Turn};

/// How a visit or a fold went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VisitSummary {
    emitted: u64,
    total: u64,
    stopped_early: bool,
}

impl VisitSummary {
    /// The calls made to the visitor.
    pub const fn emitted(&self) -> u64 {
        self.emitted
    }

    /// The number of legal turns, visited or not. With 0, the player must pass.
    pub const fn total(&self) -> u64 {
        self.total
    }

    /// Whether the visitor said to stop, even on the last turn.
    pub const fn stopped_early(&self) -> bool {
        self.stopped_early
    }
}

impl Position {
    /// The number of legal turns; 0 if the player must pass.
    pub fn count_turns(&self) -> u64 {
        Census::of(&Node::new(self)).turns()
    }

    /// [`count_turns`](Self::count_turns) under a budget, at the cost of
    /// [`turn_paths_within`](Self::turn_paths_within).
    pub fn count_turns_within(&self, budget: &mut Budget) -> Outcome<u64> {
        self.census_within(budget).map(|census| census.turns())
    }

    /// The paths of the legal turns in canonical order: the king captures, then the turns that spend the
    /// most dice. Empty if the player must pass.
    ///
    /// A contrived board can have millions; [`visit_turns`](Self::visit_turns) needs no list.
    pub fn turn_paths(&self) -> Vec<Path> {
        self.collect_paths(&Census::of(&Node::new(self)))
    }

    /// [`turn_paths`](Self::turn_paths) under a budget: one unit per generator call and one per candidate
    /// of the whole walk.
    pub fn turn_paths_within(&self, budget: &mut Budget) -> Outcome<Vec<Path>> {
        self.census_within(budget).map(|census| self.collect_paths(&census))
    }

    /// Calls `visitor` on each legal turn in canonical order, until it breaks. A pass is not visited.
    ///
    /// Turns share the work of their common moves, and nothing is allocated.
    pub fn visit_turns(&self, visitor: impl FnMut(&Turn) -> ControlFlow<()>) -> VisitSummary {
        self.visit(None, visitor)
    }

    /// [`visit_turns`](Self::visit_turns) under a budget, at the cost of
    /// [`turn_paths_within`](Self::turn_paths_within).
    ///
    /// The whole walk is paid for first: an incomplete query never calls the visitor, and stopping early
    /// saves no units.
    pub fn visit_turns_within(
        &self,
        budget: &mut Budget,
        visitor: impl FnMut(&Turn) -> ControlFlow<()>,
    ) -> Outcome<VisitSummary> {
        self.census_within(budget).map(|census| self.visit(Some(&census), visitor))
    }

    /// Folds the legal turns in canonical order into one value, until `f` breaks with the final one.
    ///
    /// ```
    /// # use std::ops::ControlFlow::Continue;
    /// # use dicechess_optimized::Position;
    /// let position: Position = "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP".parse()?;
    /// let (shortest, _) = position.fold_turns(3, |shortest, turn| {
    ///     Continue(turn.path().moves().len().min(shortest))
    /// });
    /// assert_eq!(shortest, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fold_turns<A>(&self, init: A, f: impl FnMut(A, &Turn) -> ControlFlow<A, A>) -> (A, VisitSummary) {
        self.fold(None, init, f)
    }

    /// [`fold_turns`](Self::fold_turns) under a budget, which is charged as by
    /// [`visit_turns_within`](Self::visit_turns_within).
    pub fn fold_turns_within<A>(
        &self,
        init: A,
        budget: &mut Budget,
        f: impl FnMut(A, &Turn) -> ControlFlow<A, A>,
    ) -> Outcome<(A, VisitSummary)> {
        self.census_within(budget).map(|census| self.fold(Some(&census), init, f))
    }

    /// The first turn in canonical order that captures a king, which need not be the shortest.
    pub fn king_capture_path(&self) -> Option<Path> {
        capture::first(&Node::new(self))
    }

    /// [`king_capture_path`](Self::king_capture_path) under a budget: one unit per generator call and one
    /// per candidate up to the capture, with no call once three dice are spent. Free with no enemy king.
    pub fn king_capture_path_within(&self, budget: &mut Budget) -> Outcome<Option<Path>> {
        Meter::run(budget, |meter| capture::first_metered(&Node::new(self), meter))
    }

    /// How many of the 216 rolls let the opponent of `defender` capture a king in one turn, whatever the
    /// position's side to move and dice.
    pub fn king_capture_rolls(&self, defender: Color) -> u32 {
        capture_rolls::weight(capture_rolls::capturing_rolls(&self.with_side(!defender)))
    }

    /// [`king_capture_rolls`](Self::king_capture_rolls) under a budget: for each of the 56 rolls, one unit
    /// and those of [`king_capture_path_within`](Self::king_capture_path_within). Free with no defending
    /// king.
    pub fn king_capture_rolls_within(&self, defender: Color, budget: &mut Budget) -> Outcome<u32> {
        let attacker = self.with_side(!defender);
        Meter::run(budget, |meter| all_rolls::capturing_rolls_metered(&attacker, meter))
            .map(capture_rolls::weight)
    }

    fn census_within(&self, budget: &mut Budget) -> Outcome<Census> {
        Meter::run(budget, |meter| Census::metered(&Node::new(self), meter))
    }

    /// Visits the turns, using the `census` if one has been taken.
    pub(crate) fn visit(
        &self,
        census: Option<&Census>,
        visitor: impl FnMut(&Turn) -> ControlFlow<()>,
    ) -> VisitSummary {
        let root = Node::new(self);
        let floor = match census {
            Some(census) => census.floor(),
            None => Some(floor::floor(&root)).filter(|&floor| floor < root.dice_left()),
        };
        let mut sink = Visitor::new(visitor);
        let stopped_early = floor.is_some_and(|floor| {
            let may_capture = census.is_none_or(|census| census.king_captures() > 0);
            // Dice that can never be spent would only be tried again at every node.
            let usable = Node::new(&self.with_dice(self.usable_dice(self.dice)));
            let floor = floor - (root.dice_left() - usable.dice_left());
            may_capture && emit::king_captures(&root, &mut |turn| sink.turn(turn)).is_break()
                || emit::normal_turns(&usable, Path::PASS, floor, &mut sink).is_break()
        });
        let emitted = sink.calls;
        let total =
            if stopped_early { census.map_or_else(|| self.count_turns(), Census::turns) } else { emitted };
        VisitSummary { emitted, total, stopped_early }
    }

    fn fold<A>(
        &self,
        census: Option<&Census>,
        init: A,
        mut f: impl FnMut(A, &Turn) -> ControlFlow<A, A>,
    ) -> (A, VisitSummary) {
        // The slot lends the value to `f`, and is empty only while `f` runs.
        let mut slot = Some(init);
        let summary = self.visit(census, |turn| {
            let (value, flow) = match slot.take().map(|value| f(value, turn)) {
                Some(Continue(value)) => (value, Continue(())),
                Some(Break(value)) => (value, Break(())),
                None => unreachable!("each call refills the slot"),
            };
            slot = Some(value);
            flow
        });
        (slot.expect("each call refills the slot"), summary)
    }

    fn collect_paths(&self, census: &Census) -> Vec<Path> {
        let mut paths = Vec::with_capacity(usize::try_from(census.turns()).unwrap_or(0));
        self.visit(Some(census), |turn| {
            paths.push(turn.path());
            Continue(())
        });
        paths
    }
}
