//! Searches and counts, and sequences of them, that are drawn for one hazard of a fast engine. All are on ordinary
//! positions, and none has a budget.

mod boards;

use dicechess_optimized::Roll;
use dicechess_protocol::{Color, Op, Request};
use oracle_fixture_gen::{Hazard, Random, pick};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::asking::{answer, with};
use crate::ordinary::has_odd_board;
use crate::setup::Setup;
use crate::symmetry::Symmetry;
use crate::twins;
use boards::Field;

/// So many positions are tried for one that is affordable, or for twins whose answers differ.
const MOST_TRIES: usize = 40;
/// About the least that two levels of rolls cost.
const LEAST_DEEP: u64 = 100_000;

/// Requests to send back to back, none of which costs more than `cap` units. There may be none.
pub fn draw(hazard: Hazard, cap: u64, random: &mut Random) -> Vec<Request> {
    let style = random.random_range(0..6);
    let attempt = |random: &mut Random| match (hazard, style) {
        (Hazard::Bounds, 0) => Some(vec![searched(&boards::at_the_clamp(random), cap, random)?]),
        (Hazard::Bounds, 1..3) => game(&boards::few(random), false, cap, random),
        (Hazard::Bounds, _) => Some(vec![searched(&boards::few(random), cap, random)?]),
        (Hazard::StaleTable, 0) => game(&boards::any(random), true, cap, random),
        (Hazard::StaleTable, 1..3) => with_a_field_or_without(cap, random),
        (Hazard::StaleTable, _) => {
            let one = asked(&boards::any(random), cap, random)?;
            unlike(twins::varied(&one, random)?, one, cap, random)
        }
        (Hazard::Symmetry, 0) => Some(vec![asked(&boards::symmetric(random), cap, random)?]),
        (Hazard::Symmetry, _) => with_an_image(cap, random),
        (Hazard::LossyKey, _) => Some(vec![asked(&boards::transposing(random), cap, random)?]),
        (Hazard::SearchShortcut, _) => Some(vec![searched(&boards::motif_ahead(random), cap, random)?]),
        (Hazard::LargeTree, _) => Some(vec![asked(&boards::crowded(random), cap, random)?]),
    };
    let mut requests: Vec<Request> = Vec::new();
    // Few positions can be searched so deep, so those are looked for first.
    let wants_depth = cap >= LEAST_DEEP && hazard != Hazard::LargeTree && random.random_ratio(2, 3);
    let tries = (0..MOST_TRIES * (1 + usize::from(wants_depth))).rev();
    let mut found =
        tries.filter_map(|left| attempt(random).filter(|all| left < MOST_TRIES || all.iter().any(is_deep)));
    for request in found.next().unwrap_or_default() {
        if !requests.contains(&request) {
            requests.push(request);
        }
    }
    let is_swapped = random.random();
    let image = |request: &Request| Symmetry::SwapColors.request(request).expect("any position has one");
    // The other colour has another order, and so other candidates.
    if is_swapped {
        requests.iter().map(image).filter(|image| is_fit(image, cap)).collect()
    } else {
        requests
    }
}

/// Whether it has two levels of rolls.
fn is_deep(request: &Request) -> bool {
    let is_rolled = request.dfen().and_then(Setup::parse).is_some_and(|setup| !setup.dice.is_empty());
    request.to_json()["depth"].as_u64() >= Some(2 + u64::from(is_rolled))
}

fn is_fit(request: &Request, cap: u64) -> bool {
    request.budget().is_none() && !has_odd_board(request) && request.units(cap).is_some()
}

/// The deepest that the cap allows.
fn deepest(shallow: Request, most: u64, cap: u64) -> Option<Request> {
    let least = shallow.to_json()["depth"].as_u64()?;
    (least..=most)
        .map(|depth| with(&shallow, "depth", depth))
        .take_while(|request| is_fit(request, cap))
        .last()
}

fn chance(setup: &Setup, random: &mut Random) -> Request {
    let dfen = Setup { dice: Vec::new(), ..setup.clone() }.to_string();
    Request::Chance { dfen, perspective: pick(random, &[Color::White, Color::Black]), depth: 1, budget: None }
}

/// A root that has a choice to make, and looks past its own turn.
fn root(setup: &Setup, cap: u64, random: &mut Random) -> Option<Request> {
    let position = setup.position();
    let has_a_choice = position.king_capture_path().is_none() && position.count_turns() > 1;
    let candidates = pick(random, &[None, None, None, None, Some(2), Some(3), Some(5)]);
    has_a_choice.then(|| {
        deepest(Request::Search { dfen: setup.to_string(), depth: 2, candidates, budget: None }, 3, cap)
    })?
}

