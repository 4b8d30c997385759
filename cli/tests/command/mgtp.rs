//! `mgtp`.

use crate::oracle_reading;

fn replies(options: &[&str], commands: &str) -> Vec<String> {
    oracle_reading([&["mgtp"], options].concat(), commands).stdout.lines().map(str::to_owned).collect()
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
