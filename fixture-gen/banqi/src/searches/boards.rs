//! Positions that are worth searching deeply: both colours are alive, and close enough to meet.

use oracle_fixture_gen::{Random, pick};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::boards::{STANDARD, scatter, size_up_to};
use crate::setup::{EMPTY, LETTERS, Setup, TILE, other_color};

/// A board, and the squares of a part of it in random order. A part is often at an edge, or across two.
fn window(random: &mut Random) -> (Setup, Vec<usize>) {
    let size = if random.random_ratio(1, 8) { size_up_to(16, random) } else { STANDARD };
    let (files, ranks) = pick(random, &[(3, 2), (3, 3), (4, 2), (2, 4), (4, 3), (5, 1), (6, 2), (8, 1)]);
    let (files, ranks) = (size.0.min(files), size.1.min(ranks));
    let anywhere = random.random_range(0..size.0);
    let (left, low) = (pick(random, &[0, size.0 - files, anywhere]), random.random_range(0..=size.1 - ranks));
    let square = |nth: usize| ((low + nth / files) * size.0 + left + nth % files) % (size.0 * size.1);
    let mut squares = Vec::from_iter((0..files * ranks).map(square));
    squares.shuffle(random);
    (Setup { side: pick(random, b"rb"), ..Setup::empty(size) }, squares)
}

/// Puts pieces of these kinds, of each colour in turn, and then tiles, while the standard set has them.
fn placed(kinds: &[u8], pieces: usize, hidden: &[u8], random: &mut Random) -> Setup {
    let (mut setup, squares) = window(random);
    let mut squares = squares.into_iter();
    for letter in hidden {
        if let Some(square) = squares.next().filter(|_| setup.captured().contains(letter)) {
            setup.hide(square, *letter);
        }
    }
    for (nth, square) in squares.take(pieces).enumerate() {
        let is_red = if nth < 2 { nth == 0 } else { random.random() };
        let mut letters =
            (0..8).map(|_| pick(random, kinds)).map(|kind| if is_red { kind } else { other_color(kind) });
        setup.cells[square] = letters.find(|letter| setup.captured().contains(letter)).unwrap_or(EMPTY);
    }
    setup
}

fn any_letters(counts: &[usize], random: &mut Random) -> Vec<u8> {
    (0..pick(random, counts)).map(|_| pick(random, LETTERS)).collect()
}

pub fn few(random: &mut Random) -> Setup {
    if random.random_ratio(1, 3) {
        return last_stand(random);
    }
    let hidden = any_letters(&[0, 0, 1, 2, 2, 2, 3, 3], random);
    placed(b"KGMRNCP", random.random_range(2..=5 - hidden.len().min(2)), &hidden, random)
}

/// One colour is down to a piece or two, so games end within the tree, and flips decide them.
fn last_stand(random: &mut Random) -> Setup {
    let mut hidden = any_letters(&[0, 1, 2, 2, 3, 3, 4, 5], random).to_ascii_uppercase();
    if let Some(last) = hidden.last_mut().filter(|_| random.random()) {
        *last = other_color(*last);
    }
    let mut setup = placed(b"KGMRNCP", random.random_range(1..=4), &hidden, random);
    let mut blacks =
        Vec::from_iter(setup.occupied().filter(|square| setup.cells[*square].is_ascii_lowercase()));
    blacks.shuffle(random);
    blacks.into_iter().skip(1).for_each(|square| setup.cells[square] = EMPTY);
    if random.random() { setup.with_colors_swapped() } else { setup }
}

/// Lines of play that differ only in how many of a piece are in the pool, in which piece is where, or in the clock.
pub fn transposing(random: &mut Random) -> Setup {
    let letters = any_letters(&[2, 2, 3], random);
    let hidden = Vec::from_iter((0..random.random_range(0..=6)).map(|_| pick(random, &letters)));
    let mut kinds = letters.to_ascii_uppercase();
    kinds.push(pick(random, b"KGCP"));
    placed(&kinds, random.random_range(1..=4) + usize::from(hidden.is_empty()), &hidden, random)
}

