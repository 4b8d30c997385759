//! The cases of a campaign.

use dicechess_protocol::Request;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::dicechess::questions::Question;
use crate::dicechess::setup::{FACES, Setup};
use crate::dicechess::themes::Theme;
use crate::dicechess::{capacity, twins, width, written};
use crate::{Random, pick, random};

/// A case that is not found in so many draws is left out.
const MOST_DRAWS: usize = 5_000;
/// So many positions are tried for one question and cap, since most cost more than a low cap.
const POSITIONS_TRIED: usize = 50;

/// A question, how often it is asked, and the units that it may cost.
struct Ticket(Question, u32, u64);

/// Per second, cheap requests find far more faults than costly ones, so the costly are rare. A fault of the search
/// needs room, and gets it in the last rows.
const TICKETS: &[Ticket] = &[
    Ticket(Question::Respelled, 400, 0),
    Ticket(Question::Misspelled, 600, 100),
    Ticket(Question::PackFlags, 400, 0),
    Ticket(Question::EndTurn, 400, 0),
    Ticket(Question::RollClasses, 400, 0),
    Ticket(Question::AttackerTypes, 500, 0),
    Ticket(Question::Features, 500, 0),
    Ticket(Question::TurnPaths, 1000, 150),
    Ticket(Question::TurnStates, 800, 100),
    Ticket(Question::Successors, 300, 100),
    Ticket(Question::StopAfter, 200, 100),
    Ticket(Question::NextMoves, 300, 100),
    Ticket(Question::PlayTurn, 500, 150),
    Ticket(Question::NearMiss, 400, 150),
    Ticket(Question::CapturePath, 400, 150),
    Ticket(Question::Budgeted, 700, 200),
    Ticket(Question::SharedBudget, 250, 200),
    Ticket(Question::TurnPaths, 150, 1_000),
    Ticket(Question::TurnStates, 80, 1_000),
    Ticket(Question::PlayTurn, 40, 1_000),
    Ticket(Question::Budgeted, 100, 2_000),
    Ticket(Question::CaptureRolls, 150, 1_500),
    Ticket(Question::TurnPaths, 10, 10_000),
    Ticket(Question::TurnStates, 3, 10_000),
    Ticket(Question::CaptureRolls, 20, 10_000),
    Ticket(Question::Search, 200, 300),
    Ticket(Question::Perft, 80, 2_000),
    Ticket(Question::Chance, 60, 2_000),
    Ticket(Question::BudgetedChance, 50, 2_000),
    Ticket(Question::Search, 40, 8_000),
    Ticket(Question::Perft, 10, 20_000),
    Ticket(Question::Chance, 12, 20_000),
    Ticket(Question::Search, 4, 80_000),
    Ticket(Question::Chance, 3, 80_000),
];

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
    let cap = || 200 + 2 * first.units(crate::dicechess::MOST_UNITS).unwrap_or(0);
    let twin = twin.filter(|twin| twin.units(cap()).is_some() && wanted(twin));
    [first].into_iter().chain(twin).collect()
}

fn any_request(random: &mut Random, has_op: &dyn Fn(&str) -> bool) -> Option<Request> {
    match random.random_range(0..1000) {
        0..3 => return Some(capacity::any_request(random)),
        3..15 => return Some(width::any_request(random)),
        _ => {}
    }
    let Ticket(question, _, cap) = TICKETS.choose_weighted(random, |Ticket(_, weight, _)| *weight).ok()?;
    if question.op().is_some_and(|op| !has_op(op.name())) {
        return None;
    }
    (0..POSITIONS_TRIED).find_map(|_| Some(question.ask(&any_position(random, *cap), *cap, random)?.0))
}

fn any_position(random: &mut Random, cap: u64) -> Setup {
    if random.random_ratio(1, 5) {
        return near_a_written_position(random);
    }
    // Playing a game takes longer than a cheap request does.
    let is_affordable = |theme: &Theme| *theme != Theme::Play || cap >= 1_000;
    std::iter::repeat_with(|| pick(random, &Theme::ALL))
        .find(is_affordable)
        .expect("it never ends")
        .position(random)
}

/// The written positions sit on the rules' rarest corners, and so do their neighbours.
fn near_a_written_position(random: &mut Random) -> Setup {
    let mut setup = written::any_position(random);
    for _ in 0..random.random_range(0..=3) {
        setup.board[random.random_range(0..64)].get_or_insert(pick(random, b"PPNBRQKppnbrqk"));
    }
    if setup.dice.len() < 3 && random.random_ratio(1, 3) {
        setup.dice.push(pick(random, FACES));
    }
    if random.random() {
        setup = setup.with_files_mirrored().unwrap_or(setup);
    }
    if random.random() { setup.with_colors_swapped() } else { setup }
}
