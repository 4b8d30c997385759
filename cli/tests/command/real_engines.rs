//! Engines that were not written for us: their limits, their house rules and their bugs.

use serde_json::json;

use crate::check::check_misbehaving;
use crate::{ORACLE, Scratch, against, oracle};

const QUICK: [&str; 3] = ["check", "--tier", "quick"];

#[test]
fn limits_in_hello_are_skips_and_an_unknown_op_is_named() {
    let run = against("modest", &QUICK);
    for key in ["`boards: ordinary`", "`max_targets`", "`parses: false`"] {
        run.ends(1, key);
    }
    run.ends(1, " 0 failed");
    check_misbehaving("misspelt-op", &["--allow-skips"])
        .ends(0, "`turnStates` (did you mean `turn_states`?)");
}

#[test]
fn house_rules_are_held_to_and_named_in_every_report() {
    let scratch = Scratch::new();
    let [json, junit, markdown] = ["json", "xml", "md"].map(|name| scratch.path(name));
    let rules = ["--house-rule", "castling-king-die-only", "--house-rule", "no-en-passant", "--allow-skips"];
    let check = [
        &QUICK[..],
        &rules,
        &[
            "--op",
            "turn_paths,play_turn,king_capture_path",
            "--json",
            &json,
            "--junit",
            &junit,
            "--markdown",
            &markdown,
        ],
    ]
    .concat();
    let faults = "--fault castling-king-die-only --fault no-en-passant";
    for habit in ["none", "unordered"] {
        against(&format!("{habit} {faults}"), &check).ends(0, "under house rules");
    }
    assert!(["json", "xml", "md"].iter().all(|name| scratch.read(name).contains("no-en-passant")));
    against("none", &check).ends(1, "FAIL");
    against(&format!("none {faults} --fault queen-only-promotion"), &check)
        .ends(1, ": queen-only-promotion\n");
    against("none", &["check", "--house-rule", "no-casling"]).ends(2, "did you mean `no-castling`");

    let campaign = [
        "campaign",
        "--seed",
        "0",
        "--cases",
        "60",
        "--op",
        "turn_paths",
        "--tag",
        "en-passant",
        "--out",
        &scratch.path("found"),
    ];
    against(&format!("unordered {faults}"), &[&campaign[..], &rules[..4]].concat())
        .ends(0, "Under house rules");
    against("none", &[&campaign[..], &rules[..4]].concat()).ends(1, "FINDING");
}

#[test]
fn a_wrong_count_is_followed_down_to_a_small_case() {
    let scratch = Scratch::new();
    let crowded = json!({"op": "perft", "dfen": "7k/pp6/8/8/8/8/6PP/K7 w - - 7 9", "depth": 2});
    let check = ["check", "--suite", &scratch.suite(&[crowded]), "--json", &scratch.path("json")];
    against("loses-at-clock-7", &check).ends(1, "The way down: at depth 1; rolling NNQ; made smaller.");
    let request = &scratch.json("json")["causes"][0]["shrunk"]["request"];
    assert_eq!(*request, json!({"op": "perft", "dfen": "7k/8/8/8/8/8/8/K7 w - - 7 1 NNQ", "depth": 1}));
}

#[test]
fn a_claim_passes_if_its_rules_hold_and_fails_when_an_op_is_lost() {
    let claim = |rules| [&QUICK[..], &["--claim", rules]].concat();
    against("modest", &claim("play")).ends(0, "the claim holds");
    against("paths-only", &claim("play")).ends(1, "FAIL `counters` is claimed, and could not be judged");
    against("none", &claim("casling")).ends(2, "did you mean `castling`");
}

#[test]
fn a_rule_that_fails_only_outside_the_selection_is_not_judged() {
    let port =
        ["--", ORACLE, "serve", "--game", "banqi", "--fault=cannon-range-short", "--fault=king-takes-pawn"];
    let run = |flags: [&str; 2]| oracle([&QUICK[..], &flags, &["--tag", "ranks"], &port].concat());
    run(["--claim", "cannon"]).ends(1, "the claim fails");
    run(["--set-aside", "ranks"]).ends(0, "not judged  it fails cases that were not in this run");
}

#[test]
fn a_claim_fails_if_the_selection_leaves_out_part_of_its_rule() {
    let run = |flags: &[&str]| oracle([&QUICK[..], flags, &["--", ORACLE, "serve"]].concat());
    for flags in [
        ["--claim", "castling", "--op", "turn_paths"],
        ["--claim", "castling", "--skip-tag", "castling"],
        ["--claim", "search", "--op", "chance"],
    ] {
        run(&flags).ends(1, "could not be judged: not all of its cases were selected");
    }
    run(&["--claim", "play", "--op", "turn_states,play_turn,parse", "--skip-tag", "slow"])
        .ends(0, "the claim holds");
}

#[test]
fn a_claim_says_when_it_holds_only_with_known_failures() {
    let scratch = Scratch::new();
    let port = ["--", ORACLE, "serve", "--game", "banqi", "--fault=king-takes-pawn"];
    let run =
        |flag| oracle([&QUICK[..], &["--claim", "ranks", flag, &scratch.path("known")], &port].concat());
    run("--write-known-failures").ends(1, "the claim fails");
    run("--known-failures").ends(0, "the claim holds but for known failures");
}

