//! Each shortcut against the general path, on seeded boards rich in promotions, targets and castling.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use oracle_chance::{Control, Score, Window};

use crate::cpu::on_both_paths;
use crate::search::cache::duplicates::Duplicates;
use crate::search::dice_set::DiceSet;
use crate::search::eval::bounds::UtilityBounds;
use crate::search::eval::evaluator::{Evaluator, IgnoresCounters, Material, PricedMaterial};
use crate::search::movegen::move_tree::replay;
use crate::search::movegen::replies::QuietTurns;
use crate::search::movegen::threats::Threats;
use crate::search::root::replay::play;
use crate::search::searcher::Searcher;
use crate::{Budget, Color, PiecePrices, Position, Roll};

/// A board with both kings, from a linear congruential generator.
pub(crate) fn board(seed: u64, most_pieces: usize) -> Position {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let mut cells = [b'1'; 64];
    // Some boards are crowded into a few files, so that pieces block each other.
    let files = [2, 3, 8, 8][below(4)];
    let letters: &[u8] = [&b"PPPNBRQpppnbrq"[..], b"PPPPPBRpppppbr", b"PNBRQKpnbrqk"][below(3)];
    for _ in 0..below(most_pieces + 1) {
        cells[8 * below(8) + below(files)] = letters[below(letters.len())];
    }
    let mut targets = Vec::new();
    for (rank, behind, pawn, captor) in [(3, 2, b'P', b'p'), (4, 5, b'p', b'P')] {
        if below(3) == 0 {
            let file = below(files.min(7));
            (cells[8 * rank + file], cells[8 * rank + file + 1]) = (pawn, captor);
            targets.push(format!("{}{}", (b'a' + file as u8) as char, behind + 1));
        }
    }
    for (home, king, rook) in [(0, b'K', b'R'), (56, b'k', b'r')] {
        if below(2) == 0 {
            (cells[home + 4], cells[home + 7 * below(2)]) = (king, rook);
        } else {
            cells[home.min(48) + 8 * below(2) + below(8)] = king;
        }
    }
    let rank = |cells: &[u8]| {
        let text = String::from_utf8_lossy(cells).into_owned();
        (2..=8).rev().fold(text, |text, run| text.replace(&"1".repeat(run), &run.to_string()))
    };
    let ranks: Vec<_> = cells.chunks(8).rev().map(rank).collect();
    let targets = if targets.is_empty() { "-".to_owned() } else { targets.concat() };
    format!("{} {} KQkq {targets} 3 9", ranks.join("/"), ["w", "b"][below(2)]).parse().unwrap()
}

/// An evaluator that the kit cannot see into, and whether it opts in to the shortcuts.
struct Opaque(fn(&Position, Color) -> i64, bool);

impl Evaluator for Opaque {
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        self.0(position, perspective)
    }

    fn ignores_counters(&self) -> bool {
        self.1
    }
}

fn without_clock(position: &Position) -> Position {
    Position { clock: 0, ..*position }
}

fn noise(position: &Position, _: Color) -> i64 {
    (Position { full_move: 1, ..without_clock(position) }.zobrist() % 20_100) as i64 - 10_050
}

fn chance(evaluator: &dyn Evaluator, position: &Position, us: Color, depth: u32, window: Window) -> Score {
    Searcher::new(evaluator).chance(position, us, depth, window, &mut Control::new()).unwrap().score()
}

/// Holds `fast` to the general path for `leaf`, under the full window and those around the value.
fn assert_same_chance(
    fast: &dyn Evaluator,
    leaf: fn(&Position, Color) -> i64,
    seed: u64,
    pieces: usize,
    depth: u32,
) {
    assert_same_as(fast, &Opaque(leaf, false), seed, pieces, depth);
}

