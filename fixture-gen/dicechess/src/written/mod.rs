//! The cases that were written one by one, each for a sentence of the specification or a known mistake.

mod positions;
mod search;
mod turns;

use dicechess_protocol::{Color, Request};

use crate::case::{Case, draft};
use crate::questions::budget_ladder;
use crate::setup::{FACES, Setup};
use crate::symmetry::symmetric;
use crate::themes::START;
use oracle_fixture_gen::{Random, pick};

pub fn drafts() -> Vec<Case> {
    [
        contracts(),
        rules(),
        notation(),
        shared_budgets(),
        roll_classes(),
        perft(),
        slow(),
        for_narrow_ports(),
        search::drafts(),
    ]
    .concat()
}

/// One of the positions that a written case is about.
pub fn any_position(random: &mut Random) -> Setup {
    let on_rules = positions::BY_TOPIC.iter().flat_map(|(_, entries)| *entries).map(|(dfen, _)| *dfen);
    let dfens: Vec<&str> = on_rules.chain(search::positions()).collect();
    Setup::parse(pick(random, &dfens)).expect("a written position is valid")
}

fn turn_paths(dfen: &str) -> Request {
    Request::TurnPaths { dfen: dfen.to_owned(), budget: None }
}

fn turn_states(dfen: &str, stop_after: Option<u64>) -> Request {
    Request::TurnStates { dfen: dfen.to_owned(), stop_after, budget: None }
}

fn capture_path(dfen: &str) -> Request {
    Request::KingCapturePath { dfen: dfen.to_owned(), budget: None }
}

fn capture_rolls(dfen: &str) -> Request {
    let defender = if dfen.contains(" w ") { Color::Black } else { Color::White };
    Request::KingCaptureRolls { dfen: dfen.to_owned(), defender, budget: None }
}

fn contracts() -> Vec<Case> {
    let mut drafts = Vec::new();
    for (number, (dfen, about)) in (1..).zip(positions::CONTRACTS) {
        let name = format!("F{number}");
        let tags = ["contract", &name];
        for walk in [turn_paths(dfen), turn_states(dfen, None), capture_path(dfen), capture_rolls(dfen)] {
            let why = format!("Contract position {name}, {about}");
            drafts.extend(symmetric("contracts", &tags, &format!("{why}."), &walk));
            let ladder = budget_ladder(&walk).expect("a contract position is cheap");
            drafts.extend(
                ladder
                    .into_iter()
                    .map(|(rung, shows)| draft("contracts", &tags, format!("{why}: {shows}."), rung)),
            );
        }
    }
    drafts
}

fn rules() -> Vec<Case> {
    let mut drafts = Vec::new();
    for (topic, entries) in positions::BY_TOPIC {
        for (dfen, why) in *entries {
            let mut requests = vec![turn_paths(dfen), turn_states(dfen, None)];
            if *topic == "king-capture" {
                let ladders =
                    [capture_path(dfen), capture_rolls(dfen)].map(|walk| (budget_ladder(&walk), walk));
                for (ladder, walk) in ladders {
                    requests.extend([walk, ladder.expect("a written position is cheap").swap_remove(0).0]);
                }
            }
            drafts.extend(requests.iter().flat_map(|request| symmetric(topic, &[topic], why, request)));
        }
    }
    for (topic, dfen, path, why) in turns::TURNS {
        let (dfen, path) = ((*dfen).to_owned(), (*path).to_owned());
        let requests = [
            Request::PlayTurn { dfen: dfen.clone(), path: path.clone() },
            Request::NextMoves { dfen, played: path },
        ];
        drafts.extend(requests.iter().flat_map(|request| symmetric(topic, &[topic], why, request)));
    }
    drafts
}

/// Rules that show without the positions after each turn, or without the paths, only on boards too rare to be drawn.
fn for_narrow_ports() -> Vec<Case> {
    let requests = [
        (
            "en-passant",
            "A target outlasts a double push, which opens a line that en passant then closes.",
            Request::successors("k7/8/8/5pP1/8/8/1P6/B3K3 w - f6 0 1 PPB"),
        ),
        (
            "en-passant",
            "Two pawns capture en passant in one turn.",
            Request::successors("k7/8/8/1Pp2pP1/8/8/8/4K3 w - c6f6 0 1 PP"),
        ),
        (
            "castling",
            "Capturing an enemy rook on one's own corner ends the right to castle there.",
            turn_paths("k7/8/8/8/7R/8/8/4K2r w K - 0 1 RRK"),
        ),
    ];
    requests.iter().flat_map(|(topic, why, request)| symmetric(topic, &[topic], why, request)).collect()
}

fn notation() -> Vec<Case> {
    let mut drafts = Vec::new();
    for (fields, why) in positions::SPELLINGS {
        for side in ["w", "b"] {
            let dfen = format!("r3k2r/8/8/2pp3p/P1P4P/8/8/R3K2R {side} {fields}");
            let requests = [
                Request::Parse { dfen: dfen.clone() },
                Request::PackFlags { dfen: dfen.clone() },
                Request::EndTurn { dfen },
            ];
            drafts.extend(requests.map(|request| draft("notation", &["notation"], *why, request)));
        }
    }
    // A port that answers only `turn_paths` must be held to the reading rules too.
    for (fields, why) in positions::SPELLINGS {
        drafts.push(draft(
            "notation",
            &["notation"],
            *why,
            turn_paths(&format!("7k/8/8/2pp3p/P1P4P/8/8/K7 w {fields}")),
        ));
    }
    for (dfen, why) in positions::MISREAD_IN_THE_FIELD {
        drafts.push(draft("notation", &["notation"], *why, Request::Parse { dfen: (*dfen).to_owned() }));
    }
    drafts
}

