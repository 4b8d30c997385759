//! The cannon's own moves.

use banqi_fixture_gen::setup::{EMPTY, LETTERS, TILE, other_color};

use super::list::{List, a_kind, cells, last_move, line, swapped};
use super::script::{Script, colored, square};
use super::steps::{captures_from, captures_on, from_centre, ring_around};
use crate::check::part::Field;

/// A red pattern in the cannon's colour, along a rank and, if it fits, along a file.
fn placed(pattern: &str, cannon: u8) -> Vec<Vec<(usize, u8)>> {
    let mut scenes = vec![line(square("b2"), 1, pattern.as_bytes())];
    scenes.extend((pattern.len() <= 4).then(|| line(square("f4"), -8, pattern.as_bytes())));
    if cannon == b'C' { scenes } else { scenes.iter().map(|scene| swapped(scene)).collect() }
}

/// The scene with a guard in the cannon's place.
fn with_guard(scene: &[(usize, u8)]) -> Vec<(usize, u8)> {
    let mut scene = scene.to_vec();
    scene[0].1 = colored(b'G', scene[0].1);
    scene
}

pub fn cannon(list: &mut List) {
    let asking = list.asking;
    for cannon in *b"Cc" {
        let plain = ["CXp", "CNp", "Cnc", "CXn"].map(|pattern| placed(pattern, cannon)).concat();
        list.add_move("cannon", "A cannon never captures by a jump.", &plain, Vec::new());
        let jumps = vec![list.may_go(&plain)];
        for (habit, pattern) in [
            ("A cannon cannot jump over a tile.", "CXp"),
            ("A cannon cannot jump over a piece of its own colour.", "CNp"),
            ("A cannon cannot jump over an enemy.", "Cnp"),
        ] {
            list.add_move("cannon", habit, &placed(pattern, cannon), jumps.clone());
        }
        for (habit, patterns) in [
            ("A cannon cannot cross empty squares before its screen.", ["C.Xp", "C.np"]),
            ("A cannon cannot cross empty squares after its screen.", ["CX.p", "Cn.p"]),
        ] {
            list.add_move(
                "cannon",
                habit,
                &patterns.map(|pattern| placed(pattern, cannon)).concat(),
                jumps.clone(),
            );
        }
        for letter in &LETTERS[..7] {
            let (friend, enemy) = (char::from(*letter), char::from(other_color(*letter)));
            let scenes =
                [format!("CX{enemy}"), format!("CN{enemy}")].map(|pattern| placed(&pattern, cannon)).concat();
            list.add_move(
                "cannon",
                format!("A cannon's jump cannot capture {}.", a_kind(*letter)),
                &scenes,
                jumps.clone(),
            );
            for (screen, like) in [(friend, "CNp"), (enemy, "Cnp")] {
                let habit = format!("A cannon cannot jump over {}.", a_kind(*letter));
                list.add_move(
                    "cannon",
                    habit,
                    &placed(&format!("C{screen}p"), cannon),
                    vec![list.may_go(&placed(like, cannon))],
                );
            }
            for scene in placed(&format!("C{enemy}"), cannon) {
                list.add_move(
                    "cannon",
                    "A cannon captures an enemy next to it, with no screen.",
                    &[scene],
                    Vec::new(),
                );
            }
        }

        // What a guard does too is the fault of all pieces, if the cannon also captures where it has no line.
        let aimless = cells("d2C g4p");
        let is_aimed = list.may_go(&[if cannon == b'C' { aimless } else { swapped(&aimless) }]);
        for (habit, patterns) in [
            ("A cannon captures across empty squares, with no screen.", &["C.p", "C..p", "C....n"][..]),
            ("A cannon captures over two screens.", &["CXXp", "CNPp", "Cnrp", "CX.Xp", "CXXXp"]),
            ("A cannon's jump goes on past the first piece beyond the screen.", &["CXNp", "CnXp", "CXnp"]),
            ("A cannon's jump captures a tile.", &["CXX", "CNX", "Cn.X"]),
            ("A cannon's jump captures a piece of its own colour.", &["CXP", "CnP", "CN.P"]),
            ("A cannon jumps to an empty square.", &["CX.", "Cn.", "CN.."]),
            ("A cannon slides along a line.", &["C..", "C..."]),
            ("A cannon steps onto a tile.", &["CX"]),
            ("A cannon's step captures a piece of its own colour.", &["CP"]),
        ] {
            for scene in patterns.iter().flat_map(|pattern| placed(pattern, cannon)) {
                let is_a_step = scene.len() == 2 || habit.contains("slides");
                let control = [
                    list.may_go(&[with_guard(&scene)]),
                    if is_a_step { Vec::new() } else { is_aimed.clone() },
                ]
                .concat();
                list.add_move("cannon", habit, &[scene], vec![control]);
            }
        }
        for (habit, scene) in [
            ("A cannon jumps diagonally.", "b1C c2X d3p"),
            ("A cannon's jump runs off one edge of the board, and comes in at another.", "g1C h1X a2p"),
            ("A cannon's jump runs off one edge of the board, and comes in at another.", "h2C a3X b3p"),
            ("A cannon's jump runs off one edge of the board, and comes in at another.", "b3C a3X h2p"),
            ("A cannon's jump runs off one edge of the board, and comes in at another.", "a2C h1X g1p"),
        ] {
            let scene = if cannon == b'C' { cells(scene) } else { swapped(&cells(scene)) };
            list.add_move("cannon", habit, &[scene], vec![is_aimed.clone()]);
        }

        let (ring, guard) = (asking.at(&ring_around(cannon)), asking.at(&ring_around(colored(b'G', cannon))));
        let straight = ["c2", "e2", "d1", "d3"].map(|to| ("A cannon lacks a step to an empty square.", to));
        for (habit, to) in straight.into_iter().chain([("A cannon steps diagonally.", "c1 e1 c3 e3")]) {
            list.add_actions(
                "cannon",
                habit,
                &ring,
                &from_centre(to),
                vec![asking.offers(&guard, &from_centre(to))],
            );
        }
        let both = asking.at(&Script::scene(&placed("C.Xp", cannon)[0]));
        let steps = vec![asking.offers(&ring, &from_centre("e2")), list.may_go(&placed("G.", cannon)[..1])];
        list.add_actions(
            "cannon",
            "A cannon that can capture cannot step.",
            &both,
            &["b2c2".to_owned()],
            steps,
        );
        for pattern in ["CXp", "CN.g", "C.nk", "C."] {
            let scene = placed(pattern, cannon).swap_remove(0);
            let before = asking.at(&Script::scene(&scene));
            let like = placed(if pattern == "C." { "G." } else { "Gp" }, cannon).swap_remove(0);
            let by_guard = asking.at(&Script::scene(&like)).then(last_move(&like));
            for (field, habit) in [
                (Field::Board, "The board is wrong after a cannon's move."),
                (Field::Side, "The wrong side is to move after a cannon's move."),
                (Field::Pool, "A cannon's move changes the pool."),
            ] {
                let controls = vec![asking.field(&before, field), asking.field(&by_guard, field)];
                list.add("cannon", habit, asking.field(&before.then(last_move(&scene)), field), controls);
            }
        }
        for pattern in ["Cp", "C.p", "CXXp", "CXX", "CXP", "CX."] {
            list.add_refusal("cannon", "a cannon's move that it does not list", &placed(pattern, cannon)[0]);
        }
    }
    squares(list);
}

