//! The search against plain expectimax, on seeded positions chosen to break its shortcuts.

use std::num::NonZeroU32;
use std::ops::Range;

use banqi_optimized::rand_core::{Rng, SeedableRng};
use banqi_optimized::search::{Alive, Evaluator, Prices, Search};
use banqi_optimized::{Budget, Control, Evaluation, Piece, Position, Rules};
use rand_chacha::ChaCha8Rng;

use crate::plain::{Fraction, Plain, fraction, greatest, reduced};
use crate::position;

struct Draws(ChaCha8Rng);

impl Draws {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    fn rules(&mut self) -> Rules {
        let mut rules = Rules::STANDARD;
        rules.draw_plies = self.pick(&[0, 2, 3, 5, 60, 60, 60, 60, 9999]);
        rules.max_plies = self.pick(&[0, 0, 512, 9999]);
        [rules.flip_resets_clock, rules.elimination, rules.clock_first] =
            [(); 3].map(|()| self.below(2) == 0);
        rules
    }

    /// A third of the counters are within a search of their limits.
    fn counter(&mut self, limit: u16) -> usize {
        let limit = if limit == 0 { 10_000 } else { usize::from(limit) };
        if self.below(3) == 0 { limit.saturating_sub(1 + self.below(7)) } else { 0 }
    }

    /// Any board, from crowded to nearly empty, with few kinds or lopsided colours as often as not.
    fn position(&mut self, rules: &Rules) -> Option<Position> {
        let small = [(2, 1), (1, 5), (8, 1), (2, 2), (3, 2), (2, 4), (3, 3), (4, 3), (5, 2), (3, 5), (4, 4)];
        let (files, ranks) =
            if self.below(5) == 0 { self.pick(&[(8, 4), (4, 8), (5, 5), (7, 3)]) } else { self.pick(&small) };
        let (kinds, red) =
            (self.pick(&["KGMRNCP", "KGMRNCP", "KCPP", "CCN", "GP", "KGCP"]), self.pick(&[1, 4, 4, 4, 7]));
        let letter = |draws: &mut Self| {
            let letter = char::from(draws.pick(kinds.as_bytes()));
            if draws.below(8) < red { letter } else { letter.to_ascii_lowercase() }
        };
        let (empty, tile, piece) =
            (self.pick(&[0, 1, 3, 10]), self.pick(&[0, 1, 2, 4, 10]), self.pick(&[0, 2, 3, 4, 4, 6]));
        let (mut board, mut pool) = (String::new(), String::new());
        for square in 0..files * ranks {
            if square > 0 && square % files == 0 {
                board.push('/');
            }
            match self.below((empty + tile + piece).max(1)) {
                draw if draw < empty => board.push('.'),
                draw if draw < empty + tile => {
                    board.push('X');
                    pool.push(letter(self));
                }
                _ => board.push(letter(self)),
            }
        }
        let board = (1..=8).rev().fold(board, |board, run| board.replace(&".".repeat(run), &run.to_string()));
        let side = if piece == 0 { self.pick(&["-", "-", "r"]) } else { self.pick(&["r", "b"]) };
        let pool = if pool.is_empty() { "-" } else { &pool };
        let bfen = format!(
            "{board} {side} {pool} {} {}",
            self.counter(rules.draw_plies),
            self.counter(rules.max_plies)
        );
        bfen.parse().ok().filter(|position: &Position| position.ending(rules).is_none())
    }
}

/// Noise that depends on all of a position, so that no shortcut of the built-in evaluations holds.
struct Noise;

impl Evaluator for Noise {
    fn evaluate(&self, position: &Position) -> i64 {
        let seed = u64::from(position.clock()) * 31 + u64::from(position.ply());
        let numbers = position.actions().map(|action| u64::from(action.number(position.size()).unwrap()));
        (numbers.fold(seed, |hash, number| (hash * 33 + number) % 1009) % 41) as i64 - 20
    }

    fn denominator(&self) -> NonZeroU32 {
        NonZeroU32::new(3).unwrap()
    }
}

/// Prices of either sign, face up and face down, that change with every capture, and noise up to the margin.
#[derive(Clone, Copy)]
struct Declared {
    seed: u64,
    dearest: u64,
    margin: i64,
}

impl Evaluator for Declared {
    fn evaluate(&self, position: &Position) -> i64 {
        let noise = (2 * Noise.evaluate(position) * self.margin / 20).clamp(-self.margin, self.margin);
        self.prices(Alive::of(position)).sum(position) + noise
    }

    fn denominator(&self) -> NonZeroU32 {
        Noise.denominator()
    }

    fn margin(&self) -> Option<u64> {
        Some(self.margin.unsigned_abs())
    }

