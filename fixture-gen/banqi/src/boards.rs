//! Random positions and rules.

use banqi_protocol::{Options, Preset, Repetition, Rules};
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::setup::{EMPTY, LETTERS, STANDARD_SET, Setup};
use oracle_fixture_gen::{Random, pick};

pub const STANDARD: (usize, usize) = (8, 4);
/// Around what a byte holds, and where the counters stop.
pub const WIDE_COUNTERS: [u16; 9] = [127, 128, 255, 256, 257, 999, 1000, 9998, 9999];

/// Every size of the specification, as files and ranks.
pub fn sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=8)
        .flat_map(|files| (1..=8).map(move |ranks| (files, ranks)))
        .filter(|(files, ranks)| (2..=32).contains(&(files * ranks)))
}

pub fn size_up_to(squares: usize, random: &mut Random) -> (usize, usize) {
    sizes().filter(|(files, ranks)| files * ranks <= squares).choose(random).unwrap_or((2, 1))
}

pub fn any_size(random: &mut Random) -> (usize, usize) {
    match random.random_range(0..10) {
        0..4 => STANDARD,
        4 => (4, 8),
        5..8 => size_up_to(12, random),
        _ => size_up_to(32, random),
    }
}

/// Adds pieces of the standard set on empty squares, while both last. One in `tile_odds` is face down; none for 0.
pub fn scatter(setup: &mut Setup, pieces: usize, tile_odds: u32, random: &mut Random) {
    let mut letters = setup.captured();
    let mut squares = Vec::from_iter((0..setup.cells.len()).filter(|square| setup.cells[*square] == EMPTY));
    letters.shuffle(random);
    squares.shuffle(random);
    for (square, letter) in squares.into_iter().zip(letters).take(pieces) {
        if tile_odds > 0 && random.random_ratio(1, tile_odds) {
            setup.hide(square, letter);
        } else {
            setup.cells[square] = letter;
        }
    }
}

/// A valid position of so many pieces, with either side to move.
pub fn with_pieces(size: (usize, usize), pieces: usize, random: &mut Random) -> Setup {
    let mut setup = Setup::empty(size);
    scatter(&mut setup, pieces, pick(random, &[0, 2, 3, 6]), random);
    setup.side = pick(random, b"rb");
    setup
}

pub fn of_size(size: (usize, usize), random: &mut Random) -> Setup {
    with_pieces(size, random.random_range(2..=size.0 * size.1), random)
}

/// With few kinds, in numbers that the standard set does not have.
pub fn odd_mix(size: (usize, usize), random: &mut Random) -> Setup {
    let kinds: Vec<u8> = (0..random.random_range(2..=5)).map(|_| pick(random, LETTERS)).collect();
    let mut setup = of_size(size, random);
    for letter in setup.cells.iter_mut().chain(&mut setup.pool).filter(|letter| LETTERS.contains(letter)) {
        let kind = pick(random, &kinds);
        *letter =
            if letter.is_ascii_uppercase() { kind.to_ascii_uppercase() } else { kind.to_ascii_lowercase() };
    }
    setup
}

/// Full of tiles, with colours undecided.
pub fn unopened(size: (usize, usize), random: &mut Random) -> Setup {
    let mut setup = Setup { side: b'-', ..Setup::empty(size) };
    scatter(&mut setup, STANDARD_SET.len(), 1, random);
    setup
}

/// A few pieces close together, on the standard board or a small one.
pub fn endgame(random: &mut Random) -> Setup {
    let size = size_up_to(9, random);
    let small = with_pieces(size, random.random_range(2..=6), random);
    if size.1 > 4 || random.random() {
        return small;
    }
    // In a corner, since pieces are blocked only at an edge.
    let (left, low) = (pick(random, &[0, 8 - size.0]), pick(random, &[0, 4 - size.1]));
    let mut setup = Setup { files: 8, cells: vec![EMPTY; 32], ..small.clone() };
    for (square, cell) in small.cells.iter().enumerate() {
        setup.cells[(low + square / size.0) * 8 + left + square % size.0] = *cell;
    }
    setup
}

pub fn any(random: &mut Random) -> Setup {
    let size = any_size(random);
    match random.random_range(0..20) {
        0 => unopened(size, random),
        1..3 => odd_mix(size, random),
        3..9 => endgame(random),
        _ => of_size(size, random),
    }
}

pub fn any_preset(random: &mut Random) -> Option<Rules> {
    Some(Rules::Preset(pick(random, Preset::ALL)))
        .filter(|rules| *rules != Rules::default() || random.random())
}

pub fn any_options(random: &mut Random) -> Options {
    let mut options = Options::default();
    options.draw_plies = pick(random, &[0, 1, 2, 3, 7, 40, 256, 9999]);
    options.max_plies = pick(random, &[0, 0, 1, 5, 30, 300, 9999]);
    (options.flip_resets_clock, options.elimination, options.clock_first) = random.random();
    options.repetition = pick(random, &[Repetition::None, Repetition::Position, Repetition::Cycle]);
    options
}

pub fn any_rules(random: &mut Random) -> Option<Rules> {
    if random.random_ratio(1, 5) { Some(any_options(random).into()) } else { any_preset(random) }
}

/// Sets the counters: low, or within a few plies of a limit of these rules or of another preset's.
pub fn set_counters(setup: &mut Setup, rules: Option<Rules>, random: &mut Random) {
    let options = Options::from(rules.unwrap_or_default());
    let mut near = |limit: u16, others: &[u16], odds| match random.random_range(0..odds) {
        0..4 => (limit + 1).saturating_sub(random.random_range(0..=4)).min(9999),
        4 => pick(random, others) + 1 - random.random_range(0..=3),
        5 => pick(random, &WIDE_COUNTERS),
        6..9 => 0,
        _ => random.random_range(0..40),
    };
    setup.clock = near(options.draw_plies, &[50, 60, 180], 14);
    setup.ply = near(options.max_plies, &[512], 22);
}
