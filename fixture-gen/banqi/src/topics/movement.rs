//! Section 3: every pair of kinds, every square, every line of a cannon and every size of board.

use std::collections::HashMap;

use banqi_optimized::Recorded;
use banqi_protocol::{Op, Preset};
use banqi_words::legality::why_illegal;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::drafts::Drafts;
use crate::boards::{self, STANDARD};
use crate::fresh;
use crate::games::{self, Style};
use crate::question::Question;
use crate::setup::{DIRECTIONS, EMPTY, LETTERS, Setup, TILE};
use crate::symmetry::Symmetry;
use oracle_fixture_gen::{Random, pick};

/// Under any preset, so that a port that knows one gets its share, and for either colour.
fn varied(setup: Setup, random: &mut Random) -> Question {
    let question = Question { rules: boards::any_preset(random), ..Question::new(Op::Actions, setup) };
    if random.random() { Symmetry::Colors.of(&question) } else { question }
}

/// A square, and the next so many in a direction.
fn any_line(setup: &Setup, length: usize, random: &mut Random) -> Vec<usize> {
    let lines =
        (0..setup.cells.len()).flat_map(|from| DIRECTIONS.map(|direction| ray(setup, from, direction)));
    lines.filter(|line| line.len() > length).choose(random).expect("the board is large enough")[..=length]
        .to_vec()
}

/// From a square to the edge.
fn ray(setup: &Setup, from: usize, direction: (isize, isize)) -> Vec<usize> {
    std::iter::successors(Some(from), |square| setup.neighbour(*square, direction)).collect()
}

pub fn ranks(drafts: &mut Drafts, random: &mut Random) {
    for (mover, other) in
        LETTERS.iter().flat_map(|mover| LETTERS.iter().chain([&TILE]).map(move |other| (*mover, *other)))
    {
        let mut setup =
            Setup { side: if mover.is_ascii_uppercase() { b'r' } else { b'b' }, ..Setup::empty(STANDARD) };
        let line = any_line(&setup, 1, random);
        setup.cells[line[0]] = mover;
        if other == TILE {
            setup.hide(line[1], pick(random, b"Pp"))
        } else {
            setup.cells[line[1]] = other
        }
        let word = setup.name(line[0]) + &setup.name(line[1]);
        let question = Question::new(Op::Actions, setup);
        let why = format!("Whether {} takes the {} beside it.", char::from(mover), char::from(other));
        drafts.ask(&why, &question.asking(Op::Play).under(pick(random, Preset::ALL)).then(word));
        if other == TILE || mover.is_ascii_uppercase() == other.is_ascii_uppercase() {
            drafts.ask(&why, &question.under(pick(random, Preset::ALL)));
            continue;
        }
        // Ports have separate code for listing, counting and the last ply of a search.
        drafts.ask(&why, &question);
        for (op, depth) in [(Op::Perft, 1), (Op::Value, 1), (Op::Scores, 2)] {
            drafts.ask(&why, &Question { op, depth, ..question.clone() });
        }
    }
}

pub fn squares(drafts: &mut Drafts, random: &mut Random) {
    for (size, square) in
        [STANDARD, (4, 8)].into_iter().flat_map(|size| (0..32).map(move |square| (size, square)))
    {
        for letter in [pick(random, b"GMRN"), b'C', b'P'] {
            let mut setup = Setup::empty(size);
            setup.cells[square] = letter;
            // The squares with the next numbers are neighbours only away from the edge.
            let around = [1, -1, size.0 as isize, -(size.0 as isize)]
                .map(|offset| (square + 32).wrapping_add_signed(offset) % 32);
            if letter == b'P' {
                drafts.ask(
                    "A piece steps to its neighbours, and not over an edge.",
                    &varied(setup.clone(), random),
                );
            }
            around.into_iter().for_each(|other| setup.cells[other] = b'p');
            drafts.ask("A piece captures its neighbours, and not over an edge.", &varied(setup, random));
        }
        let mut setup = Setup::empty(size);
        setup.hide(square, b'P');
        let question = varied(setup, random);
        drafts.ask("A tile is flipped on any square.", &question.asking(Op::Actions));
        drafts.ask(
            "A tile is flipped on any square.",
            &games::played_on(&question, Style::Random, 1, random).asking(Op::Play),
        );
    }
}

