//! The player that is meant to win.

use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{Action, Budget, Color, Control, Evaluation, Game, Position, Rules, player};

use crate::position;

fn choose(game: &Game, units: u64) -> player::Choice {
    player::choose(game, u32::MAX, &mut Control::new().with_budget(&mut Budget::new(units))).unwrap()
}

fn action(bfen: &str, depth: u32) -> String {
    let game = Game::new(position(bfen), Rules::NTU);
    player::choose(&game, depth, &mut Control::new()).unwrap().action.to_string()
}

fn exact(game: &Game, depth: u32) -> Action {
    Search::new(game.rules(), Evaluation::Dynamic).best_in(game, depth, &mut Control::new()).unwrap().action()
}

fn played_out(mut game: Game, seed: u64, choose: impl Fn(&Game) -> Action) -> Game {
    while game.ending().is_none() {
        game.play_seeded(choose(&game), seed).unwrap();
    }
    game
}

/// Red has to corner a piece in each, against the player itself and against exact search.
#[test]
fn it_wins_won_endgames_under_every_preset() {
    for bfen in [
        "KGM5/RNN5/8/6gp r -",
        "6nr/7p/8/GMM5 r -",
        "K7/G6p/M7/7g r -",
        "K7/8/8/G6m r -",
        "GG6/8/8/7m b -",
        "G7/M7/8/6rn r -",
        "G7/8/8/P6k r -",
        "KG6/M7/8/5c1p r -",
        "G3/M3/4/4/4/4/4/2rn b -",
        "KG1X4/M7/8/5X1r r nP",
    ] {
        for (name, rules) in Rules::PRESETS {
            for is_exact in [false, true] {
                let game =
                    played_out(Game::new(position(bfen), rules), 1, |game| match game.position().side() {
                        Some(Color::Black) if is_exact => exact(game, 6),
                        _ => choose(game, 10_000).action,
                    });
                let ending = game.ending().unwrap();
                assert_eq!(
                    ending.winner(),
                    Some(Color::Red),
                    "{bfen} under {name}: {ending} in {}",
                    game.position()
                );
            }
        }
    }
}

#[test]
fn it_beats_exact_search_from_the_start() {
    let mut wins = 0;
    for seed in 0..10 {
        let is_ours = |game: &Game| u64::from(game.position().ply() % 2) == seed % 2;
        let game = played_out(Game::new(Position::start(), Rules::NTU), seed, |game| {
            if is_ours(game) { choose(game, 3_000).action } else { exact(game, 3) }
        });
        wins += u32::from(game.ending().unwrap().winner().is_some() && !is_ours(&game));
    }
    assert!(wins >= 8, "{wins}");
}

#[test]
fn a_piece_is_worth_more_the_fewer_can_capture_it() {
    // The guard can take the last pawn, which alone can capture the king, or a chariot.
    assert_eq!(action("pGr5/8/7n/K6n r -", 1), "b4a4");
    // With no king to protect, the chariot is worth more.
    assert_eq!(action("pGr5/8/7n/M6n r -", 1), "b4c4");
}

#[test]
fn it_sees_a_recapture_beyond_its_depth() {
    // Depth 1 alone would take the chariot, which the guard protects.
    assert_eq!(action("nMrg4/8/8/G6p r -", 1), "b4a4");
}

#[test]
fn it_does_not_flip_beside_its_king_while_pawns_are_hidden() {
    let flip = action("KX/XX/XX r ppppG", 3);
    assert!(flip != "a2a2" && flip != "b3b3", "{flip}");
}

#[test]
fn it_plays_legally_on_any_board_and_under_any_budget() {
    for bfen in
        ["XX - Pp", "X/X/X/X - CCcc", "XXXX/XXXX - KGCPkgcp", "XXX/XXX/XXX - PPPPPPPPk", "CCCCcccc r -"]
    {
        for (seed, (_, rules)) in (0..).zip(Rules::PRESETS) {
            let game = Game::new(position(bfen), rules);
            let game = played_out(game, seed, |game| choose(game, seed * 700).action);
            assert_eq!(player::choose(&game, 1, &mut Control::new()), Err(SearchError::GameOver));
        }
    }
}

#[test]
fn a_budget_gives_one_choice_and_a_depth_is_kept_to() {
    let game = Game::new(Position::start().test_position(7, 20).unwrap(), Rules::STANDARD);
    assert_eq!(choose(&game, 20_000), choose(&game, 20_000));
    assert!(choose(&game, 0).depth < choose(&game, 20_000).depth);
    assert_eq!(player::choose(&game, 3, &mut Control::new()).unwrap().depth, 3);
    assert_eq!(player::choose(&game, 0, &mut Control::new()), Err(SearchError::ZeroDepth));
}
