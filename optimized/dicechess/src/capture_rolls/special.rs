//! The paths in which a move is more than plain. They are rare, so most are found by playing forwards.
//!
//! - Castling spends two dice, so the capture follows at once.
//! - A promotion is plain unless the new piece moves. If it is the first move, it is played. If it is the
//!   second, the new piece is the hunter, and the first move brought up the pawn or cleared its route.
//! - En passant as the first move is played. As the second, it is idle unless the pawn then captures or it
//!   empties a square in line with a king; if it might not be, every first move is played.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};

use super::occupancy::Occupancy;
use super::routes::Route;
use super::sets::holding;
use crate::PieceKind::{self, Bishop, King, Pawn, Queen, Rook};
use crate::Square;
use crate::attacks::{between, pawn_attacks, range};
use crate::generator::{ANYWHERE, Node};
use crate::square::squares;
use crate::step::{Effect, Step};

/// The rolls that capture with the help of castling, promotion or en passant, and perhaps others that do.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn rolls(node: &Node) -> u64 {
    let us = node.position.side;
    let mut rolls = 0;
    let Continue(()) = node.castling_steps::<Infallible>(ANYWHERE, &mut |step| {
        rolls |= in_one(&node.after(step), [King, Rook]);
        Continue(())
    });
    if node.own(Pawn) & (us.rank(6) | us.rank(7)) != 0 {
        rolls |= by_promotion(node);
    }
    if node.eligible != 0 {
        rolls |= by_en_passant(node);
    }
    rolls
}

fn by_promotion(node: &Node) -> u64 {
    let occupancy = Occupancy::new(&node.position);
    let (us, pawns) = (occupancy.us, occupancy.pieces(Pawn));
    let mut rolls = 0;
    for from in squares(pawns & us.rank(6)) {
        for to in squares(occupancy.pawn_destinations(from.bit())) {
            rolls |= by_second_pawn_die(occupancy.after(from, to), to);
        }
    }
    for from in squares(pawns & us.rank(7)) {
        let ahead = us.forward(from.bit());
        for post in squares(ahead | pawn_attacks(us, from.bit()) & occupancy.enemy) {
            for kind in PieceKind::PROMOTIONS {
                for king in squares(range(us, kind, post) & occupancy.kings()) {
                    let route = Route { from, post, way: ahead & post.bit(), line: between(post, king) };
                    rolls |= route.helper(occupancy).map_or(0, |helper| holding([Pawn, kind, helper]));
                }
            }
        }
        for to in squares(occupancy.pawn_destinations(from.bit())) {
            for kind in PieceKind::PROMOTIONS {
                let step = Step { from, to, kind: Pawn, effect: Effect::Promotion(kind) };
                rolls |= in_two_after_pawn(&node.after(step));
            }
        }
    }
    rolls
}

fn by_en_passant(node: &Node) -> u64 {
    let (us, kings) = (node.position.side, node.enemy_kings());
    let mut rolls = union_after_en_passant(node, in_two_after_pawn);
    let targets = node.position.targets_of(!us) & pawn_attacks(us, node.eligible);
    let emptied = node.eligible | (!us).forward(targets);
    if pawn_attacks(us, targets) & kings != 0
        || squares(kings).any(|king| range(us, Queen, king) & emptied != 0)
    {
        for kind in PieceKind::ALL {
            let _: ControlFlow<Infallible> = node.steps_of(kind, ANYWHERE, |step| {
                if !step.castles() {
                    rolls |= union_after_en_passant(&node.after(step), |next| in_one(next, [kind, Pawn]));
                }
                Continue(())
            });
        }
    }
    rolls
}

fn union_after_en_passant(node: &Node, rolls_from: impl Fn(&Node) -> u64) -> u64 {
    let mut rolls = 0;
    for from in squares(node.eligible) {
        for to in squares(node.en_passant_destinations(from)) {
            rolls |= rolls_from(&node.after(Step { from, to, kind: Pawn, effect: Effect::EnPassant }));
        }
    }
    rolls
}

/// The rolls that hold the `spent` dice and one that captures at once.
fn in_one(node: &Node, spent: [PieceKind; 2]) -> u64 {
    let occupancy = Occupancy::new(&node.position);
    let mut rolls = 0;
    for king in squares(occupancy.kings()) {
        for kind in PieceKind::ALL {
            if occupancy.posts(kind, king) & occupancy.pieces(kind) != 0 {
                rolls |= holding([spent[0], spent[1], kind]);
            }
        }
    }
    rolls
}

/// The rolls that hold a spent Pawn die and capture in one or two plain moves, or by promoting first.
fn in_two_after_pawn(node: &Node) -> u64 {
    let occupancy = Occupancy::new(&node.position);
    let mut rolls = 0;
    for king in squares(occupancy.kings()) {
        for kind in PieceKind::ALL {
            let (hunters, posts) = (occupancy.pieces(kind), occupancy.posts(kind, king));
            if hunters & posts != 0 {
                rolls |= holding([Pawn, kind]);
            } else if squares(hunters).any(|from| occupancy.destinations(kind, from) & posts != 0) {
                rolls |= holding([Pawn, kind, kind]);
            }
        }
        for kind in [Bishop, Rook, Queen] {
            for from in squares(occupancy.pieces(kind) & range(occupancy.us, kind, king)) {
                let route = Route { from, post: from, way: 0, line: between(from, king) };
                rolls |= route.helper(occupancy).map_or(0, |helper| holding([Pawn, kind, helper]));
            }
        }
    }
    for from in squares(occupancy.pieces(Pawn) & occupancy.us.rank(7)) {
        rolls |= by_second_pawn_die(occupancy, from);
    }
    rolls
}

/// The rolls with which the pawn on `from` promotes as the second pawn move, and the new piece captures.
fn by_second_pawn_die(occupancy: Occupancy, from: Square) -> u64 {
    let mut rolls = 0;
    for post in squares(occupancy.pawn_destinations(from.bit())) {
        for kind in PieceKind::PROMOTIONS {
            if occupancy.after(from, post).destinations(kind, post) & occupancy.kings() != 0 {
                rolls |= holding([Pawn, Pawn, kind]);
            }
        }
    }
    rolls
}
