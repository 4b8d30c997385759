use serde_json::{Value, json};

use crate::{oracle, oracle_reading};

const EN_PASSANT: &str = "7k/8/8/3pP3/8/8/8/R3K3 w - d6 0 1 PBR";
const LONE_KING: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K";

fn as_json(arguments: &[&str]) -> Value {
    serde_json::from_str(&oracle([arguments, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn show_gives_the_same_for_a_position_as_people_write_it() {
    let clean = oracle(["show", EN_PASSANT]).stdout;
    insta::assert_snapshot!(clean);
    assert_eq!(oracle(["show", " 7k/8/8/3pP3/8/8/8/R3K3  w - d6 BPR\r\n"]).stdout, clean);
    assert_eq!(oracle(["show", "7k/8/8/3pP3/8/8/8/R3K3 w - d6", "--dice", "4,3,1"]).stdout, clean);
    assert_eq!(as_json(&["show", EN_PASSANT, "--all"])["turns"].as_array().unwrap().len(), 40);
    assert_eq!(as_json(&["show", LONE_KING])["units"], 11);
    oracle(["show", "7k/8/8/8/8/8/8/K7 w - - 115"]).ends(2, "^^^");
    oracle(["show", "--all", "QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQQ w - - QQQ"])
        .ends(2, "21404068 turns");
}

#[test]
fn explain_exits_by_its_verdict() {
    oracle(["explain", EN_PASSANT, "a1a2,e5d6"]).ends(0, "leads to 7k/8/3P4/8/8/8/R7/4K3 b - - 0 1");
    oracle(["explain", EN_PASSANT, "a1a2", "e1e2"]).ends(1, "no such die");
    oracle(["explain", "start", "--dice", "QRB", ""]).ends(0, "the pass");
    oracle(["explain", EN_PASSANT, "Ra2"]).ends(2, "not in UCI");
    assert_eq!(as_json(&["explain", EN_PASSANT, "a1a2"])["next_moves"], json!(["e5d6", "e5e6"]));
}

#[test]
fn perft_divides_into_parts_that_add_up() {
    oracle(["perft", "start", "1"]).ends(0, "nodes: 11245");
    oracle(["perft", "start", "3"]).ends(2, "--no-limit");
    // With no pieces, each of the 56 rolls is a pass.
    oracle(["perft", "8/8/8/8/8/8/8/8 w - - K", "5"]).ends(2, "--no-limit");
    oracle(["perft", "8/8/8/8/8/8/8/8 w - - K", "5", "--no-limit"])
        .ends(0, &format!("nodes: {}", 56_u64.pow(4)));
    for position in ["start", "8/8/8/8/8/8/1k6/K7 w - - K", "8/8/8/8/8/8/1k6/K7 w - - Q"] {
        for depth in ["1", "2"] {
            let count = as_json(&["perft", position, depth, "--divide"]);
            let parts: u64 =
                count["divide"].as_array().unwrap().iter().map(|part| part["nodes"].as_u64().unwrap()).sum();
            assert_eq!(count["nodes"], parts);
            let request = json!({"op": "perft", "dfen": as_json(&["show", position])["dfen"], "depth": depth.parse::<u8>().unwrap()});
            oracle_reading(["serve"], request.to_string()).ends(0, &format!(r#"{{"nodes":{parts}}}"#));
        }
    }
}

#[test]
fn search_obeys_its_depth_limits_and_seed() {
    let tie = |options: &[&str]| {
        as_json(&[&["search", "8/1k6/3p3K/8/8/8/8/8 w - - KNB", "--depth", "3"], options].concat())
    };
    assert_eq!((&tie(&[])["paths"], &tie(&[])["numerator"]), (&json!(["h6g5", "h6g6"]), &json!(-4_644_000)));
    let picks: Vec<Value> =
        ["0", "1", "2", "3", "4", "5"].map(|seed| tie(&["--seed", seed])["chosen"].clone()).into();
    assert!(picks.contains(&json!("h6g5")) && picks.contains(&json!("h6g6")));
    assert_eq!(tie(&["--budget", "1"])["outcome"], "fallback");
    assert_eq!(tie(&["--time", "0"])["outcome"], "fallback");
    oracle(["search", LONE_KING, "--depth", "4"]).ends(2, "--no-limit");
    oracle(["search", "k7/8/8/8/8/8/8/7K w - - K", "--depth", "4", "--no-limit"]).ends(0, "outcome: best");
    oracle(["search", "8/8/8/8/8/8/8/K7 w - - K"]).ends(2, "game is over");
}

#[test]
fn search_with_a_limit_and_no_depth_deepens() {
    let search = ["search", "8/1k6/3p3K/8/8/8/8/8 w - - KNB"];
    let answer = |options: &[&str]| as_json(&[&search, options].concat());
    let (deep, fixed) = (answer(&["--budget", "30000"]), answer(&["--depth", "3"]));
    assert_eq!(
        (&deep["depth"], &deep["candidates"], &deep["cancelled"]),
        (&json!(3), &json!(5), &json!(true))
    );
    for key in ["outcome", "paths", "numerator", "denominator", "candidates_valued"] {
        assert_eq!(deep[key], fixed[key], "{key}");
    }
    assert!(fixed.get("depth").is_none());
    let words = oracle([&search[..], &["--budget", "30000"]].concat()).stdout;
    assert!(words.contains("depth: 3\n5 of 5 candidates valued at that depth"), "{words}");
    let hurried = answer(&["--time", "0"]);
    assert_eq!((&hurried["outcome"], &hurried["depth"]), (&json!("fallback"), &json!(1)));
}

#[test]
fn show_and_explain_take_a_webhook_and_its_reply() {
    const WEBHOOK: &str = "tests/data/records/webhook.json";
    const TREE: &str = "{\"g2g3\":{\"g3g4\":{}},\"g2g4\":{\"g4g5\":{}}}\n";
    let text = include_str!("../../../tests/data/records/webhook.json");
    for run in [
        oracle(["show", "--tree", WEBHOOK]),
        oracle(["show", "--tree", text]),
        oracle_reading(["show", "--tree", "-"], text),
    ] {
        assert_eq!(run.stdout, TREE, "{}", run.stderr);
    }
    assert_eq!(oracle(["show", "--tree", "start", "--dice", "QQQ"]).stdout, "{}\n");
    oracle(["show", "--tree", "start"]).ends(2, "needs dice");
    oracle(["explain", WEBHOOK, r#"{"moves": ["g2g4", "g4g5"]}"#]).ends(0, "Legal");
    oracle(["explain", WEBHOOK, r#"{"moves": ["g2g4"]}"#]).ends(1, "not over");
    oracle(["explain", WEBHOOK, r#"{"mvoes": []}"#]).ends(2, "no `moves`");
    oracle(["show", &text.replace("\"type\"", "\"layout\": \"chess960\", \"type\"")]).ends(2, "Chess960");
    oracle(["show", "missing.json"]).ends(2, "cannot read missing.json");
}

fn by_reference(request: Value) -> Value {
    serde_json::from_str(&oracle_reading(["serve", "--engine", "reference"], request.to_string()).stdout)
        .unwrap()
}

fn weighed(rolls: &Value) -> i64 {
    let part = |roll: &Value| roll["weight"].as_i64().unwrap() * roll["numerator"].as_i64().unwrap();
    rolls.as_array().unwrap().iter().map(part).sum()
}

#[test]
fn a_roll_splits_into_values_whose_mean_is_the_references() {
    // Kings are at stake in the first two, where the two sides do not value a position alike.
    for board in
        ["8/8/8/3k4/8/2K3p1/8/8 w - -", "8/1k6/8/2N5/8/8/6P1/7K b - -", "7k/8/8/3p4/4P3/8/8/K7 w - -"]
    {
        let (side, dfen) = (if board.contains(" w ") { "white" } else { "black" }, format!("{board} 0 1"));
        for depth in 1..=3 {
            let ask = |dice: &[&str]| {
                as_json(&[&["search", board, "--divide", "--depth", &depth.to_string()], dice].concat())
            };
            if depth < 3 {
                let right =
                    by_reference(json!({"op": "chance", "dfen": dfen, "perspective": side, "depth": depth}));
                let split = ask(&[]);
                assert_eq!(
                    (weighed(&split["divide"]).into(), &split["numerator"]),
                    (right["numerator"].clone(), &right["numerator"])
                );
            }
            if depth > 1 {
                let right =
                    by_reference(json!({"op": "search", "dfen": format!("{dfen} K"), "depth": depth}));
                let split = ask(&["--dice", "K"]);
                assert_eq!(weighed(&split["divide"]), right["numerator"], "{board} at {depth}");
                assert_eq!(split["line"][0], split["divide"][0]);
            }
        }
    }
    oracle(["search", LONE_KING, "--divide", "--depth", "1"]).ends(2, "depth of 2 or more");
}

#[test]
fn the_line_of_a_search_can_be_played() {
    let answer = as_json(&["search", EN_PASSANT, "--depth", "3"]);
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut dfen = text(&as_json(&["explain", EN_PASSANT, &text(&answer["chosen"])])["dfen"]);
    let line = answer["line"].as_array().unwrap();
    for step in line {
        let ruling = as_json(&["explain", &dfen, "--dice", &text(&step["dice"]), &text(&step["path"])]);
        assert_eq!(ruling["legal"], true, "{step}");
        dfen = text(&ruling["dfen"]);
    }
    assert_eq!(
        as_json(&["search", "start", "--dice", "QQQ", "--depth", "5", "--no-limit"])["line"],
        json!([])
    );
    assert_eq!(Vec::from_iter(line.iter().map(|step| text(&step["side"]))), ["black", "white"]);
}
