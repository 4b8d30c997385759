//! Positions for proptest. A position is a list of small features, so shrinking takes them away one at a time.

use dicechess_fixture_gen::setup::{FACES, Setup};
use proptest::prelude::*;
use proptest::sample::select;

pub use crate::common::seeded;

#[derive(Clone, Debug)]
enum Feature {
    Piece(u8, usize),
    /// A black pawn with its target, and whether a white pawn stands on each side of it.
    Target(usize, bool, bool),
    /// A white pawn with its target.
    OwnTarget(usize),
    /// A king and a rook at home, with the right: an index into `KQkq`.
    Castle(usize),
    /// A right, whatever the pieces.
    Right(usize),
}

fn feature() -> impl Strategy<Value = Feature> {
    let piece = |letters: &'static [u8], squares: std::ops::Range<usize>| {
        (select(letters), squares).prop_map(|(p, at)| Feature::Piece(p, at))
    };
    prop_oneof![
        5 => piece(b"PpNnBbRrQqKk", 0..64),
        2 => piece(b"P", 40..56),
        1 => piece(b"P", 8..16),
        2 => piece(b"PpnNk", 24..56),
        3 => (0..8_usize, any::<bool>(), any::<bool>()).prop_map(|(file, w, e)| Feature::Target(file, w, e)),
        1 => (0..8_usize).prop_map(Feature::OwnTarget),
        3 => (0..4_usize).prop_map(Feature::Castle),
        1 => (0..4_usize).prop_map(Feature::Right),
    ]
}

fn add(setup: &mut Setup, feature: &Feature) {
    match *feature {
        Feature::Piece(piece, square) => setup.board[square] = Some(piece),
        Feature::Target(file, west, east) => {
            setup.board[32 + file] = Some(b'p');
            setup.targets.push(40 + file);
            for (present, beside) in [(west, (file + 7) % 8), (east, (file + 1) % 8)] {
                if present {
                    setup.board[32 + beside].get_or_insert(b'P');
                }
            }
        }
        Feature::OwnTarget(file) => {
            setup.board[24 + file] = Some(b'P');
            setup.targets.push(16 + file);
        }
        Feature::Castle(right) => {
            let (king, rook, rank) = if right < 2 { (b'K', b'R', 0) } else { (b'k', b'r', 56) };
            setup.board[rank + 4] = Some(king);
            setup.board[rank + [7, 0][right % 2]] = Some(rook);
            setup.rights[right] = true;
        }
        Feature::Right(right) => setup.rights[right] = true,
    }
}

/// A position with up to `most_features` features and usually both kings.
pub fn setup(most_features: usize) -> impl Strategy<Value = Setup> {
    let dice = prop_oneof![
        1 => prop::collection::vec(select(&FACES[..]), 0..=2),
        6 => prop::collection::vec(select(&b"PPPNBRRQKK"[..]), 3),
    ];
    let kings = [prop::option::weighted(0.9, 0..64_usize), prop::option::weighted(0.9, 0..64_usize)];
    let counters = (select(&[0, 1, 126, 127][..]), select(&[1, 2, 2_147_483_647][..]));
    let features = prop::collection::vec(feature(), 0..=most_features);
    (features, dice, kings, counters, any::<bool>()).prop_map(|(features, dice, kings, counters, swapped)| {
        let mut setup = Setup { dice, clock: counters.0, full_move: counters.1, ..Setup::default() };
        features.iter().for_each(|feature| add(&mut setup, feature));
        for (king, square) in [b'K', b'k'].into_iter().zip(kings) {
            if let Some(square) = square.filter(|_| !setup.board.contains(&Some(king))) {
                setup.board[square] = Some(king);
            }
        }
        if swapped { setup.with_colors_swapped() } else { setup }
    })
}
