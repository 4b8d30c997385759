//! Each rule at the ends of what a position holds: its counters, its targets, its ranks and its leaf values.

use dicechess_protocol::{Color, Request};
use oracle_wire::suite::FOLLOWS;

use crate::asking::{AMPLE, with};
use crate::case::{Case, draft};
use crate::setup::Setup;
use crate::symmetry::{images, symmetric};

pub const TAG: &str = "extreme";

/// The first four fields, the dice, a turn, and what it is.
const TURNS: [(&str, &str, &str, &str); 10] = [
    ("k7/8/8/8/8/7p/7P/4K2R w K -", "RK", "e1g1", "short castling"),
    ("7k/8/8/8/8/p7/P7/R3K3 w Q -", "RK", "e1c1", "long castling"),
    ("7k/8/8/3pP3/8/8/8/K7 w - d6", "P", "e5d6", "en passant"),
    ("7k/1P6/8/8/8/8/8/K7 w - -", "P", "b7b8n", "a promotion"),
    ("7k/8/8/8/8/8/1P6/K7 w - -", "P", "b2b4", "a double push"),
    ("7k/8/8/8/8/8/1p6/K7 w - -", "K", "a1b2", "a capture"),
    ("8/8/8/8/8/8/1k6/K7 w - -", "K", "a1b2", "a king capture"),
    ("7k/8/8/8/8/8/8/K7 w - -", "KK", "a1a2 a2a1", "two quiet moves"),
    ("8/8/8/8/8/k7/8/K7 w - -", "KK", "a1a2 a2a3", "a quiet move and a king capture"),
    ("7k/8/8/8/8/8/8/K7 w - -", "Q", "", "a pass"),
];

pub fn drafts(topic: &str, _seed: u64) -> Vec<Case> {
    let mut drafts = Vec::new();
    for (why, request) in
        [counters(), targets(), pawn_ranks(), clamps(), lost_rights(), near_misses()].concat()
    {
        drafts.extend(symmetric(topic, &[TAG], &why, &request));
    }
    for fields in ["- a3c3a3", "- a3c3e3a3", "- c3a3e3c3", "KQK -", "qKQkq -"] {
        let dfen = format!("4k3/8/8/8/P1P1P3/8/8/4K3 b {fields} 0 1");
        drafts.push(draft(
            topic,
            &[TAG],
            "A repeated square or letter is refused, however far apart.",
            Request::Parse { dfen },
        ));
    }
    let why = "Two requests differ only in what the reply may do.";
    for [first, second] in reply_twins() {
        for (first, second) in images(&first).into_iter().zip(images(&second)).take(2) {
            drafts.extend([
                draft(topic, &[TAG, "twin"], why, first),
                draft(topic, &[TAG, "twin", FOLLOWS], why, second),
            ]);
        }
    }
    drafts
}

fn played_and_listed(dfen: String, path: &str) -> [Request; 2] {
    [
        Request::PlayTurn { dfen: dfen.clone(), path: path.to_owned() },
        Request::TurnStates { dfen, stop_after: None, budget: None },
    ]
}

fn counters() -> Vec<(String, Request)> {
    let mut requests = Vec::new();
    for (fields, dice, path, what) in TURNS {
        for counters in ["126 2147483646", "127 2147483647"] {
            let why = format!("The counters are at their ends before {what}.");
            requests.extend(
                played_and_listed(format!("{fields} {counters} {dice}"), path)
                    .map(|request| (why.clone(), request)),
            );
        }
    }
    requests
}

/// Up to eight targets of the opponent's and five of the mover's own, to which three are added.
fn targets() -> Vec<(String, Request)> {
    let mut requests = Vec::new();
    for held in [2, 4, 6, 8, 13] {
        let mut setup = Setup::parse("k7/8/8/8/8/8/5PPP/K7 w - - 0 1 PPP").expect("it is valid");
        for (pawn, target, piece) in
            (32..40).map(|at| (at, at + 8, b'p')).chain((24..29).map(|at| (at, at - 8, b'P'))).take(held)
        {
            setup.board[pawn] = Some(piece);
            setup.targets.push(target);
        }
        let why = format!("A turn adds three targets to {held}.");
        requests.extend(
            played_and_listed(setup.to_string(), "f2f4 g2g4 h2h4").map(|request| (why.clone(), request)),
        );
    }
    requests
}

