//! Ports that answer one op and keep no order, as engines that were not written for the oracle do.

use dicechess_protocol::{Op, Request};
use oracle_fixture_gen::{NarrowPort, Plainness};

use crate::ordinary::{has_odd_board, most_targets, needs_parsing};
use crate::setup::Setup;

fn plainness(request: &Request) -> Plainness {
    if has_odd_board(request) {
        Plainness::Odd
    } else if needs_parsing(request) || most_targets(request) > 1 {
        Plainness::Ordinary
    } else {
        Plainness::Plain
    }
}

pub const PORTS: &[NarrowPort<Request>] = &[
    NarrowPort {
        takes: |request| matches!(request, Request::TurnPaths { budget: None, .. }),
        plainness,
        recast: |request| {
            dfens(request).into_iter().map(|dfen| Request::TurnPaths { dfen, budget: None }).collect()
        },
    },
    NarrowPort {
        takes: |request| request.op() == Op::Successors,
        plainness,
        recast: |request| dfens(request).into_iter().map(Request::successors).collect(),
    },
];

/// The request's first DFEN, and the same position tidied towards an ordinary one.
fn dfens(request: &Request) -> Vec<String> {
    let Some(dfen) = request.queries().first().and_then(Request::dfen) else { return Vec::new() };
    let mut dfens = vec![dfen.to_owned()];
    dfens.extend(Setup::parse(dfen).map(|setup| tidied(setup).to_string()));
    dfens.dedup();
    dfens
}

fn tidied(mut setup: Setup) -> Setup {
    for square in (0..8).chain(56..64) {
        setup.board[square].take_if(|piece| b"Pp".contains(piece));
    }
    for (right, (home, corner, [king, rook])) in
        [(4, 7, *b"KR"), (4, 0, *b"KR"), (60, 63, *b"kr"), (60, 56, *b"kr")].into_iter().enumerate()
    {
        setup.rights[right] &= setup.board[home] == Some(king) && setup.board[corner] == Some(rook);
    }
    for (king, corners) in [(b'K', [0, 7, 56, 63]), (b'k', [63, 56, 7, 0])] {
        let free = corners.into_iter().find(|corner| setup.board[*corner].is_none());
        if let Some(corner) = free.filter(|_| !setup.board.contains(&Some(king))) {
            setup.board[corner] = Some(king);
        }
    }
    let is_opponents = |target: &usize| (*target < 32) == setup.black_to_move;
    setup.targets = setup.live_targets().filter(is_opponents).take(1).collect();
    setup
}
