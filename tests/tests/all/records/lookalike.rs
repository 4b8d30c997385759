//! Keys that look like those of a game.

use serde_json::json;

use oracle_records::input::Json;
use oracle_records::lookalike::*;

#[test]
fn what_could_change_a_verdict_is_found() {
    let keys = json!({
        "fen_afer": "8/8/8/8/8/8/8/8 w - -", "fne": "8/8/8/8/8/8/8/8 w - -", "openingFen": "start", "dices": 154,
        "die1": "3", "mvoes": ["e2e4"], "pgn": "1. e4", "varient": "atomic", "houseRules": {"castling": false},
        "settings": {"variant": "atomic"}, "kind": "Chess 960", "use_chess960": true, "log": [{"fen": "x"}],
        "game_result": "0-1", "winner_color": "Black", "status": {"Ended": {"result": {"Win": {"side": "Black"}}}},
    });
    for (name, value) in Json::parse(&keys.to_string()).unwrap().entries().unwrap() {
        assert!(find(name, value, &|_| false).is_some(), "{name}");
    }
}

#[test]
fn measures_and_names_are_not() {
    let keys = json!({
        "move_time_ms": [10, 20], "n_moves": 3, "dicePending": true, "dice_seed": "ab", "position_id": "x",
        "king_capture_rolls": "16", "white": {"name": "Rolly", "rating": 1500}, "drawOffer": "White", "sha": "a1b2",
        "date": "2026/01/02", "moves": 41, "board_theme": "wood", "position_eval": "-0.5", "fen_afer": null,
        "result": "ok", "winner_name": "alpha",
    });
    for (name, value) in Json::parse(&keys.to_string()).unwrap().entries().unwrap() {
        assert_eq!(find(name, value, &|_| false), None);
    }
}

#[test]
fn the_manual_lists_every_spelling() {
    let manual = std::fs::read_to_string(crate::repository::in_repository("docs/replay.md")).unwrap();
    for name in oracle_records::keys::SPELLINGS.iter().flat_map(|(_, names)| names.split(' ')) {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}
