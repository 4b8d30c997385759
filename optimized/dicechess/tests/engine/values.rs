//! The value types: notation, packed flags, positions and rolls.

use std::collections::HashSet;

use dicechess_optimized::PieceKind::{King, Knight, Pawn, Queen, Rook};
use dicechess_optimized::{Color, DfenField, Dice, GameFlags, Move, Path, Position, Roll};

use crate::position;

fn play(dfen: &str, path: &str) -> Position {
    path.split(' ').fold(position(dfen), |position, mv| position.play_move(mv.parse().unwrap()).unwrap())
}

#[test]
fn moves_and_paths_are_read_strictly() {
    for text in ["", "e2e4", "e7e8q a1h8", "a1a2 a2a3 b7b8n"] {
        assert_eq!(text.parse::<Path>().unwrap().to_string(), text);
    }
    for text in
        [" ", "e2e4 ", " e2e4", "e2e4,e4e5", "E2E4", "e7e8Q", "e7e8k", "e2e9", "é2e4", "a1a2 a2a3 a3a4 a4a5"]
    {
        assert!(text.parse::<Path>().is_err(), "{text}");
    }
    assert_eq!("e7e8r".parse::<Move>().unwrap().promotion(), Some(Rook));
}

#[test]
fn values_print_in_their_notation() {
    let dfen = "4k3/8/8/8/P6P/8/8/R3K3 b Q a3h3 0 1 pnk";
    let (position, path) = (position(dfen), "e2e4 e7e8q".parse::<Path>().unwrap());
    let (dice, rights) = (position.dice(), position.castling_rights());
    let roll = Roll::new([King, Pawn, Knight]);
    assert_eq!(
        format!("{} {} {Knight} {dice} {roll} {rights}", Color::White, Color::Black),
        "white black N PNK PNK Q"
    );
    assert_eq!(format!("{dice:?} {roll:?} {rights:?}"), "Dice(PNK) Roll(PNK) CastlingRights(Q)");
    assert_eq!(format!("{path:?} {:?}", position.targets()), "[e2e4, e7e8q] {a3, h3}");
    assert_eq!(format!("{position:?}"), format!("Position({dfen})"));
}

#[test]
fn a_set_of_squares_knows_how_many_are_left() {
    let mut squares = Position::START.occupied().iter();
    assert_eq!(squares.len(), 32);
    squares.next();
    assert_eq!(squares.size_hint(), (31, Some(31)));
}

#[test]
fn a_dfen_has_one_written_form() {
    assert_eq!(Position::START, position("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"));
    assert_eq!(
        position("\t8/8/8/p7/P1P5/8/8/8  b qK a6c3a3 007 0012 KpN\r\n").to_string(),
        "8/8/8/p7/P1P5/8/8/8 b Kq a3c3a6 7 12 pnk"
    );
}

#[test]
fn a_refused_dfen_names_its_field() {
    for (text, field) in [
        ("8/8/8/8/8/8/8/8 w -", None),
        ("8/8/8/8/8/8/8/8 w - - 0 1 P P", None),
        ("8/8/8/8/8/8/8/8/ w - -", Some(DfenField::Board)),
        ("44/8/8/8/8/8/8/8 w - -", Some(DfenField::Board)),
        ("8p/8/8/8/8/8/8/8 w - -", Some(DfenField::Board)),
        ("p8/8/8/8/8/8/8/8 w - -", Some(DfenField::Board)),
        ("8/8/8/8/8/8/8/8 W - -", Some(DfenField::Side)),
        ("8/8/8/8/8/8/8/8 w KK -", Some(DfenField::Castling)),
        ("8/8/8/8/P7/8/8/8 w - a3a3", Some(DfenField::EnPassant)),
        ("7k/8/8/3NP3/8/8/8/K7 w - d6", Some(DfenField::EnPassant)),
        ("8/8/8/8/8/8/8/8 w - - 128", Some(DfenField::HalfMoveClock)),
        ("8/8/8/8/8/8/8/8 w - - +1", Some(DfenField::HalfMoveClock)),
        ("8/8/8/8/8/8/8/8 w - - 0 0", Some(DfenField::FullMoveNumber)),
        ("8/8/8/8/8/8/8/8 w - - 0 2147483648", Some(DfenField::FullMoveNumber)),
        ("8/8/8/8/8/8/8/8 w - - 0 1 PPPP", Some(DfenField::Dice)),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().field(), field, "{text}");
    }
}

#[test]
fn flags_have_the_layout_of_the_specification() {
    let flags = position("8/8/8/p7/P1P5/8/8/8 b Kq a3c3a6 127 1 kpn").flags();
    assert_eq!(flags.bits(), 1 | 0b1001 << 1 | 0b101 << 5 | 1 << 13 | 2 << 16 | 6 << 19 | 127 << 22);
    assert_eq!(GameFlags::from_bits(flags.bits()), Some(flags));
    assert_eq!(flags.with_half_move_clock(128), flags);
    assert_eq!(GameFlags::from_bits(1 << 29), None);

    // 1 + 6 + 21 + 56 sorted sets of up to three dice.
    assert_eq!((0..512).filter_map(|slots| GameFlags::from_bits(slots << 13)).count(), 84);
}

