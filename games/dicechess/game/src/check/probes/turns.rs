//! Whole turns: the dice, the most that can be spent, the capture of the king, and the order.

use dicechess_fixture_gen::setup::FACES;

use super::ask::{Ask, after, begins, plain_turn, position, whole_turn};
use super::castling::plainly;
use super::list::{Images, List, forced_orders};
use crate::check::part::{Field, Part};

/// The first piece of each of these kinds.
pub fn turn_of(kinds: &[u8]) -> Ask {
    plain_turn(&Vec::from_iter(kinds.iter().map(|kind| (*kind, 0))))
}

fn path_of(ask: &Ask) -> String {
    ask.part.paths()[0].clone()
}

pub fn dice(list: &mut List) {
    list.begin("dice", Images::Colors);
    let several = [b"PN", b"NP", b"NN", b"PP"].map(|kinds| turn_of(kinds));
    let three = [b"PNR", b"RNP", b"NNN", b"PPP"].map(|kinds| turn_of(kinds));
    list.add("It plays one move in a turn.", &several, &several[0].moves_alone(&path_of(&several[0])));
    list.add(
        "It never plays three moves in a turn.",
        &three,
        &[&three[0].moves_alone(&path_of(&three[0]))[..], &several[..1]].concat(),
    );
    // A pawn's way to a square is its only one, so no merging of turns can drop these.
    let (again, two) =
        (turn_of(b"PP"), [plain_turn(&[(b'P', 0), (b'P', 1)]), plain_turn(&[(b'P', 1), (b'P', 0)])]);
    let moves = again.moves_alone(&path_of(&again));
    list.add("Equal dice give only one move.", &[again.clone(), two[0].clone(), two[1].clone()], &moves);
    list.allows("One piece cannot move again in a turn.", std::slice::from_ref(&again), &[]);
    let habit = "The dice cannot be spent in every order, or turns that lead to one position are merged.";
    list.allows(habit, &[turn_of(b"NP")], &[]);
    list.allows(habit, &[turn_of(b"PN")], &[]);

    for die in *FACES {
        let others = Vec::from_iter(FACES.iter().copied().filter(|kind| *kind != die));
        let mut all = position("Pa3 Ng1 Bc1 Rh1 Qb1 Ke1 kh8 ng8 pg7 ph7");
        all.dice = vec![die];
        let moves = Vec::from_iter(others.iter().map(|kind| {
            if *kind == b'R' {
                "h1h2".to_owned()
            } else {
                path_of(&plain_turn(&[(*kind, usize::from(*kind == b'Q'))]))
            }
        }));
        for count in [1, list.port.abilities.dice()] {
            all.dice = vec![die; count];
            list.forbids(
                "A piece moves with no die of its kind.",
                Ask::new(all.clone(), Part::Begins(moves.clone())),
                &[],
            );
        }
        let twice = turn_of(&[die, die]);
        let mut once = twice.clone();
        once.setup.dice = vec![die];
        list.forbids("A move does not spend its die.", once, &[]);
        let mut spare = plain_turn(&[(die, 0), (die, 0), (others[0], 0)]).about(twice.part.clone());
        spare.setup.dice = vec![die, others[0], others[0]];
        list.forbids("A move does not spend its die.", spare, &[]);
        for (dice, path) in
            [(twice.clone(), path_of(&twice)), (turn_of(&[die; 3]), path_of(&turn_of(&[die; 3])))]
        {
            list.allows(
                "Some turns in which one piece moves again are missing.",
                std::slice::from_ref(&dice),
                &[],
            );
            list.add("A turn is listed more than once.", &[dice.about(Part::Repeats(path))], &[]);
        }
    }
    for (text, path) in [("Nd4 Pa2 pe6 /N", "d4e6 e6g5,d4e6 a2a3"), ("Nd4 Pa2 nb3 /P", "a2b3 b3b4,a2b3 d4e6")]
    {
        list.forbids("A capture does not spend its die.", begins(text, path), &[]);
    }
    list.forbids(
        "A die of a kind that the player lacks moves another piece.",
        begins("Nd4 Pa2 /Q", "d4e6,a2a3").with_a_roll(),
        &[],
    );
    for (habit, text, path) in [
        ("A capture ends the turn, or the piece's part in it.", "Nd4 pe6 /NN", "d4e6 e6g5"),
        ("A capture ends the turn, or the piece's part in it.", "Nd4 Pa2 nb3 /PN", "a2b3 d4e6"),
        ("A piece cannot capture twice in a turn.", "Nd4 pe6 pg5 /NN", "d4e6 e6g5"),
        ("A piece cannot go back to where it came from.", "Nd4 /NN", "d4e6 e6d4"),
    ] {
        list.allows(habit, &[begins(text, path)], &[]);
    }
    let freed = [begins("Bc1 Pb2 Pd2 /PB", "b2b3 c1b2"), begins("Pd4 Nd5 /PN", "d5f6 d4d5")];
    list.allows("A die cannot be used if its piece was blocked when the turn began.", &freed, &[]);
    for ask in forced_orders() {
        list.allows("The last two dice cannot be spent in either order.", &[ask], &freed);
    }

    list.images = Images::InTurn;
    for (one, other) in FACES.iter().flat_map(|one| FACES.iter().map(move |other| (*one, *other))) {
        let movers = [
            (one, 0),
            (
                other,
                usize::from(one == other || (one, other) == (b'B', b'Q') || (one, other) == (b'Q', b'B')),
            ),
        ];
        if (one, other) != (b'K', b'K') {
            list.allows(habit, &[plain_turn(&movers)], &[]);
            list.allows(habit, &[plain_turn(&[movers[1], movers[0]])], &[]);
        }
    }
    list.allows(habit, &[begins("Nd4 /NN", "d4e6 e6g5,d4f3 f3g5")], &[]);
    for kinds in [b"PNN", b"PPN", b"NRK"] {
        let turn = turn_of(kinds);
        list.add("A turn is listed more than once.", &[turn.about(Part::Repeats(path_of(&turn)))], &[]);
    }
    for kinds in [
        b"PNR", b"PRN", b"NPR", b"NRP", b"RPN", b"RNP", b"PPN", b"PNP", b"NPP", b"KNN", b"NKN", b"NNK",
        b"PBK", b"KBP",
    ] {
        list.allows(habit, &[turn_of(kinds)], &[]);
    }
}

