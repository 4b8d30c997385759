//! Searches and counts, and sequences of them, that are drawn for one hazard of a fast engine.

mod boards;

use banqi_protocol::{Engine, Evaluation, Op, Options, Preset, Request, Rules};
use oracle_fixture_gen::{Hazard, Random, pick};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::boards::{STANDARD, any_options, scatter, size_up_to};
use crate::games::{Style, played_on};
use crate::question::Question;
use crate::setup::{EMPTY, Setup, TILE};
use crate::symmetry::Symmetry;
use crate::twins::Change;

const DEEPEST: u64 = 10;
/// So many positions are tried for twins whose answers differ.
const MOST_TRIES: usize = 25;

/// Requests to send back to back, none of which takes a plain engine through more than `cap` positions. There may be none.
pub fn draw(hazard: Hazard, cap: u64, random: &mut Random) -> Vec<Request> {
    let questions = match hazard {
        Hazard::Bounds => {
            let root = searched(boards::few(random), cap, random);
            if random.random_ratio(1, 3) { with_children(root, random) } else { vec![root] }
        }
        Hazard::StaleTable if random.random_ratio(1, 3) => game(cap, random),
        Hazard::StaleTable => {
            let change = pick(random, &CHANGES);
            twins(cap, random, &|question, random| changed(question, change, random))
        }
        Hazard::Symmetry if random.random_ratio(1, 8) => undecided(cap, random),
        Hazard::Symmetry if random.random() => vec![asked(boards::symmetric(random), cap, random)],
        Hazard::Symmetry => twins(cap, random, &image),
        Hazard::LossyKey => vec![asked(boards::transposing(random), cap, random)],
        Hazard::SearchShortcut => vec![searched(boards::melee(random), cap, random)],
        Hazard::LargeTree => vec![asked(boards::crowded(random), cap, random)],
    };
    let mut requests: Vec<Request> = Vec::new();
    for request in questions.iter().filter_map(|question| affordable(question, cap)) {
        if !requests.contains(&request) {
            requests.push(request);
        }
    }
    requests
}

fn affordable(question: &Question, cap: u64) -> Option<Request> {
    question.game().filter(|game| game.ending().is_none())?;
    question.checked().filter(|request| request.positions(cap).is_some())
}

/// As deep as the cap allows, and often with a limit of the rules within the tree.
fn searched(setup: Setup, cap: u64, random: &mut Random) -> Question {
    let mut question = Question::new(pick(random, &[Op::Scores, Op::Scores, Op::Value]), setup);
    question.rules = match random.random_range(0..12) {
        0..4 => None,
        4 => Some(any_options(random).into()),
        _ => Some(Rules::Preset(pick(random, Preset::ALL))),
    };
    question.evaluation = pick(random, &[Evaluation::Static, Evaluation::Dynamic]);
    let mut question = Question { depth: pick(random, &[4, 5, DEEPEST, DEEPEST]), ..question }.within(cap);
    let limits = Options::from(question.rules.unwrap_or_default());
    let near = |limit: u16, random: &mut Random| {
        limit.saturating_sub(random.random_range(1..=question.depth as u16 + 1))
    };
    let (clock, ply) = (near(limits.draw_plies, random), near(limits.max_plies, random));
    question.setup.clock =
        if random.random_ratio(2, 5) { clock } else { clock.min(random.random_range(0..9)) };
    question.setup.ply = if random.random_ratio(1, 4) { ply } else { (question.setup.clock + 64).min(ply) };
    question
}

/// A search, or a count.
fn asked(setup: Setup, cap: u64, random: &mut Random) -> Question {
    let question = searched(setup, cap, random);
    if random.random_ratio(1, 3) { question.asking(Op::Perft) } else { question }
}

/// A search leaves bounds on its children in a table, and these ask for their values.
fn with_children(root: Question, random: &mut Random) -> Vec<Question> {
    let mut questions = vec![root.asking(Op::Value)];
    for _ in 0..2 {
        let plies = random.random_range(1..=2);
        let child = played_on(&root, Style::Random, plies, random);
        questions.push(Question { depth: root.depth.saturating_sub(plies as u64).max(1), ..child });
    }
    if random.random_ratio(1, 4) {
        questions.reverse();
    }
    questions
}

/// Successive positions of one game, and then its last position bare.
fn game(cap: u64, random: &mut Random) -> Vec<Question> {
    let mut question = searched(boards::few(random), cap, random);
    if random.random_ratio(1, 4) {
        let start = Question { setup: Setup::start(), ..question };
        question = played_on(&start, Style::Greedy, random.random_range(40..110), random);
        question = Question { depth: DEEPEST, ..question }.within(cap);
    }
    let (style, plies) = (pick(random, &[Style::Random, Style::Shuffling]), pick(random, &[1, 2, 2, 4]));
    let mut questions = vec![question.clone()];
    for _ in 0..2 {
        question = played_on(&question, style, plies, random).within(cap);
        questions.push(question.clone());
    }
    let bare = question.game().map(|game| Setup::from(game.position()));
    questions.extend(bare.map(|setup| Question { setup, played: Vec::new(), ..question }));
    questions
}

