//! Probes that are made from a wrong answer, for a bug that no written probe meets.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{EMPTY, Setup, TILE};
use banqi_optimized::{Action, Game};
use banqi_protocol::{Op, Request};
use serde_json::Value;

use super::asking::ending;
use super::list::{Controls, List};
use super::loss::movers_moves;
use super::script::{Script, colored, neighbours, square};
use super::steps::{captures_from, captures_on, plain_capture};
use super::walks::CLEARINGS;
use crate::check::part::Field;

/// So many of a game's last actions are looked into, and so many of the actions on which a list differs.
const MOST_PLAYED: usize = 60;
const MOST_ACTIONS: usize = 6;

/// For a request about a legal game on the standard board.
pub fn from_answer(list: &mut List, request: &Request, answer: &Value) {
    let question = Question::of(request).filter(|question| question.setup.is_standard());
    let Some((question, game)) = question.and_then(|question| Some((question.clone(), question.game()?)))
    else {
        return;
    };
    let plies = question.played.len();
    if request.op() == Op::Play || answer.get("error").is_some() || plies <= MOST_PLAYED {
        for ply in plies.saturating_sub(MOST_PLAYED)..plies {
            played(list, &question.after(ply), &question.played[ply]);
        }
    }
    if request.op() == Op::Outcome || game.ending().is_some() || answer["actions"][0].is_null() {
        standing(list, &question, &game);
    }
    if let Some(listed) =
        answer["actions"].as_array().filter(|listed| !listed.is_empty() && game.ending().is_none())
    {
        let listed = Vec::from_iter(
            listed.iter().take(200).filter_map(|action| action.as_str()?.parse::<Action>().ok()),
        );
        let missing = game.actions().filter(|action| !listed.contains(action));
        let extra = listed.iter().copied().filter(|action| {
            !game.position().is_legal(*action) && action.to().rank().max(action.from().rank()) < 4
        });
        for action in missing.take(MOST_ACTIONS).chain(extra.take(MOST_ACTIONS)) {
            offered(list, &question, &game, action);
        }
    }
}

/// The position alone, if the port can load it.
fn alone(list: &List, question: &Question, game: &Game) -> Option<Question> {
    list.asking.can_load.then(|| Question {
        setup: Setup::from(game.position()),
        played: Vec::new(),
        ..question.clone()
    })
}

fn played(list: &mut List, before: &Question, word: &str) {
    let Some(game) = before.game() else { return };
    let (asking, before) = (list.asking, alone(list, before, &game).unwrap_or(before.clone()));
    let (cells, after) = (Setup::from(game.position()).cells, before.then(word));
    let (rule, what) = match cells[square(word)].to_ascii_uppercase() {
        TILE => ("flips", "a flip"),
        b'C' => ("cannon", "a cannon's move"),
        _ => ("steps", "a move"),
    };
    let mut arrives = [Field::Board, Field::Side].map(|field| asking.field(&before, field)).to_vec();
    // Some boards look the same however they are written.
    arrives.extend(asking.can_load.then(|| asking.field(&asking.at(&CLEARINGS[0].script), Field::Board)));
    let mut like_a_guard = Controls::new();
    if rule == "cannon" {
        let guard = asking.at(&Script::scene(&plain_capture(square("c2"), square("d2"))[0])).then("c2d2");
        like_a_guard.extend([Field::Board, Field::Side].map(|field| asking.field(&guard, field)));
    }
    for (field, name) in [(Field::Board, "board"), (Field::Side, "side to move"), (Field::Pool, "pool")] {
        let controls = [&arrives[..], &like_a_guard, &[asking.field(&before, field)]].concat();
        list.add(rule, format!("The {name} is wrong after {what}."), asking.field(&after, field), controls);
    }
    for (field, name) in [(Field::Clock, "clock"), (Field::Ply, "ply")] {
        let controls = vec![
            asking.field(&before, field),
            asking.field(&after, Field::Board),
            asking.field(&after, Field::Side),
        ];
        list.add(
            "counters",
            format!("The {name} is wrong after {what}."),
            asking.field(&after, field),
            controls,
        );
    }
}

