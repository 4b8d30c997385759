//! Single moves: of the pieces, of the pawns, and promotions.

use dicechess_fixture_gen::setup::square_name;

use super::ask::{Ask, after, begins, position, square, step};
use super::list::{Images, List};
use crate::check::part::{Field, Part};

const STRAIGHT: [isize; 4] = [1, 8, -1, -8];
const DIAGONAL: [isize; 4] = [9, 7, -9, -7];
const KINDS: [(char, &str); 5] =
    [('N', "knight"), ('B', "bishop"), ('R', "rook"), ('Q', "queen"), ('K', "king")];

fn name(from: usize, offset: isize) -> String {
    square_name(from.strict_add_signed(offset))
}

/// Two questions about the one piece that has a die: its legal moves, and every other move.
fn all_moves(text: &str, from: usize) -> (Ask, Ask) {
    let ask = Ask::new(position(text), Part::Passes);
    let legal = Vec::from_iter(ask.setup.position().turn_paths().iter().map(ToString::to_string));
    let others = (0..64)
        .filter(|to| *to != from)
        .map(|to| step(from, to))
        .filter(|one| !legal.iter().any(|known| known.starts_with(one)));
    (ask.about(Part::Begins(legal.clone())), ask.about(Part::Begins(others.collect())))
}

pub fn pieces(list: &mut List) {
    let centre = square("d4");
    for (kind, noun) in KINDS {
        list.begin("pieces", Images::InTurn);
        for from in [centre].into_iter().chain(0..64) {
            let (legal, others) = all_moves(&format!("{kind}{} /{kind}", square_name(from)), from);
            list.allows(&format!("A {noun} lacks a move to an empty square."), &[legal], &[]);
            list.forbids(&format!("A {noun} makes a move that a {noun} does not have."), others, &[]);
        }

        list.begin("pieces", Images::Colors);
        let (directions, reach) = match kind {
            'N' => (vec![17, 15, 10, 6, -6, -10, -15, -17], 1),
            'B' => (DIAGONAL.to_vec(), 2),
            'R' => (STRAIGHT.to_vec(), 2),
            _ => ([STRAIGHT, DIAGONAL].concat(), if kind == 'Q' { 2 } else { 1 }),
        };
        for (nth, direction) in directions.iter().enumerate() {
            let (met, beyond) =
                (name(centre, reach * direction), name(centre, if reach == 2 { 3 * direction } else { 0 }));
            for (other, is_enemy) in [(b"pnbrq"[nth % 5], true), (b'P', false)] {
                let text = format!("{kind}d4 {}{met} /{kind}", char::from(other));
                if is_enemy {
                    list.allows(
                        &format!("A {noun} lacks a capture."),
                        &[begins(&text, &format!("d4{met}"))],
                        &[],
                    );
                } else {
                    list.forbids(
                        &format!("A {noun} captures a piece of its own side."),
                        begins(&text, &format!("d4{met}")),
                        &[],
                    );
                }
                if reach == 2 {
                    let whose = if is_enemy { "an enemy" } else { "a piece of its own side" };
                    list.forbids(
                        &format!("A {noun} passes through {whose}."),
                        begins(&text, &format!("d4{beyond}")),
                        &[],
                    );
                    let before = begins(&text, &format!("d4{}", name(centre, *direction)));
                    list.allows(&format!("A {noun} lacks a move to an empty square."), &[before], &[]);
                }
            }
        }
        let to = name(centre, directions[0]);
        for victim in "pnbrq".chars() {
            let text = format!("{kind}d4 {victim}{to} /{kind}");
            list.allows(&format!("A {noun} lacks a capture."), &[begins(&text, &format!("d4{to}"))], &[]);
            list.leaves(
                "The board is wrong after a capture.",
                after(&text, &format!("d4{to}"), Field::Board),
                &[],
            );
        }
        list.leaves(
            "The board is wrong after a move.",
            after(&format!("{kind}d4 /{kind}"), &format!("d4{to}"), Field::Board),
            &[],
        );
        if kind != 'K' {
            let (to, text) =
                (name(square("f2"), directions[0]), format!("{kind}b3 {kind}f2 {kind}c6 /{kind}"));
            let paths = format!(
                "b3{},f2{to},c6{}",
                name(square("b3"), directions[0]),
                name(square("c6"), directions[0])
            );
            list.allows("Of several pieces of a kind, not all can move.", &[begins(&text, &paths)], &[]);
            let text = format!("{kind}a2 {}d4 /{kind}", kind.to_ascii_lowercase());
            list.forbids(
                "It moves an enemy piece.",
                begins(&text, &format!("d4{}", name(centre, directions[0]))),
                &[],
            );
        }
    }
    list.allows(
        "A knight cannot jump over a piece.",
        &[begins("Nd4 Pd5 pe4 Pe5 pc5 Pc4 pd3 /N", "d4e6,d4f5,d4c6,d4b5,d4e2")],
        &[],
    );
    later_in_a_turn(list);
    let check = "It forbids a move that leaves the king attacked, though the game has no check.";
    for (text, paths) in [
        ("Ke2 rd8 /K", "e2d2,e2d3"),
        ("Ke4 ke6 /K", "e4e5"),
        ("Ke2 nd3 rd8 /K", "e2d3"),
        ("Ke1 Ne2 re7 /N", "e2c3"),
        ("Ke1 Nb1 re7 /N", "b1a3"),
        ("Ke1 Rd2 bb4 /R", "d2d5"),
    ] {
        list.allows(check, &[begins(text, paths)], &[]);
    }
}

