//! Where pieces other than the cannon go, and whom they capture.

use banqi_fixture_gen::setup::{EMPTY, LETTERS, TILE, other_color};
use banqi_optimized::Position;
use oracle_harness::Ways;

use super::list::{List, a_kind, cells, line, subject, swapped};
use super::script::{Script, action, colored, neighbours, square};
use crate::check::part::{Field, Part};
use crate::check::protocol::Banqi;

pub const STEPPERS: &[u8; 12] = b"KGMRNPkgmrnp";
const RING: &str = "c1. d1. e1. e2. e3. d3. c3. c2.";

/// An enemy that the piece may capture, and of which the set has two.
fn prey_of(piece: u8) -> u8 {
    other_color(colored(if b"Kk".contains(&piece) { b'N' } else { b'P' }, piece))
}

pub fn ring_around(piece: u8) -> Script {
    Script::scene(&[vec![(square("d2"), piece)], cells(RING)].concat())
}

pub fn from_centre(squares: &str) -> Vec<String> {
    squares.split(' ').map(|to| format!("d2{to}")).collect()
}

/// A capture that is plainly allowed, by two pairs of pieces.
pub fn plain_capture(from: usize, to: usize) -> [Vec<(usize, u8)>; 2] {
    [vec![(from, b'G'), (to, b'p')], vec![(from, b'm'), (to, b'N')]]
}

/// That some plain capture leaves the square.
pub fn captures_from(list: &List, square: usize) -> Ways<Banqi> {
    list.may_go(&Vec::from_iter(neighbours(square).flat_map(|to| plain_capture(square, to))))
}

pub fn captures_on(list: &List, square: usize) -> Ways<Banqi> {
    list.may_go(&Vec::from_iter(neighbours(square).flat_map(|from| plain_capture(from, square))))
}

pub fn steps(list: &mut List) {
    let asking = list.asking;
    for piece in *STEPPERS {
        let (who, prey) = (subject(piece), prey_of(piece));
        let ring = asking.at(&ring_around(piece));
        for to in ["c2", "e2", "d1", "d3"] {
            list.add_actions(
                "steps",
                format!("{who} lacks a step to an empty square."),
                &ring,
                &from_centre(to),
                Vec::new(),
            );
        }
        list.add_actions(
            "steps",
            format!("{who} steps diagonally."),
            &ring,
            &from_centre("c1 e1 c3 e3"),
            Vec::new(),
        );
        let (corner, open) = (square("a1"), cells("b1. c1. c2. b2. a2. a3. b3. c3."));
        let question = asking.at(&Script::scene(&[vec![(corner, piece)], open].concat()));
        for (how, squares) in [("slides along a line", "c1 a3"), ("leaps", "c2 b3 c3")] {
            let moves = Vec::from_iter(squares.split(' ').map(|to| action(corner, square(to))));
            list.add_actions("steps", format!("{who} {how}."), &question, &moves, Vec::new());
        }

        let (centre, friend) = (square("d2"), other_color(prey));
        list.add_move(
            "steps",
            format!("{who} moves onto a tile."),
            &[line(centre, 1, &[piece, TILE])],
            Vec::new(),
        );
        list.add_move(
            "steps",
            format!("{who} captures a piece of its own colour."),
            &[line(centre, 8, &[piece, friend])],
            Vec::new(),
        );
        for (how, scene) in [
            ("across empty squares", line(centre, 1, &[piece, EMPTY, prey])),
            ("over another piece", line(centre, -1, &[piece, TILE, prey])),
            ("diagonally", vec![(centre, piece), (square("e3"), prey)]),
            ("at any distance", vec![(centre, piece), (square("g4"), prey)]),
        ] {
            list.add_move("steps", format!("{who} captures {how}."), &[scene], Vec::new());
        }
        list.add_move(
            "steps",
            format!("{who} jumps to an empty square."),
            &[line(centre, 1, &[piece, TILE, EMPTY])],
            Vec::new(),
        );

        for (what, scene) in
            [("step", line(centre, 1, &[piece, EMPTY])), ("capture", line(centre, 1, &[piece, prey]))]
        {
            let before = asking.at(&Script::scene(&scene));
            let (after, controls) = (
                before.then("d2e2"),
                vec![asking.field(&before, Field::Board), asking.field(&before, Field::Side)],
            );
            list.add(
                "steps",
                format!("The board is wrong after a {what}."),
                asking.field(&after, Field::Board),
                controls.clone(),
            );
            list.add(
                "steps",
                format!("The wrong side is to move after a {what}."),
                asking.field(&after, Field::Side),
                controls,
            );
            list.add(
                "steps",
                format!("A {what} changes the pool."),
                asking.field(&after, Field::Pool),
                vec![asking.field(&before, Field::Pool)],
            );
        }
    }
    squares(list);
    if asking.can_load {
        let crowded = asking.loaded("1K1G1G1k/M1M1R1R1/1N1N1P1P/2P1P1P1 r - 1 120");
        let all = crowded
            .game()
            .map_or(Vec::new(), |game| game.actions().map(|action| action.to_string()).collect());
        list.add_actions("steps", "Some steps are missing when there are many.", &crowded, &all, Vec::new());
    }

    for scene in [cells("h4P d2g e2."), swapped(&cells("h4P d2g e2."))] {
        let question = asking.at(&Script::scene(&scene));
        list.add_actions(
            "steps",
            "It offers a move of the side that is not to move.",
            &question,
            &from_centre("e2"),
            Vec::new(),
        );
        let controls = [asking.arrives(&question), vec![list.checks_moves.clone()]].concat();
        list.add(
            "steps",
            "In `played`, it accepts a move of the enemy's piece.",
            asking.accepts(&question, "d2e2"),
            controls,
        );
    }
    let far = asking.at(&Script::scene(&cells("b2G g4.")));
    list.add(
        "steps",
        "In `played`, it accepts a move to any square.",
        list.checks_moves.clone(),
        asking.arrives(&far),
    );
    for (what, scene) in [
        ("a move onto a tile", "d2G e2X"),
        ("the capture of a friend", "d2G e2P"),
        ("a diagonal step", "d2G e3."),
        ("a move of two squares", "d2R e2. f2."),
        ("a step off the edge", "h1G a2."),
    ] {
        list.add_refusal("steps", what, &cells(scene));
        list.add_refusal("steps", what, &swapped(&cells(scene)));
    }
}