#[test]
fn flags_lead_back_to_a_position() {
    let with =
        |board: &str, of: &str| position(board).with_flags(position(of).flags()).map(|back| back.to_string());
    let (bare, both_ranks) = ("8/8/8/p7/P1P5/8/8/8 w - - 0 9", "8/8/8/p7/P1P5/8/8/8 b Kq a3c3a6 127 9 pnk");
    assert_eq!(with(both_ranks, both_ranks).unwrap(), both_ranks);
    assert_eq!(with(both_ranks, bare).unwrap(), bare);
    assert_eq!(with(bare, both_ranks).unwrap(), "8/8/8/p7/P1P5/8/8/8 b Kq a3c3 127 9 pnk");
    assert_eq!(with(bare, "8/8/8/p7/P1P5/8/8/8 w - a3c3 0 1").unwrap(), "8/8/8/p7/P1P5/8/8/8 w - c3a6 0 9");
    assert_eq!(with("8/8/8/8/8/8/8/8 w - -", both_ranks), None);
}

#[test]
fn flags_add_remove_and_spend_dice() {
    let flags = [King, Pawn, Rook].into_iter().try_fold(GameFlags::default(), GameFlags::with_die).unwrap();
    let spend = |flags: GameFlags, kind, mv: &str| {
        flags.spend(kind, mv.parse().unwrap()).map(|flags| flags.dice().to_string())
    };
    assert_eq!(flags.dice().to_string(), "PRK");
    assert!(flags.has_die(Rook) && !flags.has_die(Queen));
    assert_eq!((flags.with_die(Pawn), flags.without_die(Knight)), (None, None));
    assert_eq!(spend(flags, King, "e8c8").as_deref(), Some("P"));
    assert_eq!(spend(flags, King, "e1f1").as_deref(), Some("PR"));
    assert_eq!(spend(flags, Rook, "e1g1").as_deref(), Some("PK"));
    assert_eq!(spend(flags.without_die(Rook).unwrap(), King, "e1g1"), None);

    let black = GameFlags::default().with_side(Color::Black);
    assert_eq!(black.with_dice_of(flags), flags.with_side(Color::Black));
}

#[test]
fn transposed_paths_are_equal_and_any_difference_changes_the_key() {
    let start = "4k3/8/8/8/8/8/P6P/4K3 w - - 0 1 PP";
    let (one, other) = (play(start, "a2a4 h2h4"), play(start, "h2h4 a2a4"));
    assert_eq!((one, one.zobrist()), (other, other.zobrist()));
    assert_eq!(one.without_targets(Color::Black), one);

    let variants = [
        one,
        one.without_targets(Color::White),
        one.with_side(Color::Black),
        one.with_dice(Dice::new(&[Pawn]).unwrap()),
        position("4k3/8/8/8/P6P/8/8/4K3 w K a3h3 0 1"),
        position("4k3/8/8/8/P6P/8/8/4K3 w - a3h3 1 1"),
        position("4k3/8/8/8/P6P/8/8/4K3 w - a3h3 0 2"),
        position("4K3/8/8/8/P6P/8/8/4k3 w - a3h3 0 1"),
    ];
    assert_eq!(variants.iter().map(Position::zobrist).collect::<HashSet<_>>().len(), variants.len());
}

#[test]
fn only_kings_and_rooks_take_castling_rights() {
    for (dfen, path, rights) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1 R", "h1h8", "Qq"),
        ("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1 rk", "e8c8", "KQ"),
        ("r3k2r/8/8/8/8/8/4R3/4K3 w KQkq - 0 1 R", "e2e8", "KQ"),
        ("4k2b/8/8/8/8/8/8/4K2R w KQkq - 0 1 RR", "h1h8 h8h7", "Qkq"),
        ("4k3/8/8/8/8/8/8/r3K2B b KQkq - 0 1 r", "a1a2", "KQkq"),
        ("4k2R/8/8/7r/8/8/8/4K3 b KQkq - 0 1 r", "h5h8", "KQq"),
    ] {
        assert_eq!(play(dfen, path).castling_rights().to_string(), rights, "{dfen}");
    }
}

#[test]
fn a_move_needs_its_piece_and_its_dice() {
    let position = position("4k3/8/8/8/Q7/8/8/4K2R w K - 0 1 QK");
    for mv in ["e1g1", "h1h2", "e8e7", "a4a4", "a4b6", "a4a8q"] {
        assert!(position.play_move(mv.parse().unwrap()).is_err(), "{mv}");
    }
    assert!(position.captures_king("a4e8".parse().unwrap()));
    assert!(!position.captures_king("e1e8".parse().unwrap()));
}

#[test]
fn both_counters_stop() {
    let after = play("4k3/8/8/8/8/8/8/4K3 b - - 127 2147483647 kk", "e8e7").end_turn();
    assert_eq!(after.to_string(), "8/4k3/8/8/8/8/8/4K3 w - - 127 2147483647");
}

#[test]
fn rolls_know_their_index_and_class() {
    let promoting = position("4k3/8/P7/8/8/8/8/4K3 w - -");
    for (index, roll) in Roll::ALL.into_iter().enumerate() {
        let kinds: Vec<_> = roll.dice().iter().collect();
        assert_eq!(Roll::new([kinds[2], kinds[0], kinds[1]]).index(), index);
    }
    for (roll, kept) in [("PPQ", "PPQ"), ("PQK", "PK"), ("NBR", "")] {
        assert_eq!(promoting.usable_dice(roll.parse().unwrap()).to_string(), kept);
    }
    assert_eq!(promoting.roll_classes().iter().map(|class| class.weight()).sum::<u32>(), 216);
}

#[test]
fn squares_and_kind_sets_come_from_their_numbers() {
    use dicechess_optimized::Square;

    let name = |index| Square::from_index(index).map(|square| square.to_string());
    assert_eq!([0, 63, 64].map(name), [Some("a1".to_owned()), Some("h8".to_owned()), None]);
}
