//! The hunter moves twice or three times.
//!
//! With two moves it goes by way of a **post**, a square that would attack the king on an empty board. One
//! helping move can take one own piece off that route: before the hunter starts, or, if the piece stands
//! between the post and the king, while the hunter is on the post.
//!
//! With three moves it gets no help, and the squares that it empties on its way can be taken as still
//! occupied: a slider that crosses a square on which it has stood had a shorter route from there, and a
//! pawn never comes back.

use super::scene::{Scene, but_lowest};
use super::sets::holding;
use crate::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::Square;
use crate::attacks::{between, range};
use crate::square::squares;

/// The rolls with which a piece captures `king` on its second or third move, perhaps less some `known` ones.
#[inline(always)]
pub(super) fn rolls(scene: Scene, king: Square, known: u64) -> u64 {
    of_pawns(scene, king)
        | of_pieces(scene, Knight, king, known)
        | of_pieces(scene, Bishop, king, known)
        | of_pieces(scene, Rook, king, known)
        | of_pieces(scene, Queen, king, known)
        | of_pieces(scene, King, king, known)
}

#[inline(always)]
fn of_pieces(scene: Scene, kind: PieceKind, king: Square, known: u64) -> u64 {
    let (hunters, twice) = (scene.pieces(kind), holding([kind, kind]));
    if hunters == 0 || twice & !known == 0 {
        return 0;
    }
    let open_posts = scene.posts(kind, king) & !scene.own;
    let reached = squares(hunters).fold(0, |reached, from| reached | scene.destinations(kind, from));
    if reached & open_posts != 0 {
        return twice;
    }
    let mut rolls = 0;
    if squares(open_posts).any(|post| scene.posts(kind, post) & reached != 0) {
        rolls |= holding([kind; 3]);
    }
    let posts = range(scene.us, kind, king);
    let slides = matches!(kind, Bishop | Rook | Queen);
    for from in squares(hunters) {
        for post in squares(range(scene.us, kind, from) & posts) {
            let (way, line) = if slides { (between(from, post), between(post, king)) } else { (0, 0) };
            let route = Route { from, post, way: way | post.bit() & scene.own, line };
            if let Some(helper) = route.helper(scene) {
                rolls |= holding([kind, kind, helper]);
            }
        }
    }
    rolls
}

#[inline(always)]
fn of_pawns(scene: Scene, king: Square) -> u64 {
    let (pawns, posts, them) = (scene.pieces(Pawn), scene.posts(Pawn, king), !scene.us);
    let reached = scene.pawn_destinations(pawns);
    if reached & posts != 0 {
        return holding([Pawn; 2]);
    }
    let mut rolls = if scene.pawn_destinations(reached) & posts != 0 { holding([Pawn; 3]) } else { 0 };
    // Only a push can be helped: a capture needs an enemy on the post, and nothing else.
    let origins = |posts| them.forward(posts | them.forward(posts & scene.us.rank(4)));
    if origins(posts) & pawns != 0 {
        for post in squares(posts) {
            for from in squares(origins(post.bit()) & pawns) {
                let route = Route { from, post, way: between(from, post) | post.bit(), line: 0 };
                if let Some(helper) = route.helper(scene) {
                    rolls |= holding([Pawn, Pawn, helper]);
                }
            }
        }
    }
    rolls
}

/// Two moves of the hunter.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) from: Square,
    pub(super) post: Square,
    /// The squares that must be empty for the first move.
    pub(super) way: u64,
    /// The squares between the post and the king.
    pub(super) line: u64,
}

impl Route {
    /// The kind of the only piece that blocks the route, if one move of it lets the hunter through.
    #[inline(always)]
    pub(super) fn helper(self, scene: Scene) -> Option<PieceKind> {
        let blockers = (self.way | self.line) & scene.occupied() & !self.from.bit();
        if (but_lowest(blockers) != 0) | (blockers & scene.own == 0) {
            return None;
        }
        self.cleared_by(scene, Square::lowest(blockers))
    }

    #[inline]
    fn cleared_by(self, scene: Scene, blocker: Square) -> Option<PieceKind> {
        let kind = scene.kind_on(blocker);
        let clears = scene.can_leave(kind, blocker, self.way | self.post.bit() | self.line)
            || blocker.bit() & self.way == 0
                && scene.after(self.from, self.post).can_leave(kind, blocker, self.line);
        clears.then_some(kind)
    }
}