fn assert_same_as(fast: &dyn Evaluator, plain: &dyn Evaluator, seed: u64, pieces: usize, depth: u32) {
    let (position, us) = (board(seed, pieces), Color::ALL[seed as usize % 2]);
    let value = chance(plain, &position, us, depth, Window::FULL).exact().unwrap();
    assert_eq!(chance(fast, &position, us, depth, Window::FULL), Score::Exact(value), "{position}");
    for offset in [0, 1, -1, 9_000, -9_000, 1 << 23, -1 << 23] {
        let edge = value + offset;
        let is_true = match chance(fast, &position, us, depth, Window::new(edge, edge).unwrap()) {
            Score::Exact(exact) => exact == value,
            Score::AtLeast(bound) => edge < bound && bound <= value,
            Score::AtMost(bound) => value <= bound && bound < edge,
            Score::Incomplete => false,
        };
        assert!(is_true, "{position} at {offset}");
    }
}

#[test]
fn gains_give_the_value_of_the_material() {
    (0..2_000).for_each(|seed| assert_same_chance(&Material, Position::material, seed, 24, 1));
}

/// Pieces are hemmed in, so that many a die can be spent only before a capture, or not at all.
#[test]
fn gains_give_the_value_on_crowded_boards() {
    (0..1_500).for_each(|seed| assert_same_chance(&Material, Position::material, seed, 70, 1));
}

/// The values and bounds of an evaluator, with none of its shortcuts.
struct Plain(PricedMaterial);

impl Evaluator for Plain {
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        self.0.evaluate(position, perspective)
    }

    fn bounds(&self) -> UtilityBounds {
        self.0.bounds()
    }
}

/// Prices in any order, often equal or zero and sometimes beyond the shortcut, within lopsided bounds.
fn priced(seed: u64) -> PricedMaterial {
    let mut bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16;
    let mut below = |bound: u64| {
        let draw = bits % bound;
        bits /= bound;
        draw as usize
    };
    let menu = match below(12) {
        0 => [-300, -1, 0, 100, i32::MAX],
        1 => [0, 1, 1 << 23, (1 << 24) - 1, 1 << 24],
        2..6 => [0, 0, 1, 100, 100],
        _ => [0, 100, 250, 400, 900],
    };
    let prices = PiecePrices::new([(); 6].map(|()| menu[below(5)]));
    let (least, greatest) = [(-1 << 34, 1 << 35), (-10_000, 10_000), (-250, 700), (50, 400)][below(4)];
    PricedMaterial::new(prices, UtilityBounds::new(least - 5_000, least, greatest, greatest + 9).unwrap())
}

#[test]
fn gains_give_the_value_at_any_prices() {
    (0..3_000).for_each(|seed| assert_same_as(&priced(seed), &Plain(priced(seed)), seed, 16, 1));
    for seed in (0..).filter(|&seed| board(seed, 2).occupied().len() <= 4).take(4) {
        assert_same_as(&priced(seed), &Plain(priced(seed)), seed, 2, 2);
    }
}

#[test]
fn one_tree_gives_the_value_of_every_class() {
    (0..300).for_each(|seed| assert_same_chance(&Opaque(noise, true), noise, seed, 16, 1));
}

#[test]
fn the_portable_instructions_give_the_same_values() {
    on_both_paths(|| {
        for seed in 0..20 {
            assert_same_chance(&Material, Position::material, seed, 16, 1);
            assert_same_chance(&Opaque(noise, true), noise, seed, 16, 1);
        }
    });
}

#[test]
fn the_shortcuts_hold_below_another_roll() {
    let is_small = |&seed: &u64| board(seed, 2).occupied().len() <= 4;
    for seed in (0..).filter(is_small).take(6) {
        assert_same_chance(&Material, Position::material, seed, 2, 2);
        assert_same_chance(&Opaque(noise, true), noise, seed, 2, 2);
    }
}

