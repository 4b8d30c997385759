//! What the shared tests need to know of each game.

use std::sync::LazyLock;

use banqi_game::Banqi;
use banqi_protocol::Preset;
use dicechess_game::DiceChess;
use oracle_fixture_gen::Source;
use oracle_harness::{Case, Suite};
use oracle_wire::suite::QUICK;
use serde_json::{Value, json};

// Unlike the command, this reader checks each id and expectation.
pub static DICECHESS: LazyLock<Suite<DiceChess>> =
    LazyLock::new(|| Suite::<DiceChess>::from_files(dicechess_fixtures::files()).unwrap());
pub static BANQI: LazyLock<Suite<Banqi>> =
    LazyLock::new(|| Suite::<Banqi>::from_files(dicechess_fixtures::banqi()).unwrap());

pub trait Tested: Source {
    /// One line for each suite version: its number, its count of cases, and a hash of their ids and answers.
    const LEDGER: &str;
    const FAULTS_PAGE: &str;
    /// One that is cheap to answer.
    const TOPIC: &str;
    /// The key of the list whose order a narrow port does not keep.
    const LIST: &str;

    fn suite() -> &'static Suite<Self>;

    /// The greetings of ports that can be asked little.
    fn narrow_greetings() -> Vec<Value>;

    fn quick_tier() -> Vec<&'static Case<Self>> {
        Self::suite().cases.iter().filter(|case| case.has_tag(QUICK)).collect()
    }
}

impl Tested for DiceChess {
    const LEDGER: &str = "tests/data/suite-versions.txt";
    const FAULTS_PAGE: &str = "docs/faults.md";
    const TOPIC: &str = "moves";
    const LIST: &str = "paths";

    fn suite() -> &'static Suite<DiceChess> {
        &DICECHESS
    }

    fn narrow_greetings() -> Vec<Value> {
        vec![json!({"protocol": 1, "name": "", "ops": ["turn_paths"], "ordered": false, "budgets": false})]
    }
}

impl Tested for Banqi {
    const LEDGER: &str = "tests/data/banqi-suite-versions.txt";
    const FAULTS_PAGE: &str = "docs/banqi/faults.md";
    const TOPIC: &str = "ranks";
    const LIST: &str = "actions";

    fn suite() -> &'static Suite<Banqi> {
        &BANQI
    }

    /// Referees, which know one preset and cannot load a position.
    fn narrow_greetings() -> Vec<Value> {
        let referee = |preset| {
            json!({
                "protocol": 1, "game": "banqi", "name": "", "ops": ["actions", "outcome"], "ordered": false,
                "rules": [preset], "boards": "start",
            })
        };
        Preset::ALL.iter().map(referee).collect()
    }
}
