//! The paths that begin with a quiet move, found from their victims.
//!
//! A capture that was possible before a quiet move of another piece can be played first. So once the paths that begin
//! with a capture are known, a quiet first move matters only if:
//!
//! - the second move is a capture by the same piece, or along a line that it has opened. These are played;
//! - or the third move is the only capture. [`capturing_plainly`] gives the rolls with which each victim can be captured,
//!   by three dice or fewer. If the victim is worth more than any fewer of the dice gain, it takes all three;
//! - or a die could not be spent later, so that a set of dice has gained less than a part of it;
//! - or a pawn can promote or capture en passant.
//!
//! In the last two cases the set stays *open*, and quiet first moves are played for it.

use std::ops::ControlFlow::{self, Break, Continue};

use super::BestMaterial;
use crate::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::Square;
use crate::attacks::{attacks, between, pawn_attacks};
use crate::capture_rolls::capturing_plainly;
use crate::generator::Node;
use crate::search::dice_set::{DiceSet, DiceSets, SETS};
use crate::search::eval::price_list::Prices;
use crate::square::squares;
use crate::step::{Effect, Step};

impl<P: Prices> BestMaterial<'_, P> {
    /// Plays each capture of a `kind` that one quiet move makes possible.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn captures_in_two(&mut self, root: &Node, kind: PieceKind) {
        let (board, us) = (&root.position.board, root.position.side);
        let (occupied, spent) = (board.occupied(), DiceSet::NOTHING.with(kind));
        let victims = board.color(!us) & !root.enemy_kings();
        for from in squares(root.own(kind)) {
            let plain = |kind, from, to| Step { from, to, kind, effect: Effect::None };
            let destinations = root.destinations(kind, from);
            if self.wants(spent.with(kind)) {
                // The position after the two moves does not depend on the square between them.
                let mut reach = 0;
                if kind == Pawn {
                    reach = pawn_attacks(us, destinations & !occupied) & !us.rank(8);
                } else {
                    for post in squares(destinations & !occupied) {
                        reach |= attacks(us, kind, post, occupied & !from.bit());
                    }
                }
                for to in squares(reach & victims) {
                    self.second_move(root, plain(kind, from, to), spent.with(kind), self.stake());
                }
            }
            if !matches!(kind, Bishop | Rook | Queen) {
                continue;
            }
            let screens = attacks(us, kind, from, occupied) & board.color(us);
            for to in squares(attacks(us, kind, from, occupied & !screens) & victims & !destinations) {
                let line = between(from, to);
                let screen = Square::lowest(line & screens);
                let helper = board.kind_on(screen);
                if self.wants(spent.with(helper)) {
                    let promotions = if helper == Pawn { us.rank(8) } else { 0 };
                    for aside in squares(root.destinations(helper, screen) & !(occupied | line | promotions))
                    {
                        let cleared = root.after(plain(helper, screen, aside));
                        self.second_move(&cleared, plain(kind, from, to), spent.with(helper), self.stake());
                    }
                }
            }
        }
    }

    /// For each set, the most that a part of it gains, or more than any gain if a pawn can do something special with it.
    /// The paths that have a capture in their first two moves are known.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn floors(&self, root: &Node) -> [i32; SETS] {
        let mut floors = DiceSet::best_of_parts(&self.best);
        special(root).iter().for_each(|set| floors[set.index()] = i32::MAX);
        floors
    }

    /// Records the captures that take three moves, the dearest victims first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn captures_in_three<B>(
        &mut self,
        root: &Node,
        floors: &[i32; SETS],
        mut report: impl FnMut(&mut Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let position = &root.position;
        for victim in self.prices.list().victims {
            let gain = self.stake() + self.prices.of(victim);
            let mut rolls =
                self.wanted.rolls() & DiceSet::rolls_where(|set| gain > floors[set].max(self.best[set]));
            for target in squares(position.board.pieces(!position.side, victim)) {
                if rolls == 0 {
                    break;
                }
                let found = capturing_plainly(position, target, rolls);
                DiceSets::of_rolls(found).iter().for_each(|set| self.record(set, gain));
                rolls &= !found;
                self.valued += 8;
            }
            report(self)?;
        }
        Continue(())
    }

    /// Plays quiet first moves for as long as a set is open. If its parts gain nothing, it does not matter whether it can be
    /// spent.
    pub(super) fn close_open_sets<B>(
        &mut self,
        root: &Node,
        floors: &[i32; SETS],
        mut report: impl FnMut(&mut Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let stake = self.stake();
        let in_doubt =
            DiceSets::all_where(|set| (self.weights[set] > 0) & (floors[set] > self.best[set].max(stake)));
        let in_doubt = in_doubt.among(self.wanted);
        let mut open =
            in_doubt.with_subsets().without(stuck(root)).only_where(|set| self.best[set] < floors[set]);
        self.want_only(open.with_subsets());
        let is_special = open.iter().any(|set| floors[set.index()] == i32::MAX);
        for kind in PieceKind::ALL {
            let stop =
                root.steps_but_castling(kind, !root.position.board.color(!root.position.side), |step| {
                    if !self.wants(DiceSet::NOTHING.with(kind)) {
                        return Break(Continue(()));
                    }
                    self.first_move(root, step, is_special);
                    open = open.only_where(|set| self.best[set] < floors[set]);
                    self.want_only(open.with_subsets());
                    report(self).map_break(Break)
                });
            stop.break_value().unwrap_or(Continue(()))?;
        }
        Continue(())
    }
}

/// The sets with which a pawn may be able to promote or to capture en passant.
#[inline]
fn special(root: &Node) -> DiceSets {
    let pawn_on = |rank| root.own(Pawn) & root.position.side.rank(rank) != 0;
    match () {
        () if pawn_on(7) || root.eligible != 0 => DiceSets::holding(Pawn, 1),
        () if pawn_on(6) => DiceSets::holding(Pawn, 2),
        () if pawn_on(5) => DiceSets::holding(Pawn, 3),
        () => DiceSets::default(),
    }
}

/// Some sets that no path spends: those with a kind that is hemmed in, and with no die for any piece that is in its way.
#[inline]
fn stuck(root: &Node) -> DiceSets {
    let (board, us, mut stuck) = (&root.position.board, root.position.side, DiceSets::default());
    for kind in [Knight, Bishop, Rook, Queen, King] {
        let reach =
            squares(root.own(kind)).fold(0, |reach, from| reach | attacks(us, kind, from, board.occupied()));
        if reach & !board.color(us) == 0 {
            let helpers =
                PieceKind::ALL.into_iter().filter(|&other| other != kind && reach & root.own(other) != 0);
            stuck.add(
                helpers.fold(DiceSets::holding(kind, 1), |sets, helper| {
                    sets.without(DiceSets::holding(helper, 1))
                }),
            );
        }
    }
    stuck.without(special(root))
}