    fn prices(&self, alive: Alive) -> Prices {
        let mut state = Piece::ALL
            .into_iter()
            .fold(self.seed, |hash, piece| (hash * 17 + u64::from(alive.count(piece))) % 1_000_003);
        let mut next = || {
            state = (state * 48_271 + 1) % 2_147_483_647;
            (state % self.dearest) as i64 - self.dearest as i64 / 4
        };
        Prices { face_up: [(); 14].map(|()| next()), face_down: [(); 14].map(|()| next() / 2) }
    }
}

fn compare(mut search: Search, plain: &Plain<impl Fn(&Position) -> Fraction>, root: &Position, depth: u32) {
    let (context, control) = (format!("{root} at depth {depth}, {search:?}"), &mut Control::new());
    let expected: Vec<_> = root.actions().map(|action| (action, plain.score(root, action, depth))).collect();
    let scores = search.scores(root, depth, control).unwrap();
    let scores: Vec<_> = scores.into_iter().map(|(action, score)| (action, fraction(score))).collect();
    assert_eq!(scores, expected, "{context}");
    let value = greatest(expected.iter().map(|&(_, score)| score));
    assert_eq!(search.value(root, depth, control).map(fraction), Ok(value), "{context}");
    let best = search.best(root, depth, control).unwrap();
    assert_eq!(fraction(best.value()), value, "{context}");
    assert!(expected.contains(&(best.action(), value)), "{context}");
    assert!(best.depth() == depth || value.0.abs() == 1000 * value.1, "{context}");
}

fn compare_built_in(root: &Position, rules: Rules, evaluation: Evaluation, depth: u32) {
    let plain = Plain { rules, evaluate: |leaf: &Position| fraction(leaf.evaluate(evaluation)) };
    compare(Search::new(rules, evaluation), &plain, root, depth);
}

/// Compares one position for each seed, as deep as `leaves` allows.
fn run(seeds: Range<u64>, leaves: u64) {
    for seed in seeds {
        let mut draws = Draws(ChaCha8Rng::seed_from_u64(seed));
        let rules = draws.rules();
        let root = std::iter::repeat_with(|| draws.position(&rules)).flatten().next().unwrap();
        let is_affordable = |&depth: &u32| {
            let lines = root.perft_within(depth, &mut Control::new().with_budget(&mut Budget::new(leaves)));
            lines.is_ok_and(|lines| lines <= leaves)
        };
        let deepest = (2..=6).take_while(is_affordable).last().unwrap_or(1);
        let depth = if draws.below(4) == 0 { 1 + draws.below(deepest as usize) as u32 } else { deepest };
        match draws.below(12) {
            0 => {
                let plain =
                    Plain { rules, evaluate: |leaf: &Position| reduced(Noise.evaluate(leaf).into(), 3) };
                compare(Search::with_evaluator(rules, Noise), &plain, &root, depth);
            }
            8.. => {
                // The dearest may add up to a win, at the root or only after a capture.
                let own = Declared {
                    seed,
                    dearest: draws.pick(&[5, 40, 40, 1200]),
                    margin: draws.pick(&[0, 0, 1, 4, 30]),
                };
                let evaluate = |leaf: &Position| reduced(own.evaluate(leaf).clamp(-2999, 2999).into(), 3);
                compare(Search::with_evaluator(rules, own), &Plain { rules, evaluate }, &root, depth);
            }
            1 | 2 => compare_built_in(&root, rules, Evaluation::Static, depth),
            _ => compare_built_in(&root, rules, Evaluation::Dynamic, depth),
        }
    }
}

#[test]
fn a_sample_of_small_trees() {
    run(0..3000, 3000);
}

#[test]
fn a_sample_of_large_trees() {
    run(1_000_000..1_000_150, 100_000);
}

#[test]
#[ignore = "takes a few minutes"]
fn many_small_trees() {
    run(0..300_000, 3000);
}

#[test]
#[ignore = "takes a few minutes"]
fn many_large_trees() {
    run(1_000_000..1_012_000, 100_000);
}

#[test]
fn the_dearest_pieces_do_not_overflow() {
    let root = position("KKKKKKKK/KKKKKKKX/XXXX4/8 r Kgmrn");
    compare_built_in(&root, Rules::STANDARD, Evaluation::Dynamic, 3);
}

#[test]
fn two_flips_a_jump_apart_are_not_independent() {
    compare_built_in(&position("X/X/X/X/X - CCccc"), Rules::STANDARD, Evaluation::Dynamic, 4);
}

#[test]
fn the_table_keeps_a_clock_that_expires_at_the_leaves() {
    let mut rules = Rules::STANDARD;
    (rules.draw_plies, rules.elimination) = (5, true);
    compare_built_in(&position("1gpKX1X1 b Gp"), rules, Evaluation::Dynamic, 6);
}
