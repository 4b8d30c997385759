//! Requests just past each size that a programmer would give a buffer.

use dicechess_protocol::{Op, Request};
use rand::RngExt;

use crate::MOST_UNITS;
use crate::asking::{AMPLE, answer, ask, drop_piece, is_affordable, paths, scattered, with};
use crate::case::{Case, draft};
use crate::setup::{FACES, Setup, square_name};
use crate::symmetry::Symmetry;
use oracle_fixture_gen::{Random, pick, random};

pub const TAG: &str = "capacity";

/// More than so many of something.
#[derive(Clone, Copy)]
enum Crowd {
    Pieces(u8, usize),
    /// Of both colours and all kinds, so that many hang.
    Board(usize),
    Candidates(usize),
    Targets(usize),
    Eligible(usize),
    Turns(usize),
    Queries(usize),
}

const TURN_OPS: [Op; 8] = [
    Op::TurnPaths,
    Op::TurnStates,
    Op::Successors,
    Op::NextMoves,
    Op::PlayTurn,
    Op::Search,
    Op::Perft,
    Op::KingCapturePath,
];
const BOARD_OPS: [Op; 7] = [
    Op::Parse,
    Op::EndTurn,
    Op::Features,
    Op::AttackerTypes,
    Op::RollClasses,
    Op::KingCaptureRolls,
    Op::Chance,
];

fn crowds() -> Vec<Crowd> {
    let pieces = FACES.iter().flat_map(|face| [2, 4, 8, 10, 16, 32].map(|limit| Crowd::Pieces(*face, limit)));
    pieces
        .chain([16, 32, 48, 61].map(Crowd::Board))
        .chain([32, 64, 128, 218, 256].map(Crowd::Candidates))
        .chain([2, 3, 4, 6, 7, 8, 10, 15].map(Crowd::Targets))
        .chain([2, 3, 4].map(Crowd::Eligible))
        .chain([16, 32, 64, 128, 256, 512, 1024, 4096, 16_384, 65_536].map(Crowd::Turns))
        .chain([4, 8, 16, 32, 64, 256].map(Crowd::Queries))
        .collect()
}

impl Crowd {
    fn words(self) -> String {
        let (limit, things) = match self {
            Crowd::Pieces(_, limit) => (limit, "pieces of one kind"),
            Crowd::Board(limit) => (limit, "pieces"),
            Crowd::Candidates(limit) => (limit, "candidates"),
            Crowd::Targets(limit) => (limit, "targets"),
            Crowd::Eligible(limit) => (limit, "eligible pawns"),
            Crowd::Turns(limit) => (limit, "turns"),
            Crowd::Queries(limit) => (limit, "queries"),
        };
        format!("More than {limit} {things}.")
    }

    fn ops(self) -> Vec<Op> {
        match self {
            Crowd::Queries(_) => vec![Op::SharedBudget],
            Crowd::Turns(_) | Crowd::Candidates(_) => TURN_OPS.to_vec(),
            Crowd::Targets(_) => [&TURN_OPS[..], &BOARD_OPS, &[Op::PackFlags]].concat(),
            _ => [&TURN_OPS[..], &BOARD_OPS].concat(),
        }
    }

    /// White is to move.
    fn position(self, random: &mut Random) -> Setup {
        match self {
            Crowd::Pieces(face, limit) => scattered(
                &[&vec![face; limit + 1][..], if face == b'K' { &b"k"[..] } else { b"Kk" }].concat(),
                &[face],
                random,
            ),
            Crowd::Board(limit) => {
                let others = (1..limit).map(|_| pick(random, b"PPNBRpnbrqqq"));
                scattered(
                    &b"Kk".iter().copied().chain(others).collect::<Vec<_>>(),
                    &[pick(random, b"PNBR")],
                    random,
                )
            }
            Crowd::Candidates(limit) => queens_on_the_rim(limit, random),
            Crowd::Targets(limit) => {
                let mut setup = with_fifth_rank(&b"pppppppp"[..8.min(limit + 1)], random);
                for file in 0..(limit + 1).saturating_sub(8) {
                    setup.board[24 + file] = Some(b'P');
                    setup.targets.push(16 + file);
                }
                if limit < 7 {
                    setup.board[33 + limit] = Some(b'P');
                }
                setup
            }
            Crowd::Eligible(limit) => with_fifth_rank(&b"PpPPpPPp"[..[5, 6, 8][limit - 2]], random),
            Crowd::Turns(limit) => with_turns(limit, random),
            Crowd::Queries(_) => scattered(b"KkP", b"P", random),
        }
    }

