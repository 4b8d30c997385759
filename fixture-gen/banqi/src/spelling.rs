//! BFENs that are not in their written form, valid or not. None has one of the three spellings that no fixture
//! tests: extra white space, a leading zero, or two digits in a row.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::setup::{EMPTY, LETTERS, Setup};
use oracle_fixture_gen::{Random, pick};

fn fields(setup: &Setup) -> Vec<String> {
    setup.to_string().split(' ').map(str::to_owned).collect()
}

/// With its pool in any order, and perhaps without its counters.
pub fn respelt(setup: &Setup, random: &mut Random) -> String {
    let mut fields = fields(setup);
    let mut pool: Vec<char> = fields[2].chars().collect();
    pool.shuffle(random);
    fields[2] = pool.into_iter().collect();
    fields[..random.random_range(3..=5)].join(" ")
}

pub const MISTAKES: usize = 20;

/// With the mistake of this number, which now and then leaves it valid.
pub fn misspelt(setup: &Setup, mistake: usize, random: &mut Random) -> String {
    let (mut fields, letter) = (fields(setup), char::from(pick(random, LETTERS)));
    let full = |files: usize, ranks: usize| Setup::empty((files, ranks)).to_string();
    let mut ranks: Vec<String> = fields[0].split('/').map(str::to_owned).collect();
    let rank = random.random_range(0..ranks.len());
    let (stranger, counter) =
        (pick(random, &['Q', 'B', 'A', 'e', 'S', 'x', '?', '.', '0', '9']), random.random_range(3..5));
    let is_letter = |cell: char| cell.is_ascii_alphabetic();
    match mistake {
        0 => fields.truncate(random.random_range(0..3)),
        1 => fields.push(pick(random, &["0", "7", "r", "-"]).to_owned()),
        2 => fields[1] = pick(random, &["w", "R", "B", "red", "0", "rb", "?"]).to_owned(),
        3 => fields[1] = "-".to_owned(),
        4 => fields[2] = format!("{}{letter}", fields[2].trim_matches('-')),
        5 => fields[2] = if fields[2].len() > 1 { fields[2][1..].to_owned() } else { "-".to_owned() },
        6 => fields[2].replace_range(..1, pick(random, &["X", "Q", "e", "1", "-"])),
        7 => {
            fields[counter] =
                pick(random, &["10000", "65536", "4294967296", "18446744073709551617"]).to_owned()
        }
        8 => fields[counter] = pick(random, &["-1", "+1", "-0"]).to_owned(),
        9 => {
            fields[counter] =
                pick(random, &["1.0", "1e1", "0x1", "1_0", "x", "-", "5a", "٣", "５"]).to_owned()
        }
        10 => ranks[rank].push(letter),
        11 => ranks[rank] = ranks[rank].replacen(|cell: char| is_letter(cell) && cell != 'X', "", 1),
        12 => ranks[rank] = ranks[rank].replacen(is_letter, &stranger.to_string(), 1),
        13 => ranks.insert(random.random_range(0..=ranks.len()), String::new()),
        14 => return pick(random, &["1 r - 0 0", "K b - 0 0", "X - p 0 0"]).to_owned(),
        15 => {
            let (files, ranks) =
                pick(random, &[(7, 5), (5, 7), (6, 6), (8, 5), (8, 8), (1, 9), (3, 9), (2, 16)]);
            return full(files, ranks);
        }
        16 => {
            return pick(random, &["K7k r - 0 0", "PPPPPpppp b - 0 0", "9 r - 0 0", "4K4/4k4 r - 0 0"])
                .to_owned();
        }
        17 => return full(setup.files, setup.ranks()).replace(" r ", " - "),
        18 => fields[2] = format!("{}-", fields[2]),
        _ => return seventeen(letter as u8, random),
    }
    if (10..14).contains(&mistake) {
        fields[0] = ranks.join("/");
    }
    let has_two_digits = fields
        .first()
        .is_some_and(|board| board.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit)));
    if has_two_digits { setup.to_string() } else { fields.join(" ") }
}

/// One piece too many of a colour, on the board and in the pool together.
fn seventeen(letter: u8, random: &mut Random) -> String {
    let mut setup = Setup::empty((8, 4));
    setup.cells[..17].fill(letter);
    for square in 0..pick(random, &[0, 1, 9, 17]) {
        setup.cells[square] = EMPTY;
        setup.hide(square, letter);
    }
    setup.to_string()
}
