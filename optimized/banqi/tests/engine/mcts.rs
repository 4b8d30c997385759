//! MCTS on its own: what it finds, its limits and its settings.

use std::time::Duration;

use banqi_optimized::mcts::{Candidate, MctsError, Report, RootFlips, Session, Settings};
use banqi_optimized::search::Search;
use banqi_optimized::{Action, Budget, Control, Game, PieceSet, Position, Rules, Size, Variant};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::position;

pub const ROOT_FLIPS: [RootFlips; 2] = [RootFlips::Sample, RootFlips::Enumerate];

pub fn settings(simulations: u32, root_flips: RootFlips, seed: u64) -> Settings {
    let mut settings = Settings::default();
    (settings.simulations, settings.root_flips, settings.seed) = (simulations, root_flips, seed);
    settings
}

pub fn run(root: &Position, rules: Rules, settings: Settings) -> Report {
    Session::new(root, rules, settings).unwrap().run(&mut Control::new()).unwrap()
}

pub fn middle_game() -> Position {
    Position::start().test_position(42, 16).unwrap()
}

#[test]
fn it_converges_to_the_exact_best_action_on_small_boards() {
    // The ply limit ends every line within the depth, so the exact scores are those of the whole game.
    let mut rules = Rules::OLYMPIAD;
    rules.max_plies = 12;
    let mut exact = Search::with_evaluator(rules, |_: &Position| 0);
    let starts = ["XX/XX - KPgp", "XXX/XXX - KCPkcp", "XXXXX - GCPrp", "XX/XX/XX - GRPgnp"].map(position);
    let (mut telling, mut best_flips) = (0, 0);
    for (start, seed) in starts.iter().flat_map(|start| (0..12).map(move |seed| (start, seed))) {
        let root = start.test_position(seed, start.tiles() - 1 - seed as u32 % 3).unwrap();
        let scores = exact.scores(&root, 12, &mut Control::new()).unwrap();
        let top = scores.iter().map(|&(_, score)| score).max().unwrap();
        if scores.iter().all(|&(_, score)| score == top) {
            continue;
        }
        for root_flips in ROOT_FLIPS {
            let best = run(&root, rules, settings(20_000, root_flips, seed)).best();
            assert!(scores.contains(&(best, top)), "{root}: {best} of {scores:?} with {root_flips:?}");
            best_flips += u32::from(best.is_flip());
        }
        telling += 1;
    }
    assert!(telling >= 20 && best_flips >= 10, "{telling} positions, {best_flips} flips");
}

#[test]
fn it_beats_random_play() {
    let (mut rng, mut wins) = (ChaCha8Rng::seed_from_u64(1), 0);
    for seed in 0..6 {
        let (mut game, mut color) = (Game::new(Position::start(), Rules::OLYMPIAD), None);
        while game.ending().is_none() {
            let action = if u64::from(game.position().ply()) % 2 == seed % 2 {
                color = game.position().side();
                run(game.position(), Rules::OLYMPIAD, settings(200, RootFlips::Sample, seed)).best()
            } else {
                let actions: Vec<_> = game.actions().collect();
                actions[rng.next_u32() as usize % actions.len()]
            };
            game.play_seeded(action, seed).unwrap();
        }
        wins += u32::from(game.ending().unwrap().winner() == color);
    }
    assert_eq!(wins, 6);
}

#[test]
fn endings_have_their_exact_values() {
    let value = |bfen, action: &str| {
        let report = run(&position(bfen), Rules::STANDARD, Settings::default());
        assert_eq!((report.best().to_string().as_str(), report.simulations()), (action, 1000));
        report.candidates().iter().find(|candidate| candidate.action() == report.best()).unwrap().value()
    };
    assert_eq!(value("1Gn1 r -", "b1c1"), Some(1.0));
    assert_eq!(value("G2n r - 59", "a1b1"), Some(0.0));
    assert_eq!(value("Gn r - 0 511", "a1b1"), Some(0.0));
    assert!(value("N1g r -", "a1b1").unwrap() < -0.99);
}

#[test]
fn it_plays_from_the_start_of_every_board() {
    for size in (1..=8).flat_map(|files| (1..=8).filter_map(move |ranks| Size::new(files, ranks).ok())) {
        let pieces = PieceSet::new([1, 0, 0, 0, 0, 0, size.squares() / 2 - 1]).unwrap();
        let Ok(variant) = Variant::new(size, pieces, Rules::NTU) else { continue };
        for root_flips in ROOT_FLIPS {
            let report = run(&variant.start(), Rules::NTU, settings(100, root_flips, 0));
            assert!(report.best().is_flip() && report.simulations() == 100);
            assert_eq!(report.policy(1.0).unwrap().len(), usize::from(size.squares()).pow(2));
        }
    }
}

#[test]
fn the_seed_decides_the_report() {
    for root_flips in ROOT_FLIPS {
        let [first, again, other] = [1, 1, 2].map(|seed| {
            let mut settings = settings(500, root_flips, seed);
            settings.noise_weight = 0.25;
            run(&middle_game(), Rules::STANDARD, settings)
        });
        assert!(first == again && first != other);
    }
}

