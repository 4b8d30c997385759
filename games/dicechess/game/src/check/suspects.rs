//! The rules whose breach could make an answer wrong.

use std::collections::{BTreeSet, HashMap};

use dicechess_fixture_gen::setup::Setup;
use dicechess_optimized::{Path, PieceKind, Position};
use dicechess_protocol::{Answer, Case, Engine, ErrorCode, Listing, Op, Order, Request, compare};
use dicechess_words::legality::{Rule, ruling};
use dicechess_words::special::Special;
use oracle_harness::{NOTATION, ORDER};
use oracle_wire::difference::refusal_code;
use serde_json::Value;

use super::part::Field;

type Rules = Vec<&'static str>;

const MOVES: [&str; 8] =
    ["pieces", "pawns", "promotion", "castling", "en-passant", "dice", "maximum", "king-capture"];
/// So many turns of a list are looked at.
const MOST_TURNS: usize = 300;

pub fn rule_of(request: &Request) -> Option<&'static str> {
    match request.op() {
        _ if request.budget().is_some() => Some("budgets"),
        Op::Parse | Op::PackFlags => Some(NOTATION),
        Op::RollClasses | Op::KingCaptureRolls => Some("rolls"),
        Op::AttackerTypes | Op::Features => Some("features"),
        Op::Perft => Some("perft"),
        Op::Chance | Op::Search => Some("search"),
        _ => None,
    }
}

pub fn suspects(case: &Case, answer: &Value) -> Vec<Rules> {
    let request = &case.request;
    let start =
        request.queries().first().and_then(Request::dfen).and_then(|dfen| dfen.parse::<Position>().ok());
    let is_misread = case.expect.error == Some(ErrorCode::InvalidDfen) || answer["error"] == "invalid_dfen";
    match (rule_of(request), start) {
        _ if is_misread => vec![vec![NOTATION]],
        (Some(own), _) => vec![[vec![own], beneath(request)].concat()],
        (None, None) => vec![vec![NOTATION]],
        (None, Some(start)) => {
            // A fixture may have only a digest, and a house rule another answer than ours.
            let ours = Engine::Optimized.answer(request);
            let is_ours = compare(request, &case.expect, &ours.to_json(), Order::Canonical).is_empty();
            let mut all = of_turns(request, &start, if is_ours { &ours } else { &case.expect }, answer);
            all.sort();
            all.dedup();
            all
        }
    }
}

/// What a count or a value rests on.
fn beneath(request: &Request) -> Rules {
    let whole_turns = [&MOVES[..], &["turn-end"]].concat();
    match request.op() {
        Op::Parse | Op::PackFlags | Op::RollClasses => Vec::new(),
        Op::AttackerTypes | Op::Features => vec!["pieces", "pawns"],
        _ if request.budget().is_some() => {
            let own = if matches!(request.op(), Op::Chance | Op::Search) { "search" } else { "counters" };
            [&whole_turns[..], &[ORDER, "rolls", "features", own]].concat()
        }
        Op::KingCaptureRolls => MOVES.to_vec(),
        Op::Perft => whole_turns,
        _ => [&whole_turns[..], &[ORDER, "rolls", "features"]].concat(),
    }
}

/// The rules that can bear on the turns of this position, right or wrong.
fn in_play(start: &Position) -> Rules {
    let (setup, side) = (Setup::from(start), start.side_to_move());
    let pawns = start.pieces(side, PieceKind::Pawn);
    let is_advanced =
        pawns.iter().any(|pawn| if setup.black_to_move { pawn.rank() < 5 } else { pawn.rank() > 2 });
    let is_home =
        start.pieces(side, PieceKind::King).iter().any(|king| king.file() == 4 && king.rank() % 7 == 0);
    let is_in_play = |rule: &&str| match *rule {
        "pawns" | "en-passant" => !pawns.is_empty() || !setup.targets.is_empty(),
        "promotion" => is_advanced,
        "castling" => is_home || setup.rights.contains(&true),
        "king-capture" => !start.pieces(!side, PieceKind::King).is_empty(),
        _ => true,
    };
    MOVES.into_iter().filter(is_in_play).collect()
}

