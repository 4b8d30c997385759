//! Every example of the manual that is for a shell, or is JSON. Each language's own tests run the others.
//!
//! In a `console` block, what follows a command is its output, where a line `...` stands for any lines. Each line of
//! an `sh` block must succeed, unless a script of the project has that very line.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{ORACLE, Scratch, repository};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

/// The language and the text of each fenced block.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()).collect()
}

/// A reader's folder, with the program, the examples, and a right port of each game.
fn folder() -> Scratch {
    let folder = Scratch::new();
    symlink(ORACLE, folder.path("dicechess-oracle")).unwrap();
    for name in ["examples", "fixtures"] {
        symlink(repository().join(name), folder.path(name)).unwrap();
    }
    for (name, options) in [("my-port", ""), ("my-banqi-port", "--game banqi")] {
        let port = folder.write(name, &format!("#!/bin/sh\nexec dicechess-oracle serve {options}\n"));
        fs::set_permissions(port, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// Whether it succeeds, and what it prints.
fn run(folder: &Scratch, line: &str) -> (bool, String) {
    let output = Command::new("bash")
        .args(["-o", "pipefail", "-c", &line.replace("cargo run -p dicechess-oracle --", "dicechess-oracle")])
        .env("PATH", format!("{}:{}", folder.path(""), std::env::var("PATH").unwrap()))
        .current_dir(folder.path(""))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    eprintln!("$ {line}\n{}", String::from_utf8_lossy(&output.stderr));
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && matches(rest, &printed[1..]),
    }
}

fn check_session(folder: &Scratch, session: &str) {
    for exchange in format!("\n{session}").split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let (_, printed) = run(folder, line);
        let is_shown = matches(&Vec::from_iter(shown.lines()), &Vec::from_iter(printed.lines()));
        assert!(is_shown && !printed.is_empty(), "`{line}` prints:\n{printed}");
    }
}

fn check_commands(folder: &Scratch, commands: &str) {
    let scripts =
        [".ci/run", ".ci/full", "scripts/check-install.sh", "scripts/test-web.sh"].map(read).concat();
    for line in commands.replace("\\\n", "").lines() {
        let command = line.split(" #").next().unwrap().trim();
        if !scripts.lines().any(|own| own.trim() == command) {
            let (succeeds, printed) = run(folder, command);
            assert!(succeeds, "`{command}` fails:\n{printed}");
        }
    }
}

/// A case must be right, and a greeting must be accepted.
fn check_json(folder: &Scratch, text: &str) {
    let json: Value = serde_json::from_str(text).unwrap_or_else(|error| panic!("{error} in {text}"));
    folder.write("example.jsonl", &format!("{json}\n"));
    if json.get("request").is_some() {
        assert!(run(folder, "dicechess-oracle verify example.jsonl").0, "{text}");
    } else if json.get("protocol").is_some() {
        let (_, printed) = run(folder, "dicechess-oracle check --tier quick -- cat example.jsonl");
        assert!(printed.contains("the port crashed or exited"), "{text}");
    }
}

fn check_page(path: &str) {
    let (page, folder) = (read(path), folder());
    for (language, text) in blocks(&page) {
        match language {
            "console" => check_session(&folder, text),
            "sh" => check_commands(&folder, text),
            "json" => check_json(&folder, text),
            "rust" => assert!(read("tests/src/manual.rs").contains(path), "no test runs the Rust of {path}"),
            "python" | "js" => {}
            "yaml" => {
                assert!(text.lines().all(|line| read("examples/ci/check-port.yml").contains(line.trim())))
            }
            _ => assert!(["text", ""].contains(&language) && !text.contains("$ "), "{path}: {text}"),
        }
    }
}

macro_rules! pages {
    ($($test:ident: $path:literal,)*) => {
        const PAGES: &[&str] = &[$($path),*];
        $(
            #[test]
            fn $test() {
                check_page($path);
            }
        )*
    };
}

pages! {
    readme: "README.md",
    arena: "docs/arena.md",
    asking: "docs/asking.md",
    campaigns: "docs/campaigns.md",
    check: "docs/check.md",
    commands: "docs/commands.md",
    development: "docs/development.md",
    evidence: "docs/evidence.md",
    explorer: "docs/explorer.md",
    fixtures: "docs/fixtures.md",
    javascript: "docs/javascript.md",
    learning: "docs/learning.md",
    performance: "docs/performance.md",
    ports: "docs/ports.md",
    python: "docs/python.md",
    replay: "docs/replay.md",
    search: "docs/search.md",
    specification: "docs/specification.md",
    banqi_mcts: "docs/banqi/mcts.md",
    banqi_search: "docs/banqi/search.md",
    banqi_specification: "docs/banqi/specification.md",
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
    String::from_iter(kept).trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_page_with_an_example_is_run_and_every_link_leads_somewhere() {
    let mut pages = vec!["README.md".to_owned(), "CHANGELOG.md".to_owned()];
    for folder in ["docs", "docs/banqi"] {
        let names = fs::read_dir(repository().join(folder)).unwrap().flatten().map(|file| file.file_name());
        pages.extend(
            names.map(|name| format!("{folder}/{}", name.display())).filter(|path| path.ends_with(".md")),
        );
    }
    for path in pages {
        let page = read(&path);
        assert!(blocks(&page).is_empty() || PAGES.contains(&path.as_str()), "{path} is not in the list");
        let prose: String = page.split("\n```").step_by(2).collect();
        for link in prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { path.clone().into() } else { Path::new(&path).with_file_name(file) };
            assert!(repository().join(&target).exists(), "{path} links to {link}");
            let has_it = || read(&target).lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
            assert!(wanted.is_empty() || has_it(), "{path} links to {link}");
        }
    }
}