pub fn maximum(list: &mut List) {
    list.begin("maximum", Images::Colors);
    let (short, unfinished) = (
        "It allows a turn that spends fewer dice than another could.",
        "It allows a turn to stop while a die can still be spent.",
    );
    for (habit, text, path, longer) in [
        (short, "Pa2 na5 /PP", "a2a4", "a2a3 a3a4"),
        (short, "Bc1 Pb2 Pd2 Ph2 /PB", "h2h3", "b2b3 c1b2"),
        (short, "Bc1 Pb2 Pd2 Ph2 Kh1 kh8 pg7 ph7 /PBB", "h2h3", "b2b3 c1b2 b2a3"),
        (short, "Pa2 na6 /PPP", "a2a4 a4a5", "a2a3 a3a4 a4a5"),
        (short, "Bc1 Pb2 Pd2 Ph2 Ng5 /PNB", "g5f3 h2h3", "g5f3 b2b3 c1b2"),
        (short, "Nb1 Pc2 nc4 /PN", "b1c3", "b1a3 c2c3"),
        (short, "Pd7 Kh1 kh6 /PN", "d7d8q", "d7d8n d8c6"),
        (short, "Pe4 nd5 Nd6 /PP", "e4d5", "e4e5 e5e6"),
        (
            "It forgets the most dice that could be spent, once a move is played.",
            "Nb3 Pc2 kc5 /PPN",
            "c2c4 b3a5",
            "c2c3 c3c4 b3a5",
        ),
        (
            "A turn that captures the king is left out of the most dice.",
            "Pe5 Ne7 Nd7 nd6 kf7 /PP",
            "e5d6",
            "e5e6 e6f7",
        ),
        (unfinished, "Nd4 /NN", "d4e6", "d4e6 e6g5"),
        (unfinished, "Nd4 Pa3 /PNN", "d4e6 a3a4", "d4e6 a3a4 e6g5"),
    ] {
        let sees = begins(text, longer);
        // A port that has the short turn beside any longer one breaks the rule, whatever its moves are.
        let has_longer = sees.about(Part::AtMost(path.split(' ').count()));
        let control = if list.ways(&has_longer).is_empty() { sees.clone() } else { has_longer };
        list.forbids(habit, sees.about(Part::Turn(path.to_owned())), &[control]);
    }
    for text in ["Nd4 /N", "Pd4 /P"] {
        let moves = Ask::new(position(text), Part::Passes);
        let first = moves.setup.position().turn_paths()[0].to_string();
        list.add(
            "It passes though a move can be played.",
            &[moves.clone().with_a_roll()],
            &[moves.about(Part::Begins(vec![first]))],
        );
        list.forbids(
            "It allows a pass though a move can be played.",
            moves.about(Part::Turn(String::new())),
            &[],
        );
    }
    for (text, tempting) in [("Nd4 /Q", "d4e6"), ("Pd4 pd5 /P", "d4d5,d4d6,d4c5,d4e5,d4d3")] {
        let none = begins(text, tempting);
        list.add(
            "It lists a turn where the player must pass.",
            &[none.about(Part::Passes)],
            &[none.clone(), none.about(Part::AtMost(1))],
        );
    }

    let habit = "It drops a turn that spends all the dice that can be spent, since some cannot.";
    for (text, path, only_its_dice) in [
        ("Nd4 /NQ", "d4e6", "Nd4 /N"),
        ("Nd4 /PNB", "d4e6", "Nd4 /N"),
        ("Nd4 Pa4 pa5 /PPN", "d4e6", "Nd4 Pa4 pa5 /N"),
        ("Pa4 na6 /PPP", "a4a5", "Pa4 na6 /P"),
        ("Nd4 Pa3 /PNQ", "a3a4 d4e6", "Nd4 Pa3 /PN"),
        ("Rd4 Pa3 pd5 /PBR", "d4d3 a3a4", "Rd4 Pa3 pd5 /PR"),
    ] {
        let ask = whole_turn(text, path).with_a_roll();
        let longest = ask.about(Part::AtMost(path.split(' ').count()));
        list.allows(habit, &[ask], &[begins(only_its_dice, path), longest]);
    }
    let quiet = whole_turn("Pe5 Ne7 kf6 /PP", "e5e6");
    let controls =
        [begins("Pe5 kf6 /P", "e5e6"), quiet.about(Part::AtMost(1)), whole_turn("Pe5 Ne7 /PP", "e5e6")];
    list.allows("It counts moves after the capture of the king towards the most dice.", &[quiet], &controls);
    for wing in 0..2 {
        let [alone, capturing] = plainly(wing);
        if !list.ways(&capturing).is_empty() {
            // Castling comes last, so it is also lost with the end of a list, or of a long one.
            let ends = [begins("Ke1 /K", "e1f1,e1f2"), begins("Ke1 Rh1 /KRR", "e1f2 h1e1")];
            let controls = [&[capturing, alone.about(Part::AtMost(2))][..], &ends].concat();
            list.add("Castling counts as one die, and not two, towards the most.", &[alone], &controls);
        }
    }
}

