//! `arena`, with ports as players.

use serde_json::{Value, json};

use crate::arena::{arena, records, summary};
use crate::{ORACLE, Scratch, oracle, oracle_reading};

fn port(game: &str, scratch: &Scratch, habit: &str, hello: Value) -> String {
    format!(
        "port:python3 cli/tests/playing_port.py '{ORACLE}' {game} '{}' {habit} '{hello}'",
        scratch.path("log")
    )
}

/// The greetings, and the other requests.
fn log(scratch: &Scratch) -> (Vec<Value>, Vec<Value>) {
    let requests = scratch.read("log");
    requests
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .partition(|one| one["op"] == "hello")
}

#[test]
fn a_port_names_the_game_is_started_once_and_is_told_the_game_so_far() {
    for game in ["dicechess", "banqi"] {
        let scratch = Scratch::new();
        let (port, saved) = (port(game, &scratch, "none", json!({})), scratch.path("games"));
        let summary = summary(&[&port, "random", "--games", "4", "--jobs", "1", "--save", &saved]);
        assert_eq!((&summary["game"], &summary["forfeits"]), (&json!(game), &json!([])));
        let ((greetings, requests), first) = (log(&scratch), &records(&scratch)[0]);
        assert_eq!((greetings.len(), &requests[0]["time_left_ms"]), (1, &json!(60_000)));
        assert!(
            requests[1]["time_left_ms"].as_u64() < Some(60_000) && requests[1]["seed"] != requests[0]["seed"]
        );
        if game == "banqi" {
            let played = Vec::from_iter(first["actions"].as_str().unwrap().split(' ').take(2)).join(" ");
            assert_eq!(
                (&requests[1]["played"], &requests[1]["bfen"]),
                (&json!(played), &first["initial_bfen"])
            );
        } else {
            let turn = |nth: usize| json!({ "dice": first["turns"][nth]["dice"], "path": first["turns"][nth]["moves"] });
            assert_eq!(requests[1]["turns"], json!([turn(0), turn(1)]));
        }
        oracle(["replay", "--game", game, &saved]).ends(0, "4 right");
    }
}

#[test]
fn a_port_forfeits_for_a_fault_and_is_then_started_anew() {
    let habits = [
        ("crash", "it ended (exit status: 1) before it answered: the last words"),
        ("hang", "its clock ran out"),
        ("log", "logs belong on standard error"),
        ("empty", "has no string `path`"),
        ("refuse", "it refused a game that is legal and goes on"),
    ];
    for (habit, reason) in habits {
        let scratch = Scratch::new();
        let (port, saved) = (port("dicechess", &scratch, habit, json!({})), scratch.path("games"));
        let summary =
            summary(&["random", &port, "--games", "2", "--jobs", "1", "--clock", "2", "--save", &saved]);
        assert_eq!((&summary["wins"], log(&scratch).0.len()), (&json!(2), 2), "{habit}");
        assert!(summary["forfeits"][1]["reason"].as_str().unwrap().contains(reason), "{summary}");
        assert_eq!(summary["advice"] == json!([]), habit != "refuse", "{summary}");
        oracle(["replay", &saved]).ends(0, "2 right");
    }
}

#[test]
fn an_illegal_move_has_the_reason_of_explain_and_the_advice_finds_the_fault() {
    let faults = [
        ("dicechess", "max-not-enforced", "a turn must spend as many dice as any can"),
        ("banqi", "king-takes-pawn", "a king cannot capture a pawn"),
    ];
    for (game, fault, reason) in faults {
        let port = format!("port:'{ORACLE}' serve --game {game} --fault {fault}");
        let summary = summary(&[&port, "random", "--games", "10"]);
        assert!(summary["forfeits"][0]["reason"].as_str().unwrap().contains(reason), "{summary}");
        let advised =
            summary["advice"][0].as_str().unwrap().split_once("run: dicechess-oracle check ").unwrap().1;
        let words = ["check", "--tier", "quick"].into_iter().chain(advised.split(' '));
        oracle(Vec::from_iter(words)).ends(1, fault);
    }
}

