//! The cases of a campaign.

use std::iter::repeat_with;
use std::sync::LazyLock;

use dicechess_faulty::Fault;
use dicechess_optimized::Move;
use dicechess_protocol::Request;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::setup::{FACES, Setup};
use crate::themes::Theme;
use crate::tickets::{Positions, TICKETS, Ticket};
use crate::{capacity, motifs, twins, width, written};
use oracle_fixture_gen::{Random, pick, random};

/// A case that is not found in so many draws is left out.
const MOST_DRAWS: usize = 5_000;
/// So many positions are tried for one question and cap, since most cost more than a low cap.
const POSITIONS_TRIED: usize = 50;

/// The first request of the case with this number, in a campaign that is not aimed.
pub fn request(seed: u64, number: u64) -> Request {
    case(seed, number, &|_| true, &|_| true).swap_remove(0)
}

/// A request that is `wanted`, and now and then its twin; nothing if none turns up. `has_op` only saves draws.
pub fn case(
    seed: u64,
    number: u64,
    has_op: &dyn Fn(&str) -> bool,
    wanted: &dyn Fn(&Request) -> bool,
) -> Vec<Request> {
    let mut random = random(seed, number);
    let Some(first) = (0..MOST_DRAWS).find_map(|_| any_request(&mut random, has_op).filter(wanted)) else {
        return Vec::new();
    };
    let twin = random.random_ratio(1, 4).then(|| twins::twin_of(&first, &mut random)).flatten();
    // One changed thing, such as a die or the depth, can multiply the work.
    let cap = || 200 + 2 * first.units(crate::MOST_UNITS).unwrap_or(0);
    let twin = twin.filter(|twin| twin.units(cap()).is_some() && wanted(twin));
    [first].into_iter().chain(twin).collect()
}

fn any_request(random: &mut Random, has_op: &dyn Fn(&str) -> bool) -> Option<Request> {
    match random.random_range(0..1000) {
        0..2 => return Some(capacity::any_request(random)),
        2..12 => return Some(width::any_request(random)),
        _ => {}
    }
    let ticket = TICKETS.choose_weighted(random, |Ticket(_, weight, ..)| *weight).ok()?;
    let &Ticket(question, _, cap, _) = ticket;
    if question.op().is_some_and(|op| !has_op(op.name())) {
        return None;
    }
    (0..POSITIONS_TRIED).find_map(|_| Some(question.ask(&position(ticket, random), cap, random)?.0))
}

fn position(&Ticket(question, _, cap, positions): &Ticket, random: &mut Random) -> Setup {
    static EXAMPLES: LazyLock<Vec<Request>> =
        LazyLock::new(|| Fault::ALL.iter().map(|fault| fault.example()).collect());
    match positions {
        Positions::Around(theme) => theme.position(random),
        Positions::Castles => {
            repeat_with(|| Theme::Castling.position(random)).find(can_castle).expect("it never ends")
        }
        Positions::Motif => either_side(motifs::any(random), random),
        Positions::Example => {
            let of_op = EXAMPLES.iter().filter(|example| Some(example.op()) == question.op());
            let example = of_op.choose(random).and_then(Request::dfen).and_then(Setup::parse);
            near(example.unwrap_or_default(), 1, random)
        }
        Positions::Near(fault) => {
            near(fault.example().dfen().and_then(Setup::parse).unwrap_or_default(), 1, random)
        }
        Positions::Any if random.random_ratio(1, 5) => near(written::any_position(random), 3, random),
        Positions::Any => {
            // Playing a game takes longer than a cheap request does.
            let is_affordable = |theme: &Theme| *theme != Theme::Play || cap >= 1_000;
            repeat_with(|| pick(random, &Theme::ALL))
                .find(is_affordable)
                .expect("it never ends")
                .position(random)
        }
    }
}

fn can_castle(setup: &Setup) -> bool {
    let castles = |one: &Move| {
        one.from().file().abs_diff(one.to().file()) == 2
            && setup.board[one.from().index()].is_some_and(|piece| b"Kk".contains(&piece))
    };
    setup.dice.contains(&b'R') && setup.position().begin_turn().next_moves().iter().any(castles)
}

/// Written positions sit on the rules' rarest corners, and so do their neighbours.
fn near(mut setup: Setup, most_added: usize, random: &mut Random) -> Setup {
    for _ in 0..random.random_range(0..=most_added) {
        setup.board[random.random_range(0..64)].get_or_insert(pick(random, b"PPNBRQKppnbrqk"));
    }
    if setup.dice.len() < 3 && random.random_ratio(1, 3) {
        setup.dice.push(pick(random, FACES));
    }
    if random.random() {
        setup = setup.with_files_mirrored().unwrap_or(setup);
    }
    either_side(setup, random)
}

fn either_side(setup: Setup, random: &mut Random) -> Setup {
    if random.random() { setup.with_colors_swapped() } else { setup }
}
