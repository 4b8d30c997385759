//! What each construction claims of the published suite, and of the requests that it gives campaigns.

use std::collections::{BTreeSet, HashSet};

use dicechess_faulty::Probe;
use dicechess_fixture_gen::geometry::route;
use dicechess_fixture_gen::setup::{FACES, Setup, square_name};
use dicechess_fixture_gen::{capacity, code_paths, fresh, twins, width};
use dicechess_game::DiceChess;
use dicechess_protocol::Case;
use dicechess_protocol::{Engine, Op, Request};
use oracle_fixture_gen::witness::SEPARATING;
use oracle_fixture_gen::{draft, random};
use oracle_harness::Suite;
use oracle_harness::certify::agreed_answer;
use oracle_wire::suite::{FOLLOWS, QUICK};
use rayon::prelude::*;

use crate::dicechess::published::SUITE;

fn tagged(tag: &'static str) -> impl Iterator<Item = &'static Case> {
    SUITE.cases.iter().filter(move |case| case.has_tag(tag))
}

fn pairs() -> impl Iterator<Item = &'static [Case]> {
    SUITE.cases.windows(2).filter(|pair| pair[1].has_tag(FOLLOWS) && !pair[1].has_tag(SEPARATING))
}

/// The keys and DFEN fields in which two requests differ.
fn differences(one: &Request, other: &Request) -> Vec<String> {
    const FIELDS: [&str; 7] = ["board", "side", "rights", "targets", "clock", "move number", "dice"];
    let parts = |request: &Request| {
        let mut json = request.to_json();
        json["dfen"].take();
        for (name, field) in FIELDS.into_iter().zip(request.dfen().unwrap_or_default().split(' ')) {
            json[name] = if name == "dice" { field.to_uppercase() } else { field.to_owned() }.into();
        }
        json
    };
    let (one, other) = (parts(one), parts(other));
    let keys: BTreeSet<&String> =
        [&one, &other].into_iter().flat_map(|json| json.as_object().unwrap().keys()).collect();
    keys.into_iter().filter(|key| one[*key] != other[*key]).cloned().collect()
}

#[test]
fn twins_stand_together_and_differ_in_one_thing_and_in_their_answers() {
    assert_eq!(tagged(twins::TAG).count(), 2 * pairs().count());
    let mut met = HashSet::new();
    for pair in pairs() {
        let (first, second) = (&pair[0], &pair[1]);
        assert!(first.has_tag(twins::TAG) && !first.has_tag(FOLLOWS) && first.topic == second.topic);
        assert!(
            first.has_tag(QUICK) == second.has_tag(QUICK) && first.expect != second.expect,
            "{}",
            second.id
        );
        let [thing] = &differences(&first.request, &second.request)[..] else { panic!("{}", second.id) };
        met.insert((first.request.op(), thing.clone()));
    }
    use Op::*;
    let walks = [TurnPaths, TurnStates, Successors, NextMoves, PlayTurn, KingCapturePath, Perft, Search];
    let wanted: [(&[Op], &[&str]); 9] = [
        (&walks, &["board", "side", "rights", "targets", "dice"]),
        (&[Parse, EndTurn, TurnStates, PlayTurn], &["clock", "move number"]),
        (&[Chance], &["board", "side", "rights", "targets", "perspective", "depth", "budget"]),
        (&[KingCaptureRolls], &["board", "rights", "targets", "defender", "budget"]),
        (&[Search], &["depth", "candidates", "budget"]),
        (&[TurnStates], &["stop_after", "budget"]),
        (&[AttackerTypes], &["board", "square", "attacker"]),
        (&[Features], &["board", "color"]),
        (&[SharedBudget], &["queries", "budget"]),
    ];
    for (ops, things) in wanted {
        for pair in ops.iter().flat_map(|op| things.iter().map(|thing| (*op, (*thing).to_owned()))) {
            assert!(met.contains(&pair), "{pair:?}");
        }
    }
}

#[test]
fn a_pair_is_appended_whole_or_not_at_all() {
    let pair = pairs().next().unwrap();
    let appended = |cases: &[Case]| {
        draft::appended::<DiceChess>(&Suite::<DiceChess> { cases: cases.to_vec(), seed: None }, pair.to_vec())
            .len()
    };
    assert_eq!([appended(&[]), appended(&pair[..1]), appended(&pair[1..])], [2, 1, 1]);
}

