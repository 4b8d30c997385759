//! The clock and the ply after each kind of action.

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::{EMPTY, LETTERS, Setup, other_color};
use banqi_protocol::Op;

use super::asking::Asking;
use super::list::{List, a_kind, line};
use super::script::{Script, colored, square};
use super::steps::may_capture;
use crate::check::part::Field;

/// The pattern from b2 to the right, just after a quiet step, so that the clock is not 0.
pub fn with_clock_running(asking: &Asking, pattern: &[u8]) -> Question {
    let waiter = (square("g4"), other_color(colored(b'R', pattern[0])));
    let scene = [vec![waiter, (square("f4"), EMPTY)], line(square("b2"), 1, pattern)].concat();
    asking.at(&Script::scene(&scene).then("g4f4"))
}

/// What is done, the pattern and the word, for the colour of `like`.
fn actions(like: u8) -> Vec<(String, Vec<u8>, String)> {
    let (own, enemy) = (|letter| colored(letter, like), |letter| other_color(colored(letter, like)));
    let mut actions = Vec::new();
    for letter in LETTERS[..7].iter().copied() {
        actions.push((format!("a step of {}", a_kind(letter)), vec![own(letter), EMPTY], "b2c2".to_owned()));
        if let Some(victim) =
            LETTERS[..7].iter().rev().find(|victim| may_capture(own(letter), enemy(**victim)))
        {
            actions.push(("a capture".to_owned(), vec![own(letter), enemy(*victim)], "b2c2".to_owned()));
        }
        let hunter = if letter == b'P' { b'N' } else { b'K' };
        actions.push(("a capture".to_owned(), vec![own(hunter), enemy(letter)], "b2c2".to_owned()));
    }
    actions.push(("a cannon's capture".to_owned(), vec![own(b'C'), b'X', enemy(b'N')], "b2d2".to_owned()));
    for revealed in [own(b'C'), enemy(b'C')] {
        actions.push(("a flip".to_owned(), vec![own(b'N'), b'X'], format!("c2={}", char::from(revealed))));
    }
    actions
}

/// With `is_first`, also what is the same under any rules.
pub fn counters(list: &mut List, is_first: bool) {
    let asking = list.asking;
    let mut questions = Vec::new();
    for (what, pattern, word) in [actions(b'K'), actions(b'k')].concat() {
        if is_first || what == "a flip" {
            questions.push((what, with_clock_running(&asking, &pattern), word));
        }
    }
    for word in ["c2=G", "c2=g"] {
        questions.push(("the first flip".to_owned(), asking.at(&Script::keeping(&[], &[])), word.to_owned()));
    }
    let step = with_clock_running(&asking, b"G.");
    for (clock, ply) in
        [(9, 98), (15, 128), (19, 254), (19, 256), (29, 498), (49, 300), (99, 300), (127, 300), (255, 400)]
    {
        let question = Question { setup: Setup { clock, ply, ..step.setup.clone() }, ..step.clone() };
        if asking.can_load {
            questions.push(("a step late in the game".to_owned(), question.then("b2c2"), "f4g4".to_owned()));
            questions.push(("a step late in the game".to_owned(), question, "b2c2".to_owned()));
        }
    }

    for (what, before, word) in questions {
        let after = before.then(&word);
        for (field, counter) in [(Field::Clock, "clock"), (Field::Ply, "ply")] {
            // A port that cannot load shows the first wrong count on the way to any later one.
            let controls = vec![asking.field(&before, field), asking.field(&after, Field::Board)];
            list.add(
                "counters",
                format!("The {counter} is wrong after {what}."),
                asking.field(&after, field),
                controls,
            );
        }
        let limit = asking.options().draw_plies;
        if !asking.has(Op::Play)
            && asking.can_load
            && limit > 1
            && before.played.is_empty()
            && before.setup.side != b'-'
        {
            let at = |clock| Question {
                setup: Setup { clock, ply: before.setup.ply + limit, ..before.setup.clone() },
                ..before.clone()
            };
            let controls = vec![
                asking.stands(&at(limit - 1)),
                asking.stands(&at(limit)),
                asking.stands(&at(0).then(&word)),
            ];
            list.add(
                "counters",
                format!("The clock is wrong after {what}."),
                asking.stands(&at(limit - 1).then(&word)),
                controls,
            );
        }
    }
    if !asking.can_load {
        for clearing in super::walks::CLEARINGS.iter() {
            let whole = asking.under_its_rules(clearing.walk.question());
            for plies in 1..=clearing.script.words.len() + 20 {
                let what = match &whole.played[plies - 1] {
                    word if word.contains('=') => "a flip",
                    _ if plies <= clearing.script.words.len() => "a capture",
                    _ => "a step",
                };
                for (field, counter) in [(Field::Clock, "clock"), (Field::Ply, "ply")] {
                    let controls = vec![
                        asking.field(&whole.after(plies - 1), field),
                        asking.field(&whole.after(plies), Field::Board),
                    ];
                    list.add(
                        "counters",
                        format!("The {counter} is wrong after {what}."),
                        asking.field(&whole.after(plies), field),
                        controls,
                    );
                }
            }
        }
    }
}