/// Every jump on the board, with the screen, its place and the victim in turn.
fn squares(list: &mut List) {
    let (leaves, reaches): (Vec<_>, Vec<_>) =
        (0..32).map(|square| (captures_from(list, square), captures_on(list, square))).unzip();
    let mut nth = 0;
    for (from, to) in (0..32_usize).flat_map(|from| (0..32_usize).map(move |to| (from, to))) {
        let step = match (from / 8 == to / 8, from % 8 == to % 8) {
            (true, false) => 1,
            (false, true) => 8,
            _ => continue,
        };
        let distance = from.abs_diff(to) / step;
        if distance < 2 {
            continue;
        }
        nth += 1;
        let mut pattern = vec![EMPTY; distance + 1];
        (pattern[0], pattern[1 + nth / 3 % (distance - 1)], pattern[distance]) =
            (b'C', [TILE, b'N', b'n'][nth % 3], b'p');
        let scene = line(from, if to > from { step as isize } else { -(step as isize) }, &pattern);
        let scene = if nth % 2 == 0 { scene } else { swapped(&scene) };
        let habit = "A cannon's jump is missing on some squares, in some direction or at some distance.";
        list.add_move("cannon", habit, &[scene], vec![leaves[from].clone(), reaches[to].clone()]);
    }
}