#[test]
fn every_piece_of_each_colour_makes_every_move_and_every_capture() {
    let mut met = HashSet::new();
    for case in tagged("geometry").filter(|case| case.request.op() == Op::TurnStates) {
        let setup = Setup::parse(case.request.dfen().unwrap()).unwrap();
        let white = if setup.black_to_move { setup.with_colors_swapped() } else { setup.clone() };
        let [piece] = white.dice[..] else { continue };
        let paths = Engine::Optimized
            .answer(&Request::TurnPaths { dfen: white.to_string(), budget: None })
            .paths
            .unwrap();
        for path in paths.items().unwrap() {
            let to = (0..64).find(|to| square_name(*to) == path[2..4]).unwrap();
            met.insert((setup.black_to_move, piece, path[..4].to_owned(), white.board[to].is_some()));
        }
    }
    for (from, to) in (0..64).flat_map(|from| (0..64).map(move |to| (from, to))) {
        for (piece, captures) in FACES.iter().flat_map(|piece| [(*piece, false), (*piece, true)]) {
            let uci = square_name(from) + &square_name(to);
            let is_met =
                [false, true].iter().all(|side| met.contains(&(*side, piece, uci.clone(), captures)));
            assert!(is_met || route(piece, from, to, captures).is_none(), "{} {uci}", char::from(piece));
        }
    }
}

#[test]
fn every_piece_of_each_colour_attacks_every_square() {
    let mut masks = std::collections::HashMap::<_, u64>::new();
    for case in &SUITE.cases {
        if let Request::AttackerTypes { square, attacker, .. } = &case.request {
            *masks.entry((square, attacker)).or_default() |= case.expect.to_json()["mask"].as_u64().unwrap();
        }
    }
    // No pawn attacks its own back rank.
    let count = |mask| masks.values().filter(|met| **met == mask).count();
    assert_eq!([count(0b11_1111), count(0b11_1110)], [112, 16]);
}

#[test]
fn lists_and_numbers_go_past_each_usual_size() {
    let counts: Vec<u64> =
        tagged(capacity::TAG).filter_map(|case| Some(case.expect.paths.as_ref()?.count())).collect();
    for limit in [16, 32, 256, 4096, 65_536] {
        assert!(counts.iter().any(|count| (limit + 1..2 * limit).contains(count)), "{limit}");
    }
    for (key, bits) in ["budget", "stop_after", "candidates"]
        .into_iter()
        .flat_map(|key| [15, 16, 24, 31, 32].map(|bits| (key, bits)))
    {
        assert!(
            tagged(width::TAG).any(|case| case.request.to_json()[key] == (1_u64 << bits) + 1),
            "{key} {bits}"
        );
    }
    for key in ["used", "nodes", "material"] {
        assert!(tagged(width::TAG).any(|case| case.expect.to_json()[key].as_i64() > Some(1 << 16)), "{key}");
    }
}

#[test]
fn castling_en_passant_and_promotion_decide_an_answer_in_each_code_path() {
    use Op::*;
    let flat = [TurnPaths, TurnStates, Successors, NextMoves, PlayTurn, KingCapturePath, KingCaptureRolls]
        .map(|op| (op, 0, 0));
    let deep = [
        (Perft, 1, 1),
        (Perft, 2, 2),
        (Perft, 2, 1),
        (Chance, 1, 1),
        (Chance, 2, 2),
        (Chance, 2, 1),
        (Search, 1, 1),
        (Search, 2, 2),
        (Search, 2, 1),
        (Search, 3, 3),
        (Search, 3, 2),
        (Search, 3, 1),
    ];
    let unproved = |&(op, depth, level): &(Op, u64, u64)| {
        let decides = |rule: &str, side: &str| {
            let asked = tagged(code_paths::TAG)
                .chain(tagged("regression"))
                .filter(|case| case.has_tag(side))
                .map(|case| &case.request);
            asked
                .filter(|request| {
                    request.op() == op
                        && request.budget().is_none()
                        && request.to_json()["depth"].as_u64().unwrap_or(0) == depth
                })
                .any(|request| {
                    let mut probes = code_paths::probes(request, level);
                    probes.retain(
                        |probe| matches!(probe, Probe::Omit(class) if class.to_string().contains(rule)),
                    );
                    !code_paths::proved(request, level, probes).is_empty()
                })
        };
        let rules = ["castling", "en passant", "promotes"].into_iter();
        rules
            .filter(|rule| !decides(rule, "white") || !decides(rule, "black"))
            .map(|rule| (op, depth, level, rule))
            .collect::<Vec<_>>()
    };
    // A rook that is free to castle makes two levels of rolls cost more than a case may.
    let too_costly = [(Chance, 2, 2), (Chance, 2, 1), (Search, 3, 3), (Search, 3, 2), (Search, 3, 1)];
    assert_eq!(
        flat.par_iter().chain(&deep).flat_map_iter(unproved).collect::<Vec<_>>(),
        too_costly.map(|(op, depth, level)| (op, depth, level, "castling"))
    );
}

#[test]
fn what_campaigns_draw_can_be_certified() {
    for stream in 0..150 {
        let (random, request) = (&mut random(5, stream), fresh::request(5, stream));
        let twin = twins::twin_of(&request, random);
        assert!(twin.iter().all(|twin| differences(&request, twin).len() == 1), "{request:?} {twin:?}");
        for drawn in twin.into_iter().chain([capacity::any_request(random), width::any_request(random)]) {
            agreed_answer::<DiceChess>(&drawn).unwrap();
        }
    }
}
