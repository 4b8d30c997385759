//! Algebraic laws: packing, round trips and weights.

use dicechess_fixture_gen::setup::Setup;
use dicechess_fixture_gen::themes::Theme;
use dicechess_optimized::{Dice, GameFlags, Path, PieceKind, Position, Roll};
use oracle_fixture_gen::random;
use quickcheck::{Arbitrary, Gen};

use crate::common::holds;

#[derive(Clone, Debug)]
struct Any(Position);

impl Arbitrary for Any {
    fn arbitrary(source: &mut Gen) -> Any {
        let theme = *source.choose(&Theme::ALL).unwrap();
        Any(theme.position(&mut random(u64::arbitrary(source), 0)).position())
    }
}

fn face(number: u8) -> PieceKind {
    PieceKind::ALL[usize::from(number % 6)]
}

#[test]
fn a_dfen_reads_back_as_its_position() {
    holds((|Any(position)| position.to_string().parse() == Ok(position)) as fn(Any) -> bool);
}

#[test]
fn a_setup_writes_the_dfen_that_it_was_made_from() {
    holds((|Any(position)| Setup::from(&position).to_string() == position.to_string()) as fn(Any) -> bool);
}

#[test]
fn a_path_reads_back_as_itself() {
    fn law(Any(position): Any) -> bool {
        position
            .turn_paths()
            .iter()
            .take(200)
            .all(|path| path.to_string().parse::<Path>().as_ref() == Ok(path))
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn flags_fit_in_29_bits_and_unpack_to_their_fields() {
    fn law(Any(position): Any) -> bool {
        let bits = position.flags().bits();
        let flags = GameFlags::from_bits(bits).unwrap();
        bits < 1 << 29
            && flags.side_to_move() == position.side_to_move()
            && flags.castling_rights() == position.castling_rights()
            && flags.dice() == position.dice()
            && flags.half_move_clock() == position.half_move_clock()
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn the_clock_clamps_and_touches_no_other_field() {
    fn law(Any(position): Any, clock: u32) -> bool {
        let others = position.flags().bits() & ((1 << 22) - 1);
        position.flags().with_half_move_clock(clock).bits() == others | clock.min(127) << 22
    }
    holds(law as fn(Any, u32) -> bool);
}

#[test]
fn removing_a_die_undoes_adding_it() {
    fn law(Any(position): Any, number: u8) -> bool {
        let (flags, die) = (position.flags(), face(number));
        match flags.with_die(die) {
            Some(added) => added.has_die(die) && added.without_die(die) == Some(flags),
            None => flags.dice().len() == 3,
        }
    }
    holds(law as fn(Any, u8) -> bool);
}

#[test]
fn dice_do_not_depend_on_the_order_of_their_faces() {
    fn law(a: u8, b: u8, c: u8) -> bool {
        let [a, b, c] = [a, b, c].map(face);
        let sorted = Some(Roll::new([a, b, c]).dice());
        [[a, b, c], [b, a, c], [c, b, a], [a, c, b]].iter().all(|faces| Dice::new(faces) == sorted)
    }
    holds(law as fn(u8, u8, u8) -> bool);
}

#[test]
fn a_roll_weighs_as_many_ordered_rolls_as_sort_to_it() {
    let ordered: Vec<Roll> = (0..216).map(|n| Roll::new([n, n / 6, n / 36].map(face))).collect();
    for roll in Roll::ALL {
        assert_eq!(roll.weight() as usize, ordered.iter().filter(|other| **other == roll).count());
    }
}

#[test]
fn class_weights_sum_to_216() {
    fn law(Any(position): Any) -> bool {
        position.roll_classes().iter().map(|class| class.weight()).sum::<u32>() == 216
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn a_roll_and_its_class_have_the_same_turns() {
    fn law(Any(position): Any) -> bool {
        position.with_dice(position.usable_dice(position.dice())).turn_paths() == position.turn_paths()
    }
    holds(law as fn(Any) -> bool);
}

#[test]
fn two_ended_turns_leave_no_target_and_the_same_side() {
    fn law(Any(position): Any) -> bool {
        let later = position.end_turn().end_turn();
        later.targets().is_empty()
            && later.side_to_move() == position.side_to_move()
            && later.full_move_number() == (position.full_move_number() + 1).min(2_147_483_647)
    }
    holds(law as fn(Any) -> bool);
}