#[test]
fn the_tree_skips_most_paths_and_no_position() {
    let (mut paths, mut visits, mut distinct) = (0, 0, 0);
    for position in (0..200).map(|seed| board(seed, 14)) {
        let threats = Threats::of(&position, &mut Control::new()).unwrap();
        assert_eq!(threats.weight(), position.king_capture_rolls(!position.side));
        for class in position.roll_classes() {
            let rolled = position.with_dice(class.dice());
            assert_eq!(threats.include(class.dice()), rolled.king_capture_path().is_some());
            let Some(turns) = QuietTurns::of(&rolled).filter(|_| !threats.include(class.dice())) else {
                continue;
            };
            turns.visit::<()>(|turn| {
                assert_eq!(play(&rolled, turn.path()), turn.position());
                Continue(())
            });
            let [all, some] = [false, true].map(|ignores_clock| {
                let mut positions = Vec::new();
                turns.positions::<()>(ignores_clock, |position| {
                    positions.push(without_clock(position));
                    Continue(())
                });
                positions
            });
            let expected: HashSet<_> = all.iter().collect();
            assert_eq!(some.iter().collect::<HashSet<_>>(), expected, "{rolled}");
            (paths, visits, distinct) = (paths + all.len(), visits + some.len(), distinct + expected.len());
        }
    }
    assert!(3 * visits < paths && 2 * visits < 3 * distinct, "{paths} {visits} {distinct}");
}

#[test]
fn the_root_has_every_best_path() {
    let clock = |position: &Position, _: Color| i64::from(position.clock % 3);
    for seed in 0..150 {
        let position = board(seed, 5).with_dice(Roll::ALL[seed as usize % 56].dice());
        if position.count_turns() > 150 {
            continue;
        }
        for evaluator in [&Material as &dyn Evaluator, &clock] {
            let result = Searcher::new(evaluator).search(&position, 2, &mut Control::new()).unwrap();
            let Some(best) = result.numerator() else { continue };
            let mut paths = position.turn_paths();
            assert_eq!(result.stats().candidates_valued(), paths.len() as u64);
            paths.retain(|path| {
                let after = position.play_turn(path).unwrap().position();
                let value = chance(evaluator, &after, position.side, 1, Window::FULL).exact().unwrap();
                assert!(value <= best);
                value == best
            });
            assert_eq!(result.paths(), paths, "{position}");
        }
    }
}