/// Each of the clock, the ply and the history by itself, against the position with none.
fn standing(list: &mut List, question: &Question, game: &Game) {
    let Some(loaded) = alone(list, question, game) else { return };
    let (asking, habit) = (list.asking, "It is wrong about whether, or how, the game has ended.");
    let with =
        |clock, ply| Question { setup: Setup { clock, ply, ..loaded.setup.clone() }, ..loaded.clone() };
    let (clock, ply) = (loaded.setup.clock, loaded.setup.ply);
    let calm = with(clock.min(1), ply.min(2 + ply % 2));
    // A mover with a flip or two may have lost only those.
    if game.position().tiles() == 0 || game.position().actions().count() > 2 {
        list.add(
            "loss",
            habit,
            asking.stands(&calm),
            vec![movers_moves(&asking, &calm), asking.stands(&asking.at(&CLEARINGS[0].script))],
        );
    }
    for (rule, alone, field) in [
        ("draw-clock", with(clock, calm.setup.ply), Field::Clock),
        ("ply-limit", with(calm.setup.clock, ply), Field::Ply),
    ] {
        list.add(rule, habit, asking.stands(&alone), vec![asking.stands(&calm), asking.field(&alone, field)]);
    }
    if question.played.len() >= 4 && matches!(ending(&loaded), Some(None)) {
        let counted = [Field::Clock, Field::Ply, Field::Pool].map(|field| asking.field(question, field));
        // A port may end its game only when it plays, so the last action is played in the control too.
        let before = question.after(question.played.len() - 1);
        let last = before
            .game()
            .and_then(|game| alone(list, &before, &game))
            .map(|before| before.then(&question.played[question.played.len() - 1]));
        let controls = [
            asking.arrives(question),
            counted.to_vec(),
            Vec::from_iter(last.map(|last| asking.stands(&last))),
        ]
        .concat();
        list.add("repetition", habit, asking.stands(question), controls);
    }
}

fn offered(list: &mut List, question: &Question, game: &Game, action: Action) {
    let (word, cells) = (action.to_string(), Setup::from(game.position()).cells);
    let (from, to, is_legal) = (square(&word), square(&word[2..]), game.position().is_legal(action));
    let (piece, target) = (cells[from], cells[to]);
    let is_next = neighbours(from).any(|next| next == to);
    let is_own = ![EMPTY, TILE].contains(&piece)
        && piece.is_ascii_uppercase() == (Setup::from(game.position()).side == b'r');
    let is_enemy =
        ![EMPTY, TILE].contains(&target) && target.is_ascii_uppercase() != piece.is_ascii_uppercase();
    let (rule, controls) = match piece.to_ascii_uppercase() {
        // A long list may have been cut.
        _ if is_legal && game.actions().count() > 32 => return,
        _ if action.is_flip() => ("flips", vec![captures_from(list, from)]),
        b'C' if is_own && is_legal && !is_next => {
            ("cannon", vec![captures_from(list, from), captures_on(list, to)])
        }
        b'C' if is_own && is_next => {
            let like = if [EMPTY, TILE].contains(&target) { target } else { colored(b'P', target) };
            ("cannon", vec![list.may_go(&[vec![(from, colored(b'G', piece)), (to, like)]])])
        }
        b'C' if is_own => return,
        _ if is_own && is_next && is_enemy => {
            let geometry =
                [list.may_go(&plain_capture(from, to)), list.may_go(&[vec![(from, piece), (to, EMPTY)]])];
            ("ranks", if is_legal { geometry.to_vec() } else { Vec::new() })
        }
        _ => ("steps", Vec::new()),
    };
    let habit = format!(
        "{} in some positions.",
        if is_legal { "A legal action is missing" } else { "It lists an action that is not legal" }
    );
    // Without its history, unless it is known to be no matter of repetition.
    let question =
        alone(list, question, game).or((question.played.len() < 4 || !is_legal).then(|| question.clone()));
    if let Some(question) = question {
        let reads = [Field::Board, Field::Side].map(|field| list.asking.field(&question, field));
        list.add_actions(rule, habit, &question, &[word], [controls, reads.to_vec()].concat());
    }
}