fn searched(setup: &Setup, cap: u64, random: &mut Random) -> Option<Request> {
    if random.random_ratio(1, 3) { deepest(chance(setup, random), 2, cap) } else { root(setup, cap, random) }
}

/// A search, or a count.
fn asked(setup: &Setup, cap: u64, random: &mut Random) -> Option<Request> {
    if !random.random_ratio(1, 3) {
        return searched(setup, cap, random);
    }
    let dice = if random.random_ratio(1, 4) { Vec::new() } else { setup.dice.clone() };
    let depth = 1 + u64::from(!dice.is_empty());
    deepest(Request::Perft { dfen: Setup { dice, ..setup.clone() }.to_string(), depth }, 4, cap)
}

/// A root, and then the value of some turns from it, on which it has left bounds in a table. Or the game goes on.
fn game(start: &Setup, goes_on: bool, cap: u64, random: &mut Random) -> Option<Vec<Request>> {
    let mut requests = vec![root(start, cap, random)?];
    let depth = requests[0].to_json()["depth"].as_u64()? - 1;
    let mut now = start.position();
    for _ in 0..2 {
        let paths = now.turn_paths();
        let path = if paths.is_empty() { Default::default() } else { pick(random, &paths) };
        let Some(after) = now.play_turn(&path).ok()?.next_position() else { break };
        let value = with(&chance(&Setup::from(&after), random), "depth", depth);
        requests.extend(Some(value).filter(|value| is_fit(value, cap)));
        if goes_on {
            now = after.with_dice(pick(random, &Roll::ALL[..]).dice());
            requests.extend(root(&Setup::from(&now), cap, random));
        }
    }
    if random.random_ratio(1, 4) {
        requests.reverse();
    }
    Some(requests)
}

/// Both, in either order, if their answers differ.
fn unlike(one: Request, other: Request, cap: u64, random: &mut Random) -> Option<Vec<Request>> {
    let mut pair = vec![one, other];
    pair.shuffle(random);
    let is_searched = |request: &Request| is_fit(request, cap) && answer(request).error.is_none();
    (pair.iter().all(is_searched) && answer(&pair[0]) != answer(&pair[1])).then_some(pair)
}

/// A question about a position whose target or right matters to it.
fn about_a_field(cap: u64, random: &mut Random) -> Option<(Setup, Request)> {
    let field = pick(random, &[Field::Target, Field::Target, Field::Right]);
    let mut setup = boards::hanging_on(field, random)?;
    if field == Field::Right && random.random_ratio(1, 3) {
        setup = boards::before(setup, random);
    }
    let request = match random.random_range(0..6) {
        0 => Request::KingCaptureRolls { dfen: setup.to_string(), defender: Color::Black, budget: None },
        1..3 => deepest(chance(&setup, random), 2, cap)?,
        _ => asked(&setup, cap, random)?,
    };
    Some((Setup::parse(request.dfen()?)?, request))
}

fn with_a_field_or_without(cap: u64, random: &mut Random) -> Option<Vec<Request>> {
    let (mut setup, one) = about_a_field(cap, random)?;
    if setup.targets.pop().is_none() {
        setup.rights[random.random_range(0..2)] = false;
    }
    unlike(with(&one, "dfen", setup.to_string()), one, cap, random)
}

/// A position and its image, with one thing left as it was.
fn with_an_image(cap: u64, random: &mut Random) -> Option<Vec<Request>> {
    let (was, one) = if random.random() {
        about_a_field(cap, random)?
    } else {
        let one = asked(&boards::any(random), cap, random)?;
        (Setup::parse(one.dfen()?)?, one)
    };
    let moved = |mask: usize| Setup {
        board: std::array::from_fn(|square| was.board[square ^ mask]),
        rights: [false; 4],
        targets: Vec::new(),
        ..was.clone()
    };
    let swapped = was.with_colors_swapped();
    let image = match random.random_range(0..9) {
        8 => Setup {
            board: moved(56).with_colors_swapped().board,
            black_to_move: swapped.black_to_move,
            ..moved(0)
        },
        0..2 => Setup { targets: was.targets.clone(), ..moved(7) },
        2 => Setup { targets: was.targets.iter().map(|target| target ^ 7).collect(), ..moved(7) },
        3 => moved(pick(random, &[56, 63])),
        4 => Setup { rights: was.rights, ..swapped },
        5 => Setup { black_to_move: was.black_to_move, targets: Vec::new(), ..swapped },
        6 if one.op() != Op::Perft => swapped,
        _ => Setup { targets: Vec::new(), ..swapped },
    };
    unlike(with(&one, "dfen", image.to_string()), one, cap, random)
}
