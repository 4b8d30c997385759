//! A position from a fuzzer's bytes.

use arbitrary::{Result, Unstructured};

use crate::setup::{FACES, Setup};

/// Each piece is two bytes of its own, so that a small change to the input is a small change to the board.
///
/// # Errors
///
/// As `Unstructured` gives them.
pub fn setup(bytes: &mut Unstructured) -> Result<Setup> {
    let (flags, counters, faces) = bytes.arbitrary::<(u8, u8, [u8; 3])>()?;
    let mut setup = Setup {
        black_to_move: flags & 16 != 0,
        rights: [1, 2, 4, 8].map(|right| flags & right != 0),
        clock: u32::from(counters & 127),
        full_move: if counters < 128 { 1 } else { 2_147_483_647 },
        dice: faces.iter().filter_map(|face| FACES.get(usize::from(face % 7)).copied()).collect(),
        ..Setup::default()
    };
    for (flag, king, rook, rank) in [(32, b'K', b'R', 0), (64, b'k', b'r', 56)] {
        if flags & flag != 0 {
            for (file, piece) in [(0, rook), (4, king), (7, rook)] {
                setup.board[rank + file] = Some(piece);
            }
        }
    }
    while bytes.len() >= 2 {
        let (place, piece) = bytes.arbitrary::<(u8, u8)>()?;
        let square = usize::from(place % 64);
        setup.board[square] = Some(b"PPPNBRQKpppnbrqk"[usize::from(piece % 16)]);
        if place >= 64 && (24..40).contains(&square) {
            setup.targets.push(if square < 32 { square - 8 } else { square + 8 });
        }
    }
    Ok(setup)
}