    /// `None` if it costs too much.
    fn request(self, op: Op, setup: &Setup, most_units: u64, random: &mut Random) -> Option<Request> {
        let request = match (self, op) {
            (Crowd::Queries(limit), _) => {
                let query =
                    |_| ask(pick(random, &[Op::TurnPaths, Op::TurnStates]), &self.position(random), random);
                Request::SharedBudget { budget: AMPLE, queries: (0..=limit).map(query).collect() }
            }
            (_, Op::KingCapturePath | Op::KingCaptureRolls) => ask(op, &with_latest_capture(setup)?, random),
            // What overflows is at the end of the list.
            (_, Op::PlayTurn) => Request::PlayTurn { dfen: setup.to_string(), path: paths(setup).pop()? },
            (_, Op::NextMoves) => Request::NextMoves { dfen: setup.to_string(), played: String::new() },
            (_, Op::AttackerTypes) => {
                let last = paths(setup).pop()?;
                let square = if setup.dice == b"P" {
                    square_name(random.random_range(40..64))
                } else {
                    last[2..4].to_owned()
                };
                with(&ask(op, setup, random), "square", square)
            }
            // A port that ignores the dice must still come to an end.
            (_, Op::Perft) => {
                ask(op, &Setup { dice: Vec::new(), ..setup.clone() }, random).units(10 * most_units)?;
                ask(op, setup, random)
            }
            _ => ask(op, setup, random),
        };
        let most_units = if BOARD_OPS.contains(&op) { most_units.min(30_000) } else { most_units };
        is_affordable(&request, most_units).then_some(request)
    }
}

/// Every black pawn has its target.
fn with_fifth_rank(pieces: &[u8], random: &mut Random) -> Setup {
    let mut setup = Setup {
        dice: vec![b'P'; random.random_range(1..=2)],
        targets: (40..48).collect(),
        ..Setup::default()
    };
    pieces.iter().enumerate().for_each(|(file, piece)| setup.board[32 + file] = Some(*piece));
    setup.board[random.random_range(0..8)] = Some(b'K');
    setup.board[random.random_range(56..64)] = Some(b'k');
    setup
}

/// The kings stand in corners, where a queen would add least.
fn queens_on_the_rim(limit: usize, random: &mut Random) -> Setup {
    loop {
        let mut setup = Setup::parse("7k/8/8/8/8/8/8/K7 w - - 0 1 Q").expect("it is valid");
        let mut rim: Vec<usize> = (1..63).filter(|at| at % 8 % 7 == 0 || at / 8 % 7 == 0).collect();
        while !rim.is_empty() {
            setup.board[rim.swap_remove(random.random_range(0..rim.len()))] = Some(b'Q');
            if turn_count(&setup) > limit {
                return setup;
            }
        }
    }
}

fn turn_count(setup: &Setup) -> usize {
    answer(&Request::Perft { dfen: setup.to_string(), depth: 1 }).nodes.unwrap_or(0) as usize
}