/// A port may work out the board once, when the turn begins.
fn later_in_a_turn(list: &mut List) {
    let goes_on = [begins("Pd4 Nd5 /PN", "d5f6 d4d5")];
    for (text, path) in [
        ("Bc1 Nd2 /NB", "d2b3 c1f4"),
        ("Ra1 Na3 /NR", "a3b5 a1a5"),
        ("Qd1 Nd3 /NQ", "d3b4 d1d5"),
        ("Ng1 Pf3 /PN", "f3f4 g1f3"),
        ("Ke1 Pe2 /PK", "e2e3 e1e2"),
    ] {
        let ask = begins(text, path);
        let controls = [ask.moves_alone(path), goes_on.to_vec()].concat();
        list.add("A piece cannot use a square that was vacated earlier in the turn.", &[ask], &controls);
    }
    for (text, path) in [
        ("Bc1 Nb3 /NB", "b3d2 c1f4,b3d2 c1d2"),
        ("Ra1 Nb5 /NR", "b5a3 a1a5,b5a3 a1a3"),
        ("Qd1 Nb4 /NQ", "b4d3 d1d5,b4d3 d1d3"),
        ("Ng1 Pf2 /PN", "f2f3 g1f3"),
        ("Ke1 Ng1 /NK", "g1e2 e1e2"),
    ] {
        list.forbids(
            "A piece goes onto or through one of its own that has just arrived.",
            begins(text, path),
            &[],
        );
    }
}

