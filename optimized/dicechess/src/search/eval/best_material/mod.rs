//! Shortcut: the most material that each set of dice can win, without listing the turns.
//!
//! Only captures and promotions change the material, and no capture loses any. So the last move of a path
//! is just the best victim of its kind. Every first move that captures or castles is played, and the few others
//! that [`hunts`] leaves. So is every second move that captures, promotes or castles. Any other second move is
//! *quiet*, and what follows it is:
//!
//! - a move of the same piece, found for all the pieces of a kind at once by standing one on every square
//!   that they can reach. Their origins stay occupied, which hides only victims that they attack already,
//!   and capturing one of those and stepping back gains as much with the same dice;
//! - or a move of another piece, which gains no more than it would if the quiet piece left the board. The
//!   quiet moves are played only while that bound beats the best gain known for the three dice.
//!
//! At some prices a promotion loses material. Every path then starts with a gain of the most that it can
//! lose, its *stake*, so that no path's gain is negative.

mod hunts;
mod view;

use std::ops::ControlFlow::{self, Continue};

use self::view::{NO_MOVE, View};
use super::price_list::Prices;
use crate::attacks::{attacks, pawn_pushes};
use crate::cpu::accelerated;
use crate::generator::{ANYWHERE, Node};
use crate::search::dice_set::{DiceSet, DiceSets, SETS};
use crate::square::squares;
use crate::step::{Effect, Step};
use crate::{PieceKind, Position};

use PieceKind::{Bishop, Knight, Pawn, Queen, Rook};

/// The best gains found so far.
pub(crate) struct BestMaterial<'a, P> {
    prices: P,
    wanted: DiceSets,
    /// Negative until a path spends the set.
    best: [i32; SETS],
    /// The gain to beat: the same, but unbeatable for a set that is not wanted.
    bars: [i32; SETS],
    weights: &'a [u8; SETS],
    /// Gains are counted up to this in `total`.
    cap: i32,
    total: i64,
    /// The paths, or groups of paths, valued since the last report.
    valued: u64,
}

/// How far a walk has come.
pub(crate) struct Progress {
    /// The sum over the sets of weight times best gain, which only grows.
    pub(crate) total: i64,
    /// The paths, or groups of paths, valued since the last report. The time is about in proportion.
    pub(crate) valued: u64,
}

impl<'a, P: Prices> BestMaterial<'a, P> {
    /// No path that spends a `wanted` set may capture a king, and the subsets of one must be wanted too.
    pub(crate) fn new(prices: P, stake: i32, wanted: DiceSets, weights: &'a [u8; SETS], cap: i32) -> Self {
        let mut best = [-1; SETS];
        best[DiceSet::NOTHING.index()] = stake;
        let mut walk =
            Self { prices, wanted: DiceSets::ALL, best, bars: best, weights, cap, total: 0, valued: 0 };
        walk.want_only(wanted);
        walk
    }

    #[inline]
    fn want_only(&mut self, wanted: DiceSets) {
        self.wanted.without(wanted).iter().for_each(|set| self.bars[set.index()] = i32::MAX);
        self.wanted = wanted;
    }

    /// After the walk, for each set, the best gain among its largest subsets that can be spent.
    #[inline]
    pub(crate) fn of_rolls(&self) -> [i32; SETS] {
        const GAINS: u32 = 29;
        let ranked = std::array::from_fn(|set| self.best[set] | (DiceSet::len_at(set) as i32) << GAINS);
        let of_parts = DiceSet::best_of_parts(&ranked);
        std::array::from_fn(|set| ranked[set].max(of_parts[set]) & !(!0 << GAINS))
    }

    #[inline]
    fn stake(&self) -> i32 {
        self.best[DiceSet::NOTHING.index()]
    }

