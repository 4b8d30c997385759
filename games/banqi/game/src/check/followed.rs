//! The children of a count or a value.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::Setup;
use banqi_optimized::{Action, Position, Recorded};
use banqi_protocol::{Answer, Engine, Op, Options, Request, Score, compare};
use oracle_harness::{Declared, Followed};
use oracle_wire::words::{counted, some_of};
use serde_json::{Value, json};

use super::protocol::Banqi;

const TERMS_SHOWN: usize = 14;

fn searched(request: &Request) -> Option<Question> {
    let question = Question::of(request).filter(|_| request.depth().is_some())?;
    Some(if question.op == Op::Perft { question.under(Options::default()) } else { question })
}

/// What an action can turn out to be, each with how many of the pool's pieces make it so.
fn outcomes(position: &Position, action: Action) -> Vec<(Recorded, u32)> {
    match Recorded::of_move(action) {
        Some(recorded) => vec![(recorded, 1)],
        None => {
            position.outcomes().map(|(piece, count)| (Recorded::flip(action.from(), piece), count)).collect()
        }
    }
}

/// The actions that matter: the first whose score is wrong, or else all.
fn actions(question: &Question, answer: &Value) -> Vec<Action> {
    let all = question.game().map_or(Vec::new(), |game| match question.op {
        Op::Perft => game.position().actions().collect(),
        _ => game.actions().collect(),
    });
    if question.op != Op::Scores {
        return all;
    }
    let right = Engine::Optimized.answer(&question.request()).scores.unwrap_or_default();
    let is_wrong = |action: &Action| {
        let mut alone = Answer::default();
        alone.value = right.get(&action.to_string()).cloned();
        !compare(&alone, &json!({ "value": answer["scores"][action.to_string()] }), true).is_empty()
    };
    Vec::from_iter(all.into_iter().find(is_wrong))
}

/// One ply down, as a position of its own, since a search knows no repetition.
fn child(question: &Question, recorded: Recorded) -> Option<Question> {
    let game = question.game()?;
    let next = game.position().play(recorded, &game.rules()).ok()?;
    Some(Question {
        setup: Setup::from(&next),
        played: Vec::new(),
        depth: question.depth - 1,
        ..question.clone()
    })
}

/// The value of a child for its own mover, as a fraction's text.
fn value_of(child: &Question) -> String {
    match (
        child.game().and_then(|game| game.ending()),
        Engine::Optimized.answer(&child.asking(Op::Value).request()).value,
    ) {
        (Some(ending), _) => if ending.winner().is_some() { "-1000" } else { "0" }.to_owned(),
        (_, Some(Score::Exact(text))) => text,
        _ => "?".to_owned(),
    }
}

impl Followed for Banqi {
    fn shallower(request: &Request) -> Vec<Request> {
        let Some(question) = searched(request) else { return Vec::new() };
        (u64::from(question.op != Op::Value)..question.depth)
            .map(|depth| Question { depth, ..question.clone() }.request())
            .collect()
    }

    fn children(port: Declared<Banqi>, request: &Request, answer: &Value) -> Vec<(String, Request)> {
        let Some(question) = searched(request).filter(|question| question.depth > 0) else {
            return Vec::new();
        };
        let Some(game) = question.game() else { return Vec::new() };
        let has = |op: Op| port.ops.contains(&op.name());
        if question.op == Op::Perft && question.depth == 1 {
            return Vec::new();
        }
        let mut children = Vec::new();
        if question.op == Op::Value && has(Op::Scores) {
            children.push(("its scores".to_owned(), question.asking(Op::Scores).request()));
        }
        for (recorded, _) in
            actions(&question, answer).into_iter().flat_map(|action| outcomes(game.position(), action))
        {
            let Some(mut below) = child(&question, recorded) else { continue };
            if question.op != Op::Perft {
                if below.game().is_none_or(|game| game.ending().is_some()) {
                    continue;
                }
                if !port.abilities.can_load() {
                    below = Question { depth: below.depth, ..question.then(recorded) };
                }
                below.op = if has(Op::Value) || below.depth == 0 { Op::Value } else { Op::Scores };
            }
            children.push((format!("after {recorded}"), below.request()));
        }
        children
    }

    fn arithmetic(request: &Request, answer: &Value) -> Vec<String> {
        let Some(question) = searched(request).filter(|question| question.depth > 0) else {
            return Vec::new();
        };
        let Some(game) = question.game() else { return Vec::new() };
        let (right, actions) = (Engine::Optimized.answer(request).to_json(), actions(&question, answer));
        let below = |action: Action| {
            outcomes(game.position(), action)
                .into_iter()
                .filter_map(|(recorded, count)| Some((recorded, count, child(&question, recorded)?)))
        };
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        match (question.op, &actions[..]) {
            (_, []) => Vec::new(),
            (Op::Perft, _) => {
                let count = |child: &Question| {
                    if child.depth == 0 {
                        1
                    } else {
                        Engine::Optimized.answer(&child.request()).nodes.unwrap_or(0)
                    }
                };
                let term = |action: &Action| {
                    format!("{action} {}", below(*action).map(|(_, _, child)| count(&child)).sum::<u64>())
                };
                let terms = Vec::from_iter(actions.iter().map(term));
                vec![format!(
                    "The counts of its {} should add up to {}: {}.",
                    counted(terms.len(), "action"),
                    right["nodes"],
                    some_of(&terms, TERMS_SHOWN)
                )]
            }
            (Op::Scores, [action]) => {
                let score = text(&right["scores"][action.to_string()]);
                let terms = Vec::from_iter(
                    below(*action).map(|(recorded, count, child)| (recorded, count, value_of(&child))),
                );
                if !action.is_flip() {
                    return vec![format!(
                        "After {action} the opponent's value is {}, so its score should be {score}.",
                        terms[0].2
                    )];
                }
                let terms = Vec::from_iter(
                    terms
                        .iter()
                        .map(|(recorded, count, value)| format!("{count} × {value} after {recorded}")),
                );
                vec![
                    format!(
                        "The outcomes of the flip {action} are worth, to the opponent, {}.",
                        terms.join(", ")
                    ),
                    format!("Their mean, negated, should be {score}."),
                ]
            }
            _ => {
                let scores = Engine::Optimized.answer(&question.asking(Op::Scores).request()).to_json();
                let terms = Vec::from_iter(
                    actions
                        .iter()
                        .map(|action| format!("{action} {}", text(&scores["scores"][action.to_string()]))),
                );
                vec![format!(
                    "Its value should be {}, the greatest of these scores: {}.",
                    text(&right["value"]),
                    some_of(&terms, TERMS_SHOWN)
                )]
            }
        }
    }
}