#[test]
fn every_report_says_what_is_set_aside() {
    let scratch = Scratch::new();
    let [json, junit, markdown] = ["json", "xml", "md"].map(|name| scratch.path(name));
    let files = ["--json", &json, "--junit", &junit, "--markdown", &markdown];
    let port = ["--", ORACLE, "serve", "--game", "banqi", "--fault", "chariot-rushes"];
    oracle([&QUICK[..], &["--set-aside", "steps"], &files, &port].concat()).ends(0, "set aside: steps");
    assert_eq!(scratch.json("json")["set_aside"], json!(["steps"]));
    assert!(scratch.read("xml").contains(r#"name="set-aside" value="steps""#));
    assert!(scratch.read("md").contains("| `steps` | not judged | it is set aside |"));

    let campaign = ["campaign", "--seed", "1", "--cases", "300", "--out", &scratch.path("found")];
    oracle([&campaign[..], &["--set-aside", "steps"], &port].concat()).ends(0, "Set aside: steps");
    oracle([&campaign[..], &["--set-aside", "order"], &port].concat()).ends(1, "chariot-rushes");
}

#[test]
fn an_answer_that_depends_on_an_earlier_request_is_traced_to_it() {
    let scratch = Scratch::new();
    let states =
        |fields: &str| json!({"op": "turn_states", "dfen": format!("7k/8/8/8/8/8/8/K7 w - - {fields} K")});
    let requests = ["0 2", "0 1", "0 3", "0 4", "0 5", "0 6", "5 1"].map(states);
    let check = ["check", "--suite", &scratch.suite(&requests), "--json", &scratch.path("json")];
    against("cache-without-clock", &check).ends(1, "depends on earlier requests");
    assert_eq!(scratch.json("json")["causes"][0]["spoiled_by"], json!([requests[1]]));
}

#[test]
fn a_pass_says_what_it_could_not_have_caught() {
    let scratch = Scratch::new();
    against("paths-only", &[&QUICK[..], &["--allow-skips", "--json", &scratch.path("json")]].concat())
        .ends(0, "would add most");
    let untested = &scratch.json("json")["coverage"]["untested"];
    let has = |name| untested.as_array().unwrap().contains(&json!(name));
    assert!(has("clock-wraps") && !has("ep-loose"));
    let all = dicechess_faulty::Fault::ALL.len();
    oracle([&QUICK[..], &["--", ORACLE, "serve"]].concat())
        .ends(0, &format!("caught {all} of {all} known faults."));
}

#[test]
fn a_breakdown_during_a_recount_is_reported() {
    let scratch = Scratch::new();
    let exact = json!({"op": "turn_paths", "dfen": "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K", "budget": 11});
    let run = against(
        "crash-on-recount --fault exact-limit-exhausts",
        &["check", "--suite", &scratch.suite(&[exact])],
    );
    run.ends(1, "BREAKDOWN on 1 follow-up request: the port crashed");
}

#[test]
fn advice_fits_what_the_port_printed() {
    let advice = [
        (r"'\ufeff{}'", "byte-order mark"),
        ("json.dumps({'protocol': 1}, indent=2)", "pretty-print"),
        (r"'\n> port@1.0.0 start'", "npm start --silent"),
        ("{'protocol': 1}", "not valid JSON"),
        ("'loading'", "logs belong"),
    ];
    for (printed, words) in advice {
        oracle(["check", "--", "python3", "-X", "utf8", "-c", &format!("import json; print({printed})")])
            .ends(2, words);
    }
    if crate::has_node() {
        let deep = "Error.stackTraceLimit = 50; (function f(n) { if (n) f(n - 1); else throw new Error('no ' + 'board'); })(40)";
        oracle(["check", "--", "node", "-e", deep]).ends(2, "| Error: no board");
    }
}

#[test]
fn the_expected_capture_is_right_under_any_house_rule() {
    let check = [
        "check",
        "--tier",
        "quick",
        "--op",
        "king_capture_path",
        "--allow-skips",
        "--house-rule",
        "only-immediate-capture",
    ];
    against("unordered --fault only-immediate-capture", &check).ends(0, " 0 failed");
}

#[test]
fn a_large_answer_within_the_cap_is_read() {
    against("padded", &["check", "--jobs", "2", "--tier", "quick", "--op", "end_turn"]).ends(0, " 0 failed");
}

#[test]
#[cfg(target_os = "linux")]
fn a_port_that_answers_without_end_gets_a_verdict_within_500_mb() {
    let measure = "import resource, subprocess, sys; status = subprocess.call(sys.argv[1:]); \
                   print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss); exit(status)";
    for (habit, verdict) in [("endless-line", "endless line"), ("never-clears", "far larger")] {
        let output = std::process::Command::new("python3")
            .args(["-c", measure, crate::ORACLE, "check", "--suite", "../fixtures/order.json", "--"])
            .args(["python3", "tests/misbehaving_port.py", crate::ORACLE, habit])
            .output()
            .unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        let kilobytes: u64 = report.lines().last().unwrap().parse().unwrap();
        assert!(report.contains(verdict) && kilobytes < 500_000, "{report}");
        assert_eq!(output.status.code(), Some(1));
    }
}
