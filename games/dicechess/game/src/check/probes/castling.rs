//! Castling, and its rights.

use super::ask::{Ask, after, begins, plain_turn};
use super::list::{Images, List};
use crate::check::part::{Field, Part};

struct Wing {
    /// The king, the rook and the right.
    home: &'static str,
    castle: &'static str,
    corner: &'static str,
    /// The rook's new square first.
    between: &'static [&'static str],
    other_right: &'static str,
}

const WINGS: [Wing; 2] = [
    Wing { home: "Ke1 Rh1 =K", castle: "e1g1", corner: "h1", between: &["f1", "g1"], other_right: "Ra1 =Q" },
    Wing {
        home: "Ke1 Ra1 =Q",
        castle: "e1c1",
        corner: "a1",
        between: &["d1", "c1", "b1"],
        other_right: "Rh1 =K",
    },
];

/// Castling, and the rook then captures the king. That is legal however the port counts the dice of a turn.
fn into_a_capture(wing: &Wing, more: &str) -> Ask {
    let (rook, file) = (wing.between[0], &wing.between[0][..1]);
    begins(&format!("{} {more} k{file}8 /KRR", wing.home), &format!("{} {rook}{file}8", wing.castle))
}

/// Castling by itself, and the other way to see it.
pub fn plainly(wing: usize) -> [Ask; 2] {
    [begins(&format!("{} /KR", WINGS[wing].home), WINGS[wing].castle), into_a_capture(&WINGS[wing], "")]
}

pub fn castling(list: &mut List) {
    for (nth, wing) in WINGS.iter().enumerate() {
        list.begin("castling", Images::Colors);
        let Wing { home, castle, corner, between, other_right } = wing;
        let (rook, king) = (between[0], between[1]);
        let [alone, capturing] = plainly(nth);
        let leaps = [begins("Kd4 /K", "d4f4,d4b4")];
        let habit = "Castling is written as the king's move onto its rook.";
        list.forbids(
            habit,
            alone.about(Part::Begins(vec![format!("e1{corner}")])),
            &[begins("Kd4 Re4 /K", "d4e4")],
        );
        list.allows("It does not castle.", &[alone.clone(), capturing], &[]);

        // A port of one die castles only by a house rule, and is held to the rest of this under that.
        let dice = if list.port.abilities.dice() == 1 { "/K" } else { "/KR" };
        let mut forbids = |habit: &str, text: String| {
            list.forbids(habit, begins(&format!("{text} {dice}"), castle), &leaps);
            if !text.contains("ke8") {
                list.forbids(habit, begins(&format!("{text} k{}8 /KRR", &rook[..1]), castle), &leaps);
            }
        };
        for (square, blocker) in between.iter().flat_map(|square| [(square, 'N'), (square, 'n')]) {
            forbids("It castles past a piece.", format!("{home} {blocker}{square}"));
        }
        forbids("It castles without the right.", format!("{home} ="));
        forbids("It castles without the right.", format!("{home} {other_right}"));
        forbids("It castles without the right.", format!("{home} ke8 ra8 rh8 pa7 ph7 =kq"));
        let no_die = [begins("Kd4 Ra1 /K", "a1a2"), begins("Kd4 Ra1 /R", "d4d5"), leaps[0].clone()];
        list.forbids("It castles with no Rook die.", begins(&format!("{home} /K"), castle), &no_die);
        list.forbids("It castles with no Rook die.", begins(&format!("{home} /KK"), castle), &no_die);
        list.forbids("It castles with no King die.", begins(&format!("{home} /RR"), castle), &no_die);
        let two_moves = [
            plain_turn(&[(b'K', 0), (b'R', 0)]).about(Part::AtMost(2)),
            no_die[0].clone(),
            no_die[1].clone(),
        ];
        let up = |square: &str| format!("{castle} {square}{}2", &square[..1]);
        list.forbids(
            "Castling does not spend its Rook die.",
            begins(&format!("{home} /KR"), &up(rook)),
            &two_moves,
        );
        list.forbids(
            "Castling does not spend its King die.",
            begins(&format!("{home} /KR"), &up(king)),
            &two_moves,
        );
        let spent = format!("{home} Rb4 /KR");
        list.forbids(
            "It castles with a die that is already spent.",
            begins(&spent, &format!("b4b5 {castle}")),
            &two_moves,
        );

        let into_attack = [begins("Ke2 rd8 /K", "e2d2"), begins("Ke1 Nb1 re7 /N", "b1a3")];
        // Knights attack the first rank without standing in any line.
        let attackers = if nth == 0 {
            ["nd3", "ne3", "nh3", "ng3"].as_slice()
        } else {
            &["ng2", "nb2", "na2", "na3", "nb3"]
        };
        for attacker in attackers {
            let ways = [begins(&format!("{home} {attacker} /KR"), castle), into_a_capture(wing, attacker)];
            list.allows("It does not castle out of, through or into an attack.", &ways, &into_attack);
        }
        let both = begins("Ke1 Ra1 Rh1 ke8 ra8 rh8 pa7 ph7 =KQkq /KR", castle);
        list.allows(
            "It does not castle.",
            &[both, into_a_capture(wing, if nth == 0 { "Ra1 =KQ" } else { "Rh1 =KQ" })],
            &[],
        );

        list.basics = vec![alone.clone()];
        let (away, other) = if nth == 0 { ("f1d3", "Ra1 a1a2") } else { ("d1f3", "Rh1 h1h2") };
        for (habit, more, dice, path) in [
            ("Castling ends the turn, or spends a third die.", "Nd4", "KRN", format!("{castle} d4e6")),
            ("Castling ends the turn, or spends a third die.", "", "KRR", up(rook)),
            ("Castling ends the turn, or spends a third die.", "", "KKR", up(king)),
            ("It does not castle later in a turn.", "Nd4", "KRN", format!("d4e6 {castle}")),
            ("It does not castle later in a turn.", &format!("B{rook}"), "KRB", format!("{away} {castle}")),
            (
                "It does not castle later in a turn.",
                &format!("{} =KQ", &other[..3]),
                "KRR",
                format!("{} {castle}", &other[4..]),
            ),
        ] {
            list.allows(habit, &[begins(&format!("{home} {more} /{dice}"), &path)], &[]);
        }
        list.basics.clear();
        let moved = [after("Kd4 /K", "d4e4", Field::Board)];
        list.leaves(
            "The board is wrong after castling.",
            after(&format!("{home} /KR"), castle, Field::Board),
            &moved,
        );
        rights(list, wing);
    }
}