/// Just over `limit` turns, none of which captures the king, so that a search has to rank them all.
pub(super) fn with_turns(limit: usize, random: &mut Random) -> Setup {
    let dice: &[u8] = match limit {
        ..=32 => b"NK",
        33..=256 => b"NR",
        257..=4096 => b"NBR",
        _ => b"BRQ",
    };
    loop {
        // Many pieces always reach a king that has fewer than three guards on a line.
        let dfen = if limit > 4096 { "4nnnk/5ppp/5ppp/4p2p/8/8/8/8 w - -" } else { "7k/8/8/8/8/8/8/8 w - -" };
        let mut setup = Setup { dice: dice.to_vec(), ..Setup::parse(dfen).expect("it is valid") };
        drop_piece(&mut setup, b'K', random);
        for _ in 0..8 {
            drop_piece(&mut setup, pick(random, &dice[..dice.len() - usize::from(dice == b"NK")]), random);
            let count = turn_count(&setup);
            if count > limit + limit / 4 + 4 {
                break;
            }
            if count > limit && answer(&ask(Op::KingCapturePath, &setup, random)).path.flatten().is_none() {
                return setup;
            }
        }
    }
}

/// Black's king moved to where the walk comes upon it last.
fn with_latest_capture(setup: &Setup) -> Option<Setup> {
    let moved = (0..64).filter(|to| matches!(setup.board[*to], None | Some(b'k'))).filter_map(|to| {
        let mut moved = setup.clone();
        moved.board.iter_mut().for_each(|square| _ = square.take_if(|piece| *piece == b'k'));
        moved.board[to] = Some(b'k');
        let found = answer(&Request::KingCapturePath { dfen: moved.to_string(), budget: Some(AMPLE) });
        found.path.flatten().map(|_| (found.used, moved))
    });
    moved.max_by_key(|(used, _)| *used).map(|(_, moved)| moved)
}

fn swapped(request: &Request) -> Request {
    Symmetry::SwapColors.request(request).expect("its positions are valid")
}

/// A cheap request that is past some size.
pub fn any_request(random: &mut Random) -> Request {
    let mut crowds = crowds();
    crowds.retain(|crowd| !matches!(crowd, Crowd::Turns(513..) | Crowd::Queries(33..)));
    loop {
        // The crowds of one kind of piece are many, and would otherwise take most draws.
        let first = if random.random_ratio(1, 3) {
            0
        } else {
            crowds.partition_point(|crowd| matches!(crowd, Crowd::Pieces(..)))
        };
        let crowd = pick(random, &crowds[first..]);
        let (op, setup) = (pick(random, &crowd.ops()), crowd.position(random));
        if let Some(request) = crowd.request(op, &setup, 5_000, random) {
            return if random.random() { swapped(&request) } else { request };
        }
    }
}

/// Every crowd through every op that meets it. The colours take turns, except where both are cheap and plain.
pub fn drafts(topic: &str, seed: u64) -> Vec<Case> {
    let random = &mut random(seed, 7_100_000);
    let mut drafts = Vec::new();
    for (nth, crowd) in crowds().into_iter().enumerate() {
        let setup = crowd.position(random);
        let mut requests: Vec<Request> =
            crowd.ops().into_iter().filter_map(|op| crowd.request(op, &setup, MOST_UNITS, random)).collect();
        if let Crowd::Turns(limit @ ..=1024) = crowd {
            let search = ask(Op::Search, &setup, random);
            for (depth, candidates) in [1, 2]
                .into_iter()
                .flat_map(|depth| [Some(1), Some(limit / 2), Some(limit + 1), None].map(|kept| (depth, kept)))
            {
                requests.push(with(&with(&search, "depth", depth), "candidates", candidates));
            }
            requests.push(with(&with(&search, "depth", 2), "budget", 0));
            requests.push(with(&ask(Op::TurnStates, &setup, random), "stop_after", limit + 1));
            requests.retain(|request| is_affordable(request, MOST_UNITS));
        }
        for (place, request) in requests.into_iter().enumerate() {
            let images = [swapped(&request), request];
            let both = !matches!(crowd, Crowd::Pieces(..) | Crowd::Queries(_) | Crowd::Turns(257..));
            let kept = images.into_iter().enumerate().filter(|(side, _)| both || (nth + place) % 2 == *side);
            drafts.extend(kept.map(|(_, image)| draft(topic, &[TAG], crowd.words(), image)));
        }
    }
    drafts
}
