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
    oracle(["perft", "start", "9"]).ends(2, "depth 4 at most");
    for position in ["start", "8/8/8/8/8/8/1k6/K7 w - - K", "8/8/8/8/8/8/1k6/K7 w - - Q"] {
        for depth in ["1", "2"] {
            let count = as_json(&["perft", position, depth, "--divide"]);
            let parts: u64 =
                count["divide"].as_array().unwrap().iter().map(|part| part["nodes"].as_u64().unwrap()).sum();
            assert_eq!(count["nodes"], parts);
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
    oracle(["search", LONE_KING, "--depth", "4"]).ends(2, "needs a budget");
    oracle(["search", "8/8/8/8/8/8/8/K7 w - - K"]).ends(2, "game is over");
}

#[test]
fn search_with_a_limit_and_no_depth_deepens() {
    let search = ["search", "8/1k6/3p3K/8/8/8/8/8 w - - KNB"];
    let answer = |options: &[&str]| as_json(&[&search, options].concat());
    let (deep, fixed) = (answer(&["--budget", "100000"]), answer(&["--depth", "3"]));
    assert_eq!(
        (&deep["depth"], &deep["candidates"], &deep["cancelled"]),
        (&json!(3), &json!(5), &json!(true))
    );
    for key in ["outcome", "paths", "numerator", "denominator", "candidates_valued"] {
        assert_eq!(deep[key], fixed[key], "{key}");
    }
    assert!(fixed.get("depth").is_none());
    let words = oracle([&search[..], &["--budget", "100000"]].concat()).stdout;
    assert!(words.contains("depth: 3\n5 of 5 candidates valued at that depth"), "{words}");
    let hurried = answer(&["--time", "0"]);
    assert_eq!((&hurried["outcome"], &hurried["depth"]), (&json!("fallback"), &json!(1)));
}

#[test]
fn replay_reads_every_layout_alike_and_goes_on_after_a_fault() {
    let game = |moves: &str| json!({"id": "\u{1b}\u{9b}", "turns": [{"dice": "PPQ", "moves": moves}]});
    let games = [game("e2e5"), game("e2e4,e4e5,d1h5"), game("e2e4")];
    let lines = games.each_ref().map(Value::to_string).join("\n");
    let clean = oracle_reading(["replay", "-"], lines.as_str());
    clean.ends(1, "3 games: 1 right, 1 with an unfinished last turn, 1 with a fault");
    insta::assert_snapshot!(clean.stdout);
    let layouts = [
        format!("\u{feff}\r\n{}\r\n", lines.replace('\n', "\r\n\r\n")),
        json!(games).to_string(),
        format!("\u{feff}{:#}", json!({"games": games})),
        games.each_ref().map(|game| format!("{game:#}")).join("\n"),
    ];
    for layout in layouts {
        assert_eq!(oracle_reading(["replay", "-"], layout).stdout, clean.stdout);
    }

    let damaged = oracle_reading(["replay", "--json", "-"], format!("{}\n{{oops\n{}", games[1], games[2]));
    let statuses: Vec<Value> = damaged
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["status"].clone())
        .collect();
    assert_eq!((damaged.code, json!(statuses)), (2, json!(["ok", "unreadable", "unfinished"])));
    oracle_reading(["replay", "-"], games[2].to_string()).ends(0, "unfinished");
    oracle_reading(["replay", "-"], "[]").ends(2, "no game");
}
