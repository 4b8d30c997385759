//! The tags that follow from a request and its answer.

use banqi_optimized::{Action, Cell, Ending, Game, Kind, Position, Square};
use banqi_protocol::{Answer, Preset, Request, Rules};
use banqi_words::legality::{Class, class};

use super::setup::Setup;

pub const COMPUTED: [&str; 11] = [
    "red",
    "black",
    "refusal",
    "slow",
    "odd-board",
    "from-start",
    "standard",
    "olympiad",
    "ntu",
    "openspiel",
    "own-rules",
];

pub const RULES: [&str; 10] = [
    "first-flip",
    "flip",
    "capture",
    "jump",
    "king-and-pawn",
    "ply-limit",
    "clock",
    "elimination",
    "blocked",
    "repetition",
];

/// A case that takes a plain search through more positions gets more time.
const SLOW_POSITIONS: u64 = 30_000;

/// Whether a port that says `"boards": "standard"` can be asked.
pub fn is_on_standard_board(request: &Request) -> bool {
    let position = request.bfen().and_then(|bfen| bfen.parse().ok());
    position.is_some_and(|position| Setup::from(&position).is_standard())
        && !matches!(request, Request::PackState { pieces: Some(pieces), .. } if *pieces != [1, 2, 2, 2, 2, 2, 5])
}

/// Whether a port that says `"boards": "start"` can be asked.
pub fn is_from_start(request: &Request) -> bool {
    request.bfen() == Some(&Position::start().to_string()) && is_on_standard_board(request)
}

pub fn applies(tag: &str, request: &Request, answer: &Answer) -> bool {
    let side = || request.bfen()?.parse::<Position>().ok()?.side();
    let rules = request.game().map(|game| game.rules.unwrap_or_default());
    match tag {
        "red" | "black" => side().is_some_and(|side| side.to_string() == tag),
        "refusal" => answer.error.is_some(),
        "slow" => request.positions(SLOW_POSITIONS).is_none(),
        "odd-board" => !is_on_standard_board(request),
        "from-start" => is_from_start(request),
        "own-rules" => matches!(rules, Some(Rules::Options(_))),
        _ => Preset::ALL
            .iter()
            .any(|preset| rules == Some(Rules::Preset(*preset)) && preset.to_string() == tag),
    }
}

/// The [`RULES`] that the last action played meets, or the position after it.
pub fn rules_met(request: &Request) -> Vec<&'static str> {
    let game = match (request, request.game()) {
        (_, Some(game)) => Game::try_from(game).ok(),
        (Request::Perft { bfen, .. }, _) => {
            bfen.parse().ok().map(|start| Game::new(start, Rules::Options(Default::default()).into()))
        }
        _ => None,
    };
    let Some(game) = game else { return Vec::new() };
    let mut met = Vec::new();
    let mut meet = |position: &Position, action: Action| {
        met.push(match class(position, action) {
            Class::Flip if position.side().is_none() => "first-flip",
            Class::Flip => "flip",
            Class::Capture => "capture",
            Class::Jump => "jump",
            Class::Step => return,
        });
    };
    if let Some((last, earlier)) = game.history().split_last() {
        let before =
            earlier.iter().try_fold(*game.start(), |position, action| position.play(*action, &game.rules()));
        meet(&before.expect("they were played"), last.action());
    }
    if !matches!(request, Request::Play { .. } | Request::Outcome { .. }) {
        game.actions().for_each(|action| meet(game.position(), action));
        met.extend(king_meets_pawn(game.position()).then_some("king-and-pawn"));
    }
    met.extend(game.ending().map(|ending| match ending {
        Ending::PlyLimit => "ply-limit",
        Ending::Clock => "clock",
        Ending::Eliminated(_) => "elimination",
        Ending::Repetition => "repetition",
        _ => "blocked",
    }));
    RULES.into_iter().filter(|rule| met.contains(rule)).collect()
}

fn king_meets_pawn(position: &Position) -> bool {
    let squares = (0..32).filter_map(|number| position.size().square(number));
    let of_kind = |kind| {
        squares.clone().filter_map(move |square| match position.cell(square)? {
            Cell::Piece(piece) if piece.kind() == kind => Some((square, piece.color())),
            _ => None,
        })
    };
    let touch = |one: Square, other: Square| {
        one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()) == 1
    };
    of_kind(Kind::King)
        .any(|(king, color)| of_kind(Kind::Pawn).any(|(pawn, other)| color != other && touch(king, pawn)))
}