#[test]
fn noise_takes_its_share_of_the_priors() {
    let priors = |root: &Position, weight, alpha, seed| -> Vec<f32> {
        let mut settings = settings(1, RootFlips::Sample, seed);
        (settings.noise_weight, settings.noise_alpha) = (weight, alpha);
        run(root, Rules::STANDARD, settings).candidates().iter().map(Candidate::prior).collect()
    };
    let plain = priors(&middle_game(), 0.0, 0.3, 0);
    let peaks = [0.001, 0.3, 1000.0].map(|alpha| {
        let peak = |seed| {
            let noisy = priors(&middle_game(), 0.25, alpha, seed);
            let noise: Vec<_> = noisy.iter().zip(&plain).map(|(noisy, plain)| noisy - 0.75 * plain).collect();
            assert!(
                noise.iter().all(|&part| part > -1e-6) && (noise.iter().sum::<f32>() - 0.25).abs() < 1e-5
            );
            noise.into_iter().fold(0.0, f32::max)
        };
        (0..100).map(peak).sum::<f32>() / 100.0
    });
    assert!(peaks[0] > 0.23 && (0.03..0.1).contains(&peaks[1]) && peaks[2] < 0.02, "{peaks:?}");
    assert_eq!(priors(&position("G2n r -"), 1.0, 0.3, 0), [1.0]);
}

#[test]
fn a_control_stops_the_search_and_another_resumes_it() {
    let mut session = Session::new(&middle_game(), Rules::STANDARD, Settings::default()).unwrap();
    let mut within = |control: &mut Control<'_>| session.run(control).unwrap().simulations();
    assert_eq!(within(&mut Control::new().with_budget(&mut Budget::new(0))), 1);
    assert_eq!(within(&mut Control::new().with_budget(&mut Budget::new(50))), 51);
    let ticks = std::cell::Cell::new(0);
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    assert_eq!(within(&mut Control::new().with_deadline(&clock, Duration::from_millis(20))), 71);
    assert_eq!(
        session.run(&mut Control::new()),
        Ok(run(&middle_game(), Rules::STANDARD, Settings::default()))
    );
}

#[test]
fn the_search_stops_at_its_memory_limit() {
    let mut settings = settings(u32::MAX, RootFlips::Sample, 0);
    settings.memory_mib = 1;
    let simulations = run(&middle_game(), Rules::STANDARD, settings).simulations();
    assert!((2000..4000).contains(&simulations), "{simulations}");
}

#[test]
fn a_mask_applies_to_the_root_alone() {
    let among = |bfen, mask: fn(Action) -> bool| {
        Session::among(&position(bfen), Rules::STANDARD, Settings::default(), mask)?.run(&mut Control::new())
    };
    let report = among("CXk/1pX r Gn", Action::is_flip).unwrap();
    let actions: Vec<_> =
        report.candidates().iter().map(|candidate| candidate.action().to_string()).collect();
    assert_eq!(actions, ["c1c1", "b2b2"]);
    assert!((report.candidates().iter().map(Candidate::prior).sum::<f32>() - 1.0).abs() < 1e-6);
    // The horse is then captured by an action that the mask forbids.
    assert!(among("N1g r -", |action| action.to_string() == "a1b1").unwrap().value() < -0.99);
    assert_eq!(among("N1g r -", Action::is_flip), Err(MctsError::NoAction));
}

#[test]
fn the_policy_follows_the_visits_and_the_temperature() {
    let report = run(&middle_game(), Rules::STANDARD, settings(100, RootFlips::Sample, 0));
    let number = |action: Action| usize::from(action.number(Size::STANDARD).unwrap());
    for (temperature, power) in [(1.0, 1.0), (0.5, 2.0), (2.0, 0.5), (f64::MAX, 1e-30)] {
        let weight = |candidate: &Candidate| (candidate.visits() as f32).powf(power);
        let sum: f32 = report.candidates().iter().map(weight).sum();
        let policy = report.policy(temperature).unwrap();
        for candidate in report.candidates() {
            assert!((policy[number(candidate.action())] - weight(candidate) / sum).abs() < 1e-6);
        }
        assert!((policy.iter().sum::<f32>() - 1.0).abs() < 1e-5);
    }
    let mut greedy = vec![0.0; 1024];
    greedy[number(report.best())] = 1.0;
    for temperature in [0.0, -0.0, 5e-324, 1e-6] {
        assert_eq!(report.policy(temperature).as_ref(), Ok(&greedy));
    }
    for temperature in [-1.0, f64::NAN, f64::INFINITY] {
        let message = report.policy(temperature).unwrap_err().to_string();
        assert_eq!(message, "temperature must be finite and at least 0");
    }
}

#[test]
fn an_ended_game_and_invalid_settings_are_refused() {
    let ended = Session::new(&position("K1 b -"), Rules::STANDARD, Settings::default());
    assert_eq!(ended.unwrap_err(), MctsError::GameOver);
    let refused = |change: &dyn Fn(&mut Settings)| {
        let mut settings = Settings::default();
        change(&mut settings);
        Session::new(&Position::start(), Rules::STANDARD, settings).unwrap_err().to_string()
    };
    assert_eq!(refused(&|settings| settings.simulations = 0), "simulations must be at least 1");
    for mib in [0, 16385] {
        assert_eq!(refused(&|settings| settings.memory_mib = mib), "memory_mib must be from 1 to 16384");
    }
    for wrong in [-0.1, 1001.0, f64::NAN, f64::INFINITY] {
        assert_eq!(refused(&|settings| settings.exploration = wrong), "exploration must be from 0 to 1000");
        assert_eq!(refused(&|settings| settings.noise_weight = wrong), "noise_weight must be from 0 to 1");
        assert!(refused(&|settings| settings.noise_alpha = wrong).starts_with("noise_alpha"));
    }
    assert_eq!(refused(&|settings| settings.noise_alpha = 0.0), "noise_alpha must be from 0.001 to 1000");
}
