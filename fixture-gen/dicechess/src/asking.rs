//! Any op asked of any position, and edits to a request's keys.

use dicechess_protocol::{Answer, Engine, Op, Request};
use rand::RngExt;
use serde_json::{Value, json};

use crate::setup::{Setup, square_name};
use oracle_fixture_gen::{Random, pick};

/// The ops that take a budget and count its units.
pub const COUNTING: [Op; 6] =
    [Op::TurnPaths, Op::TurnStates, Op::KingCapturePath, Op::KingCaptureRolls, Op::Chance, Op::SharedBudget];

/// A budget that no request of ours exhausts.
pub const AMPLE: u64 = 1_000_000;

pub fn color(is_black: bool) -> &'static str {
    if is_black { "black" } else { "white" }
}

pub fn answer(request: &Request) -> Answer {
    Engine::Optimized.answer(request)
}

pub fn paths(setup: &Setup) -> Vec<String> {
    let listing = answer(&Request::TurnPaths { dfen: setup.to_string(), budget: None }).paths;
    listing.and_then(|listing| listing.items().map(<[String]>::to_vec)).unwrap_or_default()
}

/// The request with the key set, or removed if `value` is null. It must stay valid.
pub fn with(request: &Request, key: &str, value: impl Into<Value>) -> Request {
    let mut json = request.to_json();
    json[key] = value.into();
    json.as_object_mut().expect("a request is an object").retain(|_, value| !value.is_null());
    Request::from_json(&json).expect("the edit keeps the request valid")
}

/// The op at depth 1, about the side to move. A path is that of a legal turn.
pub fn ask(op: Op, setup: &Setup, random: &mut Random) -> Request {
    let (dfen, mover) = (setup.to_string(), color(setup.black_to_move));
    let mut json = json!({
        "op": op.name(), "dfen": dfen, "depth": 1, "attacker": mover, "color": mover,
        "defender": color(!setup.black_to_move),
    });
    match op {
        Op::PlayTurn | Op::NextMoves => {
            let paths = paths(setup);
            let path = paths.get(random.random_range(0..paths.len().max(1))).map_or("", String::as_str);
            let moves: Vec<&str> = path.split(' ').collect();
            json["played"] = moves[..random.random_range(0..moves.len())].join(" ").into();
            json["path"] = path.into();
        }
        Op::AttackerTypes => json["square"] = square_name(random.random_range(0..64)).into(),
        Op::Chance => json["perspective"] = color(random.random()).into(),
        Op::SharedBudget => {
            let ops = [pick(random, &COUNTING[..2]), Op::KingCapturePath];
            json["queries"] = ops.iter().map(|op| ask(*op, setup, random).to_json()).collect();
            json["budget"] = AMPLE.into();
        }
        _ => {}
    }
    Request::from_json(&json).expect("it has every key of its op")
}

/// Whether the request is answered, not refused, within so many units.
pub fn is_affordable(request: &Request, most_units: u64) -> bool {
    let has_kings =
        |dfen: &str| ['K', 'k'].iter().all(|king| dfen.split(' ').take(1).any(|board| board.contains(*king)));
    let is_over = matches!(request.op(), Op::Chance | Op::Search) && !request.dfen().is_some_and(has_kings);
    !is_over && request.units(most_units).is_some()
}

/// Puts a piece on some empty square, off the back ranks if it is a pawn.
pub fn drop_piece(setup: &mut Setup, piece: u8, random: &mut Random) {
    let squares = if b"Pp".contains(&piece) { 8..56 } else { 0..64 };
    let empty: Vec<usize> = squares.filter(|square| setup.board[*square].is_none()).collect();
    if !empty.is_empty() {
        setup.board[pick(random, &empty)] = Some(piece);
    }
}

/// White to move with these dice, and these pieces anywhere.
pub fn scattered(pieces: &[u8], dice: &[u8], random: &mut Random) -> Setup {
    let mut setup = Setup { dice: dice.to_vec(), ..Setup::default() };
    pieces.iter().for_each(|piece| drop_piece(&mut setup, *piece, random));
    setup
}
