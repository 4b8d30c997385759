//! The topics that each close one kind of fault by construction, and what their cases cover.

use dicechess_protocol::{Op, Request};

use crate::asking::paths;
use crate::case::Case;
use crate::setup::Setup;
use crate::{capacity, code_paths, extremes, geometry, shortcuts, twins, width};

pub struct Construction {
    pub topic: &'static str,
    pub tag: &'static str,
    /// Of this topic and seed.
    pub drafts: fn(&str, u64) -> Vec<Case>,
    /// How many of its cases the quick tier takes for what they cover.
    pub quick_share: usize,
}

pub const ALL: [Construction; 7] = [
    Construction {
        topic: "seeded-shortcuts",
        tag: shortcuts::TAG,
        drafts: shortcuts::drafts,
        quick_share: 9,
    },
    Construction { topic: "seeded-extremes", tag: extremes::TAG, drafts: extremes::drafts, quick_share: 80 },
    Construction { topic: "seeded-twins", tag: twins::TAG, drafts: twins::drafts, quick_share: 200 },
    Construction { topic: "seeded-capacity", tag: capacity::TAG, drafts: capacity::drafts, quick_share: 85 },
    Construction { topic: "seeded-width", tag: width::TAG, drafts: width::drafts, quick_share: 60 },
    Construction { topic: "seeded-geometry", tag: geometry::TAG, drafts: geometry::drafts, quick_share: 205 },
    Construction {
        topic: "seeded-code-paths",
        tag: code_paths::TAG,
        drafts: code_paths::drafts,
        quick_share: 185,
    },
];

/// What a case covers, each thing with a weight. Coarse things weigh more, so that they are covered first.
pub fn covered(case: &Case) -> Vec<(String, u32)> {
    let (request, why) = (&case.request, &case.why);
    let (json, is_black) = (request.to_json(), case.has_tag("black"));
    let op = request.op();
    let path = format!("{op} {} {}", json["depth"], request.budget().is_some());
    let mut things = vec![
        (why.clone(), 60),
        (format!("{why} {op}"), 30),
        (format!("{why} {path} {is_black}"), 3),
        (format!("{path} {is_black}"), 60),
    ];
    let setup = request.dfen().and_then(Setup::parse);
    if case.has_tag(width::TAG) {
        // The low bits of a number past 2^32 are small at every narrower width too.
        let number = |key: &str| json[key].as_u64();
        let counter = request
            .dfen()
            .and_then(|dfen| dfen.split(' ').skip(4).filter_map(|field| field.parse().ok()).max());
        let key = ["budget", "stop_after", "candidates"].into_iter().find(|key| number(key).is_some());
        let value: u64 = key.and_then(number).or(counter).unwrap_or(0);
        if value == (1 << 32) + 1 || (key.is_none() && value == (1 << 31) - 1) {
            things.push((format!("{op} {key:?} {value} {}", setup.is_some()), 300));
        }
    } else if case.has_tag(extremes::TAG) {
        things.push((
            format!("{why} {is_black} {}", request.dfen().is_some_and(|dfen| dfen.contains(" 127 "))),
            20,
        ));
    } else if case.has_tag(twins::TAG) {
        things.push((
            format!(
                "{why} {}",
                matches!(op, Op::TurnPaths | Op::Successors | Op::TurnStates)
                    .then_some(op.name())
                    .unwrap_or_default()
            ),
            30,
        ));
    } else if case.has_tag(code_paths::TAG) {
        for level in json["depth"].as_u64().map_or(0..=0, |depth| 1..=depth) {
            let probes = code_paths::probes(request, level);
            // Proving costs an answer for each probe, so a costly case counts for what it meets.
            let (probes, weight) = if request.units(1_000).is_some() {
                (code_paths::proved(request, level, probes), 12)
            } else {
                (probes, 6)
            };
            things.extend(probes.iter().flat_map(|probe| {
                [
                    (format!("{path} {level} {probe:?}"), weight),
                    (format!("{path} {level} {probe:?} {is_black}"), 2),
                ]
            }));
        }
    } else if let Some(setup) = setup.filter(|_| case.has_tag(geometry::TAG)) {
        things.extend(places(request, &setup, why));
    }
    things
}

fn places(request: &Request, setup: &Setup, why: &str) -> Vec<(String, u32)> {
    let (op, side) = (request.op(), setup.black_to_move);
    let mut things: Vec<_> =
        setup.live_targets().map(|target| (format!("target {target} {why}"), 25)).collect();
    match request {
        Request::AttackerTypes { square, .. } => things.push((format!("attacked {square}"), 12)),
        Request::TurnStates { .. } if setup.dice.len() == 1 => {
            let (piece, has_rights) = (setup.dice[0], setup.rights.contains(&true));
            for path in paths(setup) {
                let square = usize::from(path.as_bytes()[2] - b'a' + 8 * (path.as_bytes()[3] - b'1'));
                let (from, to, victim) = (&path[..2], &path[2..], setup.board[square]);
                let captures = victim.is_some();
                things.push((format!("{piece} {side} {from}"), 4));
                things.push((format!("{piece} {side} to {to} {captures}"), 2));
                things.push((
                    format!("{piece} {path} {}", piece == b'P' && captures),
                    if b"PNK".contains(&piece) { 3 } else { 1 },
                ));
                if has_rights && victim.is_some_and(|victim| b"Rr".contains(&victim)) {
                    things.push((format!("corner {piece} {side} {to}"), 30));
                }
            }
        }
        _ => {
            let pieces = (0..64).filter_map(|square| Some((square, setup.board[square]?)));
            things.extend(
                pieces
                    .filter(|_| setup.piece_count() <= 32)
                    .map(|(square, piece)| (format!("{op} {piece} {square}"), u32::from(op == Op::Features))),
            );
        }
    }
    things
}
