//! Tunes the player's weights by self-play, and prints them for `src/player/weights.rs`:
//!
//! ```sh
//! cargo run --release -p banqi-optimized --example tune [SEED]
//! ```
//!
//! It starts from a guess. Each round plays games with the latest weights, and then fits the estimates of all positions so
//! far to what came of them, by least squares. A seed gives the same weights on any number of threads.

use std::error::Error;

use banqi_optimized::player::Weights;
use banqi_optimized::{Budget, Cell, Control, Game, Position, Rules};
use rayon::prelude::*;

const RULES: Rules = Rules::NTU;
const ROUNDS: u64 = 4;
const GAMES: u64 = 1000;
const UNITS_FOR_AN_ACTION: u64 = 3000;
/// What came of a position is this much of what came of the next, and the rest is the search's estimate. The result alone
/// would be mostly luck.
const TRUST_IN_THE_FUTURE: f64 = 0.93;
/// The squared error that moving a weight by its own size has to save.
const PULL_OF_THE_GUESS: f64 = 4.0;

const GUESS: Weights = Weights {
    base: [2500, 2000, 1000, 500, 300, 1200, 300],
    bonus: [5000, 4000, 3500, 3000, 2500, 1500, 1500],
    stronger: [300, 500, 400, 400, 400, 300, 400],
    equal: [100; 7],
    cannon: [100; 7],
    screen: 20,
    hidden: [100; 7],
    thinning: 20,
    unwinnable: [100, 500],
    boxed: [40; 7],
    beside_tile: 200,
    attacked: [20, 50],
    trapped: [400, 100],
    nearest: [60, 80, 30, 20],
    next_nearest: [60, 60, 30, 20],
    mobility: 20,
    tempo: 30,
};

/// A position, and what came of it for the mover.
type Sample = (Position, f64);

/// Every weight, with the least and the most that make sense for it.
fn each(weights: &mut Weights) -> Vec<(&mut i32, f64, f64)> {
    let Weights {
        base, bonus, stronger, equal, cannon, hidden, unwinnable, boxed, attacked, trapped, ..
    } = weights;
    let mut all = Vec::new();
    all.extend(base.iter_mut().chain(bonus).map(|price| (price, 150.0, 20_000.0)));
    let lists: [&mut [i32]; 10] = [
        stronger,
        equal,
        cannon,
        hidden,
        unwinnable,
        boxed,
        attacked,
        trapped,
        &mut weights.nearest,
        &mut weights.next_nearest,
    ];
    let singles = [
        &mut weights.screen,
        &mut weights.thinning,
        &mut weights.beside_tile,
        &mut weights.mobility,
        &mut weights.tempo,
    ];
    all.extend(lists.into_iter().flatten().chain(singles).map(|weight| (weight, 0.0, 900.0)));
    all
}

/// The positions of one game in which the player did not capture, since only those are evaluated as they stand.
fn play(weights: &Weights, seed: u64) -> Vec<Sample> {
    let (mut game, mut choices) = (Game::new(Position::start(), RULES), Vec::new());
    while game.ending().is_none() {
        let mut budget = Budget::new(UNITS_FOR_AN_ACTION);
        let choice = weights.choose(&game, u32::MAX, &mut Control::new().with_budget(&mut budget));
        let choice = choice.expect("the game goes on");
        choices.push((*game.position(), choice));
        game.play_seeded(choice.action, seed).expect("the action is legal");
    }
    let mut outcome = if game.ending().is_some_and(|ending| ending.winner().is_some()) { -1.0 } else { 0.0 };
    let mut samples = Vec::new();
    for (position, choice) in choices.into_iter().rev() {
        outcome = TRUST_IN_THE_FUTURE * -outcome + (1.0 - TRUST_IN_THE_FUTURE) * choice.estimate;
        let captures = matches!(position.cell(choice.action.to()), Some(Cell::Piece(_)));
        if !captures && position.ply() % 3 == 1 {
            samples.push((position, outcome));
        }
    }
    samples
}

fn errors(weights: &Weights, samples: &[Sample]) -> Vec<f64> {
    samples.par_iter().map(|(position, outcome)| weights.estimate(position, &RULES) - outcome).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// One step of Gauss and Newton: takes the errors to be linear in the weights, and solves for one weight after another.
fn improve(weights: &mut Weights, samples: &[Sample]) {
    let guess: Vec<f64> =
        each(&mut GUESS.clone()).into_iter().map(|(weight, ..)| f64::from(*weight)).collect();
    let mut remaining = errors(weights, samples);
    let mut slopes = Vec::new();
    for (index, size) in guess.iter().enumerate() {
        let (mut nudged, nudge) = (weights.clone(), *size as i32 / 10);
        *each(&mut nudged)[index].0 += nudge;
        let changed = errors(&nudged, samples).into_iter().zip(&remaining);
        slopes.push(changed.map(|(new, old)| (new - old) / f64::from(nudge)).collect::<Vec<f64>>());
    }
    let mut all = each(weights);
    for _ in 0..50 {
        for (((weight, least, most), slope), guess) in all.iter_mut().zip(&slopes).zip(&guess) {
            let (old, pull) = (f64::from(**weight), PULL_OF_THE_GUESS / (guess * guess));
            let step = (dot(slope, &remaining) + pull * (old - guess)) / (dot(slope, slope) + pull);
            let new = (old - step).clamp(*least, *most).round();
            remaining.iter_mut().zip(slope).for_each(|(error, slope)| *error += slope * (new - old));
            **weight = new as i32;
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed: u32 = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let (mut weights, mut samples) = (GUESS, Vec::new());
    for round in 0..ROUNDS {
        let first = (u64::from(seed) << 32) + round * GAMES;
        samples.par_extend((first..first + GAMES).into_par_iter().flat_map_iter(|seed| play(&weights, seed)));
        let error = |weights: &Weights| {
            let errors = errors(weights, &samples);
            dot(&errors, &errors) / errors.len() as f64
        };
        let before = error(&weights);
        for _ in 0..3 {
            improve(&mut weights, &samples);
        }
        eprintln!(
            "seed {seed}, round {}: mean squared error {before:.4}, then {:.4}",
            round + 1,
            error(&weights)
        );
    }
    println!("{weights:?}");
    Ok(())
}