    /// Finds the gains, and reports as it goes. The surest gains come first, so the total grows early.
    pub(crate) fn walk<B>(
        &mut self,
        position: &Position,
        mut report: impl FnMut(Progress) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let root = &Node::new(position);
        let enemies = position.board.color(!position.side);
        let mut report = |walk: &mut Self| {
            report(Progress { total: walk.total, valued: std::mem::take(&mut walk.valued) })
        };
        for kind in PieceKind::ALL {
            if self.wants(DiceSet::NOTHING.with(kind)) {
                root.steps_but_castling(kind, enemies, |step| {
                    self.first_move(root, step, true);
                    report(self)
                })?;
            }
        }
        if self.wants(DiceSet::NOTHING.with_castling()) {
            root.castling_steps(ANYWHERE, &mut |step| {
                self.second_move(root, step, DiceSet::NOTHING.with_castling(), self.stake());
                report(self)
            })?;
        }
        let floors = accelerated(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || {
                for_each_kind(
                    #[cfg_attr(not(debug_assertions), inline(always))]
                    |kind| self.captures_in_two(root, kind),
                );
                report(self)?;
                let floors = self.floors(root);
                self.captures_in_three(root, &floors, &mut report)?;
                Continue(floors)
            },
        )?;
        self.close_open_sets(root, &floors, report)
    }

    #[inline(never)]
    fn first_move(&mut self, root: &Node, step: Step, captures: bool) {
        let (spent, gain) =
            (DiceSet::NOTHING.with(step.kind), self.stake() + gain_of(self.prices, root, step));
        accelerated(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || self.two_dice(&root.after(step), spent, gain, captures),
        );
    }

    #[inline]
    fn wants(&self, set: DiceSet) -> bool {
        self.bars[set.index()] != i32::MAX
    }

    #[inline]
    fn is_better(&self, set: DiceSet, gain: i32) -> bool {
        gain > self.bars[set.index()]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn record(&mut self, set: DiceSet, gain: i32) {
        self.valued += 1;
        if self.is_better(set, gain) {
            let old = std::mem::replace(&mut self.best[set.index()], gain);
            self.bars[set.index()] = gain;
            let growth = gain.min(self.cap) - old.clamp(0, self.cap);
            self.total += i64::from(self.weights[set.index()]) * i64::from(growth);
        }
    }

    /// Records a path that has spent two dice, and each best move after it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn last_die(&mut self, node: &Node, spent: DiceSet, gain: i32) {
        self.record(spent, gain);
        let view = View::of(node, self.prices);
        for_each_kind(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |kind| {
                if self.wants(spent.with(kind)) {
                    self.record(spent.with(kind), gain + view.best_move(kind, node.own(kind), 0).0);
                }
            },
        );
    }

    #[inline(never)]
    fn second_move(&mut self, node: &Node, step: Step, spent: DiceSet, gain: i32) {
        accelerated(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || self.last_die(&node.after(step), spent, gain + gain_of(self.prices, node, step)),
        );
    }

