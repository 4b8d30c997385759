//! The flags that no other test gives.

use serde_json::{Value, json};

use crate::{ORACLE, Run, Scratch, oracle, oracle_reading};

/// Runs command lines in which `$NAME` stands for a position, a port or a scratch folder.
struct Shell(Scratch);

impl Shell {
    fn new() -> Shell {
        Shell(Scratch::new())
    }

    fn run(&self, line: &str) -> Run {
        let folder = &self.0.path(".");
        let expand = |word| match word {
            "$KING" => vec!["4k3/8/8/8/8/8/8/4K3 w - -"],
            "$TARGET" => vec!["7k/8/8/3pP3/8/8/8/R3K3 w - d6"],
            "$SERVE" => vec![ORACLE, "serve"],
            "$WRAPPER" => vec!["python3", "cli/tests/misbehaving_port.py", ORACLE],
            _ => vec![word],
        };
        oracle(line.split_whitespace().flat_map(expand).map(|word| word.replace("$TMP", folder)))
    }

    fn json(&self, line: &str) -> Value {
        let run = self.run(line);
        assert_eq!(run.code, 0, "{line}: {}", run.stderr);
        serde_json::from_str(&run.stdout).unwrap()
    }
}

#[test]
fn check_selects() {
    let check = |options: &str| Shell::new().run(&format!("check {options} -- $SERVE"));
    check("--suite fixtures/order.json --tier full").ends(0, " 48 passed");
    check("--suite-version 5 --tier quick").ends(0, " 0 failed, 0 skipped");
    check("--suite fixtures/order.json --op turn_paths").ends(0, " 24 passed");
    check("--suite fixtures/order.json --op turn_paths,turn_states --tag white").ends(0, " 24 passed");
    check("--suite fixtures/order.json --skip-tag white").ends(0, " 24 passed");
    check("--id turn_paths-81f1208619a6").ends(0, " 1 passed");
}

#[test]
fn check_runs_and_reports() {
    let shell = Shell::new();
    let check = |options: &str, habit: &str| {
        shell.run(&format!("check --suite fixtures/order.json {options} -- $WRAPPER {habit}"))
    };
    check("--fail-fast --jobs 2", "drop-a-turn").ends(1, " 1 failed");
    check("--fail-fast --timeout 0.5", "hang").ends(1, "hung");
    check("--allow-skips", "paths-only").ends(0, " 24 skipped");
    let brief = check("--write-known-failures $TMP/known", "drop-a-turn");
    check("--known-failures $TMP/known", "drop-a-turn").ends(0, " 24 known failures");
    for flag in ["-v", "--verbose"] {
        let verbose = check(flag, "drop-a-turn");
        assert!(verbose.code == 1 && verbose.stdout.len() > brief.stdout.len(), "{flag}");
    }
    check("--json $TMP/a --junit $TMP/b --markdown $TMP/c", "drop-a-turn").ends(1, " 24 failed");
    assert_eq!(serde_json::from_str::<Value>(&shell.0.read("a")).unwrap()["counts"]["failed"], 24);
    assert_eq!(shell.0.read("b").matches("<failure").count(), 24);
    assert!(shell.0.read("c").contains("| `pieces` | **broken** |"));
}

#[test]
fn campaign() {
    let shell = Shell::new();
    let campaign = |options: &str| shell.run(&format!("campaign --out $TMP/found {options}"));
    campaign("--seed 3 --from 5 --cases 40 --shard 1/2").ends(0, "Seed 3, shard 1/2, 20 cases: 20 passed");
    campaign("--seconds 0.5 --jobs 1").ends(0, " 0 failed");
    for tag in ["white", "black", "budget", "refusal", "slow", "scala-differs"] {
        campaign(&format!("--cases 20 --skip-tag {tag}")).ends(0, " 0 failed");
    }
    campaign("--cases 200 --max-failures 1 --timeout 30 -- $WRAPPER drop-a-turn").ends(1, " 1 failed");
    shell.run("verify $TMP/found").ends(0, " 1 passed");
}

