//! Searches of a game, which see repetition, against the reference's game.

use banqi_optimized::mcts::{Session, Settings};
use banqi_optimized::search::Search;
use banqi_optimized::{Action, Control, Evaluation, Game, Recorded, Rules};
use banqi_reference::{self as reference, Fraction, Outcome};
use oracle_fixture_gen::{pick, random};

const BOARDS: [&str; 7] = [
    "G2/3/2p r -",
    "P2/3/2g r -",
    "1G1p/4/X3 r P",
    "K2n/1X2/R2g b c",
    "N3/X1XX/3m r Gpp",
    "MP/2/pr r -",
    "C2/1p1/2n b - 52",
];

struct Twins(Game, reference::Game);

impl Twins {
    fn new(bfen: &str, preset: &str) -> Twins {
        let rules = match preset {
            "ntu" => reference::Rules::NTU,
            "olympiad" => reference::Rules::OLYMPIAD,
            // A search counts a third occurrence as a draw under these too.
            _ => {
                let mut rules = reference::Rules::STANDARD;
                rules.repetition = reference::Repetition::Position;
                rules
            }
        };
        let game = Game::new(bfen.parse().unwrap(), preset.parse().unwrap());
        Twins(game, reference::Game::new(bfen.parse().unwrap(), rules))
    }

    fn play(&mut self, action: Action) {
        let recorded = self.0.play_seeded(action, 0).unwrap();
        self.1.play(&recorded.to_string()).unwrap();
    }
}

/// A numerator and a denominator.
type Score = (i128, i128);

fn parts(fraction: Fraction) -> Score {
    (fraction.numerator(), fraction.denominator())
}

fn greatest(scores: &[(String, Score)]) -> Score {
    scores.iter().map(|(_, score)| *score).max_by(|(a, b), (c, d)| (a * d).cmp(&(c * b))).unwrap()
}

/// Section 5, but with the game's own outcome for `plies` plies.
fn scores(game: &reference::Game, depth: u32, plies: u32) -> Vec<(String, Score)> {
    let with_history = |(action, score): (String, Fraction)| {
        let mut next = game.clone();
        // A flip is not played so, and no repetition follows one soon.
        if next.play(&action).is_err() {
            return (action, parts(score));
        }
        let score = match next.outcome() {
            Outcome::Draw => (0, 1),
            Outcome::Ongoing if depth > 1 && plies > 1 => {
                let (numerator, denominator) = greatest(&scores(&next, depth - 1, plies - 1));
                (-numerator, denominator)
            }
            _ => parts(score),
        };
        (action, score)
    };
    game.scores(depth, reference::Evaluation::Dynamic).unwrap().into_iter().map(with_history).collect()
}

#[test]
fn best_has_the_value_of_a_search_that_follows_the_game_for_four_plies() {
    let mut changed = [0; 3];
    for seed in 0..420 {
        let (mut random, rule) = (random(seed, 0), seed as usize % 3);
        let mut twins =
            Twins::new(BOARDS[seed as usize % BOARDS.len()], ["ntu", "olympiad", "standard"][rule]);
        while twins.1.outcome() == Outcome::Ongoing && twins.0.history().len() < 12 {
            let (history, depth) = (twins.0.history(), 1 + (seed / 21) as u32 % 5);
            if history.len() >= 4 {
                let best = Search::new(Rules::STANDARD, Evaluation::Dynamic)
                    .best_in(&twins.0, depth, &mut Control::new())
                    .unwrap();
                let expected = scores(&twins.1, best.depth(), 4);
                let greatest = greatest(&expected);
                let context = format!("{} {history:?} depth {depth}", twins.0.start());
                assert_eq!((best.value().numerator(), best.value().denominator()), greatest, "{context}");
                assert!(expected.contains(&(best.action().to_string(), greatest)), "{context}");
                changed[rule] += usize::from(
                    twins.1.value(best.depth(), reference::Evaluation::Dynamic).map(parts) != Ok(greatest),
                );
            }
            // Mostly back to where the piece came from, so that the game is about to repeat.
            let back = history
                .len()
                .checked_sub(2)
                .map(|ply| history[ply].action())
                .map(|old| Action::new(old.to(), old.from()));
            let back = back.filter(|back| {
                twins.0.position().is_legal(*back) && pick(&mut random, &[1, 1, 1, 1, 1, 1, 1, 0]) == 1
            });
            let action = back.unwrap_or_else(|| pick(&mut random, &Vec::from_iter(twins.0.actions())));
            twins.play(action);
        }
    }
    assert!(changed.iter().all(|count| *count >= 10), "repetition changed only {changed:?} values");
}

