//! Games made of small numbers, any of which will do. Proptest shrinks them, and a fuzzer mutates them.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{EMPTY, LETTERS, STANDARD_SET, Setup, TILE};
use banqi_optimized::{Action, Recorded};
use banqi_protocol::{Op, Options, Preset, Repetition, Rules};

/// Every size of the specification, as files and ranks, from the smallest.
pub fn sizes() -> Vec<(usize, usize)> {
    let all = (1..=8).flat_map(|files| (1..=8).map(move |ranks| (files, ranks)));
    let mut sizes: Vec<_> = all.filter(|(files, ranks)| (2..=32).contains(&(files * ranks))).collect();
    sizes.sort_by_key(|(files, ranks)| files * ranks);
    sizes
}

fn nth<T: Copy>(items: &[T], number: u8) -> T {
    items[usize::from(number) % items.len()]
}

#[derive(Clone, Debug)]
pub struct Choices {
    pub size: u8,
    /// A square, and a letter with whether it is face down.
    pub pieces: Vec<(u8, u8)>,
    pub side: u8,
    pub rules: [u8; 4],
    /// For the clock and the ply.
    pub counters: [u8; 2],
    /// An action, and how many moves are then taken back.
    pub plays: Vec<(u8, u8)>,
}

impl Choices {
    /// Its position is valid. Its last action may come after the end of the game.
    pub fn question(&self) -> Question {
        let mut question = Question { rules: self.rules(), ..Question::new(Op::Actions, self.setup()) };
        let options = Options::from(question.rules.unwrap_or_default());
        question.setup.clock = counter(options.draw_plies, self.counters[0]);
        question.setup.ply = counter(options.max_plies, self.counters[1]);
        question.played = self.played(&question);
        question
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::empty(if self.size < 192 { nth(&sizes(), self.size) } else { (8, 4) });
        for &(square, piece) in &self.pieces {
            let (square, letter) = (usize::from(square) % setup.cells.len(), nth(LETTERS, piece));
            let own = setup.alive().filter(|own| own.is_ascii_uppercase() == letter.is_ascii_uppercase());
            if setup.cells[square] != EMPTY || own.count() == STANDARD_SET.len() / 2 {
                continue;
            }
            if piece >= 192 || self.side >= 240 {
                setup.hide(square, letter);
            } else {
                setup.cells[square] = letter;
            }
        }
        setup.side = if self.side >= 240 && !setup.pool.is_empty() { b'-' } else { nth(b"rb", self.side) };
        setup
    }

    fn rules(&self) -> Option<Rules> {
        let [kind, draw_plies, max_plies, switches] = self.rules;
        let mut options = Options::default();
        options.draw_plies = nth(&[0, 0, 1, 2, 5, 12, 256, 9999], draw_plies);
        options.max_plies = nth(&[0, 0, 0, 1, 7, 30, 300, 9999], max_plies);
        [options.flip_resets_clock, options.elimination, options.clock_first] =
            [1, 2, 4].map(|bit| switches & bit != 0);
        options.repetition = nth(&[Repetition::None, Repetition::Position, Repetition::Cycle], switches / 8);
        match kind % 8 {
            0 => None,
            1..=4 => Some(nth(Preset::ALL, kind).into()),
            _ => Some(options.into()),
        }
    }

    fn played(&self, start: &Question) -> Vec<String> {
        let (mut game, mut words) = (start.game().expect("the position is valid"), Vec::new());
        for &(number, more) in &self.plays {
            // Taking back the mover's last move, over and over, is what repeats a position.
            for step in 0..=more.saturating_sub(160) % 16 {
                let actions: Vec<Action> = game.position().actions().collect();
                if actions.is_empty() || game.ending().is_some() && more % 16 != 15 {
                    return words;
                }
                let last = game.history().iter().rev().nth(1).map(|recorded| recorded.action());
                let back = last.map(|last| Action::new(last.to(), last.from()));
                let action =
                    back.filter(|back| step > 0 && actions.contains(back)).unwrap_or(nth(&actions, number));
                let recorded = Recorded::of_move(action).unwrap_or_else(|| {
                    Recorded::flip(action.from(), nth(&Vec::from_iter(game.position().outcomes()), more).0)
                });
                words.push(recorded.to_string());
                if game.play(recorded).is_err() {
                    return words;
                }
            }
        }
        words
    }
}

/// Mostly 0; else about its limit, about what a byte holds, or where it stops.
fn counter(limit: u16, number: u8) -> u16 {
    let below = u16::from(number % 8);
    match number {
        0..176 => 0,
        176..232 => (limit + 1).saturating_sub(below).min(9999),
        232..240 => 258 - below,
        _ => 9999 - below,
    }
}

/// The board full of tiles: its own pieces, and then those that the standard set has left.
pub fn unopened(setup: &Setup) -> Setup {
    let letters = || setup.alive().chain(setup.captured());
    let red = letters().filter(u8::is_ascii_uppercase).take(16);
    let black = letters().filter(u8::is_ascii_lowercase).take(16);
    let pool = red.zip(black).flat_map(<[u8; 2]>::from).take(setup.cells.len()).collect();
    Setup { cells: vec![TILE; setup.cells.len()], side: b'-', pool, ..setup.clone() }
}