#[test]
fn show_explain_and_perft() {
    let shell = Shell::new();
    shell.run("show $KING --dice K --turns 2").ends(0, "and 3 more");
    assert_eq!(shell.json("show $TARGET --dice PBR --all --json")["turns"].as_array().unwrap().len(), 40);
    assert_eq!(shell.json("explain $KING e1e2 --dice K --json")["dfen"], "4k3/8/8/8/8/8/4K3/8 b - - 1 1");
    assert_eq!(shell.run("explain $KING e1e3 --dice K").code, 1);
    shell.run("perft $KING 1 --dice K --divide").ends(0, "e1f2: 1\nnodes: 5");
    assert_eq!(shell.json("perft start 1 --json")["nodes"], 11245);
}

#[test]
fn search() {
    let shell = Shell::new();
    let search = |options: &str| shell.json(&format!("search $TARGET --dice PBR --json {options}"));
    let shallow = search("--depth 1");
    assert_eq!((&shallow["numerator"], &shallow["denominator"]), (&json!(600), &json!(1)));
    assert!((1..6).any(|seed| search(&format!("--depth 1 --seed {seed}"))["chosen"] != shallow["chosen"]));
    assert_eq!(search("--depth 1 --candidates 1")["paths"], json!(["e5d6 a1b1"]));
    assert_eq!(search("--budget 1")["outcome"], "fallback");
    assert_eq!(search("--time 0")["outcome"], "fallback");
}

#[test]
fn replay() {
    let shell = Shell::new();
    let game = r#"{"turns": [{"dice": "PPQ", "moves": "e2e4,e4e5,d1h5"}]}"#;
    shell.0.write("game.json", game);
    assert_eq!(shell.json("replay --json $TMP/game.json")["status"], "ok");
    oracle_reading(["replay", "-"], game.replace("e2e4", "e2e5")).ends(1, "1 with a fault");
}

#[test]
fn serve_and_faults() {
    for engine in ["reference", "optimized"] {
        oracle_reading(["serve", "--engine", engine], r#"{"op":"hello"}"#)
            .ends(0, &format!("dicechess-{engine}"));
    }
    let faulty = ["serve", "--fault", "clock-clamped", "--fault", "ep-loose"];
    oracle_reading(faulty, r#"{"op":"parse","dfen":"7k/8/8/8/8/8/8/K7 w - - 200 1"}"#).ends(0, "w - - 127 1");

    assert_eq!(Shell::new().json("faults --json")[0]["example"]["op"], "parse");
}

#[test]
fn verify() {
    for engine in ["reference", "optimized", "both"] {
        Shell::new().run(&format!("verify --engine {engine} fixtures/order.json")).ends(0, "48 passed");
    }
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn verify_without_a_path() {
    oracle(["verify"]).ends(0, " 0 failed");
}

/// A whole run takes long, so the tests in `generate.rs` make them. These stop at a file that is not there.
#[test]
fn generate() {
    let shell = Shell::new();
    shell
        .run("generate --out $TMP/suite --append $TMP/absent.jsonl $TMP/other.jsonl")
        .ends(2, "absent.jsonl: ");
    shell.run("generate --seed 7 --append").ends(2, "cannot be used with");
}

#[test]
fn schema_completions_help_and_version() {
    let shell = Shell::new();
    assert!(shell.json("report-schema")["properties"]["counts"].is_object());
    for name in ["bash", "elvish", "fish", "powershell", "zsh"] {
        oracle(["completions", name]).ends(0, "known-failures");
    }
    let commands = "check campaign show explain perft search replay init serve generate verify faults report-schema completions";
    for command in commands.split(' ') {
        for arguments in [[command, "-h"], [command, "--help"], ["help", command]] {
            oracle(arguments).ends(0, &format!("Usage: dicechess-oracle {command}"));
        }
    }
    for flag in ["-h", "--help", "help"] {
        oracle([flag]).ends(0, "Usage: dicechess-oracle");
    }
    for flag in ["-V", "--version"] {
        oracle([flag]).ends(0, concat!("dicechess-oracle ", env!("CARGO_PKG_VERSION")));
    }
}
