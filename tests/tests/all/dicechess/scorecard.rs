//! Scorecards of engines like those that people have written.

use dicechess_faulty::{self as faulty, Fault};
use dicechess_game::DiceChess;
use dicechess_protocol::{Engine, Request};
use oracle_harness::scorecard::Status;
use serde_json::{Value, json};

use crate::both::scorecard::{Runs, having, line, named, names, rules};
use crate::both::tested::Tested;

fn narrow() -> Runs<DiceChess> {
    Runs::new(DiceChess::narrow_greetings().swap_remove(0))
}

#[test]
fn several_faults_of_one_rule_are_each_named_with_an_example_of_their_own() {
    let runs = narrow();
    for (faults, broken) in [
        (
            "no-castling no-en-passant no-promotion max-not-enforced double-push-jumps",
            &["pawns", "promotion", "castling", "en-passant", "maximum"][..],
        ),
        (
            "ep-loose ep-erased-by-promotion ep-survives-capture ep-onto-occupied short-capture-filtered",
            &["en-passant", "king-capture"],
        ),
        ("queen-only-promotion promotes-on-king-capture", &["promotion"]),
        (
            "promotion-spends-new-die ep-dropped-under-king castling-written-onto-rook",
            &["promotion", "castling", "en-passant"],
        ),
    ] {
        let report = runs.with(faults);
        assert_eq!(
            (names(&report), rules(&report, Status::Broken)),
            (faults.split(' ').collect(), broken.to_vec())
        );
        for cause in &report.causes {
            let (example, alone) = (
                &cause.shrunk.as_ref().unwrap().request,
                crate::both::scorecard::named::<DiceChess>(cause.fault.as_ref().unwrap()),
            );
            assert_ne!(
                faulty::answer(example, faulty::switches(&alone)),
                faulty::answer(example, Default::default())
            );
        }
    }
}

#[test]
fn a_lax_play_turn_is_not_put_down_to_other_broken_rules() {
    let runs = Runs::<DiceChess>::new(DiceChess::narrow_greetings().swap_remove(1));
    let report = runs.with("empty-list-is-pass capture-cuts-search pawn-capture-wraps");
    assert_eq!(rules(&report, Status::Broken), ["pawns", "maximum", "king-capture"]);
}

#[test]
fn the_moves_in_a_turn_are_measured() {
    let runs = narrow();
    assert_eq!(line(&runs.with(""), "dice").measured, Some(3));
    let report = runs.with("one-move-per-turn");
    assert_eq!((line(&report, "dice").measured, rules(&report, Status::Broken)), (Some(1), vec!["dice"]));
    assert_eq!(report.declaration.unwrap().flags, ["--house-rule", "one-move-per-turn"]);
}

/// An engine that rolls so many dice, and whose adapter drops the rest.
fn rolling(dice: usize) -> impl Fn(&Request) -> Value {
    move |request| {
        let (mut json, mut fields) = (request.to_json(), Vec::from_iter(request.dfen().unwrap().split(' ')));
        fields.iter_mut().skip(6).for_each(|roll| *roll = &roll[..roll.len().min(dice)]);
        json["dfen"] = json!(fields.join(" "));
        Engine::Optimized.answer(&Request::from_json(&json).unwrap()).to_json()
    }
}

#[test]
fn an_engine_of_fewer_dice_is_told_its_hello_and_then_passes() {
    let runs = narrow();
    for dice in [1, 2] {
        let hello: Value =
            serde_json::from_str(&runs.of(rolling(dice)).declaration.unwrap().hello.unwrap()).unwrap();
        assert_eq!(hello["dice"], dice);
        let runs = Runs::<DiceChess>::new(hello);
        let report = runs.of(rolling(dice));
        assert!(report.success && rules(&report, Status::Holds).len() == 10, "{:?}", report.scorecard);
        assert_eq!(names(&runs.with("double-push-jumps")), ["double-push-jumps"].into());
    }
}

#[test]
fn a_port_that_has_only_half_of_a_fault_is_not_said_to_have_it() {
    let runs = narrow();
    for (fault, rule) in [
        (Fault::EpLoose, "en-passant"),
        (Fault::QueenOnlyPromotion, "promotion"),
        (Fault::ClockWraps, "counters"),
    ] {
        let report = runs.of(|request| {
            let is_black = request.dfen().is_some_and(|dfen| dfen.contains(" b "));
            faulty::answer_in_proportion(request, is_black.then_some(fault).into_iter().collect()).0
        });
        assert_eq!(rules(&report, Status::Broken), [rule]);
        assert!(
            report.causes.iter().all(|cause| cause.fault.is_none() && cause.lookalikes.is_empty()),
            "{fault:?}"
        );
    }
}

#[test]
fn a_crash_over_one_rule_breaks_that_rule_alone() {
    let report = narrow().of(|request| {
        let answer = Engine::Optimized.answer(request).to_json();
        assert!(
            !request.dfen().unwrap().contains("Pp6/8/8/8/") || !answer.to_string().contains("a5b6"),
            "no such pawn"
        );
        answer
    });
    assert_eq!(rules(&report, Status::Broken), ["en-passant"]);
    assert_eq!(line(&report, "en-passant").summary, "It crashes.");
}

#[test]
fn numbers_rest_on_the_rules_of_play_and_are_followed_down_when_those_hold() {
    let runs = Runs::<DiceChess>::whole();
    let report = runs.with("king-avoids-attacks");
    assert_eq!(line(&report, "search").summary, "it rests on `pieces`");
    assert_eq!(report.causes.len(), 1);

    // Its own count of each child is right, as if a table had no depth in its key.
    let report = runs.of(|request| match (request, Engine::Optimized.answer(request)) {
        (Request::Perft { depth: 2.., .. }, answer) if answer.error.is_none() => {
            json!({ "nodes": answer.nodes.unwrap() + 1 })
        }
        (_, answer) => answer.to_json(),
    });
    assert_eq!(rules(&report, Status::Broken), ["perft"]);
    let (cause, example) = (&report.causes[0], &report.causes[0].shrunk.as_ref().unwrap().request);
    assert!(matches!(example, Request::Perft { depth: 2, .. }), "{example:?}");
    assert!(cause.trail.last().unwrap().starts_with("Each child is right alone"), "{:?}", cause.trail);
}

#[test]
fn a_wrong_order_does_not_account_for_a_missing_list() {
    let mut unordered = having::<DiceChess>(named::<DiceChess>("double-push-first"));
    let report = Runs::<DiceChess>::whole().of(|request| match request {
        Request::TurnPaths { dfen, .. } if dfen.len() % 3 == 0 => json!({ "paths": null }),
        _ => unordered(request),
    });
    let is_of_a_list = |rule: &&str| ["pieces", "pawns", "dice", "maximum"].contains(rule);
    assert!(rules(&report, Status::Broken).iter().any(is_of_a_list), "{:?}", report.scorecard);
}

#[test]
fn a_port_that_loses_the_end_of_its_lists_is_given_no_name() {
    let runs = Runs::<DiceChess>::whole();
    for kept in [|length: usize| length.saturating_sub(1), |_| 100] {
        let report = runs.of(|request| {
            let mut answer = Engine::Optimized.answer(request).to_json();
            if let Some(Value::Array(paths)) = answer.get_mut("paths") {
                paths.truncate(kept(paths.len()));
            }
            answer
        });
        assert!(!report.success && names(&report).is_empty(), "{:?}", report.scorecard);
    }
}
