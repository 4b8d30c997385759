//! Features and prices (section 7 of the specification).

use dicechess_optimized::Color::{Black, White};
use dicechess_optimized::PieceKind::{Knight, Pawn, Queen, Rook};
use dicechess_optimized::{KindSet, PieceKind, PiecePrices, Position, Roll, SquareSet};

fn board(pieces: &str) -> Position {
    format!("{pieces} w - -").parse().unwrap()
}

fn set(names: &[&str]) -> SquareSet {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

#[test]
fn rolls_are_those_that_show_a_kind() {
    for mask in 0..64 {
        let kinds: KindSet =
            (0..6).filter(|bit| mask >> bit & 1 == 1).map(|bit| PieceKind::ALL[bit]).collect();
        assert_eq!(
            (kinds.mask(), kinds.is_empty(), kinds.probability()),
            (mask, mask == 0, f64::from(kinds.rolls()) / 216.0)
        );
        let shows = |roll: &Roll| roll.dice().iter().any(|kind| kinds.contains(kind));
        assert_eq!(kinds.rolls(), Roll::ALL.into_iter().filter(shows).map(Roll::weight).sum());
    }
}

#[test]
fn a_queen_attacks_as_a_queen_and_hides_the_rook_behind_it() {
    let position = board("8/8/8/8/3p4/2P5/3Q4/3R4");
    assert_eq!(position.attacker_types("d4".parse().unwrap(), White), [Pawn, Queen].into_iter().collect());
    assert_eq!((position.hanging_pieces(Black), position.hanging_pieces(White)), (set(&["d4"]), set(&[])));
}

#[test]
fn only_pawns_ahead_stop_a_passed_pawn() {
    let position = board("8/7p/8/Pp6/P7/8/6P1/8");
    assert_eq!((position.passed_pawns(White), position.highest_passed_rank(White)), (set(&["a5"]), 4));
    assert_eq!((position.passed_pawns(Black), position.highest_passed_rank(Black)), (set(&[]), 0));
}

#[test]
fn prices_need_no_order_and_cannot_overflow() {
    let prices = PiecePrices::new([7, i32::MAX, 0, -3, i32::MIN, 0]);
    assert_eq!(prices.cheapest([Pawn, Knight, Rook].into_iter().collect(), -99), -3);
    assert_eq!(prices.cheapest(KindSet::EMPTY, -99), -99);
    assert_eq!(prices.material(&board("q7/8/8/8/8/8/8/N7"), White), (1 << 32) - 1);
    assert_eq!(board("q7/8/8/8/8/8/8/NK6").material(Black), 900 - 300 - 10_000);
}
