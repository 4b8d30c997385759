//! `arena`, with our players and programs that speak MGTP.

use serde_json::{Value, json};

use crate::{ORACLE, Run, Scratch, oracle, oracle_reading};

pub fn arena(arguments: &[&str]) -> Run {
    oracle([&["arena"], arguments].concat())
}

pub fn summary(arguments: &[&str]) -> Value {
    let run = arena(&[arguments, &["--json"]].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

pub fn records(scratch: &Scratch) -> Vec<Value> {
    scratch.read("games").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Our own engine behind one bad habit.
fn program(habit: &str) -> String {
    format!("mgtp:python3 cli/tests/misbehaving_engine.py '{ORACLE}' {habit}")
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|jobs| {
        let scratch = Scratch::new();
        let run = arena(&["--games", "10", "--depth", "2", "--jobs", jobs, "--save", &scratch.path("games")]);
        (run.stdout, scratch.read("games"))
    });
    assert_eq!(one, three);
    insta::assert_snapshot!(one.0);
    assert_ne!(arena(&["--games", "10", "--depth", "2", "--seed", "1"]).stdout, one.0);
}

#[test]
fn a_pair_has_one_shuffle_and_both_seatings() {
    let scratch = Scratch::new();
    let summary = summary(&["random", "static:depth=1", "--games", "4", "--save", &scratch.path("games")]);
    let games = records(&scratch);
    let flips = |game: &Value| {
        let mut flips: Vec<String> = game["actions"]
            .as_str()
            .unwrap()
            .split(' ')
            .filter(|word| word.contains('='))
            .map(Into::into)
            .collect();
        flips.sort();
        flips
    };
    let agree = |one: &Value, other: &Value| {
        flips(one).iter().all(|flip| flips(other).iter().all(|same| same[..2] != flip[..2] || same == flip))
    };
    assert!(agree(&games[0], &games[1]) && agree(&games[2], &games[3]) && !agree(&games[0], &games[2]));
    assert_eq!((&games[0]["players"][0], &games[1]["players"][1]), (&json!("random"), &json!("random")));
    let won = games.iter().filter(|game| {
        game["winner"].as_u64().is_some_and(|seat| game["players"][seat as usize] == "random")
    });
    assert_eq!(summary["wins"], won.count());
}

#[test]
fn every_player_beats_the_random_one() {
    for player in ["static:depth=2", "dynamic:depth=2", "mcts:simulations=200"] {
        let summary = summary(&[player, "random", "--games", "20", "--rules", "ntu"]);
        assert!(summary["losses"] == 0 && summary["wins"].as_u64() > Some(10), "{summary}");
    }
}

#[test]
fn any_variant_is_played_and_an_impossible_one_is_refused() {
    let own = format!("mgtp:'{ORACLE}' mgtp dynamic:depth=2");
    for (size, pieces) in [("3x2", "KCP"), ("1x4", "0,0,0,0,0,1,1"), ("8x4", "0,0,0,0,0,8,8")] {
        let summary =
            summary(&["mcts:simulations=20", &own, "--games", "2", "--size", size, "--pieces", pieces]);
        assert_eq!((&summary["games"], &summary["forfeits"]), (&json!(2), &json!([])), "{size}");
    }
    arena(&["--size", "3x3"]).ends(2, "9 squares");
    arena(&["--games", "3"]).ends(2, "pairs");
    arena(&["--depth", "9"]).ends(2, "needs a time");
    arena(&["mcts:depth=2"]).ends(2, "simulations=N");
    arena(&["--game", "dicechess", "mcts"]).ends(2, "Dice Chess has no player");
    arena(&["search", "--rules", "ntu"]).ends(2, "Banqi has no player");
    arena(&["search:depth=4"]).ends(2, "needs a time");
    arena(&["--sprt", "20", "0"]).ends(2, "the lesser first");
    arena(&["--sprt", "random", "random"]).ends(2, "the players come before --sprt");
    arena(&["mgtp:./no-such-engine"]).ends(2, "cannot start");
    arena(&["--save", "docs"]).ends(2, "it is a folder");
}

#[test]
fn a_program_forfeits_for_what_it_does_wrong_and_for_nothing_else() {
    let habits = [
        ("illegal", "a1b2 is illegal in XXXX/"),
        ("nonsense", "is not one action"),
        ("crash", "at `genmove`, it ended (exit status: 1): the last words"),
        ("hang", "its clock ran out"),
        ("flood", "its clock ran out"),
        ("refuse", "it refused `flip"),
    ];
    for (habit, reason) in habits {
        let summary = summary(&["random", &program(habit), "--games", "2", "--clock", "0.5"]);
        assert_eq!((&summary["wins"], &summary["forfeits"][1]["player"]), (&json!(2), &json!(1)), "{habit}");
        assert!(summary["forfeits"][0]["reason"].as_str().unwrap().contains(reason), "{summary}");
    }
    let plain = summary(&["random", &program("none"), "--games", "2"]);
    let chatty = summary(&["random", &program("log"), "--games", "2"]);
    assert_eq!(
        (&chatty["forfeits"], &chatty["endings"], &chatty["pairs"]),
        (&json!([]), &plain["endings"], &plain["pairs"])
    );
}

#[test]
fn an_engine_that_never_answers_gives_no_match_and_costs_no_earlier_one() {
    let scratch = Scratch::new();
    let saved = scratch.path("games");
    arena(&["random", "random", "--games", "2", "--save", &saved]).ends(0, "2 games");
    let earlier = scratch.read("games");
    for engine in ["mgtp:python3 -c pass", "mgtp:python3 -c 'while True: print(\"?\" + input())'"] {
        arena(&["random", engine, "--save", &saved]).ends(2, "never answered");
        arena(&[engine, "random", "--save", &saved]).ends(2, "never answered");
        assert_eq!(scratch.read("games"), earlier);
    }
}

#[test]
fn an_engine_stays_alive_between_games_and_one_that_leaves_loses_nothing_by_it() {
    for (habit, starts) in [("none", 1), ("illegal", 6), ("once", 6)] {
        let scratch = Scratch::new();
        let counted = format!("{} '{}'", program(habit), scratch.path("starts"));
        let summary = summary(&["random", &counted, "--games", "6", "--jobs", "1"]);
        assert_eq!(scratch.read("starts").lines().count(), starts, "{habit}");
        assert_eq!(summary["forfeits"] == json!([]), habit != "illegal", "{summary}");
    }
}

#[test]
fn a_pair_of_dice_chess_has_the_same_dice_and_both_seatings_and_replay_accepts_it() {
    let scratch = Scratch::new();
    let saved = scratch.path("games");
    let summary =
        summary(&["--game", "dicechess", "search:depth=2", "random", "--games", "20", "--save", &saved]);
    assert!(summary["wins"].as_u64() >= Some(18) && summary["draw_clock"] == 100, "{summary}");
    let games = records(&scratch);
    let agree = |one: &Value, other: &Value| {
        let turns = one["turns"].as_array().unwrap().iter().zip(other["turns"].as_array().unwrap());
        turns.clone().count() > 0 && turns.into_iter().all(|(one, other)| one["dice"] == other["dice"])
    };
    assert!(agree(&games[0], &games[1]) && agree(&games[2], &games[3]) && !agree(&games[0], &games[2]));
    let won = games
        .iter()
        .filter(|game| game["players"][usize::from(game["winner"] == "black")] == "search:depth=2");
    assert_eq!(summary["wins"], won.count());
    oracle(["replay", &saved]).ends(0, "20 results");
    oracle(["replay", &saved]).ends(0, "20 games: 20 right");
}

#[test]
fn the_draw_clock_is_stated_played_by_and_held_against_the_record() {
    let scratch = Scratch::new();
    let saved = scratch.path("games");
    let run = arena(&["random", "random", "--draw-clock", "4", "--games", "10", "--save", &saved]);
    run.ends(0, "endings: clock 10\nrules: a draw once a turn leaves the half-move clock at 4 or more");
    oracle(["replay", &saved]).ends(0, "10 right");
    for (limit, complaint) in
        [(":127", "the termination is clock, but the half-move clock is"), (":1", "already over")]
    {
        let changed = scratch.read("games").replace("\"draw_clock\":4", &format!("\"draw_clock\"{limit}"));
        oracle_reading(["replay", "-"], changed).ends(1, complaint);
    }
    let without = scratch.read("games").replace("\"draw_clock\":4,", "");
    oracle_reading(["replay", "-"], without).ends(2, "10 unreadable");
    oracle_reading(["replay", "-"], scratch.read("games").replace(":2,\"game", ":3,\"game")).ends(2, "newer");
}

#[test]
fn a_sequential_test_stops_at_the_same_pair_on_any_number_of_threads() {
    let [one, three] = ["1", "3"].map(|jobs| {
        let scratch = Scratch::new();
        let summary = summary(&[
            "search:depth=1",
            "random",
            "--sprt",
            "--jobs",
            jobs,
            "--save",
            &scratch.path("games"),
        ]);
        assert_eq!(
            (&summary["sprt"]["verdict"], &summary["games"]),
            (&json!("H1"), &json!(records(&scratch).len()))
        );
        (summary, scratch.read("games"))
    });
    assert_eq!(one, three);
    arena(&["random", "search:depth=1", "--sprt=-30,10"])
        .ends(0, "SPRT failed: the first player's lead is -30 Elo");
    arena(&["random", "random", "--sprt", "-10", "0", "--games", "4"]).ends(0, "SPRT undecided");
}