fn rights(list: &mut List, Wing { castle, corner, .. }: &Wing) {
    let all = "Ke1 Ra1 Rh1 ke8 ra8 rh8 =KQkq";
    let (file, is_short) = (&corner[..1], *corner == "h1");
    let (knight, pawn, bishop) = if is_short { ("g6", "g7", "e5") } else { ("b6", "b7", "d5") };
    let kept = after(&format!("{all} Nd4 /N"), "d4b5", Field::Rights);
    list.leaves("A move that has nothing to do with them changes the rights.", kept.clone(), &[]);
    list.basics = vec![kept];
    let beside = if is_short { "g1" } else { "b1" };
    let walled = "pa7 ph7";
    for (habit, more, path) in [
        ("The rights are wrong after castling.", format!("{walled} /KR"), (*castle).to_owned()),
        (
            "The rights are wrong after the king moves.",
            "/K".to_owned(),
            if is_short { "e1f1" } else { "e1e2" }.to_owned(),
        ),
        ("The rights are wrong after the king moves.", "/KK".to_owned(), "e1e2 e2e1".to_owned()),
        ("The rights are wrong after the king moves.", "nd2 /K".to_owned(), "e1d2".to_owned()),
        ("The rights are wrong after a rook leaves its corner.", "/R".to_owned(), format!("{corner}{file}4")),
        (
            "The rights are wrong after a rook leaves its corner.",
            format!("n{file}4 /R"),
            format!("{corner}{file}4"),
        ),
        (
            "The rights are wrong after a rook leaves its corner.",
            format!("{walled} /RR"),
            format!("{corner}{file}2 {file}2{corner}"),
        ),
        ("The move of another rook changes the rights.", format!("R{file}4 /R"), format!("{file}4{file}5")),
        (
            "The move of another rook changes the rights.",
            format!("Nd4 r{} /N", if is_short { "f5" } else { "b5" }),
            if is_short { "d4f5" } else { "d4b5" }.to_owned(),
        ),
        (
            "The rights are wrong after a rook is captured in its corner.",
            format!("N{knight} /N"),
            format!("{knight}{file}8"),
        ),
        (
            "The rights are wrong after a rook is captured in its corner.",
            format!("B{bishop} /B"),
            format!("{bishop}{file}8"),
        ),
        (
            "The rights are wrong after a rook is captured in its corner.",
            format!("P{pawn} /P"),
            format!("{pawn}{file}8q"),
        ),
        (
            "The rights are wrong after a rook is captured in its corner.",
            "/R".to_owned(),
            format!("{corner}{file}8"),
        ),
        (
            "The move of another rook changes the rights.",
            format!("R{beside} /R"),
            format!("{beside}{}4", &beside[..1]),
        ),
        ("The rights are wrong after a king is captured.", "Nd6 /N".to_owned(), "d6e8".to_owned()),
        (
            "A move that has nothing to do with them changes the rights.",
            "Pd2 /P".to_owned(),
            "d2d3".to_owned(),
        ),
    ] {
        list.leaves(habit, after(&format!("{all} {more}"), &path, Field::Rights), &[]);
    }
}