#[test]
fn a_port_that_cannot_play_gives_no_match() {
    let scratch = Scratch::new();
    let refused = |game, habit, hello, options: &[&str], cause| {
        arena(&[&[&*port(game, &scratch, habit, hello), "random"], options].concat()).ends(2, cause);
    };
    refused("dicechess", "none", json!({ "ops": ["turn_paths"] }), &[], "lack `choose`");
    refused("dicechess", "none", json!({ "dice": 1 }), &[], "three dice");
    refused("dicechess", "none", json!({}), &["--rules", "ntu"], "--rules is for Banqi");
    refused("dicechess", "none", json!({}), &["--game", "banqi"], "bad answer to `hello`");
    refused("dicechess", "mute", json!({}), &[], "never answered");
    refused(
        "dicechess",
        "broken",
        json!({}),
        &[],
        "never answered, so there was no match: it refused `choose`",
    );
    refused("banqi", "none", json!({ "rules": ["ntu"] }), &["--rules", "standard"], r#""rules": ["ntu"]"#);
    refused(
        "banqi",
        "none",
        json!({ "boards": "start" }),
        &["--size", "3x2", "--pieces", "KCP"],
        r#""boards": "start""#,
    );
    let [ntu, olympiad] =
        ["ntu", "olympiad"].map(|rules| port("banqi", &scratch, "none", json!({ "rules": [rules] })));
    arena(&[&ntu, &olympiad]).ends(2, "cannot play under ntu");
    arena(&["port:./no-such-port"]).ends(2, "cannot start");
}

#[test]
fn a_narrow_banqi_port_plays_by_its_own_rules_on_its_own_board_even_against_mgtp() {
    let endless = json!({
        "draw_plies": 0, "max_plies": 0, "flip_resets_clock": true, "elimination": true, "clock_first": false, "repetition": "none"
    });
    let scratch = Scratch::new();
    let port = port("banqi", &scratch, "none", json!({ "rules": [endless, "ntu"], "boards": "start" }));
    let summary =
        summary(&[&port, &format!("mgtp:'{ORACLE}' mgtp dynamic:depth=2 --rules ntu"), "--games", "2"]);
    assert_eq!(
        (&summary["rules"], &summary["forfeits"], &summary["losses"]),
        (&json!("ntu"), &json!([]), &json!(2))
    );
    assert!(log(&scratch).1.iter().all(|request| request["bfen"].as_str().unwrap().starts_with("XXXXXXXX/")));
}

#[test]
fn a_port_is_sent_no_more_targets_than_it_declares() {
    let most_targets = |hello| {
        let scratch = Scratch::new();
        summary(&[&port("dicechess", &scratch, "none", hello), "random", "--games", "30", "--jobs", "1"]);
        log(&scratch)
            .1
            .iter()
            .map(|one| one["dfen"].as_str().unwrap().split(' ').nth(3).unwrap().len() / 2)
            .max()
    };
    assert!(most_targets(json!({})) > Some(1));
    assert_eq!(most_targets(json!({ "max_targets": 1 })), Some(1));
}

#[test]
fn the_example_ports_beat_the_random_player() {
    for port in ["port:python3 examples/python/port.py", "port:python3 examples/banqi/python/port.py"] {
        let summary = summary(&[port, "random", "--games", "6"]);
        assert!(summary["forfeits"] == json!([]) && summary["score"].as_f64() > Some(0.5), "{summary}");
    }
}

#[test]
fn serve_chooses_by_the_seed_and_check_asks_nothing_of_the_op() {
    let answer = |game: &str, mut request: Value| {
        request["op"] = json!("choose");
        serde_json::from_str::<Value>(&oracle_reading(["serve", "--game", game], request.to_string()).stdout)
            .unwrap()
    };
    let king = |dice: &str| format!("k7/8/8/8/8/8/8/7K w - - 0 1 {dice}");
    assert_eq!(
        answer("dicechess", json!({ "id": 1, "dfen": king("K"), "seed": 5 })),
        json!({ "id": 1, "path": "h1h2" })
    );
    assert_eq!(answer("dicechess", json!({ "dfen": king("P") })), json!({ "path": "" }));
    assert_eq!(answer("dicechess", json!({ "dfen": king("P"), "seed": -1 }))["error"], "invalid_request");
    assert_eq!(answer("dicechess", json!({ "dfen": "x" }))["error"], "invalid_dfen");
    assert_eq!(answer("banqi", json!({ "bfen": "K1 b -" }))["error"], "game_over");
    let run = oracle(["check", "--tier", "quick", "--op", "parse", ORACLE, "serve"]);
    assert!(run.code == 0 && !run.stdout.contains("choose"), "{}", run.stdout);
}

#[test]
fn a_port_that_only_plays_is_told_what_check_needs() {
    let scratch = Scratch::new();
    let port = port("dicechess", &scratch, "wrong", json!({ "ops": ["choose"] }));
    arena(&[&port, "random", "--games", "2"]).ends(0, "let it answer `turn_paths` too, and run");
}

#[test]
fn a_turn_that_fails_only_for_a_target_that_was_not_sent_is_no_wrong_rule() {
    let scratch = Scratch::new();
    let port = port("dicechess", &scratch, "none", json!({ "max_targets": 0 }));
    let summary = summary(&[&port, "random", "--games", "2", "--seed", "13"]);
    assert!(
        summary["forfeits"][0]["reason"].as_str().unwrap().contains("`max_targets` keeps from it"),
        "{summary}"
    );
    assert_eq!(summary["advice"], json!([]));
}
