//! What the shared tests need to know of each game.

use std::sync::LazyLock;

use banqi_game::Banqi;
use banqi_protocol::Preset;
use dicechess_game::DiceChess;
use oracle_fixture_gen::Source;
use oracle_harness::Suite;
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
    /// The number of the probes' cases for the narrow greetings, and a hash of their ids.
    const PROBES: &str;
    /// The faults that take away what another rule's faults show in, and those that no real game shows.
    const LEFT_OUT_OF_SETS: &str;

    fn suite() -> &'static Suite<Self>;

    /// The greetings of ports that can be asked little.
    fn narrow_greetings() -> Vec<Value>;
}

impl Tested for DiceChess {
    const LEDGER: &str = "tests/data/suite-versions.txt";
    const FAULTS_PAGE: &str = "docs/faults.md";
    const TOPIC: &str = "moves";
    const LIST: &str = "paths";
    const PROBES: &str = "3268 c36d4de5b53e0dc1";
    const LEFT_OUT_OF_SETS: &str = "one-move-per-turn transpositions-merged max-counts-moves no-castling castling-written-onto-rook \
        no-promotion end-turn-twice piece-list-full full-move-wraps";

    fn suite() -> &'static Suite<DiceChess> {
        &DICECHESS
    }

    fn narrow_greetings() -> Vec<Value> {
        let limited = |ops: &[&str]| {
            json!({
                "protocol": 1, "name": "", "ops": ops, "ordered": false, "budgets": false,
                "boards": "ordinary", "max_targets": 1, "parses": false,
            })
        };
        vec![limited(&["turn_paths", "turn_states"]), limited(&["turn_paths", "play_turn"])]
    }
}

impl Tested for Banqi {
    const LEDGER: &str = "tests/data/banqi-suite-versions.txt";
    const FAULTS_PAGE: &str = "docs/banqi/faults.md";
    const TOPIC: &str = "ranks";
    const LIST: &str = "actions";
    const PROBES: &str = "8841 1d0e959dbae80bd6";
    const LEFT_OUT_OF_SETS: &str = "zero-ply-limit-draws no-step-left flips-only-is-over clock-before-elimination draw-only-at-limit \
        ply-limit-only-at-limit eliminated-out-of-turn undecided-eliminated clock-passes-9999 ply-passes-9999";

    fn suite() -> &'static Suite<Banqi> {
        &BANQI
    }

    /// Referees, which know one preset and one board. Most cannot load a position.
    fn narrow_greetings() -> Vec<Value> {
        let referee = |(preset, boards)| {
            json!({
                "protocol": 1, "game": "banqi", "name": "", "ops": ["actions", "play", "outcome"], "ordered": false,
                "rules": [preset], "boards": boards,
            })
        };
        let loading = [(Preset::Ntu, "standard"), (Preset::Standard, "standard")];
        loading.into_iter().chain(Preset::ALL.iter().map(|preset| (*preset, "start"))).map(referee).collect()
    }
}
