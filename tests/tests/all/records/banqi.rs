//! Banqi's records and logs.

use banqi_game::records::{Settings, audit};
use banqi_optimized::Rules;
use oracle_records::audit::{Audit, Status};
use serde_json::{Value, json};

use crate::records::{collected, verdicts};

const OK: (Status, &str) = (Status::Ok, "");
const LOG: &str = "7 reset_board\n>>7\n15 time_setting 60000\n>>15\n12 genmove unknown\nthinking...\n>>12 c3 c3\n\
                   11 flip c3 G\n>>11\n11 flip c4 p\n>>11\n12 genmove red\n=12 c3 c4\n10 move c3 c4\n>>10\n";

fn under(rules: Option<Rules>, file: &str) -> Vec<Audit> {
    collected(|sink| audit(&mut file.as_bytes(), &Settings { rules, ..Settings::default() }, sink))
}

fn audits(file: impl ToString) -> Vec<Audit> {
    under(None, &file.to_string())
}

/// Two pieces go there and back.
fn shuffling(times: usize, rules: &str, referee: &str) -> Value {
    json!({"rules": rules, "initial_bfen": "K2/2k r -", "actions": "a2-a1 c1-c2 a1-a2 c2-c1 ".repeat(times), "referee": referee})
}

#[test]
fn a_wrong_ending_names_the_preset_that_makes_it_right() {
    verdicts(audits(shuffling(3, "ntu", "repetition")), &[OK]);
    verdicts(audits(shuffling(2, "ntu", "timeout")), &[OK]);
    verdicts(
        audits(shuffling(2, "ntu", "repetition")),
        &[(Status::FalseClaim, "goes on; the game is right under the rules `olympiad`")],
    );
    verdicts(
        audits(shuffling(3, "olympiad", "repetition")),
        &[(Status::IllegalAction, "right under the rules `ntu`")],
    );
    verdicts(under(Some(Rules::OLYMPIAD), &shuffling(2, "ntu", "repetition").to_string()), &[OK]);
    let never = audits(shuffling(3, "ntu", "decided")).remove(0);
    assert!(never.status == Status::FalseClaim && !never.reason.unwrap().contains("right under"));
}

#[test]
fn winners_positions_and_other_keys_are_checked() {
    let won =
        |key: &str, value: Value| audits(json!({"initial_bfen": "Gp r -", "actions": ["a1b1"], key: value}));
    for (key, right, wrong) in [
        ("winner", json!(0), json!(1)),
        ("winner", json!("0"), json!(1.0)),
        ("winner", json!("red"), json!("black")),
        ("result", json!("red"), json!("draw")),
    ] {
        verdicts(won(key, right), &[OK]);
        verdicts(won(key, wrong), &[(Status::FalseClaim, "red wins")]);
    }
    verdicts(won("final_bfen", json!("1G b -")), &[OK]);
    verdicts(won("final_bfen", json!("1G b - 1 1")), &[(Status::WrongPosition, "1G b - 0 1")]);
    verdicts(won("final_bfn", json!("1G/2/2/2 b -")), &[(Status::Unreadable, "final_bfn")]);
    verdicts(won("rules", json!("hong-kong")), &[(Status::Unreadable, "`rules`")]);
    verdicts(won("played", json!("b1a1")), &[(Status::Unreadable, "differ")]);
    for harmless in [json!("a1-b1"), json!("2020-01-02"), json!(3)] {
        verdicts(won("played", harmless), &[OK]);
    }
    verdicts(won("format", json!(3)), &[(Status::Unreadable, "newer")]);
}

#[test]
fn a_log_is_judged_by_its_commands_and_its_answers() {
    let edited = |old, new| audits(LOG.replace(old, new));
    verdicts(audits(LOG.repeat(2).replace('\n', "\r\n[12:00:01] ")), &[OK, OK]);
    for log in [LOG.to_owned(), LOG.replace('\n', "\r")] {
        assert_eq!(audits(log)[0].compared.turns, 3);
    }
    assert_eq!(edited("c4 p", "c4 k")[0].line, Some(13));
    verdicts(edited("c4 p", "c4 k"), &[(Status::IllegalAction, "outranks")]);
    verdicts(edited("genmove red", "genmove black"), &[(Status::FalseClaim, "red is to move")]);
    verdicts(edited("=12 c3 c4", "recv:=12 a1 a1"), &[(Status::FalseClaim, "answered a1a1")]);
    verdicts(edited("=12 c3 c4", "=12 a1 a1"), &[(Status::FalseClaim, "answered a1a1")]);
    verdicts(edited("c3 c4\n10 move c3 c4", "c3 d4"), &[(Status::IllegalAction, "c3d4")]);
    verdicts(edited("flip c4", "flp c4"), &[(Status::Unreadable, "looks like an action")]);
    verdicts(audits(format!("{LOG}13 game_over black")), &[(Status::Unverified, "had not ended")]);
    verdicts(audits(format!("{LOG}13 game_over draw")), &[(Status::FalseClaim, "goes on")]);
    verdicts(audits("hello\nworld"), &[(Status::Unreadable, "neither JSON nor")]);
}

#[test]
fn a_log_may_tell_two_engines_or_begin_at_any_board() {
    let twice: String =
        LOG.lines().map(|line| format!("{line}\n").repeat(if line.contains("12") { 1 } else { 2 })).collect();
    verdicts(audits(twice), &[OK]);
    verdicts(
        audits(LOG.replace("11 flip c4 p", "11 flip c3 G")),
        &[(Status::IllegalAction, "already face up")],
    );
    let board = format!("18 init_board p {}G {}\n", "- ".repeat(30), "0 ".repeat(14));
    verdicts(audits(format!("{board}10 move a8 b8\n10 move d1 d2\n")), &[OK]);
    verdicts(
        audits(format!("{board}10 move a8 b8\n10 move b8 c8\n")),
        &[(Status::IllegalAction, "red is to move")],
    );
}

#[test]
fn an_action_is_never_passed_over_as_noise() {
    for line in [
        "[12:00] move a1 d8",
        "<< flip a1 G",
        "12:00:01 engine1: 10 mvoe a1 a2",
        "10 a1 a2",
        "move a1-a2",
        "= a1 a2",
    ] {
        verdicts(audits(format!("{LOG}{line}")), &[(Status::Unreadable, "looks like an action")]);
    }
    for line in [
        "best move a1 d8",
        "10 4 2 7",
        "11 nodes 5000",
        "depth 10 a1 a2",
        "info depth 10 move a1 a2",
        "depth=12 a1 a2",
    ] {
        verdicts(audits(format!("{LOG}{line}")), &[OK]);
    }
}

#[test]
fn numbers_must_count_the_actions_or_their_pairs() {
    for right in ["1. a1=G b1=p 2. a1b1", "1.a1=G 2.b1=p 3.a1b1", "1. a1(G) b1(p)\n2. a1-b1"] {
        verdicts(audits(right), &[OK]);
    }
    for wrong in ["1. a1=G b1=p 3. a1b1", "1. a1=G 2. b1=p a1b1 3. h4=k", "2. a1=G"] {
        verdicts(audits(wrong), &[(Status::FalseClaim, "the number")]);
    }
    verdicts(audits("a1=G b1=p\n\na1=K\n1. a1=k"), &[OK; 3]);
    verdicts(audits(json!({"actions": ""})), &[(Status::Unverified, "nothing is played")]);
}
