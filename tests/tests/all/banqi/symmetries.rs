//! Exchanging the colours, mirroring the board and transposing it change no answer but by the same symmetry.

use std::collections::BTreeSet;

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::Setup;
use banqi_fixture_gen::symmetry::Symmetry;
use banqi_protocol::{Answer, Engine, Op, Outcome};
use proptest::prelude::*;

use crate::banqi::strategies::{game, search};
use crate::common::seeded;

/// With its actions in one order, whatever the board.
fn ask(engine: Engine, question: &Question) -> Answer {
    let mut answer = engine.answer(&question.request());
    answer.message = None;
    answer.actions.iter_mut().for_each(|actions| actions.sort());
    answer
}

fn image(symmetry: Symmetry, question: &Question, mut answer: Answer) -> Answer {
    let action = |word: String| symmetry.action((question.setup.files, question.setup.ranks()), &word);
    answer.actions =
        answer.actions.map(|all| BTreeSet::from_iter(all.into_iter().map(action)).into_iter().collect());
    answer.scores =
        answer.scores.map(|all| all.into_iter().map(|(word, score)| (action(word), score)).collect());
    answer.bfen = answer.bfen.map(|bfen| {
        symmetry.of(&Question::new(Op::Parse, Setup::from(&bfen.parse().unwrap()))).setup.to_string()
    });
    answer.outcome = answer.outcome.map(|outcome| match (symmetry, outcome) {
        (Symmetry::Colors, Outcome::Red) => Outcome::Black,
        (Symmetry::Colors, Outcome::Black) => Outcome::Red,
        _ => outcome,
    });
    answer
}

fn is_symmetric(engine: Engine, question: &Question) {
    let answer = ask(engine, question);
    for symmetry in Symmetry::ALL {
        assert_eq!(
            ask(engine, &symmetry.of(question)),
            image(symmetry, question, answer.clone()),
            "{engine} under {symmetry:?}: {}",
            question.request().to_json()
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_are_symmetric(game in game(8)) {
        for op in [Op::Actions, Op::Play, Op::Outcome] {
            Engine::ALL.iter().for_each(|engine| is_symmetric(*engine, &game.asking(op)));
        }
    }

    #[test]
    fn the_references_searches_are_symmetric(search in search(300)) {
        for op in [Op::Scores, Op::Perft] {
            is_symmetric(Engine::Reference, &search.asking(op).within(300));
        }
    }

    /// Far deeper than the reference can follow: an image is searched in another order, with other cut-offs.
    #[test]
    fn deep_searches_are_symmetric(search in search(200_000)) {
        for op in [Op::Value, Op::Scores, Op::Perft] {
            is_symmetric(Engine::Optimized, &search.asking(op).within(200_000));
        }
    }
}