/// That a capture of the king is seen, and is the end of its path.
pub fn capture_ends() -> Vec<Ask> {
    vec![
        whole_turn("Nd6 ke8 /NN", "d6e8"),
        begins("Nd6 ke8 /NN", "d6e8 e8c7"),
        after("Nd6 ke8 /N", "d6e8", Field::KingCapture),
    ]
}

pub fn king_capture(list: &mut List) {
    list.begin("king-capture", Images::Colors);
    for (piece, from) in [('P', "d5"), ('N', "d4"), ('B', "b3"), ('R', "e2"), ('Q', "a2"), ('K', "d5")] {
        let (text, plain, path) = (
            format!("{piece}{from} ke6 /{piece}"),
            format!("{piece}{from} ne6 /{piece}"),
            format!("{from}e6"),
        );
        list.allows("The king cannot be captured.", &[begins(&text, &path)], &[begins(&plain, &path)]);
        list.leaves(
            "`king_capture` is false after the king is captured.",
            after(&text, &path, Field::KingCapture),
            &[],
        );
        list.leaves(
            "`king_capture` is true after another capture.",
            after(&plain, &path, Field::KingCapture),
            &[],
        );
        list.leaves(
            "The board is wrong after the king is captured.",
            after(&text, &path, Field::Board),
            &[after(&plain, &path, Field::Board)],
        );
        let goes_on = format!("{piece}{from} ke6 Ph2 /{piece}P");
        list.forbids(
            "Play goes on after the king is captured.",
            begins(&goes_on, &format!("{path} h2h3")),
            &[],
        );
        let first = [begins(&text, &path)];
        list.allows(
            "A capture of the king is dropped if it leaves dice unspent.",
            &[whole_turn(&goes_on, &path)],
            &first,
        );
    }
    list.leaves(
        "`king_capture` is true after another capture.",
        after("Nd4 qe6 /N", "d4e6", Field::KingCapture),
        &[],
    );
    list.forbids("Play goes on after the king is captured.", begins("Nd6 ke8 /NN", "d6e8 e8c7"), &[]);
    list.forbids("Play goes on after the king is captured.", begins("Nb5 ke8 /NNN", "b5d6 d6e8 e8c7"), &[]);

    list.basics = vec![begins("Nd4 ke6 /N", "d4e6")];
    for (habit, text, path) in [
        ("The king cannot be captured later in a turn.", "Nb5 ke8 /NN", "b5d6 d6e8"),
        ("The king cannot be captured later in a turn.", "Nc3 ke8 /NNN", "c3b5 b5d6 d6e8"),
        ("A capture of the king is dropped if it leaves dice unspent.", "Nd6 ke8 /NNN", "d6e8"),
        (
            "A capture of the king on the second move is dropped if it leaves a die unspent.",
            "Nb5 ke8 /NNN",
            "b5d6 d6e8",
        ),
        (
            "A capture of the king is dropped if its first move begins no turn of the most dice.",
            "Nb3 Pc2 kc5 /PPN",
            "c2c4 b3c5",
        ),
        ("Capturing the king is compulsory.", "Nd6 ke8 /N", "d6b5"),
        ("Capturing the king is compulsory.", "Nd6 ke8 /NN", "d6b5 b5a3"),
        ("Capturing the king is compulsory.", "Nd6 ke8 /NN", "d6f7 f7h6"),
        ("Capturing the king is compulsory.", "Nb5 ke8 /NN", "b5d6 d6c4"),
        ("Capturing the king is compulsory.", "Nb5 ke8 /NN", "b5a3 a3b1"),
        ("Of several captures of the king, only one is listed.", "Nd6 Nf6 ke8 /N", "d6e8"),
        ("Of several captures of the king, only one is listed.", "Nd6 Nf6 ke8 /N", "f6e8"),
        ("Of several captures of the king, only one is listed.", "Nd6 Pa3 ke8 /PN", "a3a4 d6e8"),
    ] {
        let ask = whole_turn(text, path);
        list.allows(habit, std::slice::from_ref(&ask), &[]);
    }
    for (text, path) in [("Nb5 ke8 /NNN", "b5d6 d6e8"), ("Nc3 ke8 /NNN", "c3b5 b5d6 d6e8")] {
        list.leaves(
            "`king_capture` is false after the king is captured.",
            after(text, path, Field::KingCapture),
            &[],
        );
    }
}