/// For a path that only one of us has: the rule that it most likely turns on, and then the others.
fn of_path(start: &Position, path: &str) -> Rules {
    let Ok(parsed) = path.parse::<Path>() else { return [vec![NOTATION], in_play(start)].concat() };
    let (moves, verdict) = (parsed.moves(), ruling(start, parsed.moves()));
    let is_pawn =
        |nth: usize| start.piece_on(moves[nth].from()).is_some_and(|(_, kind)| kind == PieceKind::Pawn);
    let likeliest = match (Special::common_to(start, [path]), verdict.broken) {
        (_, Some(Rule::MostDice)) => "maximum",
        (_, Some(Rule::GameOver)) => "king-capture",
        (Some(Special::Castling), _) => "castling",
        (Some(Special::EnPassant), _) if !start.targets().is_empty() || moves.len() > 1 => "en-passant",
        (Some(Special::Promotion), _) => "promotion",
        (_, Some(Rule::Die)) => "dice",
        (Some(Special::KingCapture), None) => "king-capture",
        (_, None) if moves.is_empty() => "maximum",
        (_, None) if moves.len() > 1 => "dice",
        _ if (0..moves.len()).any(is_pawn) => "pawns",
        _ => "pieces",
    };
    [vec![likeliest], in_play(start)].concat()
}

pub fn texts(list: &Value) -> Option<Vec<&str>> {
    list.as_array()?.iter().map(|item| item.get("path").unwrap_or(item).as_str()).collect()
}

fn items<T>(listing: &Option<Listing<T>>) -> Option<&[T]> {
    listing.as_ref()?.items()
}

fn of_turns(request: &Request, start: &Position, right: &Answer, given: &Value) -> Vec<Rules> {
    let is_refusal = right.error.is_some() || refusal_code(given).is_some();
    let found = match request {
        Request::PlayTurn { path, .. } | Request::NextMoves { played: path, .. } if is_refusal => {
            Some(vec![of_path(start, path)])
        }
        _ if is_refusal => None,
        Request::EndTurn { dfen } => Some(of_state(dfen, "", right.dfen.as_deref(), given)),
        Request::PlayTurn { dfen, path } => Some(of_state(dfen, path, right.dfen.as_deref(), given)),
        Request::NextMoves { played, .. } => {
            right.moves.as_ref().zip(texts(&given["moves"])).map(|(right, given)| {
                let whole = |moves: &[&str]| {
                    Vec::from_iter(moves.iter().map(|next| format!("{played} {next}").trim().to_owned()))
                };
                vec![of_lists(
                    start,
                    &whole(&Vec::from_iter(right.iter().map(String::as_str))),
                    &Vec::from_iter(whole(&given).iter().map(String::as_str)),
                )]
            })
        }
        Request::TurnPaths { .. } => items(&right.paths)
            .zip(texts(&given["paths"]))
            .map(|(right, given)| vec![of_lists(start, right, &given)]),
        Request::TurnStates { dfen, stop_after, .. } => {
            of_states(start, dfen, stop_after.is_some(), right, given)
        }
        Request::KingCapturePath { .. } => {
            let is_capture = given["path"]
                .as_str()
                .and_then(|path| start.play_turn(&path.parse().ok()?).ok())
                .is_some_and(|turn| turn.captures_king());
            Some(vec![[vec![if is_capture { ORDER } else { "king-capture" }], in_play(start)].concat()])
        }
        _ => of_positions(start, right, given).map(|rules| vec![rules]),
    };
    // Another answer than ours can be had only as a digest, which does not say what differs.
    let has_list = given.as_object().is_some_and(|fields| fields.values().any(Value::is_array));
    let order = Vec::from_iter((has_list && !is_refusal).then_some(ORDER));
    let anything = || [in_play(start), vec!["turn-end", "counters"], order].concat();
    found.filter(|all| !all.is_empty()).unwrap_or_else(|| vec![anything()])
}

fn of_lists(start: &Position, right: &[String], given: &[&str]) -> Rules {
    let (legal, mut listed) = (BTreeSet::from_iter(right.iter().map(String::as_str)), BTreeSet::new());
    let repeated = given.iter().filter(|path| !listed.insert(**path)).min_by_key(|path| path.len()).copied();
    // An illegal move can push legal turns below the most dice, and a missing one lets short turns in.
    let extra = Vec::from_iter(listed.difference(&legal).take(MOST_TURNS).map(|path| of_path(start, path)));
    let missing = || legal.difference(&listed).min_by_key(|path| path.len()).map(|path| of_path(start, path));
    let illegal = extra.iter().find(|rules| rules[0] != "maximum").cloned();
    let found = illegal
        .or_else(missing)
        .or(extra.first().cloned())
        .or_else(|| repeated.map(|path| of_path(start, path)));
    found.unwrap_or_else(|| vec![ORDER, "king-capture"])
}

