//! The engines on complete families of positions. `--nocapture` prints the size of each.

use std::ops::ControlFlow;

use crate::extent::Extent;
use dicechess_fixture_gen::questions::with_budget;
use dicechess_fixture_gen::setup::{FACES, Setup};
use dicechess_optimized::{Budget, Dice, PieceKind};
use dicechess_protocol::{Color, Request};
use dicechess_reference as reference;
use dicechess_tests::agree;
use rayon::prelude::*;

sample_and_whole! {
    pawns_around_one_target: one in 40,
    pawns_around_two_targets: one in 40,
    castling_with_every_back_rank_and_every_set_of_rights: one in 40,
    every_layout_ahead_of_a_promoting_pawn: one in 8,
    every_budget_on_small_positions: one in 20,
}

/// A square, and all that may stand on it; `.` is nothing.
type Choice = (usize, &'static [u8]);

fn square(name: &str) -> usize {
    name.parse::<dicechess_optimized::Square>().unwrap().index()
}

/// Every way to fill the squares.
fn layouts(base: &str, choices: Vec<Choice>) -> impl ParallelIterator<Item = Setup> {
    let base = Setup::parse(base).unwrap();
    let count: usize = choices.iter().map(|(_, pieces)| pieces.len()).product();
    (0..count).into_par_iter().map(move |mut digits| {
        let mut setup = base.clone();
        for (square, pieces) in &choices {
            setup.board[*square] = Some(pieces[digits % pieces.len()]).filter(|piece| *piece != b'.');
            digits /= pieces.len();
        }
        setup
    })
}

fn with_rolls(setup: &Setup, rolls: &[&str]) -> Vec<Setup> {
    rolls.iter().map(|dice| Setup { dice: dice.bytes().collect(), ..setup.clone() }).collect()
}

fn for_both_colors(setup: Setup) -> [Setup; 2] {
    [setup.with_colors_swapped(), setup]
}

/// The turns, their order and units, the positions after them, and the first king capture with its units. It
/// skips the protocol, which would take most of the time.
fn engines_agree(setup: &Setup) {
    let dfen = setup.to_string();
    let (slow, fast): (reference::Position, dicechess_optimized::Position) =
        (dfen.parse().unwrap(), dfen.parse().unwrap());
    let (mut slow_budget, mut fast_budget) = (reference::Budget::unlimited(), Budget::new(u64::MAX));
    let turns = reference::legal_turns(&slow, &mut slow_budget).unwrap();
    let mut expected = turns.iter();
    let summary = fast.visit_turns_within(&mut fast_budget, |turn| {
        let right = expected.next().unwrap_or_else(|| panic!("an extra turn in {dfen}"));
        assert_eq!(turn.path().to_string(), right.path(), "{dfen}");
        assert_eq!(turn.position().to_string(), right.position().to_string(), "{dfen}");
        ControlFlow::Continue(())
    });
    let total = summary.complete().unwrap().total();
    assert_eq!(
        (expected.len(), total, fast_budget.used()),
        (0, turns.len() as u64, slow_budget.used()),
        "{dfen}"
    );
    let capture =
        fast.king_capture_path_within(&mut fast_budget).complete().unwrap().map(|path| path.to_string());
    assert_eq!(capture, reference::king_capture_path(&slow, &mut slow_budget).unwrap(), "{dfen}");
    assert_eq!(fast_budget.used(), slow_budget.used(), "{dfen}");
}

fn compare_family(name: &str, family: impl ParallelIterator<Item = Setup>, size: usize, extent: Extent) {
    let compare = |setup: Setup| {
        let is_included = extent.includes((setup.board, setup.rights, &setup.dice));
        if is_included {
            engines_agree(&setup);
        }
        is_included
    };
    let compared: Vec<bool> = family.map(compare).collect();
    let count = compared.iter().filter(|is_compared| **is_compared).count();
    assert!(compared.len() == size && count > 0, "{count} of {}", compared.len());
    println!("{name}: {count} of {size}");
}

/// Every layout of pawns in a window of four files and three ranks, less the squares of the targets' pawns.
fn pawn_windows(base: &'static str, files: &str, ranks: &str) -> impl ParallelIterator<Item = Setup> {
    let fixed = Setup::parse(base).unwrap().board;
    let window =
        files.chars().flat_map(|file| ranks.chars().map(move |rank| square(&format!("{file}{rank}"))));
    let choices =
        window.filter(|square| fixed[*square].is_none()).map(|square| (square, &b".Pp"[..])).collect();
    layouts(base, choices).flat_map_iter(|setup| with_rolls(&setup, &["PPP", "PPN"]))
}

fn pawns_around_one_target(extent: Extent) {
    compare_family(
        "pawns around one target",
        pawn_windows("N7/4k3/8/3p4/8/8/8/K7 w - d6", "bcde", "456"),
        2 * 3_usize.pow(11),
        extent,
    );
}

fn pawns_around_two_targets(extent: Extent) {
    let at_the_edge = pawn_windows("8/1k6/8/p1p5/8/8/8/N6K w - a6c6", "abcd", "456");
    let near_promotion = pawn_windows("8/8/8/5pp1/8/8/8/K5Nk w - f6g6", "efgh", "567")
        .map(|setup| setup.with_colors_swapped());
    compare_family(
        "pawns around two targets",
        at_the_edge.chain(near_promotion),
        4 * 3_usize.pow(10),
        extent,
    );
}

fn castling_with_every_back_rank_and_every_set_of_rights(extent: Extent) {
    let mut choices: Vec<Choice> =
        ["b1", "c1", "d1", "f1", "g1"].map(|name| (square(name), &b".Nn"[..])).into();
    choices.extend([(square("a1"), &b"R.Nr"[..]), (square("h1"), b"R.Nr"), (square("e1"), b"K.Nk")]);
    let displace_the_king = |mut setup: Setup| {
        if setup.board[square("e1")] != Some(b'K') {
            setup.board[square("e2")] = Some(b'K');
        }
        setup
    };
    let with_rights = |setup: Setup| {
        (0..16).map(move |set| Setup { rights: [1, 2, 4, 8].map(|right| set & right != 0), ..setup.clone() })
    };
    let boards = layouts("r3k2r/8/8/8/8/3PPP2/PPPPPPPP/8 w - - 0 1 RK", choices).map(displace_the_king);
    compare_family(
        "castling",
        boards.flat_map_iter(with_rights).flat_map_iter(for_both_colors),
        243 * 64 * 16 * 2,
        extent,
    );
}

fn every_layout_ahead_of_a_promoting_pawn(extent: Extent) {
    let on_file = |file: usize| {
        let mut choices: Vec<Choice> =
            (file.saturating_sub(1)..=(file + 1).min(7)).map(|ahead| (56 + ahead, &b".Nnrk"[..])).collect();
        choices.push((48 + file, b"P"));
        layouts("8/8/8/3k4/8/8/8/K7 w kq -", choices)
    };
    let rolls = |setup| with_rolls(&setup, &["P", "PP", "PN", "PB", "PR", "PQ", "PNN", "PBK"]);
    let family = (0..8).into_par_iter().flat_map(on_file).flat_map_iter(rolls).flat_map_iter(for_both_colors);
    compare_family("promotion", family, (6 * 125 + 2 * 25) * 8 * 2, extent);
}

/// 64 of the 192 tables are for a pawn near promotion on a side with no pawn. The engine's own tests cover those.
#[test]
fn every_class_table_that_a_board_can_have_against_the_216_rolls() {
    let mut choices: Vec<Choice> = [&b".N"[..], b".B", b".R", b".Q", b".K"].into_iter().enumerate().collect();
    choices.extend(["h5", "g6", "f7"].map(|name| (square(name), &b".P"[..])));
    let check = |setup: &Setup| {
        let position = setup.position();
        let mut weights = std::collections::HashMap::new();
        for roll in 0..216 {
            let dice =
                Dice::new(&[roll % 6, roll / 6 % 6, roll / 36].map(|face| PieceKind::ALL[face])).unwrap();
            let class = position.usable_dice(dice);
            assert_eq!(
                position.with_dice(class).count_turns(),
                position.with_dice(dice).count_turns(),
                "{setup} {dice}"
            );
            *weights.entry(class.to_string()).or_insert(0) += 1;
        }
        let classes = agree::on(&Request::RollClasses { dfen: setup.to_string() }).classes.unwrap();
        assert_eq!(weights, classes.into_iter().map(|class| (class.dice, class.weight)).collect(), "{setup}");
    };
    assert_eq!(
        layouts("8/8/8/8/8/8/8/8 w - -", choices).flat_map_iter(for_both_colors).inspect(check).count(),
        512
    );
}

fn every_budget_on_small_positions(extent: Extent) {
    let boards = [
        "8/8/8/8/8/8/1k6/K7 w - -",
        "8/2k5/8/3pP3/8/8/8/K7 w - d6",
        "7k/8/8/8/8/8/3PPPPP/4K2R w K -",
        "k7/1P6/8/8/8/8/PP6/K7 w - -",
    ];
    let mut queries = Vec::new();
    for setup in boards.into_iter().flat_map(|dfen| for_both_colors(Setup::parse(dfen).unwrap())) {
        let [.., against_white, against_black] = agree::walks(&setup);
        let chance =
            Request::Chance { dfen: setup.to_string(), perspective: Color::White, depth: 1, budget: None };
        queries.extend([against_white, against_black, chance]);
        for dice in [&b""[..], b"K", b"PK", b"RK", b"PPP", b"PRK", b"KKK", &FACES[..3]] {
            queries.extend(agree::walks(&Setup { dice: dice.to_vec(), ..setup.clone() }).into_iter().take(3));
        }
    }
    let every_budget = |query: &Request| {
        let exact = query.units(20_000).unwrap();
        // The budgets at which the answer changes are always taken.
        let budgets =
            (0..=exact + 1).filter(|budget| budget + 1 >= exact || extent.includes((exact, budget)));
        let check = |&budget: &u64| {
            assert_eq!(agree::on(&with_budget(query, budget)).used, Some(budget.min(exact)));
        };
        budgets.inspect(check).count()
    };
    println!(
        "budgets: {} over {} queries",
        queries.par_iter().map(every_budget).sum::<usize>(),
        queries.len()
    );
}
