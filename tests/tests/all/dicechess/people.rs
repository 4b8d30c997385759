//! Reading what people write, and the reasons given to them.

use dicechess_words::legality::{Legality, ruling};
use dicechess_words::reading;

const BOARD: &str = "7k/8/8/8/P1P5/8/8/K7";

fn read(text: &str) -> Result<String, String> {
    reading::position(&text.replace("BOARD", BOARD), None)
        .map(|written| written.position.to_string())
        .map_err(|error| error.0)
}

#[test]
fn every_habit_gives_the_clean_position() {
    let habits = [
        "BOARD b - a3c3 0 1 ppq",
        "BOARD b - a3c3 PQP",
        "BOARD b - c3,a3 0 1 115",
        "BOARD b - a3, c3 511",
        "BOARD B - A3C3 0 [1, 1, 5]",
        "\u{feff}  \"BOARD\tb\u{a0}-  a3c3 0 1 p q p\"\r\n",
    ];
    for habit in habits {
        assert_eq!(read(habit), Ok(format!("{BOARD} b - a3c3 0 1 ppq")), "{habit}");
    }
    assert_eq!(read("BOARD b - - 15"), Ok(format!("{BOARD} b - - 15 1")));
    assert_eq!(read("BOARD b - - 0 115"), Ok(format!("{BOARD} b - - 0 115")));
}

#[test]
fn what_is_ambiguous_or_wrong_is_pointed_at() {
    let mistakes = [
        ("BOARD b - - 115", "115", "could be the half-move clock or the dice"),
        ("BOARD b - - 200 1", "200", "clock"),
        ("BOARD b - - -1 1", "-1", "clock"),
        ("BOARD b - - 0 1 PPPP", "PPPP", "at most three"),
        ("BOARD b - - 0 1 117", "117", "not a die"),
        ("BOARD b - - 0 1 PP Q", "Q", "nothing may follow"),
        ("BOARD b - a3,h3", "a3,h3", "h3"),
        ("BOARD x - -", "x", "side"),
    ];
    for (text, field, cause) in mistakes {
        let message = read(text).unwrap_err();
        let [first, fields, marks] = message.lines().collect::<Vec<_>>()[..] else { panic!("{message}") };
        assert!(first.contains(cause), "{message}");
        assert_eq!(&fields[marks.find('^').unwrap()..marks.len()], field, "{message}");
    }
    let beside = |text: &str| reading::position(&text.replace("BOARD", BOARD), "QQQ".parse().ok());
    assert_eq!(beside("BOARD w - - 115").unwrap().position.to_string(), format!("{BOARD} w - - 115 1 QQQ"));
    assert!(beside("BOARD w - - PPP").unwrap_err().0.contains("beside"));
}

#[test]
fn each_kind_of_illegal_turn_gets_its_reason() {
    const SHORT_CAPTURES: &str = "8/8/8/2k5/8/1N6/2P5/K7 w - - NPP";
    let turns = [
        (SHORT_CAPTURES, "a1a2", "a1a2: there is no such die: it takes a king die"),
        (SHORT_CAPTURES, "c2c4, B3A5", "this spends two dice and `c2c3 c3c4 b3c5` spends three"),
        (SHORT_CAPTURES, "c2c3", "not over: this spends one die"),
        (SHORT_CAPTURES, "pass", "passing is illegal"),
        (SHORT_CAPTURES, "b3c5 c2c3", "game is over"),
        (SHORT_CAPTURES, "c2c3 c3c4 b3a5 a5b3", "all the dice are spent"),
        (SHORT_CAPTURES, "c2c3 c3c4 b3b4", "a knight does not move"),
        (SHORT_CAPTURES, "c5c4", "is Black's"),
        (SHORT_CAPTURES, "h2h3", "no piece on h2"),
        (SHORT_CAPTURES, "c2c4 c4c5", "straight ahead"),
        (SHORT_CAPTURES, "c2b3", "own piece on b3"),
        (SHORT_CAPTURES, "c2d3", "no en-passant target"),
        (SHORT_CAPTURES, "c2c3q", "only a move to the last rank"),
        ("4k3/8/8/3p4/4P3/8/8/4K3 w - d6 PP", "e4e5 e5d6", "that pawn was not eligible when the turn began"),
        ("4k3/8/8/3pP3/4P3/8/8/4K3 w - d6 PPP", "e5e6 e4e5 e5d6", "not eligible"),
        ("7k/8/8/3pP3/8/1B6/8/K7 w - d6 PB", "b3d5 e5d6", "went with its pawn"),
        ("7k/8/8/8/8/8/PP6/4K3 w - - PP", "a2a4 b2a3", "own en-passant target"),
        ("3k4/2P5/8/8/8/8/8/4K3 w - - PNN", "c7d8q", "a king capture takes no promotion letter"),
        ("3k4/2P5/8/8/8/8/8/4K3 w - - P", "c7c8", "needs its letter"),
        ("4k3/8/8/8/8/8/8/RN2K2R w KQ - PK", "e1g1", "a king die and a rook die"),
        ("4k3/8/8/8/8/8/8/RN2K2R w KQ - RK", "e1c1", "b1 is in the way"),
        ("4k3/8/8/8/8/8/8/RN2K2R w Q - RK", "e1g1", "no right to castle short"),
        ("4k3/8/8/8/8/8/8/RN2K2R w KQ - RK", "e1h1", "two squares"),
        ("4k3/8/8/8/8/8/8/RN2K2R w KQ - RK", "a1c1", "b1 is in the way"),
    ];
    for (dfen, path, reason) in turns {
        let ruled = ruling(&reading::position(dfen, None).unwrap().position, &reading::moves(path).unwrap());
        assert!(!ruled.legal && ruled.reason.as_ref().unwrap().contains(reason), "{path}: {ruled:?}");
    }
    let position = SHORT_CAPTURES.replace("NPP", "0 1 NPP").parse().unwrap();
    let so_far = ruling(&position, &reading::moves("c2c4").unwrap());
    assert_eq!((so_far.verdict, so_far.next_moves), (Legality::Unfinished, vec!["b3c5".to_owned()]));
    assert!(ruling(&position, &reading::moves("[\"c2c4\", \"b3c5\"]").unwrap()).king_capture);
}
