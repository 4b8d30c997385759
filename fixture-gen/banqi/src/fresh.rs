//! The cases of a campaign.

use banqi_protocol::{Evaluation, Op, Preset, Request};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::games::{self, Style};
use super::question::Question;
use super::setup::Setup;
use super::{MOST_POSITIONS, boards, spelling, twins};
use oracle_fixture_gen::{Random, pick, random};

/// A case that is not found in so many draws is left out.
const MOST_DRAWS: usize = 5_000;

const WEIGHTS: [(Op, u32); 9] = [
    (Op::Parse, 10),
    (Op::Actions, 25),
    (Op::Play, 15),
    (Op::Outcome, 15),
    (Op::Perft, 5),
    (Op::Value, 10),
    (Op::Scores, 12),
    (Op::TestPosition, 3),
    (Op::PackState, 5),
];

/// A request that is `wanted`, and now and then its twin; nothing if none turns up.
pub fn case(seed: u64, number: u64, ops: &[&str], wanted: &dyn Fn(&Request) -> bool) -> Vec<Request> {
    let mut random = random(seed, number);
    let weight = |(op, weight): &(Op, u32)| if ops.contains(&op.name()) { *weight } else { 0 };
    let draw = |_| request(WEIGHTS.choose_weighted(&mut random, weight).ok()?.0, &mut random).filter(wanted);
    let Some(first) = (0..MOST_DRAWS).find_map(draw) else { return Vec::new() };
    let twin = random.random_ratio(1, 4).then(|| twins::any_twin(&first, &mut random)).flatten();
    [first].into_iter().chain(twin.filter(wanted)).collect()
}

pub fn request(op: Op, random: &mut Random) -> Option<Request> {
    let question = question(op, random);
    match (op, random.random_range(0..3)) {
        (Op::Parse, 0) => Some(Request::parse(spelling::respelt(&question.setup, random))),
        (Op::Parse, 1) => {
            let mistake = random.random_range(0..spelling::MISTAKES);
            Some(Request::parse(spelling::misspelt(&question.setup, mistake, random)))
        }
        _ => question.checked(),
    }
}

pub fn question(op: Op, random: &mut Random) -> Question {
    let mut question =
        Question { rules: boards::any_rules(random), ..Question::new(op, boards::any(random)) };
    boards::set_counters(&mut question.setup, question.rules, random);
    match op {
        Op::Actions | Op::Play | Op::Outcome => with_history(question, random),
        Op::Perft | Op::Value | Op::Scores => {
            if op != Op::Perft && random.random_ratio(1, 8) {
                question = with_history(question, random);
            }
            if op == Op::Value && random.random_ratio(1, 4) {
                return Question { depth: 0, ..searched(question, 0, random) };
            }
            searched(question, pick(random, &[100, 100, 400, 400, 1_500, 1_500, MOST_POSITIONS / 4]), random)
        }
        Op::TestPosition => {
            let setup = boards::unopened(boards::any_size(random), random);
            let revealed = random.random_range(0..=setup.pool.len() as u64);
            Question {
                setup,
                revealed,
                seed: random.random::<u64>() >> random.random_range(11..64),
                ..question
            }
        }
        Op::PackState if random.random() => {
            Question { pieces: Some(set_for(&question.setup, random)), ..question }
        }
        _ => question,
    }
}

/// With an evaluation, and a depth that takes at most `cap` positions.
pub fn searched(question: Question, cap: u64, random: &mut Random) -> Question {
    let evaluation = pick(random, &[Evaluation::Static, Evaluation::Dynamic]);
    Question { depth: pick(random, &[0, 1, 2, 3, 3, 4, 4, 5, 7]), evaluation, ..question }.within(cap)
}

/// A set that has the pieces alive, unless they are too many, and perhaps one more.
fn set_for(setup: &Setup, random: &mut Random) -> [u8; 7] {
    let count = |letter: u8| setup.alive().filter(|own| *own == letter).count() as u8;
    let mut set = b"KGMRNCP".map(|letter| count(letter).max(count(letter.to_ascii_lowercase())));
    set[random.random_range(0..7)] += u8::from(random.random::<bool>());
    set
}

fn with_history(question: Question, random: &mut Random) -> Question {
    let is_whole_game = random.random_ratio(1, 4);
    let mut question = if is_whole_game { Question { setup: Setup::start(), ..question } } else { question };
    if is_whole_game || random.random() {
        let lengths: &[usize] = if is_whole_game { &[3, 6, 12, 12, 40, 40, 100, 700] } else { &[1, 1, 2, 5] };
        let length = pick(random, lengths);
        question = games::played_on(
            &question,
            pick(random, &Style::ALL),
            random.random_range(length / 2..=length),
            random,
        );
    }
    if random.random_ratio(1, 4) {
        // Two of the four presets have a rule of repetition, and the others must not draw.
        if random.random() {
            question = question.under(pick(random, &[Preset::Olympiad, Preset::Ntu]));
        }
        question = games::repeating(&question, pick(random, &[4, 4, 4, 8, 12, 20]), random);
    }
    match random.random_range(0..10) {
        0..2 => question.after(question.played.len().saturating_sub(random.random_range(1..3))),
        2 => question.then(games::near_miss(&question, random)),
        _ => question,
    }
}