pub fn pawns(list: &mut List) {
    list.begin("pawns", Images::Colors);
    for file in 0..8 {
        let at = |rank: usize| 8 * (rank - 1) + file;
        let [second, third, fourth] = [2, 3, 4].map(|rank| square_name(at(rank)));
        let text = format!("P{second} /P");
        list.allows("A pawn lacks its single push.", &[begins(&text, &step(at(2), at(3)))], &[]);
        list.allows("A pawn lacks its double push.", &[begins(&text, &step(at(2), at(4)))], &[]);
        list.forbids("A pawn makes a move that a pawn does not have.", all_moves(&text, at(2)).1, &[]);
        for rank in [3 + file % 2, 5 + file / 2 % 2] {
            let text = format!("P{} /P", square_name(at(rank)));
            list.allows(
                "A pawn lacks its single push.",
                &[begins(&text, &step(at(rank), at(rank + 1)))],
                &[],
            );
            list.forbids(
                "A pawn pushes twice from beyond its second rank.",
                begins(&text, &step(at(rank), at(rank + 2))),
                &[],
            );
            list.forbids("A pawn makes a move that a pawn does not have.", all_moves(&text, at(rank)).1, &[]);
        }
        let blocker = ['n', 'N'][file % 2];
        let (blocked, landing) =
            (format!("P{second} {blocker}{third} /P"), format!("P{second} {blocker}{fourth} /P"));
        list.forbids("A pawn pushes onto a piece.", begins(&blocked, &step(at(2), at(3))), &[]);
        list.forbids("A double push jumps over a piece.", begins(&blocked, &step(at(2), at(4))), &[]);
        list.forbids("A double push lands on a piece.", begins(&landing, &step(at(2), at(4))), &[]);
        list.allows("A pawn lacks its single push.", &[begins(&landing, &step(at(2), at(3)))], &[]);

        let from = at(2 + file % 5);
        for (to, victim) in [(from + 7, "pnbrq".as_bytes()[file % 5]), (from + 9, b'n')]
            .into_iter()
            .filter(|(to, _)| to / 8 == from / 8 + 1)
        {
            let text = format!("P{} {}{} /P", square_name(from), char::from(victim), square_name(to));
            list.allows("A pawn lacks a capture.", &[begins(&text, &step(from, to))], &[]);
            list.leaves(
                "The board is wrong after a pawn's capture.",
                after(&text, &step(from, to), Field::Board),
                &[],
            );
        }
    }
    list.begin("pawns", Images::ColorsAndWings);
    for (habit, text, paths) in [
        ("A pawn captures a piece of its own side.", "Pd4 Ne5 /P", "d4e5"),
        ("A pawn captures across the edge of the board.", "Pa4 nh4 nh5 nh6 /P", "a4h4,a4h5,a4h6"),
        ("A pawn captures backwards or sideways.", "Pd4 nc3 ne4 nd3 /P", "d4c3,d4e4,d4d3"),
        ("A pawn pushes onto a piece.", "Pd4 pd5 /P", "d4d5"),
        ("A pawn pushes twice from beyond its second rank.", "Pd2 /PP", "d2d3 d3d5,d2d4 d4d6"),
    ] {
        list.forbids(habit, begins(text, paths), &[]);
    }
    list.allows("A pawn lacks a capture.", &[begins("Pd4 pd5 nc5 ne5 /P", "d4c5,d4e5")], &[]);
    list.allows("A pawn that can capture cannot push.", &[begins("Pd2 nc3 /P", "d2d3,d2d4")], &[]);
    list.allows(
        "Of several pawns, not all can move.",
        &[begins("Pa2 Pc3 Pc5 Ph2 /P", "a2a3,c3c4,c5c6,h2h3")],
        &[],
    );
    list.allows("A pawn lacks its double push later in a turn.", &[begins("Pb2 Pe2 /PP", "b2b4 e2e4")], &[]);
    list.allows("A pawn lacks its double push later in a turn.", &[begins("Pe2 Ng1 /PN", "g1f3 e2e4")], &[]);
    for (text, path) in [("Pe2 Ne3 /PN", "e3g4 e2e4"), ("Pe2 Ne4 /PN", "e4g5 e2e4")] {
        list.allows("A pawn lacks its double push later in a turn.", &[begins(text, path)], &[]);
    }
    let freed = begins("Pd4 Nd5 /PN", "d5f6 d4d5");
    let others = [begins("Bc1 Nd2 /NB", "d2b3 c1f4"), begins("Ng1 Bf3 /NB", "f3e4 g1f3")];
    let controls = [freed.moves_alone("d5f6 d4d5"), others.to_vec()].concat();
    list.add("A pawn cannot push onto a square that was vacated earlier in the turn.", &[freed], &controls);
    for (text, path) in
        [("Pe2 nf4 /PP", "e2e3 e3f4"), ("Pe2 nd5 /PP", "e2e4 e4d5"), ("Pe3 nd4 nc5 /PP", "e3d4 d4c5")]
    {
        list.allows(
            "A pawn lacks a capture later in a turn.",
            &[begins(text, path)],
            &[begins("Nd4 pe6 pg5 /NN", "d4e6 e6g5")],
        );
    }
    let gone = begins("Pe3 Nb3 nd4 /PNN", "b3d4 d4b5 e3d4");
    list.forbids("A pawn captures on a square that is empty by then.", gone, &[begins("Pe3 /P", "e3d4")]);
    list.forbids(
        "A double push jumps over a piece that has just arrived.",
        begins("Pe2 Ng2 /PN", "g2e3 e2e4"),
        &[],
    );
    for path in ["e2e3", "e2e4"] {
        list.leaves("The board is wrong after a push.", after("Pe2 /P", path, Field::Board), &[]);
    }
}