/// The first flip, whose pool is seldom the same for both colours; and then the same tiles with a side to move.
fn undecided(cap: u64, random: &mut Random) -> Vec<Question> {
    let size = if random.random_ratio(3, 4) { STANDARD } else { size_up_to(6, random) };
    let mut setup = Setup { side: b'-', ..Setup::empty(size) };
    scatter(&mut setup, random.random_range(2..=6), 1, random);
    let first = searched(setup, cap, random);
    let setup = Setup { side: pick(random, b"rb"), ..first.setup.clone() };
    vec![first.clone(), Question { setup, ..first }]
}

/// `None` stands for one option of the rules.
const CHANGES: [Option<Change>; 14] = {
    use Change::*;
    [
        Some(Depth),
        Some(Depth),
        Some(Evaluation),
        Some(Evaluation),
        Some(Rules),
        Some(Clock),
        Some(Ply),
        Some(Side),
        Some(Pool),
        Some(Piece),
        Some(Shape),
        None,
        None,
        None,
    ]
};

fn changed(question: &mut Question, change: Option<Change>, random: &mut Random) -> Option<Question> {
    let mut twin = question.clone();
    if change == Some(Change::Pool) && !twin.setup.pool.is_empty() && random.random() {
        // The same letters, in other numbers.
        twin.setup.pool.iter_mut().for_each(|letter| *letter = pick(random, &question.setup.pool));
        return question.setup.pool.iter().all(|letter| twin.setup.pool.contains(letter)).then_some(twin);
    }
    if let Some(change) = change {
        return change.apply(&mut twin, random).map(|()| twin);
    }
    let mut options = Options::from(question.rules.unwrap_or_default());
    let [within, other] = [(); 2].map(|()| random.random_range(1..=question.depth as u16));
    if random.random_ratio(2, 3) {
        (options.draw_plies, options.flip_resets_clock) = (question.setup.clock + within, random.random());
    }
    question.rules = Some(options.into());
    match random.random_range(0..6) {
        0 => options.draw_plies = question.setup.clock + other,
        1 => options.max_plies = question.setup.ply + other,
        // As many plies are left, but not after a capture.
        5 => (options.draw_plies, twin.setup.clock) = (within, 0),
        2 => options.flip_resets_clock ^= true,
        3 => options.elimination ^= true,
        _ => options.clock_first ^= true,
    }
    Some(twin.under(options))
}

/// The position's image, as a rule with one thing left as it was.
fn image(question: &mut Question, random: &mut Random) -> Option<Question> {
    let symmetry = pick(random, &[Symmetry::Colors, Symmetry::Colors, Symmetry::Files, Symmetry::Ranks]);
    let (was, mut image) = (&question.setup, symmetry.of(question));
    match (symmetry, random.random_range(0..4)) {
        (Symmetry::Colors, 0..2) => image.setup.pool.clone_from(&was.pool),
        (Symmetry::Colors, 2) => image.setup.side = was.side,
        (Symmetry::Colors, _) | (_, 0) => {}
        (_, left) => {
            let stays = |cell: u8| match left {
                1 => cell == TILE,
                2 => cell.is_ascii_lowercase(),
                _ => cell.eq_ignore_ascii_case(&b'C'),
            };
            image.setup.cells.iter_mut().filter(|cell| stays(**cell)).for_each(|cell| *cell = EMPTY);
            for square in (0..was.cells.len()).filter(|square| stays(was.cells[*square])) {
                image.setup.cells[square] =
                    Some(was.cells[square]).filter(|_| image.setup.cells[square] == EMPTY)?;
            }
        }
    }
    Some(image)
}

type Twin<'a> = &'a dyn Fn(&mut Question, &mut Random) -> Option<Question>;

/// Two questions whose answers differ, in either order.
fn twins(cap: u64, random: &mut Random, twin_of: Twin) -> Vec<Question> {
    for _ in 0..MOST_TRIES {
        let setup = if random.random() { boards::few(random) } else { boards::transposing(random) };
        let mut one = searched(setup, cap, random);
        if random.random_ratio(1, 6) {
            one.op = Op::Perft;
        }
        let Some(other) = twin_of(&mut one, random) else { continue };
        let answer = |question| Some(Engine::Optimized.answer(&affordable(question, cap)?));
        if answer(&other).is_some_and(|theirs| answer(&one).is_some_and(|ours| ours != theirs)) {
            let mut pair = vec![one, other];
            pair.shuffle(random);
            return pair;
        }
    }
    Vec::new()
}
