//! Games from the start, under each preset: all that a port which cannot load a position is sent.

use std::collections::BTreeMap;

use banqi_optimized::{Game, Rules};
use banqi_protocol::{Op, Preset};
use rand::RngExt;

use super::drafts::Drafts;
use crate::games::{self, Style};
use crate::question::Question;
use crate::setup::{DIRECTIONS, LETTERS, Setup, other_color};
use oracle_fixture_gen::{Random, pick};

fn start(preset: Preset) -> Question {
    Question::new(Op::Actions, Setup::start()).under(preset)
}

fn flip(square: usize, letter: u8) -> String {
    format!("{}={}", Setup::start().name(square), char::from(letter))
}

pub fn openings(drafts: &mut Drafts, random: &mut Random) {
    let board = Setup::start();
    for preset in Preset::ALL.iter().copied() {
        drafts.ask("Any tile may be flipped first.", &start(preset));
        for letter in LETTERS.iter().copied() {
            let opened = start(preset).then(flip(random.random_range(0..32), letter));
            drafts
                .ask("The first flip gives its player the colour that it reveals.", &opened.asking(Op::Play));
            for kind in b"KGMRNCP" {
                let victim = if letter.is_ascii_uppercase() { other_color(*kind) } else { *kind };
                let steps = if letter.eq_ignore_ascii_case(&b'C') { &[1, 2][..] } else { &[1] };
                for steps in steps {
                    let (from, to) = std::iter::repeat_with(|| {
                        let (from, (right, up)) = (random.random_range(0..32), pick(random, &DIRECTIONS));
                        Some((from, board.neighbour(from, (right * steps, up * steps))?))
                    })
                    .flatten()
                    .next()
                    .expect("it never ends");
                    let why = format!(
                        "Whether {} takes {}, from the start.",
                        char::from(letter),
                        char::from(victim)
                    );
                    drafts.ask(&why, &start(preset).then(flip(from, letter)).then(flip(to, victim)));
                }
            }
        }
    }
}

/// The endings that would apply if each were the only one, and whether tiles are left.
fn competing(game: &Game) -> String {
    let (position, rules) = (game.position(), game.rules());
    let mut without_draws: Rules = rules;
    (without_draws.draw_plies, without_draws.max_plies, without_draws.elimination) = (0, 0, true);
    let (loss, is_expired) = (position.ending(&without_draws), position.clock() >= rules.draw_plies);
    format!("{:?} {loss:?} {is_expired} {}", game.ending(), position.tiles() > 0 && loss.is_some())
}

pub fn games(drafts: &mut Drafts, random: &mut Random) {
    const OF_EACH: usize = 2;
    for preset in Preset::ALL.iter().copied() {
        let mut by_ending: BTreeMap<String, Vec<Question>> = BTreeMap::new();
        for nth in 0..600 {
            let mut game = games::played_on(&start(preset), Style::ALL[nth % 6], 600, random);
            if nth % 12 == 0 {
                game = games::repeating(
                    &game.after(random.random_range(10..60)),
                    pick(random, &[4, 8, 12]),
                    random,
                );
            }
            if nth < 24 {
                for op in [Op::Actions, Op::Actions, Op::Actions, Op::Play] {
                    let cut = random.random_range(0..=game.played.len().min(160));
                    drafts.ask("The middle of a game.", &game.after(cut).asking(op));
                }
            }
            if let Some(played) = game.game().filter(|played| played.ending().is_some()) {
                by_ending.entry(competing(&played)).or_default().push(game);
            }
        }
        for mut alike in by_ending.into_values() {
            alike.sort_by_key(|game| game.played.len());
            alike.into_iter().take(OF_EACH).for_each(|game| around_the_end(drafts, &game, random));
        }
    }
}

fn around_the_end(drafts: &mut Drafts, game: &Question, random: &mut Random) {
    let Some(ended) = game.game() else { return };
    let why = format!("A whole game, which ends so: {}.", ended.ending().expect("it has ended"));
    let plies = game.played.len();
    for op in [Op::Outcome, Op::Actions, Op::Play] {
        drafts.ask(&why, &game.asking(op));
    }
    drafts.ask("A whole game but for its last action.", &game.after(plies - 1).asking(Op::Outcome));
    drafts.ask("A whole game but for its last action.", &game.after(plies - 1));
    if let Some(Ok((_, more))) = ended
        .position()
        .actions()
        .next()
        .map(|action| ended.position().play_random(action, &ended.rules(), random))
    {
        drafts.ask("No action is played after the end.", &game.then(more).asking(Op::Play));
    }
    for other in Preset::ALL.iter().filter(|other| Some(**other) != game.preset() && plies < 200) {
        drafts.ask("A game that ends here under another preset.", &game.under(*other).asking(Op::Outcome));
    }
}
