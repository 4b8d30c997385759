//! Requests, put to the reference engine.

use banqi_reference as engine;

use crate::answer::{Answer, ErrorCode, Outcome, Refusal, Score};
use crate::game::{Game, Preset, Repetition, Rules};
use crate::request::{Evaluation, Request};

fn refusal(error: engine::Error) -> Refusal {
    let code = match error {
        engine::Error::InvalidBfen(_) => ErrorCode::InvalidBfen,
        engine::Error::IllegalAction(_) => ErrorCode::IllegalAction,
        engine::Error::GameOver => ErrorCode::GameOver,
        _ => ErrorCode::InvalidRequest,
    };
    Refusal::new(code, error)
}

/// `admit` refuses a search that is too large. It accepts no depth above 64.
pub fn answer(request: &Request, admit: impl Fn() -> Result<(), Refusal>) -> Result<Answer, Refusal> {
    let mut answer = Answer::default();
    match request {
        Request::Hello => {}
        Request::Parse { bfen } => answer.bfen = Some(position(bfen)?.to_string()),
        Request::Actions { game } => answer.actions = Some(played(game)?.actions()),
        Request::Play { game } => answer.bfen = Some(played(game)?.position().to_string()),
        Request::Outcome { game } => {
            answer.outcome = Some(match played(game)?.outcome() {
                engine::Outcome::Ongoing => Outcome::Ongoing,
                engine::Outcome::Draw => Outcome::Draw,
                engine::Outcome::RedWins => Outcome::Red,
                engine::Outcome::BlackWins => Outcome::Black,
            });
        }
        Request::Perft { bfen, depth } => {
            let position = position(bfen)?;
            admit()?;
            answer.nodes = Some(position.perft(*depth as u32));
        }
        Request::Value { game, depth, evaluation } => {
            let value = searched(game, admit)?.value(*depth as u32, evaluator(*evaluation));
            answer.value = Some(Score::Exact(value.map_err(refusal)?.to_string()));
        }
        Request::Scores { game, depth, evaluation } => {
            let scores = searched(game, admit)?.scores(*depth as u32, evaluator(*evaluation));
            let written = |(action, score): (_, engine::Fraction)| (action, Score::Exact(score.to_string()));
            answer.scores = Some(scores.map_err(refusal)?.into_iter().map(written).collect());
        }
        Request::TestPosition { bfen, seed, revealed } => {
            answer.bfen = Some(position(bfen)?.test_position(*seed, *revealed).map_err(refusal)?.to_string());
        }
        Request::PackState { bfen, pieces } => {
            let state = position(bfen)?.pack_state(pieces.unwrap_or([1, 2, 2, 2, 2, 2, 5]));
            answer.state = Some(state.map_err(refusal)?.to_vec());
        }
    }
    Ok(answer)
}

fn position(bfen: &str) -> Result<engine::Position, Refusal> {
    bfen.parse().map_err(refusal)
}

fn played(game: &Game) -> Result<engine::Game, Refusal> {
    let mut played = engine::Game::new(position(&game.bfen)?, rules(game.rules));
    if let Some(words) = game.played.as_ref().filter(|words| !words.is_empty()) {
        words.split(' ').try_for_each(|word| played.play(word)).map_err(refusal)?;
    }
    Ok(played)
}

/// A game that has ended is refused for that, at any depth.
fn searched(game: &Game, admit: impl Fn() -> Result<(), Refusal>) -> Result<engine::Game, Refusal> {
    let game = played(game)?;
    if game.outcome() == engine::Outcome::Ongoing {
        admit()?;
    }
    Ok(game)
}

fn rules(rules: Option<Rules>) -> engine::Rules {
    match rules {
        None | Some(Rules::Preset(Preset::Standard)) => engine::Rules::STANDARD,
        Some(Rules::Preset(Preset::Olympiad)) => engine::Rules::OLYMPIAD,
        Some(Rules::Preset(Preset::Ntu)) => engine::Rules::NTU,
        Some(Rules::Preset(Preset::Openspiel)) => engine::Rules::OPENSPIEL,
        Some(Rules::Options(options)) => {
            let mut rules = engine::Rules::STANDARD;
            rules.draw_plies = options.draw_plies.into();
            rules.max_plies = options.max_plies.into();
            rules.flip_resets_clock = options.flip_resets_clock;
            rules.elimination = options.elimination;
            rules.clock_first = options.clock_first;
            rules.repetition = match options.repetition {
                Repetition::None => engine::Repetition::None,
                Repetition::Position => engine::Repetition::Position,
                Repetition::Cycle => engine::Repetition::Cycle,
            };
            rules
        }
    }
}

fn evaluator(evaluation: Evaluation) -> engine::Evaluation {
    match evaluation {
        Evaluation::Static => engine::Evaluation::Static,
        Evaluation::Dynamic => engine::Evaluation::Dynamic,
    }
}