fn of_states(start: &Position, dfen: &str, stops: bool, right: &Answer, given: &Value) -> Option<Vec<Rules>> {
    let (turns, listed) = (items(&right.turns)?, texts(&given["turns"])?);
    let paths = Vec::from_iter(turns.iter().map(|turn| turn.path.clone()));
    let by_path: HashMap<&str, &Value> = listed.iter().copied().zip(given["turns"].as_array()?).collect();
    let mut all = Vec::new();
    for turn in turns {
        if let Some(state) = by_path
            .get(turn.path.as_str())
            .filter(|state| state["dfen"] != *turn.dfen || state["king_capture"] != turn.king_capture)
        {
            all.extend(of_state(dfen, &turn.path, Some(&turn.dfen), state));
        }
        if all.len() > MOST_TURNS {
            break;
        }
    }
    let is_whole =
        listed.len() == paths.len() && paths.iter().all(|path| by_path.contains_key(path.as_str()));
    let is_counted = right.total.is_none_or(|total| given["total"].as_f64() == Some(total as f64))
        && right.stopped_early.is_none_or(|early| given["stopped_early"] == early);
    if stops && !(is_whole && is_counted) {
        all.push([vec!["budgets", ORDER], in_play(start)].concat());
    } else if !is_whole || (all.is_empty() && is_counted) {
        all.push(of_lists(start, &paths, &listed));
    } else if !is_counted {
        all.push(vec!["budgets"]);
    }
    Some(all)
}

/// For the position after a turn.
fn of_state(start: &str, path: &str, right: Option<&str>, state: &Value) -> Vec<Rules> {
    let (Some(right), Some(given), Ok(position)) = (right, state["dfen"].as_str(), start.parse::<Position>())
    else {
        return Vec::new();
    };
    let is_wrong =
        |field: Field| field.of(given, start).is_some_and(|given| Some(given) != field.of(right, start));
    if is_wrong(Field::Board) {
        let rules = of_path(&position, path);
        // The dice say which moves are played, and not what they do.
        let is_of_a_move = |rule: &&str| !["dice", "maximum"].contains(rule);
        return vec![rules.into_iter().filter(is_of_a_move).collect()];
    }
    if is_wrong(Field::Side) {
        return vec![vec!["turn-end", "king-capture"]];
    }
    let ends_the_turn = Field::Side.of(right, start) != Field::Side.of(start, start);
    let fields: [(Field, &[&str]); 6] = [
        (Field::Rights, &["castling"]),
        (Field::NewTargets, &["en-passant", "turn-end"]),
        (
            Field::OldTargets,
            if ends_the_turn {
                &["turn-end", "en-passant"]
            } else {
                &["en-passant", "turn-end", "king-capture"]
            },
        ),
        (Field::Clock, &["counters"]),
        (Field::FullMove, &["counters"]),
        (Field::Dice, &["turn-end"]),
    ];
    // A later move of the turn can hide that the board was wrong after an earlier one.
    let on_the_way = if path.contains(' ') { in_play(&position) } else { Vec::new() };
    let on_the_way = Vec::from_iter(
        on_the_way
            .into_iter()
            .filter(|rule| Special::common_to(&position, [path]).is_some() && MOVES[2..5].contains(rule)),
    );
    let all = Vec::from_iter(
        fields
            .into_iter()
            .filter(|(field, _)| is_wrong(*field))
            .map(|(_, rules)| [rules, &on_the_way].concat()),
    );
    if all.is_empty() { vec![vec![if given == right { "king-capture" } else { NOTATION }]] } else { all }
}

fn of_positions(start: &Position, right: &Answer, given: &Value) -> Option<Rules> {
    if right.king_capture != given["king_capture"].as_bool() {
        return Some([vec!["king-capture"], in_play(start)].concat());
    }
    let (right, given) = (items(&right.positions)?, texts(&given["positions"])?);
    let fields = |count: usize, positions: &mut dyn Iterator<Item = &str>| {
        BTreeSet::from_iter(
            positions.map(|position| Vec::from_iter(position.split(' ').take(count)).join(" ")),
        )
    };
    let differ = |count| {
        fields(count, &mut right.iter().map(String::as_str)) != fields(count, &mut given.iter().copied())
    };
    if differ(1) {
        let boards = fields(1, &mut given.iter().copied());
        let is_missing = |path: &Path| {
            start.play_turn(path).is_ok_and(|turn| {
                !boards.contains(turn.position().to_string().split(' ').next().unwrap_or_default())
            })
        };
        let missing = start.turn_paths().into_iter().take(MOST_TURNS).find(is_missing);
        return Some(missing.map_or_else(|| in_play(start), |path| of_path(start, &path.to_string())));
    }
    Some(if differ(2) {
        vec!["turn-end"]
    } else if differ(3) {
        [vec!["castling"], in_play(start)].concat()
    } else {
        vec!["dice"]
    })
}