pub fn order(list: &mut List) {
    list.begin("order", Images::Colors);
    for (what, text) in [
        ("A piece's moves", "Qd4 pd6 pb4 nf2 /Q"),
        ("A piece's moves", "Nd4 pe6 pb3 /N"),
        ("A piece's moves", "Kd4 ne5 /K"),
        ("The moves of several pieces", "Nb1 Ng2 Nd5 /N"),
        ("A pawn's moves", "Pd2 nc3 ne3 /P"),
        ("A pawn's moves", "Pe5 Pb2 Pg3 pd5 nf6 *d6 /P"),
        ("Promotions", "Pd7 nc8 ne8 /P"),
        ("Castlings", "Ke1 Ra1 Rh1 Pa2 Ph2 kb8 pb7 =KQ /KR"),
        ("The dice", "Pa3 Nh3 Kd1 kd8 /PNK"),
        ("Turns that capture the king", "Nd6 Nf6 ke8 /N"),
        ("Turns that capture the king", "Nb5 Pa3 ke8 /PNN"),
    ] {
        let ask = Ask::new(position(text), Part::Passes);
        // The order of Black's turns is not the mirror image of White's, so each colour has its own list.
        for ask in [
            ask.clone(),
            ask.image(dicechess_fixture_gen::symmetry::Symmetry::SwapColors).expect("any position has one"),
        ] {
            let legal = ask.setup.position().turn_paths().iter().map(ToString::to_string).collect();
            let controls = if what.contains("king") { capture_ends() } else { Vec::new() };
            list.add_one(
                &format!("{what} are not in canonical order."),
                &[ask.about(Part::Order(legal))],
                &controls,
            );
        }
    }
}
