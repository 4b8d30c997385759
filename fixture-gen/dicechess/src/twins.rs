//! Pairs of requests that differ in one thing, against caches whose key leaves that thing out.

use dicechess_protocol::{Op, Request};
use oracle_wire::suite::FOLLOWS;
use rand::RngExt;
use rayon::prelude::*;
use serde_json::Value;

use crate::asking::{AMPLE, COUNTING, answer, ask, color, is_affordable, with};
use crate::case::{Case, draft};
use crate::motifs;
use crate::ordinary::has_odd_board;
use crate::setup::{FACES, Setup, square_name};
use oracle_fixture_gen::{Random, pick, random};

pub const TAG: &str = "twin";
const MOST_UNITS: u64 = 20_000;

/// What twins differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aspect {
    PieceSquare,
    PieceKind,
    PieceColor,
    Side,
    /// One of `KQkq`.
    Right(usize),
    Target,
    TargetRank,
    Clock,
    FullMove,
    DieFace,
    DieCount,
    Op,
    Key(&'static str),
}

const ASPECTS: [Aspect; 26] = {
    use Aspect::*;
    [
        PieceSquare,
        PieceKind,
        PieceColor,
        Side,
        Right(0),
        Right(1),
        Right(2),
        Right(3),
        Target,
        TargetRank,
        Clock,
        FullMove,
        DieFace,
        DieCount,
        Op,
        Key("perspective"),
        Key("color"),
        Key("defender"),
        Key("attacker"),
        Key("square"),
        Key("depth"),
        Key("budget"),
        Key("stop_after"),
        Key("candidates"),
        Key("path"),
        Key("played"),
    ]
};

impl Aspect {
    fn words(self) -> String {
        match self {
            Aspect::PieceSquare => "the square of a piece",
            Aspect::PieceKind => "the kind of a piece",
            Aspect::PieceColor => "the colour of a piece",
            Aspect::Side => "the side to move",
            Aspect::Right(right) => return format!("the right {}", &"KQkq"[right..=right]),
            Aspect::Target => "a target",
            Aspect::TargetRank => "the rank of a target",
            Aspect::Clock => "the clock",
            Aspect::FullMove => "the move number",
            Aspect::DieFace => "the face of a die",
            Aspect::DieCount => "how often a face was rolled",
            Aspect::Op => "the op",
            Aspect::Key(key) => return format!("`{key}`"),
        }
        .to_owned()
    }

    /// Whether it can change an answer of the op.
    fn matters_to(self, op: Op) -> bool {
        let writes = matches!(op, Op::Parse | Op::EndTurn | Op::TurnStates | Op::PlayTurn | Op::SharedBudget);
        match self {
            Aspect::Clock => writes || op == Op::PackFlags,
            Aspect::FullMove => writes,
            Aspect::Right(_) | Aspect::Target | Aspect::TargetRank => {
                !matches!(op, Op::RollClasses | Op::AttackerTypes | Op::Features)
            }
            Aspect::Side => !matches!(op, Op::AttackerTypes | Op::Features | Op::KingCaptureRolls),
            Aspect::DieFace | Aspect::DieCount => !matches!(
                op,
                Op::EndTurn
                    | Op::RollClasses
                    | Op::AttackerTypes
                    | Op::Features
                    | Op::KingCaptureRolls
                    | Op::Chance
            ),
            Aspect::Key("perspective") => op == Op::Chance,
            Aspect::Key("color") => op == Op::Features,
            Aspect::Key("defender") => op == Op::KingCaptureRolls,
            Aspect::Key("attacker" | "square") => op == Op::AttackerTypes,
            Aspect::Key("depth") => matches!(op, Op::Perft | Op::Chance | Op::Search),
            Aspect::Key("budget") => COUNTING.contains(&op) || op == Op::Search,
            Aspect::Key("stop_after") => op == Op::TurnStates,
            Aspect::Key("candidates") => op == Op::Search,
            Aspect::Key("path") => op == Op::PlayTurn,
            Aspect::Key(_) => op == Op::NextMoves,
            Aspect::Op => op != Op::SharedBudget,
            Aspect::PieceSquare | Aspect::PieceKind | Aspect::PieceColor => op != Op::PackFlags,
        }
    }