fn shared_budgets() -> Vec<Case> {
    // The lone king's five moves cost 11 units in either walk.
    const LONE: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K";
    const NO_ENEMY_KING: &str = "8/8/8/8/8/8/8/4K3 w - - 0 1 K";
    let twice = || vec![turn_paths(LONE), capture_path(LONE)];
    let then_free = || vec![turn_paths(LONE), capture_path(NO_ENEMY_KING), capture_rolls(NO_ENEMY_KING)];
    let no_dice = turn_paths("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    let entries = [
        (22, twice(), "Queries that share a budget report its cumulative use."),
        (21, twice(), "A later query gets only what the earlier ones left."),
        (11, twice(), "A budget that is exactly spent is exhausted by the next unit."),
        (11, then_free(), "A budget that is exactly spent still allows a query that needs no work."),
        (10, then_free(), "An exhausted budget makes even a query with no king to capture incomplete."),
        (0, then_free().split_off(1), "With no king to capture, a query is complete on a budget of 0."),
        (
            5,
            vec![turn_paths(LONE), no_dice.clone()],
            "An exhausted budget does not recover for a cheap query.",
        ),
        (2, vec![no_dice; 3], "A position without dice costs one unit each time."),
        (22, vec![turn_states(LONE, Some(1)); 2], "A visitor that stops early saves no unit."),
        (0, Vec::new(), "No queries have no answers."),
    ];
    let drafts = entries.map(|(budget, queries, why)| {
        symmetric("shared-budgets", &[], why, &Request::SharedBudget { budget, queries })
    });
    drafts.concat()
}

/// Every set of piece types, with no pawn near promotion, one on the sixth rank and one on the seventh.
fn roll_classes() -> Vec<Case> {
    let mut drafts = Vec::new();
    for types in 0..64_usize {
        let pawn_squares: &[usize] = if types & 1 == 0 { &[0] } else { &[32, 40, 48] };
        for pawn_square in pawn_squares {
            let mut setup = Setup::default();
            setup.board[63] = Some(b'k');
            for (face, letter) in FACES.iter().enumerate().filter(|(face, _)| types >> face & 1 == 1) {
                setup.board[if face == 0 { *pawn_square } else { face }] = Some(*letter);
            }
            let why =
                "A class keeps the dice of the types on the board, and those that a promotion could use.";
            for setup in [setup.with_colors_swapped(), setup] {
                drafts.push(draft(
                    "rolls",
                    &["rolls"],
                    why,
                    Request::RollClasses { dfen: setup.to_string() },
                ));
            }
        }
    }
    for (dfen, why) in positions::ROLL_CLASSES {
        drafts.extend(symmetric(
            "rolls",
            &["rolls"],
            why,
            &Request::RollClasses { dfen: (*dfen).to_owned() },
        ));
    }
    drafts
}

fn perft() -> Vec<Case> {
    let entries = [
        (START, 1, "Perft sums the 56 rolls unweighted."),
        ("8/8/8/8/8/8/8/8 w - - 0 1", 2, "A pass counts as one turn, and play goes on after it."),
        ("7k/8/8/8/8/8/8/K7 w - - 0 1 Q", 1, "Dice in the DFEN stand in for the rolls, even when they pass."),
        ("7k/8/8/8/8/8/8/K7 w - - 0 1 K", 2, "Dice in the DFEN stand in for the first turn's rolls only."),
        ("8/8/8/8/8/8/1k6/K7 w - - 0 1 K", 2, "A king capture adds nothing to deeper counts."),
        ("8/8/8/8/1p6/8/P7/8 w - - 0 1 P", 2, "A target lasts into the next turn of a perft."),
        ("k7/8/8/8/3p4/8/P3P3/7K w - - 0 1 PPP", 2, "The same board with other targets has another count."),
        ("8/p7/8/8/8/8/P7/8 w - - 0 1 P", 3, "Perft alternates sides at every level."),
    ];
    let drafts = entries.map(|(dfen, depth, why)| {
        symmetric("rolls", &["rolls"], why, &Request::Perft { dfen: dfen.to_owned(), depth })
    });
    drafts.concat()
}

fn slow() -> Vec<Case> {
    const THREE_QUEENS: &str = "7k/8/8/8/2Q5/5Q2/3Q4/K7 w - - 0 1 QQQ";
    let why = "More turns than fit in 16 bits.";
    let perft = Request::Perft { dfen: format!("{START} P"), depth: 2 };
    vec![
        draft("large", &[], why, turn_paths(THREE_QUEENS)),
        draft("large", &[], why, turn_states(THREE_QUEENS, Some(2))),
        draft("large", &["rolls"], "Every answer to a first pawn move.", perft),
    ]
}