    /// Records a path that has spent one die, and the best of those that continue it. Without `captures`, those
    /// whose second move gains are known already.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn two_dice(&mut self, node: &Node, spent: DiceSet, gain: i32, captures: bool) {
        self.record(spent, gain);
        let view = View::of(node, self.prices);
        let mut moves = [(NO_MOVE, 0); 6];
        for_each_kind(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |kind| {
                let spent = spent.with(kind);
                if self.wants(spent) {
                    let (best, reach) = view.best_move(kind, node.own(kind), 0);
                    moves[kind as usize] = (best, reach);
                    self.record(spent, gain + best);
                    if captures && (best > 0 || best != NO_MOVE && !self.prices.list().always_gains) {
                        self.gaining_moves(&view, kind, spent, gain);
                    }
                    if best != NO_MOVE && self.wants(spent.with(kind)) {
                        self.same_piece_twice(&view, kind, reach, spent.with(kind), gain);
                    }
                }
            },
        );
        let _ = node.castling_steps::<()>(u64::MAX, &mut |_| {
            self.record(spent.with_castling(), gain);
            Continue(())
        });
        for_each_kind(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |last| {
                let (spent, pieces) = (spent.with(last), node.own(last));
                if pieces == 0 || !self.wants(spent) {
                    return;
                }
                let (at_once, reach) = moves[last as usize];
                let ceiling = view.best_move(last, pieces, view.own).0;
                for quiet in PieceKind::ALL {
                    let all = spent.with(quiet);
                    if self.is_better(all, gain + ceiling) && moves[quiet as usize].0 != NO_MOVE {
                        // To allow more than is possible at once, a piece must get out of the way.
                        let helpers = if self.is_better(all, gain + at_once) { u64::MAX } else { reach };
                        self.after_quiet_moves(&view, (quiet, node.own(quiet) & helpers), last, all, gain);
                    }
                }
            },
        );
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gaining_moves(&mut self, view: &View<'_, P>, kind: PieceKind, spent: DiceSet, gain: i32) {
        let (node, us) = (view.node, view.node.position.side);
        let special = if kind == Pawn { us.rank(8) | node.position.targets_of(!us) } else { 0 };
        let _ = node.steps_of::<()>(
            kind,
            view.enemies | special,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |step| {
                self.second_move(node, step, spent, gain);
                Continue(())
            },
        );
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn same_piece_twice(&mut self, view: &View<'_, P>, kind: PieceKind, reach: u64, all: DiceSet, gain: i32) {
        let (node, us) = (view.node, view.node.position.side);
        let occupied = view.own | view.enemies;
        if kind == Pawn {
            let (single, double) = pawn_pushes(us, node.own(Pawn), occupied);
            // These squares are empty, so none counts as that of a pawn eligible for en passant.
            self.record(all, gain + view.best_move(Pawn, (single | double) & !us.rank(8), 0).0);
        } else if reach & !occupied != 0 {
            // It can always step back.
            self.record(all, gain);
            // Attacks are mutual, and few victims would beat the best gain, so look back from those.
            for victim in self.prices.list().victims {
                if !self.is_better(all, gain + self.prices.of(victim)) {
                    return;
                }
                for square in squares(node.position.board.pieces(!us, victim)) {
                    self.valued += 1;
                    if attacks(us, kind, square, occupied) & reach & !occupied != 0 {
                        return self.record(all, gain + self.prices.of(victim));
                    }
                }
            }
        }
    }

    /// Tries the quiet moves of `movers`, each followed by the best move of another piece, a `last`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after_quiet_moves(
        &mut self,
        view: &View<'_, P>,
        (kind, movers): (PieceKind, u64),
        last: PieceKind,
        all: DiceSet,
        gain: i32,
    ) {
        let (node, us) = (view.node, view.node.position.side);
        let promotions = if kind == Pawn { us.rank(8) } else { 0 };
        for from in squares(movers) {
            let others = node.own(last) & !from.bit();
            let bound = gain + view.best_move(last, others, from.bit()).0;
            self.valued += 1;
            if !self.is_better(all, bound) {
                continue;
            }
            let quiet = node.destinations(kind, from) & !view.enemies & !promotions;
            for to in squares(quiet) {
                let moved = View { own: view.own ^ from.bit() ^ to.bit(), ..*view };
                self.record(all, gain + moved.best_move(last, others, 0).0);
                if !self.is_better(all, bound) {
                    break;
                }
            }
        }
    }
}

/// Unrolled, so that each copy of `f` is compiled for one kind.
#[cfg_attr(not(debug_assertions), inline(always))]
fn for_each_kind(mut f: impl FnMut(PieceKind)) {
    f(Pawn);
    f(Knight);
    f(Bishop);
    f(Rook);
    f(Queen);
    f(PieceKind::King);
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn gain_of(prices: impl Prices, node: &Node, step: Step) -> i32 {
    let victim = View::of(node, prices).best_victim(step.to.bit());
    match step.effect {
        Effect::EnPassant => prices.of(Pawn),
        Effect::Promotion(kind) => victim + prices.of(kind) - prices.of(Pawn),
        _ => victim,
    }
}
