//! Text, numbers and the state array.

use banqi_optimized::{Action, Color, ParseBfenError, PieceSet, Position, Recorded, Rules, Size, Variant};

use crate::position;

#[test]
fn bfen_is_read_loosely_and_written_in_one_form() {
    assert_eq!(position(" \tXX/K1  b pP 007\n").to_string(), "XX/K1 b Pp 7 0");
    assert_eq!(position("2 r - 9999 0000009999").to_string(), "2 r - 9999 9999");
    assert_ne!(position("XK r p"), position("XK r P"));
    assert_eq!(size_of::<Position>(), 64);
}

#[test]
fn bad_bfen_is_refused_with_its_reason() {
    use ParseBfenError::*;
    for (text, error) in [
        ("", Fields),
        ("2 r - 0 0 0", Fields),
        ("K0 r -", BoardCharacter('0')),
        ("9 r -", BoardCharacter('9')),
        ("帥1 r -", BoardCharacter('帥')),
        ("11 r -", AdjacentDigits),
        ("2/3 r -", UnevenRanks),
        ("2/ r -", UnevenRanks),
        ("K r -", Size),
        ("8K r -", Size),
        ("1/1/1/1/1/1/1/1/1 r -", Size),
        ("7/7/7/7/7 r -", Size),
        (&format!("{} r -", "1/".repeat(300)), Size),
        ("2 w -", Side),
        ("2 - -", Undecided),
        ("XK - p", Undecided),
        ("X1 r X", PoolCharacter('X')),
        ("X1 r -", PoolSize),
        (&format!("X1 r {}", "p".repeat(300)), PoolSize),
        ("pppppppp/pppppppp/X7 r p", TooManyPieces(Color::Black)),
        ("2 r - +1", Clock),
        ("2 r - -0", Clock),
        ("2 r - 0 10000", Ply),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error), "{text}");
    }
}

#[test]
fn actions_are_numbered_in_order_on_every_board() {
    for size in (0..=255).flat_map(|files| (0..=255).filter_map(move |ranks| Size::new(files, ranks).ok())) {
        let actions: Vec<_> = (0..2000).filter_map(|number| Action::from_number(number, size)).collect();
        assert!(actions.is_sorted() && actions.len() == usize::from(size.squares()).pow(2));
        for (action, number) in actions.into_iter().zip(0..) {
            assert_eq!((action.number(size), action.to_string().parse()), (Some(number), Ok(action)));
        }
        assert_eq!(Action::from_number(u16::MAX, size), None);
    }
}

#[test]
fn a_recorded_flip_needs_its_piece() {
    for text in ["a1b1", "c3=G", "h8=p"] {
        assert_eq!(text.parse::<Recorded>().unwrap().to_string(), text);
    }
    for text in ["c3c3", "c3=X", "c3=", "i1a1", "a0a1", "a1-b1", "a1é", ""] {
        assert!(text.parse::<Recorded>().is_err(), "{text}");
    }
}

#[test]
fn a_changed_state_array_is_refused_or_another_position() {
    for original in [Position::start(), position("KX1/1pX b Cg 3 7")] {
        let state = original.to_state(PieceSet::STANDARD).unwrap();
        assert_eq!(Position::from_state(&state, original.size()), Ok(original));
        assert!(Position::from_state(&state[1..], original.size()).is_err());
        for index in 0..66 {
            for entry in
                (-2..18).chain([i32::MIN, 256, 10_000, i32::MAX]).filter(|&entry| entry != state[index])
            {
                let mut changed = state;
                changed[index] = entry;
                if let Ok(read) = Position::from_state(&changed, original.size()) {
                    assert_eq!(read.to_state(PieceSet::STANDARD), Ok(changed));
                }
            }
        }
    }
    assert_eq!(Position::start().to_state(PieceSet::STANDARD).unwrap()[64..], [-1, -1]);
    assert!(position("KK r -").to_state(PieceSet::STANDARD).is_err());
}

#[test]
fn pieces_must_fill_the_board() {
    let error = Variant::new(Size::new(4, 4).unwrap(), PieceSet::STANDARD, Rules::NTU).unwrap_err();
    assert_eq!(error.to_string(), "the two colours have 32 pieces, but the board has 16 squares to fill");
    assert!(Variant::new(Size::STANDARD, PieceSet::new([16; 7]).unwrap(), Rules::NTU).is_err());
    assert!(PieceSet::new([17, 0, 0, 0, 0, 0, 0]).is_err());
}
