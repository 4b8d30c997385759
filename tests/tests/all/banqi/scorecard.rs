//! Scorecards of engines like those that people have written.

use banqi_game::Banqi;
use banqi_protocol::{Engine, Op, Request, Score};
use oracle_harness::scorecard::{Scope, Status};
use oracle_harness::{Faulty, Scored};
use rand::RngExt;
use serde_json::{Value, json};

use crate::both::scorecard::{Runs, having, line, named, names, rules};
use crate::extent::Extent;

sample_and_whole!(a_right_engine_passes_under_any_options_of_its_own: one in 10);

fn referee(rules: Value, boards: &str) -> Runs<Banqi> {
    Runs::new(json!({
        "protocol": 1, "game": "banqi", "name": "", "ops": ["actions", "play", "outcome"], "ordered": false, "rules": [rules], "boards": boards,
    }))
}

fn options(draw_plies: u16, max_plies: u16, repetition: &str) -> Value {
    json!({
        "draw_plies": draw_plies, "max_plies": max_plies, "flip_resets_clock": true, "elimination": true, "clock_first": false,
        "repetition": repetition,
    })
}

/// An engine that plays by these options whatever it is sent, and has these faults.
fn playing(options: Value, faults: &str) -> impl FnMut(&Request) -> Value + Send {
    let faults = named::<Banqi>(faults);
    move |request| {
        let mut json = request.to_json();
        json["rules"] = options.clone();
        Banqi::faulty_answer(&Request::from_json(&json).unwrap(), &faults).0
    }
}

fn scope(claims: &[&str], set_aside: &[&str]) -> Scope {
    let owned = |names: &[&str]| Vec::from_iter(names.iter().map(ToString::to_string));
    Scope::new::<Banqi>(&owned(claims), &owned(set_aside)).unwrap()
}

#[test]
fn a_right_engine_with_rules_of_its_own_is_measured_and_then_passes_as_it_is() {
    // It ends the game as soon as either colour has no piece, which no real game tells from our rule.
    let engine = || playing(options(40, 300, "none"), "eliminated-out-of-turn");
    for boards in ["standard", "start"] {
        let report = referee(json!("ntu"), boards).of(engine());
        let (clock, ply) = (line(&report, "draw-clock"), line(&report, "ply-limit"));
        assert_eq!((clock.measured, ply.measured), (Some(40), Some(300)), "{boards}");
        assert_eq!(clock.summary, "It draws at 40, and `ntu` at 60.");
        assert!(
            ["steps", "ranks", "cannon", "flips", "counters"]
                .iter()
                .all(|rule| line(&report, rule).status == Status::Holds)
        );
        let hello: Value = serde_json::from_str(&report.declaration.unwrap().hello.unwrap()).unwrap();
        assert_eq!(hello["rules"], json!([options(40, 300, "none")]));

        let runs = Runs::<Banqi>::new(hello);
        assert!(runs.under(&scope(&["play"], &[]), engine()).success, "{boards}");
        for (draw, ply, rule) in
            [(39, 300, "draw-clock"), (41, 300, "draw-clock"), (40, 299, "ply-limit"), (40, 301, "ply-limit")]
        {
            assert_eq!(
                rules(&runs.of(playing(options(draw, ply, "none"), "")), Status::Broken),
                [rule],
                "{boards}"
            );
        }
    }
}

fn a_right_engine_passes_under_any_options_of_its_own(extent: Extent) {
    for seed in (0..60_u64).filter(|seed| extent.includes(seed)) {
        let random = &mut oracle_fixture_gen::random(seed, 0);
        let mut limit =
            || oracle_fixture_gen::pick(random, &[0, 1, 2, 3, 7, 25, 30, 40, 100, 333, 1000, 9998, 9999]);
        let mut options = options(limit(), limit(), ["none", "position", "cycle"][seed as usize % 3]);
        for key in ["flip_resets_clock", "elimination", "clock_first"] {
            options[key] = json!(random.random::<bool>());
        }
        let report = referee(options.clone(), ["standard", "start"][seed as usize % 2])
            .of(|request| Engine::Reference.answer(request).to_json());
        assert!(report.success, "{options}: {:?}", report.scorecard);
    }
}

#[test]
fn each_verdict_stays_true_whatever_else_is_wrong() {
    for boards in ["standard", "start"] {
        let runs = referee(json!("standard"), boards);
        for (faults, broken, holding) in [
            (
                "no-draw no-ply-limit king-takes-pawn",
                &["ranks", "draw-clock", "ply-limit"][..],
                &["steps", "cannon", "flips", "loss"][..],
            ),
            ("no-draw chariot-slides", &["steps", "draw-clock"], &["cannon", "ranks"]),
            (
                "first-player-is-red no-draw always-elimination",
                &["flips", "draw-clock", "loss"],
                &["steps", "ranks", "cannon", "counters"],
            ),
            (
                "edge-wraps cannon-needs-no-screen-at-two horse-cannot-take-cannon",
                &["steps", "ranks", "cannon"],
                &["flips", "loss"],
            ),
        ] {
            let report = runs.with(faults);
            assert_eq!(
                (rules(&report, Status::Broken), names(&report)),
                (broken.to_vec(), faults.split(' ').collect()),
                "{boards}"
            );
            assert!(
                holding.iter().all(|rule| line(&report, rule).status == Status::Holds),
                "{faults} {boards}"
            );
            assert!(
                report
                    .causes
                    .iter()
                    .all(|cause| !Banqi::is_unreachable(&cause.shrunk.as_ref().unwrap().request))
            );
        }
    }
}

