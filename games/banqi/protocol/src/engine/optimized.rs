//! Requests, put to the optimized engine.

use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{self as engine, Budget, Color, Control, PieceSet, Position, Recorded};
use oracle_wire::words::shortened;

use super::limits::{self, SEARCH_UNITS};
use crate::answer::{Answer, ErrorCode, Outcome, Refusal, Score};
use crate::game::{Game, Options, Preset, Repetition, Rules};
use crate::request::{Evaluation, Request};

pub fn answer(request: &Request) -> Result<Answer, Refusal> {
    let exact = |value: engine::Value| Score::Exact(value.to_string());
    let mut answer = Answer::default();
    match request {
        Request::Hello => {}
        Request::Parse { bfen } => answer.bfen = Some(position(bfen)?.to_string()),
        Request::Actions { game } => {
            answer.actions = Some(played(game)?.actions().map(|action| action.to_string()).collect());
        }
        Request::Play { game } => answer.bfen = Some(played(game)?.position().to_string()),
        Request::Outcome { game } => {
            answer.outcome = Some(match played(game)?.ending().map(|ending| ending.winner()) {
                None => Outcome::Ongoing,
                Some(None) => Outcome::Draw,
                Some(Some(Color::Red)) => Outcome::Red,
                Some(Some(Color::Black)) => Outcome::Black,
            });
        }
        Request::Perft { bfen, depth } => answer.nodes = Some(limits::perft(&position(bfen)?, *depth)?),
        Request::Value { game, depth, evaluation } => {
            answer.value = Some(exact(searched(game, *depth, *evaluation, Search::value)?));
        }
        Request::Scores { game, depth, evaluation } => {
            let scores = searched(game, *depth, *evaluation, Search::scores)?.into_iter();
            answer.scores = Some(scores.map(|(action, score)| (action.to_string(), exact(score))).collect());
        }
        Request::TestPosition { bfen, seed, revealed } => {
            let position = position(bfen)?.test_position(*seed, *revealed as u32);
            answer.bfen = Some(position.map_err(invalid)?.to_string());
        }
        Request::PackState { bfen, pieces } => {
            let set = pieces.map_or(Ok(PieceSet::STANDARD), PieceSet::new).map_err(invalid)?;
            answer.state = Some(position(bfen)?.to_state(set).map_err(invalid)?.to_vec());
        }
    }
    Ok(answer)
}

fn invalid(error: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::InvalidRequest, error)
}

fn position(bfen: &str) -> Result<Position, Refusal> {
    bfen.parse().map_err(|error| Refusal::new(ErrorCode::InvalidBfen, error))
}

fn played(game: &Game) -> Result<engine::Game, Refusal> {
    let mut played = engine::Game::new(position(&game.bfen)?, game.rules.unwrap_or_default().into());
    for (word, number) in game.words().zip(1..) {
        let illegal = |cause: String| {
            Refusal::new(
                ErrorCode::IllegalAction,
                format!("action {number}, {:?}: {cause}", shortened(word, 20)),
            )
        };
        let action = word.parse::<Recorded>().map_err(|error| illegal(error.to_string()))?;
        played.play(action).map_err(|error| illegal(error.to_string()))?;
    }
    Ok(played)
}

fn searched<T>(
    game: &Game,
    depth: u64,
    evaluation: Evaluation,
    ask: impl FnOnce(&mut Search, &Position, u32, &mut Control) -> Result<T, SearchError>,
) -> Result<T, Refusal> {
    let rules = game.rules.unwrap_or_default().into();
    let game = played(game)?;
    if let Some(ending) = game.ending() {
        return Err(Refusal::new(ErrorCode::GameOver, format!("the game has ended: {ending}")));
    }
    let depth = limits::search_depth(game.position(), depth)?;
    let mut budget = Budget::new(SEARCH_UNITS);
    let mut search = Search::new(rules, evaluation.into());
    ask(&mut search, game.position(), depth, &mut Control::new().with_budget(&mut budget)).map_err(|error| {
        match error {
            SearchError::Cancelled => limits::too_large(format!("it needs more than {SEARCH_UNITS} units")),
            error => limits::too_large(error),
        }
    })
}

/// Reads the position, and plays the actions.
impl TryFrom<&Game> for engine::Game {
    type Error = Refusal;

    fn try_from(game: &Game) -> Result<engine::Game, Refusal> {
        played(game)
    }
}

impl From<Rules> for engine::Rules {
    fn from(rules: Rules) -> engine::Rules {
        match rules {
            Rules::Preset(Preset::Standard) => engine::Rules::STANDARD,
            Rules::Preset(Preset::Olympiad) => engine::Rules::OLYMPIAD,
            Rules::Preset(Preset::Ntu) => engine::Rules::NTU,
            Rules::Preset(Preset::Openspiel) => engine::Rules::OPENSPIEL,
            Rules::Options(options) => {
                let mut rules = engine::Rules::STANDARD;
                (rules.draw_plies, rules.max_plies) = (options.draw_plies, options.max_plies);
                (rules.elimination, rules.clock_first) = (options.elimination, options.clock_first);
                rules.flip_resets_clock = options.flip_resets_clock;
                rules.repetition = match options.repetition {
                    Repetition::None => engine::Repetition::None,
                    Repetition::Position => engine::Repetition::Position,
                    Repetition::Cycle => engine::Repetition::Cycle,
                };
                rules
            }
        }
    }
}

/// Spells out a preset.
impl From<Rules> for Options {
    fn from(rules: Rules) -> Options {
        let engine::Rules {
            draw_plies,
            max_plies,
            flip_resets_clock,
            elimination,
            clock_first,
            repetition,
            ..
        } = rules.into();
        let repetition = match repetition {
            engine::Repetition::Position => Repetition::Position,
            engine::Repetition::Cycle => Repetition::Cycle,
            _ => Repetition::None,
        };
        Options { draw_plies, max_plies, flip_resets_clock, elimination, clock_first, repetition }
    }
}

impl From<Evaluation> for engine::Evaluation {
    fn from(evaluation: Evaluation) -> engine::Evaluation {
        match evaluation {
            Evaluation::Static => engine::Evaluation::Static,
            Evaluation::Dynamic => engine::Evaluation::Dynamic,
        }
    }
}
