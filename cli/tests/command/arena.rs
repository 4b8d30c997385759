//! `arena` and `mgtp`.

use serde_json::{Value, json};

use crate::{ORACLE, Run, Scratch, oracle, oracle_reading};

fn arena(arguments: &[&str]) -> Run {
    oracle([&["arena"], arguments].concat())
}

fn summary(arguments: &[&str]) -> Value {
    let run = arena(&[arguments, &["--json"]].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

fn records(scratch: &Scratch) -> Vec<Value> {
    scratch.read("games").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Our own engine behind one bad habit.
fn program(habit: &str) -> String {
    format!("mgtp:python3 cli/tests/misbehaving_engine.py '{ORACLE}' {habit}")
}

fn replies(options: &[&str], commands: &str) -> Vec<String> {
    oracle_reading([&["mgtp"], options].concat(), commands).stdout.lines().map(str::to_owned).collect()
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
    arena(&["--game", "dicechess"]).ends(2, "Banqi");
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
fn mgtp_answers_by_id_and_does_not_play_its_own_answer() {
    let commands = "7 reset_board\r\n\n15 time_setting 60000\n14 ready\n11 flip c3 G\n11 flip c4 p\n\
                    12 genmove red\n12 genmove red\n10 move c3 d4\n10 move c3 c4\n99 fly\n3 known_command flip\n5 quit\n1 name\n";
    let refusal = "?10 pieces move along a rank or a file, and c3 is on neither with d4";
    assert_eq!(
        replies(&["static:depth=1"], commands),
        [
            "=7",
            "=15",
            "=14",
            "=11",
            "=11",
            "=12 c3 c4",
            "=12 c3 c4",
            refusal,
            "=10",
            "?99 unknown command",
            "=3 true",
            "=5"
        ]
    );
}

#[test]
fn mgtp_lists_its_commands_one_to_a_line() {
    let lines = replies(&[], "4 list_commands\n");
    assert_eq!(
        (lines.len(), lines[0].as_str(), lines[18].as_str()),
        (19, "=4 protocol_version", "init_board")
    );
}

#[test]
fn mgtp_avoids_a_repetition_when_ahead_and_not_when_behind() {
    // Black's pawn on b7 and Red's guard on d3 go there and back, until the next step back is the third.
    let board = format!("{}p {}G {}{}", "- ".repeat(5), "- ".repeat(17), "- ".repeat(8), "0 ".repeat(14));
    let answer = |color: &str, moves: &[&str], count: usize| {
        let moves: String =
            moves.iter().cycle().take(count).map(|step| format!("10 move {step}\n")).collect();
        let commands = format!("18 init_board {board}\n{moves}12 genmove {color}\n");
        let replies = replies(&["static:depth=1"], &commands);
        assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
        replies.last().unwrap().clone()
    };
    // Where it repeats nothing, that step is how the guard closes in.
    assert_eq!(answer("red", &["d3 d2", "b7 b8"], 2), "=12 d2 d3");
    assert_ne!(answer("red", &["b7 b8", "d3 d2", "b8 b7", "d2 d3"], 7), "=12 d2 d3");
    assert_eq!(answer("black", &["d3 d2", "b7 b8", "d2 d3", "b8 b7"], 7), "=12 b8 b7");
}

#[test]
fn mgtp_answers_with_no_time_left_and_after_its_own_rules_would_end_the_game() {
    let commands = "9 num_moves_to_draw 1\n11 flip a1 G\n11 flip d8 g\n16 time_left red 0\n12 genmove red\n";
    let answers = replies(&["dynamic", "--rules", "standard"], commands);
    assert!(
        answers.iter().all(|line| line.starts_with('=')) && answers[4].len() == "=12 a1 a1".len(),
        "{answers:?}"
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
