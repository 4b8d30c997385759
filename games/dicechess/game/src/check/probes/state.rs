//! The counters, and the end of a turn.

use super::ask::{Ask, after, position};
use super::list::{Images, List};
use super::turns::capture_ends;
use crate::check::part::{Field, Part};

/// Turns of every kind: what it is, the position and the path. None captures a king.
const TURNS: [(&str, &str, &str); 23] = [
    ("a quiet move", "Nd4 /N", "d4e6"),
    ("a quiet move", "Bd4 /B", "d4e5"),
    ("a quiet move", "Rd4 /R", "d4d5"),
    ("a quiet move", "Qd4 /Q", "d4d5"),
    ("a quiet move", "Kd4 /K", "d4d5"),
    ("a capture", "Nd4 be6 /N", "d4e6"),
    ("a capture", "Rd4 pd6 /R", "d4d6"),
    ("a capture", "Kd4 nd5 /K", "d4d5"),
    ("a pawn's move", "Pd3 /P", "d3d4"),
    ("a pawn's move", "Pd2 /P", "d2d4"),
    ("a pawn's move", "Pd3 ne4 /P", "d3e4"),
    ("a promotion", "Pd7 /P", "d7d8n"),
    ("a promotion", "Pd7 ne8 /P", "d7e8q"),
    ("a capture en passant", "Pe5 pd5 *d6 /P", "e5d6"),
    ("castling", "Ke1 Rh1 =K /KR", "e1g1"),
    ("castling", "Ke1 Ra1 =Q /KR", "e1c1"),
    ("several quiet moves", "Nd4 /NN", "d4e6 e6g5"),
    ("several quiet moves", "Nd4 /NNN", "d4e6 e6g5 g5f3"),
    ("a turn of several kinds of move", "Nd4 Pa3 /PN", "a3a4 d4e6"),
    ("a turn of several kinds of move", "Nd4 Pa3 /PN", "d4e6 a3a4"),
    ("a turn of several kinds of move", "Nd4 be6 /NNN", "d4e6 e6g5 g5f3"),
    ("a pass", "Nd4 /Q", ""),
    ("a pass", "Pd4 pd5 /P", ""),
];
const CAPTURES: [(&str, &str); 3] =
    [("Nd6 ke8 /N", "d6e8"), ("Nb5 ke8 /NNN", "b5d6 d6e8"), ("Nc3 ke8 /NNN", "c3b5 b5d6 d6e8")];

pub fn counters(list: &mut List) {
    list.begin("counters", Images::Colors);
    list.basics = vec![Ask::new(position("Nd4 #5 /N"), Part::Read(Field::Clock))];
    for (what, text, path) in TURNS {
        let text = format!("{text} #5");
        list.leaves(
            &format!("The half-move clock is wrong after {what}."),
            after(&text, path, Field::Clock),
            &[],
        );
        list.leaves(
            &format!("The full-move number is wrong after {what}."),
            after(&text, path, Field::FullMove),
            &[],
        );
    }
    for clock in [0, 49, 50, 99, 100, 126, 127] {
        for (_, text, path) in [TURNS[0], TURNS[17]] {
            let habit = if clock < 126 {
                "The half-move clock is wrong when it is high."
            } else {
                "The half-move clock does not stop at 127."
            };
            list.leaves(
                habit,
                after(&format!("{text} #{clock} @200"), path, Field::Clock),
                &[after(&format!("{text} #5"), path, Field::Clock)],
            );
        }
    }
    for number in [99, 127, 255, 999] {
        let ask = after(&format!("Nd4 /N @{number}"), "d4e6", Field::FullMove);
        list.leaves(
            "The full-move number is wrong when it is high.",
            ask,
            &[after("Nd4 /N #5", "d4e6", Field::FullMove)],
        );
    }
    for (text, path) in CAPTURES {
        let text = format!("{text} #5");
        list.leaves(
            "The half-move clock is wrong after the king is captured.",
            after(&text, path, Field::Clock),
            &[],
        );
        let controls = [capture_ends(), vec![after("Nd4 /N #5", "d4e6", Field::Side)]].concat();
        list.leaves(
            "The full-move number is wrong after the king is captured.",
            after(&text, path, Field::FullMove),
            &controls,
        );
    }
}

pub fn turn_end(list: &mut List) {
    list.begin("turn-end", Images::Colors);
    for (what, text, path) in TURNS {
        let text = format!("{text} #5");
        let goes_on = Vec::from_iter((!path.is_empty()).then(|| after(&text, path, Field::KingCapture)));
        list.leaves(
            &format!("The wrong side is to move after {what}."),
            after(&text, path, Field::Side),
            &goes_on,
        );
        let dice = after(&text, path, Field::Dice);
        list.add("Dice that were not spent are left in the position.", &[dice.clone().with_a_roll()], &[]);
    }
    for (what, text, path) in [
        ("a move", "Nd4 /N", "d4e6"),
        ("a move", "Pe5 /P", "e5e6"),
        ("a move", "Pg2 /P", "g2g4"),
        ("several moves", "Nd4 /NN", "d4e6 e6g5"),
        ("a pass", "Nd4 /Q", ""),
    ] {
        for targets in ["pb5 *b6", "pd5 *d6", "pb5 *b6 ph5 *h6"] {
            list.leaves(
                &format!("The opponent's targets are still there after {what}."),
                after(&format!("{text} {targets}"), path, Field::OldTargets),
                &[],
            );
        }
    }
    list.basics = vec![after("Nd6 ke8 /N", "d6e8", Field::KingCapture)];
    for (text, path) in CAPTURES {
        list.leaves("The turn is ended after the king is captured.", after(text, path, Field::Side), &[]);
        list.add(
            "Dice are left after the king is captured.",
            &[after(text, path, Field::Dice).with_a_roll()],
            &[],
        );
        let targets = after(&format!("{text} ph5 *h6"), path, Field::OldTargets);
        let outlast_a_move = [super::ask::begins("Pe5 pd5 *d6 Ng1 /PN", "g1h3 e5d6")];
        list.leaves(
            "The opponent's targets are removed after the king is captured.",
            targets,
            &outlast_a_move,
        );
    }
}