    fn vary(self, request: &Request, random: &mut Random) -> Option<Request> {
        let twin = match (self, request) {
            (Aspect::Key(key), _) => with(request, key, other_value(request, key, random)?),
            (_, Request::SharedBudget { budget, queries }) => {
                let mut queries = queries.clone();
                let nth = random.random_range(0..queries.len().max(1));
                *queries.get_mut(nth)? = self.vary(queries.get(nth)?, random)?;
                Request::SharedBudget { budget: *budget, queries }
            }
            (Aspect::Op, _) => ask(pick(random, &Op::ALL[1..]), &written_setup(request)?, random),
            _ => with(request, "dfen", self.vary_position(written_setup(request)?, random)?.to_string()),
        };
        let keys = |request: &Request| with_no_op(request.to_json());
        let is_twin = if self == Aspect::Op { keys(&twin) == keys(request) } else { true };
        (is_twin && twin != *request).then_some(twin)
    }

    fn vary_position(self, mut setup: Setup, random: &mut Random) -> Option<Setup> {
        let targets: Vec<usize> = setup.live_targets().collect();
        let mut one_of = |items: Vec<usize>| (!items.is_empty()).then(|| pick(random, &items));
        let piece = one_of(
            (0..64).filter(|at| setup.board[*at].is_some_and(|piece| !b"Kk".contains(&piece))).collect(),
        );
        match self {
            Aspect::PieceSquare => {
                let empty = one_of((8..56).filter(|at| setup.board[*at].is_none()).collect())?;
                setup.board.swap(piece?, empty);
            }
            Aspect::PieceKind => {
                setup.board[piece?] = Some(pick(random, b"NBRQ") | setup.board[piece?]? & 32)
            }
            Aspect::PieceColor => setup.board[piece?] = Some(setup.board[piece?]? ^ 32),
            Aspect::Side => setup.black_to_move ^= true,
            Aspect::Right(right) => setup.rights[right] ^= true,
            Aspect::Target => {
                let possible = Setup { targets: (16..48).collect(), ..setup.clone() };
                let target = one_of(possible.live_targets().collect())?;
                setup.targets.retain(|other| *other != target);
                setup.targets.extend((!targets.contains(&target)).then_some(target));
                return Some(setup);
            }
            Aspect::TargetRank => {
                let target = one_of(targets.clone())?;
                setup.targets.iter_mut().filter(|other| **other == target).for_each(|other| *other ^= 56);
            }
            // One bit, so that a key with too few bits is caught too.
            Aspect::Clock => setup.clock ^= 1 << random.random_range(0..7),
            Aspect::FullMove => {
                setup.full_move = (setup.full_move ^ 1 << pick(random, &[0, 8, 16, 30])).max(1)
            }
            Aspect::DieFace => *setup.dice.last_mut()? = pick(random, FACES),
            Aspect::DieCount if setup.dice.len() < 3 => setup.dice.push(*setup.dice.first()?),
            Aspect::DieCount | Aspect::Op | Aspect::Key(_) => return None,
        }
        (setup.live_targets().count() == targets.len()).then_some(setup)
    }
}

fn with_no_op(mut json: Value) -> Value {
    json["op"] = Value::Null;
    json
}

/// `None` unless the DFEN is in its written form, since an edit would change its spelling too.
fn written_setup(request: &Request) -> Option<Setup> {
    let dfen = request.dfen()?;
    Setup::parse(dfen).filter(|setup| setup.to_string() == dfen)
}

fn other_value(request: &Request, key: &str, random: &mut Random) -> Option<Value> {
    let now = &request.to_json()[key];
    Some(match key {
        "square" => square_name(random.random_range(0..64)).into(),
        "depth" => (if now == 1 { 2 } else { 1 }).into(),
        "budget" if request.op() == Op::Search => pick(random, &[Some(0), Some(1), None]).into(),
        "budget" => {
            let cost = with(request, key, AMPLE).units(MOST_UNITS)?;
            pick(random, &[cost, cost.saturating_sub(1), cost / 2]).into()
        }
        "stop_after" | "candidates" => random.random_range(1..=4).into(),
        "path" | "played" => ask(request.op(), &written_setup(request)?, random).to_json()[key].take(),
        _ => color(now == "white").into(),
    })
}

/// A request that differs from this one in one thing, at any cost.
pub(crate) fn varied(request: &Request, random: &mut Random) -> Option<Request> {
    let aspects: Vec<Aspect> = ASPECTS.into_iter().filter(|aspect| aspect.matters_to(request.op())).collect();
    pick(random, &aspects).vary(request, random)
}