pub fn promotion(list: &mut List) {
    list.begin("promotion", Images::Colors);
    let choices = |one: &str| ["q", "r", "b", "n"].map(|piece| format!("{one}{piece}")).join(",");
    for file in 0..8 {
        let (from, lower) = (48 + file, 32 + file);
        let (text, push) = (format!("P{} /P", square_name(from)), step(from, from + 8));
        let pushes = [begins(&format!("P{} /P", square_name(lower)), &step(lower, lower + 8))];
        list.forbids("A pawn reaches the last rank and stays a pawn.", begins(&text, &push), &[]);
        list.allows("A pawn cannot become a queen.", &[begins(&text, &format!("{push}q"))], &pushes);
        list.allows(
            "A pawn cannot become each of rook, bishop and knight.",
            &[begins(&text, &choices(&push))],
            &pushes,
        );
        let aside = if file % 2 == 0 { 9 } else { 7 };
        let captures = [begins(
            &format!("P{} n{} /P", square_name(lower), square_name(lower + aside)),
            &step(lower, lower + aside),
        )];
        let text = format!("P{} n{} /P", square_name(from), square_name(from + aside));
        list.allows(
            "A pawn that captures on the last rank lacks a promotion.",
            &[begins(&text, &choices(&step(from, from + aside)))],
            &captures,
        );
        list.forbids(
            "A pawn reaches the last rank and stays a pawn.",
            begins(&text, &step(from, from + aside)),
            &[],
        );
    }
    list.forbids("A pawn becomes a king or a pawn.", begins("Pd7 /P", "d7d8k,d7d8p"), &[]);
    list.forbids("A pawn is promoted before the last rank.", begins("Pd6 /P", &choices("d6d7")), &[]);
    list.forbids(
        "A pawn is promoted onto a piece.",
        begins("Pd7 nd8 /P", &choices("d7d8")),
        &[begins("Pd4 nd5 /P", "d4d5")],
    );
    list.forbids(
        "A promotion captures a piece of its own side.",
        begins("Pd7 Ne8 /P", &choices("d7e8")),
        &[begins("Pd4 Ne5 /P", "d4e5")],
    );
    for (piece, to) in [('q', "d5"), ('r', "d5"), ('b', "a5"), ('n', "c6")] {
        let (die, promotion) = (piece.to_ascii_uppercase(), format!("d7d8{piece}"));
        list.leaves(
            "The board is wrong after a promotion.",
            after("Pd7 /P", &promotion, Field::Board),
            &[after("Pd5 /P", "d5d6", Field::Board)],
        );
        let capture = after("Pd7 ne8 /P", &format!("d7e8{piece}"), Field::Board);
        list.leaves(
            "The board is wrong after a promotion.",
            capture,
            &[after("Pd5 ne6 /P", "d5e6", Field::Board)],
        );
        let habit = "The new piece cannot move in the same turn.";
        list.allows(habit, &[begins(&format!("Pd7 Kh1 kh6 /P{die}"), &format!("{promotion} d8{to}"))], &[]);
        list.allows(
            "A pawn cannot be promoted later in a turn.",
            &[begins("Pd6 /PP", &format!("d6d7 {promotion}"))],
            &[],
        );
        let spent = [begins("Pa2 Pd5 /P", "d5d6 a2a3")];
        list.forbids(
            "A promotion does not spend its Pawn die.",
            begins("Pa2 Pd7 Kh1 kh6 /PKK", &format!("{promotion} a2a3")),
            &spent,
        );
        list.forbids(
            "A promotion does not spend its Pawn die.",
            begins("Pa2 Pd7 /P", &format!("{promotion} a2a3")),
            &spent,
        );
        let no_die = [begins("Nd4 Pa2 /PP", "a2a3 d4e6")];
        list.forbids(
            "The new piece moves on a Pawn die.",
            begins("Pd7 Pa2 Kh1 kh6 /PP", &format!("{promotion} d8{to}")),
            &no_die,
        );
        list.allows(
            "A promotion ends the turn, or spends another die.",
            &[begins("Pd7 Pa2 Kh1 kh6 /PP", &format!("{promotion} a2a3"))],
            &[],
        );
    }
    list.begin("promotion", Images::ColorsAndWings);
    list.forbids(
        "A pawn that captures the king on the last rank is promoted.",
        begins("Pd7 ke8 /P", &choices("d7e8")),
        &[],
    );
    list.allows(
        "A pawn cannot capture the king on the last rank as a pawn.",
        &[begins("Pd7 ke8 /P", "d7e8")],
        &[begins("Pd5 ke6 /P", "d5e6")],
    );
    let stays = [after("Pd5 ne6 /P", "d5e6", Field::Board), after("Nd6 ke8 /N", "d6e8", Field::Board)];
    list.leaves(
        "A pawn that captures the king on the last rank is promoted.",
        after("Pd7 ke8 /P", "d7e8", Field::Board),
        &stays,
    );
}
