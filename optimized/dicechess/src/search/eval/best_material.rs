//! Shortcut: the most material that each set of dice can win, without listing the turns.
//!
//! Only captures and promotions change the material, and no capture loses any. So the last move of a path
//! is just the best victim of its kind. Every first move is played, and every second move that captures,
//! promotes or castles. Any other second move is *quiet*, and what follows it is:
//!
//! - a move of the same piece, found for all the pieces of a kind at once by standing one on every square
//!   that they can reach. Their origins stay occupied, which hides only victims that they attack already,
//!   and capturing one of those and stepping back gains as much with the same dice;
//! - or a move of another piece, which gains no more than it would if the quiet piece left the board. The
//!   quiet moves are played only while that bound beats the best gain known for the three dice.
//!
//! At some prices a promotion loses material. Every path then starts with a gain of the most that it can
//! lose, its *stake*, so that no path's gain is negative.

use std::ops::ControlFlow::{self, Continue};

use super::price_list::Prices;
use crate::attacks::{attacks, pawn_attacks, pawn_pushes};
use crate::cpu::accelerated;
use crate::generator::Node;
use crate::search::dice_set::{DiceSet, DiceSets, SETS};
use crate::square::squares;
use crate::step::{Effect, Step};
use crate::{PieceKind, Position, Square};

use PieceKind::{Bishop, Knight, Pawn, Queen, Rook};

/// The gain of a move that does not exist. It stays negative whatever a turn adds to it.
const NO_MOVE: i32 = -1 << 30;

/// For each kind, the destinations of first moves that were best in a like position. They affect only the
/// order of the walk.
pub(crate) type Hints = [u64; 6];

/// The best gains found so far.
pub(crate) struct BestMaterial<'a, P> {
    prices: P,
    /// Negative until a path spends the set, and unbeatable for a set that is not wanted.
    best: [i32; SETS],
    /// The first move of the path that gave each best gain, and that of the path being walked.
    best_first: [(PieceKind, Square); SETS],
    first: (PieceKind, Square),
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
        let mut best = [i32::MAX; SETS];
        wanted.iter().for_each(|set| best[set.index()] = -1);
        best[DiceSet::NOTHING.index()] = stake;
        let first = (Pawn, Square::lowest(1));
        Self { prices, best, best_first: [first; SETS], first, weights, cap, total: 0, valued: 0 }
    }

    /// After the walk, the best gain among the largest subsets of `dice` that can be spent.
    pub(crate) fn of_roll(&self, dice: DiceSet) -> i32 {
        if self.best[dice.index()] >= 0 {
            return self.best[dice.index()];
        }
        let of_len = |len| dice.subsets().of_len(len).iter().map(|set| self.best[set.index()]).max();
        [2, 1].into_iter().filter_map(of_len).find(|&gain| gain >= 0).unwrap_or(self.stake())
    }

    #[inline]
    fn stake(&self) -> i32 {
        self.best[DiceSet::NOTHING.index()]
    }

    /// The first moves of the best paths that gain anything.
    pub(crate) fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        for (set, (kind, to)) in self.best_first.into_iter().enumerate() {
            if self.weights[set] > 0 && self.best[set] > self.stake() {
                hints[kind as usize] |= to.bit();
            }
        }
        hints
    }

    /// Finds the gains, and reports after each first move. Captures and then `hints` go first, so the total
    /// grows early.
    pub(crate) fn walk<B>(
        &mut self,
        position: &Position,
        hints: Hints,
        mut report: impl FnMut(Progress) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let root = Node::new(position);
        let enemies = position.board.color(!position.side);
        for masks in [[enemies; 6], hints.map(|to| to & !enemies), hints.map(|to| !to & !enemies)] {
            for (kind, mask) in PieceKind::ALL.into_iter().zip(masks) {
                let spent = DiceSet::NOTHING.with(kind);
                if mask == 0 || !self.wants(spent) {
                    continue;
                }
                root.steps_of(kind, mask, |step| {
                    let (next, gain) = (root.after(step), self.stake() + gain_of(self.prices, &root, step));
                    self.first = (kind, step.to);
                    if step.castles() {
                        self.last_die(&next, DiceSet::NOTHING.with_castling(), gain);
                    } else {
                        accelerated(
                            #[cfg_attr(not(debug_assertions), inline(always))]
                            || self.two_dice(&next, spent, gain),
                        );
                    }
                    report(Progress { total: self.total, valued: std::mem::take(&mut self.valued) })
                })?;
            }
        }
        Continue(())
    }

    #[inline]
    fn wants(&self, set: DiceSet) -> bool {
        self.best[set.index()] != i32::MAX
    }

    #[inline]
    fn is_better(&self, set: DiceSet, gain: i32) -> bool {
        gain > self.best[set.index()]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn record(&mut self, set: DiceSet, gain: i32) {
        self.valued += 1;
        if self.is_better(set, gain) {
            let old = std::mem::replace(&mut self.best[set.index()], gain);
            self.best_first[set.index()] = self.first;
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

    /// Records a path that has spent one die, and the best of those that continue it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn two_dice(&mut self, node: &Node, spent: DiceSet, gain: i32) {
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
                    if best > 0 || best != NO_MOVE && !self.prices.list().always_gains {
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

/// A node in which the mover's pieces may stand elsewhere.
#[derive(Clone, Copy)]
struct View<'a, P> {
    prices: P,
    node: &'a Node,
    own: u64,
    enemies: u64,
}

impl<'a, P: Prices> View<'a, P> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(node: &'a Node, prices: P) -> Self {
        let (board, us) = (&node.position.board, node.position.side);
        Self { prices, node, own: board.color(us), enemies: board.color(!us) }
    }

    /// The price of the dearest enemy piece on `targets`, or 0. No wanted path reaches a king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn best_victim(&self, targets: u64) -> i32 {
        let (board, victims) = (&self.node.position.board, targets & self.enemies);
        let worth = |kind| if victims & board.kind(kind) != 0 { self.prices.of(kind) } else { 0 };
        worth(Pawn).max(worth(Knight)).max(worth(Bishop)).max(worth(Rook)).max(worth(Queen))
    }

    /// The best gain of one move by a `kind` on any of `origins`, with the own pieces on `lifted` out of
    /// the way; and the squares where an own piece could be in the way of such a move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn best_move(&self, kind: PieceKind, origins: u64, lifted: u64) -> (i32, u64) {
        let (position, own) = (&self.node.position, self.own & !lifted);
        let (us, occupied) = (position.side, own | self.enemies);
        if kind != Pawn {
            let mut reach = 0;
            for from in squares(origins) {
                reach |= attacks(us, kind, from, occupied);
            }
            return (if reach & !own == 0 { NO_MOVE } else { self.best_victim(reach) }, reach);
        }
        let ahead = us.forward(origins);
        let en_passant = pawn_attacks(us, origins & self.node.eligible) & position.targets_of(!us);
        let destinations = ahead & !occupied | pawn_attacks(us, origins) & self.enemies;
        let plain = destinations & !us.rank(8);
        let mut best = if plain == 0 { NO_MOVE } else { self.best_victim(plain) };
        if en_passant & !occupied != 0 {
            best = best.max(self.prices.of(Pawn));
        }
        if destinations & us.rank(8) != 0 {
            best = best.max(self.best_victim(destinations & us.rank(8)) + self.prices.list().promotion);
        }
        (best, ahead | en_passant)
    }
}
