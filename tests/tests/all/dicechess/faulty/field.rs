//! Mistakes that real implementations have made, on the positions that exposed them.

use super::*;

#[track_caller]
fn assert_shows(name: &str, request: &Value) {
    assert_ne!(ask(request, named(name)), ask(request, Faults::empty()), "{name}");
}

#[test]
fn wrong_lists_of_turns() {
    for (name, dfen, turns) in [
        ("max-counts-moves", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK", 105),
        ("capture-cuts-search", "k7/8/8/8/8/8/8/R3K3 w - - 0 1 RKK", 1118),
        ("only-immediate-capture", "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP", 16),
        ("promotes-on-king-capture", "3k4/2P5/8/8/8/8/8/4K3 w - - 0 1 PNN", 24),
        ("queen-only-promotion", "7k/4P3/8/8/8/8/8/4K3 w - - 0 1 PN", 4),
        ("castling-minds-attacks", "k4r2/8/8/8/8/8/8/4K2R w K - 0 1 PRK", 105),
        ("castling-one-die", "4k3/8/8/8/8/8/8/4K2R w K - 0 1 PPK", 5),
        ("castling-trusts-rights", "4k3/8/8/8/8/8/8/2K4R w K - 0 1 PRK", 118),
        ("ep-own-pawn", "7k/8/8/8/8/8/PP6/4K3 w - - 0 1 PPN", 12),
        ("ep-first-move-only", "7k/8/8/3pP3/8/8/8/R3K3 w - d6 0 1 PBR", 40),
        ("ep-survives-capture", "7k/8/8/3pP3/8/1B6/8/K7 w - d6 0 1 PNB", 26),
        ("ep-loose", "4k3/8/8/3p4/4P3/8/8/4K3 w - d6 0 1 PP", 2),
        ("ep-inherited", "4k3/8/8/3pP3/4P3/8/8/4K3 w - d6 0 1 PPP", 17),
        ("ep-erased-by-landing", "7k/8/8/8/Ppn5/R7/8/7K b - a3 0 1 pnn", 274),
        ("ep-onto-occupied", "7k/8/8/8/Pp6/R7/8/7K b - a3 0 1 pnn", 2),
    ] {
        let request = json!({ "op": "turn_paths", "dfen": dfen });
        assert_eq!(ask(&request, Faults::empty())["paths"].as_array().unwrap().len(), turns, "{name}");
        assert_shows(name, &request);
    }
}

#[test]
fn wrongly_played_turns() {
    for (name, dfen, path) in [
        ("max-forgotten", "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP", "c2c4 b3a5"),
        ("rights-survive-king", "r3k2r/8/8/8/8/8/8/4R1K1 w kq - 0 1 R", "e1e8"),
        ("ep-one-target", "7k/8/8/8/1p1p4/8/P1P5/4K3 w - - 0 1 PPK", "a2a4 c2c4 e1d1"),
        ("ep-wiped-by-later-move", "7k/8/8/8/1p1p4/8/P1P5/4K3 w - - 0 1 PPK", "a2a4 c2c4 e1d1"),
        ("ep-erased-by-promotion", "7k/3n4/2P5/3pP3/8/8/8/K7 w - d6 0 1 PPP", "c6d7 d7d8q e5d6"),
        ("end-turn-after-capture", "k7/8/8/8/8/8/8/R3K3 w - - 0 1 PPR", "a1a8"),
        ("end-turn-keeps-dice", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 PPK", "e1e2"),
        ("clock-wraps", "4k3/8/8/8/8/8/8/4K3 w - - 127 100 K", "e1e2"),
        ("empty-list-is-pass", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 PBQ", ""),
    ] {
        assert_shows(name, &json!({ "op": "play_turn", "dfen": dfen, "path": path }));
    }
}

#[test]
fn wrong_notation() {
    for (name, fields) in [
        ("parser-alters-input", "w - - 200 1"),
        ("dice-case", "b - - 0 1 BPQ"),
        ("dice-alphabetical", "b - - 0 1 BPQ"),
    ] {
        assert_shows(name, &json!({ "op": "parse", "dfen": format!("{KINGS} {fields}") }));
    }
}

#[test]
fn wrong_evaluations() {
    let dfen = "8/2k5/8/3pn3/5P2/8/8/K7 w - d6 0 1";
    let rolls = json!({ "op": "king_capture_rolls", "dfen": dfen, "defender": "black", "budget": 100_000 });
    assert_shows("ep-loose-when-budgeted", &rolls);

    let dfen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    let attackers = json!({ "op": "attacker_types", "dfen": dfen, "square": "d1", "attacker": "white" });
    assert_shows("attackers-first-type", &attackers);

    let dfen = "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB";
    assert_shows("rounding-prunes-tie", &json!({ "op": "search", "dfen": dfen, "depth": 3 }));

    let dfen = "n6k/8/3P4/P7/8/8/8/7K b - - 0 1";
    assert_shows(
        "pass-is-bound",
        &json!({ "op": "chance", "dfen": dfen, "perspective": "black", "depth": 2 }),
    );
}

fn paths(dfen: &str, faults: &[Fault]) -> Vec<String> {
    let answer =
        ask(&json!({ "op": "turn_paths", "dfen": dfen }), faults.iter().copied().collect::<Faults>());
    serde_json::from_value(answer["paths"].clone()).unwrap()
}

fn lists(dfen: &str, faults: &[Fault], path: &str) -> bool {
    paths(dfen, faults).iter().any(|listed| listed == path)
}

const CASTLING: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 RK";
const SHORT_CAPTURE: &str = "8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP";

#[test]
fn turns_that_engines_lost_or_made_up() {
    for (name, dfen, path, is_legal) in [
        ("no-castling", CASTLING, "e1g1", true),
        ("no-en-passant", "7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 P", "e5d6", true),
        ("no-promotion", "7k/4P3/8/8/8/8/8/4K3 w - - 0 1 P", "e7e8q", true),
        ("no-promotion", "7k/4P3/8/8/8/8/8/4K3 w - - 0 1 P", "e7e8", false),
        ("short-capture-filtered", SHORT_CAPTURE, "c2c4 b3c5", true),
        ("max-forgotten", SHORT_CAPTURE, "c2c4 b3a5", false),
        ("max-plays-past-capture", "1k6/1p6/K7/1P6/8/8/8/8 b - - 0 1 ppn", "b7b6", true),
        ("castling-king-die-only", CASTLING, "e1g1 f1f2", false),
        ("ep-reads-one-target", "7k/8/8/2pPp3/8/8/8/K7 w - c6e6 0 1 P", "d5e6", true),
    ] {
        assert_eq!(lists(dfen, &[], path), is_legal, "{name}");
        assert_eq!(lists(dfen, &[named(name)], path), !is_legal, "{name}");
    }
    for kept in ["b3c5", "c2c3 b3c5"] {
        assert!(lists(SHORT_CAPTURE, &[Fault::ShortCaptureFiltered], kept), "{kept}");
    }
}

#[test]
fn two_faults_make_a_queen_on_a_king_capture() {
    let dfen = "kN6/1p6/P7/8/8/8/8/K7 w - - 0 1 PP";
    assert_eq!(paths(dfen, &[]), ["a6b7 b7a8"]);
    assert_eq!(paths(dfen, &[Fault::QueenOnlyPromotion, Fault::PromotesOnKingCapture]), ["a6b7 b7a8q"]);
}

#[test]
fn missing_rules_combine() {
    let faults = [Fault::NoCastling, Fault::NoEnPassant, Fault::NoPromotion, Fault::MaxNotEnforced];
    assert_eq!(paths("7k/P7/8/3pP3/8/8/8/K7 w - d6 0 1 PN", &faults), ["e5e6", "a7a8"]);
    assert!(lists(SHORT_CAPTURE, &faults, "c2c4 b3a5") && !lists(CASTLING, &faults, "e1g1"));
}

#[test]
fn wrong_counters() {
    let board = "7k/8/8/8/8/8/8/K7";
    let pass = json!({ "op": "play_turn", "dfen": format!("{board} b - - 5 7"), "path": "" });
    assert_eq!(ask(&pass, Faults::empty())["dfen"], format!("{board} w - - 5 8"));
    assert_eq!(ask(&pass, Fault::FullMovePerMicroMove)["dfen"], format!("{board} w - - 5 7"));
    assert_eq!(ask(&pass, Fault::ClockNeverRead)["dfen"], format!("{board} w - - 0 8"));
    let back = json!({ "op": "play_turn", "dfen": format!("{board} b - - 5 7 kk"), "path": "h8h7 h7h8" });
    assert_eq!(ask(&back, Fault::FullMovePerMicroMove)["dfen"], format!("{board} w - - 7 9"));
    let late = json!({ "op": "parse", "dfen": format!("{board} w - - 200 1") });
    assert_eq!(ask(&late, Fault::ClockNeverRead)["dfen"], format!("{board} w - - 0 1"));
}

fn named(name: &str) -> Fault {
    Fault::ALL.iter().copied().find(|fault| fault.row().name == name).unwrap()
}