pub fn cannons(drafts: &mut Drafts, random: &mut Random) {
    for size in [STANDARD, (4, 8)] {
        let empty = Setup::empty(size);
        let rays = (0..32).flat_map(|from| DIRECTIONS.map(|direction| ray(&empty, from, direction)));
        for line in rays.flat_map(|ray| (3..=ray.len()).map(move |length| ray[..length].to_vec())) {
            let (why, screens) = ("A cannon jumps along each line, as far as the edge.", 1);
            let question = jump(&empty, &line, screens, pick(random, b"kgmrncp"), random);
            drafts.ask(why, &question.after(0));
            match random.random_range(0..8) {
                0 => drafts.ask(why, &question.asking(Op::Play)),
                1 => drafts.ask(
                    why,
                    &Question {
                        depth: random.random_range(1..=3),
                        ..question.after(0).asking(pick(random, &[Op::Perft, Op::Value, Op::Scores]))
                    },
                ),
                2..5 => {
                    let question = jump(&empty, &line, pick(random, &[0, 2, 2, 3]), b'p', random);
                    drafts.ask(
                        "A cannon needs exactly one screen.",
                        &if random.random() { question.after(0) } else { question.asking(Op::Play) },
                    );
                }
                _ => {}
            }
        }
    }
    for (screen, target) in
        LETTERS.iter().chain([&TILE]).flat_map(|screen| b"kgmrncpPX.".map(|target| (*screen, target)))
    {
        let mut setup = Setup::empty(STANDARD);
        let line = any_line(&setup, random.random_range(2..=4), random);
        setup.cells[line[0]] = b'C';
        for (square, cell) in
            [(line[random.random_range(1..line.len() - 1)], screen), (line[line.len() - 1], target)]
        {
            if cell == TILE { setup.hide(square, b'p') } else { setup.cells[square] = cell }
        }
        drafts.ask("Anything is a screen, and any face-up enemy a target.", &varied(setup, random));
    }
    for _ in 0..80 {
        let mut setup = Setup::empty(boards::any_size(random));
        let square = random.random_range(0..setup.cells.len());
        setup.cells[square] = b'C';
        boards::scatter(&mut setup, random.random_range(8..28), 4, random);
        drafts.ask(
            "On a crowded board a cannon stops at its first target, and at the edge.",
            &varied(setup, random),
        );
    }
}

/// A cannon at one end of the line tries to take the other, over so many screens or as many as fit.
fn jump(empty: &Setup, line: &[usize], screens: usize, target: u8, random: &mut Random) -> Question {
    let (mut setup, [from, between @ .., to]) = (empty.clone(), line) else {
        unreachable!("a line has two ends")
    };
    (setup.cells[*from], setup.cells[*to]) = (b'C', target);
    for square in between.iter().sample(random, screens) {
        match pick(random, &[TILE, b'P', b'p']) {
            TILE => setup.hide(*square, b'P'),
            letter => setup.cells[*square] = letter,
        }
    }
    debug_assert_ne!(setup.cells[*to], EMPTY);
    varied(setup, random).then(empty.name(*from) + &empty.name(*to))
}

pub fn sizes(drafts: &mut Drafts, random: &mut Random) {
    for size in boards::sizes() {
        let why = format!("A board {} wide and {} high.", size.0, size.1);
        for op in [
            Op::Actions,
            Op::Actions,
            Op::Actions,
            Op::Play,
            Op::Outcome,
            Op::Perft,
            Op::Scores,
            Op::PackState,
        ] {
            let question = varied(boards::of_size(size, random), random).asking(op);
            drafts.ask(
                &why,
                &match op {
                    Op::Play | Op::Outcome => games::played_on(&question, Style::Random, 8, random),
                    _ => fresh::searched(question, 400, random),
                },
            );
        }
    }
}

pub fn illegal_actions(drafts: &mut Drafts, random: &mut Random) {
    const OF_EACH: usize = 5;
    let mut counts = HashMap::new();
    for _ in 0..8_000 {
        let question = fresh::question(Op::Play, random);
        let Some(game) = question.game().filter(|_| question.played.len() < 30) else { continue };
        let word = games::near_miss(&question, random);
        let Some(illegal) =
            word.parse::<Recorded>().ok().and_then(|action| why_illegal(&game, action.into()))
        else {
            continue;
        };
        let count = counts
            .entry((illegal.rule as u8, question.preset(), question.setup == Setup::start()))
            .or_insert(0);
        *count += 1;
        if *count <= OF_EACH - 2 * usize::from(question.preset().is_none()) {
            let op = pick(random, &[Op::Play, Op::Play, Op::Actions, Op::Outcome, Op::Value, Op::Scores]);
            drafts.ask(&format!("An action {} is refused.", illegal.rule), &question.then(word).asking(op));
        }
    }
    for word in [
        "c3c3", "c3", "c3=X", "c3=Q", "c3=", "c3=GG", "a1b1=G", "a1", "i1=G", "a5=G", "a0=G", "a10=G", "pass",
    ] {
        let question = Question::new(Op::Play, Setup::start()).under(pick(random, Preset::ALL));
        drafts.ask("A word that is no recorded action is refused.", &question.then(word));
    }
}