/// Every step and every capture on the board, and those that would leave it.
fn squares(list: &mut List) {
    let elsewhere = [plain_capture(square("c2"), square("d2")), plain_capture(square("f3"), square("f2"))];
    let can_capture =
        [0, 1].map(|pair| list.may_go(&[elsewhere[0][pair].clone(), elsewhere[1][pair].clone()]));
    let edges = (0..32).flat_map(|from| neighbours(from).map(move |to| (from, to)));
    for (nth, (from, to)) in edges.enumerate() {
        let scene = vec![(from, STEPPERS[nth % STEPPERS.len()]), (to, EMPTY)];
        let habit = "A step is missing on some squares.";
        list.add_move(
            "steps",
            habit,
            std::slice::from_ref(&scene),
            vec![list.may_go(&[line(square("d2"), to as isize - from as isize, &[scene[0].1, EMPTY])])],
        );
        let habit = "A capture is missing on some squares, or in some direction.";
        list.add_move(
            "steps",
            habit,
            &[plain_capture(from, to)[nth % 2].clone()],
            vec![can_capture[nth % 2].clone()],
        );
    }
    for (one, other) in [("h1", "a2"), ("h2", "a3"), ("h3", "a4"), ("h2", "a2"), ("d4", "d1"), ("h4", "a1")] {
        for (from, to) in [(square(one), square(other)), (square(other), square(one))] {
            for scene in [vec![(from, b'G'), (to, EMPTY)], vec![(from, b'm'), (to, b'P')]] {
                list.add_move(
                    "steps",
                    "A move runs off one edge of the board, and comes in at another.",
                    &[scene],
                    Vec::new(),
                );
            }
        }
    }
}

/// The two pieces side by side, and one above the other.
pub fn meetings(attacker: u8, victim: u8) -> [Vec<(usize, u8)>; 2] {
    [line(square("c2"), 1, &[attacker, victim]), line(square("f3"), -8, &[attacker, victim])]
}

pub fn may_capture(attacker: u8, victim: u8) -> bool {
    let side = if attacker.is_ascii_uppercase() { 'r' } else { 'b' };
    let position: Position =
        format!("{}{} {side} -", char::from(attacker), char::from(victim)).parse().expect("it is valid");
    position.actions().next().is_some()
}

pub fn ranks(list: &mut List) {
    for attacker in *STEPPERS {
        for victim in LETTERS[..7].iter().map(|letter| other_color(colored(*letter, attacker))) {
            let (scenes, is_legal) = (meetings(attacker, victim), may_capture(attacker, victim));
            let verb = if is_legal { "cannot capture" } else { "captures" };
            // A piece that cannot step straight cannot capture so either.
            let steps = list.may_go(&meetings(attacker, EMPTY));
            let controls = Vec::from_iter(is_legal.then_some(steps));
            list.add_move(
                "ranks",
                format!("{} {verb} {}.", subject(attacker), a_kind(victim)),
                &scenes,
                controls,
            );
            if !is_legal {
                list.add_refusal("ranks", "a capture against the ranks", &scenes[0]);
            }
        }
    }
}

pub fn order(list: &mut List) {
    let scenes = ["d2G c2p e2. d3n d1.", "d2c c2. e2X f2G d3P d4K", "h1R g1. a2N b2. e3P e4p"].map(cells);
    let mut scripts = Vec::from_iter(
        scenes.iter().flat_map(|scene| [Script::scene(scene), Script::scene(&swapped(scene))]),
    );
    scripts.extend([ring_around(b'G'), ring_around(b'c'), Script::keeping(&[], &[])]);
    for script in scripts {
        let question = list.asking.at(&script);
        let legal = question
            .game()
            .map_or(Vec::new(), |game| game.actions().map(|action| action.to_string()).collect());
        list.add(
            "order",
            "The actions are not in ascending order.",
            list.asking.lists(&question, Part::Order(legal)),
            Vec::new(),
        );
    }
}