/// Earlier nodes lend their paths to later ones, where other pieces may stand on the same squares.
#[test]
fn paths_from_earlier_nodes_change_no_answer() {
    let mut compared = 0;
    for seed in 0..250 {
        let position = board(seed, 9).with_dice(Roll::ALL[seed as usize % 56].dice());
        if position.count_turns() < 60 {
            let [fast, plain] = [true, false].map(|ignores_counters| {
                let result =
                    Searcher::new(&Opaque(noise, ignores_counters)).search(&position, 2, &mut Control::new());
                result.map(|result| (result.numerator(), result.paths().to_vec())).unwrap()
            });
            assert_eq!(fast, plain, "{position}");
            compared += usize::from(fast.0.is_some());
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_path_is_replayed_only_where_it_is_legal_with_those_dice() {
    let boards =
        ["7k/P7/8/8/8/8/R6n/1K6", "7k/R7/8/8/8/8/P6n/1K6", "7k/Q7/8/p7/8/8/N6n/1K6", "7k/r7/8/8/8/8/R6N/1K6"];
    let positions = boards.map(|board| format!("{board} w - - 0 1").parse::<Position>().unwrap());
    let paths = positions.iter().flat_map(|position| position.with_dice("PRK".parse().unwrap()).turn_paths());
    let (paths, mut legal) = (Vec::from_iter(paths.filter(|path| path.moves().len() == 3)), 0);
    for (position, roll) in positions.iter().flat_map(|position| Roll::ALL.map(|roll| (position, roll))) {
        let rolled = position.with_dice(roll.dice());
        for path in paths.iter().filter(|_| rolled.king_capture_path().is_none()) {
            let expected = rolled.play_turn(path).ok().map(|turn| turn.position());
            assert_eq!(replay(position, *path, DiceSet::of(roll.dice())), expected, "{path} in {rolled}");
            legal += usize::from(expected.is_some());
        }
    }
    assert!(legal > 100, "{legal}");
}

#[test]
fn positions_merge_across_clocks_only_on_request() {
    let positions: Vec<_> = (0..200).map(|seed| board(seed, 24)).collect();
    for ignores_clock in [false, true] {
        let mut seen = Duplicates::new(1_000, ignores_clock);
        let mut merged = 0;
        for (index, position) in positions.iter().enumerate() {
            assert_eq!(positions[seen.number(position, index)], *position);
        }
        for position in &positions {
            let known = positions.get(seen.number(&without_clock(position), usize::MAX));
            assert!(known.is_none_or(|known| known == position));
            merged += usize::from(known.is_some());
        }
        assert!(if ignores_clock { merged > 180 } else { merged == 0 }, "{merged}");
    }
}

#[test]
fn a_budget_stops_each_walk_of_the_last_roll() {
    for evaluator in [&Material as &dyn Evaluator, &Opaque(noise, true)] {
        let run = |limit| {
            let mut budget = Budget::new(limit);
            let mut control = Control::new().with_budget(&mut budget);
            let report = Searcher::new(evaluator).chance(
                &Position::START,
                Color::White,
                1,
                Window::FULL,
                &mut control,
            );
            (report.unwrap(), control.stats().leaves())
        };
        let (whole, leaves) = run(u64::MAX);
        assert!(whole.work() >= leaves);
        assert_eq!(whole.classes_resolved(), 56);
        assert_eq!(run(whole.work()).0, whole);
        assert_eq!(run(whole.work() - 1).0.score(), Score::Incomplete);
        assert!(run(whole.work() / 3).1 < leaves / 2);
    }
}

#[test]
fn the_last_roll_pays_for_its_leaves_as_it_goes_and_stops_at_a_cut() {
    let run = |window, limit| {
        let mut budget = Budget::new(limit);
        let mut control = Control::new().with_budget(&mut budget);
        let report = Searcher::new(&Opaque(noise, true)).chance(
            &Position::START,
            Color::White,
            1,
            window,
            &mut control,
        );
        (report.unwrap(), control.stats().leaves())
    };
    let (whole, leaves) = run(Window::FULL, u64::MAX);
    // Entering the node, finding the capturing rolls and sorting the 56 classes come on top.
    assert!((56..500).contains(&(whole.work() - 2 * leaves)), "{} for {leaves}", whole.work());
    for limit in [1_000, 2_000] {
        assert!(run(Window::FULL, limit).1.abs_diff(limit / 2) < 250, "{limit}");
    }

    let (cut, leaves_until_cut) = run(Window::new(i64::MIN, 216 * -9_000).unwrap(), u64::MAX);
    assert!(matches!(cut.score(), Score::AtLeast(_)) && 2 * leaves_until_cut < leaves, "{cut:?}");
}

#[test]
fn each_form_of_evaluator_gets_its_shortcuts() {
    let leaves = |evaluator: &dyn Evaluator| {
        let mut control = Control::new();
        let _ =
            Searcher::new(evaluator).chance(&Position::START, Color::White, 1, Window::FULL, &mut control);
        control.stats().leaves()
    };
    assert!(2 * leaves(&Material) < leaves(&Opaque(Position::material, true)));
    assert!(2 * leaves(&Opaque(Position::material, true)) < leaves(&Opaque(Position::material, false)));
    assert_eq!(leaves(&IgnoresCounters::new(Position::material)), leaves(&Opaque(Position::material, true)));
    let odd = PricedMaterial::new(PiecePrices::new([500, 300, 0, 300, 100, 0]), UtilityBounds::STANDARD);
    assert!(leaves(&odd) < 2 * leaves(&Material));
}
