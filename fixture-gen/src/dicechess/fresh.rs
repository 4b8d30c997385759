//! The requests of a campaign.

use dicechess_protocol::Request;
use rand::RngExt;

use crate::dicechess::questions::Question;
use crate::dicechess::setup::{FACES, Setup};
use crate::dicechess::themes::Theme;
use crate::dicechess::written;
use crate::{Random, pick, random};

/// Most rules show in the turns, so those questions get extra tickets.
const FAVOURITES: &[Question] = &[Question::TurnPaths, Question::TurnStates, Question::Budgeted];

/// The request of this number. It depends on nothing else, so any one can be made again alone.
pub fn request(seed: u64, number: u64) -> Request {
    let mut random = random(seed, number);
    let question = if random.random_ratio(1, 3) {
        pick(&mut random, FAVOURITES)
    } else {
        pick(&mut random, Question::ALL)
    };
    // Many cheap cases find more than a few costly ones, but a search needs room.
    let searches =
        matches!(question, Question::Chance | Question::BudgetedChance | Question::Search | Question::Perft);
    let most_units = pick(&mut random, &[1_000, 1_000, 3_000, 10_000]) * if searches { 8 } else { 1 };
    loop {
        let setup = if random.random_ratio(1, 5) {
            near_a_written_position(&mut random)
        } else {
            pick(&mut random, &Theme::ALL).position(&mut random)
        };
        if let Some((request, _)) = question.ask(&setup, most_units, &mut random) {
            return request;
        }
    }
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
