//! Both engines on complete families of positions.

use std::collections::BTreeSet;

use crate::extent::Extent;
use banqi_fixture_gen::setup::{EMPTY, LETTERS, Setup, TILE};
use banqi_protocol::{Evaluation, Game, Preset, Request};
use dicechess_tests::banqi::agree;
use rayon::prelude::*;

sample_and_whole!(
    every_occupancy_of_a_cannons_line: one in 50,
    every_position_of_three_pieces_on_2_by_3: one in 100,
);

/// Each rank and file that is long enough for a jump.
fn lines((files, ranks): (usize, usize)) -> impl Iterator<Item = Vec<usize>> {
    let across = (0..ranks).map(move |rank| Vec::from_iter((0..files).map(|file| rank * files + file)));
    let upwards = (0..files).map(move |file| Vec::from_iter((0..ranks).map(|rank| rank * files + file)));
    across.chain(upwards).filter(|line| line.len() >= 3)
}

/// Each square of the line is empty or holds a tile, a cannon or an enemy. The captures are also worked out here.
fn every_occupancy_of_a_cannons_line(extent: Extent) {
    let mut family = 0;
    for size in [(8, 4), (4, 8), (8, 1), (1, 8), (5, 5), (7, 3)] {
        for line in lines(size) {
            let codes = 2_usize << (2 * line.len());
            family += codes;
            (0..codes).into_par_iter().filter(|code| extent.includes((size, &line, code))).for_each(|code| {
                let cell = |nth: usize| [EMPTY, TILE, b'C', b'k'][(code >> (2 * nth + 1)) & 3];
                let mut setup = Setup::empty(size);
                line.iter().enumerate().for_each(|(nth, square)| setup.cells[*square] = cell(nth));
                setup.pool = setup.cells.iter().filter(|cell| **cell == TILE).map(|_| b'p').collect();
                let occupied: Vec<usize> = setup.occupied().collect();
                let jumps =
                    occupied.windows(3).flat_map(|three| [(three[0], three[2]), (three[2], three[0])]);
                let expected: BTreeSet<String> = jumps
                    .filter(|(from, to)| (setup.cells[*from], setup.cells[*to]) == (b'C', b'k'))
                    .map(|(from, to)| setup.name(from) + &setup.name(to))
                    .collect();
                let enemies = occupied.iter().filter(|square| setup.cells[**square] == b'k');
                let enemies: Vec<String> = enemies.map(|square| setup.name(*square)).collect();
                let setup = if code % 2 == 0 { setup } else { setup.with_colors_swapped() };
                let actions = agree::on(&Request::actions(Game::new(setup.to_string()))).actions.unwrap();
                let captures = actions.into_iter().filter(|word| enemies.iter().any(|to| word.ends_with(to)));
                assert_eq!(BTreeSet::from_iter(captures), expected, "{setup}");
            });
        }
    }
    assert_eq!(family, 1_438_592);
}

/// Calls `visit` on the position, and on each way to add up to `more` pieces from the square `first` on.
fn grow(setup: &mut Setup, first: usize, more: usize, visit: &mut impl FnMut(&Setup)) {
    visit(setup);
    for square in (first..setup.cells.len()).filter(|_| more > 0) {
        for &letter in LETTERS {
            setup.cells[square] = letter;
            grow(setup, square + 1, more - 1, visit);
            // The pool has no order, so it is filled in only one.
            if setup.pool.last().is_none_or(|last| *last <= letter) {
                setup.hide(square, letter);
                grow(setup, square + 1, more - 1, visit);
                setup.pool.pop();
            }
        }
        setup.cells[square] = EMPTY;
    }
}

/// Up to three pieces of any letters, each face up or down, with each side that may be to move.
fn every_position_of_three_pieces_on_2_by_3(extent: Extent) {
    let (mut family, mut bfens) = (0, Vec::new());
    grow(&mut Setup::empty((2, 3)), 0, 3, &mut |setup| {
        let is_unopened = !setup.pool.is_empty() && setup.pool.len() == setup.occupied().count();
        for side in [b'r', b'b'].into_iter().chain(is_unopened.then_some(b'-')) {
            family += 1;
            if extent.includes(family) {
                bfens.push(Setup { side, ..setup.clone() }.to_string());
            }
        }
    });
    assert_eq!(family, 671_827);
    bfens.par_iter().for_each(|bfen| {
        assert!(agree::on(&Request::outcome(Game::new(bfen).with_rules(Preset::Olympiad))).outcome.is_some());
        agree::on(&Request::scores(Game::new(bfen), 2, Evaluation::Dynamic));
    });
}
