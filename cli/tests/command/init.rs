//! `init`. `scripts/test-starters.sh` builds and checks what it writes.

use std::fs;

use crate::{Scratch, oracle};

#[test]
fn a_starter_has_its_readme_and_workflow_filled_in() {
    for (language, rules) in [
        ("C++", "rules.hpp"),
        ("java", "Rules.java"),
        ("py", "rules.py"),
        ("js", "rules.mjs"),
        ("Rust", "src/rules.rs"),
    ] {
        let scratch = Scratch::new();
        oracle(["init", "--game", "banqi", "--lang", language, &scratch.path("")]).ends(0, rules);
        assert!(scratch.read(rules).contains("TODO") && scratch.read("README.md").contains(rules));
        let workflow = scratch.read(".github/workflows/check.yml");
        let port = workflow.lines().find_map(|line| line.trim().strip_prefix("port: ")).unwrap();
        assert!(scratch.read("README.md").contains(&format!("notation,play {port}\n")));
        assert_eq!(
            (workflow + &scratch.read("README.md")).matches('@').count(),
            2,
            "only the two actions' versions"
        );
    }
}

#[test]
fn nothing_is_written_if_anything_is_in_the_way() {
    for (name, text) in [("rules.py", "mine"), ("README.md", ""), (".github", "a file")] {
        let scratch = Scratch::new();
        scratch.write(name, text);
        oracle(["init", "--lang", "python", &scratch.path("")]).ends(2, &format!("{name} is there already"));
        assert_eq!((fs::read_dir(scratch.path("")).unwrap().count(), scratch.read(name).as_str()), (1, text));
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_is_in_the_way_too() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(scratch.path("elsewhere"), scratch.path("port.py")).unwrap();
    oracle(["init", "--lang", "python", &scratch.path("")]).ends(2, "port.py is there already");
}