#[test]
fn a_difference_that_is_not_catalogued_vetoes_no_name() {
    let report = referee(json!("ntu"), "standard").of(playing(options(40, 0, "none"), "pawn-takes-cannon"));
    assert_eq!(names(&report), ["no-repetition", "pawn-takes-cannon"].into());
}

#[test]
fn the_ranks_and_the_clock_are_measured_as_tables() {
    let report = referee(json!("standard"), "standard")
        .with("king-takes-pawn horse-cannot-take-cannon flip-freezes-clock");
    let grid = &line(&report, "ranks").table;
    assert_eq!(grid[2].trim(), "king      x  x  x  x  x  x  x!");
    assert_eq!(grid[6].trim(), "horse     .  .  .  .  x  .! x");
    assert_eq!(grid[7].trim(), "pawn      x  .  .  .  .  .  x");
    assert_eq!(
        line(&report, "counters").table[4].trim(),
        "a flip leaves it, where under `standard` it adds 1"
    );
}

#[test]
fn an_unreachable_position_is_shown_only_if_no_other_fails_and_is_said_to_be() {
    let report = referee(json!("ntu"), "standard").with("eliminated-out-of-turn").plain_lines().join("\n");
    assert!(report.contains("No game reaches this position."), "{report}");
}

#[test]
fn a_rule_that_is_set_aside_or_not_claimed_fails_no_run_and_hides_no_other() {
    let runs = referee(json!("ntu"), "standard");
    let run = |scope: Scope, faults| runs.under(&scope, having::<Banqi>(named::<Banqi>(faults)));
    let report = run(scope(&["play"], &["cannon"]), "cannon-takes-tile");
    assert!(
        report.success && line(&report, "cannon").summary == "it is set aside" && report.counts.skipped > 0
    );
    assert!(!run(scope(&["play"], &["cannon"]), "cannon-takes-tile black-pawn-cannot-take-king").success);
    assert!(!run(scope(&[], &["steps"]), "chariot-rushes cannon-range-short").success);
    assert!(
        run(scope(&["ranks"], &[]), "no-draw").success
            && !run(scope(&["ranks"], &[]), "king-takes-pawn").success
    );
    assert!(!run(scope(&["play", "perft"], &[]), "").success);
}

#[test]
fn a_wrong_mean_is_followed_down_to_its_flip() {
    // It takes the right values of a flip's outcomes, and is off by one in their mean from depth 2.
    let report = Runs::<Banqi>::whole().of(|request| {
        let mut answer = Engine::Optimized.answer(request);
        let flips = answer
            .scores
            .iter_mut()
            .flatten()
            .filter(|(action, _)| action[..2] == action[2..] && request.depth() > Some(1));
        for (_, score) in flips {
            *score = Score::Float(serde_json::Number::from_f64(score.to_f64().unwrap() + 1.0).unwrap());
        }
        answer.to_json()
    });
    assert_eq!(rules(&report, Status::Broken), ["search"]);
    let (example, trail) =
        (&report.causes[0].shrunk.as_ref().unwrap().request, report.causes[0].trail.join(" "));
    assert_eq!((example.op(), example.depth()), (Op::Scores, Some(2)));
    assert!(trail.contains("Their mean, negated, should be"), "{trail}");
}

#[test]
fn a_miswritten_position_does_not_clear_a_claimed_rule() {
    let mut port = having::<Banqi>(named::<Banqi>("pool-black-first"));
    let report = Runs::<Banqi>::whole().under(&scope(&["steps"], &[]), |request| {
        let mut answer = port(request);
        let is_late = request.game().is_some_and(|game| game.words().count() > 70);
        if let Some(Value::Array(actions)) = answer.get_mut("actions").filter(|_| is_late) {
            let is_a_move = |action: &Value| action.as_str().is_some_and(|word| word[..2] != word[2..]);
            actions.iter().position(is_a_move).map(|place| actions.remove(place));
        }
        answer
    });
    assert!(!report.success && line(&report, "steps").status != Status::Holds, "{:?}", report.scorecard);
}

#[test]
fn a_crash_is_excused_only_with_a_rule_that_the_port_is_seen_to_crash_over() {
    let (runs, aside) = (referee(json!("ntu"), "standard"), scope(&[], &["ranks"]));
    let mut port = having::<Banqi>(named::<Banqi>("king-takes-pawn"));
    let report = runs.under(&aside, |request| {
        let plies = request.game().map_or(0, |game| game.words().count());
        assert!(request.op() != Op::Actions || plies <= 70, "the history is full");
        port(request)
    });
    assert!(!report.success, "{:?}", report.scorecard);
}

#[test]
fn a_port_is_not_told_that_it_needs_an_op_that_it_has() {
    let mut hello = referee(json!("ntu"), "standard").greeting;
    hello["rules"] = json!([]);
    hello["ops"] = json!(["actions", "parse"]);
    let report = Runs::<Banqi>::new(hello).with("");
    assert_eq!(line(&report, "steps").summary, "the port's `hello` rules out its cases");
    assert_eq!(line(&report, "loss").summary, "it needs `outcome`");
}
