//! Playing, endings and repetition.

use banqi_optimized::rand_core::{Rng, SeedableRng};
use banqi_optimized::{Budget, Color, Control, Ending, Game, PerftError, Piece, PlayError, Position, Rules};
use rand_chacha::ChaCha8Rng;

use crate::position;

#[test]
fn endings_come_in_their_order() {
    for (bfen, rules, ending) in [
        ("K1 b - 60 512", Rules::STANDARD, Some(Ending::PlyLimit)),
        ("K1 b - 60 511", Rules::STANDARD, Some(Ending::Blocked(Color::Black))),
        ("K1 b - 50", Rules::OPENSPIEL, Some(Ending::Clock)),
        ("KX b P 60", Rules::NTU, Some(Ending::Eliminated(Color::Black))),
        ("KX b P 59", Rules::STANDARD, None),
        ("KX b p 60", Rules::NTU, Some(Ending::Clock)),
        ("XX - PP", Rules::NTU, None),
    ] {
        assert_eq!(position(bfen).ending(&rules), ending, "{bfen}");
    }
    assert_eq!(Ending::Blocked(Color::Black).to_string(), "red wins: black has no action");
}

#[test]
fn counters_stop_at_9999() {
    let next = position("K1k r - 9999 9999").play("a1b1".parse().unwrap(), &Rules::NTU);
    assert_eq!(next, Ok(position("1Kk b - 9999 9999")));
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = Game::new(position("KpX r p"), Rules::STANDARD);
    for text in ["a1b1", "b1a1", "a1h8", "a1=p", "h8=p"] {
        assert!(matches!(game.play(text.parse().unwrap()), Err(PlayError::Illegal(_))), "{text}");
    }
    assert!(matches!(game.play("c1=P".parse().unwrap()), Err(PlayError::NotInPool(_))));
    assert!(position("K1 r -").play_seeded("b1b1".parse().unwrap(), &Rules::NTU, 0).is_err());
    assert!(game.history().is_empty() && game.position() == game.start());
}

#[test]
fn flips_follow_the_pool() {
    let (start, flip, mut rng) =
        (position("XXXX - Kppp"), "b1b1".parse().unwrap(), ChaCha8Rng::seed_from_u64(1));
    let is_king = |(_, recorded): &(_, banqi_optimized::Recorded)| recorded.revealed() == Some(Piece::ALL[0]);
    let random =
        (0..4000).flat_map(|_| start.play_random(flip, &Rules::NTU, &mut rng)).filter(is_king).count();
    let seeded =
        (0..4000).flat_map(|seed| start.play_seeded(flip, &Rules::NTU, seed)).filter(is_king).count();
    assert!((900..1100).contains(&random) && (900..1100).contains(&seeded), "{random} {seeded}");
}

/// Every order of four tiles is equally likely, whichever are flipped and however many moves come between.
#[test]
fn the_flips_of_one_seed_are_independent() {
    const SEEDS: u64 = 2400;
    for (first, second, third) in
        [("b1", "c1", "a1"), ("a1", "b1", "c1"), ("d1", "b1", "a1"), ("c1", "d1", "b1")]
    {
        for quiet_moves in 0..=34 {
            let mut orders = std::collections::HashMap::new();
            for seed in 0..SEEDS {
                let mut game = Game::new(position("K2k/XXXX r GPgp"), Rules::STANDARD);
                let flip = |game: &mut Game, square: &str| {
                    game.play_seeded(square.repeat(2).parse().unwrap(), seed).unwrap().revealed()
                };
                let before = [flip(&mut game, first), flip(&mut game, second)];
                for step in ["a2b2", "d2c2", "b2a2", "c2d2"].iter().cycle().take(quiet_moves) {
                    game.play(step.parse().unwrap()).unwrap();
                }
                *orders.entry((before, flip(&mut game, third))).or_insert(0.0) += 1.0;
            }
            let due = SEEDS as f64 / 24.0;
            let chi_squared: f64 = orders.values().map(|count| (count - due) * (count - due) / due).sum();
            // With 23 degrees of freedom, chance passes 70 about once in a million.
            assert!(orders.len() == 24 && chi_squared < 70.0, "{first} {second} {quiet_moves} {third}");
        }
    }
}

#[test]
fn repetition_is_as_defined() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (round, mut rules) in [Rules::NTU, Rules::OLYMPIAD].repeat(300).into_iter().enumerate() {
        rules.draw_plies = 0;
        let mut game = Game::new(position(["C1/1c r -", "C1X/1pc b P", "C1c1 r -"][round % 3]), rules);
        let board = |game: &Game| game.position().to_string().rsplitn(3, ' ').last().unwrap().to_owned();
        let (mut moves, mut boards) = (Vec::new(), vec![board(&game)]);
        while game.ending().is_none() {
            let action = game.actions().nth(rng.next_u32() as usize % game.actions().count()).unwrap();
            game.play_random(action, &mut rng).unwrap();
            moves.push(action);
            if game.position().clock() == 0 {
                (moves, boards) = (Vec::new(), Vec::new());
            }
            boards.push(board(&game));
            let n = moves.len();
            let repeated = if round % 2 == 0 {
                (1..=n / 3).any(|k| moves[n - 3 * k..n - k] == moves[n - 2 * k..])
            } else {
                boards.iter().filter(|&earlier| *earlier == boards[n]).count() == 3
            };
            assert_eq!(
                game.ending(),
                game.position().ending(&rules).or(repeated.then_some(Ending::Repetition))
            );
        }
    }
}

#[test]
fn a_long_game_without_a_cycle_is_cheap() {
    let mut rules = Rules::NTU;
    rules.draw_plies = 0;
    let mut game = Game::new(position("4/K2k r -"), rules);
    // No block of the Thue-Morse sequence stands three times in a row.
    for i in 0..25_000u32 {
        let trips = [["a1a2", "d1d2", "a2a1", "d2d1"], ["a1b1", "d1c1", "b1a1", "c1d1"]];
        trips[i.count_ones() as usize % 2].iter().for_each(|text| game.play(text.parse().unwrap()).unwrap());
    }
    assert_eq!((game.ending(), game.history().len()), (None, 100_000));
}

#[test]
fn perft_has_limits() {
    let within =
        |units| Position::start().perft_within(2, &mut Control::new().with_budget(&mut Budget::new(units)));
    assert_eq!((within(449), within(448)), (Ok(192_448), Err(PerftError::Cancelled)));
    assert_eq!(position("K1X1k r p").perft(0), Ok(1));
    assert_eq!(position("K1 r -").perft(65), Err(PerftError::TooDeep));
    assert!(Position::start().test_position(0, u32::MAX).is_err());
    assert!(position("XX r Pp").test_position(0, 0).is_err());
}
