//! Other ways to write a DFEN, right and wrong. None uses the spellings that section 2 keeps out of fixtures.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::setup::{Setup, square_name};
use oracle_fixture_gen::{Random, pick};

fn fields(setup: &Setup) -> Vec<String> {
    let mut fields: Vec<String> = setup.to_string().split(' ').map(str::to_owned).collect();
    fields.resize(7, "-".to_owned());
    fields
}

fn shuffled(field: &str, width: usize, random: &mut Random) -> String {
    let mut parts: Vec<&[u8]> = field.as_bytes().chunks(width).collect();
    parts.shuffle(random);
    String::from_utf8_lossy(&parts.concat()).into_owned()
}

/// A valid DFEN with its letters in any order, its dice in any case, and perhaps without its last fields.
pub fn respelled(setup: &Setup, random: &mut Random) -> String {
    let mut fields = fields(setup);
    fields[2] = shuffled(&fields[2], 1, random);
    fields[3] = shuffled(&fields[3], 2, random);
    let dice = shuffled(&fields[6], 1, random).to_ascii_uppercase();
    fields[6] =
        dice.chars().map(|die| if random.random() { die.to_ascii_lowercase() } else { die }).collect();
    fields[..pick(random, &[4, 5, 6, 7, 7, 7, 7])].join(" ")
}

/// A DFEN that is invalid in one way, and that way.
pub fn misspelled(setup: &Setup, random: &mut Random) -> (String, &'static str) {
    let mut fields = fields(setup);
    let board = fields[0].clone();
    let (first_rank, other_ranks) = board.split_once('/').expect("a board has eight ranks");
    let target = setup.live_targets().next().map(square_name);
    let mut one_of = |choices: &[&str]| pick(random, choices).to_owned();
    let (index, text, fault) = match (one_of(&KINDS).as_str(), target) {
        ("ranks", _) => {
            let wrong = one_of(&[other_ranks, &format!("8/{board}")]);
            (
                0,
                if setup.live_targets().next().is_some() { format!("8/{board}") } else { wrong },
                "not eight ranks",
            )
        }
        ("files", _) => {
            let rank = one_of(&[&format!("{first_rank}n"), "7", "n6", "9", "4n4"]);
            (0, format!("{rank}/{other_ranks}"), "a rank that is not eight squares")
        }
        ("piece", _) => {
            (0, format!("{}/{other_ranks}", one_of(&["3x4", "7A", "-7", "3.4"])), "an unknown piece")
        }
        ("side", _) => (1, one_of(&["W", "B", "x", "-", "white", "wb"]), "an unknown side"),
        ("right twice", _) => (2, one_of(&["KK", "qq", "KQkqK", "kQk"]), "a repeated castling letter"),
        ("right", _) => (2, one_of(&["X", "Kx", "AH", "K-", "--", "R"]), "an unknown castling letter"),
        ("target twice", Some(target)) => (3, target.repeat(2), "a repeated target"),
        ("target", Some(target)) => {
            let wrong =
                [format!("{target}a"), target.to_uppercase(), format!("{target}-"), format!("{target},")];
            (3, one_of(&wrong.each_ref().map(String::as_str)), "a malformed target")
        }
        ("target" | "target twice", None) => (3, one_of(&["e", "e9", "i6", "6", "--"]), "a malformed target"),
        ("clock range", _) => (4, one_of(&["128", "200", "256", "4294967296", HUGE]), "a clock past 127"),
        ("clock", _) => (4, one_of(&NOT_NUMBERS), "a clock that is not just digits"),
        ("move range", _) => {
            (5, one_of(&["0", "2147483648", "4294967297", HUGE]), "a move number out of range")
        }
        ("move", _) => (5, one_of(&NOT_NUMBERS), "a move number that is not just digits"),
        ("fourth die", _) => (6, one_of(&["PPPP", "PNBR", "kkkk", "PNBRQK"]), "more than three dice"),
        ("die", _) => (6, one_of(&["X", "PX", "123", "P-", "--", "P,N"]), "an unknown die"),
        ("eighth field", _) => {
            (6, format!("{} {}", fields[6], one_of(&["x", "-", "P", "1"])), "an eighth field")
        }
        _ => return (fields[..random.random_range(0..4)].join(" "), "fewer than four fields"),
    };
    fields[index] = text;
    (fields.join(" "), fault)
}

const KINDS: [&str; 16] = [
    "ranks",
    "files",
    "piece",
    "side",
    "right twice",
    "right",
    "target twice",
    "target",
    "clock range",
    "clock",
    "move range",
    "move",
    "fourth die",
    "die",
    "eighth field",
    "few fields",
];
/// 2^64 + 1, which wraps to a valid value.
const HUGE: &str = "18446744073709551617";
/// Each is taken for a number by some language's usual parser.
const NOT_NUMBERS: [&str; 9] = ["-1", "+1", "1.0", "1e1", "0x1", "1_0", "1x", "-", "\u{663}"];
