//! Section 5's values and counts, and the sizes, widths and caches at which programs give way.

use banqi_optimized::Position;
use banqi_protocol::{Engine, Evaluation, Op, Options, Preset, Request, Score};
use oracle_wire::suite::FOLLOWS;
use rand::RngExt;

use super::drafts::Drafts;
use crate::boards::{self, STANDARD, WIDE_COUNTERS};
use crate::games::{self, Style};
use crate::question::Question;
use crate::setup::{EMPTY, LETTERS, Setup};
use crate::twins::{Change, twin};
use crate::{fresh, symmetry::Symmetry};
use oracle_fixture_gen::{Random, pick};

fn dynamic(setup: Setup, depth: u64) -> Question {
    Question { depth, evaluation: Evaluation::Dynamic, ..Question::new(Op::Value, setup) }
}

pub fn evaluations(drafts: &mut Drafts, random: &mut Random) {
    for (hunter, victim) in
        LETTERS[..7].iter().flat_map(|red| LETTERS[7..].iter().map(move |black| (*red, *black)))
    {
        let mut setup = Setup::empty(STANDARD);
        setup.cells[0] = hunter;
        setup.hide(31, victim);
        let question = dynamic(setup, 0);
        for question in [Symmetry::Colors.of(&question), question] {
            drafts.ask("Whether one kind hunts another, which is alive in the pool.", &question);
        }
    }
    for nth in 0..140 {
        let question = Question { rules: boards::any_preset(random), ..dynamic(boards::any(random), 0) };
        let evaluation = if nth % 4 == 0 { Evaluation::Static } else { Evaluation::Dynamic };
        drafts.ask("The evaluation of a position.", &Question { evaluation, ..question });
    }
}

pub fn searches(drafts: &mut Drafts, random: &mut Random) {
    let mut search = |why: &str,
                      count: usize,
                      cap: u64,
                      position: &dyn Fn(&mut Random) -> Setup,
                      counters: bool| {
        let draw = || {
            let op = pick(random, &[Op::Scores, Op::Scores, Op::Scores, Op::Value, Op::Value, Op::Perft]);
            let mut question =
                Question { rules: boards::any_rules(random), ..Question::new(op, position(random)) };
            if counters {
                boards::set_counters(&mut question.setup, question.rules, random);
            }
            let question = fresh::searched(question, cap, random);
            (question.depth > 0 && question.game()?.ending().is_none()).then_some(question)
        };
        std::iter::repeat_with(draw).flatten().take(count).for_each(|question| drafts.ask(why, &question));
    };
    let tiny = |random: &mut Random| boards::of_size(boards::size_up_to(6, random), random);
    search("A side is blocked, or the tiles run out, inside the search.", 300, 1_500, &tiny, false);
    search("An endgame, in which a colour can lose its last piece.", 200, 2_500, &boards::endgame, false);
    search("The clock or the ply can reach its limit inside the search.", 300, 1_500, &boards::endgame, true);
    let unopened = |random: &mut Random| boards::unopened(boards::size_up_to(5, random), random);
    search("A search through the first flip.", 40, 3_000, &unopened, false);
    let middle = |random: &mut Random| {
        let position = Position::start().test_position(random.random(), random.random_range(22..=32));
        Setup::from(&position.expect("it is the start"))
    };
    search("A search of a middle game.", 50, 8_000, &middle, false);
}

