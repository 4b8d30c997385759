//! A match's score.

use rand::RngExt;

use oracle_arena::{Elo, Score};

fn score(pairs: impl IntoIterator<Item = [usize; 2]>) -> Score {
    let mut score = Score::default();
    pairs.into_iter().for_each(|pair| score.add(pair));
    score
}

#[test]
fn three_points_in_four_are_191_elo() {
    assert_eq!(score([[2, 1]; 10]).elo().difference, Some(190.8));
    assert_eq!(score([[0, 1]; 10]).elo().difference, Some(-190.8));
}

#[test]
fn a_clean_sweep_has_only_a_lower_bound() {
    let Elo { difference, low, high } = score([[2, 2]; 10]).elo();
    assert!(difference.is_none() && high.is_none() && low.is_some_and(|low| low > 0.0));
}

#[test]
fn the_interval_holds_the_truth_19_times_in_20() {
    let holds = |seed: &u64| {
        let mut random = oracle_fixture_gen::random(*seed, 0);
        let mut game = || [0, 1, 2, 2][random.random_range(0..4)];
        let Elo { low, high, .. } = score((0..100).map(|_| [game(), game()])).elo();
        // The true share is 0.625, and 400 log10(0.625 / 0.375) is 88.7.
        (low..=high).contains(&Some(88.7))
    };
    assert!((935..=980).contains(&(0..1000).filter(holds).count()));
}
