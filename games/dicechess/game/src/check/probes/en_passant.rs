//! Capturing en passant, and the targets.

use dicechess_fixture_gen::setup::square_name;

use super::ask::{Ask, after, begins, position, step};
use super::list::{Images, List};
use crate::check::part::{Field, Part};

/// A black pawn has just gone to d5, beside a white one.
const READY: &str = "Pe5 pd5 *d6";

pub fn en_passant(list: &mut List) {
    list.begin("en-passant", Images::Colors);
    for (victim, from) in (32..40_usize)
        .flat_map(|victim| [(victim, victim - 1), (victim, victim + 1)])
        .filter(|(_, from)| from / 8 == 4)
    {
        let [victim_name, from_name, target] = [victim, from, victim + 8].map(square_name);
        let (text, capture) = (format!("P{from_name} p{victim_name} *{target} /P"), step(from, victim + 8));
        let ordinary = format!("P{from_name} n{target} /P");
        list.allows(
            "It does not capture en passant.",
            &[begins(&text, &capture)],
            &[begins(&ordinary, &capture)],
        );
        list.leaves(
            "The board is wrong after a capture en passant.",
            after(&text, &capture, Field::Board),
            &[after(&ordinary, &capture, Field::Board)],
        );
    }
    for from in 8..16 {
        let push = after(&format!("P{} /P", square_name(from)), &step(from, from + 16), Field::NewTargets);
        list.leaves("A double push that no pawn can answer leaves the wrong target, or none.", push, &[]);
    }

    list.begin("en-passant", Images::ColorsAndWings);
    for (habit, text, path) in [
        ("A double push leaves the wrong target, or none.", "Pd2 pe4 /P", "d2d4"),
        ("A single push leaves a target.", "Pd2 pe4 /P", "d2d3"),
        ("A single push leaves a target.", "Pd2 pe4 /PP", "d2d3 d3d4"),
        ("A move of another piece leaves a target.", "Rd2 pe4 /R", "d2d4"),
        ("Several double pushes do not each leave a target.", "Pd2 Pf2 pe4 /PP", "d2d4 f2f4"),
        ("Several double pushes do not each leave a target.", "Pb2 Pd2 Pf2 pc4 pe4 /PPP", "f2f4 b2b4 d2d4"),
        ("A later move of the turn removes a target.", "Pd2 pe4 Ng1 /PN", "d2d4 g1h3"),
        ("A later move of the turn removes a target.", "Pd2 pe4 Ph2 /PP", "d2d4 h2h3"),
        ("A double push later in the turn leaves no target.", "Pd2 pe4 Ng1 /PN", "g1h3 d2d4"),
        ("A target stays after its pawn has moved on.", "Pd2 pe4 /PP", "d2d4 d4d5"),
        ("A target stays after its pawn has moved on.", "Pd2 pe4 nc5 /PP", "d2d4 d4c5"),
        ("A piece that lands on a target removes it.", "Pd2 pe4 Nb2 /PN", "d2d4 b2d3"),
        ("A piece that lands on a target removes it.", "Pd2 pe4 Nb2 /PNN", "d2d4 b2d3 d3b4"),
        ("A king that lands on a target removes it.", "Pd2 pe4 Kc2 /PK", "d2d4 c2d3"),
    ] {
        list.leaves(habit, after(text, path, Field::NewTargets), &[]);
    }

    let straying = [begins("Pe5 /P", "e5d6"), begins("Pe4 /PP", "e4e5 e5d6")];
    for (habit, text, paths) in [
        ("It captures en passant with no target.", "Pe5 pd5 /P", "e5d6"),
        ("It captures en passant with no target.", "Pe5 pd5 pf5 *f6 /P", "e5d6"),
        ("It captures en passant with no target.", "Pe5 pd5 pa5 *a6 /P", "e5d6"),
        (
            "A pawn that does not attack the target captures on it.",
            "Pf5 Pe4 Pe6 pd5 *d6 /P",
            "f5d6,e4d6,e6d6",
        ),
        ("A pawn that has just arrived captures en passant.", "Pe4 pd5 *d6 /PP", "e4e5 e5d6"),
        ("A pawn that has just arrived captures en passant.", "Pf4 ne5 pd5 *d6 /PP", "f4e5 e5d6"),
        ("A pawn that has just arrived captures en passant.", "Pe4 Pc5 pd5 *d6 /PP", "e4e5 e5d6"),
        (
            "A pawn inherits the square of one that could capture en passant.",
            "Pe5 Pe4 pd5 *d6 /PPP",
            "e5e6 e4e5 e5d6",
        ),
        ("It captures en passant a pawn that is already captured.", "Pe5 Nc3 pd5 *d6 /PN", "c3d5 e5d6"),
        ("It captures en passant a pawn that is already captured.", "Pe5 Pc4 pd5 *d6 /PP", "c4d5 e5d6"),
        ("It captures en passant a pawn that is already captured.", "Pe5 Nc3 pd5 *d6 /PNN", "c3d5 d5b4 e5d6"),
        ("Two pawns capture en passant on one target.", "Pe5 Pc5 pd5 *d6 /PPP", "e5d6 d6d7 c5d6"),
        ("A pawn captures en passant on a target of its own side.", "Pd2 Pe2 /PP", "d2d4 e2d3"),
    ] {
        list.forbids(habit, begins(text, paths), &straying);
    }
    let across = begins("Ph4 Ph5 Ph6 pa5 *a6 /P", "h4a6,h5a6,h6a6");
    list.forbids(
        "A pawn captures en passant across the edge of the board.",
        across,
        &[begins("Ph4 Ph5 Ph6 na6 /P", "h4a6,h5a6,h6a6")],
    );
    let onto_own = begins(&format!("{READY} Nb5 /PN"), "b5d6 e5d6");
    list.forbids(
        "It captures en passant onto a piece of its own.",
        onto_own,
        &[begins("Pe5 Nd6 /P", "e5d6"), straying[0].clone()],
    );
    let repeats = |text: &str| Ask::new(position(text), Part::Repeats("e5d6".to_owned()));
    let occupied = format!("{READY} nd6 /P");
    list.add(
        "En passant is listed beside the capture of a piece on the target.",
        &[repeats(&occupied)],
        &[repeats("Pe5 nd6 /P")],
    );
    let habit = "Capturing a piece on the target also removes the pawn behind it.";
    list.leaves(habit, after(&occupied, "e5d6", Field::Board), &[after("Pe5 nd6 /P", "e5d6", Field::Board)]);
    for (piece, path) in [("Bf4 /B", "f4d6"), ("Nb5 /N", "b5d6")] {
        let plain = [after(piece, path, Field::Board)];
        list.leaves(
            "A piece other than a pawn captures en passant.",
            after(&format!("pd5 *d6 {piece}"), path, Field::Board),
            &plain,
        );
    }
    list.allows(
        "Capturing en passant is compulsory.",
        &[begins(&format!("{READY} /P"), "e5e6")],
        &[begins("Pe5 nd6 /P", "e5e6")],
    );

    list.basics = vec![begins(&format!("{READY} /P"), "e5d6")];
    for (habit, more, path) in [
        ("Of two pawns, only one may capture en passant.", "Pc5 /P", "c5d6,e5d6"),
        ("It captures en passant only as the first move of a turn.", "Ng1 /PN", "g1h3 e5d6"),
        ("It captures en passant only as the first move of a turn.", "Pa2 /PP", "a2a3 e5d6"),
        ("It captures en passant only as the first move of a turn.", "Ng1 /PNN", "g1h3 h3g5 e5d6"),
        ("A move tried in one branch spoils en passant in the next.", "Ph6 /PP", "h6h7 e5d6"),
        ("A double push of the mover's removes the opponent's target.", "Pa2 /PP", "a2a4 e5d6"),
        ("The move of one pawn that could capture en passant stops another.", "Pc5 /PP", "c5c6 e5d6"),
        ("A capture en passant ends the turn, or the pawn's part in it.", "/PP", "e5d6 d6d7"),
        ("A capture en passant ends the turn, or the pawn's part in it.", "Ng1 /PN", "e5d6 g1h3"),
        ("A piece that lands on a target removes it.", "Nb5 /PNN", "b5d6 d6b7 e5d6"),
        ("A king that lands on a target removes it.", "Kc6 /PKK", "c6d6 d6c6 e5d6"),
        (
            "A pawn cannot capture en passant if the target was occupied when the turn began.",
            "Nb5 nd6 /PNN",
            "b5d6 d6b7 e5d6",
        ),
        (
            "A pawn that leaves its seventh rank removes the target behind it.",
            "Pc6 nd7 Kh1 kh6 /PPP",
            "c6d7 d7d8n e5d6",
        ),
        ("Of two targets, only one can be used.", "pf5 *f6 /P", "e5d6,e5f6"),
        ("Only one capture en passant is allowed in a turn.", "Pa5 pb5 *b6 /PP", "a5b6 e5d6"),
    ] {
        list.allows(habit, &[begins(&format!("{READY} {more}"), path)], &[]);
    }
}