pub fn capacity(drafts: &mut Drafts, random: &mut Random) {
    let mut crowded = Setup::empty(STANDARD);
    let count = |setup: &Setup| setup.position().map_or(0, |position| position.actions().count());
    for size in [16, 24, 32, 40, 48, 52] {
        // Climbs to just past the size.
        for _ in 0..20_000 {
            let mut next = crowded.clone();
            for _ in 0..2 {
                next.cells[random.random_range(0..32)] = pick(random, &[EMPTY, b'G', b'C', b'p']);
            }
            if count(&crowded) <= size && (count(&crowded)..=size + 1).contains(&count(&next)) {
                crowded = next;
            }
        }
        let question = Question::new(Op::Actions, crowded.clone());
        for op in [Op::Actions, Op::Perft, Op::Scores] {
            drafts.ask("Many actions are on offer.", &question.asking(op));
            drafts.ask("Many actions are on offer.", &Symmetry::Colors.of(&question.asking(op)));
        }
    }
    for (letter, counts) in
        LETTERS.iter().flat_map(|letter| [[4, 6], [8, 9], [15, 16]].map(|counts| (*letter, counts)))
    {
        let count = pick(random, &counts);
        let mut setup = Setup { side: pick(random, b"rb"), ..Setup::empty(STANDARD) };
        let is_hidden = random.random();
        for square in (0..32).step_by(2).take(count) {
            if is_hidden { setup.hide(square, letter) } else { setup.cells[square] = letter }
        }
        setup.cells[31] = if letter.is_ascii_uppercase() { b'n' } else { b'N' };
        let mut pieces = [0; 7];
        pieces[4] = 1;
        pieces[LETTERS.iter().position(|own| *own == letter).unwrap_or(0) % 7] = count as u8;
        let question = Question { pieces: Some(pieces), ..dynamic(setup, 1) };
        for op in [Op::Parse, Op::Actions, Op::Value, Op::PackState] {
            drafts.ask("Many pieces of one kind.", &question.asking(op));
        }
    }
    let mut long = Question::new(Op::Play, Setup::start()).under(Options::default());
    for plies in [257, 256, 512] {
        long = games::played_on(&long, Style::Idle, plies, random);
        drafts.ask("A long game.", &long);
    }
}

pub fn width(drafts: &mut Drafts, random: &mut Random) {
    for counter in WIDE_COUNTERS {
        for (clock, ply) in [(counter, 3), (3, counter), (counter, counter)] {
            let setup = Setup { clock, ply, ..boards::with_pieces(STANDARD, 5, random) };
            let question = Question::new(Op::PackState, setup).under(Options::default());
            drafts.ask("A large counter.", &question);
            drafts.ask(
                "The counters count on, and stop at 9999.",
                &games::played_on(&question, Style::Idle, 2, random).asking(Op::Play),
            );
        }
    }
    for bits in [8, 15, 16, 24, 31, 32, 52, 53] {
        for seed in [(1_u64 << bits) - 1, (1 << bits) + 1].into_iter().filter(|seed| *seed < 1 << 53) {
            drafts.ask(
                "A large seed.",
                &Question { seed, revealed: 5, ..Question::new(Op::TestPosition, Setup::start()) },
            );
        }
    }
    drafts.add("A count above 2^16.", Request::perft(Setup::start().to_string(), 2));
    let digits = |question: &Question| match Engine::Optimized.answer(&question.request()).value {
        Some(Score::Exact(value)) => value.len(),
        _ => 0,
    };
    let mut fine: Vec<Question> = (0..600)
        .map(|_| dynamic(boards::with_pieces(STANDARD, random.random_range(20..32), random), 2).within(6_000))
        .collect();
    fine.sort_by_cached_key(|question| std::cmp::Reverse(digits(question)));
    fine.iter().take(12).for_each(|question| drafts.ask("A value with a large denominator.", question));
}

pub fn twins(drafts: &mut Drafts, random: &mut Random) {
    const OF_EACH: usize = 3;
    for (op, change) in Op::ALL[1..].iter().flat_map(|op| Change::ALL.map(|change| (*op, change))) {
        let draw = |_| {
            let first =
                fresh::question(op, random).checked().filter(|first| first.positions(100).is_some())?;
            twin(&first, change, random).map(|second| (first, second))
        };
        let pairs: Vec<_> = (0..300).filter_map(draw).take(OF_EACH).collect();
        pairs.into_iter().for_each(|pair| add_twins(drafts, pair, change));
    }
    // The only twins that a port with one preset, which cannot load a position, is sent.
    for (preset, op) in Preset::ALL.iter().flat_map(|preset| [Op::Actions, Op::Play].map(|op| (*preset, op)))
    {
        let start = Question::new(op, Setup::start()).under(preset);
        let first = games::played_on(&start, Style::Random, 3, random).asking(op).request();
        twin(&first, Change::Played, random).into_iter().for_each(|second| {
            add_twins(drafts, (first.clone(), second), Change::Played);
        });
    }
}

fn add_twins(drafts: &mut Drafts, (first, second): (Request, Request), change: Change) {
    drafts.add("The first of two requests that differ in one thing.", first);
    drafts.add(&format!("It differs from the request before it in one thing: {change:?}."), second);
    drafts.cases.last_mut().into_iter().for_each(|case| case.tags.push(FOLLOWS.to_owned()));
}
