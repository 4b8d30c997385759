//! The deep tier, and the searches of a campaign.

use serde_json::{Value, json};

use crate::{ORACLE, Scratch, against, oracle};

#[test]
fn the_deep_tier_is_the_full_suite_and_more() {
    let scratch = Scratch::new();
    let ids = |more: &[&str]| {
        let export = ["export", &scratch.path("out"), "--game", "banqi", "--op", "perft"];
        oracle([&export, more].concat()).ends(0, "Wrote");
        let id = |line: &str| serde_json::from_str::<Value>(line).unwrap()["id"].as_str().unwrap().to_owned();
        Vec::from_iter(scratch.read("out/perft.jsonl").lines().map(id))
    };
    let (full, deep) = (ids(&[]), ids(&["--tier", "deep"]));
    assert!(deep.starts_with(&full) && deep.len() > full.len() + 100);
    assert_eq!(ids(&["--tier", "deep", "--suite-version", "2"]), ids(&["--suite-version", "2"]));

    // Its ids need no tier, in a selection or in a list of known failures.
    let (id, port) = (&deep[full.len()], ["--", ORACLE, "serve", "--game", "banqi"]);
    oracle([&["check", "--id", id][..], &port].concat()).ends(0, "1 passed");
    let known = ["check", "--id", &full[0], "--known-failures", &scratch.write("known", id)];
    assert!(!oracle([&known[..], &port].concat()).stdout.contains("not in this suite"));
}

#[test]
fn a_port_that_is_only_slow_is_told_so_and_does_not_pass() {
    let scratch = Scratch::new();
    let case = |op: &str, tags: &[&str], expect: Value| {
        let request = json!({"op": op, "dfen": "7k/8/8/8/8/8/8/K7 w - - 0 1 K", "depth": 1});
        json!({"request": request, "expect": expect, "tags": tags}).to_string() + "\n"
    };
    let cases =
        case("pack_flags", &[], json!({"flags": 49152})) + &case("perft", &["slow"], json!({"nodes": 3}));
    let check = [
        "check",
        "--suite",
        &scratch.write("own.jsonl", &cases),
        "--timeout",
        "0.3",
        "--json",
        &scratch.path("json"),
    ];
    let run = against("slow-to-count", &check);
    run.ends(1, "NOT JUDGED 1 case: the port is too slow, and is not known to be wrong");
    run.ends(1, "1 passed, 0 failed, 0 skipped, 1 too slow");
    let lines = scratch.json("json")["scorecard"].as_array().unwrap().clone();
    assert!(lines.iter().all(|line| line["status"] != "broken"));
    assert!(lines.contains(
        &json!({"rule": "perft", "status": "not_judged", "summary": "the port is too slow for 1 case"})
    ));
}

#[test]
fn a_campaign_gives_each_rule_and_each_hazard_a_real_part() {
    for game in ["dicechess", "banqi"] {
        let scratch = Scratch::new();
        let flags = [
            "--seed",
            "3",
            "--cases",
            "4000",
            "--out",
            &scratch.path("found"),
            "--json",
            &scratch.path("json"),
        ];
        oracle([&["campaign", "--game", game][..], &flags].concat()).ends(0, "Searches by hazard: bounds");
        let report = &scratch.json("json")["campaign"];
        for (rule, count) in report["by_rule"].as_object().unwrap() {
            assert!(count.as_u64() >= Some(100), "{game} met {rule} {count} times");
        }
        let hazards = report["by_hazard"].as_object().unwrap();
        assert!(
            hazards.len() == 6 && hazards.values().all(|count| count.as_u64() >= Some(12)),
            "{hazards:?}"
        );
    }
}

#[test]
fn a_timed_campaign_says_how_large_its_searches_are_so_that_a_finding_can_be_drawn_again() {
    let scratch = Scratch::new();
    let campaign = |flags: &[&str]| {
        let files = ["--out", &scratch.path("found"), "--json", &scratch.path("json"), "--max-failures", "1"];
        let port = ["--", ORACLE, "serve", "--game", "banqi", "--fault", "cache-forgets-evaluation"];
        oracle([&["campaign", "--seed", "1", "--jobs", "1"][..], flags, &files, &port].concat())
            .ends(1, "FINDING");
        scratch.json("json")["campaign"].clone()
    };
    let first = campaign(&["--op", "scores"]);
    let (aim, finding) = (first["aim"].as_str().unwrap(), &first["findings"][0]);
    assert!(aim.contains(" --units "), "{aim}");
    let number = finding["case_number"].to_string();
    let replay = ["--from", &number, "--cases", "1"].into_iter().chain(aim.split_whitespace());
    assert_eq!(campaign(&Vec::from_iter(replay))["findings"][0]["id"], finding["id"]);
    oracle(["campaign", "--cases", "1", "--units", "999999999"]).ends(2, "--units is at most");
}