fn played(bfen: &str, rules: Rules, cycle: [&str; 4], plies: usize) -> Game {
    let mut game = Game::new(bfen.parse().unwrap(), rules);
    cycle.iter().cycle().take(plies).for_each(|action| game.play(action.parse().unwrap()).unwrap());
    game
}

#[test]
fn mcts_takes_a_repetition_when_behind_and_shuns_it_when_ahead() {
    for (rules, plies) in
        [(Rules::OLYMPIAD, 7), (Rules::NTU, 11), (Rules::STANDARD, 7), (Rules::STANDARD, 15)]
    {
        for (bfen, is_behind) in [("G6G/8/8/K6n r -", true), ("N7/8/8/k1g4g r -", false)] {
            let game = played(bfen, rules, ["a4b4", "h1h2", "b4a4", "h2h1"], plies);
            let draw_in = |session: Result<Session, _>| {
                let report = session.unwrap().run(&mut Control::new()).unwrap();
                let draw =
                    *report.candidates().iter().find(|one| one.action().to_string() == "h2h1").unwrap();
                (report.best() == draw.action(), draw.value())
            };
            assert_eq!(
                draw_in(Session::of_game(&game, Settings::default())),
                (is_behind, Some(0.0)),
                "{bfen}"
            );
            assert_ne!(draw_in(Session::new(game.position(), rules, Settings::default())).1, Some(0.0));
        }
    }
}

#[test]
fn mcts_sees_a_repetition_that_lies_wholly_ahead() {
    // Two cannons on one rank never capture, so only a repetition can end a line within the clock's 180 plies.
    let game = Game::new("C1c1 r -".parse().unwrap(), Rules::OLYMPIAD);
    let count_leaves = |mut session: Session| {
        let (mut count, mut control) = (0, Control::new());
        while let leaves @ 1.. = session.leaf_positions(1, &mut control).unwrap().len() {
            session.answer(&[1.0; 16], &[0.0]).unwrap();
            count += leaves;
        }
        count
    };
    let mut settings = Settings::default();
    (settings.simulations, settings.exploration) = (20_000, 1000.0);
    assert_eq!(
        count_leaves(Session::of_game(&game, settings).unwrap()),
        open_lines(&Twins::new("C1c1 r -", "olympiad").1)
    );
}

/// The lines, the empty one too, after which the game goes on.
fn open_lines(game: &reference::Game) -> usize {
    let after = |action: String| {
        let mut next = game.clone();
        next.play(&action).unwrap();
        open_lines(&next)
    };
    usize::from(game.outcome() == Outcome::Ongoing) + game.actions().into_iter().map(after).sum::<usize>()
}

#[test]
fn undo_restores_the_position_and_the_count_of_repetitions() {
    let mut game = played("K2/2k r -", Rules::OLYMPIAD, ["a2a1", "c1c2", "a1a2", "c2c1"], 8);
    let last: Recorded = "c2c1".parse().unwrap();
    assert_eq!((game.ending().is_some(), game.undo(), game.ending()), (true, Some(last), None));
    game.play(last).unwrap();
    assert!(game.ending().is_some());
    assert_eq!(
        (std::iter::from_fn(|| game.undo()).count(), game.position()),
        (8, &"K2/2k r -".parse().unwrap())
    );
}