/// A pawn on every rank against enemy pawns on every rank, on its own file and on each side.
fn pawn_ranks() -> Vec<(String, Request)> {
    let mut requests = Vec::new();
    for (own, enemy) in (0..8).flat_map(|own| (0..8).map(move |enemy| (own, enemy))) {
        let mut setup = Setup::default();
        for (file, enemy_file) in [(0, 1), (3, 3), (7, 6)] {
            setup.board[8 * enemy + enemy_file] = Some(b'p');
            setup.board[8 * own + file] = Some(b'P');
        }
        let is_at_an_end = [own, enemy].iter().any(|rank| [0, 7].contains(rank));
        let why = if is_at_an_end && enemy > own {
            "A pawn on a back rank stops a pawn, or is stopped."
        } else {
            "Pawns on two ranks."
        };
        requests.push((why.to_owned(), Request::Features { dfen: setup.to_string(), color: Color::White }));
    }
    requests
}

/// Turns that differ in material and tie once it is clamped, the richer one last.
fn clamps() -> Vec<(String, Request)> {
    let boards = [("k6k/7q/4p3/8/3N4/8/8/K7", "lower"), ("7k/8/4p3/8/3N4/8/8/K1K5", "upper")];
    let mut requests = Vec::new();
    for (board, end) in boards {
        for (depth, candidates, budget) in
            [(1, None, None), (1, Some(1), None), (2, Some(1), None), (2, None, Some(0))]
        {
            let request = Request::Search { dfen: format!("{board} w - - 0 1 N"), depth, candidates, budget };
            requests.push((format!("Turns tie at the {end} clamp of a leaf."), request));
        }
    }
    requests
}

/// A rook that goes out and back leaves the board as it was, without its right.
fn lost_rights() -> Vec<(String, Request)> {
    let dfen = "k7/8/8/8/8/8/P6P/R1N1K2R w K - 0 1 RRK".to_owned();
    let counted = [
        Request::TurnPaths { dfen: dfen.clone(), budget: None },
        Request::TurnStates { dfen: dfen.clone(), stop_after: None, budget: None },
        Request::KingCapturePath { dfen: dfen.clone(), budget: None },
    ];
    let requests =
        counted.iter().map(|request| with(request, "budget", AMPLE)).chain([Request::successors(dfen)]);
    requests
        .map(|request| ("Two paths leave the same board with other rights.".to_owned(), request))
        .collect()
}

/// What is nearly a move, and nearly a game.
fn near_misses() -> Vec<(String, Request)> {
    let (dfen, played) = ("7k/4P3/8/8/8/8/8/K7 w - - 0 1 PK".to_owned(), "e7e8".to_owned());
    let two_kings = "K7/8/8/8/8/8/8/K7 w - - 0 1 K".to_owned();
    let over = "Two kings of one colour are not a king on each side.";
    vec![
        ("A promotion without its letter begins no turn.".to_owned(), Request::NextMoves { dfen, played }),
        (
            over.to_owned(),
            Request::Search { dfen: two_kings.clone(), depth: 1, candidates: None, budget: None },
        ),
        (
            over.to_owned(),
            Request::Chance { dfen: two_kings, perspective: Color::White, depth: 1, budget: None },
        ),
    ]
}

/// The first turn is the same in both, so only a table of the positions after it can confuse them.
fn reply_twins() -> Vec<[Request; 2]> {
    let pairs = [
        ["r3k3/1K6/8/8/8/7P/8/8 w - - 0 1 P", "r3k3/1K6/8/8/8/7P/8/8 w q - 0 1 P"],
        ["7k/8/8/8/3pP3/8/8/K7 w - - 0 1 K", "7k/8/8/8/3pP3/8/8/K7 w - e3 0 1 K"],
    ];
    let search =
        |dfen: &str| Request::Search { dfen: dfen.to_owned(), depth: 2, candidates: None, budget: None };
    let perft = |dfen: &str| Request::Perft { dfen: dfen.to_owned(), depth: 2 };
    pairs.into_iter().flat_map(|pair| [pair.map(search), pair.map(perft)]).collect()
}
