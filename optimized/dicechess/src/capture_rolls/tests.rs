//! Holds the backward method to a forward walk for each roll, on seeded boards.

use super::{capturing_among, capturing_rolls};
use crate::walk::tests::Random;
use crate::{Color, PieceKind, Position, Roll, cpu};

/// A board with one enemy king and few kinds of attacker, so that short captures seldom hide long ones.
fn hunt(random: &mut Random) -> Position {
    let mut position = random.position();
    let (us, board) = (position.side, position.board);
    let mut removed = board.pieces(!us, PieceKind::King);
    for kind in &PieceKind::ALL[1..] {
        removed |= board.pieces(us, *kind) & random.pick(&[0, 0, u64::MAX]);
    }
    let king = 1 << (random.bits() % 64);
    position.board = board.place(!us, PieceKind::King, king, removed);
    position.marks &= !king | Color::White.rank(1) | Color::Black.rank(1);
    position
}

#[test]
fn the_backward_method_finds_the_rolls_that_the_walk_does() {
    let mut random = Random(0x9e37_79b9_7f4a_7c15);
    for case in 0..20_000 {
        let position = if case % 4 == 0 { random.position() } else { hunt(&mut random) };
        let captures = |roll: &Roll| position.with_dice(roll.dice()).king_capture_path().is_some();
        let rolls: Vec<_> = Roll::ALL.into_iter().filter(captures).collect();
        let bits: u64 = rolls.iter().map(|roll| 1 << roll.index()).sum();
        assert_eq!(capturing_rolls(&position), bits, "{position}");
        for wanted in [1 << (case % 56), random.bits()] {
            assert_eq!(capturing_among(&position, wanted), bits & wanted, "{position} {wanted:x}");
        }
        let weight = rolls.iter().map(|roll| roll.weight()).sum::<u32>();
        cpu::on_both_paths(|| assert_eq!(position.king_capture_rolls(!position.side), weight, "{position}"));
    }
}
