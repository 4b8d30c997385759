//! A match's score.

use rand::RngExt;

use oracle_arena::{Elo, Score, Sprt, Verdict};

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

/// How many of 400 simulated matches accept H1, when a game is drawn with the chance `draws` and the first player leads
/// by `elo`. With the chance `shared`, luck decides both games of a pair for the same seat.
fn passes(sprt: Sprt, elo: f64, draws: f64, shared: f64) -> usize {
    let lead = (1.0 / (1.0 + 10_f64.powf(-elo / 400.0)) - 0.5) / (1.0 - shared);
    let is_passed = |seed: &u64| {
        let (mut random, mut score) = (oracle_fixture_gen::random(*seed, 0), Score::default());
        loop {
            let is_luck = random.random_bool(shared);
            let mut game = || match random.random::<f64>() {
                draw if draw < draws => 1,
                win if win < draws + (1.0 - draws) / 2.0 + lead => 2,
                _ => 0,
            };
            score.add(if is_luck { [2, 0] } else { [game(), game()] });
            if let Some(verdict) = sprt.verdict(&score) {
                return verdict == Verdict::H1;
            }
        }
    };
    (0..400).filter(is_passed).count()
}

#[test]
fn the_sequential_test_errs_one_time_in_twenty_at_either_bound() {
    // 20 of 400 are expected, and 8 to 32 is within 2.8 standard deviations.
    for (elo0, elo1, draws, shared) in
        [(0.0, 40.0, 0.0, 0.0), (0.0, 20.0, 0.6, 0.3), (-40.0, 0.0, 0.2, 0.5), (150.0, 200.0, 0.1, 0.0)]
    {
        let sprt = Sprt::new(elo0, elo1).unwrap();
        let errors = [passes(sprt, elo0, draws, shared), 400 - passes(sprt, elo1, draws, shared)];
        println!("{elo0} to {elo1}: {errors:?}");
        assert!(errors.iter().all(|count| (8..=32).contains(count)), "{elo0} to {elo1}: {errors:?}");
    }
}

#[test]
fn the_sequential_test_is_right_beyond_its_bounds_and_ends_for_players_that_always_tie() {
    assert_eq!([-60.0, 80.0].map(|elo| passes(Sprt::USUAL, elo, 0.3, 0.2)), [0, 400]);
    assert_eq!(
        [10, 100].map(|pairs| Sprt::USUAL.verdict(&score(vec![[2, 0]; pairs]))),
        [None, Some(Verdict::H0)]
    );
}