/// Cannons among screens, kings among pawns, and pieces with no room.
pub fn melee(random: &mut Random) -> Setup {
    let kinds = pick(random, &[&b"CCP"[..], b"CCKGP", b"KPP", b"KPC", b"CNR", b"GMP"]);
    // The outcomes of one flip are siblings, in which one move is legal or just not.
    let pools: [&[u8]; 10] = [b"CP", b"cp", b"Cc", b"CG", b"cn", b"KG", b"kp", b"Pp", b"Kk", b"CPp"];
    let hidden =
        if random.random() { pick(random, &pools).to_vec() } else { any_letters(&[0, 0, 1], random) };
    placed(kinds, random.random_range(3..=7), &hidden, random)
}

/// It is its own image in one way, or would be but for one piece or for the colours.
pub fn symmetric(random: &mut Random) -> Setup {
    let (files, ranks) =
        if random.random_ratio(1, 6) { pick(random, &[(3, 3), (4, 4), (5, 2)]) } else { STANDARD };
    let mut setup = Setup { side: pick(random, b"rb"), ..Setup::empty((files, ranks)) };
    let (way, swaps_colors) = (random.random_range(1..4), random.random_ratio(1, 4));
    for nth in 0..random.random_range(2..=4) {
        let spread = if random.random_ratio(1, 4) { files } else { 2 };
        let file = ((files - 1) / 2).saturating_sub(random.random_range(0..spread));
        let (rank, letter) = (random.random_range(0..ranks), pick(random, b"GMRNCP") | (nth % 2 * 32));
        let image_file = if way & 1 == 1 { files - 1 - file } else { file };
        let image_rank = if way & 2 == 2 { ranks - 1 - rank } else { rank };
        let is_hidden = random.random_ratio(2, 5);
        let twin = if swaps_colors { other_color(letter) } else { letter };
        for (square, letter) in [(rank * files + file, letter), (image_rank * files + image_file, twin)] {
            let letter = if is_hidden { pick(random, LETTERS) } else { letter };
            if setup.cells[square] == EMPTY && setup.captured().contains(&letter) {
                if is_hidden { setup.hide(square, letter) } else { setup.cells[square] = letter }
            }
        }
    }
    let pieces = Vec::from_iter(setup.occupied().filter(|square| setup.cells[*square] != TILE));
    if !pieces.is_empty() && random.random() {
        let square = pick(random, &pieces);
        let (spare, recolored) = (setup.captured(), other_color(setup.cells[square]));
        setup.cells[square] =
            if spare.contains(&recolored) && random.random() { recolored } else { pick(random, &spare) };
    }
    setup
}

/// Many actions, or many kinds of outcome.
pub fn crowded(random: &mut Random) -> Setup {
    let mut setup = Setup { side: pick(random, b"rb"), ..Setup::empty(STANDARD) };
    scatter(&mut setup, random.random_range(6..=32), pick(random, &[0, 0, 2, 3, 6, 12]), random);
    if random.random_ratio(1, 3) {
        // One colour has a piece on every other square, and so about the most moves that there can be.
        let (color, tiles) = (pick(random, &[0, 32]), random.random_range(0..=2));
        setup = Setup { side: setup.side, ..Setup::empty(STANDARD) };
        let mut letters = Vec::from_iter(setup.captured().into_iter().filter(|letter| letter & 32 == color));
        letters.shuffle(random);
        let (dark, mut light): (Vec<usize>, Vec<usize>) = (0..32).partition(|at| (at / 8 + at) % 2 == 0);
        dark.into_iter().zip(letters).for_each(|(square, letter)| setup.cells[square] = letter);
        light.shuffle(random);
        for (nth, square) in light.into_iter().take(random.random_range(1..=4)).enumerate() {
            let letter = pick(random, &setup.captured());
            if (1..=tiles).contains(&nth) { setup.hide(square, letter) } else { setup.cells[square] = letter }
        }
    }
    setup
}