/// A valid and cheap request that differs from this one in one thing. Their answers may be the same.
pub fn twin_of(request: &Request, random: &mut Random) -> Option<Request> {
    // A deeper search may not keep a budget that only depth 1 can be given.
    let has_one_answer =
        |twin: &Request| !matches!(twin, Request::Search { depth: 2.., budget: Some(2..), .. });
    (0..8).find_map(|_| {
        let twin = varied(request, random)?;
        (has_one_answer(&twin) && twin.units(MOST_UNITS).is_some()).then_some(twin)
    })
}

/// A pair for each op, depth, colour and aspect that can change the answer, with a budget and without.
pub fn drafts(topic: &str, seed: u64) -> Vec<Case> {
    let mut wanted = Vec::new();
    for &op in &Op::ALL[1..] {
        for aspect in ASPECTS.into_iter().filter(|aspect| aspect.matters_to(op)) {
            // The second form has a budget or one more level, and so is often separate code.
            let has_second_form = COUNTING[..5].contains(&op) || matches!(op, Op::Perft | Op::Search);
            let forms = if has_second_form { &[false, true][..] } else { &[false] };
            wanted.extend(
                forms.iter().flat_map(|form| [false, true].map(|is_black| (op, aspect, *form, is_black))),
            );
        }
    }
    let pair = |(nth, &(op, aspect, is_second_form, is_black)): (usize, _)| {
        let mut random = random(seed, 7_000_000 + nth as u64);
        let pair = (0..600).find_map(|tries| draw(op, aspect, is_second_form, is_black, tries, &mut random));
        let why = |place| format!("The {place} of two requests that differ only in {}.", aspect.words());
        pair.into_iter()
            .flat_map(move |[first, second]| {
                [
                    draft(topic, &[TAG], why("first"), first),
                    draft(topic, &[TAG, FOLLOWS], why("second"), second),
                ]
            })
            .collect::<Vec<_>>()
    };
    wanted.par_iter().enumerate().flat_map_iter(pair).collect()
}

/// The first tries keep to cheap requests on ordinary boards, which more ports take.
fn draw(
    op: Op,
    aspect: Aspect,
    is_second_form: bool,
    is_black: bool,
    tries: u32,
    random: &mut Random,
) -> Option<[Request; 2]> {
    let is_at_stake = |setup: &Setup| match aspect {
        Aspect::Right(right) => setup.rights[right ^ if is_black { 2 } else { 0 }],
        Aspect::Target | Aspect::TargetRank => setup.live_targets().next().is_some(),
        _ => true,
    };
    let mut setup = std::iter::repeat_with(|| motifs::any(random)).find(is_at_stake)?;
    if aspect == Aspect::TargetRank {
        let file = setup.live_targets().next()? % 8;
        (setup.board[24 + file], setup.board[32 + file]) = (Some(b'P'), Some(b'p'));
    }
    let is_deep = is_second_form && matches!(op, Op::Perft | Op::Search);
    if is_deep && random.random() {
        // What is at stake is then the reply's.
        setup = Setup { dice: vec![pick(random, FACES)], black_to_move: true, ..setup }.with_colors_swapped();
    }
    // No other case has this move number, so both requests are new.
    setup.full_move = random.random_range(1_000..30_000);
    let mut first = ask(op, &if is_black { setup.with_colors_swapped() } else { setup }, random);
    if is_second_form {
        first = if is_deep { with(&first, "depth", 2) } else { with(&first, "budget", AMPLE) };
    }
    let second = aspect.vary(&first, random)?;
    let most_units = match op {
        Op::Chance if aspect == Aspect::Key("depth") => 120_000,
        Op::Chance | Op::Perft | Op::Search | Op::KingCaptureRolls => {
            if tries < 40 {
                4_000
            } else {
                MOST_UNITS
            }
        }
        _ => {
            if tries < 100 {
                300
            } else {
                3_000
            }
        }
    };
    let may_be_odd = tries >= 200 || aspect == Aspect::TargetRank;
    let pair = if random.random() { [first, second] } else { [second, first] };
    let fits =
        |request: &Request| (may_be_odd || !has_odd_board(request)) && is_affordable(request, most_units);
    (pair.iter().all(fits) && answer(&pair[0]) != answer(&pair[1])).then_some(pair)
}
